gantry_library(schema
    SOURCES component_type.cpp conform.cpp constants.cpp field.cpp links.cpp registry.cpp storage.cpp
            value.cpp
    PUBLIC gantry_core)

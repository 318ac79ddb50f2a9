gantry_library(document SOURCES document.cpp environment.cpp prefabs.cpp resolved_level.cpp PUBLIC gantry_schema)

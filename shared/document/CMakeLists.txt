gantry_library(document SOURCES document.cpp prefabs.cpp resolved_level.cpp PUBLIC gantry_schema)

gantry_library(components PUBLIC gantry_schema)

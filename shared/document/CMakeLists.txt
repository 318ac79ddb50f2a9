gantry_library(document PUBLIC gantry_schema)

gantry_library(schema PUBLIC gantry_core)

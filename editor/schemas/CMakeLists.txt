gantry_library(schemas PUBLIC gantry_project PRIVATE gantry_input)

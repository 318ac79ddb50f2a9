gantry_library(project
    PUBLIC gantry_components gantry_format)

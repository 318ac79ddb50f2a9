gantry_library(project
    PUBLIC gantry_components gantry_format
    PRIVATE gantry_script)

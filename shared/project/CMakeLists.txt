gantry_library(project
    SOURCES asset_paths.cpp new_project.cpp project.cpp
    PUBLIC gantry_components gantry_format)

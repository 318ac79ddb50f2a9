gantry_library(project SOURCES asset_paths.cpp PUBLIC gantry_core)

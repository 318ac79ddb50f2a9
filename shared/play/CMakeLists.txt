gantry_library(play
    SOURCES check.cpp level_file.cpp report.cpp session.cpp
    PUBLIC gantry_project gantry_replay gantry_scene)

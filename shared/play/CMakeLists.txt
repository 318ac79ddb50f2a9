gantry_library(play
    SOURCES answer.cpp check.cpp level_file.cpp report.cpp run.cpp session.cpp status.cpp
    PUBLIC gantry_project gantry_replay gantry_scene)

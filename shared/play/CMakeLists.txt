gantry_library(play
    PUBLIC gantry_project gantry_replay gantry_scene)

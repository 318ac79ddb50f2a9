gantry_library(time PUBLIC gantry_play)

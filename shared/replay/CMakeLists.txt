gantry_library(replay PUBLIC gantry_format gantry_sim)

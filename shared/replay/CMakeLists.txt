gantry_library(replay SOURCES inputs.cpp replay_file.cpp PUBLIC gantry_format gantry_sim)

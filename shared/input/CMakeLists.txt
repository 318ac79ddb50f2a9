gantry_library(input SOURCES keyboard.cpp PUBLIC gantry_sim Qt6::Gui PCH gui)

gantry_library(hud SOURCES hud.cpp PUBLIC gantry_sim Qt6::Gui PCH gui)

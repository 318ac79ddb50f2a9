gantry_library(window SOURCES startup.cpp PUBLIC gantry_core Qt6::Gui PCH gui)

find_package(X11 REQUIRED)

gantry_library(window
    SOURCES key_labels.cpp startup.cpp
    PUBLIC gantry_input Qt6::Gui
    PRIVATE X11::X11
    PCH gui)

gantry_library(input
    SOURCES bindings.cpp keyboard.cpp keys.cpp pad.cpp prompts.cpp taps.cpp
    PUBLIC gantry_sim Qt6::Gui
    PCH gui)

# Apart from the rest, so that only the programs that play load libmanette.
find_package(PkgConfig REQUIRED)
pkg_check_modules(manette REQUIRED IMPORTED_TARGET manette-0.2 gobject-2.0)
gantry_library(gamepads SOURCES gamepads.cpp PUBLIC gantry_input PRIVATE PkgConfig::manette PCH gui)

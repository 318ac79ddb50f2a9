# All of the player that needs no window.
gantry_library(runtime
    SOURCES controls.cpp game.cpp place.cpp shell.cpp soundtrack.cpp
            menus/layout.cpp menus/menu.cpp menus/navigator.cpp menus/painting.cpp menus/screens.cpp
            saves/journey.cpp saves/preferences.cpp saves/profile.cpp saves/reached.cpp
            saves/recording.cpp
    PUBLIC gantry_audio gantry_hud gantry_input gantry_play
    PCH gui)

gantry_library(player_window
    SOURCES picture.cpp player_window.cpp
    PUBLIC gantry_gamepads gantry_render gantry_runtime gantry_window Qt6::OpenGL
    PCH gui)

add_executable(gantry-player main.cpp options.cpp)
target_link_libraries(gantry-player PRIVATE gantry_player_window CLI11::CLI11)
gantry_precompile(gantry-player gui)
add_dependencies(gantry-player gantry-bake gantry_assets)
# The argument parser is slow to compile, but must be optimised like the rest: the linker takes the
# first copy of each inline function that it meets, such as those of std::string, for all code.
set_source_files_properties(options.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)

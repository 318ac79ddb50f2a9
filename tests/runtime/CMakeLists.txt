gantry_library(test_programs SOURCES programs.cpp PUBLIC gantry_core Qt6::Test PCH test)

# Widgets only give the tests an application with fonts.
gantry_test(runtime
    SOURCES game_test.cpp hud_test.cpp menus_test.cpp player_test.cpp recording_test.cpp
            saves_test.cpp seat.cpp
    LIBRARIES gantry_runtime gantry_test_programs gantry_window
    NEEDS gantry gantry-player
    PCH test_widgets
    DISPLAY)

find_package(PkgConfig REQUIRED)
pkg_check_modules(umockdev REQUIRED IMPORTED_TARGET umockdev-1.0)
gantry_library(test_mock_pad SOURCES mock_pad.cpp PRIVATE PkgConfig::umockdev PCH test)

gantry_test(gamepads
    SOURCES gamepads_test.cpp
    LIBRARIES gantry_gamepads gantry_test_mock_pad gantry_test_programs
    NEEDS gantry-player
    PCH test_gui
    DISPLAY)
# What umockdev-wrapper does. AddressSanitizer would otherwise insist on being loaded first.
set_tests_properties(gamepads PROPERTIES
    ENVIRONMENT LD_PRELOAD=libumockdev-preload.so.0
    ENVIRONMENT_MODIFICATION ASAN_OPTIONS=string_append::verify_asan_link_order=0)

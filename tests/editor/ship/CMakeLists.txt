find_package(PkgConfig REQUIRED)
pkg_check_modules(gio REQUIRED IMPORTED_TARGET gio-unix-2.0)
gantry_library(test_desktop SOURCES desktop.cpp PUBLIC gantry_core PRIVATE PkgConfig::gio PCH test)
# GIO asks for -pthread, which the precompiled header was made without.
set_target_properties(gantry_test_desktop PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)

gantry_test(ship
    SOURCES art_use_test.cpp launcher_test.cpp ship_test.cpp shipped_game_test.cpp
            sprite_import_test.cpp trial_test.cpp
    LIBRARIES gantry_import gantry_ship gantry_test_desktop gantry_test_gltf gantry_test_programs
              PkgConfig::sndfile
    NEEDS gantry gantry-player
    PCH test_gui
    DISPLAY)

gantry_test(ship
    SOURCES art_use_test.cpp ship_test.cpp shipped_game_test.cpp sprite_import_test.cpp
            trial_test.cpp
    LIBRARIES gantry_import gantry_ship gantry_test_gltf gantry_test_programs PkgConfig::sndfile
    NEEDS gantry gantry-player
    PCH test_gui
    DISPLAY)

gantry_library(test_programs SOURCES programs.cpp PUBLIC gantry_core Qt6::Core PCH test)

gantry_test(runtime
    SOURCES game_test.cpp player_test.cpp
    LIBRARIES gantry_runtime gantry_test_programs
    NEEDS gantry gantry-player
    PCH test_gui
    DISPLAY)

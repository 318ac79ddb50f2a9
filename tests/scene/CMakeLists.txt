gantry_test(scene SOURCES effects_test.cpp looks_test.cpp sprites_test.cpp view_test.cpp
    LIBRARIES gantry_play gantry_test_levels)

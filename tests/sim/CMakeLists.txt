gantry_test(sim
    SOURCES crates_test.cpp level_test.cpp machines_test.cpp movement_test.cpp properties_test.cpp
            world_test.cpp
    LIBRARIES gantry_test_levels)

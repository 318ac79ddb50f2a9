gantry_test(play SOURCES playing_test.cpp samples_test.cpp LIBRARIES gantry_play gantry_test_levels)

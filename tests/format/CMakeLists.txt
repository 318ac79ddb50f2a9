gantry_test(format SOURCES reading_test.cpp saving_test.cpp LIBRARIES gantry_test_levels)

gantry_test(document SOURCES resolving_test.cpp LIBRARIES gantry_test_levels)

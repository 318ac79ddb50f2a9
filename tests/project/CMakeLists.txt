gantry_test(project SOURCES project_test.cpp LIBRARIES gantry_test_levels)

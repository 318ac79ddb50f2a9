gantry_test(schema SOURCES descriptions_test.cpp reference_page.cpp LIBRARIES gantry_test_levels)

gantry_test(input SOURCES keyboard_test.cpp LIBRARIES gantry_input PCH test_gui)

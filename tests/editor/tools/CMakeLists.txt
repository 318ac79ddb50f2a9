gantry_test(editor_tools
    SOURCES arranging_test.cpp gestures_test.cpp
    LIBRARIES gantry_editor_tools gantry_test_levels)

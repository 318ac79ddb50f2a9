gantry_test(editor_model
    SOURCES editing_test.cpp reuse_test.cpp
    LIBRARIES gantry_editor_model gantry_test_levels)

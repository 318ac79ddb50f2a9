gantry_test(editor_model
    LIBRARIES gantry_editor_model gantry_test_levels)

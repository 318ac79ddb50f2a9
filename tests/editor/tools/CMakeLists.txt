gantry_test(editor_tools
    LIBRARIES gantry_editor_tools gantry_test_levels)

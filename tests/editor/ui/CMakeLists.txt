gantry_test(editor_ui DISPLAY
    SOURCES designer.cpp habits_test.cpp main_job_test.cpp panels_test.cpp
    LIBRARIES gantry_editor_ui gantry_test_levels
    PCH test_widgets
    NEEDS gantry-editor)

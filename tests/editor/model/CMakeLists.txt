gantry_test(editor_model
    LIBRARIES gantry_editor_model gantry_test_levels)
target_sources(test_editor_model PRIVATE "${PROJECT_SOURCE_DIR}/tests/format/heap_meter.cpp")

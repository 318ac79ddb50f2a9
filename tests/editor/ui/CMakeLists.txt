gantry_library(test_designer SOURCES designer.cpp PUBLIC gantry_editor_ui gantry_test_levels
               PCH test_widgets)

# gantry_editor_test(NAME SOURCES...): a program that works the real window.
function(gantry_editor_test name)
    gantry_test(editor_${name} DISPLAY SOURCES ${ARGN} LIBRARIES gantry_test_designer
                PCH test_widgets NEEDS gantry-editor)
endfunction()

gantry_editor_test(ui habits_test.cpp main_job_test.cpp panels_test.cpp random_actions_test.cpp)

# Each folder is a program of its own, so that they run side by side.
file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */*.cpp)
list(TRANSFORM sources REPLACE "/.*" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)
foreach(folder IN LISTS folders)
    file(GLOB sources ${folder}/*.cpp)
    gantry_editor_test(${folder} ${sources})
endforeach()

target_link_libraries(test_editor_scale PRIVATE gantry_test_heap_meter)

# Qt reads the screen's scale once, when a program starts.
foreach(scale IN ITEMS 1.25 1.5 2)
    add_test(NAME editor_scene_at_${scale}
             COMMAND "${PROJECT_SOURCE_DIR}/tests/support/with-display"
                     $<TARGET_FILE:test_editor_scene> EdgeClickTest)
    set_tests_properties(editor_scene_at_${scale} PROPERTIES
                         ENVIRONMENT QT_SCALE_FACTOR=${scale} TIMEOUT ${test_seconds})
endforeach()

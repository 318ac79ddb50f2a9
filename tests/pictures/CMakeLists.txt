# For `./dev pictures`. It is built with the tests so that it cannot rot, but is never one.
add_executable(gantry-pictures editor_pictures.cpp)
target_link_libraries(gantry-pictures PRIVATE gantry_test_designer)
gantry_precompile(gantry-pictures test_widgets)
add_dependencies(gantry-pictures gantry-editor)

add_executable(gantry
    check_command.cpp fmt_command.cpp info_command.cpp main.cpp new_command.cpp render_command.cpp
    run_command.cpp ship_command.cpp)
target_link_libraries(gantry PRIVATE gantry_render gantry_ship CLI11::CLI11)
gantry_precompile(gantry gui)
add_dependencies(gantry gantry-bake gantry-player gantry_assets gantry_levels gantry_shipping)
# Optimising the argument parser doubles the time to compile it, and saves microseconds.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
install(TARGETS gantry RUNTIME DESTINATION bin)

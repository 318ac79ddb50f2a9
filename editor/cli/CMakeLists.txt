file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(gantry ${sources})
target_link_libraries(gantry PRIVATE gantry_import gantry_render gantry_ship gantry_solve CLI11::CLI11)
gantry_precompile(gantry gui)
gantry_unite(gantry)
add_dependencies(gantry gantry-bake gantry-player gantry_assets gantry_levels gantry_shipping)
# Optimising the argument parser doubles the time to compile it, and saves microseconds.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
install(TARGETS gantry RUNTIME DESTINATION bin)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(gantry ${sources})
target_link_libraries(gantry PRIVATE gantry_import gantry_render gantry_ship gantry_solve CLI11::CLI11)
target_link_libraries(gantry PRIVATE gantry_editor_git gantry_editor_merge gantry_schemas)
gantry_precompile(gantry gui)
gantry_unite(gantry)
add_dependencies(gantry gantry-bake gantry-player gantry_assets gantry_levels gantry_shipping)
# The argument parser is slow to compile, but must be optimised like the rest: the linker takes the
# first copy of each inline function that it meets, such as those of std::string, for all code.
set_source_files_properties(main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)

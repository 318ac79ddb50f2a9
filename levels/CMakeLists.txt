# The sample games, which are also the templates of a new project.

file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.json *.lua *.png)
gantry_copy_data(gantry_levels levels ${files})

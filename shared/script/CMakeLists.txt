# Only the C++ build of Lua runs destructors when a script fails.
find_package(PkgConfig REQUIRED)
pkg_check_modules(lua REQUIRED IMPORTED_TARGET GLOBAL lua5.4-c++)

gantry_library(script PUBLIC gantry_sim PRIVATE PkgConfig::lua)
# A script's update makes many short calls into the library, and this spares each a jump.
target_compile_options(gantry_script PRIVATE -fno-plt)
# A fused multiply-add rounds differently, and only some processors have one.
set_source_files_properties(maths.cpp PROPERTIES COMPILE_OPTIONS -ffp-contract=off
                                                 SKIP_PRECOMPILE_HEADERS ON)

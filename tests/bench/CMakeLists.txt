find_package(benchmark REQUIRED)

# Built with the tests so that it cannot rot, but never run as one.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(gantry-bench ${sources})
target_link_libraries(gantry-bench PRIVATE gantry_time gantry_solve
                      gantry_script PkgConfig::lua benchmark::benchmark_main)
# The linker prefers this program's copies of inline functions to those of the libraries.
target_compile_options(gantry-bench PRIVATE -O2)
add_dependencies(gantry-bench gantry_assets)

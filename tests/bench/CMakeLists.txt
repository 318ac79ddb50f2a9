find_package(benchmark REQUIRED)

# All that `./dev bench` runs. It is built with the tests so that it cannot rot, but is never one.
add_custom_target(gantry_benchmarks)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(gantry-bench ${sources})
target_link_libraries(gantry-bench PRIVATE gantry_time gantry_solve
                      gantry_script PkgConfig::lua benchmark::benchmark_main)
# The linker prefers this program's copies of inline functions to those of the libraries.
target_compile_options(gantry-bench PRIVATE -O2)
add_dependencies(gantry-bench gantry_assets)
add_dependencies(gantry_benchmarks gantry-bench)

find_package(box2d QUIET)
if(box2d_FOUND)
    add_executable(gantry-bench-box2d box2d/box2d_bench.cpp)
    target_link_libraries(gantry-bench-box2d PRIVATE gantry_document box2d::box2d
                          benchmark::benchmark_main)
    target_compile_options(gantry-bench-box2d PRIVATE -O2)
    add_dependencies(gantry_benchmarks gantry-bench-box2d)
endif()

if(GANTRY_WITH_QT)
    add_executable(gantry-bench-editor editor/editor_bench.cpp ../editor/ui/designer.cpp)
    target_link_libraries(gantry-bench-editor PRIVATE gantry_editor_ui Qt6::Test)
    target_compile_options(gantry-bench-editor PRIVATE -O2)
    gantry_precompile(gantry-bench-editor widgets)
    add_dependencies(gantry-bench-editor gantry-editor)
    add_dependencies(gantry_benchmarks gantry-bench-editor)
endif()

if(GANTRY_WITH_QT)
    add_subdirectory(drawing)
endif()

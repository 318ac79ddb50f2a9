# gantry_drawing_bench(NAME SOURCE PCH LIBRARIES...): the program gantry-bench-NAME.
function(gantry_drawing_bench name source pch)
    add_executable(gantry-bench-${name} ${source})
    target_link_libraries(gantry-bench-${name} PRIVATE ${ARGN})
    target_compile_options(gantry-bench-${name} PRIVATE -O2)
    gantry_precompile(gantry-bench-${name} ${pch})
    add_dependencies(gantry-bench-${name} gantry_assets)
    add_dependencies(gantry_benchmarks gantry-bench-${name})
endfunction()

gantry_drawing_bench(window empty_window.cpp gui gantry_window Qt6::OpenGL)
gantry_drawing_bench(player player_frames.cpp gui gantry_player_window)
gantry_drawing_bench(play editor_play.cpp widgets gantry_editor_ui)
gantry_drawing_bench(views views_bench.cpp gui gantry_test_host benchmark::benchmark)

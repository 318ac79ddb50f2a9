gantry_library(fuzz_targets
    SOURCES baked_target.cpp import_targets.cpp level_targets.cpp replay_targets.cpp targets.cpp
    PUBLIC gantry_import gantry_play
    PCH test_gui)

gantry_test(fuzz SOURCES findings_test.cpp LIBRARIES gantry_fuzz_targets PCH test_gui)

# Any compiler can check these, and only Clang can link them.
gantry_library(fuzzer SOURCES fuzzer.cpp word_mutator.cpp PUBLIC gantry_fuzz_targets PCH test_gui)
if(GANTRY_FUZZ)
    add_executable(gantry-fuzz $<TARGET_OBJECTS:gantry_fuzzer>)
    target_link_libraries(gantry-fuzz PRIVATE gantry_fuzz_targets)
    target_link_options(gantry-fuzz PRIVATE -fsanitize=fuzzer)
    # What steers the fuzzer is the readers' code, and not its own.
    target_compile_options(gantry_fuzzer PRIVATE -fno-sanitize=all)
endif()

gantry_test(cli
    LIBRARIES gantry_test_gltf gantry_test_programs
    NEEDS gantry
    PCH test_gui)

# The samples, tested as a user's project would be. The second run hides the processor's fused
# multiply-add from the C library, which must change no hash.
foreach(sample platformer shooter)
    foreach(name replays_${sample} replays_${sample}_without_fma)
        add_test(NAME ${name} COMMAND gantry test "${PROJECT_SOURCE_DIR}/levels/${sample}" --strict)
    endforeach()
    set_tests_properties(replays_${sample}_without_fma PROPERTIES
        ENVIRONMENT "GLIBC_TUNABLES=glibc.cpu.hwcaps=-FMA,-FMA4,-AVX2")
endforeach()

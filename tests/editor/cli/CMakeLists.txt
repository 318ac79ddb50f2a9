gantry_test(cli
    LIBRARIES gantry_test_gltf gantry_test_programs
    NEEDS gantry
    PCH test_gui)

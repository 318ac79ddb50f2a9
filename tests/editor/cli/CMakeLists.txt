gantry_test(cli
    SOURCES file_commands_test.cpp play_commands_test.cpp
    LIBRARIES gantry_test_gltf gantry_test_programs
    NEEDS gantry
    PCH test_gui)

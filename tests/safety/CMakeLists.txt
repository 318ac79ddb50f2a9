# A program of its own, since faults.cpp stands between all of it and the C library.
gantry_test(safety
    LIBRARIES gantry_import gantry_ship gantry_test_gltf gantry_test_programs ${CMAKE_DL_LIBS}
    NEEDS gantry gantry-player
    PCH test_gui)

gantry_test(architecture SOURCES layers.cpp layers_test.cpp products_test.cpp
            LIBRARIES gantry_test_programs NEEDS gantry-player)

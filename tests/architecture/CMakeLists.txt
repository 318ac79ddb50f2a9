gantry_test(architecture SOURCES layers.cpp layers_test.cpp products_test.cpp NEEDS gantry-player)

gantry_test(core SOURCES files_test.cpp values_test.cpp LIBRARIES gantry_core)

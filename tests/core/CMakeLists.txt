gantry_test(core LIBRARIES gantry_core)

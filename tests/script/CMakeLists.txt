gantry_test(script LIBRARIES gantry_script gantry_solve gantry_time gantry_test_levels PkgConfig::lua)

find_package(valijson REQUIRED)

gantry_test(compatibility
    LIBRARIES gantry_import gantry_runtime gantry_schemas gantry_test_levels gantry_test_programs
              valijson
    NEEDS gantry
    PCH test_gui)

gantry_test(import
    LIBRARIES gantry_import gantry_render gantry_test_gltf gantry_test_levels gantry_test_programs
    NEEDS gantry gantry-bake gantry_assets
    PCH test_gui)

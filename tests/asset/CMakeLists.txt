gantry_library(test_gltf SOURCES gltf_writer.cpp PUBLIC Qt6::Gui PCH test_gui)

gantry_test(asset
    SOURCES asset_store_test.cpp baked_format_test.cpp baker_test.cpp model_cache_test.cpp
            formats_test.cpp model_settings_test.cpp others_models_test.cpp rig_test.cpp
    LIBRARIES gantry_asset gantry_test_gltf
    NEEDS gantry-bake gantry_assets
    PCH test_gui)

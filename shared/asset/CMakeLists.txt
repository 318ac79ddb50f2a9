gantry_library(asset
    SOURCES asset_store.cpp baked_format.cpp baked_model.cpp baker_process.cpp image_file.cpp
            adjusted_model.cpp clip_guess.cpp game_icon.cpp image_header.cpp model_cache.cpp
            rig.cpp sprite_image.cpp tile_image.cpp
    PUBLIC gantry_project gantry_scene Qt6::Gui
    PCH gui)

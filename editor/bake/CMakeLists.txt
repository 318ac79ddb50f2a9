find_package(assimp 5.2 REQUIRED)

add_executable(gantry-bake
    bake_clips.cpp bake_main.cpp bake_materials.cpp bake_mesh.cpp bake_model.cpp model_files.cpp
    targa.cpp)
target_link_libraries(gantry-bake PRIVATE gantry_asset assimp::assimp)
gantry_precompile(gantry-bake gui)
gantry_unite(gantry-bake)

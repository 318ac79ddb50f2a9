gantry_library(test_host SOURCES host.cpp PUBLIC gantry_render OpenGL::OpenGL PCH test_gui)

gantry_test(render
    SOURCES art_pass_test.cpp chunk_mesher_test.cpp instances_test.cpp renderer_test.cpp studio.cpp
            effects_test.cpp environment_test.cpp terrain_pass_test.cpp turned_view_test.cpp
            culling_test.cpp flat_game_test.cpp work_test.cpp
    LIBRARIES gantry_test_gltf gantry_test_host
    NEEDS gantry-bake
    PCH test_gui)

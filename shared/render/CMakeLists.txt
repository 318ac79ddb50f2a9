set(shader_folder "${PROJECT_SOURCE_DIR}/assets/shaders")
set(embedded_shaders "${CMAKE_CURRENT_BINARY_DIR}/shader_source.cpp")
file(GLOB shaders CONFIGURE_DEPENDS "${shader_folder}/*")
add_custom_command(OUTPUT "${embedded_shaders}"
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${shader_folder}" "-DOUTPUT=${embedded_shaders}"
            -P "${CMAKE_CURRENT_SOURCE_DIR}/embed_shaders.cmake"
    DEPENDS embed_shaders.cmake ${shaders} COMMENT "Embedding shaders" VERBATIM)

gantry_library(render
    SOURCES contact_shadows.cpp drawables.cpp geometry.cpp instance_pass.cpp
            bone_palette.cpp model_geometry.cpp offscreen_renderer.cpp viewpoint.cpp renderer.cpp
            atmosphere.cpp lighting.cpp particle_pass.cpp point_lights.cpp sprite_batch.cpp
            instance_queue.cpp openings.cpp patched_mesh.cpp
            art/art_pass.cpp art/theme_tiles.cpp art/tile_atlas.cpp art/tile_mesh.cpp
            backdrop/backdrop.cpp backdrop/backdrop_pass.cpp backdrop/cave.cpp backdrop/hangar.cpp
            backdrop/orbit.cpp backdrop/sketch.cpp backdrop/sky.cpp backdrop/skyline.cpp
            backdrop/space.cpp
            gl/context.cpp gl/headless_context.cpp gl/mesh.cpp gl/program.cpp gl/target.cpp
            gl/texels.cpp gl/texture.cpp "${embedded_shaders}"
            terrain/cell_brush.cpp terrain/chunk_cells.cpp terrain/chunk_mesher.cpp
            terrain/coarse.cpp terrain/fittings.cpp terrain/ground.cpp terrain/panels.cpp
            terrain/cave_fittings.cpp terrain/reactor.cpp terrain/rock.cpp
            terrain/terrain_pass.cpp terrain/theme.cpp
    PUBLIC gantry_asset gantry_scene
    PRIVATE OpenGL::OpenGL OpenGL::EGL
    PCH gui)

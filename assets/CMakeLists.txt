# The built-in library, as the programs find it in the data folder.

file(GLOB prefabs CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" prefabs/*.prefab.json)
file(GLOB sprites CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" sprites/*.png)
file(GLOB tilesets CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" tilesets/*.tileset.json)
file(GLOB models CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" models/*.glb)
file(GLOB sounds CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" sounds/*.wav music/*.ogg)
file(GLOB pictures CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" welcome/*.jpg)
gantry_copy_data(gantry_assets assets ${sounds} ${prefabs} ${sprites} ${tilesets} ${models}
                 ${pictures} icons/game.png scripts/template.lua scripts/gantry.d.lua)

if(GANTRY_WITH_QT)
    set(baked_models)
    foreach(model IN LISTS models)
        set(baked "${GANTRY_DATA_DIR}/assets/${model}.baked")
        add_custom_command(OUTPUT "${baked}"
            COMMAND "${CMAKE_COMMAND}" -E make_directory "${GANTRY_DATA_DIR}/assets/models"
            COMMAND gantry-bake "${CMAKE_CURRENT_SOURCE_DIR}/${model}" "${CMAKE_CURRENT_SOURCE_DIR}"
                    "${baked}"
            DEPENDS gantry-bake "${model}" COMMENT "Baking ${model}" VERBATIM)
        list(APPEND baked_models "${baked}")
    endforeach()
    add_custom_target(gantry_baked_models DEPENDS ${baked_models})
    add_dependencies(gantry_assets gantry_baked_models)
endif()

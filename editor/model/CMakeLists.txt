gantry_library(editor_model
    SOURCES arithmetic.cpp clip_edits.cpp component_edits.cpp entity_edits.cpp flood_fill.cpp
            hierarchy_edits.cpp level_edits.cpp link_edits.cpp open_level.cpp patch.cpp
            prefab_edits.cpp stage.cpp transaction.cpp workspace.cpp
    PUBLIC gantry_sim glm::glm)

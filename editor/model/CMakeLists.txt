gantry_library(editor_model
    SOURCES component_edits.cpp entity_edits.cpp level_edits.cpp open_level.cpp patch.cpp stage.cpp
            transaction.cpp workspace.cpp
    PUBLIC gantry_sim glm::glm)

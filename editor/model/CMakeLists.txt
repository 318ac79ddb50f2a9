gantry_library(editor_model
    PUBLIC gantry_play gantry_project gantry_replay gantry_sim glm::glm)

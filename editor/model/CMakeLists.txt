gantry_library(editor_model
    PUBLIC gantry_project gantry_sim glm::glm)

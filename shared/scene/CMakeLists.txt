gantry_library(scene
    PUBLIC gantry_sim glm::glm)

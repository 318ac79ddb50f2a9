gantry_library(scene SOURCES collect.cpp draw_list.cpp happening.cpp view.cpp
    PUBLIC gantry_sim glm::glm)

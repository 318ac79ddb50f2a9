gantry_library(scene
    SOURCES clips.cpp collect.cpp draw_list.cpp effects.cpp gunfire.cpp happening.cpp memory.cpp
            particles.cpp posture.cpp role.cpp shake.cpp sprays.cpp view.cpp
    PUBLIC gantry_sim glm::glm)

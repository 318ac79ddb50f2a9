gantry_library(scene SOURCES draw_list.cpp view.cpp PUBLIC gantry_core glm::glm)

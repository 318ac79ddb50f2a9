gantry_library(editor_git PUBLIC gantry_core PRIVATE Qt6::Gui PCH gui)

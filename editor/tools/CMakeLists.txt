gantry_library(editor_tools
    PUBLIC gantry_editor_model gantry_play)

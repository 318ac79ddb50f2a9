gantry_library(editor_tools
    SOURCES arrange.cpp footprint.cpp handles.cpp link_tool.cpp navigation.cpp obstacles.cpp
            paint_tool.cpp picking.cpp place_tool.cpp select_tool.cpp specimen.cpp
    PUBLIC gantry_editor_model gantry_scene)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
gantry_library(editor_ui
    SOURCES ${sources}
    PUBLIC gantry_audio gantry_editor_git gantry_editor_merge gantry_editor_tools
           gantry_gamepads gantry_hud gantry_input gantry_play
           gantry_import gantry_render gantry_ship gantry_solve gantry_time gantry_window
           Qt6::OpenGLWidgets Qt6::Widgets
           gantry_editor_recovery
    PRIVATE Qt6::Svg
    PCH widgets)
gantry_moc(gantry_editor_ui)

file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/icons/*.svg")
qt_add_resources(gantry_editor_ui icons PREFIX /gantry BASE "${PROJECT_SOURCE_DIR}/assets"
                 FILES ${icons})
qt_add_resources(gantry_editor_ui style PREFIX /gantry BASE common
                 FILES common/editor.qss common/arrow-down.svg common/tick.svg)

add_executable(gantry-editor main.cpp)
target_link_libraries(gantry-editor PRIVATE gantry_editor_ui)
gantry_precompile(gantry-editor widgets)
add_dependencies(gantry-editor gantry-bake gantry-player gantry_assets gantry_levels gantry_manual
                 gantry_shipping)

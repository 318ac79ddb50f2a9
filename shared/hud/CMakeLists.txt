gantry_library(hud
    SOURCES captions.cpp hud.cpp icons.cpp style.cpp
    PUBLIC gantry_input gantry_play Qt6::Gui
    PCH gui)

# A game carries one font, Inter, which is under the SIL Open Font License.
set(fonts)
foreach(weight Regular Bold)
    find_file(GANTRY_FONT_${weight} Inter-${weight}.otf REQUIRED
              PATHS /usr/share/fonts /usr/local/share/fonts PATH_SUFFIXES opentype/inter inter)
    set(font "${GANTRY_DATA_DIR}/assets/fonts/Inter-${weight}.otf")
    add_custom_command(OUTPUT "${font}"
        COMMAND "${CMAKE_COMMAND}" -E copy "${GANTRY_FONT_${weight}}" "${font}"
        DEPENDS "${GANTRY_FONT_${weight}}" VERBATIM)
    list(APPEND fonts "${font}")
endforeach()
add_custom_target(gantry_fonts DEPENDS ${fonts})
add_dependencies(gantry_hud gantry_fonts)

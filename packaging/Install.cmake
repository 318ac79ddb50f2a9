# What `cmake --install` puts where. The programs find each other and their data by these relative
# places, so any prefix works, and an installation can be moved.

set(programs gantry gantry-editor gantry-player gantry-bake)
# Shipping copies the player as it is, with its libraries in "lib" beside it, and the portable
# archive does so for all. Unlike the default RUNPATH, an RPATH also finds the libraries that those
# libraries and Qt's plugins need.
set_target_properties(${programs} PROPERTIES INSTALL_RPATH "$ORIGIN/lib" BUILD_WITH_INSTALL_RPATH ON)
set_property(TARGET ${programs} APPEND PROPERTY LINK_OPTIONS LINKER:--disable-new-dtags)

install(TARGETS ${programs} RUNTIME DESTINATION bin)
install(DIRECTORY "${GANTRY_DATA_DIR}" DESTINATION share)

install(FILES desktop/gantry-editor.desktop DESTINATION share/applications)
install(FILES desktop/gantry.xml DESTINATION share/mime/packages)
install(FILES desktop/games.gantry.editor.metainfo.xml DESTINATION share/metainfo)
install(FILES "${PROJECT_SOURCE_DIR}/assets/icons/gantry.svg"
        DESTINATION share/icons/hicolor/scalable/apps)

function(gantry_describe_program program summary)
    set(writer "${CMAKE_CURRENT_SOURCE_DIR}/man/write-page.sh")
    set(page "${CMAKE_CURRENT_BINARY_DIR}/${program}.1")
    add_custom_command(OUTPUT "${page}"
        COMMAND "${writer}" $<TARGET_FILE:${program}> "${summary}" "${page}"
        DEPENDS ${program} "${writer}" VERBATIM)
    set_property(TARGET gantry_man_pages APPEND PROPERTY SOURCES "${page}")
    install(FILES "${page}" DESTINATION share/man/man1)
    install(FILES completion/gantry.sh DESTINATION share/bash-completion/completions
            RENAME ${program})
endfunction()

add_custom_target(gantry_man_pages ALL)
gantry_describe_program(gantry "make, check, run and ship Gantry games")
gantry_describe_program(gantry-editor "edit the levels of a Gantry game")
gantry_describe_program(gantry-player "play a Gantry game")

# gantry_library(NAME [SOURCES ...] [PUBLIC ...] [PRIVATE ...] [PCH std|gui|widgets])
#
# One folder's static library, named gantry_NAME, by default of every source in it. Includes are
# written from the repository's root.
function(gantry_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "PCH" "SOURCES;PUBLIC;PRIVATE")
    if(NOT arg_SOURCES)
        file(GLOB arg_SOURCES CONFIGURE_DEPENDS *.cpp)
    endif()
    add_library(gantry_${name} STATIC ${arg_SOURCES})
    target_include_directories(gantry_${name} PUBLIC "${PROJECT_SOURCE_DIR}")
    target_link_libraries(gantry_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    gantry_precompile(gantry_${name} ${arg_PCH})
    gantry_unite(gantry_${name})
endfunction()

# gantry_unite(TARGET): compiles each folder of the target's sources as one file, which parses their
# headers once and is several times quicker. So a folder's private names must all differ.
function(gantry_unite target)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${GANTRY_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# gantry_precompile(TARGET [std|gui|widgets]): reuses one of the shared precompiled headers.
function(gantry_precompile target)
    set(kind std)
    if(ARGC GREATER 1)
        set(kind ${ARGV1})
    endif()
    if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
        target_precompile_headers(${target} REUSE_FROM gantry_pch_${kind})
    endif()
    # A precompiled header is only valid under the definitions that it was built with.
    target_link_libraries(${target} PRIVATE gantry_pch_${kind}_flags)
endfunction()

# gantry_moc(TARGET): runs Qt's moc on the target's sources.
function(gantry_moc target)
    # CMake runs it again only for the files that it has seen, and would miss one that a glob adds.
    get_target_property(sources ${target} SOURCES)
    list(TRANSFORM sources PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/" REGEX "^[^/]")
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_TARGET_DEPENDS "${sources}")
endfunction()

# gantry_copy_data(TARGET DESTINATION FILES...): mirrors files of this folder into the data folder.
function(gantry_copy_data target destination)
    set(outputs)
    foreach(file IN LISTS ARGN)
        set(output "${GANTRY_DATA_DIR}/${destination}/${file}")
        add_custom_command(OUTPUT "${output}"
            COMMAND "${CMAKE_COMMAND}" -E copy "${CMAKE_CURRENT_SOURCE_DIR}/${file}" "${output}"
            DEPENDS "${file}" VERBATIM)
        list(APPEND outputs "${output}")
    endforeach()
    add_custom_target(${target} ALL DEPENDS ${outputs})

    # The copy of a file that has since gone would still be offered in the editor, and installed.
    foreach(earlier IN LISTS ${target}_COPIES)
        if(NOT earlier IN_LIST outputs)
            file(REMOVE "${earlier}")
        endif()
    endforeach()
    set(${target}_COPIES "${outputs}" CACHE INTERNAL "")
endfunction()

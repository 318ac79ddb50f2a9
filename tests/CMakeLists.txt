find_package(Qt6 6.4 REQUIRED COMPONENTS Core Test)
# Qt defines a different build folder for each target, which would spoil the precompiled headers.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

# Optimising test code costs build time and finds nothing.
add_compile_options(-O0)
add_compile_definitions(GANTRY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

gantry_add_pch(test HEADERS ${std_headers} <QTest> LIBRARIES Qt6::Test)
if(GANTRY_WITH_QT)
    gantry_add_pch(test_gui HEADERS ${std_headers} <glm/glm.hpp> <QImage> <QTest>
                   LIBRARIES Qt6::Test Qt6::Gui)
    gantry_add_pch(test_widgets HEADERS ${std_headers} <glm/glm.hpp> <QtWidgets> <QTest>
                   LIBRARIES Qt6::Test Qt6::Widgets)
endif()

gantry_library(test_suite SOURCES support/suite.cpp PUBLIC gantry_core Qt6::Test PCH test)
gantry_library(test_levels SOURCES support/documents.cpp support/test_level.cpp
               PUBLIC gantry_project gantry_replay Qt6::Test PCH test)
gantry_library(test_heap_meter SOURCES support/heap_meter.cpp PCH test)

# How long one test program may take. Sanitized code is several times slower.
set(test_seconds 900)
if(GANTRY_SANITIZE)
    set(test_seconds 3600)
endif()

# gantry_test(NAME [SOURCES ...] LIBRARIES ... [PCH test|test_gui|test_widgets] [DISPLAY] [NEEDS ...])
#
# One test program for a layer. DISPLAY runs it on an X server of its own; NEEDS names the programs
# and data that it uses at run time.
function(gantry_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "DISPLAY" "PCH" "SOURCES;LIBRARIES;NEEDS")
    set(target test_${name})
    if(NOT arg_SOURCES)
        file(GLOB arg_SOURCES CONFIGURE_DEPENDS *.cpp)
    endif()
    add_executable(${target} ${arg_SOURCES} "${PROJECT_SOURCE_DIR}/tests/support/main.cpp")
    gantry_moc(${target})
    target_link_libraries(${target} PRIVATE gantry_test_suite ${arg_LIBRARIES})
    gantry_precompile(${target} ${arg_PCH} test)
    if(arg_NEEDS)
        add_dependencies(${target} ${arg_NEEDS})
    endif()
    if(arg_DISPLAY)
        set(launcher "${PROJECT_SOURCE_DIR}/tests/support/with-display")
    endif()
    add_test(NAME ${name} COMMAND ${launcher} $<TARGET_FILE:${target}>)
    set_tests_properties(${name} PROPERTIES TIMEOUT ${test_seconds})
endfunction()

foreach(folder core schema document sim script format replay project scene play time solve
               editor/merge editor/model editor/recovery editor/tools)
    add_subdirectory(${folder})
endforeach()
if(NOT GANTRY_SANITIZE)
    add_subdirectory(bench)
endif()
if(GANTRY_WITH_QT)
    foreach(folder asset audio render input runtime editor/import editor/ship editor/cli editor/ui
                   architecture safety compatibility fuzz pictures)
        add_subdirectory(${folder})
    endforeach()
endif()

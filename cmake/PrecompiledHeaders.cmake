# Three precompiled headers, each built once and shared by every target of its kind.

function(gantry_add_pch kind)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LIBRARIES")
    set(source "${PROJECT_BINARY_DIR}/pch_${kind}.cpp")
    file(CONFIGURE OUTPUT "${source}" CONTENT "")
    add_library(gantry_pch_${kind}_flags INTERFACE)
    target_link_libraries(gantry_pch_${kind}_flags INTERFACE fmt::fmt tl::expected ${arg_LIBRARIES})
    add_library(gantry_pch_${kind} OBJECT "${source}")
    target_link_libraries(gantry_pch_${kind} PRIVATE gantry_pch_${kind}_flags)
    target_precompile_headers(gantry_pch_${kind} PRIVATE ${arg_HEADERS})
endfunction()

set(std_headers <algorithm> <array> <filesystem> <functional> <map> <memory> <optional> <set> <span>
                <string> <unordered_map> <variant> <vector> <fmt/format.h> <tl/expected.hpp>)
gantry_add_pch(std HEADERS ${std_headers})
if(GANTRY_WITH_QT)
    gantry_add_pch(gui HEADERS ${std_headers} <glm/glm.hpp> <QGuiApplication> <QImage> <QPainter>
                   LIBRARIES Qt6::Gui)
    gantry_add_pch(widgets HEADERS ${std_headers} <glm/glm.hpp> <QtWidgets> LIBRARIES Qt6::Widgets)
endif()

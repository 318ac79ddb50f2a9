find_package(PkgConfig REQUIRED)
pkg_check_modules(compression REQUIRED IMPORTED_TARGET zlib libzstd)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
gantry_library(import
    SOURCES ${sources}
    PUBLIC gantry_asset gantry_editor_model
    PRIVATE gantry_audio PkgConfig::compression
    PCH gui)

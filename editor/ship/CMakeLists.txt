# libzip's own CMake package is broken on Debian 12.
find_package(PkgConfig REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip>=1.6)

gantry_library(ship
    SOURCES archive.cpp game_files.cpp inspect.cpp launcher.cpp manifest.cpp notices.cpp
            player_files.cpp ship.cpp staging.cpp system_tool.cpp trial.cpp
    PUBLIC gantry_asset gantry_play
    PRIVATE gantry_audio gantry_editor_merge PkgConfig::libzip
    PCH gui)

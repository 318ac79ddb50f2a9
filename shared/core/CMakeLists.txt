gantry_library(core
    SOURCES angles.cpp art_grid.cpp colour.cpp disk.cpp distance.cpp files.cpp fixed.cpp hash.cpp problem.cpp
            spelling.cpp terrain.cpp text.cpp version.cpp
    PUBLIC fmt::fmt tl::expected)
set_source_files_properties(version.cpp PROPERTIES
    COMPILE_DEFINITIONS GANTRY_VERSION="${PROJECT_VERSION}")

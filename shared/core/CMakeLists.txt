gantry_library(core PUBLIC fmt::fmt tl::expected)
set_source_files_properties(version.cpp PROPERTIES
    COMPILE_DEFINITIONS GANTRY_VERSION="${PROJECT_VERSION}")

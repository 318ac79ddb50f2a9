# Language level, warnings, and the tools that keep rebuilds short.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

# The build folder is laid out like an installation, so programs find their data the same way in both.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(GANTRY_DATA_DIR "${PROJECT_BINARY_DIR}/share/gantry")

# Designated initialisers leave fields at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers)
add_compile_definitions(GLM_FORCE_CTOR_INIT QT_NO_KEYWORDS)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC 12 reports these inside std::string and std::variant at -O2 (its bugs 105329 and 80635).
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
else()
    # Clang 19 reports this inside libstdc++ 12's std::stable_sort.
    add_compile_options(-Wno-deprecated-declarations)
endif()
if(GANTRY_WARNINGS_AS_ERRORS)
    add_compile_options(-Werror)
endif()
if(GANTRY_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
                        -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()
if(GANTRY_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# Qt 6.4's moc cannot parse libstdc++ 12's <concepts> when that is the first header it meets.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

find_program(GANTRY_CCACHE ccache)
if(GANTRY_CCACHE)
    # Without this sloppiness ccache passes over every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        env CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
        "${GANTRY_CCACHE}")
endif()

find_program(GANTRY_MOLD mold)
if(GANTRY_MOLD)
    add_link_options(-fuse-ld=mold)
endif()

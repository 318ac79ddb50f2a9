# CPack's two packages: a .deb that depends on the system's libraries, and an archive with its own.

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME gantry)
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_PACKAGE_FILE_NAME "gantry-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PACKAGE_CONTACT "The Gantry maintainers" CACHE STRING "Who answers for the packages")
set(CPACK_PACKAGE_DESCRIPTION "Paint a floor, build things from components, press Play, rewind, and
ship a standalone game. No code is needed.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PROJECT_CONFIG_FILE "${CMAKE_CURRENT_LIST_DIR}/EachPackage.cmake")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded or run later, and so is not found among the programs' own libraries.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugins, libgl1-mesa-dri")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-inter")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "git, bash-completion")

cmake_path(APPEND QT6_INSTALL_PREFIX "${QT6_INSTALL_PLUGINS}" OUTPUT_VARIABLE qt_plugins)
configure_file(BundleLibraries.cmake.in BundleLibraries.cmake @ONLY)
install(SCRIPT "${CMAKE_CURRENT_BINARY_DIR}/BundleLibraries.cmake"
        COMPONENT libraries EXCLUDE_FROM_ALL)

include(CPack)

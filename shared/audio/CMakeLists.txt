# libsndfile's CMake package is not in Debian.
find_package(PkgConfig REQUIRED)
pkg_check_modules(openal REQUIRED IMPORTED_TARGET GLOBAL openal>=1.19)
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET GLOBAL sndfile>=1.1)

gantry_library(audio
    SOURCES audio.cpp device.cpp jukebox.cpp music_stream.cpp placement.cpp quiet.cpp
            sound_bank.cpp sound_file.cpp voices.cpp whole_sound.cpp
    PUBLIC gantry_play
    PRIVATE PkgConfig::openal PkgConfig::sndfile)
set_source_files_properties(device.cpp PROPERTIES COMPILE_DEFINITIONS AL_ALEXT_PROTOTYPES)

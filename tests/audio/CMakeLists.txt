gantry_test(audio
    SOURCES audio_test.cpp
    LIBRARIES gantry_audio gantry_test_levels PkgConfig::openal PkgConfig::sndfile)

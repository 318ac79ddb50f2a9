# Found by name, so that a new component needs only its own files and a line in builtin.cpp.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
gantry_library(components SOURCES ${sources} PUBLIC gantry_schema)

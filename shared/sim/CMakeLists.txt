file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
gantry_library(sim SOURCES ${sources} PUBLIC gantry_components gantry_document)

# In a file as large as a whole folder GCC stops inlining, which slows every tick. A precompiled
# header would put the limit back.
target_compile_options(gantry_sim PRIVATE $<$<CONFIG:Release>:-O3>
    $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=1000>)
set_target_properties(gantry_sim PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)

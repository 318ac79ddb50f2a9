file(GLOB systems CONFIGURE_DEPENDS systems/*.cpp)
gantry_library(sim
    SOURCES asset_use.cpp body_index.cpp box_grid.cpp chunk_table.cpp compile.cpp
            frame.cpp instantiate.cpp motion.cpp obstacle.cpp pool.cpp populate.cpp ray.cpp
            rest_tracker.cpp script_needs.cpp shove.cpp sides.cpp simulation.cpp space.cpp
            spawn.cpp turns.cpp world.cpp ${systems}
    PUBLIC gantry_components gantry_document)

# In a file as large as a whole folder GCC stops inlining, which slows every tick. A precompiled
# header would put the limit back.
target_compile_options(gantry_sim PRIVATE $<$<CONFIG:Release>:-O3>
    $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=1000>)
set_target_properties(gantry_sim PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)

file(GLOB systems CONFIGURE_DEPENDS systems/*.cpp)
gantry_library(sim
    SOURCES asset_use.cpp box_grid.cpp compile.cpp frame.cpp instantiate.cpp motion.cpp obstacle.cpp
            pool.cpp populate.cpp ray.cpp script_needs.cpp shove.cpp sides.cpp simulation.cpp
            space.cpp spawn.cpp world.cpp ${systems}
    PUBLIC gantry_components gantry_document)

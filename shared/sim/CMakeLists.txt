file(GLOB systems CONFIGURE_DEPENDS systems/*.cpp)
gantry_library(sim
    SOURCES box_grid.cpp compile.cpp instantiate.cpp motion.cpp obstacle.cpp pool.cpp shove.cpp
            simulation.cpp space.cpp world.cpp ${systems}
    PUBLIC gantry_components gantry_document)

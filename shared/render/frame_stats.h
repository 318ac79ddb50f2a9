#pragma once

namespace gantry {

/// The work that went into one picture.
struct FrameStats {
    int drawCalls = 0;
    int instancesDrawn = 0;  ///< Models and sprites.
    int instancesCulled = 0; ///< Those that were out of view.
    int particlesDrawn = 0;
    int lightsUsed = 0;
    int chunksDrawn = 0;
    int chunksMeshed = 0;          ///< Those that were not in the cache.
    int chunksCached = 0;          ///< Meshes that are held afterwards, in view or not.
    bool hasAnimatedTiles = false; ///< So a later picture of the same things may differ.
};

} // namespace gantry

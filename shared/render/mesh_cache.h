#pragma once

#include "shared/render/frame_stats.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <utility>

namespace gantry {

/// Keeps the meshes of chunks for a while after they were last drawn.
template <class Key, class Mesh>
class MeshCache {
public:
    /// Null if there is none. One that is found counts as drawn in this picture.
    const Mesh* find(const Key& key) {
        const auto entry = entries_.find(key);
        if (entry == entries_.end()) {
            return nullptr;
        }
        entry->second.lastFrame = frame_;
        return &entry->second.mesh;
    }

    const Mesh& put(const Key& key, Mesh mesh, FrameStats& stats) {
        ++stats.chunksMeshed;
        return entries_.insert_or_assign(key, Entry{std::move(mesh), frame_}).first->second.mesh;
    }

    /// Drops meshes that have gone unused, the oldest first. Call it once for each picture.
    void finishFrame(FrameStats& stats) {
        std::array<std::size_t, idleFrames + 1> bytesByAge{};
        for (const auto& [key, entry] : entries_) {
            bytesByAge[std::min(frame_ - entry.lastFrame, idleFrames)] += entry.mesh.bytes();
        }
        std::uint64_t oldestKept = 0;
        std::size_t kept = 0;
        while (oldestKept + 1 < idleFrames && kept + bytesByAge[oldestKept + 1] <= idleBytes) {
            kept += bytesByAge[++oldestKept];
        }
        std::erase_if(entries_, [&](const auto& entry) {
            return frame_ - entry.second.lastFrame > oldestKept;
        });
        stats.chunksCached += static_cast<int>(entries_.size());
        ++frame_;
    }

private:
    static constexpr std::uint64_t idleFrames = 240;
    /// Painting leaves old meshes behind on every frame, so their total has a limit too.
    static constexpr std::size_t idleBytes = std::size_t{64} << 20U;

    struct Entry {
        Mesh mesh;
        std::uint64_t lastFrame;
    };

    std::map<Key, Entry> entries_;
    std::uint64_t frame_ = 0;
};

} // namespace gantry

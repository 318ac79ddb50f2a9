#pragma once

#include "editor/model/open_file.h"

#include <stop_token>

namespace gantry {

/// A file that has been read and staged, and has yet to join its project.
struct PreparedFile {
    OpenFile notes; ///< All but the level.
    StagedDocument staged;
    /// Where `staged` reads prefabs: in copies, until the project takes that over.
    std::shared_ptr<Prefabs::Loader> loader;
};

/// Says what it is doing, and what share is done. It fails if it is asked to stop.
using FilePreparation = std::function<Result<PreparedFile>(
    const std::function<void(std::string_view step, double done)>&, const std::stop_token&)>;

/// With its first three arguments given, this is a FilePreparation.
Result<PreparedFile> prepareFile(const Path& path, const RegistryPtr& registry,
                                 const Prefabs::Loader& prefabLoader,
                                 const std::function<void(std::string_view, double)>& report,
                                 const std::stop_token& stop);

} // namespace gantry

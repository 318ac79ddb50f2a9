#pragma once

#include "editor/model/project_files.h"

#include <functional>

// The one walk over everything that names a file. Finding usages, renaming and pasting share it.

namespace gantry {

/// Where in a file a reference is.
struct ReferencePlace {
    EntityId entity;
    LayerId layer;
    std::string label; ///< The name of that entity or layer, if there is one.
    std::string part;  ///< In words, such as "Model ▸ Asset".
};

using FileVisitor = std::function<void(const ReferencePlace&, AssetKind, std::string& reference)>;

/// Calls `visit` with each reference that the document itself sets. It may rewrite them.
void visitFiles(const Registry& registry, Document& document, const FileVisitor& visit);

/// The same for the text of any of filesWithReferences(), whose kind its name tells. Gives the
/// canonical text of the result. A script is visited, but its text is given back as it was.
Result<std::string> visitFiles(const Registry& registry, const SourceText& source,
                               const FileVisitor& visit);

/// Those whose whole names it has in quotes. None if it does not load.
std::vector<Asset> filesNamedByScript(const Registry& registry, const Path& script);

/// Whether `reference`, in a field of that kind, leads to `file`.
bool leadsTo(const std::string& reference, AssetKind kind, const Asset& file);

/// False only if the text cannot name the file, which is far quicker to learn than by reading it.
bool mayName(const SourceText& source, const std::string& reference);

} // namespace gantry

#pragma once

#include "editor/import/map/map_files.h"
#include "editor/import/map/property_values.h"

namespace gantry {

/// Brings in the pictures and sounds that properties name, and lists every other such file.
///
/// The map may be a stranger's, and can name any file on this computer. So only what came with it
/// is copied: what lies in its folder or below, and is not hidden.
class NamedFiles {
public:
    NamedFiles(const ImportRequest& request, MapFiles& files, Import& import)
        : request_(request), files_(files), import_(import) {}

    /// `value`, with each named file in it as its reference, or else as the map wrote it.
    Value settled(Value value);

private:
    std::string settle(const NamedFile& named);
    /// Gives the reference. The problem's message goes on from "is not copied, because".
    Result<std::string> bring(const Path& file);

    const ImportRequest& request_;
    MapFiles& files_;
    Import& import_;
    std::map<std::pair<std::string, std::string>, std::string> known_; ///< By folder and path.
};

} // namespace gantry

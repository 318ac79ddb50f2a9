#pragma once

#include "editor/model/open_file.h"

// Steps that replace whole documents: reloading, merging and recovering.

namespace gantry {

struct Replacement {
    OpenFile* file;
    const Document* document;
};

/// One step that makes each file's document the given one, as it is, faults and all.
void replaceDocuments(std::span<const Replacement> replacements, std::string label);

/// The same with the document that `source` holds, after which the file counts as saved.
Result<void> reloadFile(OpenFile& file, const SourceText& source, std::string label);

} // namespace gantry

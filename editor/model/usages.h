#pragma once

#include "editor/model/file_references.h"
#include "editor/model/open_project.h"

namespace gantry {

/// One place that names a file.
struct Usage {
    std::string file;         ///< Empty for a level that has never been saved.
    OpenFile* open = nullptr; ///< Set if the editor holds that file.
    ReferencePlace place;
};

struct Usages {
    std::vector<Usage> found; ///< Those of one file are together.
    Problems unreadable;      ///< Of files that may name it too.
};

/// Throughout the project, with each open file as it is in the editor, saved or not.
Usages findUsages(OpenProject& project, const Asset& file);

/// The same for the project as it is saved.
Usages findUsagesOnDisk(OpenProject& project, const Asset& file);

std::vector<ReferencePlace> usagesIn(const OpenLevel& level, const Asset& file);

} // namespace gantry

#pragma once

#include "shared/document/document.h"
#include "shared/project/project.h"

// `gantry.json` as the editor holds it: a Document whose settings are the file's keys.

namespace gantry {

/// Fails unless `settings` would make a sound file.
Result<ProjectFile> projectFileOf(const Document& settings);

/// Makes `project.file` follow them, if they are sound.
void takeSettings(Project& project, const Document& settings);

} // namespace gantry

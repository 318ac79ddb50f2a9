#pragma once

#include "shared/project/project.h"

namespace gantry {

constexpr std::string_view defaultTemplate = "platformer";

/// The names of the projects in the data folder that a new one can start as, sorted.
std::vector<std::string> projectTemplates();

/// Copies a template into `folder`, which must be missing or empty, names the project after the
/// folder and gives it a random id. A failure leaves nothing in it.
Result<Project> newProject(const Path& folder, std::string_view templateName = defaultTemplate);

} // namespace gantry

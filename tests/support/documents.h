#pragma once

#include "shared/document/document.h"
#include "shared/project/asset_paths.h"

namespace gantry::test {

/// Any JSON value. Text that does not parse ends the test.
Value json(const std::string& text);
Record record(const std::string& text);

/// A level or a prefab with just these entities, given as the inside of the JSON list.
Document withEntities(const std::string& entities, DocumentKind kind = DocumentKind::Level);

/// The text of a whole level file, read.
Document levelFrom(const std::string& text);

/// Finds built-in references in the source tree, so that a test needs no data folder.
AssetPaths sourcePaths(const Path& projectRoot = {});

/// The messages, one on each line.
std::string messagesOf(const Problems& problems);

} // namespace gantry::test

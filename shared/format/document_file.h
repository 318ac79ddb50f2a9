#pragma once

#include "shared/document/document.h"
#include "shared/format/source_text.h"

// Level and prefab files, which have the same shape.

namespace gantry {

struct ReadDocument {
    Document document;
    Problems warnings; ///< About the text itself. What it means is judged by a check.
};

/// Reads the whole document or none of it, one entity or layer at a time.
Result<ReadDocument> readDocument(const SourceText& source, DocumentKind kind);

/// The canonical text: equal documents give equal bytes, and each component has one line.
std::string writeDocument(const Document& document);
/// The same, but it fails unless the text can be read back.
Result<std::string> writeReadableDocument(const Document& document);

/// `*.prefab.json` is a prefab, `*.component.json` a shared component, and anything else a level.
DocumentKind kindOfFile(const Path& file);

/// Gives each problem that names no file this one, and the place of its entity, component or
/// field. It reads the text again, so a Document need not remember where things were.
void locateProblems(const SourceText& source, Problems& problems);

/// A warning for each key, and each kind of layer, that this release keeps without knowing it.
Problems unknownKeys(const Document& document);

} // namespace gantry

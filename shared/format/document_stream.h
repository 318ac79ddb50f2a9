#pragma once

#include "shared/format/document_file.h"
#include "shared/format/json_writer.h"

// Levels straight from and to their files, whose text is a third as large as the Document.

namespace gantry {

/// Gives just what readDocument() does. The whole text is held only for a file that is not strict
/// JSON, or that there is something to say about.
Result<ReadDocument> loadDocument(const Path& file, DocumentKind kind);

/// As for a SourceText. The file is read only if there is a problem to place.
void locateProblemsIn(const Path& file, Problems& problems);

/// Hands over the text of writeDocument() in pieces.
void streamDocument(const Document& document, const JsonWriter::Spill& spill);

/// Replaces `file` atomically, unless it already has this text. Gives whether it did so. Refuses
/// to write text that is past the limits of a file.
Result<bool> saveDocument(const Path& file, const Document& document);

} // namespace gantry

#include "shared/format/document_stream.h"

#include "shared/core/disk.h"
#include "shared/format/file_pieces.h"
#include "shared/format/readable_text.h"

namespace gantry {
namespace {

bool holdsDocument(const Path& file, const Document& document) {
    if (std::error_code error; !exists(file, error)) {
        return false;
    }
    FilePieces old(file);
    bool isSame = true;
    streamDocument(document, [&](std::string_view piece) {
        isSame = isSame && old.next(piece.size()) == piece;
    });
    return isSame && old.next().empty() && old.isFinished();
}

} // namespace

Result<bool> saveDocument(const Path& file, const Document& document) {
    if (holdsDocument(file, document)) {
        return false;
    }
    TextTally tally;
    const Result<void> written = writeFileInPieces(file, [&](const PieceSink& write) {
        streamDocument(document, [&](std::string_view piece) {
            tally.add(piece);
            write(piece);
        });
        return tally.check().has_value();
    });
    return (tally.check() ? written : tally.check()).map([] { return true; });
}

} // namespace gantry

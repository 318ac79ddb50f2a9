#include "editor/model/open_file.h"

#include "shared/core/hash.h"
#include "shared/format/document_file.h"
#include "shared/project/project.h"

namespace gantry {

SharedText shareText(std::string_view text) {
    return std::make_shared<const std::string>(text);
}

std::uint64_t hashOf(const SourceText& source) {
    Hasher hasher;
    hasher.addText(source.text());
    return hasher.result();
}

std::uint64_t hashOfFile(const Path& file) {
    const auto source = SourceText::read(file);
    return source ? hashOf(*source) : noFileHash;
}

bool OpenFile::hasChangedOnDisk() const {
    const std::uint64_t hash = hashOfFile(path);
    return hash != noFileHash && !isUpToDateWith(hash);
}

bool OpenFile::isUpToDateWith(std::uint64_t hash) const {
    return hash == hashOnDisk && !(ancestor && isModified());
}

Result<Document> OpenFile::parse(const SourceText& source, DocumentKind expected) {
    return readDocument(source, expected).map([&](ReadDocument read) {
        readWarnings = std::move(read.warnings);
        hasComments = source.firstComment().has_value();
        hashOnDisk = hashOf(source);
        return std::move(read.document);
    });
}

Result<Document> OpenFile::readFromDisk() const {
    OpenFile notes;
    return SourceText::read(path).and_then(
        [&](const SourceText& source) { return notes.parse(source, kind()); });
}

std::string OpenFile::title() const {
    if (kind() == DocumentKind::Project) {
        return "Game settings";
    }
    if (const std::string_view name = level->document().name(); !name.empty()) {
        return std::string(name);
    }
    if (kind() != DocumentKind::Level) {
        return path.stem().stem().string();
    }
    return path.empty() ? "Untitled" : levelStem(path);
}

} // namespace gantry

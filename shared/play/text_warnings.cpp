#include "shared/play/text_warnings.h"

#include "shared/format/document_stream.h"
#include "shared/play/side_file.h"

#include <algorithm>
#include <set>

namespace gantry {

Result<ReadDocument> loadWithWarnings(const Path& file) {
    auto read = loadDocument(file, kindOfFile(file));
    if (read) {
        std::ranges::move(unknownKeys(read->document), std::back_inserter(read->warnings));
        locateProblemsIn(file, read->warnings);
    }
    return read;
}

Problems warningsOfFile(const Path& file) {
    if (isSideFile(file)) {
        return SourceText::read(file).and_then(readSideFile).value_or(SideFile()).problems;
    }
    return loadWithWarnings(file).value_or(ReadDocument()).warnings;
}

Problems warningsOfParts(const LoadedLevel& level, const AssetPaths& paths) {
    std::set<Path> files;
    const auto add = [&](const std::string& reference) {
        const auto file = paths.pathOf(reference, AssetKind::Prefab);
        if (file && !reference.starts_with(builtinPrefix)) {
            files.insert(*file);
        }
    };
    std::ranges::for_each(level.prefabs, add);
    for (const AssetUse& use : level.assets) {
        if (use.kind == AssetKind::Component) {
            add(use.reference);
        }
    }
    Problems warnings;
    for (const Path& file : files) {
        std::ranges::move(warningsOfFile(file), std::back_inserter(warnings));
    }
    return warnings;
}

} // namespace gantry

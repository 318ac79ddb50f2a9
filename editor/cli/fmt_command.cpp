#include "editor/cli/commands.h"
#include "shared/format/document_stream.h"
#include "shared/play/side_file.h"
#include "shared/play/text_warnings.h"

#include <fmt/format.h>

namespace gantry {
namespace {

/// A file that has been read, and is ready to be saved.
struct Formatted {
    Problems warnings;
    /// Gives whether it wrote. A file that is already canonical keeps its time, so nothing that
    /// watches it reloads.
    std::function<Result<bool>(const Path& output)> save;
};

Result<Formatted> formatFile(const Path& file) {
    if (isSideFile(file)) {
        return SourceText::read(file).and_then(readSideFile).map([](SideFile side) {
            return Formatted{
                std::move(side.problems), [text = std::move(side.canonical)](const Path& output) {
                    return readFile(output) == text
                               ? Result<bool>(false)
                               : writeFileAtomically(output, text).map([] { return true; });
                }};
        });
    }
    return loadWithWarnings(file).map([](ReadDocument read) {
        // The process is about to end, and freeing a large level would be a tenth of all its work.
        static const Document* neverFreed = nullptr;
        neverFreed = new Document(std::move(read.document));
        return Formatted{std::move(read.warnings), [document = neverFreed](const Path& output) {
                             return saveDocument(output, *document);
                         }};
    });
}

/// Copies `file` to a free name beside it, which is returned.
Result<Path> keepCopyOf(const Path& file) {
    Path copy = Path(file) += ".bak";
    std::error_code error;
    for (int number = 2; exists(symlink_status(copy, error)); ++number) {
        copy = Path(file) += fmt::format(".{}.bak", number);
    }
    return readFile(file)
        .and_then([&](const std::string& bytes) { return writeFileAtomically(copy, bytes); })
        .map([&] { return copy; });
}

/// Comments that would otherwise be lost for good are kept in a copy, which a warning names.
Result<void> keepComments(const Path& file, const Path& output, Problems& warnings) {
    // Comments always get a warning, which spares a clean file another reading.
    if (std::error_code error; warnings.empty() || !equivalent(file, output, error)) {
        return {};
    }
    if (const auto source = SourceText::read(file); source && !source->firstComment()) {
        return {};
    }
    return keepCopyOf(file).map([&](const Path& copy) {
        warnings.push_back(
            {.message = fmt::format("The file as it was, with its comments, is kept as \"{}\".",
                                    copy.filename().string()),
             .severity = Severity::Warning,
             .file = file.string()});
    });
}

} // namespace

Answer fmtCommand(const Arguments& arguments) {
    const Path output = arguments.output.value_or(arguments.path);
    auto formatted = formatFile(arguments.path);
    if (!formatted) {
        return refusal(formatted.error());
    }
    Problems& warnings = formatted->warnings;
    const Result<bool> changed = keepComments(arguments.path, output, warnings).and_then([&] {
        printProblems(warnings); // They are said before anything is replaced.
        return formatted->save(output);
    });
    if (!changed) {
        return refusal(changed.error());
    }
    return {.json = {{"file", output.string()},
                     {"changed", *changed},
                     {"problems", toValues(warnings)}}};
}

} // namespace gantry

#include "editor/cli/commands.h"
#include "shared/format/document_file.h"

namespace gantry {

Answer fmtCommand(const Arguments& arguments) {
    const auto source = SourceText::read(arguments.path);
    auto read = source.and_then(
        [&](const SourceText& text) { return readDocument(text, kindOfFile(arguments.path)); });
    if (!read) {
        return refusal(read.error());
    }
    Problems warnings = std::move(read->warnings);
    std::ranges::move(unknownKeys(read->document), std::back_inserter(warnings));
    locateProblems(*source, warnings);

    const Path output = arguments.output.value_or(arguments.path);
    const std::string text = writeDocument(read->document);
    // A file that is already canonical keeps its time, so nothing that watches it reloads.
    const bool changed = readFile(output) != text;
    if (const auto written = changed ? writeFileAtomically(output, text) : Result<void>();
        !written) {
        return refusal(written.error());
    }
    return {
        .json = {{"file", output.string()}, {"changed", changed}, {"problems", toValues(warnings)}},
        .problems = warnings};
}

} // namespace gantry

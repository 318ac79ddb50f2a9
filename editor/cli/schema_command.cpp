#include "editor/cli/commands.h"
#include "editor/schemas/file_kinds.h"
#include "shared/core/text.h"

#include <fmt/format.h>

namespace gantry {
namespace {

Problem noSuchKind(const std::string& name) {
    std::vector<std::string> names;
    for (const FileKind& kind : fileKinds()) {
        names.emplace_back(kind.name);
    }
    const std::string guess = didYouMean(name, names);
    return {.message = fmt::format("\"{}\" is not a kind of file.", name),
            .remedy =
                guess.empty() ? fmt::format("Use one of: {}.", fmt::join(names, ", ")) : guess};
}

} // namespace

Answer schemaCommand(const Arguments& arguments) {
    const FileKind* kind = fileKindNamed(arguments.fileKind);
    if (!kind) {
        return refusal(noSuchKind(arguments.fileKind));
    }
    const auto project = arguments.path.empty() ? Project() : openProject(arguments.path);
    if (!project) {
        return refusal(project.error());
    }
    const Schema schema = kind->schema(project->paths());
    std::string text = writeSchema(schema);
    text.pop_back(); // Printing ends the line.
    return {.json = schema.keywords,
            .text = std::move(text),
            .problems = registryAt(project->paths())->problems()};
}

} // namespace gantry

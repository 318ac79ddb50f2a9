#include "shared/format/project_file.h"

#include "shared/core/text.h"
#include "shared/format/shape.h"

#include <fmt/format.h>

namespace gantry {
namespace {

constexpr FileFormat projectFormat{"gantry-project", 1};

} // namespace

Result<ProjectFile> readProjectFile(const SourceText& source, Problems& warnings) {
    auto root = readJson(source);
    if (!root) {
        return fail(root.error());
    }
    Shape shape(source);
    shape.takeHeader(*root, projectFormat);
    ProjectFile project;
    for (JsonNode& member : root->children) {
        if (member.key == "name") {
            project.name = shape.optionalText(member);
        } else if (member.key == "levels" && shape.isList(member)) {
            for (const JsonNode& level : member.children) {
                project.levels.push_back(shape.text(level, "A level's path"));
            }
        } else {
            shape.warn(member.keyOffset,
                       fmt::format("A project has no key \"{}\"; it is kept but does nothing.",
                                   member.key),
                       didYouMean(member.key, std::vector<std::string>{"name", "levels"}));
            project.unknown.set(member.key, member.takeValue());
        }
    }
    warnings.insert(warnings.end(), shape.warnings().begin(), shape.warnings().end());
    return shape.result(std::move(project));
}

std::string writeProjectFile(const ProjectFile& project) {
    JsonWriter writer;
    writer.openObject();
    writeHeader(writer, projectFormat);
    writer.member("name", project.name);
    writer.members(project.unknown);
    writer.openList("levels");
    for (const std::string& level : project.levels) {
        writer.item(level);
    }
    writer.close();
    writer.close();
    return std::move(writer).finish();
}

} // namespace gantry

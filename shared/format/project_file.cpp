#include "shared/format/project_file.h"

#include "shared/core/text.h"
#include "shared/format/carried.h"
#include "shared/format/document_formats.h"
#include "shared/format/shape.h"

#include <fmt/format.h>

namespace gantry {
namespace {

constexpr FileFormat projectFormat = formatOf(DocumentKind::Project);

bool isId(const JsonNode& node) {
    constexpr std::size_t digits = 16;
    const auto* text = node.value.as<std::string>();
    return text && text->size() == digits &&
           text->find_first_not_of("0123456789abcdef") == std::string::npos;
}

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
        } else if (member.key == "id" && isId(member)) {
            project.id = shape.text(member);
        } else if (member.key == "id") {
            shape.warn(member.offset, R"(This "id" is kept but does nothing.)",
                       "Make it text of 16 digits from 0 to 9 and a to f.");
            project.unknown.set(member.key, member.takeValue());
        } else if (member.key == "levels" && shape.isList(member)) {
            for (const JsonNode& level : member.children) {
                project.levels.push_back(shape.text(level, "A level's path"));
            }
        } else if (member.key == "start") {
            project.start = readCarried(shape, member);
            if (member.isObject()) {
                project.startAsRead = *member.takeValue().as<Record>();
            }
        } else if (member.key == "titleMusic") {
            project.titleMusic = shape.optionalText(member);
        } else if (member.key == "ending") {
            project.ending = shape.optionalText(member);
        } else {
            const std::vector<std::string> keys{"name",  "id",         "levels",
                                                "start", "titleMusic", "ending"};
            shape.warn(member.keyOffset,
                       fmt::format("A project has no key \"{}\"; it is kept but does nothing.",
                                   member.key),
                       didYouMean(member.key, keys));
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
    if (!project.id.empty()) {
        writer.member("id", project.id);
    }
    if (project.start != Carried() || !project.startAsRead.empty()) {
        writer.member("start", toRecord(project.start, project.startAsRead));
    }
    if (project.titleMusic != defaultTitleMusic) {
        writer.member("titleMusic", project.titleMusic);
    }
    if (!project.ending.empty()) {
        writer.member("ending", project.ending);
    }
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

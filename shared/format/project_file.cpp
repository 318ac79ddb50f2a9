#include "shared/format/project_file.h"

#include "shared/document/conflicts_key.h"
#include "shared/format/carried.h"
#include "shared/format/document_formats.h"
#include "shared/format/key_reader.h"

namespace gantry {
namespace {

constexpr FileFormat projectFormat = formatOf(DocumentKind::Project);

bool isId(const JsonNode& node) {
    constexpr std::size_t digits = 16;
    const auto* text = node.value.as<std::string>();
    return text && text->size() == digits &&
           text->find_first_not_of("0123456789abcdef") == std::string::npos;
}

/// For a key that may hold anything in a file that was written for other tools.
std::string textOrKept(KeyReader& keys, JsonNode& member, Record& unknown) {
    if (member.value.as<std::string>()) {
        return keys.text(member);
    }
    keys.warn(member.offset, "This \"" + member.key + "\" is kept but does nothing.",
              "Make it text.");
    unknown.set(member.key, member.takeValue());
    return {};
}

ProjectFile readProjectKeys(KeyReader& keys, JsonNode& root) {
    ProjectFile project;
    for (JsonNode& member : root.children) {
        if (member.key == "name") {
            project.name = keys.optionalText(member);
        } else if (member.key == "id" && isId(member)) {
            project.id = keys.text(member);
        } else if (member.key == "id") {
            keys.warn(member.offset, R"(This "id" is kept but does nothing.)",
                      "Make it text of 16 digits from 0 to 9 and a to f.");
            project.unknown.set(member.key, member.takeValue());
        } else if (member.key == "levels" && keys.isList(member)) {
            for (const JsonNode& level : member.children) {
                project.levels.push_back(keys.text(level, "A level's path"));
            }
        } else if (member.key == "start") {
            project.start = readCarried(keys, member);
            if (member.isObject()) {
                project.startAsRead = *member.takeValue().as<Record>();
            }
        } else if (member.key == "titleMusic") {
            project.titleMusic = keys.optionalText(member);
        } else if (member.key == "ending") {
            project.ending = keys.optionalText(member);
        } else if (member.key == "gameVersion") {
            project.gameVersion = textOrKept(keys, member, project.unknown);
        } else if (member.key == "icon") {
            project.icon = textOrKept(keys, member, project.unknown);
        } else if (member.key == conflictsKey && member.isList()) {
            project.unknown.set(member.key, member.takeValue());
        } else {
            keys.keep(
                member, project.unknown, "A project",
                {"name", "id", "levels", "start", "titleMusic", "ending", "gameVersion", "icon"});
        }
    }
    return project;
}

void writeProjectKeys(const ProjectFile& project, JsonWriter& writer) {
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
    Record unknown = project.unknown;
    for (const auto& [key, text] :
         {std::pair("gameVersion", project.gameVersion), std::pair("icon", project.icon)}) {
        if (!text.empty()) {
            writer.member(key, text);
            unknown.erase(key);
        }
    }
    writer.members(unknown);
    writeList(writer, "levels", project.levels);
}

} // namespace

Result<ProjectFile> readProjectFile(const SourceText& source, Problems& warnings) {
    return readKeys(source, projectFormat, warnings, readProjectKeys);
}

std::string writeProjectFile(const ProjectFile& project) {
    return writeFileOf(projectFormat,
                       [&](JsonWriter& writer) { writeProjectKeys(project, writer); });
}

} // namespace gantry

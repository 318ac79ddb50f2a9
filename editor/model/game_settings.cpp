#include "editor/model/game_settings.h"

#include "shared/format/document_file.h"

namespace gantry {

Result<ProjectFile> projectFileOf(const Document& settings) {
    Problems ignored; // They were given when the project was opened.
    return readProjectFile(SourceText(std::string(projectFileName), writeDocument(settings)),
                           ignored);
}

void takeSettings(Project& project, const Document& settings) {
    project.file = projectFileOf(settings).value_or(project.file);
    if (project.file.name.empty()) {
        project.file.name = project.root.filename().string();
    }
}

} // namespace gantry

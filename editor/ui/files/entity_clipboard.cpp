#include "editor/ui/files/entity_clipboard.h"

#include "editor/model/clip_edits.h"
#include "editor/model/clip_files.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/project/project_commands.h"
#include "editor/ui/state/aim.h"
#include "shared/core/text.h"
#include "shared/format/document_file.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPushButton>

namespace gantry {
namespace {

/// Empty if there are no files.
QString paragraph(const QString& heading, const std::vector<std::string>& files) {
    constexpr std::size_t mostNamed = 8;
    QStringList lines{heading};
    for (const std::string& file : std::span(files).first(std::min(files.size(), mostNamed))) {
        lines << "    " + toQt(file);
    }
    if (files.size() > mostNamed) {
        lines << QString("    and %1 more").arg(files.size() - mostNamed);
    }
    return files.empty() ? QString() : lines.join('\n');
}

/// False if the designer cancels. Takes out of `files` what is not to be copied after all.
bool confirmFiles(Editor& editor, QWidget* window, ClipFiles& files) {
    std::vector<std::string> offered;
    for (const auto& [reference, bytes] : files.toCopy) {
        offered.push_back(reference);
    }
    QStringList parts{
        paragraph("These can be copied in, as they were last saved:", offered),
        paragraph(editor.current().project()
                      ? "These are not here, and stay missing until you add or replace them:"
                      : "These stay missing, as this level has no folder yet. Save it first to "
                        "have files copied in:",
                  files.missing),
        paragraph("This project has its own, which differ and will be used:", files.different)};
    parts.removeAll(QString());
    MessageBox question(window, QMessageBox::Question,
                        "What was copied uses files that this project lacks.", parts.join("\n\n"));
    QPushButton* with = question.addButton(offered.empty() ? "Paste" : "Copy files and paste",
                                           QMessageBox::AcceptRole);
    const QPushButton* without =
        offered.empty() ? nullptr : question.addButton("Paste without", QMessageBox::ActionRole);
    question.addButton(QMessageBox::Cancel);
    question.setDefaultButton(with);
    question.exec();
    const bool isWithout = without && question.clickedButton() == without;
    if (isWithout) {
        files.toCopy.clear();
    }
    return isWithout || question.clickedButton() == with;
}

QString describePaste(std::size_t entities, const ClipFiles& files) {
    std::string text = "Pasted " + counted(entities, "entity", "entities");
    if (!files.toCopy.empty()) {
        text += ", and copied " + counted(files.toCopy.size(), "file") + " into the project";
    }
    if (!files.different.empty()) {
        text += ". This project's own \"" + files.different.front() + "\" differs, and is used";
    }
    return toQt(text + ".");
}

} // namespace

void copyEntities(Editor& editor) {
    Document clip = clipOf(editor.level(), editor.level().selection());
    noteOrigin(clip, editor.current().documents());
    QGuiApplication::clipboard()->setText(toQt(writeDocument(clip)));
}

void pasteEntities(Editor& editor, QWidget* window) {
    const SourceText text("the clipboard", QGuiApplication::clipboard()->text().toStdString());
    const auto clip = readDocument(text, DocumentKind::Level);
    if (!clip || clip->document.entities.empty()) {
        Q_EMIT editor.notice("The clipboard holds no entities.");
        return;
    }
    const glm::vec2 place = aimedPlace(editor); // A question would take the cursor away.
    ClipFiles files = filesOfClip(clip->document, editor.current().documents());
    if ((!files.toCopy.empty() || !files.missing.empty()) && !confirmFiles(editor, window, files)) {
        return;
    }
    std::vector<EntityId> pasted;
    const auto result = editProject(editor, "Paste", [&](Transaction& edit, OpenProject& project) {
        const auto added = files.toCopy.empty() ? Result<void>()
                                                : addFiles(edit, project, files.toCopy,
                                                           followDisk(editor, AssetKind::Model));
        return added.map([&] { pasted = paste(edit, clip->document, place); });
    });
    if (!result) {
        Q_EMIT editor.notice("Nothing was pasted. " + toQt(explain(result.error())));
        return;
    }
    editor.chooseTool(Tool::Select);
    Q_EMIT editor.notice(describePaste(pasted.size(), files));
    editor.level().select(std::move(pasted));
}

} // namespace gantry

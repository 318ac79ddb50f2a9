#include "editor/ui/project/project_dialogs.h"

#include "editor/model/game_edits.h"
#include "editor/model/usages.h"
#include "editor/ui/common/form.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/inspector/component_menu.h"
#include "editor/ui/project/project_commands.h"
#include "editor/ui/project/project_marks.h"
#include "shared/core/hash.h"
#include "shared/core/text.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QRandomGenerator>
#include <QRegularExpressionValidator>
#include <QSpinBox>

#include <set>

namespace gantry {
namespace {

QString describeUsers(OpenProject& project, const Asset& file) {
    const std::vector<Usage> usages = findUsages(project, file).found;
    std::set<std::string> files;
    for (const Usage& usage : usages) {
        files.insert(usage.file);
    }
    return usages.empty()
               ? "Nothing uses this file. To move it, change the folder in File."
               : toQt(counted(usages.size(), "reference") + " in " + counted(files.size(), "file") +
                      " will follow. To move it, change the folder in File.");
}

QSpinBox* wholeNumber(int value, int least, int most) {
    auto* box = new QSpinBox;
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setRange(least, most);
    box->setValue(value);
    box->setFixedWidth(120);
    return box;
}

QComboBox* musicChoice(const AssetPaths& paths, const std::string& chosen) {
    QComboBox* box = comboBox();
    box->addItem("Silence", QString());
    std::vector<std::string> references = paths.list(AssetKind::Music);
    if (!chosen.empty() && std::ranges::count(references, chosen) == 0) {
        references.push_back(chosen);
    }
    for (const std::string& reference : references) {
        box->addItem(reference.starts_with(builtinPrefix) ? shortName(reference) + " (built in)"
                                                          : toQt(reference),
                     toQt(reference));
    }
    box->setCurrentIndex(std::max(box->findData(toQt(chosen)), 0));
    return box;
}

void offerNewId(QLineEdit& id) {
    id.setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9a-f]{0,16}"), &id));
    id.setPlaceholderText("None: saved games go by the name");
    QAction* renew = id.addAction(icon("revert", colours::dimText), QLineEdit::TrailingPosition);
    renew->setToolTip("Make a new id");
    QObject::connect(renew, &QAction::triggered, &id, [&id] {
        id.setText(toQt(formatHex(QRandomGenerator::system()->generate64())));
    });
}

} // namespace

void renameAsset(Editor& editor, QWidget* window, const Asset& file) {
    editor.settle();
    Form form(window, "Rename or move", describeUsers(editor.current().documents(), file));
    const std::string title = titleOf(editor, file);
    const Path folder = Path(file.reference).parent_path();
    const std::string ending = endingOf(file.reference);
    QLineEdit* name =
        isDocument(file.kind) ? form.add("Name", new QLineEdit(toQt(title))) : nullptr;
    QLineEdit* path =
        form.add("File", new QLineEdit(toQt(file.reference)), "From the project's folder.");
    if (name) {
        QObject::connect(name, &QLineEdit::textEdited, path, [&] {
            if (!path->isModified()) {
                path->setText(pathToQt(folder / (fileStemFor(typedIn(name)) + ending)));
            }
        });
        name->selectAll();
        name->setFocus();
    } else {
        const auto start = static_cast<int>(path->text().lastIndexOf('/') + 1);
        path->setFocus();
        path->setSelection(start,
                           static_cast<int>(path->text().size() - toQt(ending).size()) - start);
    }
    Renaming renaming{.file = file};
    const bool isDone = form.ask("Rename", [&] {
        renaming.to = typedIn(path);
        renaming.title =
            name && typedIn(name) != title ? std::optional(typedIn(name)) : std::nullopt;
        return editProject(editor, "Rename " + title, [&](Transaction& edit, OpenProject& project) {
            return renameFile(edit, project, renaming, followDisk(editor, file.kind));
        });
    });
    if (isDone) {
        Q_EMIT projectMarksOf(editor).revealRequested(renaming.to);
    }
}

bool askForText(QWidget* window, const TextQuestion& question,
                const std::function<Result<void>(const std::string&)>& apply) {
    Form form(window, question.title, question.explanation);
    QLineEdit* answer = form.add(question.label, new QLineEdit(question.text));
    answer->setFocus();
    return form.ask(question.verb, [&] { return apply(typedIn(answer)); });
}

void editGameSettings(Editor& editor, QWidget* window) {
    OpenProject& documents = editor.current().documents();
    if (const auto settings = documents.settings(); !settings) {
        showProblems(window, "The game's settings could not be read.", {settings.error()});
        return;
    }
    const ProjectFile now = documents.project()->file;
    Form form(window, "Game settings",
              "For the whole game. The order of its levels is in the Project panel.");
    auto* name = form.add("Name", new QLineEdit(toQt(now.name)), "Shown on the title screen.");
    auto* lives = form.add("Starting lives", wholeNumber(now.start.lives, 1, Carried::maxLives));
    auto* score = form.add("Starting score", wholeNumber(now.start.score, 0, Carried::maxScore));
    auto* power = form.add("Starting power", wholeNumber(now.start.power, 0, Carried::maxPower),
                           "How many weapon power-ups a new game begins with.");
    auto* music = form.add("Title music", musicChoice(documents.paths(), now.titleMusic),
                           "Plays on the title screen and over the ending.");
    auto* ending = form.add("Ending", new QPlainTextEdit(toQt(now.ending)),
                            "Shown once the last level is won. Ten lines fit.");
    ending->setPlaceholderText("Thanks for playing.");
    ending->setTabChangesFocus(true);
    ending->setFixedHeight(96);
    auto* id = form.add("Id", new QLineEdit(toQt(now.id)),
                        "Names the folder of saved games. Make a new one in a copy that is to be "
                        "another game.");
    offerNewId(*id);
    name->selectAll();
    name->setFocus();
    const auto change = [&](ProjectFile& game) {
        game.name = typedIn(name);
        game.start = {.lives = lives->value(), .score = score->value(), .power = power->value()};
        game.titleMusic = music->currentData().toString().toStdString();
        game.ending = ending->toPlainText().toStdString();
        game.id = typedIn(id);
        if (!game.id.empty()) {
            game.unknown.erase("id");
        }
    };
    form.ask("OK", [&]() -> Result<void> {
        if (!id->text().isEmpty() && id->text().size() != 16) {
            return fail({.message = "An id has 16 digits, from 0 to 9 and a to f."});
        }
        return editProject(editor, "Change game settings",
                           [&](Transaction& edit, OpenProject& project) {
                               return editGame(edit, project, change);
                           });
    });
}

} // namespace gantry

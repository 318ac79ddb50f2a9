#include "editor/ui/assets/model_commands.h"

#include "editor/import/model/model_edits.h"
#include "editor/model/tileset_edits.h"
#include "editor/ui/actions/table.h"
#include "editor/ui/assets/model_dialog.h"
#include "editor/ui/common/notes.h"
#include "editor/ui/common/search_popup.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/files/disk_questions.h"
#include "shared/asset/model_cache.h"
#include "shared/components/collidable.h"
#include "shared/components/hitbox.h"

#include <QGridLayout>

namespace gantry {
namespace {

using ModelEdit = void (*)(Transaction&, std::span<const EntityId>, AssetStore&);

void editSelection(Editor& editor, const char* label, ModelEdit change) {
    const std::vector<EntityId> selection = editor.level().selection();
    editor.edit(label,
                [&](Transaction& edit) { change(edit, selection, *editor.current().assets()); });
}

void fitModels(Editor& editor) {
    editSelection(editor, "Fit model to collider", fitModelToCollider);
}

void fitColliders(Editor& editor) {
    editSelection(editor, "Fit collider to model", fitColliderToModel);
}

/// The model of the first selected entity that has one, or empty.
std::string selectedModel(const Editor& editor) {
    for (const EntityId& id : editor.level().selection()) {
        if (std::string reference = modelOf(editor.level(), id); !reference.empty()) {
            return reference;
        }
    }
    return {};
}

void chooseModel(Editor& editor, QWidget* window) {
    std::vector<std::string> references = editor.current().assets()->paths().list(AssetKind::Model);
    const auto isOwn = [](const std::string& name) { return !name.starts_with(builtinPrefix); };
    std::ranges::stable_partition(references, isOwn);
    std::vector<SearchPopup::Entry> entries;
    entries.reserve(references.size());
    for (const std::string& reference : references) {
        entries.push_back(
            {.icon = icon("category-look"),
             .name = isOwn(reference) ? pathToQt(Path(reference).filename())
                                      : toQt(reference.substr(builtinPrefix.size())),
             .help = isOwn(reference) ? toQt(reference) : "One of Gantry’s own models.",
             .choose = [&editor, window,
                        reference] { useModelForSelection(editor, window, reference); },
             .aside = isOwn(reference) ? "this project" : "built in"});
    }
    auto* popup = new SearchPopup(*window, "models", std::move(entries));
    popup->resize(380, 400);
    popup->move(window->geometry().center() - popup->rect().center());
    popup->show();
}

Result<void> changeSettings(Editor& editor, QWidget* window, const std::string& reference) {
    const AssetPaths paths = editor.current().assets()->paths();
    const auto file = paths.find(reference, AssetKind::Model);
    const auto before = file.and_then(loadModelSettings);
    if (!before) {
        return fail(before.error());
    }
    return ModelCache().load(*file, paths.projectRoot()).map([&](const BakedModel& model) {
        const auto after = askModelSettings(window, *file, model, *before);
        if (!after || *after == *before ||
            !confirmDroppingComments(window, modelSettingsPath(*file))) {
            return;
        }
        SideEffect effect = writingFile(modelSettingsPath(*file), writeModelSettings(*after));
        effect.after = [&current = editor.current()](Towards) {
            current.swapAssets(std::make_shared<AssetStore>(current.assets()->paths()));
        };
        editor.edit("Change model settings", [&](Transaction& edit) { edit.setEffect(effect); });
    });
}

QString withoutModel(Editor& editor) {
    return selectedModel(editor).empty() ? "Select an entity that has a model first." : "";
}

QString withoutBody(Editor& editor) {
    const Stage& stage = editor.level().stage();
    const auto hasBody = [&](const EntityId& id) {
        return stage.world().has<Collidable>(stage.find(id)) ||
               stage.world().has<Hitbox>(stage.find(id));
    };
    return std::ranges::any_of(editor.level().selection(), hasBody)
               ? withoutModel(editor)
               : "Select an entity that has a collider or a hitbox first.";
}

QString withoutOwnModel(Editor& editor) {
    return selectedModel(editor).starts_with(builtinPrefix)
               ? "A built-in model has no import settings."
               : withoutModel(editor);
}

} // namespace

void addModelRows(Table& table) {
    table.menu = "Entity/Model";
    table
        .add("use-model", "Use a model…", "Makes a model the look of the selection, sized to fit.",
             chooseModel)
        .icon("category-look")
        .keys("Ctrl+Shift+M")
        .unless(withoutSelection);
    table
        .add("model-settings", "Model settings…",
             "Sets the model's scale, axes, pivot and clips, wherever it is used.",
             [](Editor& editor, QWidget* window) {
                 editModelSettings(editor, window, selectedModel(editor));
             })
        .unless(withoutOwnModel);
    table
        .add("fit-collider", "Fit collider to model",
             "Gives the selection a collider that just holds its model.", fitColliders)
        .unless(withoutModel)
        .startsGroup();
    table
        .add("fit-model", "Fit model to collider",
             "Sizes the selection's model to its collider, and stands it on the ground.", fitModels)
        .unless(withoutBody);
}

void useModelForSelection(Editor& editor, QWidget* window, const std::string& reference) {
    const std::shared_ptr<AssetStore> assets = editor.current().assets();
    if (const auto& model = assets->model(reference); !model) {
        showProblems(window, "The model cannot be used.", {model.error()});
        return;
    }
    const std::vector<EntityId> selection = editor.level().selection();
    editor.edit("Use model",
                [&](Transaction& edit) { useModel(edit, selection, reference, *assets); });
}

void editModelSettings(Editor& editor, QWidget* window, const std::string& reference) {
    if (const auto changed = changeSettings(editor, window, reference); !changed) {
        showProblems(window, "The model's settings cannot be opened.", {changed.error()});
    }
}

QWidget* makeModelButtons(Editor& editor) {
    auto* buttons = new QWidget;
    auto* grid = new QGridLayout(buttons);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    Table table;
    addModelRows(table);
    for (const ActionRow& row : table.rows) {
        // The whole names do not fit two abreast.
        QPushButton* button =
            makeSmallButton(row.text.section(" to ", 0, 0), {}, [&editor, buttons, row] {
                QWidget* window = buttons->window();
                // Afterwards, since the edit may take this card away.
                QTimer::singleShot(0, window, [&editor, window, row] {
                    editor.settle();
                    row.run(editor, window);
                });
            });
        button->setMinimumWidth(40);
        const auto follow = [&editor, button, row] {
            enableUnless(*button, row.obstacle(editor), row.help);
        };
        QObject::connect(&editor.current(), &CurrentLevel::historyChanged, button, follow);
        follow();
        grid->addWidget(button, grid->count() / 2, grid->count() % 2);
    }
    return buttons;
}

} // namespace gantry

#include "editor/ui/inspector/level_card.h"

#include "editor/model/level_edits.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/sprites/sprite_commands.h"
#include "shared/core/text.h"
#include "shared/document/environment.h"

namespace gantry {
namespace {

const std::vector<Field>& prefabFields() {
    static const std::vector<Field> fields{
        {.name = "group",
         .kind = FieldKind::Text,
         .defaultValue = "",
         .notes = {.help = "The group that the Library lists it in."}},
        {.name = "help",
         .kind = FieldKind::Text,
         .defaultValue = "",
         .notes = {.help = "What its tooltip in the Library says."}}};
    return fields;
}

} // namespace

LevelCard::LevelCard(Editor& editor) : editor_(editor) {
    const bool isPrefab = editor.current().isPrefab();
    const QString title = isPrefab ? "In the Library" : "Look and sound";
    setObjectName("card");
    setAccessibleName(title);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 7, 3, 7);
    grid->setSpacing(3);
    grid->setColumnStretch(1, 1);
    QLabel* heading = plainLabel(title, "title");
    heading->setContentsMargins(0, 0, 0, 4);
    grid->addWidget(heading, 0, 0, 1, -1);
    for (const Field& field : isPrefab ? prefabFields() : environmentFields()) {
        addRow(*grid, field);
        if (field.assetKind == AssetKind::Theme) {
            grid->addWidget(makeThemeButtons(editor), grid->rowCount(), 0, 1, -1, Qt::AlignRight);
        }
    }
    refresh();
}

void LevelCard::addRow(QGridLayout& grid, const Field& field) {
    const std::string name = lowerCase(toWords(field.name));
    const Commit commit(
        editor_, "Set " + name, [&field](Transaction& edit, const ValueEdit& change) {
            setLevelSetting(edit, field, change(levelSetting(edit.document(), field)));
        });
    const auto revert = [this, &field, name] {
        editor_.edit("Revert " + name,
                     [&](Transaction& edit) { setLevelSetting(edit, field, field.defaultValue); });
    };
    rows_.emplace_back(grid, "Level", field, editor_,
                       FieldRow::Actions{commit, revert, "Go back to the default"});
}

void LevelCard::refresh() const {
    const Document& document = editor_.level().document();
    for (const FieldRow& row : rows_) {
        row.show({levelSetting(document, row.field())},
                 document.settings.contains(row.field().name));
    }
}

} // namespace gantry

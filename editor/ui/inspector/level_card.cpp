#include "editor/ui/inspector/level_card.h"

#include "editor/model/level_edits.h"
#include "editor/ui/common/user_text.h"
#include "shared/core/text.h"
#include "shared/document/environment.h"

namespace gantry {

LevelCard::LevelCard(Editor& editor) : editor_(editor) {
    const QString title = "Look and sound";
    setObjectName("card");
    setAccessibleName(title);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 7, 3, 7);
    grid->setSpacing(3);
    grid->setColumnStretch(1, 1);
    QLabel* heading = plainLabel(title, "title");
    heading->setContentsMargins(0, 0, 0, 4);
    grid->addWidget(heading, 0, 0, 1, -1);
    for (const Field& field : environmentFields()) {
        addRow(*grid, field);
    }
    refresh();
}

void LevelCard::addRow(QGridLayout& grid, const Field& field) {
    const auto set = [this, &field](const char* verb, const Value& value) {
        editor_.edit(verb + lowerCase(toWords(field.name)),
                     [&](Transaction& edit) { setLevelSetting(edit, field, value); });
    };
    const auto commit = [this, &field, set](const ValueEdit& change) {
        set("Set ", change(levelSetting(editor_.level().document(), field)));
    };
    const auto revert = [&field, set] { set("Revert ", field.defaultValue); };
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

#include "editor/ui/layers/layer_form.h"

#include "editor/model/layer_edits.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/inspector/field_editor.h"
#include "shared/core/text.h"
#include "shared/document/art_limits.h"

#include <QGridLayout>

#include <cmath>

namespace gantry {

struct LayerForm::Setting {
    Field field;
    std::function<Value(const Layer&)> read;
    std::function<void(Layer&, const Value&)> write;
    bool isOfLayout = true;
};

const std::vector<LayerForm::Setting>& LayerForm::settings() {
    using Pair = std::array<double, 2>;
    const auto pairSetting = [](const char* name, Pair ArtLayout::* member, FieldNotes notes) {
        const auto read = [member](const Layer& layer) -> Value {
            return ValueList{(layer.art.*member)[0], (layer.art.*member)[1]};
        };
        const auto write = [member](Layer& layer, const Value& value) {
            const ValueList& pair = *value.as<ValueList>();
            layer.art.*member = {*pair[0].number(), *pair[1].number()};
        };
        return Setting{{name, FieldKind::Vec2, read({}), std::move(notes)}, read, write};
    };
    static const std::vector<Setting> all{
        {{.name = "depth",
          .defaultValue = 0,
          .notes = {.min = -500,
                    .max = 16,
                    .help = "How many cells towards the viewer the layer is drawn. At -2 it is "
                            "behind all that is in play. Terrain collides at any depth."}},
         [](const Layer& layer) { return layer.depth; },
         [](Layer& layer, const Value& value) { layer.depth = *value.number(); },
         false},
        {{.name = "opacity",
          .defaultValue = 100,
          .notes =
              {.unit = "%", .min = 0, .max = 100, .help = "How much it hides what is behind."}},
         [](const Layer& layer) { return std::round(layer.opacity * 1000) / 10; },
         [](Layer& layer, const Value& value) { layer.opacity = *value.number() / 100; },
         false},
        pairSetting("cellSize", &ArtLayout::cellSize,
                    {.min = minArtCellSize,
                     .max = maxArtCellSize,
                     .help = "The size of one tile, in cells of terrain."}),
        pairSetting("offset", &ArtLayout::offset, {.help = "Moves the whole layer, in cells."}),
        pairSetting("parallax", &ArtLayout::parallax,
                    {.min = -maxParallax,
                     .max = maxParallax,
                     .help = "At 1 it moves with the level, and at 0 it stays with the camera."}),
        {{.name = "tint",
          .kind = FieldKind::Colour,
          .defaultValue = formatColour({}),
          .notes = {.help = "Multiplies the colours of its tiles."}},
         [](const Layer& layer) { return formatColour(layer.art.tint); },
         [](Layer& layer, const Value& value) {
             layer.art.tint = parseColour(*value.as<std::string>()).value_or(Colour{});
         }}};
    return all;
}

LayerForm::LayerForm(Editor& editor) : editor_(editor) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 2, 6, 2);
    grid->setSpacing(3);
    grid->setColumnStretch(1, 2);
    grid->setColumnStretch(3, 3);
    // The settings that every layer has share the first line.
    int column = 0;
    int line = 0;
    for (const Setting& setting : settings()) {
        const Row& row = rows_.emplace_back(makeRow(setting));
        line += setting.isOfLayout ? 1 : 0;
        column = setting.isOfLayout ? 0 : column;
        grid->addWidget(row.label, line, column++);
        grid->addWidget(row.box, line, column++, 1, setting.isOfLayout ? 3 : 1);
    }
    const CurrentLevel* current = &editor.current();
    connect(current, &CurrentLevel::replaced, this, &LayerForm::refresh);
    connect(current, &CurrentLevel::selectionChanged, this, &LayerForm::refresh);
    connect(current, &CurrentLevel::changed, this, [this](const Patch& patch) {
        if (patch.layers) {
            refresh();
        }
    });
    refresh();
}

void LayerForm::showLayout(bool shown) {
    showsLayout_ = shown;
    refresh();
}

LayerForm::Row LayerForm::makeRow(const Setting& setting) {
    const std::string name = toWords(setting.field.name);
    const auto write = [this, &setting](Transaction& edit, const ValueEdit& change) {
        changeLayer(edit, shown_,
                    [&](Layer& layer) { setting.write(layer, change(setting.read(layer))); });
    };
    FieldEditor* box = makeFieldEditor(setting.field, editor_,
                                       Commit(editor_, "Set layer " + lowerCase(name), write));
    box->setObjectName(toQt("layer." + setting.field.name));
    box->nameAs(toQt(name));
    box->setToolTip(asToolTip(toQt(setting.field.notes.help)));
    QLabel* label = plainLabel(toQt(name), "hint");
    label->setToolTip(box->toolTip());
    box->scrubBy(*label);
    return {&setting, label, box};
}

void LayerForm::refresh() {
    const Layer* active = editor_.level().activeLayer();
    const Layer layer = active ? *active : Layer{};
    shown_ = layer.id;
    setEnabled(active != nullptr);
    for (const auto& [setting, label, box] : rows_) {
        const bool applies = !setting->isOfLayout || (showsLayout_ && layer.isArt());
        label->setVisible(applies);
        box->setVisible(applies);
        box->showValues({setting->read(layer)});
    }
}

} // namespace gantry

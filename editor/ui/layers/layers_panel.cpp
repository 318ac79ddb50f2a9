#include "editor/ui/layers/layers_panel.h"

#include "editor/model/level_edits.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/inspector/field_editor.h"

#include <QBoxLayout>

namespace gantry {
namespace {

LayerId idOf(const QListWidgetItem& item) {
    return item.data(Qt::UserRole).toString().toStdString();
}

} // namespace

LayersPanel::LayersPanel(Editor& editor, const Actions& actions) : editor_(editor) {
    static const Field depth{
        .name = "depth", .defaultValue = 0, .notes = {.unit = "cells", .min = -500, .max = 16}};
    depth_ = makeFieldEditor(depth, editor, [this](const ValueEdit& change) {
        if (const Layer* layer = editor_.level().activeLayer()) {
            const LayerId id = layer->id;
            const double value = change(layer->depth).number().value_or(0);
            editor_.edit("Set layer depth",
                         [&](Transaction& edit) { setLayerDepth(edit, id, value); });
        }
    });
    depth_->setToolTip("How far towards the viewer the layer is drawn. It collides at any depth.");
    keepDeleteKeys(*this);
    list_->setObjectName("layers");
    list_->setAccessibleName("Layers");
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setEditTriggers(QAbstractItemView::DoubleClicked);

    auto* bottom = new QHBoxLayout;
    bottom->setContentsMargins(10, 2, 6, 6);
    bottom->setSpacing(4);
    bottom->addWidget(plainLabel("Depth", "hint"));
    bottom->addWidget(depth_, 1);
    bottom->addWidget(actionButton(actions["add-layer"]));
    bottom->addWidget(actionButton(actions["delete-layer"]));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(list_);
    layout->addLayout(bottom);

    const CurrentLevel* current = &editor.current();
    connect(current, &CurrentLevel::replaced, this, &LayersPanel::refresh);
    connect(current, &CurrentLevel::selectionChanged, this, &LayersPanel::refresh);
    connect(current, &CurrentLevel::changed, this, [this](const Patch& patch) {
        if (patch.layers) {
            refresh();
        }
    });
    connect(&editor, &Editor::typingMustEnd, this, [this] { finishRenaming(*list_); });
    connect(list_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item) {
            editor_.level().activateLayer(idOf(*item));
        }
    });
    connect(list_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        editor_.edit("Rename layer", [&](Transaction& edit) {
            renameLayer(edit, idOf(*item), item->text().trimmed().toStdString());
        });
    });
    refresh();
}

/// Items are reused, because this also runs from inside the list's own signals.
void LayersPanel::refresh() {
    const QSignalBlocker quiet(list_);
    const Layer* active = editor_.level().activeLayer();
    int row = 0;
    for (const Layer& layer : editor_.level().document().layers) {
        QListWidgetItem* item =
            row < list_->count() ? list_->item(row) : new QListWidgetItem(icon("layer"), {}, list_);
        item->setText(toQt(layer.name.empty() ? layer.id : layer.name));
        item->setData(Qt::UserRole, toQt(layer.id));
        item->setFlags(layer.isTerrain()
                           ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable
                           : Qt::NoItemFlags);
        item->setToolTip(layer.isTerrain()
                             ? "Double-click to rename."
                             : "This version keeps this kind of layer, but cannot show it.");
        if (&layer == active) {
            list_->setCurrentItem(item);
        }
        ++row;
    }
    while (list_->count() > row) {
        delete list_->takeItem(row);
    }
    depth_->setEnabled(active != nullptr);
    depth_->showValues({active ? active->depth : 0});
}

} // namespace gantry

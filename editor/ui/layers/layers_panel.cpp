#include "editor/ui/layers/layers_panel.h"

#include "editor/ui/common/theme.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/layers/layer_form.h"
#include "editor/ui/layers/layers_model.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QMenu>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QTreeView>

namespace gantry {
namespace {

constexpr int switchWidth = 26;
/// The dock grows to show this many layers, and scrolls beyond that.
constexpr int mostRowsInView = 4;

/// A click on an eye or a lock works it, and leaves the active layer as it is.
class LayerList final : public QTreeView {
public:
    explicit LayerList(LayersModel& model) : model_(model) {
        setObjectName("layers");
        setAccessibleName("Layers");
        setModel(&model);
        setHeaderHidden(true);
        setRootIsDecorated(false);
        setUniformRowHeights(true);
        setAllColumnsShowFocus(true);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setEditTriggers(DoubleClicked | EditKeyPressed);
        setDragDropMode(InternalMove);
        setContextMenuPolicy(Qt::CustomContextMenu);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
        setViewportMargins(4, 0, 0, 0);
        keepRenameKey(*this);
        header()->setStretchLastSection(false);
        header()->setMinimumSectionSize(switchWidth);
        header()->setDefaultSectionSize(switchWidth);
        header()->setSectionResizeMode(LayersModel::Name, QHeaderView::Stretch);
    }

protected:
    void mousePressEvent(QMouseEvent* event) override {
        if (!toggles(*event)) {
            QTreeView::mousePressEvent(event);
        }
    }
    void mouseDoubleClickEvent(QMouseEvent* event) override {
        if (!toggles(*event)) {
            QTreeView::mouseDoubleClickEvent(event);
        }
    }
    void mouseMoveEvent(QMouseEvent* event) override {
        if (!isOnSwitch_) {
            QTreeView::mouseMoveEvent(event);
        }
    }

private:
    bool toggles(const QMouseEvent& event) {
        const QModelIndex index = indexAt(event.pos());
        isOnSwitch_ = event.button() == Qt::LeftButton && index.column() > LayersModel::Name;
        if (isOnSwitch_) {
            model_.toggle(index);
        }
        return isOnSwitch_;
    }

    LayersModel& model_;
    bool isOnSwitch_ = false;
};

/// A null id is a separator.
QMenu* menuOf(QWidget* parent, const Actions& actions, std::initializer_list<const char*> ids) {
    auto* menu = new QMenu(parent);
    menu->setToolTipsVisible(true);
    for (const char* id : ids) {
        id ? menu->addAction(actions[id]) : void(menu->addSeparator());
    }
    return menu;
}

} // namespace

LayersPanel::LayersPanel(Editor& editor, const Actions& actions)
    : editor_(editor), model_(new LayersModel(editor, this)), list_(new LayerList(*model_)),
      advice_(plainLabel({}, "hint")),
      layoutButton_(iconButton("layer-layout", "Cell size, offset, parallax and tint")) {
    setObjectName("layersPanel");
    keepDeleteKeys(*this);
    advice_->setWordWrap(true);
    advice_->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(list_->viewport()))->addWidget(advice_);
    auto* form = new LayerForm(editor);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(list_, 1);
    layout->addWidget(form);
    layout->addLayout(makeButtons(actions));

    connect(layoutButton_, &QToolButton::toggled, form, &LayerForm::showLayout);
    connect(model_, &LayersModel::modelReset, this, &LayersPanel::showActive);
    connect(model_, &LayersModel::dataChanged, this, &LayersPanel::showActive);
    connect(&editor.current(), &CurrentLevel::selectionChanged, this, &LayersPanel::showActive);
    connect(&editor, &Editor::typingMustEnd, this, [this] { finishRenaming(*list_); });
    connect(list_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& row) {
                if (row.isValid() && !isFollowing_) {
                    const LayerId id = model_->layerAt(row).id;
                    editor_.settle();
                    editor_.level().activateLayer(id);
                }
            });
    connect(actions["rename-layer"], &QAction::triggered, this, [this] {
        list_->setFocus();
        list_->edit(list_->currentIndex().siblingAtColumn(LayersModel::Name));
    });
    QMenu* menu = menuOf(this, actions,
                         {"rename-layer", "duplicate-layer", "delete-layer", nullptr, "raise-layer",
                          "lower-layer", nullptr, "hide-layer", "lock-layer", nullptr, "add-layer",
                          "add-background-layer", "add-art-layer"});
    connect(list_, &QWidget::customContextMenuRequested, menu,
            [this, menu](QPoint at) { menu->popup(list_->viewport()->mapToGlobal(at)); });
    showActive();
}

QLayout* LayersPanel::makeButtons(const Actions& actions) {
    QToolButton* add = iconButton("add", "Add a layer");
    add->setObjectName("layers add");
    add->setIcon(icon("add"));
    add->setIconSize({16, 16});
    add->setPopupMode(QToolButton::InstantPopup);
    add->setMenu(menuOf(add, actions, {"add-layer", "add-background-layer", "add-art-layer"}));
    layoutButton_->setObjectName("layers layout");
    layoutButton_->setIcon(icon("layer-layout"));
    layoutButton_->setIconSize({16, 16});
    layoutButton_->setCheckable(true);

    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(6, 0, 6, 3);
    buttons->setSpacing(1);
    buttons->addWidget(add);
    for (const char* id : {"duplicate-layer", "raise-layer", "lower-layer", "delete-layer"}) {
        QToolButton* button = actionButton(actions[id]);
        button->setObjectName(QString("layers ") + id);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    buttons->addWidget(layoutButton_);
    return buttons;
}

void LayersPanel::showActive() {
    const QScopedValueRollback following(isFollowing_, true);
    const Layer* active = editor_.level().activeLayer();
    const QModelIndex row = active ? model_->indexOf(active->id) : QModelIndex();
    if (row.row() != list_->currentIndex().row()) {
        list_->setCurrentIndex(row);
    }
    advice_->setText(editor_.current().isPrefab() ? "A prefab has no layers."
                                                  : "No layers yet. Paint, or add one below.");
    advice_->setVisible(model_->rowCount() == 0);
    layoutButton_->setVisible(active && active->isArt());
    const int rowHeight = std::max(list_->sizeHintForRow(0), fontMetrics().height() + 6);
    list_->setMinimumHeight(std::clamp(model_->rowCount(), 2, mostRowsInView) * rowHeight);
}

} // namespace gantry

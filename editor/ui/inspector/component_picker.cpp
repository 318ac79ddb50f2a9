#include "editor/ui/inspector/component_picker.h"

#include "editor/ui/common/entity_icons.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace gantry {

ComponentPicker::ComponentPicker(QWidget& button, std::vector<const ComponentType*> types,
                                 Chosen chosen)
    : QFrame(&button, Qt::Popup), types_(std::move(types)), chosen_(std::move(chosen)),
      help_(plainLabel({}, "hint")) {
    setObjectName("popup");
    setAttribute(Qt::WA_DeleteOnClose);
    QLineEdit* search = searchField("Search components");
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setMouseTracking(true);
    help_->setWordWrap(true);
    help_->setFixedHeight(48);
    help_->setAlignment(Qt::AlignTop);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(search);
    layout->addWidget(list_);
    layout->addWidget(help_);

    connect(search, &QLineEdit::textChanged, this, &ComponentPicker::narrow);
    connect(search, &QLineEdit::returnPressed, this, &ComponentPicker::choose);
    connect(list_, &QListWidget::itemClicked, this, &ComponentPicker::choose);
    connect(list_, &QListWidget::itemEntered, list_,
            qOverload<QListWidgetItem*>(&QListWidget::setCurrentItem));
    connect(list_, &QListWidget::currentRowChanged, this, [this](int row) {
        help_->setText(row < 0 ? "No component matches." : toQt(listed_[row]->help));
    });
    narrow({});

    resize(button.width(), 380);
    const QRect window = button.window()->geometry();
    QPoint corner = button.mapToGlobal(QPoint(0, button.height() + 2));
    if (corner.y() + height() > window.bottom()) {
        corner.ry() -= height() + button.height() + 4;
    }
    move(corner);
    show();
    search->setFocus();
}

void ComponentPicker::keyPressEvent(QKeyEvent* event) {
    const int step = static_cast<int>(event->key() == Qt::Key_Down) -
                     static_cast<int>(event->key() == Qt::Key_Up);
    if (step != 0 && list_->count() > 0) {
        list_->setCurrentRow(std::clamp(list_->currentRow() + step, 0, list_->count() - 1));
    } else {
        QFrame::keyPressEvent(event);
    }
}

/// Names that match come before those whose help or category does.
void ComponentPicker::narrow(const QString& text) {
    const QString wanted = QString(text).remove(' ');
    const auto rank = [&](const ComponentType* type) {
        const QString name = toQt(type->name);
        if (name.contains(wanted, Qt::CaseInsensitive)) {
            return name.startsWith(wanted, Qt::CaseInsensitive) ? 0 : 1;
        }
        return toQt(type->help + categoryName(type->category))
                       .contains(text.trimmed(), Qt::CaseInsensitive)
                   ? 2
                   : 3;
    };
    list_->clear();
    listed_ = types_;
    std::erase_if(listed_, [&](const ComponentType* type) { return rank(type) == 3; });
    std::ranges::stable_sort(listed_, {}, rank);
    for (const ComponentType* type : listed_) {
        list_->addItem(new QListWidgetItem(categoryIcon(type->category), toQt(type->name)));
    }
    list_->setCurrentRow(0);
}

void ComponentPicker::choose() {
    if (const int row = list_->currentRow(); row >= 0) {
        close();
        chosen_(*listed_[row]);
    }
}

} // namespace gantry

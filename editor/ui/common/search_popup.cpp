#include "editor/ui/common/search_popup.h"

#include "editor/ui/common/theme.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

#include <algorithm>

namespace gantry {
namespace {

constexpr int asideRole = Qt::UserRole;

class AsideDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        painter->setPen(QColor(colours::dimText));
        painter->drawText(option.rect.adjusted(0, 0, -8, 0), Qt::AlignRight | Qt::AlignVCenter,
                          index.data(asideRole).toString());
    }
};

} // namespace

SearchPopup::SearchPopup(QWidget& parent, const QString& nouns, std::vector<Entry> entries)
    : QFrame(&parent, Qt::Popup), entries_(std::move(entries)), help_(plainLabel({}, "hint")) {
    setObjectName("popup");
    setAttribute(Qt::WA_DeleteOnClose);
    QLineEdit* search = searchField("Search " + nouns);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setMouseTracking(true);
    list_->setAccessibleName("Matching " + nouns);
    list_->setItemDelegate(new AsideDelegate(list_));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    help_->setWordWrap(true);
    help_->setFixedHeight(48);
    help_->setAlignment(Qt::AlignTop);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(search);
    layout->addWidget(list_);
    layout->addWidget(help_);

    connect(search, &QLineEdit::textChanged, this, &SearchPopup::narrow);
    connect(search, &QLineEdit::returnPressed, this, &SearchPopup::choose);
    connect(list_, &QListWidget::itemClicked, this, &SearchPopup::choose);
    connect(list_, &QListWidget::itemEntered, list_,
            qOverload<QListWidgetItem*>(&QListWidget::setCurrentItem));
    connect(list_, &QListWidget::currentRowChanged, this,
            [this](int row) { help_->setText(row < 0 ? "Nothing matches." : listed_[row]->help); });
    narrow({});

    search->setFocus();
}

void SearchPopup::keyPressEvent(QKeyEvent* event) {
    const int step = static_cast<int>(event->key() == Qt::Key_Down) -
                     static_cast<int>(event->key() == Qt::Key_Up);
    if (step != 0 && list_->count() > 0) {
        list_->setCurrentRow(std::clamp(list_->currentRow() + step, 0, list_->count() - 1));
    } else {
        QFrame::keyPressEvent(event);
    }
}

/// Names that match come before those whose help or keywords do.
void SearchPopup::narrow(const QString& text) {
    constexpr int noMatch = 3;
    const QString wanted = QString(text).remove(' ');
    const auto rank = [&](const Entry* entry) {
        const QString name = QString(entry->name).remove(' ');
        if (name.contains(wanted, Qt::CaseInsensitive)) {
            return name.startsWith(wanted, Qt::CaseInsensitive) ? 0 : 1;
        }
        return (entry->help + entry->keywords).contains(text.trimmed(), Qt::CaseInsensitive)
                   ? 2
                   : noMatch;
    };
    list_->clear();
    listed_.clear();
    for (const Entry& entry : entries_) {
        if (rank(&entry) != noMatch) {
            listed_.push_back(&entry);
        }
    }
    std::ranges::stable_sort(listed_, {}, rank);
    // So that the names line up.
    QPixmap blank(16, 16);
    blank.fill(Qt::transparent);
    for (const Entry* entry : listed_) {
        auto* item =
            new QListWidgetItem(entry->icon.isNull() ? blank : entry->icon, entry->name, list_);
        item->setData(asideRole, entry->aside);
        item->setForeground(QColor(entry->choose ? colours::text : colours::dimText));
    }
    list_->setCurrentRow(0);
}

void SearchPopup::choose() {
    if (const int row = list_->currentRow(); row >= 0 && listed_[row]->choose) {
        // Copied, because a choice that opens a dialog outlives this popup.
        const std::function<void()> chosen = listed_[row]->choose;
        close();
        chosen();
    }
}

} // namespace gantry

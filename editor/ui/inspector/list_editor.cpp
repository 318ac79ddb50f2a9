#include "editor/ui/inspector/list_editor.h"

#include "editor/ui/common/notes.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/inspector/pick_button.h"
#include "shared/core/text.h"

#include <QBoxLayout>
#include <QPushButton>

namespace gantry {
namespace {

/// A record goes by its first field, if that is a name or a choice.
QString titleOf(const Field& item, const Value& value, std::size_t index) {
    const Field& first = item.parts.front();
    const std::string_view text = value.as<Record>()->text(first.name);
    const QString name = first.kind == FieldKind::Enum ? toQt(toWords(text)) : toQt(text);
    return QString::number(index + 1) + "  " + asMenuText(name);
}

class ListEditor final : public FieldEditor {
public:
    ListEditor(const Field& field, Editor& editor, Commit commit)
        : item_(field.item()), editor_(editor), commit_(std::move(commit)) {
        layout_->setContentsMargins({});
        layout_->setSpacing(3);
        auto* add = new QPushButton(icon("add"), "Add");
        add->setObjectName("add item");
        auto* bottom = new QHBoxLayout;
        bottom->addWidget(add, 1);
        if (item_.kind == FieldKind::Entity) {
            QToolButton* pick = makePickButton(editor, [this](const EntityId& id) { addLink(id); });
            pick->setObjectName("pick item");
            pick->setToolTip("Add one by picking it in the scene");
            bottom->addWidget(pick);
        }
        layout_->addWidget(uneven_);
        layout_->addLayout(bottom);
        connect(add, &QPushButton::clicked, this,
                [this] { change([&](ValueList& items) { items.push_back(item_.defaultValue); }); });
    }

    void showValues(const std::vector<Value>& values) override {
        const ValueList& items = *values.front().as<ValueList>();
        for (; rows_.size() > items.size(); rows_.pop_back()) {
            // Later, because the click that removed the row is still being handled.
            rows_.back().widget->hide();
            layout_->removeWidget(rows_.back().widget);
            rows_.back().widget->deleteLater();
        }
        while (rows_.size() < items.size()) {
            addRow();
        }
        values_ = values;
        uneven_->setVisible(std::ranges::any_of(values, [&](const Value& list) {
            return list.as<ValueList>()->size() != items.size();
        }));
        for (std::size_t index = 0; index < items.size(); ++index) {
            if (rows_[index].title) {
                rows_[index].title->setText(titleOf(item_, items[index], index));
            }
            if (rows_[index].editor) {
                rows_[index].editor->showValues(itemsAt(values, index));
            }
        }
    }

    void showLive(const std::vector<Value>& values) override {
        for (std::size_t index = 0; index < rows_.size(); ++index) {
            if (rows_[index].editor) {
                rows_[index].editor->showLive(itemsAt(values, index));
            }
        }
    }

private:
    struct Row {
        QWidget* widget = nullptr;
        QToolButton* title = nullptr;  ///< Only for a record.
        FieldEditor* editor = nullptr; ///< A record's is made when it is first unfolded.
    };

    void change(const std::function<void(ValueList&)>& edit) {
        editor_.settle();
        commit_([&](Value whole) {
            edit(*whole.as<ValueList>());
            return whole;
        });
    }

    void addLink(const EntityId& id) {
        change([&](ValueList& items) {
            if (std::ranges::count(items, Value(id)) == 0) {
                items.emplace_back(id);
            }
        });
    }

    /// `edit` gets the list only if that has the row.
    QToolButton* rowButton(const QString& iconName, const QString& tip, std::size_t index,
                           void (*edit)(ValueList&, std::size_t)) {
        QToolButton* button = iconButton(iconName, tip);
        button->setObjectName(QString("%1 %2").arg(iconName).arg(index + 1));
        connect(button, &QToolButton::clicked, this, [this, index, edit] {
            change([&](ValueList& items) {
                if (index < items.size()) {
                    edit(items, index);
                }
            });
        });
        return button;
    }

    void toggle(std::size_t index) {
        Row& row = rows_[index];
        const bool opens = !row.editor || row.editor->isHidden();
        if (!row.editor) {
            row.editor = makeFieldEditor(item_, editor_, commitItem(commit_, index));
            row.editor->setContentsMargins(8, 0, 0, 6);
            row.editor->showValues(itemsAt(values_, index));
            row.widget->layout()->addWidget(row.editor);
        }
        row.editor->setVisible(opens);
        row.title->setIcon(icon(opens ? "chevron-down" : "chevron-right", colours::dimText));
    }

    QToolButton* makeTitle(std::size_t index) {
        auto* title = new QToolButton;
        title->setObjectName(QString("item %1").arg(index + 1));
        title->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        title->setIcon(icon("chevron-right", colours::dimText));
        title->setIconSize({14, 14});
        title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(title, &QToolButton::clicked, this, [this, index] { toggle(index); });
        return title;
    }

    void addRow() {
        const std::size_t index = rows_.size();
        Row& row = rows_.emplace_back(Row{new QWidget});
        auto* line = new QHBoxLayout;
        line->setSpacing(0);
        if (item_.kind == FieldKind::Record) {
            row.title = makeTitle(index);
            line->addWidget(row.title, 1);
        } else {
            row.editor = makeFieldEditor(item_, editor_, commitItem(commit_, index));
            row.editor->nameAs(QString("%1 %2").arg(accessibleName()).arg(index + 1));
            line->addWidget(row.editor, 1);
        }
        if (item_.kind != FieldKind::Entity) {
            QToolButton* earlier = rowButton(
                "chevron-up", "Move this one earlier", index,
                [](ValueList& items, std::size_t at) { std::swap(items[at], items[at - 1]); });
            earlier->setEnabled(index > 0);
            line->addWidget(earlier);
        }
        line->addWidget(
            rowButton("remove", "Remove this one", index, [](ValueList& items, std::size_t at) {
                items.erase(items.begin() + static_cast<std::ptrdiff_t>(at));
            }));
        auto* column = new QVBoxLayout(row.widget);
        column->setContentsMargins({});
        column->setSpacing(2);
        column->addLayout(line);
        layout_->insertWidget(static_cast<int>(index), row.widget);
    }

    const Field& item_;
    Editor& editor_;
    Commit commit_;
    QVBoxLayout* layout_ = new QVBoxLayout(this);
    QLabel* uneven_ =
        makeNote("The lists differ in length. These rows are the first one's.", "hint");
    std::vector<Row> rows_;
    std::vector<Value> values_;
};

} // namespace

Commit commitItem(const Commit& commit, std::size_t index) {
    return commit.ofPart([index](Value& whole) {
        ValueList& items = *whole.as<ValueList>();
        return index < items.size() ? &items[index] : nullptr;
    });
}

std::vector<Value> itemsAt(const std::vector<Value>& lists, std::size_t index) {
    std::vector<Value> items;
    for (const Value& list : lists) {
        if (index < list.as<ValueList>()->size()) {
            items.push_back((*list.as<ValueList>())[index]);
        }
    }
    return items;
}

FieldEditor* makeListEditor(const Field& field, Editor& editor, Commit commit) {
    return new ListEditor(field, editor, std::move(commit));
}

} // namespace gantry

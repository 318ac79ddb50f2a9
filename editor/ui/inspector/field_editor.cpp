#include "editor/ui/inspector/field_editor.h"

#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/inspector/simple_editors.h"
#include "shared/core/text.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QPushButton>

namespace gantry {
namespace {

/// Commits an edit of one item as an edit of the list that holds it.
Commit commitItem(const Commit& commit, std::size_t index) {
    return [commit, index](const ValueEdit& change) {
        commit([&](Value whole) {
            if (ValueList& items = *whole.as<ValueList>(); index < items.size()) {
                items[index] = change(items[index]);
            }
            return whole;
        });
    };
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

class VectorEditor final : public FieldEditor {
public:
    VectorEditor(const Field& field, Editor& editor, const Commit& commit) {
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(3);
        for (std::size_t axis = 0; axis < field.defaultValue.as<ValueList>()->size(); ++axis) {
            axes_.push_back(makeNumberEditor(field, QString(QChar("xyz"[axis])), editor,
                                             commitItem(commit, axis)));
            layout->addWidget(axes_.back(), 1);
        }
    }

    void showValues(const std::vector<Value>& values) override {
        for (std::size_t axis = 0; axis < axes_.size(); ++axis) {
            axes_[axis]->showValues(itemsAt(values, axis));
        }
    }

private:
    std::vector<FieldEditor*> axes_;
};

class RecordEditor final : public FieldEditor {
public:
    RecordEditor(const Field& field, Editor& editor, const Commit& commit) {
        auto* layout = new QFormLayout(this);
        layout->setContentsMargins({});
        layout->setRowWrapPolicy(QFormLayout::WrapAllRows);
        layout->setSpacing(2);
        for (const Field& part : field.parts) {
            FieldEditor* partEditor =
                makeFieldEditor(part, editor, [commit, &part](const ValueEdit& change) {
                    commit([&](Value whole) {
                        Value& value = *whole.as<Record>()->find(part.name);
                        value = change(value);
                        return whole;
                    });
                });
            layout->addRow(plainLabel(toQt(toWords(part.name)), "hint"), partEditor);
            parts_.emplace_back(part.name, partEditor);
        }
    }

    void showValues(const std::vector<Value>& values) override {
        for (const auto& [name, partEditor] : parts_) {
            std::vector<Value> parts;
            parts.reserve(values.size());
            for (const Value& value : values) {
                parts.push_back(*value.as<Record>()->find(name));
            }
            partEditor->showValues(parts);
        }
    }

private:
    std::vector<std::pair<std::string, FieldEditor*>> parts_;
};

/// Has as many rows as the first selected entity's list.
class ListEditor final : public FieldEditor {
public:
    ListEditor(const Field& field, Editor& editor, Commit commit)
        : field_(field), editor_(editor), commit_(std::move(commit)) {
        layout_->setContentsMargins({});
        auto* add = new QPushButton("Add item");
        layout_->addWidget(add);
        connect(add, &QPushButton::clicked, this, [this] {
            commit_([&](Value whole) {
                whole.as<ValueList>()->push_back(field_.item().defaultValue);
                return whole;
            });
        });
    }

    void showValues(const std::vector<Value>& values) override {
        const std::size_t count = values.front().as<ValueList>()->size();
        for (; rows_.size() > count; rows_.pop_back()) {
            // Later, because the click that removed the row is still being handled.
            rows_.back()->parentWidget()->hide();
            layout_->removeWidget(rows_.back()->parentWidget());
            rows_.back()->parentWidget()->deleteLater();
        }
        while (rows_.size() < count) {
            addRow();
        }
        for (std::size_t index = 0; index < count; ++index) {
            rows_[index]->showValues(itemsAt(values, index));
        }
    }

private:
    void addRow() {
        const auto index = static_cast<int>(rows_.size());
        rows_.push_back(makeFieldEditor(field_.item(), editor_, commitItem(commit_, rows_.size())));
        QToolButton* remove = iconButton("remove", "Remove this item");
        connect(remove, &QToolButton::clicked, this, [this, index] {
            commit_([&](Value whole) {
                if (ValueList& items = *whole.as<ValueList>(); index < std::ssize(items)) {
                    items.erase(items.begin() + index);
                }
                return whole;
            });
        });
        auto* row = new QWidget;
        auto* rowLayout = new QHBoxLayout(row);
        rowLayout->setContentsMargins({});
        rowLayout->addWidget(rows_.back(), 1);
        rowLayout->addWidget(remove, 0, Qt::AlignTop);
        layout_->insertWidget(index, row);
    }

    const Field& field_;
    Editor& editor_;
    Commit commit_;
    QVBoxLayout* layout_ = new QVBoxLayout(this);
    std::vector<FieldEditor*> rows_;
};

/// A list to choose from, where each value is named by `labelOf`.
template <class Values, class Label>
FieldEditor* chooseAmong(Values values, Label labelOf, Commit commit) {
    const auto choices = [values, labelOf] {
        std::vector<Choice> result;
        for (const std::string& value : values()) {
            result.push_back({labelOf(value), value});
        }
        return result;
    };
    return makeChoiceEditor(choices, labelOf, std::move(commit));
}

FieldEditor* makeAssetEditor(const Field& field, Editor& editor, Commit commit) {
    return chooseAmong(
        [&field, &editor] { return editor.current().assets()->paths().list(field.assetKind); },
        [](const std::string& reference) {
            return reference.empty() ? "Choose…" : toQt(reference);
        },
        std::move(commit));
}

FieldEditor* makeEntityEditor(Editor& editor, Commit commit) {
    const auto labelOf = [&editor](const EntityId& id) -> QString {
        const ResolvedEntity* entity = editor.level().resolved().find(id);
        if (entity) {
            return toQt(entity->label());
        }
        return id.empty() ? "None" : toQt(id) + " (missing)";
    };
    const auto ids = [&editor] {
        std::multimap<std::string, EntityId> byName;
        for (const auto& [id, entity] : editor.level().resolved().entities()) {
            byName.emplace(entity.label(), id);
        }
        std::vector<EntityId> sorted(1);
        for (const auto& [name, id] : byName) {
            sorted.push_back(id);
        }
        return sorted;
    };
    return chooseAmong(ids, labelOf, std::move(commit));
}

} // namespace

FieldEditor* makeFieldEditor(const Field& field, Editor& editor, Commit commit) {
    switch (field.kind) {
    case FieldKind::Bool:
        return makeBoolEditor(std::move(commit));
    case FieldKind::Int:
    case FieldKind::Number:
        return makeNumberEditor(field, toQt(field.notes.unit), editor, std::move(commit));
    case FieldKind::Vec2:
    case FieldKind::Vec3:
        return new VectorEditor(field, editor, commit);
    case FieldKind::Colour:
        return makeColourEditor(editor, commit);
    case FieldKind::Enum:
        return chooseAmong([&field] { return field.choices; },
                           [](const std::string& choice) { return toQt(toWords(choice)); },
                           std::move(commit));
    case FieldKind::Text:
        return makeTextEditor(editor, std::move(commit));
    case FieldKind::Asset:
        return makeAssetEditor(field, editor, std::move(commit));
    case FieldKind::Entity:
        return makeEntityEditor(editor, std::move(commit));
    case FieldKind::List:
        return new ListEditor(field, editor, std::move(commit));
    case FieldKind::Record:
        break;
    }
    return new RecordEditor(field, editor, commit);
}

} // namespace gantry

#include "editor/ui/inspector/field_editor.h"

#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/inspector/component_menu.h"
#include "editor/ui/inspector/list_editor.h"
#include "editor/ui/inspector/pick_button.h"
#include "editor/ui/inspector/simple_editors.h"
#include "shared/core/text.h"

#include <QBoxLayout>
#include <QFormLayout>

namespace gantry {
namespace {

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

    void showLive(const std::vector<Value>& values) override {
        for (std::size_t axis = 0; axis < axes_.size(); ++axis) {
            axes_[axis]->showLive(itemsAt(values, axis));
        }
    }

    void nameAs(const QString& name) override {
        setAccessibleName(name);
        for (std::size_t axis = 0; axis < axes_.size(); ++axis) {
            axes_[axis]->nameAs(name + " " + QChar("xyz"[axis]));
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
        layout->setSpacing(3);
        for (const Field& part : field.parts) {
            const auto findPart = [&part](Value& whole) {
                return whole.as<Record>()->find(part.name);
            };
            FieldEditor* partEditor = makeFieldEditor(part, editor, commit.ofPart(findPart));
            QLabel* label = plainLabel(toQt(toWords(part.name)));
            label->setToolTip(asToolTip(toQt(part.notes.help)));
            partEditor->setToolTip(label->toolTip());
            partEditor->setObjectName(toQt(part.name));
            partEditor->nameAs(label->text());
            partEditor->scrubBy(*label);
            layout->addRow(label, partEditor);
            parts_.emplace_back(part.name, partEditor);
        }
    }

    void showValues(const std::vector<Value>& values) override {
        for (const auto& [name, partEditor] : parts_) {
            partEditor->showValues(partsOf(values, name));
        }
    }

    void showLive(const std::vector<Value>& values) override {
        for (const auto& [name, partEditor] : parts_) {
            partEditor->showLive(partsOf(values, name));
        }
    }

private:
    static std::vector<Value> partsOf(const std::vector<Value>& records, const std::string& name) {
        std::vector<Value> parts;
        for (const Value& record : records) {
            if (const Value* part = record.as<Record>()->find(name)) {
                parts.push_back(*part);
            }
        }
        return parts;
    }

    std::vector<std::pair<std::string, FieldEditor*>> parts_;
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
        [&field, &editor] {
            const AssetPaths& paths = editor.current().assets()->paths();
            auto references = field.choices;
            if (field.assetKind == AssetKind::Image) {
                references = paths.list(AssetKind::Sheet);
            }
            std::ranges::move(paths.list(field.assetKind), std::back_inserter(references));
            references.insert(references.begin(), field.notes.optional ? 1 : 0, "");
            return references;
        },
        [&field](const std::string& reference) -> QString {
            if (reference.empty()) {
                // A goal that names no level still leads to one.
                const char* none = field.assetKind == AssetKind::Level ? "Not set" : "None";
                return field.notes.optional ? none : "Choose…";
            }
            return std::ranges::count(field.choices, reference) > 0 ? toQt(toWords(reference))
                   : reference.starts_with(builtinPrefix) ? shortName(reference) + " (built in)"
                                                          : toQt(reference);
        },
        std::move(commit));
}

FieldEditor* makeEntityEditor(Editor& editor, const Commit& commit) {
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
    FieldEditor* choice = chooseAmong(ids, labelOf, commit);
    choice->layout()->addWidget(
        makePickButton(editor, [commit](const EntityId& id) { commit(becomes(id)); }));
    return choice;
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
        return makeEntityEditor(editor, commit);
    case FieldKind::List:
        return makeListEditor(field, editor, std::move(commit));
    case FieldKind::Record:
        break;
    }
    return new RecordEditor(field, editor, commit);
}

} // namespace gantry

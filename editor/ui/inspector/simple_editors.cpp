#include "editor/ui/inspector/simple_editors.h"

#include "editor/ui/common/user_text.h"
#include "editor/ui/inspector/leaf_editor.h"
#include "shared/format/json_writer.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QStyledItemDelegate>

#include <fmt/format.h>

namespace gantry {
namespace {

class BoolEditor final : public LeafEditor {
public:
    explicit BoolEditor(Commit commit) {
        setControl(box_);
        connect(box_, &QCheckBox::clicked, this,
                [commit = std::move(commit)](bool on) { commit(becomes(on)); });
    }

protected:
    void display(const std::vector<Value>& shown, bool /*isLive*/) override {
        const Value* value = commonValue(shown);
        const Qt::CheckState state = value && *value->as<bool>() ? Qt::Checked : Qt::Unchecked;
        box_->setCheckState(value ? state : Qt::PartiallyChecked);
        box_->setTristate(!value);
    }

private:
    QCheckBox* box_ = new QCheckBox;
};

/// Fills itself when it opens, and leaves the wheel to the panel's scrolling.
class LazyComboBox final : public QComboBox {
public:
    std::function<void()> fill;

    void showPopup() override {
        fill();
        view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + 24, 480));
        QComboBox::showPopup();
    }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
    void keyPressEvent(QKeyEvent* event) override {
        if (count() <= 1) {
            fill();
        }
        QComboBox::keyPressEvent(event);
    }
};

class ChoiceEditor final : public LeafEditor {
public:
    ChoiceEditor(std::function<std::vector<Choice>()> choices,
                 std::function<QString(const std::string&)> labelOf, Commit commit)
        : labelOf_(std::move(labelOf)) {
        box_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        box_->setFocusPolicy(Qt::StrongFocus);
        box_->setPlaceholderText(mixedMark);
        box_->setMaxVisibleItems(18);
        // Only this kind of delegate follows the style sheet.
        box_->setItemDelegate(new QStyledItemDelegate(box_));
        box_->fill = [this, choices = std::move(choices)] { show(choices()); };
        setControl(box_);
        connect(box_, &QComboBox::activated, this, [this, commit = std::move(commit)](int row) {
            commit(becomes(box_->itemData(row).toString().toStdString()));
        });
    }

protected:
    void display(const std::vector<Value>& shown, bool /*isLive*/) override {
        const Value* value = commonValue(shown);
        current_ = value ? std::optional(*value->as<std::string>()) : std::nullopt;
        if (!box_->view()->isVisible()) {
            show({});
        }
    }

private:
    /// The current value is always listed, even when it names something that is missing.
    void show(std::vector<Choice> choices) {
        if (current_ && std::ranges::find(choices, *current_, &Choice::value) == choices.end()) {
            choices.insert(choices.begin(), {labelOf_(*current_), *current_});
        }
        box_->clear();
        for (const Choice& choice : choices) {
            box_->addItem(choice.label, toQt(choice.value));
        }
        box_->setCurrentIndex(current_ ? box_->findData(toQt(*current_)) : -1);
    }

    std::function<QString(const std::string&)> labelOf_;
    LazyComboBox* box_ = new LazyComboBox;
    std::optional<std::string> current_;
};

} // namespace

std::string liveText(const Value& value) {
    if (const auto* flag = value.as<bool>()) {
        return *flag ? "Yes" : "No";
    }
    if (const auto* items = value.as<ValueList>()) {
        std::vector<std::string> texts;
        std::ranges::transform(*items, std::back_inserter(texts), liveText);
        return fmt::format("{}", fmt::join(texts, ", "));
    }
    if (const auto number = value.number()) {
        return toJson(std::round(*number * 1000) / 1000);
    }
    return value.as<std::string>() ? *value.as<std::string>() : toJson(value);
}

FieldEditor* makeBoolEditor(Commit commit) {
    return new BoolEditor(std::move(commit));
}

FieldEditor* makeChoiceEditor(std::function<std::vector<Choice>()> choices,
                              std::function<QString(const std::string&)> labelOf, Commit commit) {
    return new ChoiceEditor(std::move(choices), std::move(labelOf), std::move(commit));
}

} // namespace gantry

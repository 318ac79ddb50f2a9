#include "editor/ui/inspector/simple_editors.h"

#include "editor/model/arithmetic.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "shared/format/json_writer.h"
#include "shared/schema/conform.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QKeyEvent>
#include <QStyledItemDelegate>

#include <fmt/format.h>

namespace gantry {
namespace {

constexpr const char* mixedMark = "—";

/// Null if they differ.
const Value* commonValue(const std::vector<Value>& values) {
    const bool same =
        !values.empty() && std::ranges::count(values, values.front()) == std::ssize(values);
    return same ? &values.front() : nullptr;
}

ValueEdit becomes(Value value) {
    return [value = std::move(value)](const Value&) { return value; };
}

void fillWith(QWidget& parent, QWidget* child) {
    auto* layout = new QHBoxLayout(&parent);
    layout->setContentsMargins({});
    layout->addWidget(child);
    parent.setFocusProxy(child);
}

/// A box to type in. Enter or leaving it commits; Escape puts the old text back.
class TypedEditor : public FieldEditor {
public:
    /// Gives a value, or says what was expected.
    using Parse = std::function<Result<Value>(const QString&)>;

    TypedEditor(Editor& editor, Parse parse, Commit commit)
        : editor_(editor), parse_(std::move(parse)), commit_(std::move(commit)) {
        line_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        line_->installEventFilter(this);
        fillWith(*this, line_);
        connect(line_, &QLineEdit::editingFinished, this, &TypedEditor::finish);
        connect(line_, &QLineEdit::textEdited, this,
                [this](const QString& text) { setStyleFlag(line_, "invalid", !parse_(text)); });
        connect(line_, &QLineEdit::returnPressed, &editor, &Editor::sceneFocusRequested);
        connect(&editor, &Editor::typingMustEnd, this, &TypedEditor::finish);
    }

    void showValues(const std::vector<Value>& values) override {
        const Value* value = commonValue(values);
        shown_ = value ? toQt(value->as<std::string>() ? *value->as<std::string>() : toJson(*value))
                       : QString();
        line_->setPlaceholderText(value ? "" : mixedMark);
        revert();
    }

    QLineEdit& line() const { return *line_; }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const auto* key = dynamic_cast<QKeyEvent*>(event);
        if (event->type() == QEvent::FocusIn) {
            QTimer::singleShot(0, line_,
                               [this] { line_->isModified() ? void() : line_->selectAll(); });
        } else if (key && event->type() == QEvent::KeyPress && key->key() == Qt::Key_Escape) {
            revert();
            Q_EMIT editor_.sceneFocusRequested();
            return true;
        } else if (key && event->type() == QEvent::ShortcutOverride && !line_->isModified()) {
            // With nothing typed, undo and redo belong to the level rather than to this box.
            return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo) ||
                   key->keyCombination() == (Qt::CTRL | Qt::Key_Y);
        }
        return false;
    }

private:
    void finish() {
        if (!line_->isModified()) {
            return;
        }
        const Result<Value> value = parse_(line_->text());
        revert();
        if (value) {
            commit_(becomes(*value));
        } else {
            Q_EMIT editor_.notice(toQt(explain(value.error())));
        }
    }

    void revert() {
        line_->setText(shown_);
        line_->setCursorPosition(0);
        setStyleFlag(line_, "invalid", false);
    }

    Editor& editor_;
    Parse parse_;
    Commit commit_;
    QLineEdit* line_ = new QLineEdit;
    QString shown_;
};

class BoolEditor final : public FieldEditor {
public:
    explicit BoolEditor(Commit commit) {
        fillWith(*this, box_);
        connect(box_, &QCheckBox::clicked, this,
                [commit = std::move(commit)](bool on) { commit(becomes(on)); });
    }

    void showValues(const std::vector<Value>& values) override {
        const Value* value = commonValue(values);
        const Qt::CheckState state = value && *value->as<bool>() ? Qt::Checked : Qt::Unchecked;
        box_->setCheckState(value ? state : Qt::PartiallyChecked);
        box_->setTristate(!value);
    }

private:
    QCheckBox* box_ = new QCheckBox;
};

class ColourEditor final : public TypedEditor {
public:
    ColourEditor(Editor& editor, const Commit& commit)
        : TypedEditor(editor, parse, commit),
          swatch_(line().addAction(QIcon(), QLineEdit::LeadingPosition)) {
        swatch_->setToolTip("Choose a colour");
        connect(swatch_, &QAction::triggered, this, [this, commit] {
            const QColor chosen = QColorDialog::getColor(colour_, window(), "Choose a colour",
                                                         QColorDialog::ShowAlphaChannel);
            const auto channel = [](int value) { return static_cast<std::uint8_t>(value); };
            if (chosen.isValid()) {
                commit(becomes(formatColour({channel(chosen.red()), channel(chosen.green()),
                                             channel(chosen.blue()), channel(chosen.alpha())})));
            }
        });
    }

    void showValues(const std::vector<Value>& values) override {
        TypedEditor::showValues(values);
        const Colour colour = parseColour(*values.front().as<std::string>()).value_or(Colour{});
        colour_ = QColor(colour.red, colour.green, colour.blue, colour.alpha);
        QPixmap picture(14, 14);
        picture.fill(colour_);
        swatch_->setIcon(picture);
    }

private:
    static Result<Value> parse(const QString& text) {
        const QString digits = text.trimmed().remove('#');
        const auto colour = parseColour("#" + digits.toStdString());
        return colour ? Result<Value>(formatColour(*colour))
                      : fail({.message = "A colour is written like #ff8800."});
    }

    QAction* swatch_;
    QColor colour_;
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

class ChoiceEditor final : public FieldEditor {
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
        fillWith(*this, box_);
        connect(box_, &QComboBox::activated, this, [this, commit = std::move(commit)](int row) {
            commit(becomes(box_->itemData(row).toString().toStdString()));
        });
    }

    void showValues(const std::vector<Value>& values) override {
        const Value* value = commonValue(values);
        current_ = value ? std::optional(*value->as<std::string>()) : std::nullopt;
        show({});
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

FieldEditor* makeNumberEditor(const Field& field, const QString& caption, Editor& editor,
                              Commit commit) {
    const auto parse = [&field](const QString& text) -> Result<Value> {
        const auto number = evaluate(text.trimmed().toStdString());
        if (!number) {
            return fail({.message = fmt::format("“{}” is not a number, so nothing was changed.",
                                                text.toStdString())});
        }
        return std::clamp(field.kind == FieldKind::Int ? std::round(*number) : *number,
                          field.notes.min, field.notes.max);
    };
    auto* result = new TypedEditor(editor, parse, std::move(commit));
    if (!caption.isEmpty()) {
        QLabel* label = plainLabel(caption, "caption");
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        auto* inside = new QHBoxLayout(&result->line());
        inside->setContentsMargins(0, 0, 5, 0);
        inside->addWidget(label, 0, Qt::AlignRight);
        result->line().setTextMargins(0, 0, label->fontMetrics().horizontalAdvance(caption) - 2, 0);
    }
    return result;
}

FieldEditor* makeTextEditor(Editor& editor, Commit commit) {
    return new TypedEditor(
        editor, [](const QString& text) { return Value(text.toStdString()); }, std::move(commit));
}

FieldEditor* makeBoolEditor(Commit commit) {
    return new BoolEditor(std::move(commit));
}

FieldEditor* makeColourEditor(Editor& editor, const Commit& commit) {
    return new ColourEditor(editor, commit);
}

FieldEditor* makeChoiceEditor(std::function<std::vector<Choice>()> choices,
                              std::function<QString(const std::string&)> labelOf, Commit commit) {
    return new ChoiceEditor(std::move(choices), std::move(labelOf), std::move(commit));
}

} // namespace gantry

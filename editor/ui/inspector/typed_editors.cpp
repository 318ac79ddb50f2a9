#include "editor/model/arithmetic.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/inspector/leaf_editor.h"
#include "editor/ui/inspector/scrub_handle.h"
#include "editor/ui/inspector/simple_editors.h"
#include "shared/format/json_writer.h"

#include <QColorDialog>
#include <QKeyEvent>
#include <QPainter>

#include <fmt/format.h>

namespace gantry {
namespace {

/// A box to type in. Enter or leaving it commits; Escape puts the old text back.
class TypedEditor : public LeafEditor {
public:
    /// Gives a value, or says what was expected.
    using Parse = std::function<Result<Value>(const QString&)>;

    TypedEditor(Editor& editor, Parse parse, Commit commit)
        : editor_(editor), parse_(std::move(parse)), commit_(std::move(commit)) {
        line_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setControl(line_);
        line_->installEventFilter(this);
        connect(line_, &QLineEdit::editingFinished, this, &TypedEditor::finish);
        connect(line_, &QLineEdit::textEdited, this,
                [this](const QString& text) { setStyleFlag(line_, "invalid", !parse_(text)); });
        connect(line_, &QLineEdit::returnPressed, &editor, &Editor::sceneFocusRequested);
        connect(&editor, &Editor::typingMustEnd, this, &TypedEditor::finish);
    }

protected:
    QLineEdit& line() const { return *line_; }
    Editor& editor() const { return editor_; }
    const Commit& commit() const { return commit_; }

    void display(const std::vector<Value>& shown, bool isLive) override {
        const Value* value = commonValue(shown);
        shown_ = value ? toQt(isLive ? liveText(*value) : exactText(*value)) : QString();
        line_->setPlaceholderText(value ? "" : mixedMark);
        if (!line_->isModified() && line_->text() != shown_) {
            revert();
        }
    }

    bool isInUse() const override { return line_->hasFocus(); }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const auto* key = dynamic_cast<QKeyEvent*>(event);
        if (event->type() == QEvent::FocusIn) {
            redisplay();
            QTimer::singleShot(0, line_, [this] {
                if (line_->hasFocus() && !line_->isModified()) {
                    line_->selectAll();
                }
            });
        } else if (event->type() == QEvent::FocusOut) {
            redisplay();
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

private:
    static std::string exactText(const Value& value) {
        return value.as<std::string>() ? *value.as<std::string>() : toJson(value);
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

/// What one notch of a scrub, or one press of an arrow key, adds.
double stepOf(const Field& field, Qt::KeyboardModifiers modifiers) {
    const double pace = modifiers.testFlag(Qt::ShiftModifier)     ? 0.1
                        : modifiers.testFlag(Qt::ControlModifier) ? 10
                                                                  : 1;
    const bool isLarge = std::abs(field.defaultValue.number().value_or(0)) >= 50;
    if (field.kind == FieldKind::Int || field.notes.unit == "°" || isLarge) {
        return pace;
    }
    const bool isNarrow = field.notes.max - field.notes.min <= 10;
    return pace / (isNarrow ? 100 : 10);
}

/// A scrub adds to each entity's own value, so values that differ stay as far apart.
class NumberEditor final : public TypedEditor, public Scrubbed {
public:
    NumberEditor(const Field& field, const QString& caption, Editor& editor, Commit commit)
        : TypedEditor(editor, std::bind_front(parse, std::cref(field)), std::move(commit)),
          field_(field) {
        if (caption.isEmpty()) {
            return;
        }
        QLabel* label = plainLabel(caption, "caption");
        label->setContentsMargins(3, 0, 5, 0);
        auto* inside = new QHBoxLayout(&line());
        inside->setContentsMargins({});
        inside->addWidget(label, 0, Qt::AlignRight);
        line().setTextMargins(0, 0, label->fontMetrics().horizontalAdvance(caption) - 2, 0);
        scrubBy(*label);
    }

    void scrubBy(QWidget& handle) override { addScrubHandle(handle, *this, *this, editor()); }

    void beginScrub() override {
        scrub_ = std::make_shared<Scrub>();
        scrub_->start = values();
        if (commit().write()) {
            scrub_->edit.emplace(editor().level(), commit().label());
        }
    }

    void scrub(int notches, Qt::KeyboardModifiers modifiers) override {
        // Held, because a view that hears of the change may end the scrub.
        const std::shared_ptr<Scrub> underway = scrub_;
        underway->owed += notches * stepOf(field_, modifiers);
        const double amount =
            field_.kind == FieldKind::Int ? std::trunc(tidy(underway->owed)) : underway->owed;
        underway->owed -= amount;
        if (amount != 0 && underway->edit) {
            commit().write()(*underway->edit, adding(amount));
            underway->edit->publish();
        } else if (amount != 0) {
            std::vector<Value> preview;
            std::ranges::transform(values(), std::back_inserter(preview), adding(amount));
            showValues(preview);
        }
    }

    void endScrub(bool keep) override {
        const std::shared_ptr<Scrub> ended = std::move(scrub_);
        const bool counts = keep && values() != ended->start;
        if (ended->edit && counts) {
            ended->edit->commit();
        } else if (!ended->edit && values() != ended->start) {
            const double total = *values().front().number() - *ended->start.front().number();
            showValues(ended->start);
            if (counts) {
                commit()(adding(total));
            }
        }
        if (keep) {
            Q_EMIT editor().sceneFocusRequested();
        }
        redisplay();
    }

    void skipScrub() override { setFocus(); }

protected:
    bool isInUse() const override { return scrub_ != nullptr || TypedEditor::isInUse(); }

    bool eventFilter(QObject* watched, QEvent* event) override {
        const auto* key =
            event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
        if (!key || (key->key() != Qt::Key_Up && key->key() != Qt::Key_Down)) {
            return TypedEditor::eventFilter(watched, event);
        }
        finish();
        const double least = field_.kind == FieldKind::Int ? 1 : 0;
        const double step = std::max(stepOf(field_, key->modifiers()), least);
        commit()(adding(key->key() == Qt::Key_Up ? step : -step));
        line().selectAll();
        return true;
    }

private:
    struct Scrub {
        std::vector<Value> start;
        std::optional<Transaction> edit;
        double owed = 0; ///< What is too little yet to change a whole number.
    };

    /// So that 0.1 + 0.2 is saved as 0.3.
    static double tidy(double number) { return std::round(number * 1e6) / 1e6; }

    static double fit(const Field& field, double number) {
        return std::clamp(field.kind == FieldKind::Int ? std::round(number) : number,
                          field.notes.min, field.notes.max);
    }

    static Result<Value> parse(const Field& field, const QString& text) {
        const auto number = evaluate(text.trimmed().toStdString());
        if (!number) {
            return fail({.message = fmt::format("“{}” is not a number, so nothing was changed.",
                                                text.toStdString())});
        }
        return fit(field, *number);
    }

    ValueEdit adding(double amount) const {
        return [&field = field_, amount](const Value& old) {
            return Value(fit(field, tidy(old.number().value_or(0) + amount)));
        };
    }

    const Field& field_;
    std::shared_ptr<Scrub> scrub_;
};

class ColourEditor final : public TypedEditor {
public:
    ColourEditor(Editor& editor, const Commit& commit)
        : TypedEditor(editor, parse, commit),
          swatch_(line().addAction(QIcon(), QLineEdit::LeadingPosition)) {
        swatch_->setToolTip("Choose a colour");
        connect(swatch_, &QAction::triggered, this, [this, commit] {
            const QColor chosen = QColorDialog::getColor(
                colourOf(values()), window(), "Choose a colour", QColorDialog::ShowAlphaChannel);
            const auto channel = [](int value) { return static_cast<std::uint8_t>(value); };
            if (chosen.isValid()) {
                commit(becomes(formatColour({channel(chosen.red()), channel(chosen.green()),
                                             channel(chosen.blue()), channel(chosen.alpha())})));
            }
        });
    }

protected:
    void display(const std::vector<Value>& shown, bool isLive) override {
        TypedEditor::display(shown, isLive);
        QPixmap picture(14, 14);
        picture.fill(commonValue(shown) ? colourOf(shown) : QColor(Qt::transparent));
        QPainter outline(&picture);
        outline.setPen(QColor(Qt::gray));
        outline.drawRect(picture.rect().adjusted(0, 0, -1, -1));
        outline.end();
        swatch_->setIcon(picture);
    }

private:
    static QColor colourOf(const std::vector<Value>& shown) {
        const Colour colour = parseColour(*shown.front().as<std::string>()).value_or(Colour{});
        return {colour.red, colour.green, colour.blue, colour.alpha};
    }

    static Result<Value> parse(const QString& text) {
        const QString digits = text.trimmed().remove('#');
        const auto colour = parseColour("#" + digits.toStdString());
        return colour ? Result<Value>(formatColour(*colour))
                      : fail({.message = "A colour is written like #ff8800."});
    }

    QAction* swatch_;
};

} // namespace

FieldEditor* makeNumberEditor(const Field& field, const QString& caption, Editor& editor,
                              Commit commit) {
    return new NumberEditor(field, caption, editor, std::move(commit));
}

FieldEditor* makeTextEditor(Editor& editor, Commit commit) {
    return new TypedEditor(
        editor, [](const QString& text) { return Value(text.toStdString()); }, std::move(commit));
}

FieldEditor* makeColourEditor(Editor& editor, const Commit& commit) {
    return new ColourEditor(editor, commit);
}

} // namespace gantry

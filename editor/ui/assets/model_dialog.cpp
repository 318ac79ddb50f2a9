#include "editor/ui/assets/model_dialog.h"

#include "editor/import/model/model_import.h"
#include "editor/ui/assets/model_preview.h"
#include "editor/ui/common/form_rows.h"
#include "editor/ui/common/notes.h"
#include "editor/ui/common/preview_layout.h"
#include "editor/ui/common/widgets.h"
#include "shared/asset/adjusted_model.h"
#include "shared/asset/clip_guess.h"
#include "shared/core/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>

namespace gantry {
namespace {

/// Shows only the digits that a number has, so that 0.0004 and 12 are both at home in it.
class FactorBox final : public QDoubleSpinBox {
public:
    FactorBox() {
        setButtonSymbols(NoButtons);
        setDecimals(6);
        setRange(ModelSettings::leastScale, ModelSettings::greatestScale);
        setStepType(AdaptiveDecimalStepType);
        setKeyboardTracking(false);
    }

    QString textFromValue(double number) const override {
        QLocale plain = locale();
        plain.setNumberOptions(QLocale::OmitGroupSeparator);
        return plain.toString(QString::number(number, 'g', 5).toDouble(), 'f',
                              QLocale::FloatingPointShortest);
    }
};

class ModelDialog final : public QDialog {
public:
    ModelDialog(QWidget* window, const Path& file, const BakedModel& model, ModelSettings settings)
        : QDialog(window), model_(model), settings_(std::move(settings)),
          preview_(new ModelPreview(model)) {
        setWindowTitle("Model settings: " + pathToQt(file.filename()));
        addShapeRows();
        addClipRows();
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
        QPushButton* suggest = buttons->addButton("Suggest", QDialogButtonBox::ResetRole);
        suggest->setObjectName("Suggest");
        suggest->setToolTip("Sets everything as a new import would.");
        connect(suggest, &QPushButton::clicked, this, [this, file] {
            ModelSettings suggested = suggestSettings(model_, file);
            suggested.parts = settings_.parts;
            suggested.unknown = settings_.unknown;
            settings_ = std::move(suggested);
            refresh();
        });
        layOutWithPreview(*this, preview_, form_, buttons);
        form_->setVerticalSpacing(4);
        refresh();
        preview("idle");
    }

    const ModelSettings& settings() const { return settings_; }

private:
    template <class Enum>
    void addChoice(const QString& label, const QString& help, const QStringList& names,
                   Enum ModelSettings::* member) {
        QComboBox* box = comboBox();
        addNamedRow(*form_, label, box, help);
        box->addItems(names);
        connect(box, &QComboBox::activated, this, [this, member](int row) {
            settings_.*member = static_cast<Enum>(row);
            refresh();
        });
        followers_.emplace_back(
            [this, box, member] { box->setCurrentIndex(static_cast<int>(settings_.*member)); });
    }

    /// The box shows the scale times `factor`.
    void addScaling(const QString& label, const QString& help, const QString& suffix,
                    const std::function<double()>& factor) {
        auto* box = new FactorBox;
        addNamedRow(*form_, label, box, help);
        box->setSuffix(suffix);
        connect(box, &QDoubleSpinBox::valueChanged, this, [this, factor](double value) {
            settings_.scale = std::clamp(value / factor(), ModelSettings::leastScale,
                                         ModelSettings::greatestScale);
            refresh();
        });
        followers_.emplace_back([this, box, factor] {
            const QSignalBlocker quiet(box);
            box->setEnabled(factor() > 0);
            // As it is shown, or leaving the box would count as entering another number.
            box->setValue(box->valueFromText(box->textFromValue(settings_.scale * factor())));
        });
    }

    glm::dvec3 size() const {
        return model_.bounds.transformed(placementFor(model_.bounds, settings_), {}).size();
    }

    void addShapeRows() {
        form_->addRow(plainLabel("Shape", "title"));
        addScaling("Scale", "Multiplies its size. At 1, a metre is a cell.", {}, [] { return 1; });
        addScaling("Height", "Sets the scale. The built-in player is 1.5 cells tall.", " cells",
                   [this] { return size().y / settings_.scale; });
        QStringList headings;
        for (const std::string_view name : headingNames) {
            headings << toQt(name).toUpper();
        }
        addChoice("Up axis", "The axis that its top is on. Change this if it is lying down.",
                  headings, &ModelSettings::up);
        addChoice("Faces", "The axis that it looks along. Most characters face +Z.",
                  headings.first(levelHeadings), &ModelSettings::facing);
        addChoice("Pivot", "The point of it that lies on its entity's centre.",
                  {"As in the file", "Centre", "Bottom"}, &ModelSettings::pivot);
        QLabel* facts = makeNote({}, "hint");
        form_->addRow(facts);
        followers_.emplace_back([this, facts] {
            facts->setText(QString("%1 × %2 × %3 cells\n%4")
                               .arg(size().x, 0, 'f', 2)
                               .arg(size().y, 0, 'f', 2)
                               .arg(size().z, 0, 'f', 2)
                               .arg(toQt(counted(model_.triangleCount(), "triangle"))));
        });
        if (!model_.missing.empty()) {
            form_->addRow(makeNote(toQt(model_.missing.front()), "warning"));
        }
    }

    void addClipRows() {
        form_->addRow(plainLabel("Clips", "title"));
        if (model_.clips.empty()) {
            form_->addRow(makeNote("It has none. Export it with its animations, and they can be "
                                   "chosen here.",
                                   "hint"));
            return;
        }
        for (const MovementState& state : movementStates()) {
            addClipRow(std::string(state.name), toQt(state.help));
        }
        auto* inPlace = new QCheckBox("Run on the spot");
        inPlace->setObjectName(inPlace->text());
        inPlace->setToolTip("Takes the travel out of clips that move the whole model forwards.");
        form_->addRow(QString(), inPlace);
        connect(inPlace, &QCheckBox::clicked, this, [this](bool on) { settings_.inPlace = on; });
        followers_.emplace_back([this, inPlace] { inPlace->setChecked(settings_.inPlace); });
    }

    /// The first entry leaves the state to a guess, and every other holds the name that it saves.
    void addClipRow(const std::string& state, const QString& help) {
        const QString label = toQt(toWords(state));
        QComboBox* box = comboBox();
        box->setObjectName(label);
        box->setAccessibleName(label + " clip");
        box->setToolTip(asToolTip(help));
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(22);
        const auto guess = guessClip(model_.clips, state);
        box->addItem((guess ? toQt(model_.clips[*guess].name) : "None") + " (automatic)");
        box->addItem("None", "");
        for (const BakedClip& clip : model_.clips) {
            box->addItem(toQt(clip.name), toQt(clip.name));
        }
        connect(box, &QComboBox::activated, this, [this, box, state](int row) {
            settings_.clips.erase(state);
            if (row > 0) {
                settings_.clips[state] = box->itemData(row).toString().toStdString();
            }
            preview(state);
        });
        followers_.emplace_back([this, box, state] {
            const auto chosen = settings_.clips.find(state);
            box->setCurrentIndex(chosen == settings_.clips.end()
                                     ? 0
                                     : std::max(box->findData(toQt(chosen->second)), 0));
        });
        QToolButton* play = iconButton("play", "Show the clip for " + label.toLower());
        connect(play, &QToolButton::clicked, this, [this, state] { preview(state); });
        auto* line = new QHBoxLayout;
        line->setSpacing(2);
        line->addWidget(box, 1);
        line->addWidget(play);
        form_->addRow(label, line);
    }

    void preview(const std::string& state) {
        const auto clip = clipForState(model_.clips, settings_, state);
        preview_->play(clip ? model_.clips[*clip].name : "");
    }

    void refresh() {
        for (const auto& follow : followers_) {
            follow();
        }
        preview_->showSettings(settings_);
    }

    const BakedModel& model_;
    ModelSettings settings_;
    ModelPreview* preview_;
    QFormLayout* form_ = new QFormLayout;
    /// Each brings one control up to date with the settings.
    std::vector<std::function<void()>> followers_;
};

} // namespace

std::optional<ModelSettings> askModelSettings(QWidget* window, const Path& file,
                                              const BakedModel& model, ModelSettings settings) {
    ModelDialog dialog(window, file, model, std::move(settings));
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.settings()) : std::nullopt;
}

} // namespace gantry

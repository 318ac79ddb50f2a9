#include "editor/ui/sprites/sheet_dialogs.h"

#include "editor/ui/common/form_rows.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/sprites/clip_panel.h"
#include "shared/asset/image_file.h"
#include "shared/core/text.h"
#include "shared/format/sheet_file.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

#include <fmt/format.h>

namespace gantry {
namespace {

constexpr const char* dragHint = "Add a clip, and drag over its frames in the picture.";

/// The picture, a form beside it, and the clips below.
class SheetDialog : public QDialog {
public:
    SheetDialog(QWidget* window, const QString& title, const QImage& image, const char* action)
        : QDialog(window), canvas(new SheetCanvas(image)), clips(new ClipPanel(image, *canvas)) {
        setWindowTitle(title);
        verdict->setObjectName("verdict");
        verdict->setWordWrap(true);
        verdict->setFixedWidth(250);
        verdict->setAlignment(Qt::AlignTop);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        yes = buttons->addButton(action, QDialogButtonBox::AcceptRole);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* side = new QVBoxLayout;
        side->addLayout(form);
        side->addWidget(verdict, 1);
        auto* layout = new QGridLayout(this);
        layout->setSpacing(12);
        layout->addWidget(canvas->makeFrame(), 0, 0);
        layout->addLayout(side, 0, 1);
        layout->addWidget(clips, 1, 0, 1, 2);
        layout->addWidget(buttons, 2, 0, 1, 2);
        layout->setColumnStretch(0, 1);
        layout->setRowStretch(0, 1);
        resize(980, 640);
    }

    SheetCanvas* canvas;
    ClipPanel* clips;
    QFormLayout* form = new QFormLayout;
    QLabel* verdict = plainLabel(dragHint, "hint");
    QPushButton* yes = nullptr;
};

/// The smallest usual size that divides the picture where there is nothing painted across a line.
int likelyPitch(const QImage& image, Qt::Orientation across) {
    const bool isLevel = across == Qt::Horizontal;
    const int length = isLevel ? image.width() : image.height();
    const auto isClearAt = [&](int place) {
        return paintedPart(isLevel ? image.copy(place, 0, 1, image.height())
                                   : image.copy(0, place, image.width(), 1))
            .isEmpty();
    };
    constexpr int smallest = 8;
    for (int pitch = smallest; pitch <= length / 2; ++pitch) {
        bool fits =
            length % pitch == 0 && !paintedPart(image.copy(0, 0, isLevel ? pitch : image.width(),
                                                           isLevel ? image.height() : pitch))
                                        .isEmpty();
        for (int line = pitch; fits && line < length; line += pitch) {
            fits = isClearAt(line) || isClearAt(line - 1);
        }
        if (fits) {
            return pitch;
        }
    }
    return length;
}

class ImportDialog final : public SheetDialog {
public:
    ImportDialog(QWidget* window, const SpriteSource& source, const AssetPaths& paths)
        : SheetDialog(window, "Import “" + toQt(source.name) + "”", source.image, "Import"),
          source_(source) {
        addCutRows();
        addPrefabRows(paths);
        if (source.sheet) {
            kind_->setCurrentIndex(Frames);
            SpriteSheet unchosen = *source.sheet;
            unchosen.states.clear();
            clips->edit(std::move(unchosen));
        }
        connect(kind_, &QComboBox::currentIndexChanged, this, &ImportDialog::showCut);
        for (QSpinBox* box : measures_) {
            connect(box, &QSpinBox::valueChanged, this, &ImportDialog::showCut);
        }
        showCut();
    }

    Record options() const {
        Record options{{"smooth", smooth_->isChecked()}};
        if (kind_->currentIndex() == Tiles) {
            options.set("tiles", fmt::format("{}x{}", measure(0), measure(1)));
            options.set("margin", measure(2));
            options.set("spacing", measure(3));
            return options;
        }
        if (kind_->currentIndex() == Frames) {
            options.set("sheet", writeSheet(clips->sheet()));
        }
        if (scale_->value() > 0) {
            options.set("pixelsPerCell", scale_->value());
        }
        options.set("as", base_->currentData().toString().toStdString());
        return options;
    }

private:
    enum Kind : std::uint8_t { Picture, Frames, Tiles };

    int measure(std::size_t which) const { return measures_[which]->value(); }

    void addCutRows() {
        kind_->addItems({"One picture", "Frames on a grid", "Tiles"});
        addNamedRow(*form, "It is", kind_, "Tiles are for art layers and terrain themes.");
        const auto addMeasure = [&](const char* label, int least, const char* help) {
            QSpinBox* box = addNumberRow(*form, label, least, maxImageSide, " px", help);
            box->setKeyboardTracking(false);
            return box;
        };
        measures_ = {addMeasure("Width", 1, "Of one frame or tile."),
                     addMeasure("Height", 1, "Of one frame or tile."),
                     addMeasure("Margin", 0, "From the picture's edge to the first one."),
                     addMeasure("Spacing", 0, "Between one and the next.")};
        if (source_.sheet) {
            return;
        }
        const QSize whole = source_.image.size();
        QSize pitch(likelyPitch(source_.image, Qt::Horizontal),
                    likelyPitch(source_.image, Qt::Vertical));
        kind_->setCurrentIndex(pitch == whole ? Picture : Frames);
        if (pitch == whole) {
            constexpr int usual = 16;
            const bool isStrip =
                whole.width() > whole.height() && whole.width() % whole.height() == 0;
            pitch =
                isStrip ? QSize(whole.height(), whole.height()) : whole.boundedTo({usual, usual});
        }
        measures_[0]->setValue(pitch.width());
        measures_[1]->setValue(pitch.height());
    }

    void addPrefabRows(const AssetPaths& paths) {
        base_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        base_->addItem("Scenery", "");
        std::vector<std::string> prefabs = paths.list(AssetKind::Prefab);
        std::ranges::stable_partition(
            prefabs, [](const auto& prefab) { return prefab == "builtin:player"; });
        for (const std::string& prefab : prefabs) {
            const bool isBuiltIn = prefab.starts_with(builtinPrefix);
            base_->addItem(toQt(isBuiltIn ? toWords(prefab.substr(builtinPrefix.size())) : prefab),
                           toQt(prefab));
        }
        addNamedRow(*form, "Acts as", base_,
                    "Its prefab is a variant of this one, with this look.");
        scale_ = addNumberRow(*form, "Pixels per cell", 0, maxImageSide, {},
                              "Give the size of your tiles, and its pixels will match theirs.");
        scale_->setSpecialValueText("Automatic");
        smooth_->setToolTip("Blends between pixels. Leave it off for pixel art.");
        form->addRow(QString(), smooth_);
    }

    Result<SpriteSheet> cut() const {
        const PixelPair size{measure(0), measure(1)};
        if (source_.sheet) {
            return *source_.sheet;
        }
        if (kind_->currentIndex() == Picture) {
            return SpriteSheet{};
        }
        if (kind_->currentIndex() == Frames) {
            return cutFrames(source_, size, measure(2), measure(3));
        }
        return cutSheet(source_.name, {source_.image.width(), source_.image.height()}, size,
                        measure(2), measure(3));
    }

    void showCut() {
        const int kind = kind_->currentIndex();
        form->setRowVisible(kind_, !source_.sheet);
        for (QSpinBox* box : measures_) {
            form->setRowVisible(box, !source_.sheet && kind != Picture);
        }
        form->setRowVisible(base_, kind != Tiles);
        form->setRowVisible(scale_, kind != Tiles);
        clips->setVisible(kind == Frames);
        const Result<SpriteSheet> sheet = cut();
        yes->setEnabled(sheet.has_value());
        if (kind != Frames) {
            canvas->showFrames(sheet.value_or(SpriteSheet{}).frames, {});
        } else if (!source_.sheet) {
            clips->recut(sheet.value_or(SpriteSheet{}));
        }
        verdict->setText(toQt(sheet ? summaryOf(*sheet) : explain(sheet.error())));
    }

    std::string summaryOf(const SpriteSheet& sheet) const {
        if (kind_->currentIndex() == Tiles) {
            return counted(sheet.frames.size(), "tile") + ", for the Tiles panel.";
        }
        const std::string frames = fmt::format(
            "{} of {} × {} pixels. {}\n\n", counted(sheet.frames.size(), "frame"),
            sheet.frameSize[0], sheet.frameSize[1], sheet.clips.empty() ? dragHint : "");
        return (sheet.frames.empty() ? "" : frames) + "Its prefab will be in the Library.";
    }

    const SpriteSource& source_;
    QComboBox* kind_ = comboBox();
    std::array<QSpinBox*, 4> measures_{}; ///< Width, height, margin and spacing.
    QComboBox* base_ = comboBox();
    QSpinBox* scale_ = nullptr;
    QCheckBox* smooth_ = new QCheckBox("Smooth");
};

} // namespace

std::optional<Record> askHowToImport(QWidget* window, const SpriteSource& source,
                                     const AssetPaths& paths) {
    ImportDialog dialog(window, source, paths);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.options()) : std::nullopt;
}

std::optional<SpriteSheet> askForClips(QWidget* window, const SpriteSheet& sheet,
                                       const QImage& image) {
    SheetDialog dialog(window, "Sprite sheet “" + toQt(sheet.name) + "”", image, "Save");
    dialog.clips->edit(sheet);
    auto pivot =
        sheet.pivot.value_or(std::array{sheet.frameSize[0] / 2.0, sheet.frameSize[1] / 2.0});
    for (std::size_t axis = 0; axis < pivot.size(); ++axis) {
        QSpinBox* box = addNumberRow(
            *dialog.form, axis == 0 ? "Pivot x" : "Pivot y", -maxImageSide, maxImageSide, " px",
            "The point that lies at the entity's centre, from the top left.");
        box->setValue(static_cast<int>(pivot[axis]));
        QObject::connect(box, &QSpinBox::valueChanged, &dialog, [&, axis](int pixels) {
            pivot[axis] = pixels;
            dialog.clips->setPivot(pivot);
        });
    }
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.clips->sheet()) : std::nullopt;
}

} // namespace gantry

#include "editor/ui/painting/tileset_dialog.h"

#include "editor/ui/common/form_rows.h"
#include "editor/ui/common/preview_layout.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/user_text.h"
#include "shared/asset/image_file.h"
#include "shared/core/text.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>

#include <utility>

namespace gantry {
namespace {

/// The picture, with the edges of the tiles that would be cut from it.
class CutPreview final : public QWidget {
public:
    explicit CutPreview(QImage image) : image_(std::move(image)) {
        setAccessibleName("The picture as it will be cut");
        setMinimumSize(420, 320);
    }

    void showCut(Tileset tileset) {
        tileset_ = std::move(tileset);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), palette().base());
        QRect target({}, image_.size().scaled(size() - QSize(12, 12), Qt::KeepAspectRatio));
        target.moveCenter(rect().center());
        const double scale = static_cast<double>(target.width()) / image_.width();
        painter.setRenderHint(QPainter::SmoothPixmapTransform, scale < 1);
        painter.drawImage(target, image_);
        painter.translate(target.topLeft());
        painter.scale(scale, scale);
        painter.setPen(QPen(QColor(colours::accent), 0));
        // A finer grid would hide the picture.
        constexpr double closestLines = 4;
        if (std::ranges::min(tileset_.tileSize) * scale < closestLines) {
            return;
        }
        for (const int index : tileset_.indices()) {
            const auto [x, y, width, height] = tileset_.picture(index)->source;
            painter.drawRect(QRectF(x, y, width, height));
        }
    }

private:
    QImage image_;
    Tileset tileset_;
};

/// The size that such a picture most often has its tiles in.
int likelySide(const QImage& image) {
    const int largest = std::min(image.width(), image.height()) >= 512 ? 32 : 16;
    for (const int side : {largest, 16, 24, 20, 18, 12, 10, 8}) {
        if (image.width() % side == 0 && image.height() % side == 0) {
            return side;
        }
    }
    return std::min({largest, image.width(), image.height()});
}

class CutDialog final : public QDialog {
public:
    CutDialog(QWidget* window, const Path& file, const QImage& image)
        : QDialog(window), file_(file.filename().string()),
          imageSize_{image.width(), image.height()}, preview_(new CutPreview(image)) {
        setWindowTitle("New tileset");
        name_->setObjectName("Name");
        name_->setText(pathToQt(file.stem()));
        form_->addRow("Name", name_);
        width_ = addMeasure("Tile width", 1, likelySide(image), "Of one tile.");
        height_ = addMeasure("Tile height", 1, likelySide(image), "Of one tile.");
        // Most tiles are square, so the height follows the width until it is set apart.
        connect(width_, &QSpinBox::valueChanged, this,
                [this, last = width_->value()](int side) mutable {
                    if (std::exchange(last, side) == height_->value()) {
                        height_->setValue(side);
                    }
                });
        margin_ = addMeasure("Margin", 0, 0, "From the picture's edge to the first tile.");
        spacing_ = addMeasure("Spacing", 0, 0, "Between one tile and the next.");
        smooth_->setToolTip("Blends between pixels. Leave it off for pixel art.");
        form_->addRow(QString(), smooth_);
        verdict_->setWordWrap(true);
        verdict_->setFixedWidth(220);
        form_->addRow(verdict_);

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        make_ = buttons->addButton("Make tileset", QDialogButtonBox::AcceptRole);
        layOutWithPreview(*this, preview_, form_, buttons);
        width_->setFocus();
        width_->selectAll();
        showCut();
    }

    Result<Tileset> cut() const {
        auto tileset = cutTileset(file_, imageSize_, {width_->value(), height_->value()},
                                  margin_->value(), spacing_->value());
        if (tileset) {
            const std::string name = name_->text().trimmed().toStdString();
            tileset->name = name.empty() ? tileset->name : name;
            tileset->smooth = smooth_->isChecked();
        }
        return tileset;
    }

private:
    QSpinBox* addMeasure(const QString& label, int least, int value, const QString& help) {
        QSpinBox* box = addNumberRow(*form_, label, least, maxImageSide, " px", help);
        box->setValue(value);
        connect(box, &QSpinBox::valueChanged, this, &CutDialog::showCut);
        return box;
    }

    void showCut() {
        const Result<Tileset> tileset = cut();
        make_->setEnabled(tileset.has_value());
        preview_->showCut(tileset.value_or(Tileset{}));
        verdict_->setText(toQt(
            tileset ? counted(static_cast<std::size_t>(tileset->sheet.count), "tile") + " in " +
                          counted(static_cast<std::size_t>(tileset->columns), "column") + "."
                    : explain(tileset.error())));
    }

    std::string file_;
    PixelPair imageSize_;
    CutPreview* preview_;
    QFormLayout* form_ = new QFormLayout;
    QLineEdit* name_ = new QLineEdit;
    QSpinBox* width_ = nullptr;
    QSpinBox* height_ = nullptr;
    QSpinBox* margin_ = nullptr;
    QSpinBox* spacing_ = nullptr;
    QCheckBox* smooth_ = new QCheckBox("Smooth");
    QLabel* verdict_ = plainLabel({}, "hint");
    QPushButton* make_ = nullptr;
};

} // namespace

std::optional<Tileset> askHowToCut(QWidget* window, const Path& file, const QImage& image) {
    CutDialog dialog(window, file, image);
    const bool isAccepted = dialog.exec() == QDialog::Accepted;
    const Result<Tileset> tileset = dialog.cut();
    return isAccepted && tileset ? std::optional(*tileset) : std::nullopt;
}

} // namespace gantry

#include "editor/ui/ship/icon_choice.h"

#include "editor/ui/common/theme.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "shared/asset/game_icon.h"
#include "shared/asset/image_file.h"

#include <QFileDialog>
#include <QHBoxLayout>
#include <QPushButton>

#include <fmt/format.h>

namespace gantry {
namespace {

constexpr int iconPreviewSide = 32;

std::string unusedIconReference(const Path& root) {
    std::string reference = "images/icon.png";
    std::error_code error;
    for (int number = 2; exists(symlink_status(root / reference, error)); ++number) {
        reference = fmt::format("images/icon-{}.png", number);
    }
    return reference;
}

} // namespace

IconChoice::IconChoice(Editor& editor, const std::string& chosen)
    : editor_(editor), newReference_(unusedIconReference(editor.current().project()->root)),
      preview_(new QLabel) {
    preview_->setFixedSize(iconPreviewSide, iconPreviewSide);
    images_->setObjectName("shipIcon");
    images_->setAccessibleName("Icon");
    images_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    images_->addItem("Gantry’s own", QString());
    for (const std::string& image : editor.current().assets()->paths().list(AssetKind::Image)) {
        if (!image.starts_with(builtinPrefix) && !namesSheet(image)) {
            images_->addItem(toQt(image), toQt(image));
        }
    }
    choose(chosen);
    connect(images_, &QComboBox::currentIndexChanged, this, &IconChoice::showChosen);
    auto* other = new QPushButton("Choose…");
    other->setObjectName("chooseIcon");
    other->setToolTip("Takes a picture from elsewhere, which shipping copies into the project. A "
                      "square of 256 pixels is best.");
    other->setAutoDefault(false);
    connect(other, &QPushButton::clicked, this, &IconChoice::browse);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(preview_);
    row->addWidget(images_, 1);
    row->addWidget(other);
}

std::string IconChoice::reference() const {
    return images_->currentData().toString().toStdString();
}

FileContents IconChoice::newFiles() const {
    return isNewChosen() ? FileContents{{newReference_, encodePng(newIcon_)}} : FileContents();
}

bool IconChoice::isNewChosen() const {
    return !newIcon_.isNull() && reference() == newReference_;
}

void IconChoice::choose(const std::string& image) {
    if (images_->findData(toQt(image)) < 0) {
        images_->addItem(toQt(image), toQt(image));
    }
    images_->setCurrentIndex(images_->findData(toQt(image)));
    showChosen();
}

void IconChoice::showChosen() {
    const Result<QImage> picture =
        isNewChosen() ? newIcon_ : gameIcon(reference(), *editor_.current().assets());
    const QIcon shown =
        picture ? QIcon(QPixmap::fromImage(*picture)) : icon("warning", colours::warning);
    preview_->setPixmap(shown.pixmap(preview_->size(), devicePixelRatio()));
    preview_->setToolTip(picture ? QString() : asToolTip(toQt(explain(picture.error()))));
}

void IconChoice::browse() {
    const QString picture =
        QFileDialog::getOpenFileName(this, "Choose the game’s icon", QDir::homePath(),
                                     "Pictures (*.png *.jpg *.jpeg *.webp *.bmp *.gif)");
    if (picture.isEmpty()) {
        return;
    }
    const std::string file = picture.toStdString();
    const Result<QImage> image =
        readFile(file).and_then([&](const std::string& bytes) { return decodeImage(bytes, file); });
    if (image) {
        newIcon_ = asIcon(*image);
        choose(newReference_);
    } else {
        showProblems(this, "The picture cannot be the icon.", {image.error()});
    }
}

} // namespace gantry

#pragma once

#include <QAbstractButton>
#include <QPixmap>

namespace gantry {

/// A button that is a picture, cropped to fill it, over a title and a line of detail. With no
/// picture it is just the two lines.
class PictureCard : public QAbstractButton {
public:
    PictureCard(QString title, QString detail, QPixmap picture = {});

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int captionHeight() const;

    QString title_;
    QString detail_;
    QPixmap picture_;
    QPixmap fitted_; ///< Scaled smoothly, which is too slow for every repaint.
};

} // namespace gantry

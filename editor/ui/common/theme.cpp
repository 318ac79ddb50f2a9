#include "editor/ui/common/theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace gantry {
namespace {

QByteArray resource(const QString& path) {
    QFile file(":/gantry/" + path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Qt draws SVG's currentColor as black, so the colour is written into the text first.
class LineIconEngine final : public QIconEngine {
public:
    LineIconEngine(QString name, QRgb colour) : name_(std::move(name)), colour_(colour) {}

    QIconEngine* clone() const override { return new LineIconEngine(name_, colour_); }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode,
               QIcon::State state) override {
        painter->drawPixmap(
            area, pixmap(area.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const QRgb lit = state == QIcon::On && colour_ == colours::text ? colours::accent : colour_;
        const QString colour = QColor(mode == QIcon::Disabled ? colours::disabledText : lit).name();
        const QString key =
            QString("gantry %1 %2 %3x%4").arg(name_, colour).arg(size.width()).arg(size.height());
        QPixmap picture;
        if (!QPixmapCache::find(key, &picture)) {
            picture = QPixmap(size);
            picture.fill(Qt::transparent);
            QPainter painter(&picture);
            QSvgRenderer(
                resource("icons/" + name_ + ".svg").replace("currentColor", colour.toUtf8()))
                .render(&painter);
            painter.end();
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

private:
    QString name_;
    QRgb colour_;
};

QPalette darkPalette() {
    QPalette palette(QColor(0x2c323e), QColor(0x1f232c));
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours::text);
        palette.setColor(QPalette::Disabled, role, colours::disabledText);
    }
    palette.setColor(QPalette::Base, QColor(0x161920));
    palette.setColor(QPalette::AlternateBase, QColor(0x262b36));
    palette.setColor(QPalette::Mid, QColor(0x363d4b));
    palette.setColor(QPalette::Dark, QColor(0x111319));
    palette.setColor(QPalette::ToolTipBase, QColor(0x2c323e));
    palette.setColor(QPalette::PlaceholderText, colours::dimText);
    palette.setColor(QPalette::Highlight, QColor(0x24507a));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, colours::accent);
    return palette;
}

} // namespace

void applyTheme(QApplication& application) {
    QApplication::setStyle("Fusion");
    QApplication::setPalette(darkPalette());
    QFont font = QApplication::font();
    font.setFamilies({"Inter", font.family()});
    font.setPixelSize(12);
    QApplication::setFont(font);
    QApplication::setWindowIcon(icon("gantry"));
    application.setStyleSheet(QString::fromUtf8(resource("editor.qss")));
}

QIcon icon(const QString& name, QRgb colour) {
    return QIcon(new LineIconEngine(name, colour));
}

} // namespace gantry

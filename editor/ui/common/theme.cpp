#include "editor/ui/common/theme.h"

#include "editor/ui/common/scheme.h"
#include "editor/ui/common/style.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QPointer>
#include <QSvgRenderer>

#include <utility>
#include <vector>

namespace gantry {
namespace {

struct Listener {
    QPointer<QObject> context;
    std::function<void()> recolour;
};

// There is one theme for the whole application, as there is one palette.
Theme shownTheme = Theme::Dark;
Scheme shown = schemeOf(Theme::Dark);

std::vector<Listener>& listeners() {
    static std::vector<Listener> all;
    std::erase_if(all, [](const Listener& listener) { return listener.context.isNull(); });
    return all;
}

QByteArray resource(const QString& path) {
    QFile file(":/gantry/" + path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Which of `colours` it is, or null for a colour of the caller's own.
const QRgb* roleOf(QRgb colour) {
    for (const QRgb* role : {&shown.accent, &shown.text, &shown.dimText, &shown.disabledText,
                             &shown.playing, &shown.warning, &shown.error}) {
        if (*role == colour) {
            return role;
        }
    }
    return nullptr;
}

/// Qt draws SVG's currentColor as black, so the colour is written into the text first.
class LineIconEngine final : public QIconEngine {
public:
    LineIconEngine(QString name, QRgb colour, const QRgb* role)
        : name_(std::move(name)), colour_(colour), role_(role) {}

    QIconEngine* clone() const override { return new LineIconEngine(name_, colour_, role_); }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode,
               QIcon::State state) override {
        painter->drawPixmap(
            area, pixmap(area.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const QString colour = QColor(ink(mode, state)).name();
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
    QRgb ink(QIcon::Mode mode, QIcon::State state) const {
        if (mode == QIcon::Disabled) {
            return shown.disabledText;
        }
        if (state == QIcon::On && role_ == &shown.text) {
            return shown.accent;
        }
        return role_ ? *role_ : colour_;
    }

    QString name_;
    QRgb colour_;
    const QRgb* role_;
};

void show(Theme theme) {
    shownTheme = theme;
    shown = schemeOf(theme);
    // Widgets keep the palette that they had when a style sheet was set, so it is set last.
    qApp->setStyleSheet({});
    QApplication::setPalette(paletteOf(shown));
    qApp->setStyleSheet(fillIn(QString::fromUtf8(resource("editor.qss")), shown));
    for (const Listener& listener : std::vector(listeners())) {
        if (listener.context) {
            listener.recolour();
        }
    }
}

} // namespace

const QRgb& colours::accent = shown.accent;
const QRgb& colours::text = shown.text;
const QRgb& colours::dimText = shown.dimText;
const QRgb& colours::disabledText = shown.disabledText;
const QRgb& colours::playing = shown.playing;
const QRgb& colours::warning = shown.warning;
const QRgb& colours::error = shown.error;

void applyTheme(QApplication& /*application*/) {
    QApplication::setStyle(makeEditorStyle());
    QFont font = QApplication::font();
    font.setFamilies({"Inter", font.family()});
    font.setPixelSize(12);
    QApplication::setFont(font);
    show(Theme::Dark);
    QApplication::setWindowIcon(icon("gantry"));
}

void setTheme(Theme theme) {
    if (theme != shownTheme) {
        show(theme);
    }
}

void onThemeChanged(QObject* context, const std::function<void()>& recolour) {
    listeners().push_back({context, recolour});
}

QIcon icon(const QString& name, QRgb colour) {
    return QIcon(new LineIconEngine(name, colour, roleOf(colour)));
}

} // namespace gantry

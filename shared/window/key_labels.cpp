#include "shared/window/key_labels.h"

#include <QGuiApplication>

// Last, because its macros have the names of Qt's enumerators.
#include <X11/XKBlib.h>

namespace gantry {

KeyLabels layoutLabels() {
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    Display* display = x11 ? x11->display() : nullptr;
    XkbStateRec state{};
    if (!display || XkbGetState(display, XkbUseCoreKbd, &state) != Success) {
        return {};
    }
    KeyLabels labels;
    for (const KeyDescription& key : gameKeys()) {
        const KeySym symbol =
            XkbKeycodeToKeysym(display, static_cast<KeyCode>(key.place), state.group, 0);
        // Up to 255, a key's symbol is its character.
        if (key.typesCharacter() && symbol > ' ' && symbol <= 255) {
            labels[key.place] =
                QString(QChar(static_cast<char16_t>(symbol)).toUpper()).toStdString();
        }
    }
    return labels;
}

} // namespace gantry

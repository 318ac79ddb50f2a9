#include "editor/ui/common/scheme.h"

#include <utility>

namespace gantry {

const Scheme& schemeOf(Theme theme) {
    static constexpr Scheme dark{
        .accent = sceneColours::accent,
        .text = sceneColours::text,
        .dimText = sceneColours::dimText,
        .disabledText = sceneColours::disabledText,
        .playing = sceneColours::playing,
        .warning = sceneColours::warning,
        .error = sceneColours::error,
        .window = 0xff1f232c,
        .field = 0xff161920,
        .card = 0xff262b36,
        .button = 0xff2c323e,
        .selection = 0xff234569,
        .primary = 0xff24609a,
        .primaryHover = 0xff2c70b2,
        .border = 0xff3a4251,
        .gap = 0xff111319,
    };
    static constexpr Scheme light{
        .accent = 0xff0b62bd,
        .text = 0xff1f2633,
        .dimText = 0xff566174,
        .disabledText = 0xff939baa,
        .playing = 0xff12743f,
        .warning = 0xff8f5a00,
        .error = 0xffbf2630,
        .window = 0xfff0f2f6,
        .field = 0xffffffff,
        .card = 0xfffafbfd,
        .button = 0xffe2e6ed,
        .selection = 0xffc9e0fa,
        .primary = 0xff176bc4,
        .primaryHover = 0xff0f5aab,
        .border = 0xffc3cad6,
        .gap = 0xffd3d8e1,
    };
    return theme == Theme::Dark ? dark : light;
}

QPalette paletteOf(const Scheme& scheme) {
    QPalette palette{QColor(scheme.button), QColor(scheme.window)};
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::ToolTipText, QPalette::HighlightedText}) {
        palette.setColor(role, scheme.text);
        palette.setColor(QPalette::Disabled, role, scheme.disabledText);
    }
    palette.setColor(QPalette::Base, scheme.field);
    palette.setColor(QPalette::AlternateBase, scheme.card);
    palette.setColor(QPalette::Mid, scheme.border);
    palette.setColor(QPalette::Dark, scheme.gap);
    palette.setColor(QPalette::ToolTipBase, scheme.card);
    palette.setColor(QPalette::PlaceholderText, scheme.dimText);
    palette.setColor(QPalette::Highlight, scheme.selection);
    palette.setColor(QPalette::Link, scheme.accent);
    return palette;
}

QString fillIn(QString styleSheet, const Scheme& scheme) {
    // A name comes before any that it starts with.
    for (const auto& [name, colour] : {std::pair{"@accent", scheme.accent},
                                       {"@text", scheme.text},
                                       {"@dimText", scheme.dimText},
                                       {"@disabledText", scheme.disabledText},
                                       {"@playing", scheme.playing},
                                       {"@warning", scheme.warning},
                                       {"@error", scheme.error},
                                       {"@window", scheme.window},
                                       {"@field", scheme.field},
                                       {"@card", scheme.card},
                                       {"@button", scheme.button},
                                       {"@selection", scheme.selection},
                                       {"@primaryHover", scheme.primaryHover},
                                       {"@primary", scheme.primary},
                                       {"@border", scheme.border},
                                       {"@gap", scheme.gap}}) {
        styleSheet.replace(name, QColor(colour).name());
    }
    return styleSheet;
}

} // namespace gantry

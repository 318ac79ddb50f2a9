#pragma once

#include "editor/ui/common/user_text.h"

#include <QPushButton>

#include <functional>

// The small parts that cards, headings and bars are made of.

namespace gantry {

/// Text that wraps, and never widens the panel.
inline QLabel* makeNote(const QString& text, const char* role) {
    QLabel* note = plainLabel(text, role);
    note->setWordWrap(true);
    note->setMinimumWidth(1);
    return note;
}

inline QLabel* makeBadge(const QString& text, const QString& help) {
    QLabel* badge = plainLabel(text, "badge");
    badge->setObjectName(text);
    badge->setToolTip(asToolTip(help));
    return badge;
}

inline QPushButton* makeSmallButton(const QString& text, const QString& help,
                                    const std::function<void()>& run) {
    auto* button = new QPushButton(text);
    button->setObjectName(text);
    button->setProperty("role", "small");
    button->setToolTip(asToolTip(help));
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QPushButton::clicked, button, run);
    return button;
}

} // namespace gantry

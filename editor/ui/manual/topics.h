#pragma once

#include "editor/ui/state/editor.h"

#include <QWidget>

#include <span>

namespace gantry {

/// The part of the manual about each panel or dialog whose title starts so.
struct TitledTopic {
    const char* title;
    const char* topic; ///< As for addressOfTopic().
};

std::span<const TitledTopic> titledTopics();

/// The topic for the panel or dialog that holds `focus`, or else for what the scene is doing.
QString topicFor(Editor& editor, const QWidget* focus);

} // namespace gantry

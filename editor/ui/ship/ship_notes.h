#pragma once

#include "shared/project/project.h"

#include <QPlainTextEdit>

#include <optional>
#include <thread>

namespace gantry {

/// Says what a designer should know before shipping: errors or else warnings, and the levels that
/// go in without being listed. It looks on another thread.
class ShipNotes : public QPlainTextEdit {
public:
    ShipNotes();

    void lookAt(Project project);

private:
    void start();

    std::optional<Project> waiting_;
    std::jthread worker_;
};

} // namespace gantry

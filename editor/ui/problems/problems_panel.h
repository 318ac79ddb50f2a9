#pragma once

#include "editor/ui/state/editor.h"

#include <QListWidget>

namespace gantry {

/// What `gantry check` would say of the level, found again shortly after each edit.
class ProblemsPanel : public QListWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Editor& editor);

Q_SIGNALS:
    void counted(int problems);

private:
    void check();

    Editor& editor_;
    QTimer delay_;
};

} // namespace gantry

#pragma once

#include "editor/ui/state/editor.h"

#include <QListWidget>

namespace gantry {

/// Every undo step. Choosing one undoes or redoes up to it.
class HistoryPanel : public QListWidget {
public:
    explicit HistoryPanel(Editor& editor);

private:
    void refresh();

    Editor& editor_;
    bool syncing_ = false;
};

} // namespace gantry

#pragma once

#include "editor/ui/actions/actions.h"

#include <QMainWindow>

namespace gantry {

class DockLayout;

/// Lays out the panels of panelTable(), and nothing more. `editor` must outlive it.
class MainWindow : public QMainWindow {
public:
    explicit MainWindow(Editor& editor);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void showTitle();

    Editor& editor_;
    Actions actions_;
    DockLayout* layout_ = nullptr;
};

} // namespace gantry

#pragma once

#include "editor/ui/actions/actions.h"

#include <QMainWindow>

namespace gantry {

/// Lays out the panels, and nothing more. `editor` must outlive it.
class MainWindow : public QMainWindow {
public:
    explicit MainWindow(Editor& editor);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    QDockWidget* dock(const QString& title, QWidget* panel, Qt::DockWidgetArea area);
    void showTitle();

    Editor& editor_;
    Actions actions_;
};

} // namespace gantry

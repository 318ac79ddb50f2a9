#pragma once

#include <QListWidget>

namespace gantry {

/// Rows of text, each with a button at its end if it has a fix. The buttons are only painted, so
/// hundreds of rows cost little.
class ProblemList : public QListWidget {
    Q_OBJECT

public:
    static constexpr int fixLabelRole = Qt::UserRole;

    ProblemList();

    /// In the viewport. Empty for a row that has no fix.
    QRect fixButton(int row) const;

Q_SIGNALS:
    /// By a click or Enter.
    void chosen(int row);
    /// By its button or Ctrl+Enter.
    void fixWanted(int row);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int pressedRow_ = -1; ///< None for the second half of a double click, which would fix the next.
};

} // namespace gantry

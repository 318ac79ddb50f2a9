#pragma once

#include "editor/ui/common/widgets.h"

#include <QPushButton>

namespace gantry {

/// Like `confirm`, for a step that loses nothing, so `yes` is the default.
inline bool offerStep(QWidget* window, const QString& heading, const QString& details,
                      const QString& yes) {
    MessageBox question(window, QMessageBox::Question, heading, details);
    QPushButton* accept = question.addButton(yes, QMessageBox::AcceptRole);
    question.addButton(QMessageBox::Cancel);
    question.setDefaultButton(accept);
    question.exec();
    return question.clickedButton() == accept;
}

} // namespace gantry

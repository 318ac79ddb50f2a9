#pragma once

#include <QFormLayout>
#include <QSpinBox>

namespace gantry {

/// Adds a row, and names `control` after its label.
void addNamedRow(QFormLayout& form, const QString& label, QWidget* control, const QString& help);

/// The same, with a box to type a whole number in.
QSpinBox* addNumberRow(QFormLayout& form, const QString& label, int least, int most,
                       const QString& suffix, const QString& help);

} // namespace gantry

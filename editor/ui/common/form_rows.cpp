#include "editor/ui/common/form_rows.h"

#include "editor/ui/common/user_text.h"

namespace gantry {

void addNamedRow(QFormLayout& form, const QString& label, QWidget* control, const QString& help) {
    control->setObjectName(label);
    control->setAccessibleName(label);
    control->setToolTip(asToolTip(help));
    form.addRow(label, control);
}

QSpinBox* addNumberRow(QFormLayout& form, const QString& label, int least, int most,
                       const QString& suffix, const QString& help) {
    auto* box = new QSpinBox;
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setRange(least, most);
    box->setSuffix(suffix);
    addNamedRow(form, label, box, help);
    return box;
}

} // namespace gantry

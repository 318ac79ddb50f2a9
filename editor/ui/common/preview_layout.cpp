#include "editor/ui/common/preview_layout.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>

namespace gantry {

void layOutWithPreview(QDialog& dialog, QWidget* preview, QLayout* form,
                       QDialogButtonBox* buttons) {
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QGridLayout(&dialog);
    layout->setSpacing(12);
    layout->addWidget(preview, 0, 0);
    layout->addLayout(form, 0, 1);
    layout->addWidget(buttons, 1, 0, 1, 2);
    layout->setColumnStretch(0, 1);
}

} // namespace gantry

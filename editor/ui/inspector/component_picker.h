#pragma once

#include "shared/schema/component_type.h"

#include <QFrame>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>

namespace gantry {

/// A pop-up list of components that narrows as the designer types. It deletes itself on closing.
class ComponentPicker : public QFrame {
public:
    using Chosen = std::function<void(const ComponentType&)>;

    /// Opens at `button`.
    ComponentPicker(QWidget& button, std::vector<const ComponentType*> types, Chosen chosen);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void narrow(const QString& text);
    void choose();

    std::vector<const ComponentType*> types_;
    std::vector<const ComponentType*> listed_;
    Chosen chosen_;
    QListWidget* list_ = new QListWidget;
    QLabel* help_;
};

} // namespace gantry

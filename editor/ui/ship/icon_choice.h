#pragma once

#include "editor/ui/state/editor.h"

#include <QComboBox>

class QLabel;

namespace gantry {

/// Chooses a game's icon among the project's images, or brings a picture in to be one.
class IconChoice : public QWidget {
public:
    IconChoice(Editor& editor, const std::string& chosen);

    /// Empty for Gantry's own.
    std::string reference() const;

private:
    void choose(const std::string& image);
    void showChosen();
    void browse();

    Editor& editor_;
    QLabel* preview_;
    QComboBox* images_ = new QComboBox;
};

} // namespace gantry

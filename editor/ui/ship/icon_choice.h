#pragma once

#include "editor/model/file_edits.h"
#include "editor/ui/state/editor.h"

#include <QComboBox>

class QLabel;

namespace gantry {

/// Chooses a game's icon among the project's images, or from elsewhere. It changes no file.
class IconChoice : public QWidget {
public:
    IconChoice(Editor& editor, const std::string& chosen);

    /// Empty for Gantry's own.
    std::string reference() const;
    /// The file that reference() names, if that is still to be added to the project.
    FileContents newFiles() const;

private:
    bool isNewChosen() const;
    void choose(const std::string& image);
    void showChosen();
    void browse();

    Editor& editor_;
    std::string newReference_; ///< Where a picture from elsewhere is to go.
    QImage newIcon_;
    QLabel* preview_;
    QComboBox* images_ = new QComboBox;
};

} // namespace gantry

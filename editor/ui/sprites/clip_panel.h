#pragma once

#include "editor/ui/sprites/sheet_views.h"

class QCheckBox;
class QComboBox;
class QListWidget;
class QPushButton;
class QSpinBox;

namespace gantry {

/// Names a sheet's clips and says which state plays each. It keeps `canvas` in step.
class ClipPanel final : public QWidget {
public:
    ClipPanel(const QImage& image, SheetCanvas& canvas);

    /// Its states are kept as the designer's choices.
    void edit(SpriteSheet sheet);
    /// Takes the frames of another cut, and keeps the clips that still fit.
    void recut(const SpriteSheet& cut);
    void setPivot(std::array<double, 2> pivot);
    /// With a guess for each state that the designer has not chosen a clip for.
    SpriteSheet sheet() const;

private:
    QLayout* makeClipList();
    QLayout* makeClipForm();
    QLayout* makeStates();
    SheetClip* chosen();
    void addClip();
    void removeClip();
    void rename(const std::string& name);
    void chooseFrames(int from, int to);
    /// Changes the chosen clip, unless the controls are only being filled.
    void change(const std::function<void(SheetClip&)>& edit);
    void listClips(int row);
    void refresh();

    QImage image_;
    SheetCanvas& canvas_;
    SpriteSheet sheet_;
    bool isFilling_ = false;
    ClipPreview* preview_;
    QListWidget* list_ = nullptr;
    QPushButton* remove_ = nullptr;
    QSpinBox* from_ = nullptr;
    QSpinBox* to_ = nullptr;
    QComboBox* direction_ = nullptr;
    QSpinBox* repeat_ = nullptr;
    QSpinBox* time_ = nullptr;
    QCheckBox* facesLeft_ = nullptr;
    std::map<std::string, QComboBox*> states_;
};

} // namespace gantry

#pragma once

#include "editor/ui/merge/conflict_list.h"

#include <QFrame>

class QLabel;

namespace gantry {

/// One of a list's items, with both its values and a button for each. A click shows it in the
/// scene.
class ConflictCard : public QFrame {
public:
    ConflictCard(ConflictList& list, std::size_t item);

    /// Puts the item's words in again, since names change and the list moves up.
    void refresh();

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    ConflictList& list_;
    std::size_t item_;
    QLabel* subject_;
    QLabel* part_;
    QLabel* story_;
    Versions<QLabel*> values_{};
};

} // namespace gantry

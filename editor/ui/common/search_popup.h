#pragma once

#include <QFrame>
#include <QLabel>
#include <QListWidget>

#include <functional>
#include <vector>

namespace gantry {

/// A list to choose from by typing, which deletes itself when it closes.
class SearchPopup : public QFrame {
public:
    struct Entry {
        QIcon icon;
        QString name;
        QString help;
        QString keywords;             ///< Searched, but not shown.
        std::function<void()> choose; ///< Empty for one that cannot be chosen now.
        QString aside;                ///< Shown dimly at the end of its row, such as its keys.
    };

    /// Place it, and then show it. `nouns` says what the entries are, such as "components".
    SearchPopup(QWidget& parent, const QString& nouns, std::vector<Entry> entries);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void narrow(const QString& text);
    void choose();

    std::vector<Entry> entries_;
    std::vector<const Entry*> listed_; ///< By row.
    QListWidget* list_ = new QListWidget;
    QLabel* help_;
};

} // namespace gantry

#pragma once

#include "editor/ui/problems/problem_search.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;

namespace gantry {

class ProblemList;

/// What `gantry check` would say, and the errors of scripts in play, with a way to each problem and
/// a fix for most.
class ProblemsPanel : public QWidget {
public:
    explicit ProblemsPanel(Editor& editor);

private:
    void list();
    bool addRow(const Finding& finding);
    void followLevel();
    OpenFile* fileOf(const Finding& finding) const;
    OpenFile* reveal(const Finding& finding);
    void goTo(int row);
    void fix(int row);
    void fixAll();
    void apply(const Problems& problems);

    Editor& editor_;
    ProblemSearch search_;
    SearchResult searched_; ///< As the latest search gave it.
    Findings findings_;     ///< By row.
    bool isListOfShownFile_ = false;
    ProblemList* list_;
    QLabel* summary_;
    QCheckBox* wholeProject_;
    QPushButton* fixAll_;
};

} // namespace gantry

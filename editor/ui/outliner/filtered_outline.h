#pragma once

#include "editor/ui/common/user_text.h"
#include "editor/ui/outliner/outliner_model.h"

#include <QSortFilterProxyModel>

namespace gantry {

/// The outliner's rows, narrowed to those that match, and their ancestors.
class FilteredOutline final : public QSortFilterProxyModel {
public:
    explicit FilteredOutline(OutlinerModel& source) : source_(source) {
        setRecursiveFilteringEnabled(true);
        setSourceModel(&source);
    }

    /// A row matches if each word is in its name, its prefab or a component's name. After `has:`
    /// a word must be in a component's name, and after `from:` in the prefab.
    void setWords(const QString& text) {
        words_ = text.split(' ', Qt::SkipEmptyParts);
        invalidateRowsFilter();
    }

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override {
        return std::ranges::all_of(words_, [&](const QString& word) {
            return matches(source_.rowAt(source_.index(row, 0, parent)), word);
        });
    }

private:
    static bool matches(const OutlinerModel::Row& row, const QString& word) {
        const auto holds = [](const std::string& text, const QString& part) {
            return !text.empty() && toQt(text).contains(part, Qt::CaseInsensitive);
        };
        if (word.startsWith("has:")) {
            return holds(row.components, word.section(':', 1));
        }
        if (word.startsWith("from:")) {
            return holds(row.prefab, word.section(':', 1));
        }
        return holds(row.key.label, word) || holds(row.prefab, word) || holds(row.components, word);
    }

    OutlinerModel& source_;
    QStringList words_;
};

} // namespace gantry

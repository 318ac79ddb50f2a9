#include "editor/ui/importing/import_report.h"

#include "editor/ui/common/theme.h"
#include "editor/ui/common/user_text.h"
#include "shared/core/text.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QTextBrowser>
#include <QVBoxLayout>

#include <algorithm>

namespace gantry {
namespace {

QString coloured(const QString& text, QRgb colour) {
    return "<span style='color: " + QColor(colour).name() + "'>" + text.toHtmlEscaped() + "</span>";
}

QString section(const QString& heading, QRgb colour, const QStringList& items) {
    return items.isEmpty() ? QString()
                           : "<p style='margin: 8px 0 2px 0'>" + coloured(heading, colour) +
                                 "</p><ul style='margin: 0 0 0 18px; -qt-list-indent: 0'><li>" +
                                 items.join("</li><li style='margin-top: 3px'>") + "</li></ul>";
}

QString describe(const Problem& problem, const Path& source) {
    QString place = problem.file == source.string() ? "" : pathToQt(Path(problem.file).filename());
    if (problem.line > 0) {
        place += (place.isEmpty() ? "Line " : ", line ") + QString::number(problem.line) +
                 ", column " + QString::number(problem.column);
    }
    return (place.isEmpty() ? place : place.toHtmlEscaped() + ": ") +
           toQt(problem.message).toHtmlEscaped() + ' ' +
           coloured(toQt(problem.remedy), colours::dimText);
}

QStringList arrivals(const Import& import) {
    QStringList lines;
    std::size_t others = import.files.size();
    for (const auto* references : {&import.levels, &import.assets}) {
        for (const std::string& reference : *references) {
            lines << toQt(reference).toHtmlEscaped();
            others -= std::min<std::size_t>(
                others, std::ranges::count(import.files, reference, &ImportedFile::path));
        }
    }
    if (others > 0) {
        lines << coloured(toQt(counted(others, "supporting file")), colours::dimText);
    }
    return lines;
}

QString describe(const ImportOutcome& outcome, bool isNamed) {
    const QString name =
        isNamed ? "<h4>" + pathToQt(outcome.source.filename()).toHtmlEscaped() + "</h4>" : "";
    if (!outcome.result) {
        return name + section("Not imported. The project is as it was.", colours::error,
                              {describe(outcome.result.error(), outcome.source)});
    }
    QStringList losses;
    for (const Problem& warning : outcome.result->warnings) {
        losses << describe(warning, outcome.source);
    }
    return name + section("Came in", colours::playing, arrivals(*outcome.result)) +
           section("Not carried over, or worth a look", colours::warning, losses);
}

QString headline(std::span<const ImportOutcome> outcomes) {
    const auto succeeded = static_cast<std::size_t>(std::ranges::count_if(
        outcomes, [](const ImportOutcome& outcome) { return outcome.result.has_value(); }));
    if (outcomes.size() > 1) {
        return "Imported " +
               (succeeded < outcomes.size() ? QString::number(succeeded) + " of " : "") +
               toQt(counted(outcomes.size(), "file"));
    }
    const QString name = "“" + pathToQt(outcomes.front().source.filename()) + "”";
    return succeeded > 0 ? "Imported " + name : name + " could not be imported";
}

} // namespace

void reportImports(Editor& editor, QWidget* window, std::span<const ImportOutcome> outcomes) {
    if (outcomes.empty()) {
        return;
    }
    Q_EMIT editor.notice(headline(outcomes) + '.');
    const auto needsNoWords = [](const ImportOutcome& outcome) {
        return outcome.result && outcome.result->levels.empty() && outcome.result->warnings.empty();
    };
    if (std::ranges::all_of(outcomes, needsNoWords)) {
        return;
    }
    QString page;
    for (const ImportOutcome& outcome : outcomes) {
        page += describe(outcome, outcomes.size() > 1);
    }
    QDialog dialog(window);
    dialog.setWindowTitle("Import");
    auto* text = new QTextBrowser;
    text->setObjectName("import report");
    text->setAccessibleName("What was imported");
    text->setFrameShape(QFrame::NoFrame);
    text->document()->setDocumentMargin(12);
    text->setHtml(page);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->setContentsMargins(18, 18, 18, 18);
    layout->setSpacing(12);
    layout->addWidget(plainLabel(headline(outcomes), "title"));
    layout->addWidget(text, 1);
    layout->addWidget(buttons);
    buttons->setFocus();

    constexpr int width = 640;
    constexpr int frame = 130; ///< The room for all but the text.
    text->document()->setTextWidth(width - 60);
    dialog.resize(width, std::min(qRound(text->document()->size().height()) + frame, 560));
    dialog.exec();
}

} // namespace gantry

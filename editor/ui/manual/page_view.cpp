#include "editor/ui/manual/page_view.h"

#include "editor/ui/common/theme.h"
#include "editor/ui/manual/pages.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QImageReader>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace gantry {
namespace {

constexpr int widestPicture = 680;
constexpr int textPixels = 14;

bool isCode(const QTextBlock& block) {
    return block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

void dressTable(QTextTable& table) {
    QTextTableFormat format = table.format();
    format.setBorder(1);
    format.setBorderCollapse(true);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(faded(colours::dimText, 70));
    format.setCellSpacing(0);
    format.setCellPadding(6);
    format.setTopMargin(8);
    format.setBottomMargin(12);
    table.setFormat(format);
}

void dressBlock(const QTextBlock& block) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 0) {
        format.setTopMargin(20);
        format.setBottomMargin(8);
    } else if (isCode(block)) {
        format.setBackground(faded(colours::dimText, 30));
        format.setTopMargin(isCode(block.previous()) ? 0 : 8);
        format.setBottomMargin(isCode(block.next()) ? 0 : 8);
    } else if (!cursor.currentTable()) {
        format.setBottomMargin(block.textList() && block.next().textList() ? 4 : 10);
    }
    cursor.setBlockFormat(format);
    for (const QTextLayout::FormatRange& range : block.textFormats()) {
        QTextCharFormat change;
        if (range.format.isAnchor()) {
            change.setForeground(QColor(colours::accent));
        }
        if (range.format.fontFixedPitch() || isCode(block)) {
            change.setFontFamilies({"DejaVu Sans Mono", "monospace"});
            change.setProperty(QTextFormat::FontPixelSize, textPixels - 1);
        }
        cursor.setPosition(block.position() + range.start);
        cursor.setPosition(block.position() + range.start + range.length, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(change);
    }
}

} // namespace

PageView::PageView() {
    setObjectName("page");
    setAccessibleName("Page");
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    QFont text = font();
    text.setPixelSize(textPixels);
    setFont(text);
    document()->setDocumentMargin(24);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        const QUrl address = source().resolved(link);
        if (address.isLocalFile() && address.path().endsWith(".md")) {
            setSource(address);
        } else {
            QDesktopServices::openUrl(address);
        }
    });
    // Going back and forward loads a page too, and only this signal tells of that.
    connect(this, &QTextBrowser::sourceChanged, this, &PageView::dress);
    onThemeChanged(this, [this] { dress(); });
}

void PageView::mark(const QString& words) {
    QList<QTextEdit::ExtraSelection> marks;
    QTextCharFormat marked;
    marked.setBackground(faded(colours::warning, 110));
    for (QTextCursor found = document()->find(words); !found.isNull();
         found = document()->find(words, found)) {
        marks.push_back({found, marked});
    }
    setExtraSelections(marks);
    if (!marks.empty()) {
        setTextCursor(QTextCursor(marks.front().cursor.block()));
    }
}

QVariant PageView::loadResource(int type, const QUrl& name) {
    if (type != QTextDocument::ImageResource) {
        return QTextBrowser::loadResource(type, name);
    }
    QImage picture = QImageReader(source().resolved(name).toLocalFile()).read();
    if (picture.width() > widestPicture) {
        picture = picture.scaledToWidth(qRound(widestPicture * devicePixelRatioF()),
                                        Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatioF());
    }
    return picture;
}

void PageView::doSetSource(const QUrl& address, QTextDocument::ResourceType /*type*/) {
    QTextBrowser::doSetSource(address, QTextDocument::MarkdownResource);
    scrollToHeading(address.fragment());
}

void PageView::dress() {
    QTextCursor edit(document());
    edit.beginEditBlock();
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            dressTable(*table);
        }
    }
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        dressBlock(block);
    }
    edit.endEditBlock();
}

/// Qt makes no anchors of Markdown's headings.
void PageView::scrollToHeading(const QString& anchor) {
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == anchor) {
            // A long page is laid out bit by bit, until something asks for its size.
            std::ignore = document()->size();
            const QRectF place = document()->documentLayout()->blockBoundingRect(block);
            verticalScrollBar()->setValue(qRound(place.top() - block.blockFormat().topMargin()));
            return;
        }
    }
}

} // namespace gantry

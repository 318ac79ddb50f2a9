#include "editor/import/tiled/element.h"
#include "shared/format/readable_text.h"

#include <QRegularExpression>
#include <QStringDecoder>
#include <QXmlStreamReader>

#include <fmt/format.h>

namespace gantry::tiled {
namespace {

constexpr std::size_t maxDepth = 128;

/// A mark outranks the declaration, which a text editor leaves as it was when it converts a file.
QStringDecoder decoderFor(QByteArrayView bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes, u'<')) {
        return QStringDecoder(*marked);
    }
    static const QRegularExpression declaration(R"(^\s*<\?xml[^>]*encoding\s*=\s*.([\w-]+))");
    constexpr qsizetype reach = 200;
    const QString head = QString::fromLatin1(bytes.first(std::min(bytes.size(), reach)));
    const QString name = declaration.match(head).captured(1);
    QStringDecoder declared(name.toLatin1().constData());
    return declared.isValid() && !name.isEmpty() && !name.startsWith("utf", Qt::CaseInsensitive)
               ? std::move(declared)
               : QStringDecoder(QStringDecoder::Utf8);
}

class XmlFile {
public:
    XmlFile(const Path& file, std::string_view bytes) : file_(std::make_shared<const Path>(file)) {
        QStringDecoder decoder = decoderFor(QByteArrayView(bytes));
        text_ = decoder(QByteArrayView(bytes));
        isGarbled_ = decoder.hasError();
        // XML allows nothing before its declaration, but people leave empty lines there.
        const auto start = std::ranges::find_if_not(text_, [](QChar at) { return at.isSpace(); });
        skippedLines_ = static_cast<int>(std::count(text_.begin(), start, u'\n'));
        reader_.addData(text_.sliced(start - text_.begin()));
    }

    std::string rootName() {
        return reader_.readNextStartElement() ? reader_.name().toString().toStdString() : "";
    }

    Result<Element> parse() {
        if (isGarbled_) {
            return fail(at(text_.indexOf(QChar::ReplacementCharacter),
                           {.message = "The text is not saved as UTF-8, or as its first line says.",
                            .remedy = "Save it as UTF-8 in a text editor."}));
        }
        std::vector<Element> open(1);
        while (!reader_.atEnd()) {
            const auto token = reader_.readNext();
            if (token == QXmlStreamReader::Characters) {
                open.back().text += reader_.text().toUtf8().toStdString();
            } else if (token == QXmlStreamReader::EndElement) {
                Element closed = std::move(open.back());
                open.pop_back();
                open.back().children.push_back(std::move(closed));
            } else if (token != QXmlStreamReader::StartElement) {
                continue;
            } else if (const auto begun = begin(open); !begun) {
                return fail(begun.error());
            }
        }
        if (reader_.hasError() || open.front().children.empty()) {
            return fail(fault());
        }
        return std::move(open.front().children.front());
    }

private:
    Result<void> begin(std::vector<Element>& open) {
        Element& inner = open.back();
        const QXmlStreamAttributes attributes = reader_.attributes();
        if ((inner.name == "data" || inner.name == "chunk") && reader_.name() == u"tile") {
            const QString gid = attributes.value("gid").toString();
            inner.text += (gid.isEmpty() ? "0" : gid.toStdString()) + ',';
            reader_.skipCurrentElement();
            return {};
        }
        parts_ += 1 + static_cast<std::size_t>(attributes.size());
        if (parts_ > maxJsonValues) {
            return fail(here().blame(
                {fmt::format("The file has more than the limit of {} elements and attributes.",
                             maxJsonValues),
                 "Split the map into smaller ones."}));
        }
        if (open.size() > maxDepth) {
            return fail(inner.blame(
                {.message =
                     fmt::format("Elements are nested deeper than the limit of {}.", maxDepth)}));
        }
        Element& element = open.emplace_back(here());
        element.name = reader_.name().toString().toStdString();
        element.attributes.reserve(static_cast<std::size_t>(attributes.size()));
        for (const QXmlStreamAttribute& attribute : attributes) {
            element.attributes.emplace_back(attribute.name().toString().toStdString(),
                                            attribute.value().toString().toStdString());
        }
        return {};
    }

    Element here() const {
        return {.file = file_,
                .line = static_cast<int>(reader_.lineNumber()) + skippedLines_,
                .column = std::max(static_cast<int>(reader_.columnNumber()), 1)};
    }

    Problem at(qsizetype offset, Problem problem) const {
        const QStringView before = QStringView(text_).left(offset);
        return Element{.file = file_,
                       .line = static_cast<int>(before.count(u'\n')) + 1,
                       .column = static_cast<int>(before.size() - before.lastIndexOf(u'\n'))}
            .blame(std::move(problem));
    }

    Problem fault() const {
        static const QRegularExpression marker("^<<<<<<<", QRegularExpression::MultilineOption);
        if (const qsizetype found = text_.indexOf(marker); found >= 0) {
            return at(found, {.message = "The file holds git conflict markers.",
                              .remedy = "Finish the merge, then import it again."});
        }
        constexpr const char* remedy = "Restore it from a copy, or save it again from Tiled.";
        if (reader_.error() == QXmlStreamReader::PrematureEndOfDocumentError) {
            return at(text_.size(), {"The file ends before it is complete.", remedy});
        }
        return here().blame(
            {"This is not valid XML. " + reader_.errorString().toStdString(), remedy});
    }

    std::shared_ptr<const Path> file_;
    QString text_;
    QXmlStreamReader reader_;
    bool isGarbled_ = false;
    int skippedLines_ = 0;
    std::size_t parts_ = 0;
};

} // namespace

std::string rootNameOf(std::string_view xml) {
    constexpr std::size_t reach = 65'536;
    return XmlFile({}, xml.substr(0, reach)).rootName();
}

Result<Element> parseXml(const Path& file, std::string_view bytes) {
    return XmlFile(file, bytes).parse();
}

} // namespace gantry::tiled

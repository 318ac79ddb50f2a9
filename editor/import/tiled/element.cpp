#include "editor/import/tiled/element.h"

#include <QXmlStreamReader>

#include <fmt/format.h>

#include <algorithm>

namespace gantry::tiled {
namespace {

constexpr std::size_t maxDepth = 128;

Element opened(const QXmlStreamReader& reader, const std::shared_ptr<const Path>& file) {
    Element element{.name = reader.name().toString().toStdString(),
                    .file = file,
                    .line = static_cast<int>(reader.lineNumber()),
                    .column = static_cast<int>(reader.columnNumber())};
    for (const QXmlStreamAttribute& attribute : reader.attributes()) {
        element.attributes.emplace_back(attribute.name().toString().toStdString(),
                                        attribute.value().toString().toStdString());
    }
    return element;
}

Problem faultOf(const QXmlStreamReader& reader, const Path& file) {
    const bool isCut = reader.error() == QXmlStreamReader::PrematureEndOfDocumentError;
    return {.message = isCut ? "The file ends before it is complete."
                             : "This is not valid XML. " + reader.errorString().toStdString(),
            .remedy = "Restore it from a copy, or save it again from Tiled.",
            .file = file.string(),
            .line = static_cast<int>(reader.lineNumber()),
            .column = static_cast<int>(reader.columnNumber())};
}

} // namespace

const std::string* Element::find(std::string_view attribute) const {
    const auto found =
        std::ranges::find(attributes, attribute, &std::pair<std::string, std::string>::first);
    return found == attributes.end() ? nullptr : &found->second;
}

const Element* Element::child(std::string_view wanted) const {
    const auto found = std::ranges::find(children, wanted, &Element::name);
    return found == children.end() ? nullptr : &*found;
}

std::string Element::get(std::string_view attribute) const {
    const std::string* value = find(attribute);
    return value ? *value : std::string();
}

Problem Element::blame(Problem problem) const {
    problem.file = file ? file->string() : std::string();
    problem.line = line;
    problem.column = column;
    return problem;
}

Problem tooManyParts(const Path& file) {
    return {.message = fmt::format("The file has more than the limit of {} parts.", maxParts),
            .remedy = "Split the map into smaller ones.",
            .file = file.string()};
}

Result<Element> parseXml(const Path& file, const std::string& bytes) {
    const auto shared = std::make_shared<const Path>(file);
    const std::size_t start = std::min(bytes.find_first_not_of(" \t\r\n"), bytes.size());
    QXmlStreamReader reader(QByteArray::fromRawData(bytes.data() + start,
                                                    static_cast<qsizetype>(bytes.size() - start)));
    std::vector<Element> open(1);
    std::size_t parts = 0;
    while (!reader.atEnd()) {
        const auto token = reader.readNext();
        Element& inner = open.back();
        if (token == QXmlStreamReader::Characters) {
            inner.text += reader.text().toUtf8().toStdString();
        } else if (token == QXmlStreamReader::EndElement) {
            Element closed = std::move(inner);
            open.pop_back();
            open.back().children.push_back(std::move(closed));
        } else if (token != QXmlStreamReader::StartElement) {
            continue;
        } else if ((inner.name == "data" || inner.name == "chunk") && reader.name() == u"tile") {
            const QString gid = reader.attributes().value("gid").toString();
            inner.text += (gid.isEmpty() ? "0" : gid.toStdString()) + ',';
            reader.skipCurrentElement();
        } else if (++parts > maxParts) {
            return fail(tooManyParts(file));
        } else if (open.size() > maxDepth) {
            return fail(inner.blame(
                {.message =
                     fmt::format("Elements are nested deeper than the limit of {}.", maxDepth)}));
        } else {
            open.push_back(opened(reader, shared));
        }
    }
    if (reader.hasError() || open.front().children.empty()) {
        return fail(faultOf(reader, file));
    }
    return std::move(open.front().children.front());
}

Result<Element> readElement(const Path& file) {
    std::error_code error;
    if (const auto size = file_size(file, error); !error && size > maxMapBytes) {
        return fail({.message = fmt::format("The file is larger than the limit of {} MiB.",
                                            maxMapBytes >> 20U),
                     .remedy = "Save it with compressed layers, or split it into smaller maps.",
                     .file = file.string()});
    }
    auto bytes = readFile(file);
    if (!bytes) {
        return fail(bytes.error());
    }
    const std::size_t first = bytes->find_first_of("<{");
    const bool isXml = first != std::string::npos && (*bytes)[first] == '<';
    if (first == std::string::npos && !bytes->empty()) {
        return fail({.message = "This is neither XML nor JSON, so it is not from Tiled.",
                     .remedy = "Restore it from a copy, or save it again from Tiled.",
                     .file = file.string()});
    }
    return isXml ? parseXml(file, *bytes) : parseJson(file, std::move(*bytes));
}

} // namespace gantry::tiled

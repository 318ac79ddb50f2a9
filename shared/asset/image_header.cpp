#include "shared/asset/image_header.h"

#include <QXmlStreamReader>

#include <algorithm>

namespace gantry {
namespace {

constexpr std::string_view jpegStart = "\xff\xd8";

/// Bytes past the end count as none.
std::size_t bigEndianAt(std::string_view bytes, std::size_t place, std::size_t count) {
    std::size_t number = 0;
    for (const char byte : bytes.substr(std::min(place, bytes.size()), count)) {
        number = number * 256 + static_cast<unsigned char>(byte);
    }
    return number;
}

std::size_t littleEndianAt(std::string_view bytes, std::size_t place, std::size_t count) {
    return count == 0
               ? 0
               : bigEndianAt(bytes, place, 1) + 256 * littleEndianAt(bytes, place + 1, count - 1);
}

bool hasAt(std::string_view bytes, std::size_t place, std::string_view word) {
    return bytes.substr(std::min(place, bytes.size())).starts_with(word);
}

/// Where the first segment of a wanted kind starts, or where the segments end. Those before it are
/// stepped over, since one may hold a whole thumbnail.
std::size_t jpegSegment(std::string_view bytes, bool (*isWanted)(std::size_t kind)) {
    std::size_t place = jpegStart.size();
    while (hasAt(bytes, place, "\xff") && !isWanted(bigEndianAt(bytes, place + 1, 1))) {
        place += hasAt(bytes, place + 1, "\xff") ? 1 : 2 + bigEndianAt(bytes, place + 2, 2);
    }
    return place;
}

std::optional<DeclaredSize> jpegSize(std::string_view bytes) {
    const std::size_t frame = jpegSegment(bytes, [](std::size_t kind) {
        return kind >= 0xc0 && kind <= 0xcf && kind != 0xc4 && kind != 0xc8 && kind != 0xcc;
    });
    if (!hasAt(bytes, frame, "\xff")) {
        return std::nullopt;
    }
    return DeclaredSize{bigEndianAt(bytes, frame + 7, 2), bigEndianAt(bytes, frame + 5, 2)};
}

std::optional<DeclaredSize> webpSize(std::string_view bytes) {
    constexpr std::size_t side = 1U << 14U;
    if (hasAt(bytes, 12, "VP8X")) {
        return DeclaredSize{littleEndianAt(bytes, 24, 3) + 1, littleEndianAt(bytes, 27, 3) + 1};
    }
    if (hasAt(bytes, 12, "VP8L")) {
        const std::size_t both = littleEndianAt(bytes, 21, 4);
        return DeclaredSize{both % side + 1, both / side % side + 1};
    }
    if (hasAt(bytes, 12, "VP8 ")) {
        return DeclaredSize{littleEndianAt(bytes, 26, 2) % side,
                            littleEndianAt(bytes, 28, 2) % side};
    }
    return std::nullopt;
}

/// Anything else could be a file's name, or another SVG.
bool isEmbeddedPicture(QStringView link) {
    const QStringView mark = u"base64,";
    const qsizetype place = link.lastIndexOf(mark);
    return link.trimmed().startsWith(u"data:") && place >= 0 &&
           declaredSize(
               QByteArray::fromBase64(link.sliced(place + mark.size()).toLatin1()).toStdString());
}

} // namespace

std::optional<DeclaredSize> declaredSize(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG") && hasAt(bytes, 12, "IHDR")) {
        return DeclaredSize{bigEndianAt(bytes, 16, 4), bigEndianAt(bytes, 20, 4)};
    }
    if (bytes.starts_with("RIFF") && hasAt(bytes, 8, "WEBP")) {
        return webpSize(bytes);
    }
    return bytes.starts_with(jpegStart) ? jpegSize(bytes) : std::nullopt;
}

bool isCutJpeg(std::string_view bytes) {
    const auto isScan = [](std::size_t kind) { return kind == 0xda; };
    return bytes.starts_with(jpegStart) &&
           bytes.find("\xff\xd9", jpegSegment(bytes, isScan)) == std::string_view::npos;
}

bool svgMayNameFiles(std::string_view bytes) {
    const auto leadsAway = [](const QXmlStreamAttribute& attribute) {
        return attribute.name() == u"href" && !isEmbeddedPicture(attribute.value());
    };
    QXmlStreamReader xml(QByteArrayView(bytes).toByteArray());
    while (!xml.atEnd()) {
        xml.readNext();
        if (xml.processingInstructionTarget() == u"xml-stylesheet" ||
            (xml.isStartElement() && xml.name() == u"image" &&
             std::ranges::any_of(xml.attributes(), leadsAway))) {
            return true;
        }
    }
    // Such as one that is compressed.
    return xml.hasError();
}

} // namespace gantry

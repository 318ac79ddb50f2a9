#include "shared/format/source_text.h"

#include <algorithm>
#include <locale>

namespace gantry {
namespace {

/// Text that is not valid UTF-16 is cut where it goes wrong, so the parser reports that place.
std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    std::u16string units;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        const auto high = static_cast<unsigned char>(bytes[bigEndian ? at : at + 1]);
        const auto low = static_cast<unsigned char>(bytes[bigEndian ? at + 1 : at]);
        units += static_cast<char16_t>(high << 8U | low);
    }
    const auto& codec =
        std::use_facet<std::codecvt<char16_t, char8_t, std::mbstate_t>>(std::locale::classic());
    std::u8string text(units.size() * 3, 0);
    std::mbstate_t state{};
    const char16_t* read = nullptr;
    char8_t* written = nullptr;
    codec.out(state, units.data(), units.data() + units.size(), read, text.data(),
              text.data() + text.size(), written);
    return {text.data(), written};
}

std::string toUtf8(std::string bytes) {
    // JSON begins with an ASCII character, so a zero byte there gives UTF-16 away without a mark.
    if (bytes.size() >= 2 && (bytes.starts_with("\xFE\xFF") || (bytes[0] == 0 && bytes[1] != 0))) {
        bytes = fromUtf16(bytes, true);
    } else if (bytes.size() >= 2 &&
               (bytes.starts_with("\xFF\xFE") || (bytes[0] != 0 && bytes[1] == 0))) {
        bytes = fromUtf16(bytes, false);
    }
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    if (bytes.starts_with(mark)) {
        bytes.erase(0, mark.size());
    }
    return bytes;
}

bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

/// White space that takes the same room as `byte`. A carriage return takes no column.
char blank(char byte) {
    if (continuesCharacter(byte)) {
        return '\r';
    }
    return byte == '\n' ? byte : ' ';
}

/// The offset of the quote that closes the string opened at `start`.
std::size_t endOfString(std::string_view text, std::size_t start) {
    std::size_t at = start + 1;
    while (at < text.size() && text[at] != '"' && text[at] != '\n') {
        at += text[at] == '\\' ? 2 : 1;
    }
    return at;
}

/// Just past the comment that starts at `start`, or `start` if no whole comment does.
std::size_t endOfComment(std::string_view text, std::size_t start) {
    if (text.substr(start).starts_with("//")) {
        return std::min(text.find_first_of("\r\n", start), text.size());
    }
    const std::size_t close =
        text.substr(start).starts_with("/*") ? text.find("*/", start + 2) : std::string_view::npos;
    return close == std::string_view::npos ? start : close + 2;
}

} // namespace

SourceText::SourceText(std::string name, std::string bytes)
    : name_(std::move(name)), text_(toUtf8(std::move(bytes))) {
    blankExtras();
}

Result<SourceText> SourceText::read(const Path& file) {
    return readFile(file).map(
        [&](std::string bytes) { return SourceText(file.string(), std::move(bytes)); });
}

void SourceText::blankExtras() {
    char previous = '[';
    std::size_t comma = 0; // Zero when there is none to reconsider.
    for (std::size_t at = 0; at < text_.size(); ++at) {
        const char letter = text_[at];
        if (letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t') {
            continue;
        }
        if (letter == '/') {
            const auto comment = std::span(text_).subspan(at, endOfComment(text_, at) - at);
            if (comment.empty()) {
                return; // The parser will stop here.
            }
            firstComment_ = firstComment_.value_or(at);
            std::ranges::transform(comment, comment.begin(), blank);
            continue;
        }
        if (letter == '"') {
            at = endOfString(text_, at);
        } else if ((letter == ']' || letter == '}') && comma > 0) {
            text_[comma] = ' ';
        }
        comma = letter == ',' && previous != '[' && previous != '{' && previous != ',' ? at : 0;
        previous = letter;
    }
}

SourceText::Place SourceText::Place::after(std::string_view bytes) const {
    Place place = *this;
    for (const char byte : bytes) {
        if (byte == '\n') {
            place = {place.line + 1, 1};
        } else if (byte != '\r' && !continuesCharacter(byte)) {
            ++place.column;
        }
    }
    return place;
}

Problem SourceText::at(std::size_t offset, Problem problem) const {
    constexpr std::size_t spacing = 512;
    offset = std::min(offset, text_.size());
    const std::size_t nearest = offset / spacing;
    for (std::size_t last = milestones_.size() - 1; last < nearest; ++last) {
        milestones_.push_back(milestones_[last].after(text().substr(last * spacing, spacing)));
    }
    const Place place =
        milestones_[nearest].after(text().substr(nearest * spacing, offset % spacing));
    problem.file = name_;
    problem.line = place.line;
    problem.column = place.column;
    return problem;
}

} // namespace gantry

#include "shared/script/printable.h"

#include <algorithm>
#include <bit>

namespace gantry::script {
namespace {

/// The bytes of the valid character that `text` starts with, or zero.
std::size_t characterLength(std::string_view text) {
    const auto first = static_cast<unsigned char>(text.front());
    if (first < 0x80) {
        return (first >= ' ' && first != 0x7f) || first == '\t' || first == '\n' ? 1 : 0;
    }
    const auto length = static_cast<std::size_t>(std::countl_one(first));
    if (first < 0xc2 || length > 4 || length > text.size()) {
        return 0;
    }
    unsigned code = first & (0x7fU >> length);
    for (const char next : text.substr(1, length - 1)) {
        if (std::countl_one(static_cast<unsigned char>(next)) != 1) {
            return 0;
        }
        code = code << 6U | (static_cast<unsigned char>(next) & 0x3fU);
    }
    const bool isShortest = length == 2 || code >= (length == 3 ? 0x800U : 0x10000U);
    return isShortest && code <= 0x10ffff && (code < 0xd800 || code > 0xdfff) ? length : 0;
}

} // namespace

std::string printable(std::string_view text) {
    constexpr std::size_t longest = 1000;
    std::string result;
    while (!text.empty() && result.size() < longest) {
        const std::size_t length = characterLength(text);
        result += length > 0 ? text.substr(0, length) : "\uFFFD";
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return text.empty() ? result : result + "…";
}

} // namespace gantry::script

#include "shared/core/hash.h"

#include <fmt/format.h>

namespace gantry {

void Hasher::addText(std::string_view text) {
    addNumber(text.size());
    for (std::size_t start = 0; start < text.size(); start += sizeof(std::uint64_t)) {
        std::uint64_t word = 0;
        for (const char letter : text.substr(start, sizeof word)) {
            word = word << 8U | static_cast<unsigned char>(letter);
        }
        addNumber(word);
    }
}

std::string formatHex(std::uint64_t number) {
    return fmt::format("{:016x}", number);
}

} // namespace gantry

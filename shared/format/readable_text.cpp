#include "shared/format/readable_text.h"

#include "shared/core/files.h"

#include <fmt/format.h>

#include <span>

namespace gantry {
namespace {

/// Each value but the outermost follows one of these letters. Takes fewer than 256.
template <std::size_t Extent>
std::uint8_t countLeads(std::span<const char, Extent> letters) {
    std::uint8_t count = 0;
    for (const char letter : letters) {
        count += static_cast<std::uint8_t>((letter == ',') | (letter == '[') | (letter == '{'));
    }
    return count;
}

} // namespace

void TextTally::add(std::string_view piece) {
    bytes_ += piece.size();
    // The compiler counts a block of a fixed size many bytes at a time.
    constexpr std::size_t block = 128;
    for (; piece.size() >= block; piece.remove_prefix(block)) {
        values_ += countLeads(std::span<const char, block>(piece.data(), block));
    }
    values_ += countLeads(std::span(piece));
}

Result<void> TextTally::check() const {
    if (bytes_ > maxFileBytes) {
        return fail({.message = "The text is larger than the limit of 1 GiB.",
                     .remedy = "Split the file."});
    }
    if (values_ > maxJsonValues) {
        return fail(
            {.message = fmt::format("There are more values than the limit of {}.", maxJsonValues),
             .remedy = "Split the file."});
    }
    return {};
}

} // namespace gantry

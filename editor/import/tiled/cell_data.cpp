#include "editor/import/tiled/cell_data.h"

#include <QByteArray>
#include <QtEndian>

#include <fmt/format.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace gantry::tiled {
namespace {

using Cells = std::vector<std::uint32_t>;

constexpr std::string_view blanks = " \t\r\n";

Problem damaged(std::string message) {
    return {.message = std::move(message),
            .remedy = "Restore the map from a copy, or save it again from Tiled."};
}

Problem wrongCount(std::size_t found, std::size_t count) {
    return damaged(found > count
                       ? fmt::format("A layer holds more than the {} cells of its size.", count)
                       : fmt::format("A layer holds only {} of its {} cells.", found, count));
}

Problem undecodable(std::string_view method) {
    return damaged(fmt::format("A layer's {} data is damaged or cut short.", method));
}

Problem endless(std::size_t size) {
    return damaged(fmt::format(
        "A layer decompresses to more than the limit of {} bytes, which is what its size takes.",
        size));
}

std::optional<std::uint32_t> gidOf(std::string_view word) {
    std::uint32_t gid = 0;
    const auto [rest, error] = std::from_chars(word.begin(), word.end(), gid);
    if (error == std::errc() && rest == word.end()) {
        return gid;
    }
    // Some programs write flipped tiles as signed numbers, or every number with a fraction.
    const double number = readNumber(word).value_or(0.5);
    if (number != std::floor(number) || number < INT32_MIN || number > UINT32_MAX) {
        return std::nullopt;
    }
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(number));
}

Result<Cells> fromCsv(std::string_view text, std::size_t count) {
    const auto isSeparator = [](char letter) {
        return letter == ',' || letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
    };
    Cells cells;
    const auto* at = std::ranges::find_if_not(text, isSeparator);
    while (at != text.end() && cells.size() <= count) {
        const std::string_view word(at, std::find_if(at, text.end(), isSeparator));
        const auto gid = gidOf(word);
        if (!gid) {
            return fail(damaged(fmt::format("\"{:.20}\" is not the number of a tile.", word)));
        }
        cells.push_back(*gid);
        at = std::find_if_not(word.end(), text.end(), isSeparator);
    }
    if (cells.size() != count) {
        return fail(wrongCount(cells.size(), count));
    }
    return cells;
}

enum class Unpacked : std::uint8_t { More, Whole, Damaged };

/// Gathers what `step(buffer, written)` gives. Room is taken as it is filled, because the size is
/// only the map's word.
template <class Step>
Result<std::string> unpack(std::size_t size, std::string_view method, Step step) {
    constexpr std::size_t stride = 1 << 16;
    std::string buffer(std::min(size + 1, stride), '\0');
    std::string bytes;
    Unpacked state = Unpacked::More;
    while (state == Unpacked::More && bytes.size() <= size) {
        std::size_t written = 0;
        state = step(buffer, written);
        bytes.append(buffer, 0, written);
    }
    if (bytes.size() > size) {
        return fail(endless(size));
    }
    if (state == Unpacked::Damaged) {
        return fail(undecodable(method));
    }
    return bytes;
}

/// Takes zlib and gzip alike.
Result<std::string> inflated(const std::string& packed, std::size_t size, std::string_view method) {
    constexpr int eitherHeader = MAX_WBITS + 32;
    z_stream stream{.next_in = reinterpret_cast<const Bytef*>(packed.data()),
                    .avail_in = static_cast<uInt>(packed.size())};
    if (inflateInit2(&stream, eitherHeader) != Z_OK) {
        return fail(undecodable(method));
    }
    auto bytes = unpack(size, method, [&](std::string& buffer, std::size_t& written) {
        stream.next_out = reinterpret_cast<Bytef*>(buffer.data());
        stream.avail_out = static_cast<uInt>(buffer.size());
        const int status = inflate(&stream, Z_NO_FLUSH);
        written = buffer.size() - stream.avail_out;
        if (status == Z_OK) {
            return Unpacked::More;
        }
        return status == Z_STREAM_END ? Unpacked::Whole : Unpacked::Damaged;
    });
    inflateEnd(&stream);
    return bytes;
}

Result<std::string> fromZstandard(const std::string& packed, std::size_t size) {
    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> stream(ZSTD_createDCtx(),
                                                                      ZSTD_freeDCtx);
    ZSTD_inBuffer input{packed.data(), packed.size(), 0};
    return unpack(size, "zstd", [&](std::string& buffer, std::size_t& written) {
        ZSTD_outBuffer output{buffer.data(), buffer.size(), 0};
        const std::size_t wanted = ZSTD_decompressStream(stream.get(), &output, &input);
        written = output.pos;
        const bool isUsedUp = input.pos == input.size;
        if (ZSTD_isError(wanted) != 0 || (wanted != 0 && isUsedUp && written < buffer.size())) {
            return Unpacked::Damaged;
        }
        return wanted == 0 && isUsedUp ? Unpacked::Whole : Unpacked::More;
    });
}

Result<std::string> decompressed(std::string packed, const std::string& method, std::size_t size) {
    if (method.empty()) {
        return packed;
    }
    if (method == "zlib" || method == "gzip") {
        return inflated(packed, size, method);
    }
    if (method == "zstd") {
        return fromZstandard(packed, size);
    }
    return fail({.message = fmt::format("The compression \"{}\" is unknown.", method),
                 .remedy = "Choose CSV, zlib, gzip or Zstandard in Tiled's Map Properties."});
}

Result<Cells> fromBase64(std::string_view text, const std::string& method, std::size_t count) {
    constexpr std::size_t width = sizeof(std::uint32_t);
    auto packed = decodeBase64(text);
    if (!packed) {
        return fail(undecodable("base64"));
    }
    const auto bytes = decompressed(std::move(*packed), method, count * width);
    if (!bytes) {
        return fail(bytes.error());
    }
    if (bytes->size() != count * width) {
        return fail(
            wrongCount(bytes->size() > count * width ? count + 1 : bytes->size() / width, count));
    }
    Cells cells(count);
    for (std::size_t cell = 0; cell < count; ++cell) {
        cells[cell] = qFromLittleEndian<std::uint32_t>(bytes->data() + cell * width);
    }
    return cells;
}

} // namespace

std::optional<std::string> decodeBase64(std::string_view text) {
    std::string letters(text);
    std::erase_if(letters, [](char letter) { return blanks.find(letter) != blanks.npos; });
    const auto decoded = QByteArray::fromBase64Encoding(QByteArray::fromStdString(letters),
                                                        QByteArray::AbortOnBase64DecodingErrors);
    return decoded ? std::optional(decoded.decoded.toStdString()) : std::nullopt;
}

Result<Cells> decodeCells(const Element& data, const Element& holder, std::size_t count) {
    const std::string encoding = data.get("encoding");
    Result<Cells> cells = fail({.message = fmt::format("The encoding \"{}\" is unknown.", encoding),
                                .remedy = "Choose CSV or Base64 in Tiled's Map Properties."});
    if (encoding == "base64") {
        cells = fromBase64(holder.text, data.get("compression"), count);
    } else if (encoding == "csv" || encoding.empty()) {
        cells = fromCsv(holder.text, count);
    }
    if (!cells) {
        return fail(holder.blame(cells.error()));
    }
    return cells;
}

} // namespace gantry::tiled

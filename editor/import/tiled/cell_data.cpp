#include "editor/import/tiled/cell_data.h"

#include <QByteArray>
#include <QtEndian>

#include <fmt/format.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <charconv>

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

Result<Cells> fromCsv(std::string_view text, std::size_t count) {
    constexpr std::string_view separators = ", \t\r\n";
    Cells cells;
    std::size_t at = text.find_first_not_of(separators);
    while (at != std::string_view::npos && cells.size() <= count) {
        const std::size_t end = std::min(text.find_first_of(separators, at), text.size());
        const std::string_view word = text.substr(at, end - at);
        // Some programs write flipped tiles as signed numbers.
        std::int64_t gid = 0;
        const auto [rest, error] = std::from_chars(word.begin(), word.end(), gid);
        if (error != std::errc() || rest != word.end() || gid < INT32_MIN || gid > UINT32_MAX) {
            return fail(damaged(fmt::format("\"{:.20}\" is not the number of a tile.", word)));
        }
        cells.push_back(static_cast<std::uint32_t>(gid));
        at = text.find_first_not_of(separators, end);
    }
    if (cells.size() != count) {
        return fail(wrongCount(cells.size(), count));
    }
    return cells;
}

/// Takes zlib and gzip alike.
Result<std::string> inflated(const std::string& packed, std::size_t size, std::string_view method) {
    constexpr int eitherHeader = MAX_WBITS + 32;
    std::string bytes(size + 1, '\0');
    z_stream stream{.next_in = reinterpret_cast<const Bytef*>(packed.data()),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = reinterpret_cast<Bytef*>(bytes.data()),
                    .avail_out = static_cast<uInt>(bytes.size())};
    const bool isWhole =
        inflateInit2(&stream, eitherHeader) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    bytes.resize(stream.total_out);
    inflateEnd(&stream);
    if (bytes.size() > size) {
        return fail(endless(size));
    }
    if (!isWhole) {
        return fail(undecodable(method));
    }
    return bytes;
}

Result<std::string> decompressed(std::string packed, const std::string& method, std::size_t size) {
    if (method.empty()) {
        return packed;
    }
    if (method == "zlib" || method == "gzip") {
        return inflated(packed, size, method);
    }
    if (method != "zstd") {
        return fail({.message = fmt::format("The compression \"{}\" is unknown.", method),
                     .remedy = "Choose CSV, zlib, gzip or Zstandard in Tiled's Map Properties."});
    }
    std::string bytes(size, '\0');
    const std::size_t made = ZSTD_decompress(bytes.data(), size, packed.data(), packed.size());
    if (ZSTD_isError(made) != 0) {
        const bool isLong = ZSTD_getErrorCode(made) == ZSTD_error_dstSize_tooSmall;
        return fail(isLong ? endless(size) : undecodable(method));
    }
    bytes.resize(made);
    return bytes;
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
    qFromLittleEndian<std::uint32_t>(bytes->data(), static_cast<qsizetype>(count), cells.data());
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

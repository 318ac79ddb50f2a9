#include "shared/format/json_writer.h"

#include <fmt/compile.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace gantry {
namespace {

constexpr std::size_t indent = 2;
constexpr std::size_t pieceBytes = 256 * std::size_t{1024};

/// Whether a byte can stand in quotes as it is.
constexpr auto plainLetters = [] {
    std::array<bool, 256> table{};
    for (unsigned char letter = ' '; letter <= '~'; ++letter) {
        table[letter] = letter != '"' && letter != '\\';
    }
    return table;
}();

void appendText(std::string& out, std::string_view text) {
    if (std::ranges::all_of(text, [](unsigned char letter) { return plainLetters[letter]; })) {
        out += '"';
        out += text;
        out += '"';
    } else {
        out += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    }
}

template <class Number>
void appendDigits(std::string& out, Number number) {
    std::array<char, 32> digits{};
    out.append(digits.data(), fmt::format_to(digits.data(), FMT_COMPILE("{}"), number));
}

void appendValue(std::string& out, const Value& value) {
    std::string_view separator;
    if (const auto* text = value.as<std::string>()) {
        appendText(out, *text);
    } else if (const auto* whole = value.as<std::int64_t>()) {
        appendDigits(out, *whole);
    } else if (const auto* real = value.as<double>(); real && std::isfinite(*real)) {
        appendDigits(out, *real);
    } else if (const auto* large = value.as<LongNumber>()) {
        out += large->digits;
    } else if (const auto* flag = value.as<bool>()) {
        out += *flag ? "true" : "false";
    } else if (const auto* items = value.as<ValueList>()) {
        out += '[';
        for (const Value& item : *items) {
            out += std::exchange(separator, ", ");
            appendValue(out, item);
        }
        out += ']';
    } else if (const auto* record = value.as<Record>()) {
        out += '{';
        for (const Member& member : *record) {
            out += std::exchange(separator, ", ");
            appendText(out, member.name);
            out += ": ";
            appendValue(out, member.value);
        }
        out += '}';
    } else {
        out += "null";
    }
}

} // namespace

std::string toJson(const Value& value) {
    std::string text;
    appendValue(text, value);
    return text;
}

void JsonWriter::startLine(std::optional<std::string_view> key) {
    if (spill_ && text_.size() >= pieceBytes) {
        spill_(text_);
        text_.clear();
    }
    if (!closings_.empty()) {
        if (!isEmpty_) {
            text_ += ',';
        }
        text_ += '\n';
        text_.append(closings_.size() * indent, ' ');
    }
    isEmpty_ = false;
    if (key) {
        appendText(text_, *key);
        text_ += ": ";
    }
}

void JsonWriter::open(std::optional<std::string_view> key, char opening, char closing) {
    startLine(key);
    text_ += opening;
    closings_ += closing;
    isEmpty_ = true;
}

void JsonWriter::close() {
    if (!isEmpty_) {
        text_.append("\n").append((closings_.size() - 1) * indent, ' ');
    }
    text_ += closings_.back();
    closings_.pop_back();
    isEmpty_ = false;
}

void JsonWriter::member(std::string_view key, const Value& value) {
    startLine(key);
    appendValue(text_, value);
}

void JsonWriter::members(const Record& record) {
    for (const auto& [key, value] : record) {
        member(key, value);
    }
}

void JsonWriter::item(const Value& value) {
    startLine({});
    appendValue(text_, value);
}

std::string JsonWriter::finish() && {
    text_ += '\n';
    return std::move(text_);
}

} // namespace gantry

#include "shared/format/json_writer.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace gantry {
namespace {

constexpr std::size_t indent = 2;

void appendText(std::string& out, std::string_view text) {
    const auto isPlain = [](char letter) {
        return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
    };
    if (std::ranges::all_of(text, isPlain)) {
        out.append("\"").append(text).append("\"");
    } else {
        out += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    }
}

void appendValue(std::string& out, const Value& value) {
    const char* separator = "";
    if (const auto* text = value.as<std::string>()) {
        appendText(out, *text);
    } else if (const auto* whole = value.as<std::int64_t>()) {
        fmt::format_to(std::back_inserter(out), "{}", *whole);
    } else if (const auto* real = value.as<double>(); real && std::isfinite(*real)) {
        fmt::format_to(std::back_inserter(out), "{}", *real);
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
    if (!closings_.empty()) {
        text_.append(isEmpty_ ? "\n" : ",\n").append(closings_.size() * indent, ' ');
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

#include "shared/script/source.h"

#include <algorithm>
#include <optional>

namespace gantry::script {
namespace {

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool isWordLetter(char letter) {
    return isDigit(letter) || letter == '_' || (letter >= 'a' && letter <= 'z') ||
           (letter >= 'A' && letter <= 'Z');
}

/// Each of these takes something off the front of `rest`, and gives what it holds.
std::string_view take(std::string_view& rest, std::size_t length, std::size_t closer = 0) {
    const std::string_view taken = rest.substr(0, length);
    rest.remove_prefix(std::min(taken.size() + closer, rest.size()));
    return taken;
}

/// `[[text]]`, or `[==[text]==]`.
std::optional<std::string_view> takeLongBracket(std::string_view& rest) {
    const std::size_t second = rest.starts_with('[') ? rest.find_first_not_of('=', 1) : rest.size();
    if (second >= rest.size() || rest[second] != '[') {
        return std::nullopt;
    }
    const std::string closer = ']' + std::string(second - 1, '=') + ']';
    rest.remove_prefix(second + 1);
    return take(rest, rest.find(closer), closer.size());
}

std::string_view takeQuoted(std::string_view& rest) {
    const char quote = take(rest, 1).front();
    std::size_t end = 0;
    while (end < rest.size() && rest[end] != quote) {
        end += rest[end] == '\\' ? 2 : 1;
    }
    return take(rest, end, 1);
}

} // namespace

Source::Source(std::string_view text) : text_(text) {
    if (constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";
        text_.starts_with(byteOrderMark)) {
        text_.remove_prefix(byteOrderMark.size());
    }
    int line = 1;
    for (std::string_view rest = text_; !rest.empty();) {
        const char* start = rest.data();
        if (rest.starts_with("--")) {
            rest.remove_prefix(2);
            if (!takeLongBracket(rest)) {
                take(rest, rest.find_first_of("\r\n"));
            }
        } else if (const auto held = takeLongBracket(rest)) {
            tokens_.push_back({Kind::Quoted, *held, line});
        } else if (*start == '"' || *start == '\'') {
            tokens_.push_back({Kind::Quoted, takeQuoted(rest), line});
        } else if (isWordLetter(*start)) {
            const auto length = std::ranges::find_if_not(rest, isWordLetter) - rest.begin();
            tokens_.push_back({Kind::Word, take(rest, length), line});
        } else if (*start > ' ') {
            tokens_.push_back({Kind::Sign, take(rest, rest.starts_with("==") ? 2 : 1), line});
        } else {
            rest.remove_prefix(1);
        }
        line += static_cast<int>(std::count(start, rest.data(), '\n'));
    }
}

std::string Source::withOwnOperators() const {
    std::string code;
    const char* done = text_.data();
    for (const Token& token : tokens_) {
        if (token.kind == Kind::Sign && token.text == "^") {
            code.append(done, token.text.data()).append("^true");
            done = token.text.data();
        } else if (token.kind == Kind::Sign && token.text == "#") {
            code.append(done, token.text.data()).append(" false^");
            done = token.text.data() + 1;
        }
    }
    return code.append(done, text_.data() + text_.size());
}

std::set<std::string, std::less<>> Source::quoted() const {
    std::set<std::string, std::less<>> found;
    for (const Token& token : tokens_) {
        if (token.kind == Kind::Quoted && !token.text.empty()) {
            found.emplace(token.text);
        }
    }
    return found;
}

bool Source::callsMethod(std::string_view name) const {
    for (std::size_t index = 0; index < tokens_.size(); ++index) {
        if (has(index, Kind::Sign, ":") && has(index + 1, Kind::Word, name)) {
            return true;
        }
    }
    return false;
}

std::map<std::string, int> Source::firstArguments(std::string_view method) const {
    std::map<std::string, int> lines;
    for (std::size_t index = 0; index + 4 < tokens_.size(); ++index) {
        const Token& argument = tokens_[index + 3];
        if (has(index, Kind::Sign, ":") && has(index + 1, Kind::Word, method) &&
            has(index + 2, Kind::Sign, "(") && argument.kind == Kind::Quoted &&
            (has(index + 4, Kind::Sign, ",") || has(index + 4, Kind::Sign, ")"))) {
            lines.emplace(argument.text, argument.line);
        }
    }
    return lines;
}

std::size_t Source::rankOfTable(std::string_view key) const {
    std::size_t index = 0;
    while (index < tokens_.size() && !(assigns(index, key) && has(index + 2, Kind::Sign, "{"))) {
        ++index;
    }
    return index;
}

int Source::lineOfAssignment(std::string_view name, int from) const {
    std::optional<int> earlier;
    for (std::size_t index = 0; index < tokens_.size(); ++index) {
        if (assigns(index, name)) {
            if (tokens_[index].line >= from) {
                return tokens_[index].line;
            }
            earlier = earlier.value_or(tokens_[index].line);
        }
    }
    return earlier.value_or(from);
}

bool Source::has(std::size_t index, Kind kind, std::string_view text) const {
    return index < tokens_.size() && tokens_[index].kind == kind && tokens_[index].text == text;
}

bool Source::assigns(std::size_t index, std::string_view name) const {
    if (name.starts_with('.') && has(index, Kind::Sign, ".")) {
        name.remove_prefix(1);
        ++index;
    }
    return has(index, Kind::Word, name) && has(index + 1, Kind::Sign, "=");
}

bool isIdentifier(std::string_view text) {
    return !text.empty() && !isDigit(text.front()) && std::ranges::all_of(text, isWordLetter);
}

} // namespace gantry::script

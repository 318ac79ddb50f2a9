#include "shared/format/json_stream.h"

#include "shared/format/file_pieces.h"
#include "shared/format/readable_text.h"

#include <algorithm>
#include <charconv>

// The general parser does its accounting letter by letter, which was near half of loading and
// saving a level. This takes only brackets, plain text and plain numbers itself, and hands it the
// rest.

namespace gantry {
namespace {

bool isWithinTextLimits(const Path& file) {
    std::error_code error;
    const std::uintmax_t size = file_size(file, error);
    if (error || size > maxFileBytes) {
        return false;
    }
    TextTally tally;
    if (size > maxJsonValues) {
        FilePieces pieces(file);
        for (std::string_view piece = pieces.next(); !piece.empty(); piece = pieces.next()) {
            tally.add(piece);
        }
    }
    return tally.check().has_value();
}

/// Takes the text up to the first letter for which `holds` is false.
template <class Predicate>
std::string_view takeWhile(std::string_view& text, Predicate holds) {
    std::size_t length = 0;
    while (length < text.size() && holds(text[length])) {
        ++length;
    }
    const std::string_view taken(text.data(), length);
    text.remove_prefix(length);
    return taken;
}

std::string_view takeDigits(std::string_view& text) {
    return takeWhile(text, [](char letter) { return letter >= '0' && letter <= '9'; });
}

/// Whether it is such as `-12` or `0.5`, with few enough digits to be held exactly if it is whole.
bool isPlainNumber(std::string_view word) {
    constexpr std::size_t exactDigits = 15;
    word.remove_prefix(word.starts_with('-') ? 1 : 0);
    const std::string_view whole = takeDigits(word);
    if (whole.empty() || whole.size() > exactDigits || (whole.size() > 1 && whole[0] == '0')) {
        return false;
    }
    if (word.starts_with('.') && word.size() > 1) {
        word.remove_prefix(1);
        takeDigits(word);
    }
    return word.empty();
}

bool parseToken(std::string_view token, Value& value) {
    Result<JsonNode> node = readJson(SourceText({}, std::string(token)));
    if (node) {
        value = std::move(node->value);
    }
    return node.has_value();
}

/// Each step gives false for what is not strict JSON.
class Scanner {
public:
    Scanner(const Path& file, const ItemSink& sink) : pieces_(file), sink_(sink) {}

    std::optional<JsonNode> run() {
        JsonNode root;
        const bool isWhole =
            skip('{') && readObject(root, 1) && !skipSpace() && pieces_.isFinished();
        return isWhole ? std::optional(std::move(root)) : std::nullopt;
    }

private:
    /// Reads on to the end of a line, which no token can cross.
    bool readLines() {
        buffer_.erase(0, linesEnd_);
        std::string_view piece;
        do {
            piece = pieces_.next();
            buffer_ += piece;
        } while (!piece.empty() && piece.find('\n') == std::string_view::npos);
        linesEnd_ = piece.empty() ? buffer_.size() : buffer_.rfind('\n') + 1;
        rest_ = std::string_view(buffer_).substr(0, linesEnd_);
        return !rest_.empty();
    }

    /// False at the end of the file.
    bool skipSpace() {
        do {
            takeWhile(rest_, [](char letter) {
                return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
            });
        } while (rest_.empty() && readLines());
        return !rest_.empty();
    }

    bool skip(char letter) {
        const bool isNext = skipSpace() && rest_.front() == letter;
        rest_.remove_prefix(isNext ? 1 : 0);
        return isNext;
    }

    /// `depth` counts the brackets around it.
    bool readValue(JsonNode& node, std::size_t depth) {
        if (!skipSpace()) {
            return false;
        }
        if (rest_.front() == '"') {
            node.value = std::string();
            return readText(*node.value.as<std::string>());
        }
        if (rest_.front() != '{' && rest_.front() != '[') {
            return readWord(node.value);
        }
        constexpr std::size_t usualSize = 3;
        node.children.reserve(usualSize);
        return depth < maxJsonDepth &&
               (skip('{') ? readObject(node, depth + 1) : skip('[') && readList(node, depth + 1));
    }

    bool readObject(JsonNode& object, std::size_t depth) {
        object.value = Record();
        if (skip('}')) {
            return true;
        }
        do {
            JsonNode& member = object.children.emplace_back();
            if (!readText(member.key) || !skip(':') || !readValue(member, depth)) {
                return false;
            }
        } while (skip(','));
        return skip('}') && !findRepeatedKey(object);
    }

    bool readList(JsonNode& list, std::size_t depth) {
        list.value = ValueList();
        if (skip(']')) {
            return true;
        }
        do {
            if (!readValue(list.children.emplace_back(), depth)) {
                return false;
            }
            if (depth == 2 && sink_ && sink_(list.key, list.children.back())) {
                list.children.pop_back();
            }
        } while (skip(','));
        return skip(']');
    }

    bool readText(std::string& text) {
        if (!skip('"')) {
            return false;
        }
        const char* opening = rest_.data() - 1;
        text = takeWhile(rest_, [](char letter) {
            return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
        });
        if (rest_.starts_with('"')) {
            rest_.remove_prefix(1);
            return true;
        }
        while (rest_.size() > 1 && rest_.front() != '"' && rest_.front() != '\0') {
            rest_.remove_prefix(rest_.front() == '\\' ? 2 : 1);
        }
        if (!rest_.starts_with('"')) {
            return false;
        }
        rest_.remove_prefix(1);
        Value parsed;
        if (!parseToken({opening, rest_.data()}, parsed) || !parsed.as<std::string>()) {
            return false;
        }
        text = std::move(*parsed.as<std::string>());
        return true;
    }

    /// A number, true, false or null.
    bool readWord(Value& value) {
        const std::string_view word = takeWhile(rest_, [](char letter) {
            return (letter >= '0' && letter <= '9') || letter == '.' || letter == '-' ||
                   (letter >= 'a' && letter <= 'z') || letter == 'E' || letter == '+';
        });
        if (word == "true" || word == "false") {
            value = word == "true";
            return true;
        }
        double number = 0;
        if (isPlainNumber(word) &&
            std::from_chars(word.data(), word.data() + word.size(), number).ec == std::errc()) {
            value = number;
            return true;
        }
        return parseToken(word, value);
    }

    FilePieces pieces_;
    const ItemSink& sink_;
    std::string buffer_;       ///< Whole lines, then the start of one more.
    std::size_t linesEnd_ = 0; ///< Within the buffer.
    std::string_view rest_;    ///< Of those lines.
};

} // namespace

std::optional<JsonNode> streamJson(const Path& file, const ItemSink& sink) {
    return isWithinTextLimits(file) ? Scanner(file, sink).run() : std::nullopt;
}

} // namespace gantry

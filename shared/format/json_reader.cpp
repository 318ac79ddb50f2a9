#include "shared/format/json_reader.h"

#include "shared/format/readable_text.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

namespace gantry {
namespace {

using Json = nlohmann::json;

/// Feeds the parser and notes how far it has read, which its SAX events do not tell.
struct Cursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* place;
    std::size_t* consumed;

    const char& operator*() const { return *place; }
    Cursor& operator++() {
        ++place;
        ++*consumed;
        return *this;
    }
    bool operator==(const Cursor& other) const { return place == other.place; }
};

constexpr std::string_view lonelyBackslash = "a backslash in text must be doubled";
constexpr std::string_view notUtf8 = "the text is not saved as UTF-8";

/// The parser's own account of an error, without its preamble and in plainer words.
std::string plainCause(std::string what) {
    const std::size_t dash = what.find(" - ");
    what.erase(0, dash != std::string::npos ? dash + 3 : what.find("] ") + 2);
    what = what.substr(0, what.find("; last read"));
    for (const auto& [term, plain] :
         std::initializer_list<std::pair<std::string_view, std::string_view>>{
             {"invalid literal", "this is not text in double quotes, a number, true or false"},
             {"'[', '{', or a literal", "a value"},
             {"expected string literal", "expected a key in double quotes"},
             {"string literal", "text"},
             {"number literal", "number"},
             {"expected '}'", "expected ',' or '}'"},
             {"expected ']'", "expected ',' or ']'"},
             {"invalid string: control character U+000A (LF) must be escaped to \\u000A or \\n",
              "the closing quote is missing"},
             {"invalid string: control character U+000D (CR) must be escaped to \\u000D or \\r",
              "the closing quote is missing"},
             {"invalid string: control character U+0009 (HT) must be escaped to \\u0009 or \\t",
              "a tab in text must be written as \\t"},
             {"invalid string: forbidden character after backslash", lonelyBackslash},
             {"invalid string: '\\u' must be followed by 4 hex digits", lonelyBackslash},
             {"invalid string: ill-formed UTF-8 byte", notUtf8}}) {
        // At a word's start only, so that "expected" is not found inside "unexpected".
        const std::size_t at = (" " + what).find(fmt::format(" {}", term));
        if (at != std::string::npos) {
            what.replace(at, term.size(), plain);
        }
    }
    return what;
}

std::string remedyFor(std::string_view cause) {
    if (cause == notUtf8) {
        return "Open it in a text editor, and save it with the encoding UTF-8.";
    }
    return cause == lonelyBackslash ? "In a path, write / instead."
                                    : "Correct it in a text editor.";
}

/// The first line that git marked, even where the merge was half finished by hand.
std::optional<std::size_t> findConflictMarker(std::string_view text) {
    for (std::size_t line = 0; line < text.size();
         line = std::min(text.find('\n', line), text.size()) + 1) {
        const std::string_view start = text.substr(line, 7);
        if (start == "<<<<<<<" || start == "|||||||" || start == "=======" || start == ">>>>>>>") {
            return line;
        }
    }
    return std::nullopt;
}

/// The offset of the first byte of the character that the parser gave up on at `offset`.
std::size_t startOfBadCharacter(std::string_view text, std::size_t offset) {
    const bool followsLead = offset > 0 && offset <= text.size() &&
                             static_cast<unsigned char>(text[offset - 1]) >= 0xC0U;
    return followsLead ? offset - 1 : offset;
}

bool isBetweenTokens(char letter) {
    return letter == ' ' || letter == '\n' || letter == ',' || letter == ':' || letter == '\t' ||
           letter == '\r';
}

class TreeBuilder final : public Json::json_sax_t {
public:
    TreeBuilder(const SourceText& source, const ItemSink& sink) : source_(source), sink_(sink) {}

    Result<JsonNode> run() {
        const std::string_view text = source_.text();
        if (!Json::sax_parse(Cursor{text.data(), &consumed_},
                             Cursor{text.data() + text.size(), &consumed_}, this)) {
            return fail(problem_);
        }
        return std::move(root_);
    }

    bool null() override { return finish(begin()); }
    bool boolean(bool flag) override { return finish(begin(flag)); }
    bool number_integer(std::int64_t number) override { return finishNumber(number); }
    bool number_unsigned(std::uint64_t number) override {
        return std::in_range<std::int64_t>(number)
                   ? number_integer(static_cast<std::int64_t>(number))
                   : finishNumber(LongNumber{std::to_string(number)});
    }
    bool number_float(double number, const std::string& written) override {
        const auto isOfWhole = [](char letter) {
            return letter == '-' || (letter >= '0' && letter <= '9');
        };
        return std::ranges::all_of(written, isOfWhole) ? finishNumber(LongNumber{written})
                                                       : finishNumber(number);
    }
    bool string(std::string& text) override { return finish(begin(text)); }
    bool binary(Json::binary_t& /*bytes*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Record{}); }
    bool start_array(std::size_t /*size*/) override { return open(ValueList{}); }
    bool end_object() override { return hasUniqueKeys(*open_.back()) && close(); }
    bool end_array() override { return close(); }
    bool key(std::string& name) override {
        JsonNode& member = open_.back()->children.emplace_back();
        member.key = name;
        member.keyOffset = takeToken();
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const Json::exception& error) override {
        const std::string_view text = source_.text();
        const std::string what = error.what();
        if (const auto marker = findConflictMarker(text)) {
            return stop(*marker, "The file holds git conflict markers.",
                        "Finish the merge, then open it again.");
        }
        if (text.find_first_not_of(" \t\r\n") == std::string_view::npos) {
            return stop(0, "The file is empty.", "Restore it from a copy.");
        }
        if (position > text.size() && !open_.empty()) {
            return stop(text.size(), "The file ends before it is complete.",
                        "Close its brackets, or restore it from a copy if it was cut short.");
        }
        const bool withinString = what.find("invalid string") != std::string::npos;
        const std::string cause = plainCause(what);
        return stop(withinString ? startOfBadCharacter(text, position - 1) : takeToken(),
                    fmt::format("This is not valid JSON: {}.", cause), remedyFor(cause));
    }

private:
    /// Where the token that was just read starts: after the one before it, and any punctuation.
    std::size_t takeToken() {
        const std::string_view read = source_.text().substr(0, consumed_);
        std::size_t start = std::exchange(tokenEnd_, read.size());
        while (start < read.size() && isBetweenTokens(read[start])) {
            ++start;
        }
        return std::min(start, read.size() - 1);
    }

    /// Nodes are made where they will stay, since moving them would be much of the work.
    JsonNode& begin() {
        JsonNode& node = open_.empty()              ? root_
                         : open_.back()->isObject() ? open_.back()->children.back()
                                                    : open_.back()->children.emplace_back();
        node.offset = takeToken();
        return node;
    }

    template <class Content>
    JsonNode& begin(Content&& content) {
        JsonNode& node = begin();
        node.value = Value(std::forward<Content>(content));
        return node;
    }

    template <class Number>
    bool finishNumber(Number number) {
        JsonNode& node = begin(std::move(number));
        --tokenEnd_; // The parser reads one character more, to see that the number has ended.
        return finish(node);
    }

    template <class Container>
    bool open(Container empty) {
        JsonNode& node = *open_.emplace_back(&begin(std::move(empty)));
        return open_.size() <= maxJsonDepth ||
               stop(node.offset,
                    fmt::format("Brackets are nested deeper than the limit of {}.", maxJsonDepth),
                    {});
    }

    bool close() {
        tokenEnd_ = consumed_;
        JsonNode& node = *open_.back();
        open_.pop_back();
        return finish(node);
    }

    bool finish(JsonNode& node) {
        const bool isTopItem = open_.size() == 2 && open_[0]->isObject() && open_[1]->isList();
        if (isTopItem && sink_ && sink_(open_[1]->key, node)) {
            open_[1]->children.pop_back();
        }
        return true;
    }

    bool hasUniqueKeys(const JsonNode& object) {
        const JsonNode* twice = findRepeatedKey(object);
        return !twice ||
               stop(twice->keyOffset, fmt::format("The key \"{}\" is given twice.", twice->key),
                    "Keep the one that you mean.");
    }

    bool stop(std::size_t offset, std::string message, std::string remedy) {
        problem_ = source_.at(offset, {.message = std::move(message), .remedy = std::move(remedy)});
        return false;
    }

    const SourceText& source_;
    const ItemSink& sink_;
    std::size_t consumed_ = 0;
    std::size_t tokenEnd_ = 0;
    std::vector<JsonNode*> open_; ///< None of their parents grows while they are open.
    JsonNode root_;
    Problem problem_;
};

} // namespace

Result<JsonNode> readJson(const SourceText& source, const ItemSink& sink) {
    const std::string_view text = source.text();
    // The parser would take a zero byte for the end, and accept whatever came before it.
    if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos) {
        return fail(source.at(zero, {.message = "This is not a text file, or it is damaged.",
                                     .remedy = "Restore it from a copy."}));
    }
    TextTally tally;
    tally.add(text.size() > maxJsonValues ? text : std::string_view());
    if (Result<void> fits = tally.check(); !fits) {
        fits.error().file = source.name();
        return fail(fits.error());
    }
    return TreeBuilder(source, sink).run();
}

} // namespace gantry

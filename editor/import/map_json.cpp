#include "editor/import/map_json.h"

#include <algorithm>

namespace gantry {
namespace {

constexpr std::string_view jsonBlanks = " \t\r\n";

std::size_t closingQuote(std::string_view text, std::size_t opening) {
    std::size_t at = opening + 1;
    while (at < text.size() && text[at] != '"') {
        at += text[at] == '\\' ? 2 : 1;
    }
    return at;
}

/// Calls `visit(JsonPath, offset)` where the value of each member starts. Broken text is skimmed
/// without complaint, which is left to the parser.
template <class Visit>
void eachMember(std::string_view text, Visit visit) {
    std::vector<std::string_view> path;
    for (std::size_t at = 0; at < text.size() && path.size() <= maxJsonDepth; ++at) {
        if (text[at] == '{') {
            path.emplace_back();
        } else if (text[at] == '}' && !path.empty()) {
            path.pop_back();
        } else if (text[at] == '"') {
            const std::size_t start = at + 1;
            at = closingQuote(text, at);
            const std::size_t colon = text.find_first_not_of(jsonBlanks, at + 1);
            if (colon < text.size() && text[colon] == ':' && !path.empty()) {
                path.back() = text.substr(start, at - start);
                visit(JsonPath(path), text.find_first_not_of(jsonBlanks, colon + 1));
            }
        }
    }
}

bool isLineEnd(char letter) {
    return letter == '\n' || letter == '\r';
}

bool belongsInCells(char letter) {
    return (letter >= '0' && letter <= '9') || letter == ',' || letter == ' ' || letter == '\t' ||
           isLineEnd(letter);
}

/// Blanks them out of `text`, where everything else keeps its line and column.
std::map<std::size_t, std::string> liftCells(std::string& text, bool (*holdsCells)(JsonPath)) {
    std::map<std::size_t, std::string> lists;
    eachMember(text, [&](JsonPath path, std::size_t bracket) {
        if (bracket >= text.size() || text[bracket] != '[' || !holdsCells(path)) {
            return;
        }
        const auto first = text.begin() + static_cast<std::ptrdiff_t>(bracket) + 1;
        const auto last = std::find_if_not(first, text.end(), belongsInCells);
        if (last != text.end() && *last == ']') {
            lists[bracket].assign(first, last);
            std::replace_if(first, last, std::not_fn(isLineEnd), ' ');
        }
    });
    return lists;
}

} // namespace

std::set<std::string> topKeysOf(std::string_view bytes) {
    const SourceText plain("", std::string(bytes));
    std::set<std::string> keys;
    eachMember(plain.text(), [&](JsonPath path, std::size_t) {
        if (path.size() == 1) {
            keys.emplace(path.front());
        }
    });
    return keys;
}

const std::string* MapJson::cellsOf(const JsonNode& list) const {
    const auto found = cellLists.find(list.offset);
    return found == cellLists.end() ? nullptr : &found->second;
}

Result<MapJson> readMapJson(const Path& file, std::string bytes, bool (*holdsCells)(JsonPath)) {
    std::string text(SourceText(file.string(), std::move(bytes)).text());
    auto cellLists = liftCells(text, holdsCells);
    SourceText source(file.string(), std::move(text));
    return readJson(source).map([&](JsonNode root) {
        return MapJson{std::move(source), std::move(root), std::move(cellLists)};
    });
}

} // namespace gantry

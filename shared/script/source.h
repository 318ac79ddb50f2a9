#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace gantry::script {

/// The words of a script, for what Lua itself forgets: the order of a table's keys, and where they
/// stand. It refers to `text`, which need not be valid Lua.
class Source {
public:
    explicit Source(std::string_view text);

    /// The text with each `a ^ b` as `a ^true^ b` and each `#a` as `false^a`, on the same lines.
    /// Lua would take a power from the C library, and a length from the table's layout. The
    /// booleans make it ask a metamethod.
    std::string withOwnOperators() const;

    /// What stands between quotes, as it is written.
    std::set<std::string, std::less<>> quoted() const;
    bool callsMethod(std::string_view name) const;
    /// The lines of the calls of a method whose first argument is all in quotes, by that argument.
    std::map<std::string, int> firstArguments(std::string_view method) const;

    /// Grows along the file with the first `key = {`.
    std::size_t rankOfTable(std::string_view key) const;
    /// The first line from `from` on with `name =`, or else the first of all, or else `from`. A
    /// name that starts with a dot must follow one.
    int lineOfAssignment(std::string_view name, int from = 1) const;

private:
    enum class Kind : std::uint8_t { Word, Quoted, Sign };
    struct Token {
        Kind kind;
        std::string_view text;
        int line;
    };

    bool has(std::size_t index, Kind kind, std::string_view text) const;
    bool assigns(std::size_t index, std::string_view name) const;

    std::string_view text_;
    std::vector<Token> tokens_;
};

/// Letters, digits and `_`, not starting with a digit.
bool isIdentifier(std::string_view text);

} // namespace gantry::script

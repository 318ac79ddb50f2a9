#include "shared/script/search.h"

#include <algorithm>
#include <cctype>
#include <optional>
#include <utility>
#include <vector>

namespace gantry::script {
namespace {

/// Whether the byte fits `%` and then `kind`.
bool isOfClass(unsigned char byte, unsigned char kind) {
    const auto unlessCapital = [&](int fits) { return (fits != 0) == (kind >= 'a'); };
    switch (kind | 0x20U) {
    case 'a':
        return unlessCapital(std::isalpha(byte));
    case 'c':
        return unlessCapital(std::iscntrl(byte));
    case 'd':
        return unlessCapital(std::isdigit(byte));
    case 'g':
        return unlessCapital(std::isgraph(byte));
    case 'l':
        return unlessCapital(std::islower(byte));
    case 'p':
        return unlessCapital(std::ispunct(byte));
    case 's':
        return unlessCapital(std::isspace(byte));
    case 'u':
        return unlessCapital(std::isupper(byte));
    case 'w':
        return unlessCapital(std::isalnum(byte));
    case 'x':
        return unlessCapital(std::isxdigit(byte));
    case 'z':
        return unlessCapital(byte == 0 ? 1 : 0);
    default:
        return byte == kind;
    }
}

/// `members` is what stands between the brackets.
bool isInSet(unsigned char byte, std::string_view members) {
    const bool isInverted = members.starts_with('^');
    for (members.remove_prefix(isInverted ? 1 : 0); !members.empty();) {
        const auto first = static_cast<unsigned char>(members[0]);
        const bool isClass = first == '%' && members.size() > 1;
        const bool isRange = !isClass && members.size() > 2 && members[1] == '-';
        const std::size_t length = isClass ? 2 : (isRange ? 3 : 1);
        const auto last = static_cast<unsigned char>(members[length - 1]);
        if (isClass ? isOfClass(byte, last) : first <= byte && byte <= last) {
            return !isInverted;
        }
        members.remove_prefix(length);
    }
    return isInverted;
}

/// The byte, class or set that `pattern` starts with.
std::string_view firstItem(std::string_view pattern) {
    if (!pattern.starts_with('[')) {
        return pattern.substr(0, pattern.starts_with('%') ? 2 : 1);
    }
    // The first member of a set may be the bracket itself.
    const std::size_t first = pattern.starts_with("[^") ? 2 : 1;
    std::size_t end = first;
    while (end < pattern.size() && (end == first || pattern[end] != ']')) {
        end += pattern[end] == '%' ? 2 : 1;
    }
    return pattern.substr(0, end + 1);
}

bool fitsItem(char letter, std::string_view item) {
    const auto byte = static_cast<unsigned char>(letter);
    if (item.size() < 2) {
        return item == "." || item.starts_with(letter);
    }
    return item[0] == '%' ? isOfClass(byte, static_cast<unsigned char>(item[1]))
                          : isInSet(byte, item.substr(1, item.size() - 2));
}

class Rehearsal {
public:
    /// Where a match ends, if there is one.
    using End = std::optional<std::size_t>;

    Rehearsal(std::string_view text, std::int64_t mostTries) : text_(text), mostTries_(mostTries) {}

    std::int64_t tries() const { return tries_; }
    bool isOver() const { return isTooDeep_ || tries_ > mostTries_; }

    /// Once it is over everything matches, which is the quickest way out.
    End match(std::size_t at, std::string_view pattern) {
        constexpr int pastLuasDepth = 250;
        isTooDeep_ = isTooDeep_ || depth_ == pastLuasDepth;
        ++depth_;
        ++tries_;
        End end = at;
        while (end && !pattern.empty() && !isOver()) {
            end = takeItem(*end, pattern);
        }
        --depth_;
        return isOver() ? at : end;
    }

private:
    struct Capture {
        std::size_t start = 0;
        End end;
    };

    /// Takes one item off the pattern, or all of it where there is a choice to go back to.
    End takeItem(std::size_t at, std::string_view& pattern) {
        const auto rest = [&](std::size_t length) {
            return std::exchange(pattern, {}).substr(length);
        };
        if (pattern[0] == '(' || pattern[0] == ')') {
            return pattern[0] == '(' ? openCapture(at, rest(1)) : closeCapture(at, rest(1));
        }
        if (pattern == "$") {
            pattern = {};
            return at == text_.size() ? End(at) : End();
        }
        const std::string_view item = firstItem(pattern);
        pattern.remove_prefix(item.size());
        if (item.size() == 2 && item[0] == '%' &&
            (item[1] == 'b' || item[1] == 'f' || (item[1] >= '0' && item[1] <= '9'))) {
            return takeSpecial(at, item[1], pattern);
        }
        const char sign = pattern.empty() ? ' ' : pattern[0];
        const bool mayBeNone = sign == '*' || sign == '-' || sign == '?';
        if (!fits(at, item)) {
            pattern.remove_prefix(mayBeNone ? 1 : 0);
            return mayBeNone ? End(at) : End();
        }
        if (sign == '?') {
            pattern.remove_prefix(1);
            const End with = match(at + 1, pattern);
            pattern = with ? std::string_view() : pattern;
            return with.value_or(at);
        }
        if (sign == '-') {
            return takeFewest(at, item, rest(1));
        }
        return sign == '*' || sign == '+' ? takeMost(sign == '+' ? at + 1 : at, item, rest(1))
                                          : at + 1;
    }

    bool fits(std::size_t at, std::string_view item) {
        tries_ += 1 + std::ssize(item) / 4;
        return at < text_.size() && !isOver() && fitsItem(text_[at], item);
    }

    End takeMost(std::size_t least, std::string_view item, std::string_view rest) {
        std::size_t at = least;
        while (fits(at, item)) {
            ++at;
        }
        End end = match(at, rest);
        while (!end && at > least) {
            end = match(--at, rest);
        }
        return end;
    }

    End takeFewest(std::size_t at, std::string_view item, std::string_view rest) {
        End end = match(at, rest);
        while (!end && fits(at, item)) {
            end = match(++at, rest);
        }
        return end;
    }

    End openCapture(std::size_t at, std::string_view rest) {
        // To Lua a position is one level deep, and a reference to it fits nothing.
        const bool isPosition = rest.starts_with(')');
        captures_.push_back({at, isPosition ? End(text_.size() + 1) : End()});
        const End end = match(at, rest.substr(isPosition ? 1 : 0));
        captures_.pop_back();
        return end;
    }

    End closeCapture(std::size_t at, std::string_view rest) {
        std::size_t open = captures_.size();
        while (open > 0 && captures_[open - 1].end) {
            --open;
        }
        if (open == 0) {
            return at;
        }
        captures_[open - 1].end = at;
        const End end = match(at, rest);
        captures_[open - 1].end.reset();
        return end;
    }

    End takeSpecial(std::size_t at, char kind, std::string_view& pattern) {
        if (kind != 'b' && kind != 'f') {
            return takeCaptured(at, static_cast<std::size_t>(kind - '1'));
        }
        const std::string_view detail = kind == 'b' ? pattern.substr(0, 2) : firstItem(pattern);
        pattern.remove_prefix(detail.size());
        if (kind == 'b') {
            return detail.size() == 2 ? takeBalanced(at, detail[0], detail[1]) : End();
        }
        tries_ += 2 + std::ssize(detail) / 2;
        const bool isFrontier = !fitsItem(at > 0 ? text_[at - 1] : '\0', detail) &&
                                fitsItem(at < text_.size() ? text_[at] : '\0', detail);
        return isFrontier ? End(at) : End();
    }

    End takeCaptured(std::size_t at, std::size_t number) {
        const Capture capture = number < captures_.size() ? captures_[number] : Capture();
        if (!capture.end || *capture.end > text_.size()) {
            return {};
        }
        const std::string_view wanted = text_.substr(capture.start, *capture.end - capture.start);
        tries_ += 1 + std::ssize(wanted) / 64;
        return text_.substr(at).starts_with(wanted) ? End(at + wanted.size()) : End();
    }

    End takeBalanced(std::size_t at, char opener, char closer) {
        if (!text_.substr(at).starts_with(opener)) {
            return {};
        }
        for (int open = 1; ++at < text_.size(); ++tries_) {
            open += text_[at] == closer ? -1 : static_cast<int>(text_[at] == opener);
            if (open == 0) {
                return at + 1;
            }
        }
        return {};
    }

    std::string_view text_;
    std::int64_t mostTries_;
    std::int64_t tries_ = 0;
    std::vector<Capture> captures_;
    int depth_ = 0;
    bool isTooDeep_ = false;
};

} // namespace

SearchWork rehearse(const Search& search, std::int64_t mostTries) {
    Rehearsal rehearsal(search.text, mostTries);
    std::int64_t matches = 0;
    Rehearsal::End last;
    for (std::size_t at = search.start;
         at <= search.text.size() && matches < search.mostMatches && !rehearsal.isOver();) {
        // An empty match where the last one ended does not count.
        if (const Rehearsal::End end = rehearsal.match(at, search.pattern); end && end != last) {
            ++matches;
            last = end;
            at = *end;
        } else {
            ++at;
        }
        if (search.isAnchored) {
            break;
        }
    }
    return {rehearsal.tries(), matches};
}

} // namespace gantry::script

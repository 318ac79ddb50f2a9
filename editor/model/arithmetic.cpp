#include "editor/model/arithmetic.h"

#include "shared/schema/conform.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace gantry {
namespace {

/// Recursive descent. A mistake gives NaN, which carries through to the result.
class Sum {
public:
    explicit Sum(std::string_view text) : rest_(text) {}

    double whole() {
        const double value = terms();
        return rest_.empty() ? value : mistake;
    }

private:
    static constexpr double mistake = std::numeric_limits<double>::quiet_NaN();

    bool take(char symbol) {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size()));
        const bool isNext = rest_.starts_with(symbol);
        rest_.remove_prefix(isNext ? 1 : 0);
        return isNext;
    }

    double terms() {
        for (double value = factors();;) {
            if (take('+')) {
                value += factors();
            } else if (take('-')) {
                value -= factors();
            } else {
                return value;
            }
        }
    }

    double factors() {
        for (double value = operand();;) {
            if (take('*')) {
                value *= operand();
            } else if (take('/')) {
                value /= operand();
            } else {
                return value;
            }
        }
    }

    double operand() {
        if (take('-')) {
            return -operand();
        }
        if (take('(')) {
            const double value = terms();
            return take(')') ? value : mistake;
        }
        const std::string_view digits = rest_.substr(0, rest_.find_first_not_of("0123456789.,"));
        rest_.remove_prefix(digits.size());
        return parseNumber(digits).value_or(mistake);
    }

    std::string_view rest_;
};

} // namespace

std::optional<double> evaluate(std::string_view text) {
    if (const auto number = parseNumber(text)) {
        return number;
    }
    constexpr std::size_t longest = 200; // This also bounds the recursion.
    const double value = text.size() <= longest ? Sum(text).whole() : std::nan("");
    // Rounded, so that 0.1 + 0.2 is saved as 0.3.
    const double tidy = std::round(value * 1e6) / 1e6;
    return std::isfinite(tidy) ? std::optional(tidy) : std::nullopt;
}

} // namespace gantry

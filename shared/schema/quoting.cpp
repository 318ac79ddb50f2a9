#include "shared/schema/quoting.h"

#include "shared/core/text.h"
#include "shared/schema/conform.h"

#include <fmt/format.h>

namespace gantry {

std::string unquotedNumber(const Value& given) {
    const auto* text = given.as<std::string>();
    const std::optional<double> number = text ? parseNumber(*text) : std::nullopt;
    return number ? fmt::format("Did you mean {}, without quotes?", *number) : "";
}

std::string unquotedFlag(const Value& given) {
    const auto* text = given.as<std::string>();
    const std::string word = text ? lowerCase(*text) : "";
    if (word == "true" || word == "false") {
        return fmt::format("Did you mean {}, without quotes?", word);
    }
    return given == 0 || given == 1 ? fmt::format("Did you mean {}?", given == 1) : "";
}

std::string quotedNumber(const Value& given) {
    const std::optional<double> number = given.number();
    return number ? fmt::format("Did you mean \"{}\", in quotes?", *number) : "";
}

} // namespace gantry

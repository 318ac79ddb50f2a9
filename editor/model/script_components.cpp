#include "editor/model/script_components.h"

#include "shared/schema/script.h"

#include <algorithm>
#include <cctype>

namespace gantry {
namespace {

/// The word in the first `name = "word"`, which is found even in text that is not Lua.
std::string nameGivenIn(std::string text) {
    constexpr std::string_view opening = "name=\"";
    std::erase(text, ' ');
    std::ranges::replace(text, '\'', '"');
    const std::size_t at = text.find(opening);
    if (at == std::string::npos) {
        return {};
    }
    text.erase(0, at + opening.size());
    return {text.begin(), std::ranges::find_if_not(text, isOfComponentName)};
}

} // namespace

bool isOfComponentName(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

std::string componentOfScript(const Registry& registry, const Path& file) {
    for (const ComponentType& type : registry.types()) {
        if (std::error_code error; type.category == Category::Scripts && type.script &&
                                   equivalent(Path(type.script->file), file, error)) {
            return type.name;
        }
    }
    return nameGivenIn(readFile(file).value_or(""));
}

const Problem* faultOfScript(const Registry& registry, const std::string& component) {
    const auto found = std::ranges::find_if(registry.problems(), [&](const Problem& problem) {
        return problem.severity == Severity::Error &&
               componentOfScript(registry, problem.file) == component;
    });
    return found == registry.problems().end() ? nullptr : &*found;
}

Path scriptOfComponent(const Registry& registry, const std::string& component) {
    if (const ComponentType* type = registry.find(component)) {
        return type->script ? type->script->file : "";
    }
    const Problem* fault = faultOfScript(registry, component);
    return fault ? fault->file : "";
}

} // namespace gantry

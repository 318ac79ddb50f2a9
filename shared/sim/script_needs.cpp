#include "shared/sim/script_needs.h"

#include "shared/schema/script.h"

namespace gantry {
namespace {

void addTexts(const Value& value, std::vector<std::string>& texts) {
    if (const auto* text = value.as<std::string>(); text && !text->empty()) {
        texts.push_back(*text);
    } else if (const auto* items = value.as<ValueList>()) {
        for (const Value& item : *items) {
            addTexts(item, texts);
        }
    } else if (const auto* record = value.as<Record>()) {
        for (const Member& member : *record) {
            addTexts(member.value, texts);
        }
    }
}

const Script* scriptNamed(const std::string& name, const Registry& registry) {
    const ComponentType* type = registry.find(name);
    return type ? type->script.get() : nullptr;
}

} // namespace

std::vector<AssetUse> ScriptNeeds::add(const ResolvedLevel& resolved, const Registry& registry) {
    std::vector<AssetUse> uses;
    if (std::ranges::none_of(registry.types(),
                             [](const ComponentType& type) { return type.script != nullptr; })) {
        return uses;
    }
    for (const auto& [id, entity] : resolved.entities()) {
        for (const Member& component : entity.components) {
            std::vector<std::string> waiting;
            if (scriptNamed(component.name, registry)) {
                waiting.push_back(component.name);
                addTexts(component.value, waiting);
            }
            while (!waiting.empty()) {
                const std::string word = std::move(waiting.back());
                waiting.pop_back();
                const Script* script = scriptNamed(word, registry);
                if (!words.insert(word).second || !script) {
                    continue;
                }
                scripts.insert(registry.indexOf(word).value_or(0));
                waiting.insert(waiting.end(), script->quoted.begin(), script->quoted.end());
                for (const auto& [reference, kind] : script->assets) {
                    uses.push_back({reference, kind, id, component.name});
                }
            }
        }
    }
    return uses;
}

bool scriptsCanWin(const Level& level) {
    return std::ranges::any_of(
        level.scripts, [&](TypeIndex type) { return level.start.registry()[type].script->canWin; });
}

} // namespace gantry

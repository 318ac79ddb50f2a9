#include "shared/core/rules.h"
#include "shared/format/document_file.h"
#include "shared/format/document_stream.h"
#include "shared/format/json_reader.h"

#include <algorithm>
#include <map>

namespace gantry {
namespace {

/// The offset of the most exact part of `entity` that `problem` names and the file has.
std::size_t placeIn(const JsonNode& entity, const JsonNode* components, const Problem& problem) {
    const JsonNode* holder = problem.component.empty() ? &entity : nullptr;
    if (components && !holder) {
        holder = components->find(problem.component);
    }
    std::string_view key = problem.field;
    if (problem.rule == rules::badParent) {
        key = "parent";
    } else if (problem.rule == rules::orphanedOverride && entity.find("overrides")) {
        holder = entity.find("overrides");
        key = problem.suggestion;
    }
    if (const JsonNode* field = holder ? holder->find(key) : nullptr) {
        return field->keyOffset;
    }
    return holder && holder != &entity ? holder->keyOffset : entity.offset;
}

/// Finds the places of problems in a file, one entity or layer at a time.
class Locator {
public:
    Locator(const SourceText& source, Problems& problems) : source_(source) {
        for (Problem& problem : problems) {
            if (!problem.file.empty()) {
                continue;
            }
            problem.file = source.name();
            if (problem.rule == rules::layerKey) {
                byLayerKey_.emplace(problem.suggestion, &problem);
            } else {
                byEntity_.emplace(problem.entity, &problem);
            }
        }
    }

    void run() {
        if (byEntity_.empty() && byLayerKey_.empty()) {
            return;
        }
        const auto root = readJson(source_, [this](std::string_view key, const JsonNode& item) {
            const JsonNode* idNode = item.find("id");
            const auto* id = idNode ? idNode->value.as<std::string>() : nullptr;
            if (id && key == "entities") {
                visitEntity(*id, item);
            } else if (id && key == "layers") {
                visitLayer(*id, item);
            }
            return true;
        });
        if (root) {
            visitRoot(*root);
        }
    }

private:
    void place(Problem& problem, std::size_t offset) const {
        problem = source_.at(offset, std::move(problem));
    }

    void visitEntity(const EntityId& id, const JsonNode& item) const {
        for (auto [entry, end] = byEntity_.equal_range(id); entry != end; ++entry) {
            place(*entry->second, placeIn(item, item.find("components"), *entry->second));
        }
        const std::string inside = id + "/";
        const JsonNode* overrides = item.find("overrides");
        for (auto entry = byEntity_.lower_bound(inside);
             entry != byEntity_.end() && entry->first.starts_with(inside); ++entry) {
            const JsonNode* components =
                overrides ? overrides->find(entry->first.substr(inside.size())) : nullptr;
            place(*entry->second, placeIn(item, components, *entry->second));
        }
    }

    void visitLayer(const LayerId& id, const JsonNode& item) const {
        for (auto [entry, end] = byLayerKey_.equal_range(id + "/blockKeys"); entry != end;
             ++entry) {
            place(*entry->second, item.offset); // Reading may have made this key.
        }
        for (const JsonNode& member : item.children) {
            for (auto [entry, end] = byLayerKey_.equal_range(id + "/" + member.key); entry != end;
                 ++entry) {
                place(*entry->second, member.keyOffset);
            }
        }
    }

    void visitRoot(const JsonNode& root) const {
        for (auto [entry, end] = byEntity_.equal_range({}); entry != end; ++entry) {
            Problem& problem = *entry->second;
            // Only a shared component has a component that is no entity's.
            const JsonNode* holder = problem.component.empty() ? &root : root.find("values");
            if (const JsonNode* member = holder ? holder->find(problem.field) : nullptr) {
                place(problem, member->keyOffset);
            }
        }
    }

    const SourceText& source_;
    std::multimap<EntityId, Problem*> byEntity_;
    std::multimap<std::string, Problem*> byLayerKey_;
};

} // namespace

void locateProblems(const SourceText& source, Problems& problems) {
    Locator(source, problems).run();
}

void locateProblemsIn(const Path& file, Problems& problems) {
    if (std::ranges::any_of(problems,
                            [](const Problem& problem) { return problem.file.empty(); })) {
        const SourceText unreadable(file.string(), {});
        locateProblems(SourceText::read(file).value_or(unreadable), problems);
    }
}

} // namespace gantry

#include "editor/merge/wording.h"

#include "editor/merge/cell_runs.h"
#include "editor/merge/value_words.h"
#include "shared/core/text.h"
#include "shared/document/conflicts_key.h"

#include <fmt/format.h>

#include <algorithm>

namespace gantry {
namespace {

std::string subjectOf(const Conflict& conflict, const Document& document) {
    if (conflict.subject().isOfEntity()) {
        return nameOfEntity(document, entitiesOf(conflict).front());
    }
    if (const LayerId layer = layerOf(conflict); !layer.empty()) {
        return "Layer " + nameOfLayer(document, layer);
    }
    if (conflict.subject().at == Address{inLayers}) {
        return "Order of layers";
    }
    constexpr std::array settings{"Level settings", "Prefab settings", "Shared component",
                                  "Game settings"};
    return settings[static_cast<std::size_t>(document.kind)];
}

/// The keys that follow the subject, as the file spells them.
Address keysOf(const Address& at) {
    std::size_t first = at.empty() || at[0] == inSettings ? 1 : 2;
    if (fieldAt(at)) {
        first = at[2] == "overrides" ? 4 : 3;
    }
    return {at.begin() + static_cast<std::ptrdiff_t>(std::min(first, at.size())), at.end()};
}

std::string placeOfCells(const Difference& cells) {
    const std::vector<CellRun> runs = readRuns(cells.values.ours.value_or(Value()));
    if (runs.empty()) {
        return {};
    }
    CellRange range = runs.front().cells;
    std::size_t count = 0;
    for (const CellRun& run : runs) {
        range = range.united(run.cells);
        count += static_cast<std::size_t>(run.cells.size().x);
    }
    return count == 1 ? fmt::format("Cell ({}, {})", range.low.x, range.low.y)
                      : fmt::format("{} cells from ({}, {}) to ({}, {})", count, range.low.x,
                                    range.low.y, range.high.x, range.high.y);
}

class Wording {
public:
    Wording(const Conflict& conflict, const Document& document, const Registry& registry)
        : conflict_(conflict), subject_(conflict.subject()), document_(document),
          registry_(registry) {}

    /// Without the subject.
    ConflictWords words() const {
        switch (conflict_.kind) {
        case ConflictKind::Changed:
            return {{}, keyWords(), "You both changed it.", plainValues()};
        case ConflictKind::Painted:
            return {{}, placeOfCells(subject_), "You both painted here.", plainValues()};
        case ConflictKind::Moved:
            return {{}, "Parent and position", "You both moved it.", placements()};
        case ConflictKind::Loop:
            return {{}, "Parent", "Your moves and theirs put it inside itself.", placements()};
        case ConflictKind::Deleted:
            return deletion();
        case ConflictKind::Unpacked:
            return unpacking();
        case ConflictKind::Replaced:
            return {{}, {}, "You each made something else of this file.", replacements()};
        case ConflictKind::Unknown:
            break;
        }
        return {{}, {}, "The record of this conflict is damaged.", {{}, "As it is", "As it is"}};
    }

private:
    std::string keyWords() const {
        Address keys = keysOf(subject_.at);
        std::ranges::transform(keys, keys.begin(), toWords);
        return fmt::to_string(fmt::join(keys, " ▸ "));
    }

    Versions<std::string> plainValues() const {
        return subject_.values.map([&](const Slot& value) {
            return valueWords(subject_.at, value, document_, registry_);
        });
    }

    std::string placement(Slot Versions<Slot>::* version) const {
        std::string words;
        for (const Difference& part : conflict_.parts) {
            const Slot& value = part.values.*version;
            if (part.at.back() == "parent" && part.isOfEntity()) {
                const auto* parent = value ? value->as<std::string>() : nullptr;
                words += fmt::format(
                    "{}{} {}", words.empty() ? "" : "; ", nameOfEntity(document_, part.at[1]),
                    parent ? "in " + nameOfEntity(document_, *parent) : "at the top level");
            } else if (conflict_.kind == ConflictKind::Moved && value) {
                words += fmt::format(", {} {}", part.at.back(),
                                     valueWords(part.at, value, document_, registry_));
            }
        }
        return words;
    }

    Versions<std::string> placements() const {
        return {placement(&Versions<Slot>::base), placement(&Versions<Slot>::ours),
                placement(&Versions<Slot>::theirs)};
    }

    /// What the side that kept it did.
    std::string use() const {
        std::vector<std::string> others;
        for (const EntityId& user : conflict_.users) {
            if (user != subject_.at.back()) {
                others.push_back(nameOfEntity(document_, user));
            }
        }
        return others.empty() ? "changed it"
                              : fmt::format("worked on {}, in it or linked to it", listed(others));
    }

    ConflictWords deletion() const {
        const bool isMine = subject_.values.ours.has_value();
        const std::string kept = isMine ? "Kept, with your changes" : "Kept, with their changes";
        return {{},
                {},
                fmt::format("{} deleted it, and {} {}.", isMine ? "They" : "You",
                            isMine ? "you" : "they", use()),
                {{}, isMine ? kept : "Deleted", isMine ? "Deleted" : kept}};
    }

    ConflictWords unpacking() const {
        const auto states = subject_.values.map([](const Slot& value) {
            const Record* entity = value ? value->as<Record>() : nullptr;
            const std::string prefab(entity ? entity->text("prefab") : "");
            return prefab.empty() ? "Unpacked" : "An instance of " + prefab;
        });
        return {{},
                "Prefab",
                states.ours == "Unpacked" ? "You unpacked it, and they worked on its parts."
                                          : "They unpacked it, and you worked on its parts.",
                states};
    }

    Versions<std::string> replacements() const {
        return subject_.isOfEntity() ? Versions<std::string>{{}, "Your entities", "Their entities"}
                                     : plainValues();
    }

    const Conflict& conflict_;
    const Difference& subject_;
    const Document& document_;
    const Registry& registry_;
};

Problem problemOf(const Conflict& conflict, const Document& document, const Registry& registry) {
    const ConflictWords words = wordsFor(conflict, document, registry);
    Problem problem{.remedy = "Open the file in the editor, and choose in the Conflicts panel.",
                    .rule = mergeConflictRule};
    const Address& at = conflict.subject().at;
    std::string place = words.subject;
    if (conflict.subject().isOfEntity()) {
        problem.entity = entitiesOf(conflict).front();
        place += place == problem.entity ? "" : " (" + problem.entity + ")";
        const FieldAddress field = fieldAt(at).value_or(FieldAddress());
        problem.component = field.component;
        problem.field = field.component.empty() && at.size() > 2 ? at[2] : field.field;
    } else {
        problem.field = conflictsKey;
    }
    const std::string part = conflict.kind == ConflictKind::Changed
                                 ? fmt::to_string(fmt::join(keysOf(at), "."))
                                 : lowerCase(words.part);
    problem.message = fmt::format("Merge conflict over {}{}{}. {} Mine: {}. Theirs: {}.", place,
                                  part.empty() ? "" : ", ", part, words.story, words.values.ours,
                                  words.values.theirs);
    return problem;
}

} // namespace

ConflictWords wordsFor(const Conflict& conflict, const Document& document,
                       const Registry& registry) {
    ConflictWords words = Wording(conflict, document, registry).words();
    words.subject = subjectOf(conflict, document);
    return words;
}

std::vector<EntityId> entitiesOf(const Conflict& conflict) {
    std::vector<EntityId> ids;
    for (const Difference& part : conflict.parts) {
        if (part.isOfEntity()) {
            const std::string path = fieldAt(part.at).value_or(FieldAddress()).part;
            ids.push_back(path.empty() ? part.at[1] : part.at[1] + "/" + path);
        }
    }
    ids.insert(ids.end(), conflict.users.begin(), conflict.users.end());
    return ids;
}

LayerId layerOf(const Conflict& conflict) {
    const Address& at = conflict.subject().at;
    return at.size() > 1 && (at[0] == inLayers || at[0] == inCells) ? at[1] : LayerId();
}

Problems conflictProblems(const Document& document, const Registry& registry) {
    Problems problems;
    for (const Conflict& conflict : conflictsOf(document)) {
        problems.push_back(problemOf(conflict, document, registry));
    }
    return problems;
}

} // namespace gantry

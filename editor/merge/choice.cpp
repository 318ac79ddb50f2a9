#include "editor/merge/choice.h"

#include "editor/merge/references.h"

#include <fmt/format.h>

namespace gantry {
namespace {

class Chooser {
public:
    Chooser(Document& document, MergeSide side, const Registry& registry)
        : document_(document), side_(side), registry_(registry) {}

    void take(const Conflict& conflict) {
        // What only the other side deleted is here already, with any edits since.
        if (conflict.kind == ConflictKind::Deleted && conflict.subject().values.on(side_)) {
            return;
        }
        for (const Difference& part : conflict.parts) {
            if (conflict.kind == ConflictKind::Deleted && part.isOfEntity() &&
                part.at.size() == 2) {
                doomed_.insert(part.at[1]);
                continue;
            }
            if (part.isOfEntity() && touched_.insert(part.at[1]).second) {
                rememberLoose(part.at[1]);
            }
            putValue(document_, part.at, part.values.on(side_));
        }
    }

    /// Deleting comes last, so that whatever a choice moves out of a family is spared.
    Result<void> finish() {
        if (const auto loops = loopsAbove(document_, touched_); !loops.empty()) {
            const EntityId& id = loops.front().front();
            const std::string& name = document_.findEntity(id)->name;
            return fail({.message = fmt::format("That would put “{}” inside itself.",
                                                name.empty() ? id : name),
                         .remedy = "Move its children out of it first, or choose the other side.",
                         .entity = id});
        }
        deleteDoomed();
        for (const EntityId& id : touched_) {
            cutLoose(id);
        }
        return {};
    }

private:
    bool isLoose(const EntityId& name) const { return ownerOf(document_, name).empty(); }

    /// What led nowhere before the choice is not for the choice to tidy.
    void rememberLoose(const EntityId& id) {
        if (const EntityRecord* entity = document_.findEntity(id)) {
            for (const Link& link : linksOf(registry_, *entity)) {
                if (isLoose(link.target)) {
                    looseBefore_.insert(link.target);
                }
            }
            if (isLoose(entity->parent)) {
                looseBefore_.insert(entity->parent);
            }
        }
    }

    /// A chosen parent or link may name what an earlier choice deleted.
    void cutLoose(const EntityId& id) {
        const auto isCut = [&](const EntityId& name) {
            return isLoose(name) && !looseBefore_.contains(name);
        };
        if (const auto found = document_.entities.find(id); found != document_.entities.end()) {
            EntityRecord& entity = found->second;
            entity = withoutLinks(registry_, entity, isCut);
            entity.parent = isCut(entity.parent) ? EntityId() : entity.parent;
        }
    }

    void deleteDoomed() {
        if (doomed_.empty()) {
            return;
        }
        const EntityIds gone = familiesOf(document_, doomed_);
        for (auto& [id, entity] : document_.entities) {
            entity = withoutLinks(registry_, std::move(entity), [&](const EntityId& link) {
                return leadsInto(gone, link, document_);
            });
        }
        std::erase_if(document_.entities,
                      [&](const auto& entry) { return gone.contains(entry.first); });
    }

    Document& document_;
    MergeSide side_;
    const Registry& registry_;
    EntityIds touched_;
    EntityIds doomed_;
    EntityIds looseBefore_;
};

} // namespace

Result<Document> chosen(Document document, std::span<const std::size_t> which, MergeSide side,
                        const Registry& registry) {
    const std::set<std::size_t> wanted(which.begin(), which.end());
    Chooser chooser(document, side, registry);
    Conflicts left;
    std::size_t place = 0;
    for (Conflict& conflict : conflictsOf(document)) {
        if (wanted.contains(place++)) {
            chooser.take(conflict);
        } else {
            left.push_back(std::move(conflict));
        }
    }
    setConflicts(document, left);
    return chooser.finish().map([&] { return std::move(document); });
}

} // namespace gantry

#include "shared/play/script_check.h"

#include "shared/core/rules.h"
#include "shared/play/session.h"
#include "shared/project/asset_paths.h"

#include <set>

namespace gantry {
namespace {

/// The first entity with an unknown component that `broken` may have been meant to describe.
const ResolvedEntity* userOf(const Problem& broken, const ResolvedLevel& resolved,
                             const Registry& registry) {
    for (const auto& [id, entity] : resolved.entities()) {
        for (const Member& component : entity.components) {
            if (!registry.find(component.name) &&
                (broken.component.empty() || broken.component == component.name)) {
                return &entity;
            }
        }
    }
    return nullptr;
}

} // namespace

Problems brokenScripts(const ResolvedLevel& resolved, const Registry& registry) {
    Problems problems = registry.problems();
    for (Problem& problem : problems) {
        if (problem.severity == Severity::Error) {
            const ResolvedEntity* user = userOf(problem, resolved, registry);
            problem.entity = user ? user->id : "";
            problem = user && !isShipped() ? problem : asMissing(problem);
        }
    }
    return problems;
}

void dropRepeatedScripts(Problems& problems) {
    std::set<std::pair<std::string, int>> seen;
    Problems kept;
    for (Problem& problem : problems) {
        const bool isOfScript =
            problem.rule == rules::brokenScript || problem.rule == rules::scriptError;
        if (!isOfScript || seen.emplace(problem.file, problem.line).second) {
            kept.push_back(std::move(problem));
        }
    }
    problems = std::move(kept);
}

Problems trialErrors(const std::shared_ptr<const Level>& level) {
    if (level->scripts.empty()) {
        return {};
    }
    Session session(level);
    session.playUntil(10 * ticksPerSecond, {});
    return session.scriptErrors();
}

} // namespace gantry

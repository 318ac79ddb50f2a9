#include "shared/play/playable_levels.h"

#include "shared/format/document_stream.h"
#include "shared/play/check.h"
#include "shared/project/project.h"

#include <fmt/format.h>

#include <algorithm>

namespace gantry {
namespace {

Problem unplayable(const std::string& reference, const Problem& cause) {
    return {.message =
                fmt::format(R"(The level "{}" cannot be played. {})", reference, cause.message),
            .remedy = cause.remedy};
}

} // namespace

const PlayableLevel& PlayableLevels::get(const std::string& reference) {
    const auto known = levels_.find(reference);
    return (known != levels_.end() ? known : levels_.emplace(reference, load(reference)).first)
        ->second;
}

void PlayableLevels::setDrafts(Drafts drafts) {
    const auto isDrafted = [&](const auto& entry) { return draftOf(entry.first) != nullptr; };
    std::erase_if(levels_, isDrafted);
    drafts_ = std::move(drafts);
    std::erase_if(levels_, isDrafted);
}

PlayableLevel PlayableLevels::load(const std::string& reference) const {
    const Result<Document> document = readLevel(reference);
    if (!document) {
        return fail(document.error());
    }
    Prefabs prefabs(registryAt(paths_), [this](const std::string& prefab) {
        const Document* draft = draftOf(prefab);
        return draft && draft->kind != DocumentKind::Level ? *draft : loadPrefab(paths_, prefab);
    });
    const ResolvedLevel resolved(*document, prefabs);
    const Compiled compiled = compileAndCheck(*document, resolved, prefabs, paths_);
    const auto error = std::ranges::find(compiled.problems, Severity::Error, &Problem::severity);
    if (error != compiled.problems.end()) {
        return fail(unplayable(reference, *error));
    }
    return compiled.level;
}

Result<Document> PlayableLevels::readLevel(const std::string& reference) const {
    if (const Document* draft = draftOf(reference); draft && draft->kind == DocumentKind::Level) {
        return *draft;
    }
    return paths_.find(reference, AssetKind::Level).and_then([&](const Path& file) {
        return loadDocument(file, DocumentKind::Level)
            .map([](ReadDocument read) { return std::move(read.document); })
            .map_error([&](const Problem& cause) { return unplayable(reference, cause); });
    });
}

const Document* PlayableLevels::draftOf(const std::string& reference) const {
    const auto draft = drafts_.find(paths_.pathOf(reference, AssetKind::Level).value_or(Path()));
    return draft == drafts_.end() ? nullptr : &draft->second;
}

} // namespace gantry

#include "editor/model/replay_edits.h"

#include "shared/project/confinement.h"
#include "shared/project/file_batch.h"
#include "shared/replay/replay_names.h"

#include <fmt/format.h>

#include <algorithm>

namespace gantry {
namespace {

/// A replay on one side of a step. With no file, it does not exist there.
struct Side {
    Path file;
    std::optional<std::string> text; ///< Nothing for whatever the other side holds.
};

bool isThere(const Path& file) {
    return isTaken(file).value_or(false);
}

Result<void> pass(Side& from, Side& to, FileBatch& batch) {
    // Read as it is left, so that what something else wrote meanwhile comes back with it.
    if (isThere(from.file)) {
        const Result<std::string> text = readFile(from.file);
        if (!text) {
            return fail(text.error());
        }
        from.text = *text;
        // A change of name carries what the file holds now, whichever way it goes.
        if (!to.file.empty() && to.file != from.file) {
            to.text.reset();
        }
    }
    if (to.file != from.file && isThere(to.file)) {
        to.file = freeReplayFile(to.file.parent_path(), replayName(to.file));
    }
    const bool isRenamed = !to.file.empty() && to.file != from.file;
    const auto& text = to.text ? to.text : from.text;
    if (isRenamed && isThere(from.file)) {
        batch.move(from.file, to.file);
    } else if (to.file.empty()) {
        batch.remove(from.file);
    } else if (text) {
        batch.write(to.file, *text);
    }
    return {};
}

/// Their project's root. Those of a level that stands alone are beside it, or one folder down.
Path rootOfReplays(std::span<const Change<Side>> changes) {
    const auto length = [](const Change<Side>& one) {
        return one.before.file.parent_path().native().size();
    };
    const Path& highest = std::ranges::min_element(changes, {}, length)->before.file;
    return projectRootAbove(highest).value_or(highest.parent_path());
}

void change(Transaction& edit, std::vector<Change<Side>> changes) {
    if (changes.empty()) {
        return;
    }
    const auto sides = std::make_shared<std::vector<Change<Side>>>(std::move(changes));
    edit.setEffect({.before = [sides](Towards towards) {
        const Path root = rootOfReplays(*sides);
        auto passed = makeFolders(root);
        FileBatch batch(root);
        for (auto one = sides->begin(); passed && one != sides->end(); ++one) {
            passed = towards == Towards::After ? pass(one->before, one->after, batch)
                                               : pass(one->after, one->before, batch);
        }
        return passed.and_then([&] { return batch.commit(); });
    }});
}

} // namespace

Result<Path> renameReplay(Transaction& edit, const Path& file, const std::string& name) {
    if (name.empty() || name.starts_with('.') || name.find_first_of("/\\") != std::string::npos) {
        return fail(
            {.message = "A replay's name cannot be empty, start with a dot or hold a slash."});
    }
    Path renamed = file.parent_path() / fmt::format("{}{}", name, replayEnding);
    if (renamed == file) {
        return renamed;
    }
    if (isThere(renamed)) {
        return fail({.message = fmt::format("There is a replay named \"{}\" already.", name),
                     .remedy = "Choose another name."});
    }
    change(edit, {{Side{file}, Side{renamed}}});
    return renamed;
}

void deleteReplay(Transaction& edit, const Path& file) {
    change(edit, {{Side{file}, Side{}}});
}

void rewriteReplays(Transaction& edit, const std::map<Path, std::string>& texts) {
    std::vector<Change<Side>> changes;
    changes.reserve(texts.size());
    for (const auto& [file, text] : texts) {
        changes.push_back({Side{file}, Side{file, text}});
    }
    change(edit, std::move(changes));
}

} // namespace gantry

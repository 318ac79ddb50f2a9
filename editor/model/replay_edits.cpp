#include "editor/model/replay_edits.h"

#include "shared/replay/replay_names.h"

#include <fmt/format.h>

namespace gantry {
namespace {

/// A replay on one side of a step. With no file, it does not exist there.
struct Side {
    Path file;
    std::optional<std::string> text; ///< Nothing for whatever the other side holds.
};

bool isThere(const Path& file) {
    std::error_code error;
    return exists(symlink_status(file, error));
}

Result<void> pass(Side& from, Side& to) {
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
    if (const auto& text = to.text ? to.text : from.text; text && !to.file.empty()) {
        auto written = makeFolders(to.file.parent_path()).and_then([&] {
            return writeFileAtomically(to.file, *text);
        });
        if (!written) {
            return written;
        }
    }
    std::error_code error;
    if (from.file != to.file && isThere(from.file) && !std::filesystem::remove(from.file, error)) {
        return fail({.message = fmt::format("Cannot remove the replay: {}.", error.message()),
                     .file = from.file.string()});
    }
    return {};
}

void change(Transaction& edit, std::vector<Change<Side>> changes) {
    const auto sides = std::make_shared<std::vector<Change<Side>>>(std::move(changes));
    edit.setEffect({.before = [sides](Towards towards) {
        const auto move = [](Change<Side>& one, bool isForward) {
            return isForward ? pass(one.before, one.after) : pass(one.after, one.before);
        };
        for (std::size_t done = 0; done < sides->size(); ++done) {
            if (auto moved = move((*sides)[done], towards == Towards::After); !moved) {
                for (Change<Side>& one : std::span(*sides).first(done)) {
                    std::ignore = move(one, towards != Towards::After);
                }
                return moved;
            }
        }
        return Result<void>();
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

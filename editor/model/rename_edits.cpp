#include "editor/model/disk_move.h"
#include "editor/model/entity_edits.h"
#include "editor/model/file_edits.h"
#include "editor/model/level_edits.h"
#include "editor/model/prefab_review.h"
#include "editor/model/usages.h"

#include <fmt/format.h>

#include <memory>
#include <set>
#include <utility>

namespace gantry {
namespace {

/// The disk's part of a renaming. Each undo and redo looks at the disk afresh, since any file may
/// have been saved in between.
class Move {
public:
    Move(OpenProject& project, Change<Asset> file, std::set<OpenFile*> users, OpenFile* retitled,
         DiskWatcher watcher)
        : project_(project), file_(std::move(file)), users_(std::move(users)), retitled_(retitled),
          watcher_(std::move(watcher)) {}

    Result<void> moveFiles(Towards side) {
        const Project& project = *project_.project();
        const Asset& source = sourceOf(side);
        const std::string& to = (side == Towards::After ? file_.after : file_.before).reference;
        if (side == Towards::After) {
            originals_.clear();
        }
        return checkMove(project, source, to)
            .and_then([&] { return planRewrites(project, source, to, originals_); })
            .and_then([&](const std::vector<Rewrite>& rewrites) {
                return carryOut(project.root / source.reference, project.root / to, rewrites, side);
            });
    }

    /// The documents have changed as their files did, so they differ from them no more than before.
    void settle(Towards side) {
        for (const auto& [file, hash, text, wasSaved] : std::exchange(rewritten_, {})) {
            // One that was read after the step is no part of it, and reloads when next opened.
            if (users_.contains(file) || usagesIn(*file->level, sourceOf(side)).empty()) {
                file->hashOnDisk = hash;
                file->text = text;
                if (wasSaved && file != retitled_) {
                    project_.workspace().markSaved(file->level->id());
                }
            }
        }
        project_.rereadFiles();
        if (watcher_) {
            watcher_({});
        }
    }

private:
    struct Rewritten {
        OpenFile* file;
        std::uint64_t hash;
        SharedText text;
        bool wasSaved;
    };

    const Asset& sourceOf(Towards side) const {
        return side == Towards::After ? file_.before : file_.after;
    }

    Result<void> carryOut(const Path& from, const Path& to, const std::vector<Rewrite>& rewrites,
                          Towards side) {
        OpenFile* moved = project_.find(from);
        if (const OpenFile* holder = project_.find(to); holder && holder != moved) {
            return fail({.message = fmt::format("\"{}\" is open under that name.", holder->title()),
                         .remedy = "Choose another name."});
        }
        rewritten_.clear();
        for (const auto& [path, before, after] : rewrites) {
            if (OpenFile* open = project_.find(path); open && !open->hasChangedOnDisk()) {
                const SourceText source({}, after);
                rewritten_.push_back(
                    {open, hashOf(source), shareText(source.text()), !open->isModified()});
            }
            if (side == Towards::After) {
                originals_[after] = before;
            }
        }
        const Path& root = project_.project()->root;
        return moveOnDisk(root, from, to, rewrites).map([&] {
            removeEmptyFolders(from, root);
            if (moved) {
                moved->path = to;
            }
        });
    }

    OpenProject& project_;
    Change<Asset> file_;
    std::set<OpenFile*> users_; ///< The documents whose references the step changes.
    OpenFile* retitled_;
    DiskWatcher watcher_;
    /// Earlier bytes by rewritten ones, so that undo is exact for each file not saved since.
    std::map<std::string, std::string> originals_;
    std::vector<Rewritten> rewritten_;
};

/// Each is read into the editor, so that the history covers it if it is opened later.
Result<std::set<OpenFile*>> loadUsers(OpenProject& project, const Asset& file) {
    const Usages usages = findUsages(project, file);
    if (!usages.unreadable.empty()) {
        return fail(usages.unreadable.front());
    }
    std::set<OpenFile*> users;
    for (const Usage& usage : usages.found) {
        const auto isOf = [&](AssetKind kind) { return isAssetOfKind(usage.file, kind); };
        if (isOf(AssetKind::Tileset) || isOf(AssetKind::Sheet) || isOf(AssetKind::Theme) ||
            isOf(AssetKind::Replay) || isOf(AssetKind::Script)) {
            continue;
        }
        const auto user = usage.open ? usage.open
                          : usage.file == projectFileName
                              ? project.settings()
                              : project.load(project.project()->root / usage.file);
        if (!user) {
            return fail(user.error());
        }
        users.insert(*user);
    }
    return users;
}

void redirect(Transaction& edit, const Asset& file, const std::string& to) {
    Document document = edit.document();
    visitFiles(edit.level().registry(), document,
               [&](const ReferencePlace&, AssetKind kind, std::string& reference) {
                   if (leadsTo(reference, kind, file)) {
                       reference = to;
                   }
               });
    edit.replaceAll(document);
}

void retitle(Transaction& edit, const std::string& title) {
    renameLevel(edit, title);
    const bool isPrefab = edit.document().kind == DocumentKind::Prefab;
    const EntityId root = isPrefab ? rootOf(edit.document()) : EntityId();
    if (!root.empty() && !edit.document().findEntity(root)->name.empty()) {
        renameEntity(edit, root, title);
    }
}

} // namespace

Result<void> renameFile(Transaction& edit, OpenProject& project, const Renaming& renaming,
                        DiskWatcher watcher) {
    if (!project.project()) {
        return fail({.message = "There are no files yet.", .remedy = "Save the level first."});
    }
    const Asset file{plainReference(renaming.file.reference), renaming.file.kind};
    const std::string to = plainReference(renaming.to);
    const auto retitled =
        renaming.title ? project.load(file.reference, file.kind) : Result<OpenFile*>(nullptr);
    if (!retitled) {
        return fail(retitled.error());
    }
    if (*retitled) {
        retitle(edit.in(*(*retitled)->level), *renaming.title);
    }
    if (to == file.reference) {
        return {};
    }
    return checkMove(*project.project(), file, to)
        .and_then([&] { return loadUsers(project, file); })
        .map([&](const std::set<OpenFile*>& users) {
            for (const OpenFile* user : users) {
                redirect(edit.in(*user->level), file, to);
            }
            const auto move = std::make_shared<Move>(project, Change<Asset>{file, {to, file.kind}},
                                                     users, *retitled, std::move(watcher));
            edit.setEffect({.before = std::bind_front(&Move::moveFiles, move),
                            .after = std::bind_front(&Move::settle, move)});
        });
}

} // namespace gantry

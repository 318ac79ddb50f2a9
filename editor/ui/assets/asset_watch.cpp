#include "editor/ui/assets/asset_watch.h"

#include "editor/ui/common/user_text.h"
#include "editor/ui/files/file_watch.h"
#include "editor/ui/scripts/script_reload.h"
#include "shared/core/text.h"
#include "shared/project/file_walk.h"

#include <algorithm>
#include <array>
#include <thread>

namespace gantry {
namespace {

/// The system's watches are few. Beyond these, only a file that is replaced whole is noticed before
/// the designer comes back to the window.
constexpr qsizetype mostWatchedFiles = 4000;

using Stamps = std::map<std::string, FileStamp>;

bool isArt(const std::string& file) {
    using enum AssetKind;
    constexpr std::array kinds{Model, Image, Sound, Tileset, Sheet, Theme};
    constexpr std::array modelParts{".import.json", ".baked", ".bin", ".mtl", ".md5anim",
                                    ".tga",         ".bmp",   ".tif", ".tiff"};
    const std::string name = lowerCase(file);
    return std::ranges::any_of(modelParts, [&](const char* end) { return name.ends_with(end); }) ||
           std::ranges::any_of(kinds, [&](AssetKind kind) { return isAssetOfKind(file, kind); });
}

/// The files that have come, gone or been written.
std::vector<std::string> differences(const Stamps& before, const Stamps& now) {
    std::vector<std::pair<std::string, FileStamp>> unmatched;
    std::ranges::set_symmetric_difference(before, now, std::back_inserter(unmatched));
    std::vector<std::string> files;
    for (const auto& [file, stamp] : unmatched) {
        if (files.empty() || files.back() != file) {
            files.push_back(file);
        }
    }
    return files;
}

class AssetWatch final : public QObject {
public:
    AssetWatch(Editor& editor, QObject& owner) : QObject(&owner), editor_(editor) {
        for (const auto signal : {&CurrentLevel::replaced, &CurrentLevel::assetsSwapped}) {
            connect(&editor.current(), signal, this, &AssetWatch::followStore);
        }
        followStore();
    }

private:
    /// A store that the editor has just made will read the files as they now are.
    void followStore() {
        if (known_.lock() != editor_.current().assets()) {
            known_ = editor_.current().assets();
            stamps_ = survey();
        }
    }

    /// Also renews the watches, since one is lost whenever its file is replaced.
    Stamps survey() {
        const Path root = editor_.current().assets()->paths().projectRoot();
        Stamps stamps;
        std::set<Path> wanted;
        if (!root.empty()) {
            wanted.insert(root);
        }
        for (const std::string& file : filesBelow(root)) {
            for (Path above = Path(file).parent_path(); !above.empty();
                 above = above.parent_path()) {
                wanted.insert(root / above);
            }
            if (isAssetOfKind(file, AssetKind::Script)) {
                wanted.insert(root / file);
            } else if (isArt(file)) {
                stamps[file] = stampOf(root / file);
                if (std::ssize(stamps) <= mostWatchedFiles) {
                    wanted.insert(root / file);
                }
            }
        }
        watch_.watchOnly(wanted);
        return stamps;
    }

    void look() {
        reloadScripts(editor_);
        // One reload at a time. The next look follows its end.
        if (loader_.joinable()) {
            return;
        }
        const Stamps before = std::exchange(stamps_, survey());
        std::vector<std::string> changed = differences(before, stamps_);
        const auto isSound = [](const std::string& file) {
            return isAssetOfKind(file, AssetKind::Sound);
        };
        if (std::ranges::any_of(changed, isSound)) {
            Q_EMIT editor_.current().soundsChanged();
        }
        const bool isAllSound = std::ranges::all_of(changed, isSound);
        // What has come or gone is no news: the designer has just imported or deleted it.
        std::erase_if(changed, [&](const std::string& file) {
            return !before.contains(file) || !stamps_.contains(file);
        });
        isAllSound ? announce(changed) : load(std::move(changed));
    }

    /// Bakes the models that are in use on another thread, while the old store goes on showing.
    void load(std::vector<std::string> changed) {
        const AssetStore& old = *editor_.current().assets();
        loader_ = std::jthread([this, last = known_, changed = std::move(changed),
                                fresh = std::make_shared<AssetStore>(old.paths()),
                                models = old.modelReferences()](const std::stop_token& stop) {
            for (const std::string& model : models) {
                if (!stop.stop_requested()) {
                    fresh->model(model, stop);
                }
            }
            QMetaObject::invokeMethod(
                this, [this, last, fresh, changed] { finish(last.lock(), fresh, changed); },
                Qt::QueuedConnection);
        });
    }

    void finish(const std::shared_ptr<AssetStore>& last, const std::shared_ptr<AssetStore>& fresh,
                const std::vector<std::string>& changed) {
        loader_.join();
        watch_.lookSoon();
        if (last != editor_.current().assets()) {
            return;
        }
        known_ = fresh;
        editor_.current().swapAssets(fresh);
        announce(changed);
        for (const std::string& reference : fresh->modelReferences()) {
            if (const auto& model = fresh->model(reference); !model && last->model(reference)) {
                Q_EMIT editor_.notice(toQt(formatProblem(model.error())));
            }
        }
    }

    void announce(const std::vector<std::string>& changed) {
        if (!changed.empty()) {
            const std::string what =
                changed.size() == 1 ? "“" + changed.front() + "”" : counted(changed.size(), "file");
            Q_EMIT editor_.notice(toQt("Reloaded " + what + ", which had changed on disk."));
        }
    }

    Editor& editor_;
    std::weak_ptr<AssetStore> known_; ///< The store that `stamps_` describe.
    Stamps stamps_;
    FileWatch watch_{[this] { look(); }};
    std::jthread loader_; ///< Last, so that it is stopped first.
};

} // namespace

void watchAssets(Editor& editor, QObject& owner) {
    new AssetWatch(editor, owner);
}

} // namespace gantry

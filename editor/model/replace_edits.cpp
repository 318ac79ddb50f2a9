#include "editor/model/replace_edits.h"

#include "editor/model/transaction.h"

#include <utility>

namespace gantry {
namespace {

void replaceWithEffect(std::span<const Replacement> replacements, std::string label,
                       SideEffect effect) {
    if (replacements.empty()) {
        return;
    }
    Transaction edit(*replacements.front().file->level, std::move(label));
    std::map<OpenLevel*, decltype(OpenLevel::review)> reviews;
    for (const auto& [file, document] : replacements) {
        reviews.try_emplace(file->level.get(), std::exchange(file->level->review, nullptr));
        edit.in(*file->level).replaceAll(*document);
    }
    edit.setEffect(std::move(effect));
    edit.commit();
    for (auto& [level, review] : reviews) {
        level->review = std::move(review);
    }
}

/// What becomes of a file's notes in a step that takes its text in. Once that is undone, the
/// document lacks what others wrote there, and so must not be saved over it unasked.
class Reload {
public:
    Reload(OpenFile& file, SharedText text)
        : file_(file), text_(std::move(text)), earlier_(file.ancestor ? file.ancestor : file.text) {
        if (*earlier_ == *text_) {
            earlier_ = nullptr;
        }
    }

    void settle(Towards side) {
        if (text_) {
            // Within the step, so that the views never see the file as unsaved.
            file_.text = std::exchange(text_, nullptr);
            file_.ancestor = nullptr;
            file_.level->workspace().markSaved(file_.level->id());
        } else if (earlier_ && side == Towards::Before) {
            later_ = std::exchange(file_.ancestor, earlier_);
        } else if (earlier_) {
            file_.ancestor = later_;
        }
    }

private:
    OpenFile& file_;
    SharedText text_;    ///< Until the step has been made.
    SharedText earlier_; ///< The file's ancestor while the step is undone, if the text was new.
    SharedText later_;   ///< The one that it had until then.
};

} // namespace

void replaceDocuments(std::span<const Replacement> replacements, std::string label) {
    replaceWithEffect(replacements, std::move(label), {});
}

Result<void> reloadFile(OpenFile& file, const SourceText& source, std::string label) {
    return file.parse(source, file.kind()).map([&](const Document& document) {
        const auto reload = std::make_shared<Reload>(file, shareText(source.text()));
        replaceWithEffect({{{&file, &document}}}, std::move(label),
                          {.after = std::bind_front(&Reload::settle, reload)});
    });
}

} // namespace gantry

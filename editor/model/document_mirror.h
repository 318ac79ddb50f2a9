#pragma once

#include "editor/model/patch.h"

#include <memory>
#include <mutex>

namespace gantry {

/// A second copy of a document, from which other threads take theirs. The editor's thread only
/// hands it each whole step, which costs the same in a level of any size.
class DocumentMirror {
public:
    explicit DocumentMirror(Document document) : document_(std::move(document)) {}

    /// Never waits for a copy that is being taken.
    void note(std::shared_ptr<const Patch> patch, Towards side);
    /// As of the latest step that was noted. It may be called on any thread.
    Document copy();

private:
    using Steps = std::vector<std::pair<std::shared_ptr<const Patch>, Towards>>;

    Steps takeSteps();

    std::mutex stepsMutex_;
    Steps steps_; ///< Not yet in `document_`.
    std::mutex documentMutex_;
    Document document_;
};

using MirrorPtr = std::shared_ptr<DocumentMirror>;

} // namespace gantry

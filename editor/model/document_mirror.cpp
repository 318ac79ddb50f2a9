#include "editor/model/document_mirror.h"

#include <utility>

namespace gantry {

void DocumentMirror::note(std::shared_ptr<const Patch> patch, Towards side) {
    const std::scoped_lock lock(stepsMutex_);
    steps_.emplace_back(std::move(patch), side);
}

Document DocumentMirror::copy() {
    const std::scoped_lock lock(documentMutex_);
    for (const auto& [patch, side] : takeSteps()) {
        patch->apply(document_, side);
    }
    return document_;
}

DocumentMirror::Steps DocumentMirror::takeSteps() {
    const std::scoped_lock lock(stepsMutex_);
    return std::exchange(steps_, {});
}

} // namespace gantry

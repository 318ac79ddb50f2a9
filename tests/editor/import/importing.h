#pragma once

#include "editor/import/commit.h"
#include "editor/import/importers.h"

namespace gantry::test {

inline Result<Import> prepareAndCommit(const ImportRequest& request) {
    return prepareImport(request).and_then([&](const Import& ready) {
        return commitImport(request, ready).map([&] { return ready; });
    });
}

} // namespace gantry::test

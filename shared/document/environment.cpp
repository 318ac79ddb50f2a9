#include "shared/document/environment.h"

#include "shared/document/document.h"

namespace gantry {

Environment environmentOf(const Document& document) {
    return {.music = std::string(document.settings.text("music"))};
}

} // namespace gantry

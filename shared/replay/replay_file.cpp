#include "shared/replay/replay_file.h"

#include "shared/format/carried.h"
#include "shared/format/shape.h"

#include <algorithm>

namespace gantry {

Result<Replay> readReplay(const SourceText& source) {
    auto root = readJson(source);
    if (!root) {
        return fail(root.error());
    }
    Shape shape(source);
    shape.takeHeader(*root, {"gantry-replay", 1});
    Replay replay;
    if (const JsonNode* level = root->find("level")) {
        replay.level = shape.text(*level);
    }
    if (const JsonNode* text = root->find("inputs"); !text) {
        shape.refuse(root->offset, "The replay has no \"inputs\".",
                     R"(Add them as text, such as "30 right, 12 right jump".)");
    } else if (auto inputs = Inputs::parse(shape.text(*text))) {
        replay.inputs = std::move(*inputs);
    } else {
        shape.refuse(text->offset, inputs.error().message, inputs.error().remedy);
    }
    if (const JsonNode* carried = root->find("carried")) {
        replay.carried = readCarried(shape, *carried);
    }
    if (const JsonNode* outcome = root->find("outcome")) {
        const auto* name = std::ranges::find(outcomeNames, shape.text(*outcome));
        if (name == outcomeNames.end()) {
            shape.refuse(outcome->offset, R"("outcome" must be "playing", "won" or "lost".)");
        }
        replay.outcome = static_cast<Outcome>(name - outcomeNames.begin());
    }
    return shape.result(std::move(replay));
}

} // namespace gantry

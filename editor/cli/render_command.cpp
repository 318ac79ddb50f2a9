#include "editor/cli/commands.h"
#include "editor/ship/inspect.h"
#include "shared/asset/image_file.h"
#include "shared/render/offscreen_renderer.h"

#include <QRegularExpression>

#include <fmt/format.h>

namespace gantry {
namespace {

Result<glm::ivec2> parseSize(const std::string& text) {
    const auto match =
        QRegularExpression(R"(\A(\d+)[xX](\d+)\z)").match(QString::fromStdString(text));
    glm::ivec2 size(match.captured(1).toInt(), match.captured(2).toInt());
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > maxImageSide) {
        return fail({.message = fmt::format("\"{}\" is not a size of 1 to {} pixels each way.",
                                            text, maxImageSide),
                     .remedy = "Write it as in --size 1280x720."});
    }
    return size;
}

} // namespace

Answer renderCommand(const Arguments& arguments) {
    const auto size = parseSize(arguments.size);
    if (!size) {
        return refusal(size.error());
    }
    const auto run = prepareRun(arguments.run);
    if (!run) {
        return refusal(run.error());
    }
    AssetStore assets(run->project.paths());
    printProblems(run->loaded.problems);
    printProblems(unreadableAssets(run->loaded.assets, assets));

    const Session session = run->play();
    printProblems(session.scriptErrors());
    const View view = arguments.overview ? overview(session.level(), session.world(), *size)
                                         : session.view(*size);
    const Path output = arguments.output.value_or(Path());
    const auto written =
        OffscreenRenderer::create(assets)
            .and_then(
                [&](const auto& renderer) { return renderer->render(session.drawList(), view); })
            .and_then([&](const QImage& picture) { return writePng(output, picture); });
    if (!written) {
        return refusal(written.error());
    }
    Answer answer = answerOf(*run, session);
    answer.json.set("file", output.string());
    answer.json.set("width", size->x);
    answer.json.set("height", size->y);
    return answer;
}

} // namespace gantry

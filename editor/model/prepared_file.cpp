#include "editor/model/prepared_file.h"

#include "shared/core/text.h"
#include "shared/format/document_file.h"
#include "shared/project/project.h"

#include <cmath>

namespace gantry {

Result<PreparedFile> prepareFile(const Path& path, const RegistryPtr& registry,
                                 const Prefabs::Loader& prefabLoader,
                                 const std::function<void(std::string_view, double)>& report,
                                 const std::stop_token& stop) {
    // The share of the time that has gone when each step begins, in a level of many entities.
    constexpr double parsing = 0.03;
    constexpr double resolving = 0.25;
    constexpr double placing = 0.45;
    OpenFile notes{.path = path};
    report("Reading the file…", 0);
    auto document = SourceText::read(path).and_then([&](const SourceText& source) {
        report("Reading the file…", parsing);
        notes.text = shareText(source.text());
        return notes.parse(source, kindOfFile(path));
    });
    if (!document) {
        return fail(document.error());
    }
    report("Applying prefabs…", resolving);
    const std::string step = "Placing " + counted(document->entities.size(), "entity", "entities");
    const auto loader = std::make_shared<Prefabs::Loader>(prefabLoader);
    StagedDocument staged(
        std::move(*document),
        {registry, [loader](const std::string& reference) { return (*loader)(reference); }},
        [&](double done) {
            report(step + "…", std::lerp(placing, 1.0, done));
            return !stop.stop_requested();
        });
    if (stop.stop_requested()) {
        return fail({.message = "Opening it was cancelled."});
    }
    return PreparedFile{std::move(notes), std::move(staged), loader};
}

} // namespace gantry

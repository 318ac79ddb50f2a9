#include "tests/script/scripted_level.h"

#include "shared/project/project.h"
#include "shared/schema/storage.h"
#include "tests/support/documents.h"
#include "tests/support/scratch.h"

namespace gantry::test {

std::string scriptWith(const std::string& members) {
    return "return { name = 'Test',\n" + members + "\n}";
}

std::string updating(const std::string& body) {
    return scriptWith("update = function(self, entity, world)\n" + body + "\nend");
}

RegistryPtr registryOf(const std::vector<std::string>& scripts) {
    std::vector<ScriptFile> files;
    files.reserve(scripts.size());
    for (const std::string& text : scripts) {
        files.push_back({std::to_string(files.size() + 1) + ".lua", text});
    }
    return registryWith(files, [](const std::string& reference, AssetKind kind) {
        return reference.starts_with(builtinPrefix) && sourcePaths().find(reference, kind);
    });
}

TestLevel room(const std::string& components) {
    return TestLevel({"...........#", "...........#", ".P.........#", "############"})
        .with("it", components)
        .at("it", 5, 3);
}

std::shared_ptr<const Level> compiled(TestLevel level, const std::vector<std::string>& scripts) {
    const RegistryPtr registry = registryOf(scripts);
    const Compiled result = compileWithBuiltins(level.document(), registry);
    if (!registry->problems().empty() || !result.problems.empty()) {
        throw std::runtime_error(messagesOf(registry->problems()) + messagesOf(result.problems));
    }
    return result.level;
}

ScriptedGame& ScriptedGame::hold(std::string_view inputs) {
    const Inputs parsed = must(Inputs::parse(inputs));
    for (int tick = 0; tick < parsed.length(); ++tick) {
        session.step(parsed.at(tick));
        for (const PrintedLine& line : session.scriptOutput().printed) {
            printed += printed.isEmpty() ? "" : "|";
            printed += QString::fromStdString(line.text).replace('\t', ' ');
        }
    }
    return *this;
}

Point ScriptedGame::position(const EntityId& id) const {
    const Vec2 centre = centreOf(session.world(), entity(id));
    return {centre.x.toDouble(), centre.y.toDouble()};
}

Value ScriptedGame::field(std::string_view name, std::string_view component) const {
    const World& world = session.world();
    return loadField(*findField(world.registry().find(component)->fields, name),
                     world.get(entity(), component), world.constants());
}

QString ScriptedGame::errors() const {
    return QString::fromStdString(messagesOf(session.scriptErrors()));
}

} // namespace gantry::test

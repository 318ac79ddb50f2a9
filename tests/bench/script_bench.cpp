#include "shared/script/scripts.h"
#include "shared/sim/compile.h"
#include "shared/sim/script_runner.h"
#include "shared/sim/simulation.h"
#include "shared/sim/systems/systems.h"

#include <benchmark/benchmark.h>
#include <lua.hpp>

#include <ctime>

// The target: a small update through the API costs at most three times what the same function does
// on plain tables, in a Lua state with no limits. The counter "ratio" is that.

namespace gantry {
namespace {

constexpr int entityCount = 1000;

constexpr const char* threeFields = R"(return { name = "Test",
  fields = { x = { type = "number" }, speed = { type = "number", default = 3 }, age = { type = "int" } },
  update = function(self, entity, world)
    self.age = self.age + 1
    self.speed = 3 - self.speed
    self.x = self.x + self.speed / 60
  end })";

constexpr const char* drifter = R"(return { name = "Test",
  fields = { speed = { type = "number", default = 3 }, age = { type = "int" } },
  update = function(self, entity, world)
    self.age = self.age + 1
    entity:move(self.speed / 60, 0)
  end })";

constexpr const char* helper = R"(
local function towards(value, goal, step)
  if value < goal then return math.min(value + step, goal) end
  return math.max(value - step, goal)
end
return { name = "Test",
  fields = { x = { type = "number" }, speed = { type = "number", default = 3 }, age = { type = "int" } },
  update = function(self, entity, world)
    self.age = self.age + 1
    self.x = towards(self.x, self.age % 100, self.speed / 60)
  end })";

constexpr const char* fixedLoop = R"(return { name = "Test",
  fields = { x = { type = "number" }, speed = { type = "number", default = 3 } },
  update = function(self, entity, world)
    for step = 1, 4 do
      self.speed = self.speed - self.x / 240
      self.x = self.x + self.speed / 240
    end
  end })";

constexpr const char* fieldLoop = R"(return { name = "Test",
  fields = { x = { type = "number" }, speed = { type = "number", default = 3 },
             steps = { type = "int", default = 4 } },
  update = function(self, entity, world)
    for step = 1, self.steps do
      self.speed = self.speed - self.x / 240
      self.x = self.x + self.speed / 240
    end
  end })";

constexpr const char* listLoop = R"(
local weights = { 0.5, 0.25, 0.125, 0.0625 }
return { name = "Test",
  fields = { x = { type = "number" }, speed = { type = "number", default = 3 } },
  update = function(self, entity, world)
    local sum = 0
    for index = 1, #weights do sum = sum + weights[index] * self.speed end
    self.x = sum - self.x
  end })";

constexpr const char* listWalk = R"(
local weights = { 0.5, 0.25, 0.125, 0.0625 }
return { name = "Test",
  fields = { x = { type = "number" }, speed = { type = "number", default = 3 } },
  update = function(self, entity, world)
    local sum = 0
    for _, weight in ipairs(weights) do sum = sum + weight * self.speed end
    self.x = sum - self.x
  end })";

constexpr const char* lookUp = R"(
local stages = { { speed = 1, ticks = 30 }, { speed = -2, ticks = 15 } }
return { name = "Test",
  fields = { x = { type = "number" }, age = { type = "int" }, stage = { type = "int", default = 1 } },
  update = function(self, entity, world)
    local stage = stages[self.stage]
    self.x = self.x + stage.speed / 60
    self.age = self.age + 1
    if self.age >= stage.ticks then
      self.age = 0
      self.stage = self.stage < #stages and self.stage + 1 or 1
    end
  end })";

constexpr const char* plainArguments = R"(return
  { x = 0.0, speed = 3.0, age = 0, steps = 4, stage = 1 },
  { x = 0.0, y = 0.0, move = function(e, dx, dy) e.x = e.x + dx e.y = e.y + dy return dx, dy end }, {})";

std::shared_ptr<const Level> crowdWith(const char* script, int count) {
    Document document;
    for (int index = 0; index < count; ++index) {
        document.entities[std::to_string(index)].components.recordAt("Test");
    }
    Prefabs prefabs(registryWith({{"test.lua", script}}), {});
    return compile(document, ResolvedLevel(document, prefabs), prefabs).level;
}

/// In processor time.
template <class Work>
double secondsFor(Work work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// The two take turns, and the best round of each counts, so that a busy machine favours neither.
void scriptUpdate(benchmark::State& state, const char* script) {
    const std::unique_ptr<lua_State, void (*)(lua_State*)> plain(luaL_newstate(), lua_close);
    lua_State* lua = plain.get();
    luaL_openlibs(lua);
    if (luaL_dostring(lua, script) || lua_getfield(lua, 1, "update") != LUA_TFUNCTION ||
        luaL_dostring(lua, plainArguments)) {
        state.SkipWithError("The script does not load.");
        return;
    }
    const auto level = crowdWith(script, entityCount);
    World world = level->start;
    BoxGrid grid;
    SpaceMemory memory;
    Space space(*level, world, memory);
    std::vector<Event> events;
    std::vector<Spawn> spawns;
    ScriptOutput output;
    const auto runner = world.registry().find("Test")->script->makeRunner();
    Scripting scripting{*runner, output};
    const Tick tick{*level, world, space, {}, grid, events, spawns, &scripting};

    double onTables = 1;
    double throughApi = 1;
    for ([[maybe_unused]] const auto round : state) {
        onTables = std::min(onTables, secondsFor([&] {
                                for (int call = 0; call < entityCount; ++call) {
                                    for (int slot = 2; slot <= 5; ++slot) {
                                        lua_pushvalue(lua, slot);
                                    }
                                    lua_call(lua, 3, 0);
                                }
                            }));
        throughApi = std::min(throughApi, secondsFor([&] {
                                  runner->beginTick();
                                  startScripts(tick);
                                  updateScripts(tick);
                                  space.settle();
                              }));
    }
    if (!output.errors.empty()) {
        state.SkipWithError(output.errors.front().message.c_str());
    }
    state.counters["plain_ns"] = onTables * 1e9 / entityCount;
    state.counters["api_ns"] = throughApi * 1e9 / entityCount;
    state.counters["ratio"] = throughApi / onTables;
}
BENCHMARK_CAPTURE(scriptUpdate, threeFields, threeFields);
BENCHMARK_CAPTURE(scriptUpdate, drifter, drifter);
BENCHMARK_CAPTURE(scriptUpdate, helper, helper);
BENCHMARK_CAPTURE(scriptUpdate, fixedLoop, fixedLoop);
BENCHMARK_CAPTURE(scriptUpdate, fieldLoop, fieldLoop);
BENCHMARK_CAPTURE(scriptUpdate, listLoop, listLoop);
BENCHMARK_CAPTURE(scriptUpdate, listWalk, listWalk);
BENCHMARK_CAPTURE(scriptUpdate, lookUp, lookUp);

} // namespace
} // namespace gantry

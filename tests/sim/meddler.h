#pragma once

#include "shared/script/scripts.h"

namespace gantry::test {

/// The built-in components and Meddler, which now and then does anything to any solid entity.
inline const RegistryPtr& registryWithMeddler() {
    static const RegistryPtr registry =
        registryWith({{"meddler.lua", R"(
local function any(low, high) return math.random(low * 4, high * 4) / 4 end
local function set(it, component, field, value)
  if it:has(component) then it:get(component)[field] = value end
end
return { name = "Meddler", update = function(self, entity, world)
  local all = world:findAll("Collidable")
  if #all == 0 or math.random(6) > 1 then return end
  local it = all[math.random(#all)]
  local deeds = {
    function() it:move(any(-1, 1), any(-1, 1)) end,
    function() it:setPosition(any(1, 19), any(0, 6)) end,
    function() it:destroy() end,
    function() it:hurt(1) end,
    function() it:remove("Collidable") end,
    function() it:remove("Gravity") end,
    function() it:add("Gravity") end,
    function() it:add("Conveyor") end,
    function() it:add("HorizontalVelocity", { velocity = any(-9, 9), friction = any(0, 40) }) end,
    function() set(it, "Gravity", "yVelocity", any(-20, 20)) end,
    function() set(it, "Gravity", "acceleration", any(0, 1)) end,
    function() set(it, "Collidable", "size", { any(1, 3), any(1, 2) / 2 }) end,
    function() set(it, "Transform", "scale", { any(0, 2), any(0, 2), 1 }) end,
    function() world:spawn("builtin:crate", any(1, 19), any(0, 9)) end,
  }
  deeds[math.random(#deeds)]()
end })"}},
                     [](const std::string& reference, AssetKind kind) {
                         return reference == "builtin:crate" && kind == AssetKind::Prefab;
                     });
    return registry;
}

} // namespace gantry::test

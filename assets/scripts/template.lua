-- This file is one component. Save it and Gantry reloads it, even while the level plays.
-- The manual has a tutorial (scripting.md) and the whole API (lua-api.md).

---@type gantry.Component
return {
  name = "NewComponent",
  help = "Bobs up and down.", -- Shown in the Add component list.

  -- Fields are all that a script remembers, which is what lets you rewind it.
  -- The inspector shows them. Those with `state = true` change in play instead.
  fields = {
    height = { type = "number", default = 1, min = 0, unit = "cells", help = "How far it rises." },
    period = { type = "int", default = 120, min = 1, unit = "ticks", help = "One bob's time." },
    age = { type = "int", state = true },
  },

  -- Once, when it comes into play. What you print goes to the Console panel.
  start = function(self, entity, world)
    print("Hello from " .. entity:name())
  end,

  -- 60 times a second.
  update = function(self, entity, world)
    local rising = self.age % self.period < self.period / 2
    local step = 2 * self.height / self.period
    entity:move(0, rising and step or -step)
    self.age = self.age + 1
  end,

  -- When something begins to touch it.
  -- touch = function(self, entity, world, other)
  --   if other == world:player() then world:playSound("builtin:collect") end
  -- end,

  -- When its Health is hurt, when a signal to it comes on or goes off, and just before it goes.
  -- damage = function(self, entity, world, amount) end,
  -- signal = function(self, entity, world, on) end,
  -- destroy = function(self, entity, world) end,
}

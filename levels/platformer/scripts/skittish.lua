-- Moves `entity` a step along (dx, dy), unless that leads into terrain.
local function fly(entity, world, dx, dy, speed)
  local distance = math.sqrt(dx * dx + dy * dy)
  if distance < 0.1 then return end
  local x, y = entity:position()
  dx, dy = dx / distance, dy / distance
  if world:cell(x + dx, y) ~= "empty" then dx = 0 end
  if world:cell(x, y + dy) ~= "empty" then dy = 0 end
  entity:move(dx * speed / 60, dy * speed / 60)
end

---@type gantry.Component
return {
  name = "Skittish",
  help = "Flees from the player until it is out of breath, and drifts home when left alone.",
  fields = {
    range = { type = "number", default = 3, min = 0, unit = "cells", help = "How near scares it." },
    speed = { type = "number", default = 8, min = 0, max = 60, unit = "cells/s" },
    breath = { type = "int", default = 50, min = 0, unit = "ticks", help = "How long it can flee." },
    home = { type = "vec2", state = true },
    fled = { type = "int", state = true },
  },

  start = function(self, entity, world)
    self.home = { entity:position() }
  end,

  update = function(self, entity, world)
    local player = world:player()
    if not player then return end
    local x, y = entity:position()
    local distance = entity:distanceTo(player)
    if distance < self.range and self.fled < self.breath then
      if self.fled == 0 then world:playSound("builtin:dash") end
      if self.fled % 6 == 0 then world:playEffect("sparkle") end
      self.fled = self.fled + 1
      -- It keeps within a jump of where it was put.
      local px = player:position()
      fly(entity, world, x < px and -1 or 1, y < self.home.y + 1 and 0.4 or 0, self.speed)
    elseif distance > 3 * self.range and self.fled > 0 then
      fly(entity, world, self.home.x - x, self.home.y - y, self.speed / 4)
      if math.abs(self.home.x - x) < 0.2 then self.fled = 0 end
    end
  end,
}

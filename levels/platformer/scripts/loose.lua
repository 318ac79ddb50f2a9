local gravity = 60 -- cells/s²

---@type gantry.Component
return {
  name = "Loose",
  help = "Trembles when the player passes below, then falls and shatters. Give it Damage too.",
  fields = {
    reach = { type = "number", default = 1.5, min = 0, unit = "cells",
              help = "How near the player must pass, to either side." },
    warning = { type = "int", default = 24, min = 1, unit = "ticks", help = "How long it trembles." },
    tip = { type = "number", default = 1.2, min = 0, unit = "cells",
            help = "From its centre down to its point." },
    trembled = { type = "int", state = true },
    speed = { type = "number", unit = "cells/s", state = true },
  },

  update = function(self, entity, world)
    local x, y = entity:position()
    if self.trembled == 0 then
      local player = world:player()
      if not player then return end
      local px, py = player:position()
      if math.abs(px - x) > self.reach or py > y then return end
      local hit = world:raycast(x, y - self.tip, px, py)
      if hit and hit.entity ~= player then return end
      world:playSound("builtin:land")
      world:playEffect("dust", x, y + self.tip)
    end

    if self.trembled < self.warning then
      self.trembled = self.trembled + 1
      local lean = self.trembled % 4 < 2 and 4 or -4
      entity:get("Transform").rotation.z = self.trembled < self.warning and lean or 0
      return
    end

    self.speed = self.speed + gravity / 60
    entity:move(0, -self.speed / 60)
    if world:cell(x, y - self.tip) == "solid" or self.speed > 60 then
      world:playSound("builtin:break")
      world:playEffect("debris", x, y - self.tip + 0.5)
      world:shake(0.2)
      entity:destroy()
    end
  end,
}

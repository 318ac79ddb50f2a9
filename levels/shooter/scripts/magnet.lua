---@type gantry.Component
return {
  name = "Magnet",
  help = "Draws in the coins that are near. Power-ups and hearts must still be fetched.",
  fields = {
    range = { type = "number", default = 4.5, min = 0, max = 50, unit = "cells" },
    pull = { type = "number", default = 20, min = 0, max = 60, unit = "cells/s",
             help = "How fast the nearest coins come." },
  },

  update = function(self, entity, world)
    local x, y = entity:position()
    local range = self.range
    for _, item in ipairs(world:findIn(x - range, y - range, x + range, y + range, "Collectible")) do
      local distance = entity:distanceTo(item)
      if distance > 0 and distance < range and not item:has("PowerUp") then
        local step = self.pull / 60 * (1 - 0.7 * distance / range)
        local ix, iy = item:position()
        item:move((x - ix) / distance * step, (y - iy) / distance * step)
      end
    end
  end,
}

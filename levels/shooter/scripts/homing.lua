-- The same direction, from -180 to 180 degrees.
local function wrapped(angle)
  return (angle + 180) % 360 - 180
end

---@type gantry.Component
return {
  name = "Homing",
  help = "Steers its Projectile towards the player until its fuel runs out.",
  needs = { "Projectile" },
  fields = {
    turnSpeed = { type = "number", default = 80, min = 0, max = 3600, unit = "°/s" },
    fuel = { type = "int", default = 150, min = 0, unit = "ticks", help = "How long it steers." },
  },

  update = function(self, entity, world)
    local shot, player = entity:get("Projectile"), world:player()
    if not shot or not player then return end
    if shot.age >= self.fuel then
      entity:remove("Emitter")
      return
    end
    local x, y = entity:position()
    local px, py = player:position()
    local turn = wrapped(math.deg(math.atan(py - y, px - x)) - shot.angle)
    local most = self.turnSpeed / 60
    shot.angle = wrapped(shot.angle + math.max(-most, math.min(most, turn)))
    local trail = entity:get("Emitter")
    if trail then trail.angle = wrapped(shot.angle + 180) end
  end,

  destroy = function(self, entity, world)
    world:playEffect("smoke")
  end,
}

return {
  name = "Bob",
  help = "Drifts, and has a field of each kind.",
  fields = {
    on = { type = "bool" },
    period = { type = "int", default = 30, min = 1, max = 600 },
    height = { type = "number", default = 1, unit = "cells" },
    drift = { type = "vec2" },
    axis = { type = "vec3" },
    glow = { type = "colour" },
    mood = { type = "enum", choices = { "calm", "angry" } },
    motto = { type = "text" },
    gift = { type = "prefab" },
    friend = { type = "entity" },
    stops = { type = "list", of = { type = "record", fields = { wait = { type = "int" } } } },
    age = { type = "int", state = true },
  },
  update = function(self, entity, world)
    self.age = self.age + 1
    local way = self.age % self.period < self.period / 2 and 1 or -1
    entity:move(self.drift.x / 60, way * self.height / 60)
  end,
}

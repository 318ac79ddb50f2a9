---@meta
-- Gantry's API, for completion in the Lua language server. Gantry itself never runs this file.
-- Revision 1. A newer Gantry replaces it, so keep definitions of your own in another.

---@alias gantry.Button "left"|"right"|"up"|"down"|"jump"|"grab"|"fire"
---@alias gantry.Cell "empty"|"solid"|"one-way"|"slope-right"|"slope-left"|"ladder"|"hazard"
---@alias gantry.Effect "dust"|"sparks"|"flash"|"smoke"|"fire"|"sparkle"|"debris"|"explosion"|"ring"
---@alias gantry.Values table<string, any> A component's fields, by name.

---@alias gantry.FieldType
---| "bool"
---| "int"
---| "number"
---| "vec2"
---| "vec3"
---| "colour"
---| "enum" # One of its `choices`.
---| "text"
---| "prefab"
---| "sound"
---| "music"
---| "model"
---| "image"
---| "level"
---| "entity"
---| "list" # `of` describes one item.
---| "record" # Only as a list's `of`. It has `fields` of its own.

---@class gantry.Field
---@field type gantry.FieldType
---@field default? any Its value until the designer sets one.
---@field min? number
---@field max? number
---@field unit? string Shown in the inspector.
---@field help? string Shown in the inspector.
---@field state? boolean Changes in play, and is not set by the designer.
---@field choices? string[]
---@field of? gantry.Field
---@field fields? table<string, gantry.Field>

---What a script's file returns.
---@class gantry.Component
---@field name string
---@field help? string A sentence for the Add component list.
---@field needs? string[] The components that it cannot work without.
---@field fields? table<string, gantry.Field> All that it remembers.
---@field start? fun(self: gantry.Values, entity: gantry.Entity, world: gantry.World)
---@field update? fun(self: gantry.Values, entity: gantry.Entity, world: gantry.World)
---@field signal? fun(self: gantry.Values, entity: gantry.Entity, world: gantry.World, on: boolean)
---@field touch? fun(self: gantry.Values, entity: gantry.Entity, world: gantry.World, other: gantry.Entity)
---@field damage? fun(self: gantry.Values, entity: gantry.Entity, world: gantry.World, amount: integer)
---@field destroy? fun(self: gantry.Values, entity: gantry.Entity, world: gantry.World)

---@class gantry.Hit
---@field x number
---@field y number
---@field entity? gantry.Entity Terrain has none.

---@class gantry.Entity
local Entity = {}

---@class gantry.World
local World = {}

---Its name in the outliner, or its prefab's if it was spawned.
---@return string
function Entity:name() end

---Whether it is still there.
---@return boolean
function Entity:exists() end

---Whether it is awake, and either nothing is linked to it or a signal to it is on.
---@return boolean
function Entity:isOn() end

---Its centre, in cells.
---@return number x
---@return number y
function Entity:position() end

---From centre to centre.
---@param other gantry.Entity
---@return number
function Entity:distanceTo(other) end

---Moves it, and gives how far it went. With a Collidable it stops at what is solid.
---@param dx number
---@param dy number
---@return number dx
---@return number dy
function Entity:move(dx, dy) end

---Puts it there, whatever is in the way.
---@param x number
---@param y number
function Entity:setPosition(x, y) end

---Whether it has the component with that name.
---@param component string
---@return boolean
function Entity:has(component) end

---The component, whose fields you can read and write.
---@param component string
---@return gantry.Values?
function Entity:get(component) end

---Adds the component unless it is there, and sets `values`.
---@param component string
---@param values? gantry.Values
---@return gantry.Values
function Entity:add(component, values) end

---Gives whether there was one to remove.
---@param component string
---@return boolean
function Entity:remove(component) end

---Acts as its controller for one tick.
---@param ... gantry.Button
function Entity:hold(...) end

---Sets off its Signal until it is given `false`. With no argument, for one tick.
---@param on? boolean
function Entity:signal(on) end

---Takes from its Health, as a touch would.
---@param amount integer
function Entity:hurt(amount) end

---Removes it once this round of callbacks is over. A player loses a life instead.
function Entity:destroy() end

---How many ticks have been played, at 60 a second.
---@return integer
function World:tick() end

---The first entity with a PlayerController.
---@return gantry.Entity?
function World:player() end

---The first entity with that name.
---@param name string
---@return gantry.Entity?
function World:find(name) end

---The entities that have the component.
---@param component string
---@return gantry.Entity[]
function World:findAll(component) end

---The entities that touch the rectangle.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param component? string
---@return gantry.Entity[]
function World:findIn(x1, y1, x2, y2, component) end

---The first solid thing on the line.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@return gantry.Hit?
function World:raycast(x1, y1, x2, y2) end

---The terrain there.
---@param x number
---@param y number
---@return gantry.Cell
function World:cell(x, y) end

---Whether the player holds the button.
---@param button gantry.Button
---@return boolean
function World:isHeld(button) end

---Whether the button went down in this tick.
---@param button gantry.Button
---@return boolean
function World:isPressed(button) end

---Makes a copy of a prefab, unless something is in its way. A Projectile flies at `angle` degrees.
---@param prefab string
---@param x number
---@param y number
---@param angle? number
---@return gantry.Entity?
function World:spawn(prefab, x, y, angle) end

---Plays it there, or at the script's entity.
---@param sound string
---@param x? number
---@param y? number
function World:playSound(sound, x, y) end

---Shows it there, or at the script's entity.
---@param effect gantry.Effect
---@param x? number
---@param y? number
function World:playEffect(effect, x, y) end

---Shakes the picture. 0.3 is a lot.
---@param cells number
function World:shake(cells) end

---Shows it where a Sign's words go, for 3 seconds unless you say.
---@param text string
---@param seconds? number
function World:showText(text, seconds) end

---The player's score.
---@return integer
function World:score() end

---The player's lives.
---@return integer
function World:lives() end

---Adds to the score, or takes from it.
---@param points integer
function World:addScore(points) end

---Ends the level with a win.
function World:win() end

---Ends the level with a loss.
function World:lose() end

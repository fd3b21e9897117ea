-- Calls that 1.0.0 accepted, though most did nothing. Whatever a later game makes of them, the mod
-- must load, and each callback must run to its end, every time.
local kept, count = {}, 0
local function check(promise, holds)
    assert(holds, "broken: " .. promise)
    count = count + (kept[promise] and 0 or 1)
    kept[promise] = true
end
local function near(a, b) return math.abs(a - b) < 0.01 end
local function same(a, b) return near(a.x, b.x) and near(a.y, b.y) end

-- Once both wizards have lost their shields, each step runs in turn, half a second apart.
local wizards, steps = {}, {}
rkt.on_spawn(rkt.find_kind("wizard"), function(id) wizards[#wizards + 1] = id end)
rkt.watch_ticks(function()
    local step = rkt.tick() % 30 == 0 and steps[rkt.tick() // 30 - 7]
    if step then step(wizards[1], wizards[2]) end
    if rkt.tick() == 600 then print(count, "promises kept") end
end)

local wizard = rkt.find_kind("wizard")
local dud = rkt.add_weapon { name = "dud", layer = "prop", health = 5, speed = 0, cooldown = 0, size = 0 }
local stone = rkt.add_kind { name = "stone", layer = "prop", cooldown = 1, damage = 5, description = "Dull" }
local rune = rkt.add_rune { name = "idle" }
local daze = rkt.add_status { name = "daze" }
for _, kind in ipairs { wizard, dud, stone, rune, daze } do
    for _, on in ipairs { rkt.on_fire, rkt.on_spawn, rkt.on_hit, rkt.on_wall, rkt.on_die } do
        on(kind, function() end)
    end
end
for i = 1, 6 do rkt.add_status { name = "daze" .. i } end
rkt.add_sprite("")
rkt.blast { radius = 10 }

local function misbehave(first, second)
    local rock = rkt.spawn_child { parent = first, kind = "stone", position = rkt.xy(100, 100) }
    rkt.spawn_child { kind = "stone", position = rkt.xy(200, 100) }
    rkt.blast { position = rkt.xy(50, 50), radius = 10, damage = 5 }
    rkt.strike { target = second }
    rkt.damage { target = rock, amount = 5 }
    rkt.damage { target = second, amount = -5 }
    rkt.heal(second, -5)
    rkt.push(rock, rkt.xy(5, 0))
    rkt.fire(rock, "dud")
    rkt.set_velocity(first, rkt.xy(0, 0))
    rkt.set_facing(first, 0)
    rkt.set_lifetime(first, 1)
    rkt.set_owner(first, second)
    rkt.effect { position = rkt.xy(50, 50) }
    for i = 1, 6 do rkt.apply_status(first, "daze" .. i, 1) end
    check("to the end in tick " .. rkt.tick(), rkt.level(first) == 0 and rkt.alive(first) and near(1, 1) and
        same(rkt.position(rock), rkt.xy(100, 100)))
    rkt.remove(rock)
end
for i = 1, 5 do steps[i] = misbehave end

-- Every definition and every callback of a kind. Play it with --weapon fireball, and --rune
-- greed twice. Its names are ones that a later game may well want for itself.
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

local fireball = rkt.add_weapon {
    name = "fireball", description = "A ball of fire", layer = "shot", size = 6, speed = 300,
    range = 200, damage = 10, knockback = 20, pierces = false, cause = "scald", sprite = "spark",
    pose = "flying", trail = "trail", glow = 0xFF8000, death_animation = "explosion",
    death_sound = "crackle", cooldown = 0.5, ammo = 5, hint = "attack", blast_radius = 10,
    reach = 20, icon = "icon-rocket", held = "launcher", sound = "crackle",
}
local spark = rkt.add_kind { name = "spark", speed = 120, range = 30, sprite = "spark" }
local slime = rkt.add_kind {
    name = "slime", layer = "monster", size = 12, health = 100, lifetime = 60, sprite = "crate",
    pose = "standing",
}
local greed = rkt.add_rune { name = "greed", description = "More", icon = "icon-split" }
local poison = rkt.add_status { name = "poison", sprite = "burning", speed = 0.5 }
rkt.add_weapon { name = "trap", hint = "trap", pose = "flat", sprite = "", death_animation = "" }
rkt.add_weapon { name = "shield", hint = "shield" }
for _, layer in ipairs { "prop", "hazard", "pickup" } do
    rkt.add_kind { name = "my-" .. layer, layer = layer }
end
check("add_death", rkt.add_death { kind = "slime", cause = "scald", animation = "spark", sound = "crackle" })
check("add_sprite", rkt.add_sprite("zap"))
check("add_sound", rkt.add_sound("bounce"))
check("constants", rkt.API_VERSION >= 1 and rkt.MAX_LEVEL == 3 and near(rkt.PI, math.pi))
for _, name in ipairs {
    "wand", "rocket", "lance", "orb", "skull", "cluster", "lightning", "frost", "breath", "mine",
    "well", "ward", "pierce", "bounce", "split", "seek", "leech", "ignite", "echo", "volatile",
    "burning", "imp", "hexer", "bloater", "golem", "lich", "barrel", "crate", "dummy",
} do
    rkt.on_die(rkt.find_kind(name), function() end)
end

local target, shot
local volleyed = 0
steps[1] = function(first) check("fire", rkt.fire(first, "fireball", 2)) end
rkt.on_fire(fireball, function(volley)
    check("volley", volley.wizard == wizards[1] and volley.weapon == "fireball")
    check("volley's defaults", volley.count == 1 and volley.spread == 0 and volley.power == 2)
    volley.count, volley.spread, volley.angle, volley.power = 3, 0.2, 0, 1
end)
rkt.on_spawn(fireball, function(id)
    volleyed = volleyed + 1
    if volleyed <= 3 then
        check("spread", same(rkt.velocity(id), rkt.polar(0.1 * (volleyed - 2), 300)))
    end
    if volleyed == 3 then check("count", true) end
end)
rkt.on_wall(fireball, function(wall)
    local state = rkt.state(wall.id)
    check("wall", wall.spent and same(wall.velocity, rkt.xy(0, 0)) and near(rkt.length(wall.normal), 1))
    if state.bounced then
        check("a bounce", rkt.velocity(wall.id).x < 0)
    else
        state.bounced, wall.spent = true, false
        wall.velocity = rkt.reflect(rkt.velocity(wall.id), wall.normal)
    end
end)

steps[2] = function(first, second)
    target = rkt.spawn_child { parent = second, kind = "slime", position = rkt.xy(200, 100) }
    shot = rkt.spawn_child {
        parent = first, kind = "fireball", position = rkt.xy(150, 100), angle = 0, speed = 240, power = 2,
    }
    check("a child's speed", same(rkt.velocity(shot), rkt.xy(240, 0)))
end
rkt.on_tick(greed, function(id) check("a rune's level", rkt.level(id) == 2) end)
for _, phase in ipairs { "begin", "end" } do
    rkt.on_touch(slime, phase, function(contact)
        check("touch " .. phase, contact.a == target and contact.b == shot and contact.phase == phase)
    end)
end
rkt.on_hit(fireball, function(hit)
    check("hit", hit.shot == shot and hit.target == target and not hit.from_blast and hit.spent)
    check("hit's defaults", hit.damage == 10 and hit.knockback == 20 and same(hit.direction, rkt.xy(1, 0)))
    check("touch", same(hit.touch.normal, rkt.xy(-1, 0)) and near(hit.touch.point.x, 194) and
        hit.touch.time <= 1 and hit.touch.depth >= 0)
    hit.damage, hit.knockback, hit.direction, hit.spent = 11, 0, rkt.xy(0, 1), true
end)
rkt.on_hit(greed, function(hit) check("the kind, then its runes", hit.damage == 11) end)
rkt.on_modify_damage(fireball, function(harm)
    check("harm", harm.source == shot and harm.target == target and harm.attacker == wizards[1])
    check("power", harm.amount == 22 and harm.cause == "scald")
    harm.amount = 30
end)
rkt.on_damaged(fireball, function(harm)
    check("damaged", harm.amount == 30 and rkt.health(target) == 70)
    check("apply_status", rkt.apply_status(target, "poison", 0.25, shot) and rkt.has_status(target, "poison"))
end)
rkt.on_tick(poison, function(id)
    if rkt.health(id) == 70 then check("a status ticks", rkt.damage { target = id, amount = 5 } == 5) end
end)
rkt.on_damaged(slime, function(harm)
    if harm.amount == 5 then check("a status has credit", harm.attacker == wizards[1]) end
end)
rkt.on_die(fireball, function(death)
    if death.id ~= shot then return end
    check("death", death.kind == "fireball" and death.cause == "impact" and death.killer == nil)
    check("death's place", near(death.position.x, 191) and death.cell_x == 11 and death.cell_y == 6)
    check("death's motion", death.velocity.x == 240 and death.facing == 0 and death.tick == rkt.tick())
    local child = rkt.spawn_child { parent = death.id, kind = "spark", angle = math.pi }
    check("a mod's own name", rkt.kind_name(child) == "spark" and rkt.weapon_name(child) == "fireball")
end)
rkt.on_die(spark, function(death)
    check("range", death.cause == "expired" and math.abs(death.position.x - 161) < 3)
end)
steps[4] = function()
    check("a status ends", not rkt.has_status(target, "poison"))
    rkt.effect { position = rkt.xy(50, 50), sprite = "zap", to = rkt.xy(90, 50), sound = "bounce", glow = 0xFF }
end

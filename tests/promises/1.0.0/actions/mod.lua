-- Every action, timer and watcher.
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

rkt.add_kind { name = "post", layer = "monster", size = 10, health = 100 }
rkt.add_kind { name = "bolt", damage = 1, pierces = true, lifetime = 30 }
local mist = rkt.add_kind { name = "mist", layer = "hazard", size = 20 }
rkt.add_kind { name = "coin", layer = "pickup" }
check("add_event", rkt.add_event("hazard-pickup", "hazard", "pickup"))

local function spawn(parent, kind, x, y)
    return rkt.spawn_child { parent = parent, kind = kind, position = { x = x, y = y } }
end

local post, bolt, coin
steps[1] = function(first, second)
    local watcher = rkt.watch_spawns(function(id) check("watch_spawns", rkt.kind_name(id) == "post") end)
    post = spawn(second, "post", 100, 100)
    rkt.cancel(watcher)
    bolt = spawn(first, "bolt", 50, 50)
    check("damage", rkt.damage { source = bolt, target = post, amount = 30, cause = "test" } == 30)
    check("heal", rkt.heal(post, 10) == 10 and rkt.heal(post, 500) == 20)
    check("strike", not rkt.strike { source = bolt, target = post, damage = 20, knockback = 0, ray = true })
    check("a strike hurts", rkt.health(post) == 80)
    check("blast", rkt.blast { source = bolt, radius = 20, damage = 40, knockback = 0, position = rkt.xy(100, 100) })
    check("a blast waits", rkt.health(post) == 80)
end
steps[2] = function(first, second)
    check("a blast hurts once", rkt.health(post) == 40)
    check("move", rkt.move(bolt, rkt.xy(60, 50)) and same(rkt.position(bolt), rkt.xy(60, 50)))
    check("teleport", rkt.teleport(bolt, rkt.xy(70, 100)) and same(rkt.position(bolt), rkt.xy(70, 100)))
    check("set_facing", rkt.set_facing(post, 1) and rkt.facing(post) == 1)
    check("set_velocity", rkt.set_velocity(bolt, rkt.xy(60, 0)))
    rkt.push(bolt, rkt.xy(60, 0))
    check("push", same(rkt.velocity(bolt), rkt.xy(120, 0)))
    rkt.set_owner(bolt, second)
    check("set_owner", rkt.owner(bolt) == second and not rkt.is_enemy(bolt, post))
    rkt.set_owner(bolt, first)
end
local order = ""
rkt.listen("shot-monster", "begin", function(contact)
    check("listen", contact.name == "shot-monster" and contact.a == bolt and contact.b == post)
    check("priority", order == "watched first " and contact.tick == rkt.tick() and contact.reason == "not_ended")
    rkt.stop_at_impact(contact, bolt)
    rkt.set_velocity(bolt, rkt.xy(-60, 0))
    check("stop_at_impact", near(rkt.position(bolt).x, 93))
end)
rkt.on_contact("shot-monster", "begin", 5, function() order = order .. "first " end)
rkt.watch_contacts(function(contact)
    if contact.name == "shot-monster" then order = order .. "watched " end
end)
rkt.listen("shot-monster", "end", function(contact) check("parting", contact.reason == "parted") end)
for _, event in ipairs {
    "shot-wizard", "shot-prop", "shot-wall", "shot-hazard", "shot-shot", "blast-wizard", "blast-monster",
    "blast-prop", "wizard-wizard", "wizard-monster", "wizard-prop", "wizard-hazard", "wizard-pickup",
    "monster-monster", "monster-hazard", "monster-wall", "prop-wall", "hazard-wall", "pickup-wall",
} do
    check("the game's events", rkt.listen(event, "begin", function() end))
end

steps[4] = function(first)
    rkt.remove(bolt)
    check("remove", not rkt.alive(bolt) and rkt.exists(bolt))
    spawn(first, "mist", 200, 50)
    coin = spawn(first, "coin", 200, 50)
    rkt.set_lifetime(coin, 0.2)
    local set_at = rkt.tick()
    check("after", rkt.after(post, 0.25, function(id)
        check("a timer", id == post and rkt.tick() == set_at + 15)
        check("kill", rkt.kill(post, "test", first) and not rkt.kill(post))
    end))
    check("inject_on_die", rkt.inject_on_die(post, function(death)
        check("an injected callback", death.cause == "test" and death.killer == first)
    end))
end
rkt.on_touch(mist, "stay", function(contact) check("an added event", contact.b == coin) end)
rkt.listen("hazard-pickup", "end", function(contact) check("set_lifetime", contact.reason == "died") end)
steps[5] = function()
    check("a stale id", not rkt.exists(post) and rkt.health(post) == 0 and rkt.heal(post, 5) == 0 and
        not rkt.teleport(post, rkt.xy(50, 50)) and not rkt.after(post, 1, print) and
        rkt.spawn_child { parent = post, kind = "coin" } == nil)
    rkt.print("the last step")
end

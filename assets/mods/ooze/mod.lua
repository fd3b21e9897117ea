-- A monster for the waves of survival. It squats, springs at you, and bursts into droplets.
local SPRING_FROM = 80 -- pixels
local SQUAT, FLIGHT, REST = 0.5, 0.4, 1.5 -- seconds

local ooze = rkt.add_kind {
    name = "ooze",
    description = "Ooze",
    layer = "monster",
    walks = true,
    size = 16,
    speed = 38,
    health = 60,
    knockback_scale = 0.6,
    pose = "walking",
    sprite = "ooze",
    icon = "icon-ooze",
    hurt_sound = "monster-hurt",
    death_animation = "ooze-death",
    death_sound = "squelch",
    wave = { first = 2, count = 2, growth = 0.5 },
}

local droplet = rkt.add_kind {
    name = "droplet",
    description = "Droplet",
    layer = "monster",
    walks = true,
    size = 9,
    speed = 85,
    health = 8,
    knockback_scale = 1.5,
    pose = "walking",
    sprite = "droplet",
    icon = "icon-ooze",
    death_animation = "droplet-death",
    death_sound = "orb-pop",
}
rkt.add_sprite("ooze-squat")
rkt.add_sprite("ooze-spring")

-- Each step of the attack sets a timer for the next. An ooze that dies takes its timers with it.
local function land(id)
    rkt.walk(id, rkt.xy(0, 0))
    rkt.set_sprite(id, nil)
    rkt.effect { position = rkt.position(id), sound = "squelch" }
    rkt.after(id, REST, function() rkt.state(id).is_busy = false end)
end

local function spring(id)
    rkt.set_sprite(id, "ooze-spring")
    rkt.rush(id, rkt.polar(rkt.facing(id), SPRING_FROM / FLIGHT))
    rkt.melee { source = id, seconds = FLIGHT, damage = 16, knockback = 220 }
    rkt.after(id, FLIGHT, land)
end

rkt.on_tick(ooze, function(id)
    local prey, state = rkt.prey(id), rkt.state(id)
    if state.is_busy or not rkt.chase(id, 1) then
        return
    end
    local gap = rkt.position(prey) - rkt.position(id)
    if rkt.length(gap) < SPRING_FROM and rkt.can_walk_to(id, rkt.position(prey)) then
        state.is_busy = true
        rkt.walk(id, rkt.xy(0, 0))
        rkt.turn_to(id, rkt.angle(gap))
        rkt.set_sprite(id, "ooze-squat")
        rkt.after(id, SQUAT, spring)
    end
end)

-- It reddens when it is about to burst.
rkt.on_damaged(ooze, function(harm)
    if rkt.kind_name(harm.target) == "ooze" and rkt.health(harm.target) < 25 then
        rkt.set_tint(harm.target, 0xFF8080)
    end
end)

rkt.on_die(ooze, function(death)
    for i = 1, death.cause == "fall" and 0 or 3 do
        local id = rkt.spawn_child { parent = death.id, kind = "droplet", side = "monsters" }
        rkt.push(id, rkt.polar(death.facing + i * 2 * math.pi / 3, 160))
    end
end)

rkt.on_tick(droplet, function(id) rkt.chase(id, 1) end)

rkt.on_touch(droplet, "begin", function(contact)
    if rkt.is_enemy(contact.a, contact.b) then
        rkt.strike { source = contact.a, target = contact.b, damage = 5, knockback = 60 }
        rkt.kill(contact.a, "expired")
    end
end)

-- A boomerang that hits on the way out and on the way back, until its thrower catches it.
local SPEED = 320
local OUTWARD = 0.5 -- seconds before it turns
local PULL = 28 -- the most that its velocity changes in a tick
local REACH = 12 -- how near it must come to be caught

local boomerang = rkt.add_weapon {
    name = "boomerang",
    description = "Hits going out, and again coming back.",
    cooldown = 0.6,
    speed = SPEED,
    lifetime = 3,
    size = 12,
    damage = 40,
    knockback = 70,
    pierces = true,
    sprite = "boomerang",
    icon = "icon-boomerang",
    sound = "boomerang",
    death_animation = "puff",
    glow = 0xFFD070,
}

rkt.add_sound("weapon-swap")

rkt.on_tick(boomerang, function(shot)
    local thrower = rkt.owner(shot)
    local returning = rkt.state(shot).bounced or rkt.age(shot) > OUTWARD
    if not returning or not thrower or not rkt.alive(thrower) then
        return
    end
    local home = rkt.position(thrower) - rkt.position(shot)
    if rkt.length(home) < REACH then
        rkt.effect { position = rkt.position(shot), sound = "weapon-swap" }
        rkt.remove(shot) -- a catch is no death, so nothing bursts in the thrower's hand
        return
    end
    local change = rkt.unit(home) * SPEED - rkt.velocity(shot)
    rkt.push(shot, rkt.unit(change) * math.min(PULL, rkt.length(change)))
end)

-- A wall turns it back early.
rkt.on_wall(boomerang, function(wall)
    rkt.state(wall.id).bounced = true
    wall.spent = false
    wall.velocity = rkt.reflect(rkt.velocity(wall.id), wall.normal)
end)

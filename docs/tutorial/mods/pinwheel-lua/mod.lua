-- A firework that slides to a stop and spins.
local SPEED_KEPT_PER_TICK = 0.95
local SPRAY_SECONDS = 0.05
local RADIANS_PER_SECOND = 6 -- try 30
local FINALE_SPARKS = 20
local FINALE_SPEED = 110 -- pixels a second

local pinwheel = rkt.add_weapon {
    name = "pinwheel",
    description = "A firework that slides to a stop and spins.",
    cooldown = 2, -- seconds
    lifetime = 1.8, -- seconds
    speed = 400, -- pixels a second
    damage = 10,
    pierces = true,
    ammo = 4,
    sprite = "shot-cluster",
    sound = "cluster",
    death_animation = "small-explosion",
    glow = 0x402040,
}

rkt.on_tick(pinwheel, function(wheel)
    rkt.set_velocity(wheel, rkt.velocity(wheel) * SPEED_KEPT_PER_TICK)
end)

rkt.add_kind {
    name = "spark",
    speed = 75,
    lifetime = 0.9,
    damage = 10,
    sprite = "shot-wand",
    death_animation = "",
}

local function spray(wheel)
    local angle = rkt.age(wheel) * RADIANS_PER_SECOND
    rkt.spawn_child { parent = wheel, kind = "spark", angle = angle }
    rkt.spawn_child { parent = wheel, kind = "spark", angle = angle + rkt.PI }
    rkt.after(wheel, SPRAY_SECONDS, spray)
end

rkt.on_spawn(pinwheel, spray)

rkt.on_die(pinwheel, function(death)
    for i = 0, FINALE_SPARKS - 1 do
        local angle = 2 * rkt.PI * i / FINALE_SPARKS
        rkt.spawn_child { parent = death.id, kind = "spark", speed = FINALE_SPEED, angle = angle }
    end
end)

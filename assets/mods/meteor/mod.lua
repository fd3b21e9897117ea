-- Throw a marker, and a second later a meteor lands on it. With a rune for slow, heavy shots.
local meteor = rkt.add_weapon {
    name = "meteor",
    description = "Marks a spot for a meteor. Don't be on it.",
    cooldown = 1.4,
    speed = 320,
    range = 170,
    ammo = 4,
    blast_radius = 60,
    icon = "icon-meteor",
    glow = 0xFF6030,
}

local mark = rkt.add_kind {
    name = "meteor-mark",
    lifetime = 0.8,
    pierces = true,
    cause = "fire",
    sprite = "meteor-mark",
    pose = "flat",
    glow = 0xFF3020,
    death_animation = "meteor-strike",
    death_sound = "barrel-burst",
}

rkt.add_sound("meteor")

-- However the marker ends, on a wizard, on a wall or at the end of its range, it leaves a mark.
rkt.on_die(meteor, function(death)
    rkt.spawn_child { parent = death.id, kind = "meteor-mark" }
    rkt.effect { position = death.position, sound = "meteor" }
end)

rkt.on_die(mark, function(death)
    rkt.blast { source = death.id, radius = 60, damage = 110, knockback = 450 }
end)

local ponderous = rkt.add_rune {
    name = "ponderous",
    description = "Your shots are slower, and hurt more.",
}

rkt.on_spawn(ponderous, function(shot)
    rkt.set_velocity(shot, rkt.velocity(shot) * 0.75)
end)

rkt.on_modify_damage(ponderous, function(harm)
    harm.amount = harm.amount * (1 + 0.4 * rkt.level(harm.source))
end)

-- A bolt that bursts where it lands.
-- Save this file while you play, and it reloads.
local weapon = rkt.add_weapon {
    name = "@NAME@",
    description = "A bolt that bursts where it lands",
    cooldown = 0.4, -- seconds
    speed = 300, -- pixels a second
    damage = 15,
    glow = 0x66CCFF,
    sound = "rocket", -- the game's, unless this folder has a sounds/rocket.wav
    death_animation = "small-explosion",
}

rkt.on_die(weapon, function(death)
    rkt.blast { source = death.id, radius = 24, damage = 10, knockback = 120 }
end)

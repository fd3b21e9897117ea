-- A rocket that bursts into a ring of burning sparks.
local SPARKS = 12 -- try 60

local firework = rkt.add_weapon {
    name = "firework",
    sprite = "rocket",
    sound = "rocket",
    cooldown = 0.8,
    range = 150,
    damage = 20,
    death_animation = "explosion",
}
local spark = rkt.add_kind { name = "spark", sprite = "spark", speed = 180, range = 70, damage = 2 }

rkt.on_die(firework, function(death)
    for i = 1, SPARKS do
        rkt.spawn_child { parent = death.id, kind = "spark", angle = i * 2 * math.pi / SPARKS }
    end
end)

-- Once for each contact, however long it lasts.
rkt.on_hit(spark, function(hit)
    rkt.apply_status(hit.target, "burning", 2, hit.shot)
end)

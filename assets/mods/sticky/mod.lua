-- A bomb that sticks to a wall or a victim, and goes off after a fuse or when its carrier dies.
local sticky = rkt.add_weapon {
    name = "sticky",
    description = "Sticks to what it hits. Keep away from them.",
    cooldown = 0.8,
    speed = 320,
    range = 240,
    size = 6,
    damage = 5,
    ammo = 6,
    blast_radius = 48,
    sprite = "sticky",
    icon = "icon-sticky",
    sound = "cluster",
    glow = 0x80FF60,
}

local bomb = rkt.add_kind {
    name = "sticky-bomb",
    layer = "hazard", -- so that it hits nothing as it rides along
    lifetime = 1, -- the fuse
    pose = "standing",
    sprite = "sticky",
    glow = 0x80FF60,
    death_animation = "splat",
    death_sound = "explosion",
}

rkt.add_sound("sticky")

local function stick(shot, carrier)
    rkt.state(shot).stuck = true
    local id = rkt.spawn_child { parent = shot, kind = "sticky-bomb" }
    if id then
        rkt.state(id).carrier = carrier
        rkt.effect { position = rkt.position(id), sound = "sticky" }
    end
end

rkt.on_hit(sticky, function(hit)
    if not hit.from_blast then
        stick(hit.shot, hit.target)
    end
end)

-- A shot that hit nobody leaves its bomb on the wall or the floor.
rkt.on_die(sticky, function(death)
    if not rkt.state(death.id).stuck then
        stick(death.id, nil)
    end
end)

rkt.on_tick(bomb, function(id)
    local carrier = rkt.state(id).carrier
    if carrier and rkt.alive(carrier) then
        -- A pixel lower, so that it is drawn in front of its carrier.
        rkt.teleport(id, rkt.position(carrier) + rkt.xy(0, 1))
    elseif carrier then
        rkt.kill(id, "expired")
    end
end)

rkt.on_die(bomb, function(death)
    rkt.blast { source = death.id, radius = 48, damage = 75, knockback = 300 }
end)

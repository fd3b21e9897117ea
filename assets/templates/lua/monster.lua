-- A monster that runs at you and bites. It joins the waves of --mode survival.
-- Save this file while you play, and it reloads.
local REACH = 16 -- pixels
local REST = 1 -- seconds between bites

local monster = rkt.add_kind {
    name = "@NAME@",
    layer = "monster",
    walks = true,
    size = 10,
    speed = 70, -- pixels a second
    health = 30,
    sprite = "imp", -- the game's, unless this folder has a sprites/imp.png
    pose = "walking",
    glow = 0x66CCFF,
    death_animation = "imp-death",
    death_sound = "imp-death",
    wave = { first = 1, count = 3, growth = 1 },
}

rkt.on_tick(monster, function(id)
    rkt.chase(id, 1)

    local prey, state = rkt.prey(id), rkt.state(id)
    local is_near = prey and rkt.distance(rkt.position(id), rkt.position(prey)) < REACH
    if is_near and rkt.age(id) >= (state.next_bite or 0) then
        state.next_bite = rkt.age(id) + REST
        rkt.melee { source = id, seconds = 0.2, size = 2 * REACH, damage = 10, knockback = 150 }
    end
end)

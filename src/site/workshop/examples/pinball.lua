-- Shots that bounce off walls, and hit harder each time.
local BOUNCES = 3 -- try 30

local pinball = rkt.add_weapon {
    name = "pinball", sprite = "shot-orb", speed = 340, range = 5000, damage = 4, pierces = true,
}

rkt.on_wall(pinball, function(wall)
    local state = rkt.state(wall.id)
    state.bounces = (state.bounces or 0) + 1
    wall.spent = state.bounces > BOUNCES
    wall.velocity = rkt.reflect(rkt.velocity(wall.id), wall.normal)
end)

rkt.on_hit(pinball, function(hit)
    hit.damage = hit.damage + (rkt.state(hit.shot).bounces or 0)
    print("hit for", hit.damage)
end)

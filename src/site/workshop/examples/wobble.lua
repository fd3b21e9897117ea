-- A rune, which changes every weapon: all your shots weave.
local SWING = 12 -- try 40
local wobble = rkt.add_rune { name = "wobble", description = "Your shots weave." }

rkt.on_tick(wobble, function(shot)
    local sideways = rkt.angle(rkt.velocity(shot)) + math.pi / 2
    rkt.push(shot, rkt.polar(sideways, SWING * math.cos(rkt.age(shot) * 14)))
end)

-- A rune that makes every weapon hurt the wounded more.
-- Save this file while you play, and it reloads.
local WOUNDED = 0.5 -- of the most health
local BONUS = 0.4 -- for each level

local rune = rkt.add_rune {
    name = "@NAME@",
    description = "Your shots hurt the wounded more.",
}

rkt.on_modify_damage(rune, function(harm)
    if rkt.health(harm.target) < WOUNDED * rkt.max_health(harm.target) then
        harm.amount = harm.amount * (1 + BONUS * rkt.level(harm.source))
    end
end)

-- Your victims fire your weapon as they die.
-- The same rune as ../encore/mod.c.
local POWER = 0.5

local function take_a_bow(death)
    local mark = rkt.state(death.id)
    local angle = 2 * rkt.PI * rkt.random()
    for _ = 1, mark.shots do
        rkt.spawn_child { parent = death.id, kind = mark.weapon, power = POWER, angle = angle }
        angle = angle + 2 * rkt.PI / mark.shots
    end
end

local encore = rkt.add_rune {
    name = "encore",
    description = "Your victims fire your weapon as they die.",
}

rkt.on_damaged(encore, function(harm)
    if not rkt.is_enemy(harm.source, harm.target) then
        return
    end
    local mark = rkt.state(harm.target)
    if not mark.weapon then
        rkt.inject_on_die(harm.target, take_a_bow)
    end
    mark.weapon = rkt.weapon_name(harm.source)
    mark.shots = 2 + rkt.level(harm.source)
end)

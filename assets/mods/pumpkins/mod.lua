-- A rebalance and a reskin: rockets are slow, heavy pumpkins, and barrels are lanterns.
-- It adds nothing of its own, and all is as it was once the mod has gone.
local PLENTY = 1.5 -- times the usual ammunition

rkt.redefine("rocket", {
    description = "A pumpkin, slow and heavy. It still goes off.",
    size = 9,
    speed = 190,
    damage = 45,
    knockback = 120,
    glow = 0xFF7010,
})
rkt.redefine("wand", { damage = 8, knockback = 0 })

for _, name in ipairs(rkt.list("weapons")) do
    rkt.redefine(name, { ammo = math.ceil(rkt.definition(name).ammo * PLENTY) })
end

-- Each of these is a file in this mod's sprites or sounds, named as the game's own is.
for _, name in ipairs { "rocket", "icon-rocket", "barrel", "barrel-damaged", "icon-barrel" } do
    rkt.replace_sprite(name)
end
rkt.replace_sound("rocket")

local wizard = rkt.find_kind("wizard")

-- To dodge something so slow, wizards need their dash less often.
rkt.on_traits(wizard, function(traits)
    traits.dash = traits.dash * 0.75
end)

-- Whoever picks up pumpkins eats one.
rkt.on_gift(wizard, function(gift)
    if gift.item == "rocket" then
        rkt.heal(rkt.wizard_of(gift.player), 15)
    end
end)

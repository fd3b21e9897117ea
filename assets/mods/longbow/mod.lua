-- A charged weapon: hold the trigger to draw, and let go to shoot. The spell button vaults back.
local FULL_DRAW = 0.8 -- seconds
local MOST_POWER = 4
local VAULT, VAULT_REST = 80, 2.5 -- pixels, and seconds between two
local ICE = 0x4FB4F0

local bow = rkt.add_weapon {
    name = "longbow",
    description = "Hold to draw: a full draw pierces. Spell vaults back.",
    cooldown = 0.25,
    charge = FULL_DRAW + 0.05, -- how long bots hold the trigger
    ammo = 10,
    speed = 420,
    damage = 16,
    knockback = 90,
    sprite = "arrow-plain",
    icon = "icon-longbow",
    held = "held-longbow",
    sound = "twang",
    death_animation = "arrow-snap",
    death_sound = "knock",
}
rkt.add_sprite("arrow-bright")
rkt.add_sound("jump")

local function draw(press)
    local state = rkt.state(press.wizard)
    state.draw, state.drawn_at = math.min(press.seconds / FULL_DRAW, 1), rkt.tick()
    press.fires = press.phase == "end"
    press.power = 1 + (MOST_POWER - 1) * state.draw
    local colour = state.draw == 1 and ICE or nil
    rkt.show { type = "bar", entity = press.wizard, value = state.draw, colour = colour }
end

local function vault(wizard)
    local state = rkt.state(wizard)
    local landing = rkt.find_space(rkt.position(wizard) - rkt.polar(rkt.facing(wizard), VAULT))
    local is_rested = rkt.age(wizard) >= (state.next_vault or 0)
    if is_rested and landing and rkt.ground_at(landing) == "floor" then
        state.next_vault = rkt.age(wizard) + VAULT_REST
        rkt.leap(wizard, landing)
        rkt.effect { position = rkt.position(wizard), sound = "jump", glow = ICE }
    end
end

rkt.on_press(bow, function(press)
    if press.button == "fire" then
        draw(press)
    elseif press.phase == "begin" then
        vault(press.wizard)
    end
end)

-- A dash makes the vault ready again, so the two can be chained.
rkt.on_dash(bow, function(wizard) rkt.state(wizard).next_vault = 0 end)

-- How far the bow is drawn, from 0 to 1. It goes slack as soon as the presses stop coming.
local function draw_of(wizard)
    local state = rkt.state(wizard)
    return state.drawn_at and rkt.tick() - state.drawn_at <= 1 and state.draw or 0
end

rkt.on_traits(bow, function(traits)
    traits.speed = traits.speed * (1 - 0.4 * draw_of(traits.wizard))
end)

rkt.on_spawn(bow, function(arrow)
    if draw_of(rkt.owner(arrow)) == 1 then
        rkt.state(arrow).pierces = true
        rkt.set_velocity(arrow, rkt.velocity(arrow) * 1.5)
        rkt.set_sprite(arrow, "arrow-bright")
        rkt.set_glow(arrow, ICE)
    end
end)

rkt.on_hit(bow, function(hit)
    if rkt.state(hit.shot).pierces then
        hit.spent = false
    end
end)

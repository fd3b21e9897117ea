-- A hedgehog that bristles, and then rolls at you.
local ATTACK_PIXELS = 70
local WARNING_SECONDS = 0.6 -- try 0.1
local ROLL_SECONDS = 0.5
local REST_SECONDS = 1
local ROLL_SPEED = 220 -- pixels a second
local QUILLS = 8

local hedgehog = rkt.add_kind {
    name = "hedgehog",
    description = "It bristles, and then it rolls.",
    layer = "monster",
    walks = true,
    size = 18, -- pixels
    speed = 50, -- pixels a second
    health = 40,
    sprite = "hedgehog",
    pose = "walking",
    death_animation = "hedgehog-death",
    death_sound = "rattler-death",
    wave = { first = 1, count = 2, growth = 1 },
    tags = "crypt",
}
rkt.add_sprite("hedgehog-bristle")
rkt.add_sprite("hedgehog-roll")

local function uncurl(id)
    rkt.set_sprite(id, "hedgehog")
    rkt.walk(id, rkt.xy(0, 0))
    rkt.after(id, REST_SECONDS, function() rkt.state(id).is_busy = false end)
end

local function roll(id)
    rkt.set_sprite(id, "hedgehog-roll")
    rkt.rush(id, rkt.polar(rkt.state(id).aim, ROLL_SPEED))
    rkt.melee { source = id, seconds = ROLL_SECONDS, damage = 15, knockback = 200 }
    rkt.after(id, ROLL_SECONDS, uncurl)
end

local function bristle(id, aim)
    rkt.state(id).is_busy = true
    rkt.state(id).aim = aim
    rkt.set_sprite(id, "hedgehog-bristle")
    rkt.walk(id, rkt.xy(0, 0))
    rkt.after(id, WARNING_SECONDS, roll)
end

rkt.on_tick(hedgehog, function(id)
    if rkt.state(id).is_busy then
        return
    end
    rkt.chase(id, 1)
    local prey = rkt.prey(id)
    local gap = prey and rkt.position(prey) - rkt.position(id)
    if gap and rkt.length(gap) < ATTACK_PIXELS then
        bristle(id, rkt.angle(gap))
    end
end)

rkt.add_kind { name = "quill", sprite = "quill", speed = 110, range = 60, damage = 5 }

rkt.on_die(hedgehog, function(death)
    for i = 1, QUILLS do
        local angle = 2 * rkt.PI * i / QUILLS
        rkt.spawn_child { parent = death.id, kind = "quill", angle = angle, side = "monsters" }
    end
end)

-- A mode in which wizards fight over the hedgehogs' apples.
local TICKS_BETWEEN_HEDGEHOGS = 120
local MOST_HEDGEHOGS = 6

local orchard = rkt.add_mode {
    name = "orchard",
    description = "Burst the hedgehogs, and pick up their apples.",
    score_name = "Apples",
    score_limit = 10,
}

local apple = rkt.add_kind {
    name = "apple",
    layer = "pickup",
    size = 12,
    sprite = "apple",
    pose = "hovering",
    hint = "wanted",
    death_animation = "sparkle",
    death_sound = "tower-coin",
}

rkt.on_touch(apple, "begin", function(contact)
    rkt.add_score(contact.b, 1)
    rkt.kill(contact.a, "taken")
end)

local function drop_apple(death)
    rkt.spawn_child { kind = "apple", position = death.position }
end

rkt.on_tick(orchard, function()
    if rkt.this_match().stage ~= "playing" or rkt.tick() % TICKS_BETWEEN_HEDGEHOGS ~= 0 then
        return
    end
    local spot = rkt.random_floor()
    if spot and #rkt.find_all { "monster" } < MOST_HEDGEHOGS then
        local id = rkt.spawn_child { kind = "hedgehog", position = spot }
        rkt.inject_on_die(id, drop_apple)
    end
end)

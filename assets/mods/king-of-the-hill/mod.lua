-- A mode: whoever has stood longest on the hill is king, and scores a point a second.
-- The hills are a map's objects of the class "hill" or, if it has none, anywhere on its floor.
local RADIUS = 44 -- pixels
local STAY = 25 -- seconds before the hill moves
local GOLD = 0xFCAE3A

local mode = rkt.add_mode {
    name = "king-of-the-hill",
    description = "Stand on the hill, and throw the king off it.",
    icon = "mode-king-of-the-hill",
    score_name = "Reign",
    score_limit = 45,
    time_limit = 300,
}
rkt.add_sprite("icon-hill")
rkt.add_sound("fanfare")

local hill = rkt.match_state() -- its position, its number, when it moved, and its king

rkt.on_object("hill", function(object)
    if rkt.ground_at(object.position) ~= "floor" then
        rkt.warn_of_object(object, "nobody can stand in the middle of this hill")
    end
end)

local function move_hill()
    local object = rkt.find_object("hill", (hill.number or 0) + 1) or rkt.find_object("hill", 1)
    hill.number = object and object.number
    hill.position = object and object.position or rkt.random_floor() or rkt.safe_spawn_point(nil)
    hill.moved_at = rkt.this_match().seconds
    rkt.show { type = "line", text = "A new hill rises", sound = "fanfare", seconds = 2.5 }
end

-- Counts how many ticks each player has been on the hill, and finds who has the most.
local function find_king()
    local king, longest = nil, 0
    for _, player in ipairs(rkt.players()) do
        local wizard, state = rkt.wizard_of(player), rkt.player_state(player)
        local is_on = wizard and rkt.distance(rkt.position(wizard), hill.position) <= RADIUS
        state.ticks = is_on and (state.ticks or 0) + 1 or 0
        if state.ticks > longest then
            king, longest = player, state.ticks
        end
        rkt.set_goal(player, hill.position, RADIUS)
    end
    return king
end

local function crown(king)
    rkt.set_glow(rkt.wizard_of(hill.king), nil)
    rkt.set_glow(rkt.wizard_of(king), GOLD)
    hill.king, hill.reign = king, 0
end

rkt.on_tick(mode, function()
    local match = rkt.this_match()
    if match.stage ~= "playing" then
        return
    end
    if not hill.position or match.seconds - hill.moved_at >= STAY then
        move_hill()
    end
    local king = find_king()
    if king ~= hill.king then
        crown(king)
    end
    if king then
        hill.reign = hill.reign + 1
        rkt.add_score(king, hill.reign % 60 == 0 and 1 or 0)
    end

    local left = 1 - (match.seconds - hill.moved_at) / STAY
    rkt.show { type = "zone", about = king, position = hill.position, radius = RADIUS,
        value = left }
    rkt.show { type = "marker", about = king, position = hill.position, icon = "icon-hill" }
end)

-- A mode: each kill trades your weapon for the next, and the first to run out of them wins.
-- Half way there, whoever is last picks another arena for the rest of the match.
local ARENAS = { "crypt", "forge", "foundry", "library", "orrery", "ossuary" }
local CHOOSING = 6 -- seconds

local mode = rkt.add_mode {
    name = "gun-game",
    description = "Each kill gives you the next weapon. A wand kill sets its victim back.",
    icon = "mode-gun-game",
    score_name = "Rung",
    score_limit = 12,
    time_limit = 300,
    respawn = 1.5,
    own_weapons = true,
}
rkt.add_sprite("icon-ladder")
rkt.add_sound("promotion")

-- Every weapon that can be aimed at somebody is a rung, so other mods' join in.
local function weapon_for(player)
    local ladder = {}
    for _, name in ipairs(rkt.list("weapons")) do
        local is_plain = rkt.definition(name).hint == "attack" and not rkt.has_tag(name, "special")
        if is_plain and name ~= rkt.this_match().sidearm then
            table.insert(ladder, name)
        end
    end
    return ladder[rkt.score(player) % #ladder + 1]
end

local function arm(player)
    local match, wanted = rkt.this_match(), weapon_for(player)
    for _, name in ipairs(rkt.list("weapons")) do
        if name ~= match.sidearm and not match.has_one_weapon then
            rkt.set_carried(player, name, name == wanted and rkt.ENDLESS or 0)
        end
    end
end

local function half_time()
    local players, arenas, cards = rkt.players(), {}, {}
    for _, name in ipairs(ARENAS) do
        if name ~= rkt.this_match().arena then
            table.insert(arenas, name)
        end
    end
    table.sort(players, function(a, b) return rkt.score(a) < rkt.score(b) end)
    for i = 1, 3 do
        local name = table.remove(arenas, math.random(#arenas))
        cards[i] = { name = name, title = name:upper(), icon = "icon-ladder", worth = rkt.random() }
    end
    rkt.begin_interval(CHOOSING + 1)
    rkt.show { type = "banner", text = "Half time", seconds = CHOOSING,
        detail = "Last place picks the next arena" }
    rkt.offer({ player = players[1], title = "Where next?", cards = cards, seconds = CHOOSING },
        function(choice)
            rkt.change_arena(choice.card)
            rkt.begin_interval(2)
        end)
end

-- A latecomer starts one rung below the player who joined before them.
rkt.on_join(mode, function(player)
    local players = rkt.players()
    rkt.add_score(player, math.max(0, rkt.score(players[#players - 1]) - 1))
end)

rkt.on_spawn(mode, arm)

rkt.on_kill(mode, function(kill)
    if not (kill.killer and kill.victim) then
        return
    end
    local match, state = rkt.this_match(), rkt.match_state()
    if kill.weapon == match.sidearm and not match.has_one_weapon then
        rkt.add_score(kill.victim, -1)
    end
    rkt.add_score(kill.killer, 1)
    arm(kill.killer)
    rkt.show { type = "line", to = kill.killer, sound = "promotion", seconds = 2,
        text = "Rung " .. rkt.score(kill.killer) .. " of " .. match.score_limit }
    if rkt.score(kill.killer) == match.score_limit // 2 and not state.has_moved then
        state.has_moved = true
        half_time()
    end
end)

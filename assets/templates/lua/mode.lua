-- A mode in which the leader is marked, and worth more. Play it with --mode @NAME@.
-- Save this file while you play, and it reloads.
local BOUNTY = 3 -- points

local mode = rkt.add_mode {
    name = "@NAME@",
    description = "A point for a kill, and three for the leader.",
    score_limit = 20,
    time_limit = 300, -- seconds
}

rkt.on_kill(mode, function(kill)
    if kill.killer and kill.victim then
        rkt.add_score(kill.killer, kill.victim == rkt.leader() and BOUNTY or 1)
    end
end)

-- What is shown lasts for one tick, unless it is given `seconds`.
rkt.on_tick(mode, function()
    local wizard = rkt.wizard_of(rkt.leader())
    if wizard then
        rkt.show { type = "marker", entity = wizard, icon = "icon-crown" }
    end
end)

rkt.add_sprite("icon-crown") -- the game's, unless this folder has a sprites/icon-crown.png

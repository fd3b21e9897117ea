-- Chapter 11, exercise 3: a wizard who dies loses a point, and drops it as an apple.
rkt.on_kill(rkt.find_kind("orchard"), function(kill)
    -- When a hedgehog dies there is no victim, since a victim is a player.
    if kill.victim and rkt.score(kill.victim) > 0 then
        rkt.add_score(kill.victim, -1)
        rkt.spawn_child { kind = "apple", position = kill.position }
    end
end)

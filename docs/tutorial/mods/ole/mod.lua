-- Chapter 11, exercise 2: a hedgehog that rolls into a wall bursts there.
-- The quills and the apple need nothing more. On-die callbacks run whatever the cause of death.
rkt.on_wall(rkt.find_kind("hedgehog"), function(wall)
    rkt.kill(wall.id, "impact")
end)

local fan = rkt.add_weapon { name = "fan", sprite = "rocket", damage = 5 }
rkt.on_fire(fan, function(volley)
    volley.count = 3 -- try 20
    volley.spread = 0.8
end)

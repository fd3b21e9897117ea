-- Chapter 11, exercise 1: shots do half damage to a hedgehog, and blasts do it all.
rkt.on_modify_damage(rkt.find_kind("hedgehog"), function(harm)
    -- It also hears of the damage that it deals, so look at who is being hurt.
    if rkt.kind_name(harm.target) == "hedgehog" and rkt.layer_of(harm.source) == "shot" then
        harm.amount = harm.amount / 2
    end
end)

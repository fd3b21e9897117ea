-- Every question, all the geometry, and the parts of Lua's own library that a mod has.
local kept, count = {}, 0
local function check(promise, holds)
    assert(holds, "broken: " .. promise)
    count = count + (kept[promise] and 0 or 1)
    kept[promise] = true
end
local function near(a, b) return math.abs(a - b) < 0.01 end
local function same(a, b) return near(a.x, b.x) and near(a.y, b.y) end

-- Once both wizards have lost their shields, each step runs in turn, half a second apart.
local wizards, steps = {}, {}
rkt.on_spawn(rkt.find_kind("wizard"), function(id) wizards[#wizards + 1] = id end)
rkt.watch_ticks(function()
    local step = rkt.tick() % 30 == 0 and steps[rkt.tick() // 30 - 7]
    if step then step(wizards[1], wizards[2]) end
    if rkt.tick() == 600 then print(count, "promises kept") end
end)

rkt.add_kind { name = "bat", layer = "monster", size = 10, health = 25 }
rkt.add_kind { name = "eye" }

local eye, closer, farther
steps[1] = function(first, second)
    eye = rkt.spawn_child { parent = first, kind = "eye", position = rkt.xy(50, 100) }
    farther = rkt.spawn_child { parent = second, kind = "bat", position = rkt.xy(150, 100) }
    closer = rkt.spawn_child { parent = second, kind = "bat", position = rkt.xy(100, 100) }
    rkt.state(eye).memory = "kept"
end
steps[2] = function(first, second)
    local found = rkt.find { from = eye }
    check("find", #found == 2 and found[1] == closer and found[2] == farther and #rkt.find({ from = eye }, 1) == 1)
    check("nearest", rkt.nearest { from = eye } == closer and rkt.nearest { from = eye, radius = 20 } == nil)
    check("a query's position", rkt.nearest { from = eye, position = rkt.xy(160, 100) } == farther)
    check("layers", rkt.nearest { from = eye, layers = { "wizard" }, through_walls = true } == second)
    check("friends_too", rkt.nearest { from = closer, friends_too = true } == farther)
    local ray = rkt.raycast({ from = eye }, 0)
    check("raycast", ray.id == closer and not ray.wall and math.abs(ray.point.x - 95) < 0.1)
    ray = rkt.raycast({ from = eye }, math.pi)
    check("a ray at a wall", ray.wall and ray.id == nil and same(ray.normal, rkt.xy(1, 0)))
    check("position", same(rkt.position(eye), rkt.xy(50, 100)) and same(rkt.velocity(eye), rkt.xy(0, 0)))
    check("bounds", same(rkt.bounds(closer).min, rkt.xy(95, 95)) and same(rkt.bounds(closer).max, rkt.xy(105, 105)))
    check("life", rkt.alive(eye) and rkt.exists(eye) and rkt.health(closer) == 25 and near(rkt.age(eye), 0.5))
    check("names", rkt.kind_name(first) == "wizard" and rkt.layer_of(closer) == "monster" and rkt.facing(eye) == 0)
    check("serial", rkt.serial(closer) == rkt.serial(farther) + 1)
    check("owner", rkt.owner(eye) == first and rkt.owner(first) == first)
    check("is_enemy", rkt.is_enemy(eye, closer) and not rkt.is_enemy(closer, farther))
    check("state", rkt.state(eye).memory == "kept" and rkt.state(closer).memory == nil)
    check("random", rkt.random() >= 0 and rkt.random() < 1 and math.random(3, 3) == 3)
end

local v, w = rkt.xy(3, 4), rkt.xy(1, 0)
check("operators", v + w == rkt.xy(4, 4) and v - w == rkt.xy(2, 4) and v * 2 == rkt.xy(6, 8) and
    v / 2 == rkt.xy(1.5, 2) and -v == rkt.xy(-3, -4))
check("lengths", rkt.length(v) == 5 and rkt.distance(v, { x = 3, y = 0 }) == 4 and rkt.dot(v, w) == 3)
check("directions", same(rkt.unit(v), rkt.xy(0.6, 0.8)) and same(rkt.polar(math.pi / 2, 2), rkt.xy(0, 2)))
check("angles", near(rkt.angle(rkt.xy(0, 1)), math.pi / 2) and near(rkt.turn_between(3, -3), 2 * math.pi - 6))
check("lerp", same(rkt.lerp(w, v, 0.5), rkt.xy(2, 2)))
check("steer", near(rkt.angle(rkt.steer(w, v, 0.1)), 0.1) and same(rkt.reflect(v, w), rkt.xy(-3, 4)))
local box, other = rkt.box_around(v, rkt.xy(1, 1)), rkt.box_around(rkt.xy(9, 4), rkt.xy(1, 1))
check("boxes", same(rkt.box_centre(box), v) and rkt.box_overlaps(box, box) and not rkt.box_overlaps(box, other))
check("box_nearest", same(rkt.box_nearest(box, rkt.xy(0, 0)), rkt.xy(2, 3)))
check("box_touch", near(rkt.box_touch(box, other).depth, -4))
check("box_sweep", near(rkt.box_sweep(box, rkt.xy(8, 0), other).time, 0.5) and not rkt.box_sweep(box, w, other))

local keys = {}
for key in pairs { b = 1, a = 2, [1] = 3 } do table.insert(keys, key) end
check("pairs is sorted", table.concat(keys) == "1ab" and next { z = 1, y = 2 } == "y")
local list = table.move(table.pack(3, 1, 2), 1, 3, 1, {})
table.sort(list)
check("table", table.remove(list) == 3 and select("#", table.unpack(list)) == 2)
check("string", ("%d%s"):format(1, ("ab"):upper():reverse():rep(2)) == "1BABA" and string.char(("A"):byte()) == "A" and
    ("ABC"):lower():sub(2):find("c") == 2 and string.len("ab") == 2)
local meta = { __index = function() return 7 end }
local object = rawset(setmetatable({}, meta), 1, true)
check("basic", object.any == 7 and rawget(object, "any") == nil and rawlen(object) == 1 and
    rawequal(getmetatable(object), meta) and tonumber(tostring(5)) == 5 and type(object) == "table" and
    not pcall(error, "caught"))

-- Folds every bit of many of Lua's sums into one number, which it prints. That number then steers
-- the shots of a weapon, so that a match's hash shows any difference between two systems.
local digest = 0

---@param text string
local function fold_text(text)
    for i = 1, #text do
        digest = (digest * 31 + text:byte(i)) % 1000000007
    end
end

---@param x number
local function fold(x)
    fold_text(string.format("%.17g", x))
end

for i = 1, 60 do
    local x = i * 0.6180339887 % 1
    fold(math.sin(x * i) + math.cos(x * i))
    fold(math.tan(x) + math.asin(x) + math.acos(x) + math.atan(x, i - 30))
    fold(math.exp(x * 9) + math.log(x) + math.log(x, 2) + math.log(x, 10))
    fold_text(x * 10 ^ (i - 30) .. string.format("%5.1f %e", i / 4, x))
    fold(tonumber("0." .. i .. "7e" .. i) or 0)
end

-- Libraries disagree about only one power in hundreds, so there are many of these.
for i = 1, 6000 do
    digest = (digest * 31 + math.floor((1 + i / 7001) ^ (i / 6007) * 2 ^ 52) % 4096) % 1000000007
end

for key in pairs({ wand = 1, hat = 2, [2.5] = 3, [7] = 4, [true] = 5 }) do
    fold_text(tostring(key))
end
print(digest)

local weaver = rkt.add_weapon { name = "weaver", damage = 30 }

rkt.on_tick(weaver, function(shot)
    rkt.push(shot, rkt.polar(digest % 1000 + rkt.age(shot) ^ 1.3 * math.random(9), 20))
end)

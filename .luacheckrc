-- A mod sees `rkt`, and only part of Lua's own library.
std = "lua54"
read_globals = {"rkt"}
not_globals = {
  "collectgarbage", "coroutine", "debug", "dofile", "io", "load", "loadfile", "os", "package",
  "require", "utf8", "warn", "xpcall", "math.randomseed", "string.dump", "string.gmatch",
  "string.gsub", "string.match", "string.pack", "string.packsize", "string.unpack",
}
max_line_length = 100
exclude_files = {"build", "tests/promises/1.0.0"}

-- The annotations declare `rkt`, as functions with no bodies.
files["assets/lua/rocketmancer.lua"] = {new_read_globals = {}, globals = {"rkt"}, unused_args = false}

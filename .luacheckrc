std = "lua54"
max_line_length = 100
read_globals = { "rkt" }

-- The annotations define the API, as functions with no bodies.
files["assets/lua"] = { globals = { "rkt" }, unused = false }

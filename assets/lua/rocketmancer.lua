---@meta
-- The mod API of Rocketmancer, for editors that use LuaLS. The game never runs this file.
-- Times are in seconds, distances in pixels and angles in radians; y grows downward.

---Stands for an entity. It is never reused, and is harmless once the entity has gone.
---@alias rkt.id integer
---@alias rkt.layer "shot"|"wizard"|"monster"|"prop"|"hazard"|"pickup"|"blast"|"melee"
---@alias rkt.hint "attack"|"trap"|"shield"
---@alias rkt.pose "flying"|"flat"|"standing"
---@alias rkt.phase "begin"|"stay"|"end"
---@alias rkt.end_reason "not_ended"|"parted"|"died"|"removed"

---A weapon, rune, status or other kind of entity.
---@class rkt.kind

---One registered callback, for rkt.cancel.
---@class rkt.token

---Wherever one is wanted, a plain {x = 1, y = 2} will do, though that has no operators of its own.
---@class rkt.vec
---@field x number
---@field y number
---@operator add(rkt.vec): rkt.vec
---@operator sub(rkt.vec): rkt.vec
---@operator mul(number): rkt.vec
---@operator div(number): rkt.vec
---@operator unm: rkt.vec

---@class rkt.box
---@field min rkt.vec
---@field max rkt.vec

---How box a meets box b.
---@class rkt.touch
---@field normal rkt.vec # the side of b that a is on
---@field point rkt.vec
---@field depth number
---@field time number # from 0 at the start of the move to 1 at its end

---A kind of entity, or a weapon and its shots.
---@class rkt.kind_def
---@field name string # lower-case letters, digits, - and _
---@field layer? rkt.layer # default "shot"
---@field size? number # of its box, default 4
---@field speed? number # default 240 for a weapon's shot, and otherwise none
---@field range? number # how far it goes before it dies, default 640
---@field lifetime? number # if set, it dies after this long, however far it has gone
---@field health? number # none if it can't be hurt
---@field damage? number # to what it hits
---@field knockback? number
---@field pierces? boolean # a hit doesn't spend it
---@field cause? string # of the deaths that it deals, default "impact", and for blasts "blast"
---@field sprite? string # a weapon's default is a plain bolt, and "" is none
---@field pose? rkt.pose # default "flying"
---@field trail? string
---@field glow? integer # 0xRRGGBB
---@field death_animation? string # default "fizzle", and "" is none
---@field death_sound? string
---@field description? string # this and the rest are for weapons only
---@field cooldown? number # default 0.5
---@field ammo? integer # in one pickup, default 10
---@field hint? rkt.hint # how bots use it
---@field blast_radius? number # so that bots keep their distance
---@field reach? number # how near an enemy must be for bots to fire
---@field icon? string
---@field held? string # the sprite in the wizard's hand
---@field sound? string

---Callbacks that are added to whatever their owner fires.
---@class rkt.rune_def
---@field name string
---@field description? string
---@field icon? string

---Callbacks that are added for a time to whoever suffers them.
---@class rkt.status_def
---@field name string
---@field sprite? string # laid over the sufferer
---@field speed? number # a multiple of the usual walk, default 1, at most 4

---What is seen and heard when an entity of this kind dies of this cause.
---@class rkt.death_def
---@field kind string
---@field cause? string # default: any that has no animation of its own
---@field animation? string
---@field sound? string

---@class rkt.child_def
---@field parent rkt.id
---@field kind? string # default: the parent's
---@field position? rkt.vec # default: the parent's
---@field angle? number
---@field speed? number # default: the kind's
---@field power? number # times the parent's, default 1

---@class rkt.blast_def
---@field source rkt.id
---@field radius number # at most 512
---@field damage? number
---@field knockback? number
---@field position? rkt.vec # default: the source's

---@class rkt.melee_def
---@field source rkt.id
---@field seconds number
---@field damage? number
---@field knockback? number
---@field size? number # default: the source's

---@class rkt.damage_def
---@field source? rkt.id # in a status's tick callback, nil stands for whoever applied it
---@field target rkt.id
---@field amount number
---@field cause? string # default: the source's

---@class rkt.strike_def
---@field source rkt.id
---@field target rkt.id
---@field damage? number
---@field knockback? number
---@field ray? boolean # the trace names the wizard as its source

---@class rkt.effect_def
---@field position rkt.vec
---@field sprite? string # played once
---@field to? rkt.vec # if set, the sprite is repeated along the line to here
---@field sound? string
---@field glow? integer # 0xRRGGBB

---By default: living wizards and monsters in sight that are not on the side of `from`.
---@class rkt.query
---@field from? rkt.id # is never found itself
---@field position? rkt.vec # default: that of `from`
---@field radius? number # or a ray's length, default 640
---@field layers? rkt.layer[]
---@field friends_too? boolean
---@field through_walls? boolean

---@class rkt.ray
---@field id? rkt.id # nil for a wall or for nothing
---@field wall boolean
---@field point rkt.vec # where it stopped
---@field normal rkt.vec

---A wizard has pulled the trigger.
---@class rkt.volley
---@field wizard rkt.id
---@field weapon string
---@field angle number # may be changed
---@field count integer # may be changed, up to 64
---@field spread number # may be changed: from the first shot to the last
---@field power number # may be changed: multiplies all their damage

---A shot, blast or strike has reached a wizard, monster or prop.
---@class rkt.hit
---@field shot rkt.id # or the blast
---@field target rkt.id
---@field touch rkt.touch
---@field from_blast boolean
---@field damage number # may be changed
---@field knockback number # may be changed
---@field direction rkt.vec # may be changed: of the knockback
---@field spent boolean # may be changed: the shot stops here and dies

---Something has flown into a wall.
---@class rkt.wall
---@field id rkt.id
---@field normal rkt.vec # points out of the wall
---@field spent boolean # may be changed: it dies here
---@field velocity rkt.vec # may be changed: how it leaves if it isn't spent

---@class rkt.harm
---@field source? rkt.id
---@field target rkt.id
---@field attacker? rkt.id # the wizard whose doing it is
---@field cause string
---@field amount number # may be changed in on_modify_damage

---@class rkt.contact
---@field name string # the event's
---@field a rkt.id
---@field b? rkt.id # nil for a wall
---@field touch rkt.touch
---@field tick integer
---@field phase rkt.phase
---@field reason rkt.end_reason

---@class rkt.death
---@field id rkt.id
---@field kind string
---@field cause string
---@field killer? rkt.id
---@field position rkt.vec
---@field velocity rkt.vec
---@field facing number
---@field cell_x integer
---@field cell_y integer
---@field tick integer

rkt = {API_VERSION = 1, MAX_LEVEL = 3, PI = math.pi}

---Adds a weapon, which is the kind of its shots and the means to fire them.
---@param def rkt.kind_def
---@return rkt.kind
function rkt.add_weapon(def) end

---@param def rkt.rune_def
---@return rkt.kind
function rkt.add_rune(def) end

---@param def rkt.status_def
---@return rkt.kind
function rkt.add_status(def) end

---Adds a kind of entity for rkt.spawn_child.
---@param def rkt.kind_def
---@return rkt.kind
function rkt.add_kind(def) end

---One that is there already, such as "wizard" or "rocket", so as to add callbacks to it.
---@param name string
---@return rkt.kind
function rkt.find_kind(name) end

---@param def rkt.death_def
---@return boolean
function rkt.add_death(def) end

---For a sprite that only rkt.effect uses.
---@param name string
---@return boolean
function rkt.add_sprite(name) end

---For a sound that only rkt.effect uses.
---@param name string
---@return boolean
function rkt.add_sound(name) end

---Adds a collision event between two layers.
---@param name string
---@param layer_a rkt.layer
---@param layer_b rkt.layer
---@return boolean
function rkt.add_event(name, layer_a, layer_b) end

---@param kind rkt.kind
---@param fn fun(volley: rkt.volley)
function rkt.on_fire(kind, fn) end

---@param kind rkt.kind
---@param fn fun(id: rkt.id)
function rkt.on_spawn(kind, fn) end

---On every tick after the one in which it spawned, before anything moves.
---@param kind rkt.kind
---@param fn fun(id: rkt.id)
function rkt.on_tick(kind, fn) end

---All its contacts, of whatever event. `a` is always its own.
---@param kind rkt.kind
---@param phase rkt.phase
---@param fn fun(contact: rkt.contact)
function rkt.on_touch(kind, phase, fn) end

---@param kind rkt.kind
---@param fn fun(hit: rkt.hit)
function rkt.on_hit(kind, fn) end

---@param kind rkt.kind
---@param fn fun(wall: rkt.wall)
function rkt.on_wall(kind, fn) end

---Damage that it deals or suffers, before the health is lost.
---@param kind rkt.kind
---@param fn fun(harm: rkt.harm)
function rkt.on_modify_damage(kind, fn) end

---Damage that it deals or suffers, after the health is lost and before any death.
---@param kind rkt.kind
---@param fn fun(harm: rkt.harm)
function rkt.on_damaged(kind, fn) end

---@param kind rkt.kind
---@param fn fun(death: rkt.death)
function rkt.on_die(kind, fn) end

---Calls back once, in a later tick, if the entity is still alive then.
---@param id rkt.id
---@param seconds number
---@param fn fun(id: rkt.id)
---@return boolean
function rkt.after(id, seconds, fn) end

---Adds to one entity's on-die callbacks.
---@param id rkt.id
---@param fn fun(death: rkt.death)
---@return rkt.token?
function rkt.inject_on_die(id, fn) end

---Hears a collision event, new or built in.
---@param event string
---@param phase rkt.phase
---@param fn fun(contact: rkt.contact)
---@return rkt.token?
function rkt.listen(event, phase, fn) end

---Like rkt.listen. Higher priorities run first, and the game's own rules have zero.
---@param event string
---@param phase rkt.phase
---@param priority integer
---@param fn fun(contact: rkt.contact)
---@return rkt.token
function rkt.on_contact(event, phase, priority, fn) end

---@param fn fun()
---@return rkt.token
function rkt.watch_ticks(fn) end

---@param fn fun(id: rkt.id)
---@return rkt.token
function rkt.watch_spawns(fn) end

---Hears the begins and ends of every event.
---@param fn fun(contact: rkt.contact)
---@return rkt.token
function rkt.watch_contacts(fn) end

---Removes a callback, even while it runs.
---@param token rkt.token?
function rkt.cancel(token) end

---A child belongs to its parent's wizard, and inherits its power and its runes.
---@param def rkt.child_def
---@return rkt.id?
function rkt.spawn_child(def) end

---Fires along the wizard's aim, with no cost in ammunition or time.
---@param wizard rkt.id
---@param weapon string
---@param power number?
---@return boolean
function rkt.fire(wizard, weapon, power) end

---It hits in the next tick. Damage and knockback fall to 30% at the rim.
---@param def rkt.blast_def
---@return rkt.id?
function rkt.blast(def) end

---A box that goes wherever its source does, and hits each enemy that it meets once.
---@param def rkt.melee_def
---@return rkt.id?
function rkt.melee(def) end

---A hit without a collision. Returns the hit's `spent`.
---@param def rkt.strike_def
---@return boolean
function rkt.strike(def) end

---Returns the health that was lost.
---@param def rkt.damage_def
---@return number
function rkt.damage(def) end

---Returns the health that was gained.
---@param id rkt.id
---@param amount number
---@return number
function rkt.heal(id, amount) end

---Throws a wizard or one of survival's monsters, or adds to the velocity of a shot.
---@param id rkt.id
---@param velocity rkt.vec
function rkt.push(id, velocity) end

---Applying it again restarts the time.
---@param target rkt.id
---@param status string
---@param seconds number
---@param source rkt.id?
---@return boolean
function rkt.apply_status(target, status, seconds, source) end

---It dies this long from now; at zero, never. Not for wizards.
---@param id rkt.id
---@param seconds number
function rkt.set_lifetime(id, seconds) end

---Puts it on the side of `other`. Not for wizards.
---@param id rkt.id
---@param other rkt.id
function rkt.set_owner(id, other) end

---Only seen and heard.
---@param def rkt.effect_def
function rkt.effect(def) end

---Shows a line on the screen and on standard error. The global `print` is the same.
---@param ... any
function rkt.print(...) end

---@param id rkt.id
---@param cause string? # default "killed"
---@param killer rkt.id?
---@return boolean
function rkt.kill(id, cause, killer) end

---Takes it away without a death.
---@param id rkt.id
function rkt.remove(id) end

---A shot meets all that lies on the way.
---@param id rkt.id
---@param position rkt.vec
---@return boolean
function rkt.move(id, position) end

---Moves it without passing anything on the way.
---@param id rkt.id
---@param position rkt.vec
---@return boolean
function rkt.teleport(id, position) end

---@param id rkt.id
---@param velocity rkt.vec
---@return boolean
function rkt.set_velocity(id, velocity) end

---@param id rkt.id
---@param facing number
---@return boolean
function rkt.set_facing(id, facing) end

---From a begin callback: puts one of the two back where it was at the impact.
---@param contact rkt.contact
---@param id rkt.id
function rkt.stop_at_impact(contact, id) end

---Nearest first. `most` is 256 by default, and at most.
---@param query rkt.query
---@param most integer?
---@return rkt.id[]
function rkt.find(query, most) end

---@param query rkt.query
---@return rkt.id?
function rkt.nearest(query) end

---The first match, or the first wall, along a line.
---@param query rkt.query
---@param angle number
---@return rkt.ray
function rkt.raycast(query, angle) end

---@param id rkt.id
---@param status string
---@return boolean
function rkt.has_status(id, status) end

---The wizard that it belongs to, which may be long dead.
---@param id rkt.id
---@return rkt.id?
function rkt.owner(id) end

---Whether `other` is a living wizard or monster that is not on the side of `id`.
---@param id rkt.id
---@param other rkt.id
---@return boolean
function rkt.is_enemy(id, other) end

---@param id rkt.id
---@return string
function rkt.kind_name(id) end

---The weapon that it came from.
---@param id rkt.id
---@return string
function rkt.weapon_name(id) end

---@param id rkt.id
---@return rkt.layer
function rkt.layer_of(id) end

---@param id rkt.id
---@return number
function rkt.health(id) end

---@param id rkt.id
---@return number
function rkt.age(id) end

---In a rune's callback: its level on that shot or wizard.
---@param id rkt.id
---@return integer
function rkt.level(id) end

---@return integer
function rkt.tick() end

---From 0 up to, but never, 1.
---@return number
function rkt.random() end

---@param id rkt.id?
---@return boolean
function rkt.alive(id) end

---True until the end of the tick in which it dies.
---@param id rkt.id?
---@return boolean
function rkt.exists(id) end

---The id in short, for logs.
---@param id rkt.id
---@return integer
function rkt.serial(id) end

---@param id rkt.id
---@return rkt.vec
function rkt.position(id) end

---@param id rkt.id
---@return rkt.vec
function rkt.velocity(id) end

---@param id rkt.id
---@return number
function rkt.facing(id) end

---@param id rkt.id
---@return rkt.box
function rkt.bounds(id) end

---A table that this mod has to itself on that entity, until the entity has gone.
---@param id rkt.id
---@return table
function rkt.state(id) end

---@param x number
---@param y number
---@return rkt.vec
function rkt.xy(x, y) end

---@param a rkt.vec
---@param b rkt.vec
---@param fraction number
---@return rkt.vec
function rkt.lerp(a, b, fraction) end

---@param a rkt.vec
---@param b rkt.vec
---@return number
function rkt.dot(a, b) end

---@param v rkt.vec
---@return number
function rkt.length(v) end

---@param a rkt.vec
---@param b rkt.vec
---@return number
function rkt.distance(a, b) end

---The zero vector stays zero.
---@param v rkt.vec
---@return rkt.vec
function rkt.unit(v) end

---@param angle number
---@param length number
---@return rkt.vec
function rkt.polar(angle, length) end

---@param v rkt.vec
---@return number
function rkt.angle(v) end

---The shortest turn from one angle to another.
---@param from number
---@param to number
---@return number
function rkt.turn_between(from, to) end

---The same speed, turned toward a direction by at most `most` radians.
---@param velocity rkt.vec
---@param toward rkt.vec
---@param most number
---@return rkt.vec
function rkt.steer(velocity, toward, most) end

---As it would bounce off a surface.
---@param velocity rkt.vec
---@param normal rkt.vec
---@return rkt.vec
function rkt.reflect(velocity, normal) end

---@param centre rkt.vec
---@param half_size rkt.vec
---@return rkt.box
function rkt.box_around(centre, half_size) end

---@param box rkt.box
---@return rkt.vec
function rkt.box_centre(box) end

---@param a rkt.box
---@param b rkt.box
---@return boolean
function rkt.box_overlaps(a, b) end

---@param box rkt.box
---@param point rkt.vec
---@return rkt.vec
function rkt.box_nearest(box, point) end

---@param a rkt.box
---@param b rkt.box
---@return rkt.touch
function rkt.box_touch(a, b) end

---The first moment at which `a`, slid by `motion`, overlaps `b`.
---@param a rkt.box
---@param motion rkt.vec
---@param b rkt.box
---@return rkt.touch?
function rkt.box_sweep(a, motion, b) end

---@meta
-- The mod API of Rocketmancer, for editors that use LuaLS. The game never runs this file.
-- `./run assets` writes it from the tables in docs/api, so make any change there.
-- Times are in seconds, distances in pixels and angles in radians; y grows downward.

---An entity. It is never reused, and is harmless once the entity has gone.
---@alias rkt.id integer

---Somebody in the match. Where one is wanted, the id of any entity of theirs will do.
---@alias rkt.player integer

---A weapon, rune, status, mode or other kind, to put callbacks on.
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

rkt = {API_VERSION = 2, MAX_LEVEL = 3, ENDLESS = -1, FOR_EVER = 100000, PI = math.pi}

---@alias rkt.side
---| "usual_side"
---| "nobody"
---| "monsters"
---| "a_player"

---@alias rkt.ground
---| "floor"
---| "lava"
---| "pit"
---| "solid"

---@alias rkt.sort
---| "weapons"
---| "runes"
---| "wizards"
---| "arenas"
---| "kinds"

---@alias rkt.phase
---| "begin"
---| "stay"
---| "end"

---@alias rkt.end_reason
---| "not_ended"
---| "parted"
---| "died"
---| "removed"

---@alias rkt.hud_type
---| "line"
---| "counter"
---| "bar"
---| "banner"
---| "marker"
---| "zone"
---| "fact"
---| "step"
---| "award"
---| "callout"
---| "waiting"

---@alias rkt.layer
---| "shot"
---| "monster"
---| "prop"
---| "hazard"
---| "pickup"
---| "wizard"
---| "blast"
---| "melee"

---@alias rkt.pose
---| "flat"
---| "flying"
---| "standing"
---| "walking"
---| "hovering"
---| "unseen"

---@alias rkt.hint
---| "attack"
---| "trap"
---| "shield"
---| "danger"
---| "cover"
---| "wanted"
---| "healing"
---| "arms"
---| "rescue"
---| "target"

---@alias rkt.sides
---| "free_for_all"
---| "teams"
---| "cooperative"

---@alias rkt.stage
---| "countdown"
---| "playing"
---| "interval"
---| "over"

---@alias rkt.team
---| "blue"
---| "red"
---| "no_team"

---@alias rkt.button
---| "fire"
---| "spell"

---@class rkt.child_def
---It may be dead. The child of a wizard or dummy that was killed belongs to the killer, and has no
---runes. With none, give a kind and a position
---@field parent? rkt.id
---Default: the parent's
---@field kind? string
---Default: the parent's
---@field position? rkt.vec
---The way that it faces and flies
---@field angle? number
---Default: the kind's
---@field speed? number
---Of its box; default: the kind's
---@field size? rkt.vec
---Times the parent's
---@field power? number
---Times the kind's health
---@field toughness? number
---Whose it is
---@field side? rkt.side
---One more that it carries, as its own children will
---@field rune? string
---Of that rune; default 1
---@field level? integer

---@class rkt.blast_def
---With a position it needs none
---@field source? rkt.id
---Default: the source's
---@field position? rkt.vec
---At most 512
---@field radius number
---At the centre
---@field damage? number
---At the centre
---@field knockback? number

---@class rkt.melee_def
---The attacker
---@field source rkt.id
---That it lasts
---@field seconds number
---Of each hit
---@field damage? number
---Of each hit
---@field knockback? number
---Default: the source's
---@field size? number

---@class rkt.strike_def
---What hits, and what is hit
---@field source rkt.id
---What hits, and what is hit
---@field target rkt.id
---Of the hit
---@field damage? number
---Of the hit
---@field knockback? number
---The trace names the wizard as its source
---@field ray? boolean

---@class rkt.damage_def
---In a status's callback, none means whoever applied it
---@field source? rkt.id
---What is hurt
---@field target rkt.id
---Of health
---@field amount number
---Default: the source's
---@field cause? string

---@class rkt.effect_def
---Where it is
---@field position rkt.vec
---Played once
---@field sprite? string
---Makes a beam: the sprite is repeated along the line to here
---@field to? rkt.vec
---Heard from there
---@field sound? string
---A flash and sparks of this colour
---@field glow? integer

---@class rkt.arena_def
---As for any kind
---@field name string
---Likewise
---@field tags? string
---Its title
---@field description? string

---@class rkt.object
---Its class, in lower case, with `-` for each space or `_`
---@field type string
---Or `""`
---@field name string
---Among those of its class, from 1
---@field number integer
---Its centre; but a polygon or polyline is at its first corner
---@field position rkt.vec
---The box around it
---@field bounds rkt.box
---Where its `to` property leads, or failing that its twin of the same class and name
---@field target? rkt.vec
---The corners of a polygon, polyline or rectangle
---@field outline rkt.vec[]
---In Lua only: every property, under its name in lower case
---@field properties table

---@class rkt.volley
---Who is firing
---@field wizard rkt.id
---Its name
---@field weapon string
---Of the middle of the volley. May be changed
---@field angle number
---Of shots; 1, and at most 64. May be changed
---@field count integer
---From the first shot to the last. May be changed
---@field spread number
---Multiplies all the damage that comes of them. May be changed
---@field power number

---@class rkt.hit
---Or the blast, or the source of a strike or a melee attack
---@field shot rkt.id
---What it has reached
---@field target rkt.id
---Where they met
---@field touch rkt.touch
---Whether `shot` is a blast
---@field from_blast boolean
---What the hit does. May be changed
---@field damage number
---What the hit does. May be changed
---@field knockback number
---Of the knockback. May be changed
---@field direction rkt.vec
---The shot stops here and dies. May be changed
---@field spent boolean

---@class rkt.wall
---What has met the wall
---@field id rkt.id
---Points out of the wall
---@field normal rkt.vec
---It dies here. May be changed
---@field spent boolean
---How it leaves if it isn't spent. May be changed
---@field velocity rkt.vec

---@class rkt.harm
---What deals it
---@field source? rkt.id
---What suffers it
---@field target rkt.id
---The wizard whose doing it is, who may be long dead
---@field attacker? rkt.id
---Of the death, if it kills
---@field cause string
---It can be changed only in `on_modify_damage` and `on_hurt`. May be changed
---@field amount number

---@class rkt.death
---What has died
---@field id rkt.id
---Together they choose the animation
---@field kind string
---Together they choose the animation
---@field cause string
---What killed it
---@field killer? rkt.id
---As it died
---@field position rkt.vec
---As it died
---@field velocity rkt.vec
---As it died
---@field facing number
---The tile that it was on
---@field cell_x integer
---The tile that it was on
---@field cell_y integer
---When it died
---@field tick integer

---@class rkt.contact
---The event's
---@field name string
---On the event's first layer
---@field a rkt.id
---On its second; none for a wall
---@field b? rkt.id
---Where they met
---@field touch rkt.touch
---When it happened
---@field tick integer
---How far it has got
---@field phase rkt.phase
---Why it has ended
---@field reason rkt.end_reason

---@class rkt.box
---Its top left and bottom right corners
---@field min rkt.vec
---Its top left and bottom right corners
---@field max rkt.vec

---@class rkt.touch
---The side of `b` that `a` is on
---@field normal rkt.vec
---Where they meet
---@field point rkt.vec
---How far they overlap
---@field depth number
---From 0 at the start of the tick or the move to 1 at its end
---@field time number

---@class rkt.hud_def
---Default line
---@field type? rkt.hud_type
---Up to 63 bytes. What doesn't fit is left off, with a warning
---@field text? string
---Up to 127 bytes
---@field detail? string
---A sprite, which keeps its own colours
---@field icon? string
---Heard once, by all who see it, if it has `seconds`
---@field sound? string
---From 0 to 1
---@field value? number
---Default: that of `about`, or the usual for its type
---@field colour? integer
---Default: everybody. A banner to one hides a banner to all
---@field to? rkt.player
---Whom it concerns
---@field about? rkt.player
---What it follows
---@field entity? rkt.id
---Where it is, without an entity
---@field position? rkt.vec
---Of a zone
---@field radius? number
---Default: this tick only, so show it from a tick callback. It goes sooner if the stage changes
---@field seconds? number

---@class rkt.offer_def
---Who chooses
---@field player rkt.player
---Up to 63 bytes
---@field title? string
---Up to 4, and not all locked
---@field cards rkt.card[]
---Then they get the one that is lit; default 12, and at most `rkt.FOR_EVER`
---@field seconds? number

---@class rkt.card
---What the callback is told
---@field name string
---Up to 63 bytes
---@field title? string
---Up to 127 bytes
---@field description? string
---A sprite. If it is `icon-NAME` and `card-NAME` has been added, that is shown instead: so a weapon
---can have a picture of 32 pixels
---@field icon? string
---In the corner, such as a level or a price; up to 15 bytes
---@field note? string
---Of the note
---@field colour? integer
---Over the title, such as "On hit"; up to 15 bytes
---@field moment? string
---A line under the description, and a dimmer one under that; up to 63 bytes each
---@field numbers? string
---A line under the description, and a dimmer one under that; up to 63 bytes each
---@field change? string
---The colour of its border
---@field frame? integer
---A bot takes the card with the most
---@field worth? number
---It is shown, but can't be chosen
---@field is_locked? boolean

---@class rkt.choice
---Who has chosen
---@field player rkt.player
---Its name
---@field card string

---@class rkt.kind_def
---Up to 63 lower-case letters, digits, `-` and `_`, and not wizard or blast. Only `redefine` needs
---none
---@field name? string
---Up to 127 bytes. A weapon's is shown on picking it up, and by `list weapons`. Any other kind's is
---its title
---@field description? string
---Words, with spaces, commas or semicolons between, for other mods to go by, as [the
---Tower](../tower.md) does; up to 127 bytes
---@field tags? string
---Default shot
---@field layer? rkt.layer
---Of its box; default 4, at most 512
---@field size? number
---Of its box; default: its size
---@field height? number
---Default 240 for a weapon, and otherwise 0
---@field speed? number
---It dies after going this far; default 640
---@field range? number
---If set, it dies after this long, however far it has gone
---@field lifetime? number
---Without any, it can't be hurt
---@field health? number
---From losing all its health to dying
---@field fuse? number
---What a hit does
---@field damage? number
---What a hit does
---@field knockback? number
---The shot flies on after a hit
---@field pierces? boolean
---Of the deaths that it deals; default impact, and for its blasts blast
---@field cause? string
---Default: a plain bolt for a weapon, and otherwise none
---@field sprite? string
---Shown once it has been hurt
---@field damaged_sprite? string
---A sprite that is left behind it
---@field trail? string
---For its pickup and the kill feed
---@field icon? string
---Default flying
---@field pose? rkt.pose
---The colour of its light
---@field glow? integer
---Default fizzle
---@field death_animation? string
---Heard as it dies
---@field death_sound? string
---Heard when it is hurt
---@field hurt_sound? string
---Heard in place of the `hurt_sound` of what it hurts
---@field hit_sound? string
---What bots make of it
---@field hint? rkt.hint
---How far away bots keep
---@field blast_radius? number
---Between shots; default 0.5
---@field cooldown? number
---In one pickup; default 10, from 1 to 9,999
---@field ammo? integer
---How near an enemy must be for bots to fire; default: as far as it flies, plus `blast_radius`
---@field reach? number
---How long bots hold the trigger for each shot
---@field charge? number
---The sprite in the hand
---@field held? string
---Of firing
---@field sound? string
---For the monster layer
---@field walks? boolean
---How much of a push it feels; default 1, as a wizard does
---@field lightness? number
---Radians a second. The default, 0, is at once
---@field turn_rate? number
---If set, it joins the waves. The numbers are for one player, and each is at most 1,000
---@field wave? rkt.wave_def|false

---@class rkt.rune_def
---As for any kind
---@field name string
---For its pickup and its card
---@field description? string
---For its pickup and its card
---@field icon? string
---As for any kind
---@field tags? string
---A sprite of 32 pixels, for its card; default: the icon
---@field art? string
---Its numbers at each level, in up to 56 bytes each
---@field levels? string[]
---What it makes, or keeps flying, can throw its own wizard but not hurt them
---@field spares_wizard? boolean

---@class rkt.status_def
---As for any kind
---@field name string
---Laid over the sufferer
---@field sprite? string
---Times the usual, from 0 to 4. At 0 a wizard can't dash either
---@field speed? number

---@class rkt.death_def
---What dies
---@field kind string
---Default: any that has no animation of its own
---@field cause? string
---What is seen and heard
---@field animation? string
---What is seen and heard
---@field sound? string

---@class rkt.mode_def
---As for any kind
---@field name string
---In the menus, and during the countdown; up to 127 bytes
---@field description? string
---A sprite of 32 pixels, for the menus
---@field icon? string
---One from `list music`, or a file in the mod's `music/`; default battle
---@field music? string
---Where it is played unless another is chosen: a listed name, and never a path
---@field arena? string
---Heads the scoreboard's column; up to 15 bytes. Default Score, and `""` is no column
---@field score_name? string
---Who fights whom
---@field sides? rkt.sides
---A default, up to 1,000, that the players may change. Without one there is no such limit
---@field score_limit? integer
---The same, in seconds
---@field time_limit? number
---From a death to a new wizard; default 2
---@field respawn? number
---A dead player waits for `spawn_wizard`, or for the next lay-out
---@field one_life? boolean
---They last the match, and none lies about
---@field keeps_runes? boolean
---It hands them out itself, and none lies about
---@field own_weapons? boolean
---Each round starts at once
---@field no_countdown? boolean
---All weapons, a damage meter, no countdown, and no end while a person is playing
---@field is_practice? boolean

---@class rkt.match
---Its name
---@field mode string
---As `list arenas` names it; `""` for one that was given as a file
---@field arena string
---Where it has got to
---@field stage rkt.stage
---Since the stage began
---@field seconds number
---Of the stage; 1e8 if it has no limit
---@field seconds_left number
---1, and one more after each interval
---@field round integer
---As the players have set it, or 0
---@field score_limit integer
---As the mode says
---@field keeps_runes boolean
---As the mode says
---@field own_weapons boolean
---As the mode says
---@field is_practice boolean
---The players chose one for everybody, so no other should be handed out
---@field has_one_weapon boolean
---The players chose one for everybody, so no other should be handed out
---@field has_one_wizard boolean
---They asked for it with `--arena`, so the match shouldn't move on for the sake of variety
---@field has_one_arena boolean
---What every wizard spawns with, and never runs out of
---@field sidearm string
---What a mod [saves](packages.md) is kept, and belongs to somebody who is playing at this screen.
---It is false in `sim`, in `serve` and for a spectator
---@field keeps_data boolean
---Since 1970, in UTC; 0 unless it keeps data
---@field day integer

---@class rkt.wave_def
---A new wave needs it. The wave in which it is first seen; for a boss, every wave that this divides
---@field first? integer
---In that wave; default 1
---@field count? number
---How many more in each after it
---@field growth? number
---How many arrive together; default 1
---@field pack? integer
---It comes as the lich does
---@field is_boss? boolean

---@class rkt.respawn_def
---Whose it is
---@field player rkt.player
---Default: a spawn point that is safe for them
---@field position? rkt.vec
---A share of the most; default 1
---@field health? number

---@class rkt.tally
---How often the rune's callback has fired; for the build, its volleys
---@field fired number
---That was its doing
---@field damage number
---Of the build's shots; zero for a rune
---@field hits number
---Of the build's shots; zero for a rune
---@field deaths number

---@class rkt.press
---Whose button it is
---@field wizard rkt.id
---Which one
---@field button rkt.button
---Pressed, held or let go
---@field phase rkt.phase
---That it has been held
---@field seconds number
---Fires the weapon in hand, if it has reloaded; true while fire is down. May be changed
---@field fires boolean
---Of that volley; 1. May be changed
---@field power number
---Casts its spell, if that has recharged; true while spell is down. May be changed
---@field casts boolean

---@class rkt.traits
---Whose they are
---@field wizard rkt.id
---Times the usual; 1. May be changed
---@field speed number
---Times the usual; 1. May be changed
---@field fire_rate number
---Times its usual most. The share of that which it has stays the same. May be changed
---@field health number
---How fast each comes back, times the usual. At zero the dash never does, and the spell can't be
---cast. May be changed
---@field dash number
---How fast each comes back, times the usual. At zero the dash never does, and the spell can't be
---cast. May be changed
---@field spell number

---@class rkt.gift
---Who has it
---@field player rkt.player
---The weapon or the rune
---@field item string

---@class rkt.wizard_def
---As for any kind
---@field name string
---Likewise
---@field tags? string
---Of its spell
---@field description? string
---Of its spell
---@field icon? string
---A portrait of 32 pixels; default: the icon
---@field art? string
---Its idle pose, coloured as the usual wizard's is. If it is `NAME-idle`, then `NAME-walk` and
---`NAME-dash` are used too, once they have been added. So is `NAME-burnt` in place of the death
---`burnt`, and likewise for any other. Default: the usual wizard
---@field sprite? string
---That it starts with; default: the usual
---@field weapon? string
---Default 8
---@field spell_cooldown? number
---A bot casts an attack or a trap at enemies, and a shield in danger
---@field spell_hint? rkt.hint
---From how near; default 120
---@field spell_reach? number

---@class rkt.kill_event
---What has died
---@field id rkt.id
---None unless it was a wizard
---@field victim? rkt.player
---Who gets the credit, as for a fall after a shove; never the victim
---@field killer? rkt.player
---That dealt the last blow, or `""`
---@field weapon string
---Of the death
---@field cause string
---Where it died
---@field position rkt.vec
---The monster behind that blow, or else its weapon, prop or hazard; or `""`
---@field by string
---For a rune or a sort of wizard: the wizard that is hearing of it
---@field listener? rkt.id
---Its place in a chain of deaths, each of which set off the next. It is 1 for a plain kill, and 3
---if a barrel set off the barrel that did it
---@field chain integer

---@class rkt.query
---Who is asking; it is never found itself
---@field from? rkt.id
---Default: that of `from`
---@field position? rkt.vec
---To their centres, or a ray's length; default 640
---@field radius? number
---In place of wizards and monsters
---@field layers? rkt.layer[]
---Each lifts that condition
---@field friends_too? boolean
---Each lifts that condition
---@field through_walls? boolean

---@class rkt.ray
---What it struck; none for a wall or for nothing
---@field id? rkt.id
---Whether a wall stopped it
---@field wall boolean
---Where it stopped, which is never inside a wall
---@field point rkt.vec
---Of what stopped it
---@field normal rkt.vec

---An entity of any kind, built-in ones too. It inherits its parent's side, power and runes, except
---the rune that made it
---@param child_def rkt.child_def
---@return rkt.id?
function rkt.spawn_child(child_def) end

---Along the wizard's aim, at no cost. `power` defaults to 1
---@param wizard rkt.id
---@param weapon string
---@param power number?
---@return boolean
function rkt.fire(wizard, weapon, power) end

---It dies this long from now; at zero, never. Not for wizards
---@param id rkt.id
---@param seconds number
function rkt.set_lifetime(id, seconds) end

---Puts it on the side of `other`, which may be a player or any entity, and to that one's credit.
---Not for wizards
---@param id rkt.id
---@param other rkt.player
function rkt.set_owner(id, other) end

---Puts it on the monsters' side, or on nobody's. Not for wizards
---@param id rkt.id
---@param side rkt.side
function rkt.set_side(id, side) end

---Gives whether this call did it. The cause picks the animation, and defaults to killed. The game's
---are impact, blast, fire, frost, lightning, fall, expired, taken and tripped
---@param id rkt.id
---@param cause string?
---@param killer rkt.id?
---@return boolean
function rkt.kill(id, cause, killer) end

---No death, and no on-die callbacks
---@param id rkt.id
function rkt.remove(id) end

---Hits in the next tick; 30% at the rim; walls block it
---@param blast_def rkt.blast_def
---@return rkt.id?
function rkt.blast(blast_def) end

---A box that goes with its source from the next tick, and hits each enemy once. Its hits name the
---source. `remove` ends it early
---@param melee_def rkt.melee_def
---@return rkt.id?
function rkt.melee(melee_def) end

---A hit without a collision, in which runes take part. Gives the hit's `spent`
---@param strike_def rkt.strike_def
---@return boolean
function rkt.strike(strike_def) end

---Gives the health lost. Health is shown whole, but fractions add up
---@param damage_def rkt.damage_def
---@return number
function rkt.damage(damage_def) end

---Kills it as the last point of damage would, shielded or not. So whoever hurt it in the last three
---seconds gets the credit, as for a fall after a shove
---@param id rkt.id
---@param source rkt.id?
---@param cause string
---@return boolean
function rkt.slay(id, source, cause) end

---Gives the health gained
---@param id rkt.id
---@param amount number
---@return number
function rkt.heal(id, amount) end

---Applying it again restarts the time. An entity can suffer eight at once
---@param target rkt.id
---@param status string
---@param seconds number
---@param source rkt.id?
---@return boolean
function rkt.apply_status(target, status, seconds, source) end

---Throws a wizard or a monster that walks, or adds to a shot's velocity
---@param id rkt.id
---@param velocity rkt.vec
function rkt.push(id, velocity) end

---A moved shot meets what lies on the way; a teleported one doesn't
---@param id rkt.id
---@param position rkt.vec
---@return boolean
function rkt.move(id, position) end

---A moved shot meets what lies on the way; a teleported one doesn't
---@param id rkt.id
---@param position rkt.vec
---@return boolean
function rkt.teleport(id, position) end

---A wizard or a walking monster obeys for one tick, and its velocity then fades as a throw does
---@param id rkt.id
---@param velocity rkt.vec
---@return boolean
function rkt.set_velocity(id, velocity) end

---A wizard or a walking monster obeys for one tick, and its velocity then fades as a throw does
---@param id rkt.id
---@param angle number
---@return boolean
function rkt.set_facing(id, angle) end

---Nil is the kind's own
---@param id rkt.id
---@param sprite string?
function rkt.set_sprite(id, sprite) end

---The colour of its sprite, and of its light. Nil or zero is none
---@param id rkt.id
---@param colour integer?
function rkt.set_tint(id, colour) end

---The colour of its sprite, and of its light. Nil or zero is none
---@param id rkt.id
---@param colour integer?
function rkt.set_glow(id, colour) end

---Shows the icon of a weapon or a rune on something whose pose is hovering, and its name to a
---wizard who comes near. It is also what a `"weapon-pickup"` or a `"rune-pickup"` gives: to drop a
---weapon, spawn one and set this
---@param id rkt.id
---@param item string?
function rkt.set_badge(id, item) end

---That item; `""` if there is none, or its mod has gone
---@param id rkt.id
---@return string
function rkt.badge(id) end

---Something that is only seen and heard
---@param effect_def rkt.effect_def
function rkt.effect(effect_def) end

---A line on the screen and on standard error. Lua's `print` is the same. C's takes one text
---@param ... any
function rkt.print(...) end

---Calls back with each object of that class, every time that the arena is laid out
---@param class string
---@param fn fun(object: rkt.object)
---@return boolean
function rkt.on_object(class, fn) end

---None past the last
---@param class string
---@param number integer
---@return rkt.object?
function rkt.find_object(class, number) end

---As text, whatever its type in Tiled, and `""` if it has none. The name may be in any letter case
---@param object rkt.object
---@param name string
---@return string
function rkt.property(object, name) end

---Tells the map's author what is wrong with it, with its file and line
---@param object rkt.object
---@param text string
function rkt.warn_of_object(object, text) end

---In pixels
---@return rkt.vec
function rkt.arena_size() end

---In pixels
---@return rkt.vec
function rkt.tile_size() end

---What the tile there is
---@param position rkt.vec
---@return rkt.ground
function rkt.ground_at(position) end

---Whether something this wide could fly straight between them
---@param from rkt.vec
---@param to rkt.vec
---@param width number
---@return boolean
function rkt.is_clear(from, to, width) end

---The point itself if a wizard fits there between the walls, or one close by
---@param position rkt.vec
---@return rkt.vec?
function rkt.find_room(position) end

---About how far a bot would go: round walls, lava and pits, through props, and by any shortcut. It
---is 1e8 if a search of 4,000 tiles finds no way
---@param from rkt.vec
---@param to rkt.vec
---@return number
function rkt.walking_distance(from, to) end

---One that is far from that player's enemies, and near their friends
---@param player rkt.player?
---@return rkt.vec
function rkt.safe_spawn_point(player) end

---Tells the bots that to touch this entity is to be sent there, at once or else by `leap`
---@param id rkt.id
---@param to rkt.vec
---@param leaps boolean?
function rkt.add_shortcut(id, to, leaps) end

---Declares a room: `arenas/rooms/NAME.tmx`, in the mod's folder or else the game's. Modes can list
---it and move to it, but the set-up doesn't offer it
---@param arena_def rkt.arena_def
---@return boolean
function rkt.add_arena(arena_def) end

---Before the next tick the match moves to a listed arena or a room, which is laid out afresh.
---Scores and what the players carry go with them. It takes a name, and never a path. After four
---moves in quick succession there is at most one a second
---@param name string
function rkt.change_arena(name) end

---One that is there already, such as `"wizard"`, `"rocket"` or `"split"`. Callbacks added to it act
---as its own do
---@param name string
---@return rkt.kind
function rkt.find_kind(name) end

---The names of those that are in play
---@param sort rkt.sort
---@return string[]
function rkt.list(sort) end

---As it stands, with the defaults filled in. A rune or a status has only a few of the fields. In
---Lua it is a table of your own
---@param kind string
---@return rkt.kind_def
function rkt.definition(kind) end

---Its name, its layer and whether it walks stay, and entities that are there already keep their
---size, health and look. Not for a mode, or for the wizard, which has `on_traits`
---@param kind string
---@param changes rkt.kind_def
---@return boolean
function rkt.redefine(kind, changes) end

---Puts this mod's file of that name in place of the game's own
---@param name string
---@return boolean
function rkt.replace_sprite(name) end

---Puts this mod's file of that name in place of the game's own
---@param name string
---@return boolean
function rkt.replace_sound(name) end

---A wizard pulls the trigger
---@param kind rkt.kind
---@param fn fun(volley: rkt.volley)
function rkt.on_fire(kind, fn) end

---It has been made; or a status has been put on somebody who didn't have it
---@param kind rkt.kind
---@param fn fun(id: rkt.id)
function rkt.on_spawn(kind, fn) end

---Each later tick, before anything moves
---@param kind rkt.kind
---@param fn fun(id: rkt.id)
function rkt.on_tick(kind, fn) end

---Its shot, blast or strike reaches a wizard, monster or prop
---@param kind rkt.kind
---@param fn fun(hit: rkt.hit)
function rkt.on_hit(kind, fn) end

---It flies or rushes into a wall
---@param kind rkt.kind
---@param fn fun(wall: rkt.wall)
function rkt.on_wall(kind, fn) end

---It deals or suffers damage (a rune only deals, and a status only suffers), before the health is
---lost
---@param kind rkt.kind
---@param fn fun(harm: rkt.harm)
function rkt.on_modify_damage(kind, fn) end

---It has dealt or suffered damage, after the health is lost and before any death
---@param kind rkt.kind
---@param fn fun(harm: rkt.harm)
function rkt.on_damaged(kind, fn) end

---It has died
---@param kind rkt.kind
---@param fn fun(death: rkt.death)
function rkt.on_die(kind, fn) end

---Once, in a later tick, if that entity is still alive
---@param id rkt.id
---@param seconds number
---@param fn fun(id: rkt.id)
---@return boolean
function rkt.after(id, seconds, fn) end

---Once, in a later tick, unless the arena has been laid out afresh. One that is set while the mod
---loads always runs
---@param seconds number
---@param fn fun()
---@return boolean
function rkt.later(seconds, fn) end

---That one entity has died
---@param id rkt.id
---@param fn fun(death: rkt.death)
---@return rkt.token?
function rkt.inject_on_die(id, fn) end

---Every new entity
---@param fn fun(id: rkt.id)
---@return rkt.token
function rkt.watch_spawns(fn) end

---Every tick
---@param fn fun()
---@return rkt.token
function rkt.watch_ticks(fn) end

---Removes a callback, even while it runs
---@param token rkt.token?
function rkt.cancel(token) end

---Hears any contact of its own, of whatever event. `a` is itself
---@param kind rkt.kind
---@param phase rkt.phase
---@param fn fun(contact: rkt.contact)
function rkt.on_touch(kind, phase, fn) end

---Hears a named event
---@param event string
---@param phase rkt.phase
---@param fn fun(contact: rkt.contact)
---@return rkt.token?
function rkt.listen(event, phase, fn) end

---Like `listen`. Higher priorities run first: `on_touch` has 1, and `listen` and the game's rules 0
---@param event string
---@param phase rkt.phase
---@param priority integer
---@param fn fun(contact: rkt.contact)
---@return rkt.token
function rkt.on_contact(event, phase, priority, fn) end

---Hears every begin and end
---@param fn fun(contact: rkt.contact)
---@return rkt.token
function rkt.watch_contacts(fn) end

---A new collision event. Mods may share one if they agree on its layers, and it goes with the last
---of them
---@param name string
---@param a rkt.layer
---@param b rkt.layer
---@return boolean
function rkt.add_event(name, a, b) end

---In a begin: puts one of the two back where they met
---@param contact rkt.contact
---@param id rkt.id
function rkt.stop_at_impact(contact, id) end

---A new vector
---@param x number
---@param y number
---@return rkt.vec
function rkt.xy(x, y) end

---A new vector
---@param angle number
---@param length number
---@return rkt.vec
function rkt.polar(angle, length) end

---That fraction of the way from `a` to `b`
---@param a rkt.vec
---@param b rkt.vec
---@param fraction number
---@return rkt.vec
function rkt.lerp(a, b, fraction) end

---The same direction, with a length of 1. The zero vector stays zero
---@param vec rkt.vec
---@return rkt.vec
function rkt.unit(vec) end

---The same speed, turned toward a direction by at most that angle
---@param velocity rkt.vec
---@param toward rkt.vec
---@param most number
---@return rkt.vec
function rkt.steer(velocity, toward, most) end

---As it would bounce off a surface
---@param velocity rkt.vec
---@param normal rkt.vec
---@return rkt.vec
function rkt.reflect(velocity, normal) end

---Its length and its direction
---@param vec rkt.vec
---@return number
function rkt.length(vec) end

---Its length and its direction
---@param vec rkt.vec
---@return number
function rkt.angle(vec) end

---Between two points
---@param a rkt.vec
---@param b rkt.vec
---@return number
function rkt.distance(a, b) end

---The dot product
---@param a rkt.vec
---@param b rkt.vec
---@return number
function rkt.dot(a, b) end

---The shortest turn from one angle to another
---@param from number
---@param to number
---@return number
function rkt.turn_between(from, to) end

---A new box
---@param centre rkt.vec
---@param half_size rkt.vec
---@return rkt.box
function rkt.box_around(centre, half_size) end

---Its centre
---@param box rkt.box
---@return rkt.vec
function rkt.box_centre(box) end

---The point of the box that is nearest to that one
---@param box rkt.box
---@param point rkt.vec
---@return rkt.vec
function rkt.box_nearest(box, point) end

---Boxes that only share an edge don't
---@param a rkt.box
---@param b rkt.box
---@return boolean
function rkt.box_overlaps(a, b) end

---How they meet
---@param a rkt.box
---@param b rkt.box
---@return rkt.touch
function rkt.box_touch(a, b) end

---The first moment at which `a`, slid by `motion`, overlaps `b`
---@param a rkt.box
---@param motion rkt.vec
---@param b rkt.box
---@return rkt.touch?
function rkt.box_sweep(a, motion, b) end

---Up to 64 items at one time, over all mods and players
---@param hud_def rkt.hud_def
function rkt.show(hud_def) end

---Deals a player some cards, and calls back once with their choice. It takes the place of any offer
---that they have, and the end of the match withdraws it
---@param offer_def rkt.offer_def
---@param fn fun(choice: rkt.choice)
---@return boolean
function rkt.offer(offer_def, fn) end

---Whether they have an offer
---@param player rkt.player
---@return boolean
function rkt.is_choosing(player) end

---The card that would give them a weapon, a sort of wizard or the next level of a rune, with its
---art and numbers. It is yours to change
---@param player rkt.player?
---@param item string
---@return rkt.card
function rkt.card_for(player, item) end

---In place of the mode's own, until the next match. It must have been added
---@param name string
function rkt.set_music(name) end

---Adds a key to the JSON summary, or changes its value. There can be 16, of up to 15 small letters,
---digits and `_`, and the game's own keys stay as they are
---@param key string
---@param number number
function rkt.report(key, number) end

---Adds a key to the JSON summary, or changes its value. There can be 16, of up to 15 small letters,
---digits and `_`, and the game's own keys stay as they are
---@param key string
---@param flag boolean
function rkt.report_flag(key, flag) end

---A weapon is the kind of its shots, and the means to fire them
---@param kind_def rkt.kind_def
---@return rkt.kind
function rkt.add_weapon(kind_def) end

---Any other kind of entity, for `spawn_child`
---@param kind_def rkt.kind_def
---@return rkt.kind
function rkt.add_kind(kind_def) end

---Its callbacks are added to whatever its owner fires
---@param rune_def rkt.rune_def
---@return rkt.kind
function rkt.add_rune(rune_def) end

---Its callbacks are added for a time to whoever suffers it
---@param status_def rkt.status_def
---@return rkt.kind
function rkt.add_status(status_def) end

---[A sort of wizard](players.md#sorts-of-wizard) that a player can be
---@param wizard_def rkt.wizard_def
---@return rkt.kind
function rkt.add_wizard(wizard_def) end

---Whether that word is among its `tags`, in any letter case
---@param kind string
---@param tag string
---@return boolean
function rkt.has_tag(kind, tag) end

---What is seen and heard when a kind dies of a cause
---@param death_def rkt.death_def
---@return boolean
function rkt.add_death(death_def) end

---For art that no definition names, even if it is the game's
---@param name string
---@return boolean
function rkt.add_sprite(name) end

---For art that no definition names, even if it is the game's
---@param name string
---@return boolean
function rkt.add_sound(name) end

---For art that no definition names, even if it is the game's
---@param name string
---@return boolean
function rkt.add_music(name) end

---It appears in the menus, on servers and in `--mode`
---@param mode_def rkt.mode_def
---@return rkt.kind
function rkt.add_mode(mode_def) end

---Hears that a stage has begun. The first of each match is a countdown in round 1
---@param mode rkt.kind
---@param fn fun()
function rkt.on_stage(mode, fn) end

---How the match stands now
---@return rkt.match
function rkt.this_match() end

---This mod's own state, which is emptied as each match starts. It is always the same table
---@return table
function rkt.match_state() end

---Who has the best score; none if it is shared
---@return rkt.player?
function rkt.leader() end

---Stops play for that long, or during an interval changes how long is left. Play then goes on,
---unless `begin_round` comes first
---@param seconds number
function rkt.begin_interval(seconds) end

---Lays out the arena afresh and counts down, in the next tick. Scores stay
function rkt.begin_round() end

---Ends the match. In teams the winner's team wins, and with no winner it is a draw
---@param winner rkt.player?
function rkt.finish(winner) end

---Outside it the arena is fogged, bots keep out, and nobody spawns. It does no harm by itself, and
---lasts until the stage ends
---@param box rkt.box
function rkt.set_safe_area(box) end

---The nearest wizard or monster on another side, in sight or not
---@param id rkt.id
---@return rkt.id?
function rkt.prey(id) end

---Sets it on the next step of the shortest path to its prey, at this multiple of its speed; below
---zero, it flees. If there is no way within about 1,000 pixels it stops, and this is false
---@param id rkt.id
---@param pace number
---@return boolean
function rkt.chase(id, pace) end

---The same for a place. The ways to eight places can be found in one tick: for any more this is
---false, and the last order holds
---@param id rkt.id
---@param position rkt.vec
---@param pace number
---@return boolean
function rkt.walk_to(id, position, pace) end

---Sets it walking straight, or with a zero velocity stops it
---@param id rkt.id
---@param velocity rkt.vec
function rkt.walk(id, velocity) end

---Like `walk`, but heedless of brinks and of the crowd. What blocks it stops it, and runs its
---`on_wall`
---@param id rkt.id
---@param velocity rkt.vec
function rkt.rush(id, velocity) end

---It turns that way, as fast as its kind can. Chasing turns it too
---@param id rkt.id
---@param angle number
function rkt.turn_to(id, angle) end

---Whether it could walk there in a straight line
---@param id rkt.id
---@param position rkt.vec
---@return boolean
function rkt.can_walk_to(id, position) end

---A random spot of plain floor from which a monster could walk to a wizard
---@return rkt.vec?
function rkt.random_floor() end

---Whether that mod has loaded. To ask while loading, list it as optional in mod.json, so that it
---comes first
---@param name string
---@return boolean
function rkt.has_mod(name) end

---Lets other mods call the function. Do it while loading
---@param name string
---@param fn function
function rkt.export(name, fn) end

---Calls a function that the mod has exported, and gives all its results. A wrong mod or name is a
---mistake
---@param mod string
---@param name string
---@param ... any
---@return any
function rkt.call(mod, name, ...) end

---Puts a setting on the Mods screen, and gives its value: a boolean, a number or a choice. Do it
---while loading. A mod can have 30
---@param def table
---@return any
function rkt.setting(def) end

---Keeps a boolean, a number or a string for this mod. Nil forgets the key
---@param key string
---@param value any
---@return boolean
function rkt.save(key, value) end

---What was kept, or nil
---@param key string
---@return any
function rkt.saved(key) end

---In the order that they joined
---@return rkt.player[]
function rkt.players() end

---Whose entity that is. For a player: themselves, until they leave
---@param id rkt.player
---@return rkt.player?
function rkt.player_of(id) end

---None while they are dead
---@param player rkt.player?
---@return rkt.id?
function rkt.wizard_of(player) end

---As the scoreboard has it. It is UTF-8, and may have over 100 bytes
---@param player rkt.player
---@return string
function rkt.player_name(player) end

---Their team
---@param player rkt.player
---@return rkt.team
function rkt.team_of(player) end

---Whether a bot is playing them
---@param player rkt.player
---@return boolean
function rkt.is_bot(player) end

---The weapon that they spawn with one load of, or `""`
---@param player rkt.player
---@return string
function rkt.starter(player) end

---A player is their own ally, and so are teammates, and everybody in a cooperative mode
---@param a rkt.player
---@param b rkt.player
---@return boolean
function rkt.are_allies(a, b) end

---Their points in this match
---@param player rkt.player
---@return integer
function rkt.score(player) end

---Those of a whole team
---@param team rkt.team
---@return integer
function rkt.team_score(team) end

---Points go to their team as well. No score falls below zero
---@param player rkt.player
---@param points integer
function rkt.add_score(player, points) end

---This mod's own state on them, until they leave or the next match starts
---@param player rkt.player?
---@return table
function rkt.player_state(player) end

---As a pickup does: a load of a weapon, which goes in hand, or a level of a rune. False if they can
---carry no more of it
---@param player rkt.player
---@param item string
---@return boolean
function rkt.give(player, item) end

---A weapon's ammunition, which may be `rkt.ENDLESS`, or a rune's level
---@param player rkt.player
---@param item string
---@return integer
function rkt.carried(player, item) end

---Zero takes it away. A weapon that they didn't have goes in hand. A player carries up to 64
---weapons and 32 runes
---@param player rkt.player
---@param item string
---@param count integer
function rkt.set_carried(player, item, count) end

---What that rune has done for them in this match, or with nil their whole build
---@param player rkt.player
---@param rune string?
---@return rkt.tally
function rkt.spellbook(player, rune) end

---The game keeps the counts, so this is only for bringing back a saved game
---@param player rkt.player
---@param rune string?
---@param tally rkt.tally
function rkt.set_spellbook(player, rune, tally) end

---Gives a wizard to a player who has none
---@param respawn_def rkt.respawn_def
---@return rkt.id?
function rkt.spawn_wizard(respawn_def) end

---Whether it is in mid-dash
---@param wizard rkt.id
---@return boolean
function rkt.is_dashing(wizard) end

---Throws it in an arc, over lava, pits and props. Only a wall can turn it aside
---@param wizard rkt.id
---@param to rkt.vec
function rkt.leap(wizard, to) end

---Sends their bot to stand within the radius and fight from there, until the next call or lay-out.
---A radius of zero calls it off. A person isn't affected
---@param player rkt.player
---@param position rkt.vec
---@param radius number
function rkt.set_goal(player, position, radius) end

---It presses a button, holds it for another tick, or lets it go
---@param kind rkt.kind
---@param fn fun(press: rkt.press)
function rkt.on_press(kind, fn) end

---Each tick, to ask what it can do
---@param kind rkt.kind
---@param fn fun(traits: rkt.traits)
function rkt.on_traits(kind, fn) end

---It dashes
---@param kind rkt.kind
---@param fn fun(id: rkt.id)
function rkt.on_dash(kind, fn) end

---It casts its spell
---@param kind rkt.kind
---@param fn fun(id: rkt.id)
function rkt.on_cast(kind, fn) end

---It is about to lose health, after every `on_modify_damage`. The amount can still be changed
---@param kind rkt.kind
---@param fn fun(harm: rkt.harm)
function rkt.on_hurt(kind, fn) end

---It has picked up or been given a weapon or a rune
---@param kind rkt.kind
---@param fn fun(gift: rkt.gift)
function rkt.on_gift(kind, fn) end

---Which they are, or `""`
---@param player rkt.player
---@return string
function rkt.wizard_sort(player) end

---It shows at once, but brings no weapon
---@param player rkt.player
---@param name string
function rkt.set_wizard_sort(player, name) end

---Somebody has joined. Those who are there at the start of a match join then. They have no wizard
---yet, so arm them in `on_spawn`
---@param kind rkt.kind
---@param fn fun(player: rkt.player)
function rkt.on_join(kind, fn) end

---Somebody is leaving
---@param kind rkt.kind
---@param fn fun(player: rkt.player)
function rkt.on_leave(kind, fn) end

---A wizard or a monster has died in play
---@param kind rkt.kind
---@param fn fun(kill_event: rkt.kill_event)
function rkt.on_kill(kind, fn) end

---The dead exist, and can be read, until the tick ends
---@param id rkt.id?
---@return boolean
function rkt.alive(id) end

---The dead exist, and can be read, until the tick ends
---@param id rkt.id?
---@return boolean
function rkt.exists(id) end

---Of its centre
---@param id rkt.id
---@return rkt.vec
function rkt.position(id) end

---Of its centre
---@param id rkt.id
---@return rkt.vec
function rkt.velocity(id) end

---The angle that it faces, which for a wizard is its aim
---@param id rkt.id
---@return number
function rkt.facing(id) end

---Its box
---@param id rkt.id
---@return rkt.box
function rkt.bounds(id) end

---What it has, and the most that it can have
---@param id rkt.id
---@return number
function rkt.health(id) end

---What it has, and the most that it can have
---@param id rkt.id
---@return number
function rkt.max_health(id) end

---Since it spawned
---@param id rkt.id
---@return number
function rkt.age(id) end

---Whether it is suffering that
---@param id rkt.id
---@param status string
---@return boolean
function rkt.has_status(id, status) end

---A wizard in mid-leap, or anything that is flying along: what lava and pits can't reach
---@param id rkt.id
---@return boolean
function rkt.is_airborne(id) end

---Its kind, as this mod would name it, and the weapon that it came from, or that a wizard has in
---hand; or `""`
---@param id rkt.id
---@return string
function rkt.kind_name(id) end

---Its kind, as this mod would name it, and the weapon that it came from, or that a wizard has in
---hand; or `""`
---@param id rkt.id
---@return string
function rkt.weapon_name(id) end

---Its role in collisions
---@param id rkt.id
---@return rkt.layer
function rkt.layer_of(id) end

---The id in short, for logs
---@param id rkt.id
---@return integer
function rkt.serial(id) end

---Its wizard, who may be long dead
---@param id rkt.id
---@return rkt.id?
function rkt.owner(id) end

---Whose it is
---@param id rkt.id
---@return rkt.side
function rkt.side_of(id) end

---Whether `other` is a living wizard or monster on another side
---@param id rkt.id
---@param other rkt.id
---@return boolean
function rkt.is_enemy(id, other) end

---In a rune's callback, its level on that shot, wizard or player, from 1 to 3
---@param id rkt.id
---@return integer
function rkt.level(id) end

---This mod's own state on that entity, until it has gone
---@param id rkt.id
---@return table
function rkt.state(id) end

---The nearest match
---@param query rkt.query
---@return rkt.id?
function rkt.nearest(query) end

---Nearest first, and of two that are as near, the older. In Lua `most` is 256 by default, and at
---most
---@param query rkt.query
---@param most integer?
---@return rkt.id[]
function rkt.find(query, most) end

---The first match or wall on the line
---@param query rkt.query
---@param angle number
---@return rkt.ray
function rkt.raycast(query, angle) end

---Every living entity on those layers, oldest first
---@param layers rkt.layer[]
---@return rkt.id[]
function rkt.find_all(layers) end

---The tick's number
---@return integer
function rkt.tick() end

---From 0 up to, but never, 1, by the match's seed
---@return number
function rkt.random() end

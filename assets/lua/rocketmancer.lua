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

rkt = {API_VERSION = 2, MAX_LEVEL = 3, ENDLESS = -1, FOREVER = 100000, PI = math.pi}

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
---It may be dead. If a player killed it, and it was a wizard or belonged to no player, the child is
---that killer's and has no runes. So give a dying monster's children `side = "monsters"`. With no
---parent, you must give a kind and a position
---@field parent? rkt.id
---Default: the parent's
---@field kind? string
---Default: the parent's
---@field position? rkt.vec
---The way that it faces and flies
---@field angle? number
---Default: the kind's
---@field speed? number
---The width and height of its box; default: the kind's
---@field size? rkt.vec
---Multiplies the parent's power, which scales all the damage that it deals; default 1
---@field power? number
---Multiplies the kind's health; default 1
---@field toughness? number
---Whose side it is on
---@field side? rkt.side
---An extra rune for it to carry, which its own children inherit
---@field rune? string
---The level of that rune; default 1
---@field level? integer

---@class rkt.blast_def
---What exploded, and so who gets the credit. It can be left out if you give a position
---@field source? rkt.id
---Default: the source's
---@field position? rkt.vec
---At most 512
---@field radius number
---Their strength at the centre
---@field damage? number
---Their strength at the centre
---@field knockback? number

---@class rkt.melee_def
---The attacker
---@field source rkt.id
---How long the attack lasts
---@field seconds number
---What each hit does
---@field damage? number
---What each hit does
---@field knockback? number
---The size of the hitbox; default: the source's
---@field size? number

---@class rkt.strike_def
---What hits, and what is hit
---@field source rkt.id
---What hits, and what is hit
---@field target rkt.id
---What the hit does
---@field damage? number
---What the hit does
---@field knockback? number
---If true, the trace names the wizard as the source of the damage
---@field ray? boolean

---@class rkt.damage_def
---What deals the damage. If it is left out in a status's callback, it is whoever applied the status
---@field source? rkt.id
---What is hurt
---@field target rkt.id
---How much health to take
---@field amount number
---The cause of death, if this kills; default: the source's
---@field cause? string

---@class rkt.effect_def
---Where it is
---@field position rkt.vec
---An animation to play once
---@field sprite? string
---Makes a beam: the sprite is repeated along the line to here
---@field to? rkt.vec
---A sound to play at that position
---@field sound? string
---A flash and sparks of this colour
---@field glow? integer

---@class rkt.arena_def
---The name of its file, without the ending. The rules are those of any kind's name
---@field name string
---Words for modes to choose it by, as on any kind
---@field tags? string
---Its title
---@field description? string

---@class rkt.object
---Its class, in lower case, with `-` for each space or `_`
---@field type string
---Its name in Tiled, or `""`
---@field name string
---Its place among the objects of its class, from 1
---@field number integer
---Its centre; but a polygon or polyline is at its first corner
---@field position rkt.vec
---The box around it
---@field bounds rkt.box
---The position of the object that its `to` property names. With no `to`, that of another object of
---the same class and name
---@field target? rkt.vec
---The corners of a polygon, polyline or rectangle
---@field outline rkt.vec[]
---Its custom properties, as text whatever their type in Tiled, under their names in lower case
---@field properties table

---@class rkt.volley
---Who is firing
---@field wizard rkt.id
---The name of the weapon
---@field weapon string
---The direction of the middle of the volley. May be changed
---@field angle number
---How many shots are fired. It starts at 1, and can be up to 64. May be changed
---@field count integer
---From the first shot to the last, as an angle in radians. May be changed
---@field spread number
---Multiplies all the damage that the shots go on to do. May be changed
---@field power number

---@class rkt.hit
---What is hitting: a shot, a blast, or the source of a strike or a melee attack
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
---The direction of the knockback. May be changed
---@field direction rkt.vec
---If true, the shot stops here and dies. Set it to false to pierce. May be changed
---@field spent boolean

---@class rkt.wall
---What has met the wall
---@field id rkt.id
---Points out of the wall
---@field normal rkt.vec
---If true, it dies here. Set it to false, and give a `velocity`, to bounce. May be changed
---@field spent boolean
---Its velocity after the hit, if it isn't spent. May be changed
---@field velocity rkt.vec

---@class rkt.harm
---What deals it
---@field source? rkt.id
---What suffers it
---@field target rkt.id
---The wizard whose doing it is, who may be long dead
---@field attacker? rkt.id
---The cause of death, if this kills
---@field cause string
---The damage. It can be changed only in `on_modify_damage` and `on_hurt`. May be changed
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
---Where it was, and how it was moving, as it died
---@field position rkt.vec
---Where it was, and how it was moving, as it died
---@field velocity rkt.vec
---The angle that it faced as it died
---@field facing number
---The tile that it was on
---@field cell_x integer
---The tile that it was on
---@field cell_y integer
---When it died
---@field tick integer

---@class rkt.contact
---The name of the event
---@field name string
---The entity on the event's first layer
---@field a rkt.id
---The entity on its second layer; nil for a wall
---@field b? rkt.id
---Where they met
---@field touch rkt.touch
---When it happened
---@field tick integer
---Whether this is the begin, a stay or the end
---@field phase rkt.phase
---Why it has ended
---@field reason rkt.end_reason

---@class rkt.box
---Its top left and bottom right corners
---@field min rkt.vec
---Its top left and bottom right corners
---@field max rkt.vec

---@class rkt.touch
---The side of `b` that `a` is on: (-1, 0) is its left, and (0, -1) its top
---@field normal rkt.vec
---Where they meet
---@field point rkt.vec
---How far they overlap: `a` must move this far along the normal to be clear of `b`
---@field depth number
---The time of impact, from 0 at the start of the tick or the move to 1 at its end
---@field time number

---@class rkt.hud_def
---What sort of item it is; default line
---@field type? rkt.hud_type
---Up to 63 bytes. What doesn't fit is left off, with a warning
---@field text? string
---Up to 127 bytes
---@field detail? string
---A sprite, which keeps its own colours
---@field icon? string
---Played once to all who see the item. It needs `seconds` to be set
---@field sound? string
---How full a bar or a zone's rim is, from 0 to 1
---@field value? number
---Default: the colour of the player `about`, or else the usual one for its type
---@field colour? integer
---The only player who sees it; default: everybody. While a player has a banner of their own, they
---don't see one that is for everybody
---@field to? rkt.player
---Whom it concerns
---@field about? rkt.player
---What it follows
---@field entity? rkt.id
---Where it is, without an entity
---@field position? rkt.vec
---The radius of a zone
---@field radius? number
---How long it stays. By default it lasts one tick, so show it again from a tick callback. It goes
---early if the match's stage changes
---@field seconds? number

---@class rkt.offer_def
---Who chooses
---@field player rkt.player
---Up to 63 bytes
---@field title? string
---Up to 4, and not all locked
---@field cards rkt.card[]
---The time to choose, after which they get the highlighted card; default 12, and at most
---`rkt.FOREVER`
---@field seconds? number

---@class rkt.card
---What the callback is given as `choice.card`, if this card is chosen
---@field name string
---Up to 63 bytes
---@field title? string
---Up to 127 bytes
---@field description? string
---A sprite. If it is named `icon-NAME`, and a sprite `card-NAME` has been added, the card shows
---that instead. That is how a weapon can have a picture of 32 pixels
---@field icon? string
---In the corner, such as a level or a price; up to 15 bytes
---@field note? string
---The colour of the note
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
---The name of the card that they chose
---@field card string

---@class rkt.kind_def
---Up to 63 lower-case letters, digits, `-` and `_`. It can't be wizard or blast. It is required,
---except in `redefine`
---@field name? string
---Up to 127 bytes. A weapon's is shown on picking it up, and by `list weapons`. Any other kind's is
---its title
---@field description? string
---Words that other mods, such as [the Tower](../tower.md#how-a-mod-joins), can choose it by. Put
---spaces, commas or semicolons between them; up to 127 bytes
---@field tags? string
---Its role in collisions; default shot
---@field layer? rkt.layer
---The width of its box; default 4, at most 512
---@field size? number
---The height of its box; default: its size
---@field height? number
---Default 240 for a weapon, and otherwise 0
---@field speed? number
---It dies after going this far; default 640
---@field range? number
---If set, it dies after this long, however far it has gone
---@field lifetime? number
---Without any, it can't be hurt
---@field health? number
---The delay between losing all its health and dying
---@field fuse? number
---What a hit does
---@field damage? number
---What a hit does
---@field knockback? number
---The shot flies on after a hit
---@field pierces? boolean
---The cause of death for those whom it kills, which picks their animation. The default is impact,
---or blast if one of its blasts kills them
---@field cause? string
---Default: a plain bolt for a weapon, and otherwise none
---@field sprite? string
---Shown once it has been hurt
---@field damaged_sprite? string
---A sprite that is left behind it
---@field trail? string
---For its pickup and the kill feed
---@field icon? string
---How its sprite is drawn; default flying
---@field pose? rkt.pose
---The colour of its light
---@field glow? integer
---The sprite that plays when it dies; default fizzle
---@field death_animation? string
---Heard as it dies
---@field death_sound? string
---Heard when it is hurt
---@field hurt_sound? string
---Heard in place of the `hurt_sound` of what it hurts
---@field hit_sound? string
---Tells [bots](../bots.md#how-one-thinks) how to treat it
---@field hint? rkt.hint
---How far away bots keep. It is only a hint, and makes no blast
---@field blast_radius? number
---The time between shots; default 0.5
---@field cooldown? number
---The shots in one pickup; default 10, from 1 to 9,999
---@field ammo? integer
---How near an enemy must be for bots to fire; default: as far as it flies, plus `blast_radius`
---@field reach? number
---How long bots hold the trigger for each shot
---@field charge? number
---The sprite in the hand
---@field held? string
---The sound of firing
---@field sound? string
---If true, it can use the functions above. Its layer must be monster
---@field walks? boolean
---Multiplies the knockback that it takes; default 1, as for a wizard
---@field knockback_scale? number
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
---For each level, a line that tells the player its numbers, of up to 56 bytes
---@field levels? string[]
---If true, whatever the rune spawns or keeps flying can't hurt the rune's own wizard, though it can
---still knock them back
---@field spares_wizard? boolean

---@class rkt.status_def
---As for any kind
---@field name string
---Drawn over whoever has the status
---@field sprite? string
---Multiplies their walking speed, from 0 to 4. At 0 a wizard can't dash either
---@field speed? number

---@class rkt.death_def
---What dies
---@field kind string
---The cause of death. Leave it out to cover every cause that has no animation of its own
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
---Likewise a default time limit, in seconds
---@field time_limit? number
---The time from a death to a new wizard; default 2
---@field respawn? number
---If true, a dead player stays dead until `spawn_wizard`, or the next round or arena
---@field one_life? boolean
---If true, players keep their runes for the whole match, and the arena has no rune pickups
---@field keeps_runes? boolean
---If true, the arena has no weapon pickups, because the mode hands weapons out itself
---@field own_weapons? boolean
---Each round starts at once
---@field no_countdown? boolean
---If true, it is like the range: everybody has all weapons and a damage meter, there is no
---countdown, and the match doesn't end while a person is playing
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
---Until the stage ends; 1e8 if it has no limit
---@field seconds_left number
---It starts at 1, and goes up after each interval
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
---Whether what a mod [saves](packages.md) will be kept, for somebody who is playing at this screen.
---It is false in `sim`, in `serve` and for a spectator
---@field keeps_data boolean
---Today's date, as days since 1970 in UTC; 0 unless `keeps_data` is true
---@field day integer

---@class rkt.wave_def
---The first wave in which it can come. It is required, except in `redefine`. A boss comes in each
---multiple of this wave
---@field first? integer
---How many come in that first wave; default 1
---@field count? number
---How many more come in each wave after it
---@field growth? number
---How many arrive together; default 1
---@field pack? integer
---If true, it comes as a boss, with a health bar on the HUD
---@field is_boss? boolean

---@class rkt.respawn_def
---Whose it is
---@field player rkt.player
---Default: a spawn point that is safe for them
---@field position? rkt.vec
---A fraction of full health; default 1
---@field health? number

---@class rkt.tally
---How often the rune's callback has run; `on_kill` counts only its own wizard's kills. For the
---whole build, how many volleys were fired
---@field fired number
---The damage that it has caused
---@field damage number
---How many of the build's shots have hit, and have died. Both are zero for a rune
---@field hits number
---How many of the build's shots have hit, and have died. Both are zero for a rune
---@field deaths number

---@class rkt.press
---Whose button it is
---@field wizard rkt.id
---Which one
---@field button rkt.button
---Pressed, held or let go
---@field phase rkt.phase
---How long it has been held
---@field seconds number
---If true, the weapon in hand fires, provided that it has reloaded. It starts true while the fire
---button is down. May be changed
---@field fires boolean
---The power of that volley. It starts at 1. May be changed
---@field power number
---If true, the spell is cast, provided that it has recharged. It starts true while the spell button
---is down. May be changed
---@field casts boolean

---@class rkt.traits
---Whose they are
---@field wizard rkt.id
---Multiply the usual rates. Each starts at 1. May be changed
---@field speed number
---Multiply the usual rates. Each starts at 1. May be changed
---@field fire_rate number
---Multiplies its maximum health. Its present health changes in proportion. May be changed
---@field health number
---Multiply how fast each recharges. At zero the dash never recharges, and the spell can't be cast.
---May be changed
---@field dash number
---Multiply how fast each recharges. At zero the dash never recharges, and the spell can't be cast.
---May be changed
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
---The description and the icon of its spell
---@field description? string
---The description and the icon of its spell
---@field icon? string
---A portrait of 32 pixels; default: the icon
---@field art? string
---Its idle sprite, with magenta where the player's colour goes; default: the usual wizard. If you
---name it `NAME-idle`, the game also uses `NAME-walk` and `NAME-dash`, and a death animation such
---as `NAME-burnt` in place of `burnt`. Add each of those with `add_sprite`
---@field sprite? string
---The weapon that it starts with; default: the rocket
---@field weapon? string
---The time that its spell takes to recharge; default 8
---@field spell_cooldown? number
---A bot casts an attack or a trap at enemies, and a shield in danger
---@field spell_hint? rkt.hint
---How near an enemy must be for a bot to cast; default 120
---@field spell_reach? number

---@class rkt.kill_event
---What has died
---@field id rkt.id
---The player who died; nil for a monster
---@field victim? rkt.player
---The player who gets the credit, even for a fall after a shove. It is never the victim
---@field killer? rkt.player
---The weapon that dealt the last blow, or `""`
---@field weapon string
---The cause of death
---@field cause string
---Where it died
---@field position rkt.vec
---The kind of monster that dealt the last blow. If no monster did, the weapon, prop or hazard; or
---`""`
---@field by string
---In the callback of a rune or a sort of wizard: the wizard whose callback this is
---@field listener? rkt.id
---Its place in a chain of deaths, each of which set off the next. It is 1 for a plain kill, and 3
---if a barrel set off the barrel that did it
---@field chain integer

---@class rkt.query
---Who is asking; it is never found itself
---@field from? rkt.id
---Where to search from; default: the position of `from`
---@field position? rkt.vec
---How far to search, measured to each entity's centre. For a ray, its length. Default 640
---@field radius? number
---The layers to search, in place of wizards and monsters
---@field layers? rkt.layer[]
---If true, it also finds those on the same side, or those behind walls
---@field friends_too? boolean
---If true, it also finds those on the same side, or those behind walls
---@field through_walls? boolean

---@class rkt.ray
---What it struck; none for a wall or for nothing
---@field id? rkt.id
---Whether a wall stopped it
---@field wall boolean
---Where it stopped, which is never inside a wall
---@field point rkt.vec
---The direction that points straight out of the surface that stopped it
---@field normal rkt.vec

---Spawns an entity of any kind, built-in ones too. It inherits its parent's side, power and runes,
---except the rune whose callback spawned it
---@param child_def rkt.child_def
---@return rkt.id?
function rkt.spawn_child(child_def) end

---Fires that weapon where the wizard is aiming, with no cost in ammunition or reload time. `power`
---defaults to 1
---@param wizard rkt.id
---@param weapon string
---@param power number?
---@return boolean
function rkt.fire(wizard, weapon, power) end

---Makes the entity die this many seconds from now. Zero means never. Not for wizards
---@param id rkt.id
---@param seconds number
function rkt.set_lifetime(id, seconds) end

---Puts the entity on the side of `other`, which may be a player or any entity. Its damage and kills
---then count for that owner. Not for wizards
---@param id rkt.id
---@param other rkt.player
function rkt.set_owner(id, other) end

---Puts it on the monsters' side, or on nobody's. Not for wizards
---@param id rkt.id
---@param side rkt.side
function rkt.set_side(id, side) end

---Kills the entity, and gives false if it was already dead. The cause picks the death animation,
---and defaults to killed. The game's causes are impact, blast, fire, frost, lightning, fall,
---expired, taken and tripped
---@param id rkt.id
---@param cause string?
---@param killer rkt.id?
---@return boolean
function rkt.kill(id, cause, killer) end

---Takes the entity away without a death, so no on-die callback runs
---@param id rkt.id
function rkt.remove(id) end

---Makes an explosion, which hits in the next tick. Its damage falls from full at the centre to 30%
---at the rim, and walls block it
---@param blast_def rkt.blast_def
---@return rkt.id?
function rkt.blast(blast_def) end

---Makes a close attack: a hitbox that follows its source from the next tick, and hits each enemy
---once. In its hits, `shot` is the source. `remove` ends it early
---@param melee_def rkt.melee_def
---@return rkt.id?
function rkt.melee(melee_def) end

---Hits a target at once, with no collision, as a beam does. Hit callbacks and runes run as they do
---for a shot. Gives the hit's `spent`
---@param strike_def rkt.strike_def
---@return boolean
function rkt.strike(strike_def) end

---Takes health away, without running hit callbacks, and gives how much was lost. Health is shown as
---a whole number, but fractions are kept and add up
---@param damage_def rkt.damage_def
---@return number
function rkt.damage(damage_def) end

---Kills it as if by damage, even if it is shielded. Unlike `kill`, this credits whoever hurt it in
---the last three seconds, such as the wizard who shoved it into a pit
---@param id rkt.id
---@param source rkt.id?
---@param cause string
---@return boolean
function rkt.slay(id, source, cause) end

---Restores health, and gives how much was gained
---@param id rkt.id
---@param amount number
---@return number
function rkt.heal(id, amount) end

---Puts a status on the target. Applying it again restarts its time. An entity can have eight at
---once
---@param target rkt.id
---@param status string
---@param seconds number
---@param source rkt.id?
---@return boolean
function rkt.apply_status(target, status, seconds, source) end

---Knocks back a wizard or a walking monster, or adds to a shot's velocity
---@param id rkt.id
---@param velocity rkt.vec
function rkt.push(id, velocity) end

---Puts the entity there. After `move`, a shot hits whatever lay on the way (a sweep). After
---`teleport` it doesn't
---@param id rkt.id
---@param position rkt.vec
---@return boolean
function rkt.move(id, position) end

---Puts the entity there. After `move`, a shot hits whatever lay on the way (a sweep). After
---`teleport` it doesn't
---@param id rkt.id
---@param position rkt.vec
---@return boolean
function rkt.teleport(id, position) end

---Sets how it moves, or the way that it faces. On a wizard or a walking monster this holds for one
---tick, and the velocity then fades as knockback does
---@param id rkt.id
---@param velocity rkt.vec
---@return boolean
function rkt.set_velocity(id, velocity) end

---Sets how it moves, or the way that it faces. On a wizard or a walking monster this holds for one
---tick, and the velocity then fades as knockback does
---@param id rkt.id
---@param angle number
---@return boolean
function rkt.set_facing(id, angle) end

---Changes the entity's sprite. Nil goes back to that of its kind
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

---Labels a hovering entity with the icon of a weapon or a rune. A wizard who comes near sees its
---name too. On a `"weapon-pickup"` or a `"rune-pickup"`, this is the item that it gives: to drop a
---weapon, spawn a pickup and set its badge
---@param id rkt.id
---@param item string?
function rkt.set_badge(id, item) end

---The item that `set_badge` named; `""` if there is none, or its mod has gone
---@param id rkt.id
---@return string
function rkt.badge(id) end

---Plays an animation or a sound, which has no effect on the match
---@param effect_def rkt.effect_def
function rkt.effect(effect_def) end

---A line on the screen and on standard error. Lua's `print` is the same. C's takes one text
---@param ... any
function rkt.print(...) end

---Calls back with each object of that class, every time that the arena is laid out: at the start of
---a match or a round, or after a change of arena
---@param class string
---@param fn fun(object: rkt.object)
---@return boolean
function rkt.on_object(class, fn) end

---The object of that class with that number, counting from 1. Nil if there aren't that many
---@param class string
---@param number integer
---@return rkt.object?
function rkt.find_object(class, number) end

---Tells the map's author what is wrong with it, with its file and line
---@param object rkt.object
---@param text string
function rkt.warn_of_object(object, text) end

---The width and height of the arena, or of one tile, in pixels
---@return rkt.vec
function rkt.arena_size() end

---The width and height of the arena, or of one tile, in pixels
---@return rkt.vec
function rkt.tile_size() end

---What the tile there is
---@param position rkt.vec
---@return rkt.ground
function rkt.ground_at(position) end

---Whether something this wide could fly straight from one point to the other without hitting a wall
---(line of sight)
---@param from rkt.vec
---@param to rkt.vec
---@param width number
---@return boolean
function rkt.is_clear(from, to, width) end

---A spot where a wizard fits between the walls: the point itself, or else one close by. Nil if
---there is none
---@param position rkt.vec
---@return rkt.vec?
function rkt.find_space(position) end

---About how far a bot would go: round walls, lava and pits, through props, and by any shortcut. It
---is 1e8 if a search of 4,000 tiles finds no way
---@param from rkt.vec
---@param to rkt.vec
---@return number
function rkt.walking_distance(from, to) end

---A spawn point that is far from that player's enemies, and near their friends
---@param player rkt.player?
---@return rkt.vec
function rkt.safe_spawn_point(player) end

---Tells the bots' pathfinding that touching this entity sends a wizard to `to`. Set `leaps` if it
---does so by `leap`, like a jump pad, and not at once, like a teleporter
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
---Players keep their scores and what they carry. It takes a name, and never a path
---@param name string
function rkt.change_arena(name) end

---Finds a kind that exists already, such as `"wizard"`, `"rocket"` or `"split"`, so that you can
---add callbacks to it
---@param name string
---@return rkt.kind
function rkt.find_kind(name) end

---The names of all that are loaded, of one sort
---@param sort rkt.sort
---@return string[]
function rkt.list(sort) end

---The kind's present definition, with the defaults filled in. A rune or a status has only a few of
---the fields. In Lua the table is a copy, which you may change
---@param kind string
---@return rkt.kind_def
function rkt.definition(kind) end

---Changes a kind's definition. Its `name`, `layer` and `walks` can't change, and entities that
---exist already keep their size, health and look. It doesn't work on a mode, or on the wizard: for
---that, use `on_traits`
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

---An entity of this kind has been made. For a status: it has been put on somebody who didn't have
---it
---@param kind rkt.kind
---@param fn fun(id: rkt.id)
function rkt.on_spawn(kind, fn) end

---In every tick after the one in which the entity spawned, before anything moves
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

---The entity is about to deal or suffer damage, and the amount can still be changed. A rune hears
---only of damage that it deals, and a status only of damage that is suffered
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

---A timer: calls back once, after that many seconds, if the entity is still alive
---@param id rkt.id
---@param seconds number
---@param fn fun(id: rkt.id)
---@return boolean
function rkt.after(id, seconds, fn) end

---A timer that belongs to no entity. A new match, round or arena cancels it, unless it was set
---while the mod was loading
---@param seconds number
---@param fn fun()
---@return boolean
function rkt.later(seconds, fn) end

---That one entity has died. It can be anybody's, of any kind
---@param id rkt.id
---@param fn fun(death: rkt.death)
---@return rkt.token?
function rkt.inject_on_die(id, fn) end

---Any entity has been made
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

---Calls back for every contact of an entity of this kind, whatever the event. `a` is always that
---entity
---@param kind rkt.kind
---@param phase rkt.phase
---@param fn fun(contact: rkt.contact)
function rkt.on_touch(kind, phase, fn) end

---Calls back for every contact of a named event, such as `"shot-wizard"`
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

---Calls back for every begin and end, of every event
---@param fn fun(contact: rkt.contact)
---@return rkt.token
function rkt.watch_contacts(fn) end

---Adds a named event for the contacts between two layers. Several mods may add the same one if they
---agree on its layers. It lasts until the last of them is unloaded
---@param name string
---@param a rkt.layer
---@param b rkt.layer
---@return boolean
function rkt.add_event(name, a, b) end

---Call it from a begin callback, to move one of the two entities back to where it was at the moment
---of impact
---@param contact rkt.contact
---@param id rkt.id
function rkt.stop_at_impact(contact, id) end

---A new vector, from its x and y or from its angle and length
---@param x number
---@param y number
---@return rkt.vec
function rkt.xy(x, y) end

---A new vector, from its x and y or from its angle and length
---@param angle number
---@param length number
---@return rkt.vec
function rkt.polar(angle, length) end

---Linear interpolation: the point that is that fraction of the way from `a` to `b`
---@param a rkt.vec
---@param b rkt.vec
---@param fraction number
---@return rkt.vec
function rkt.lerp(a, b, fraction) end

---Normalises the vector: the same direction, with a length of 1. The zero vector stays zero
---@param vec rkt.vec
---@return rkt.vec
function rkt.unit(vec) end

---Turns a velocity toward a direction, by at most `most` radians, and keeps its speed. Call it in
---each tick for a homing shot
---@param velocity rkt.vec
---@param toward rkt.vec
---@param most number
---@return rkt.vec
function rkt.steer(velocity, toward, most) end

---The velocity after a bounce off a surface. The normal is the direction that points straight out
---of that surface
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

---The AABB overlap test. Boxes that only share an edge don't overlap
---@param a rkt.box
---@param b rkt.box
---@return boolean
function rkt.box_overlaps(a, b) end

---Where, from which side and how deeply two boxes overlap. If they are apart, the depth is negative
---@param a rkt.box
---@param b rkt.box
---@return rkt.touch
function rkt.box_touch(a, b) end

---The swept AABB test: slides `a` by `motion`, and gives the first moment at which it overlaps `b`.
---Nil if it never does
---@param a rkt.box
---@param motion rkt.vec
---@param b rkt.box
---@return rkt.touch?
function rkt.box_sweep(a, motion, b) end

---Puts an item on the HUD. There can be 64 at one time, over all mods and players
---@param hud_def rkt.hud_def
function rkt.show(hud_def) end

---Deals a player some cards, and calls back once with their choice. It replaces any offer that they
---already have. If the match ends first, it is withdrawn
---@param offer_def rkt.offer_def
---@param fn fun(choice: rkt.choice)
---@return boolean
function rkt.offer(offer_def, fn) end

---Whether they have an offer
---@param player rkt.player
---@return boolean
function rkt.is_choosing(player) end

---Makes the standard card for a weapon, a sort of wizard or that player's next level of a rune,
---with its art and numbers. You may change it before you offer it
---@param player rkt.player?
---@param item string
---@return rkt.card
function rkt.card_for(player, item) end

---Plays this music in place of the mode's, until the next match. Add it with `add_music` first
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

---Adds a weapon. The one definition describes both its shots and how they are fired
---@param kind_def rkt.kind_def
---@return rkt.kind
function rkt.add_weapon(kind_def) end

---Adds any other kind of entity, such as a monster or a prop. Make one with `spawn_child`
---@param kind_def rkt.kind_def
---@return rkt.kind
function rkt.add_kind(kind_def) end

---Adds a rune. Its callbacks apply to whatever its owner fires
---@param rune_def rkt.rune_def
---@return rkt.kind
function rkt.add_rune(rune_def) end

---Adds a status effect, such as burning. Its callbacks apply to whoever has it, for as long as it
---lasts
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

---Loads art that no definition names, so that callbacks can use it. The game's own art needs this
---too
---@param name string
---@return boolean
function rkt.add_sprite(name) end

---Loads art that no definition names, so that callbacks can use it. The game's own art needs this
---too
---@param name string
---@return boolean
function rkt.add_sound(name) end

---Loads art that no definition names, so that callbacks can use it. The game's own art needs this
---too
---@param name string
---@return boolean
function rkt.add_music(name) end

---Adds a mode, which then appears in the menus, on servers and in `--mode`
---@param mode_def rkt.mode_def
---@return rkt.kind
function rkt.add_mode(mode_def) end

---Calls back when a stage of the match begins. The first is always the countdown of round 1
---@param mode rkt.kind
---@param fn fun()
function rkt.on_stage(mode, fn) end

---How the match stands now
---@return rkt.match
function rkt.this_match() end

---A table for this mod's own data about the match. It is always the same table, and is emptied as
---each match starts
---@return table
function rkt.match_state() end

---Who has the best score; none if it is shared
---@return rkt.player?
function rkt.leader() end

---Stops play for that long. Called during an interval, it sets the time that is left. Afterwards
---play goes on, unless you have called `begin_round`
---@param seconds number
function rkt.begin_interval(seconds) end

---In the next tick, resets the arena and starts a countdown. Scores stay
function rkt.begin_round() end

---Ends the match. In teams the winner's team wins, and with no winner it is a draw
---@param winner rkt.player?
function rkt.end_match(winner) end

---Fogs the arena outside this box, until the stage ends. Bots keep out of the fog, and nobody
---spawns in it. It does no damage by itself
---@param box rkt.box
function rkt.set_safe_area(box) end

---The nearest wizard or monster on another side, in sight or not
---@param id rkt.id
---@return rkt.id?
function rkt.prey(id) end

---Walks it along the shortest path to its prey, and stops 14 pixels from the prey's centre. `pace`
---multiplies its speed, and a negative pace makes it flee. If there is no path within about 1,000
---pixels it stops, and this gives false
---@param id rkt.id
---@param pace number
---@return boolean
function rkt.chase(id, pace) end

---Like `chase`, but to a place. The game finds paths to at most eight places in one tick. For any
---more this gives false, and the monster keeps its last order
---@param id rkt.id
---@param position rkt.vec
---@param pace number
---@return boolean
function rkt.walk_to(id, position, pace) end

---Sets it walking straight, or with a zero velocity stops it
---@param id rkt.id
---@param velocity rkt.vec
function rkt.walk(id, velocity) end

---A charge. Like `walk`, but it doesn't avoid lava, pits or other monsters. If something blocks it,
---it stops and its `on_wall` runs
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

---Whether that mod has loaded. To ask this while your mod is loading, list the other as optional in
---mod.json, so that it loads first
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

---All the players, in the order that they joined
---@return rkt.player[]
function rkt.players() end

---The player who owns that entity. Given a player, it gives the same player, or nil once they have
---left
---@param id rkt.player
---@return rkt.player?
function rkt.player_of(id) end

---The player's wizard; nil while they are dead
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
function rkt.starting_weapon(player) end

---A player is their own ally, and so are teammates, and everybody in a cooperative mode
---@param a rkt.player
---@param b rkt.player
---@return boolean
function rkt.are_allies(a, b) end

---Their points in this match
---@param player rkt.player
---@return integer
function rkt.score(player) end

---The points of a whole team
---@param team rkt.team
---@return integer
function rkt.team_score(team) end

---Adds points for a player, and for their team. No score falls below zero
---@param player rkt.player
---@param points integer
function rkt.add_score(player, points) end

---A table for this mod's own data about the player. It lasts until they leave or the next match
---starts
---@param player rkt.player?
---@return table
function rkt.player_state(player) end

---Gives an item as a pickup would. A weapon comes with one load of ammunition, and goes in their
---hand. A rune goes up a level. False if they can carry no more of it
---@param player rkt.player
---@param item string
---@return boolean
function rkt.give(player, item) end

---A weapon's ammunition, which may be `rkt.ENDLESS`, or a rune's level
---@param player rkt.player
---@param item string
---@return integer
function rkt.carried(player, item) end

---Sets a weapon's ammunition or a rune's level. Zero takes the item away. A weapon that they didn't
---have goes in their hand. A player carries up to 64 weapons and 32 runes
---@param player rkt.player
---@param item string
---@param count integer
function rkt.set_carried(player, item, count) end

---What that rune has done for them in this match, or with nil their whole build
---@param player rkt.player
---@param rune string?
---@return rkt.tally
function rkt.spellbook(player, rune) end

---Sets those counts. The game keeps them up to date, so this is only for restoring a saved game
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

---Sends a bot to stand within the radius and fight from there. It holds until the next call, round
---or arena, and a radius of zero cancels it. A person isn't affected
---@param player rkt.player
---@param position rkt.vec
---@param radius number
function rkt.set_goal(player, position, radius) end

---It presses a button, holds it for another tick, or lets it go
---@param kind rkt.kind
---@param fn fun(press: rkt.press)
function rkt.on_press(kind, fn) end

---In each tick, so that you can change the wizard's speed, health and recharge rates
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

---The name of their sort of wizard, or `""`
---@param player rkt.player
---@return string
function rkt.wizard_sort(player) end

---Changes their sort of wizard at once. They don't get its starting weapon
---@param player rkt.player
---@param name string
function rkt.set_wizard_sort(player, name) end

---Somebody has joined. It also runs at the start of a match, for everybody who is there. They have
---no wizard yet, so give them weapons in `on_spawn`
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

---An entity that has died is no longer alive. But it still exists, and can be read, until the tick
---ends
---@param id rkt.id?
---@return boolean
function rkt.alive(id) end

---An entity that has died is no longer alive. But it still exists, and can be read, until the tick
---ends
---@param id rkt.id?
---@return boolean
function rkt.exists(id) end

---The position of its centre, or its velocity
---@param id rkt.id
---@return rkt.vec
function rkt.position(id) end

---The position of its centre, or its velocity
---@param id rkt.id
---@return rkt.vec
function rkt.velocity(id) end

---The angle that it faces, which for a wizard is its aim
---@param id rkt.id
---@return number
function rkt.facing(id) end

---Its box (AABB)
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

---The seconds since it spawned
---@param id rkt.id
---@return number
function rkt.age(id) end

---Whether it is suffering that
---@param id rkt.id
---@param status string
---@return boolean
function rkt.has_status(id, status) end

---Whether it is out of reach of lava and pits: a wizard in mid-leap, or anything that is flying
---along
---@param id rkt.id
---@return boolean
function rkt.is_airborne(id) end

---The name of its kind, as this mod would write it. Or the name of the weapon that it came from, or
---that a wizard has in hand. `""` if there is none
---@param id rkt.id
---@return string
function rkt.kind_name(id) end

---The name of its kind, as this mod would write it. Or the name of the weapon that it came from, or
---that a wizard has in hand. `""` if there is none
---@param id rkt.id
---@return string
function rkt.weapon_name(id) end

---Its role in collisions
---@param id rkt.id
---@return rkt.layer
function rkt.layer_of(id) end

---A short number for the entity, for logs: 1 for the first, 2 for the second and so on
---@param id rkt.id
---@return integer
function rkt.serial(id) end

---The wizard that it belongs to, who may be long dead
---@param id rkt.id
---@return rkt.id?
function rkt.owner(id) end

---Whose side it is on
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

---A table for this mod's own data about the entity. It lasts until the entity has gone
---@param id rkt.id
---@return table
function rkt.state(id) end

---The nearest entity that matches the query
---@param query rkt.query
---@return rkt.id?
function rkt.nearest(query) end

---The entities that match the query, nearest first. In a tie the older comes first. In Lua, `most`
---defaults to 256 and can't be more
---@param query rkt.query
---@param most integer?
---@return rkt.id[]
function rkt.find(query, most) end

---Casts a ray at that angle, and gives the first matching entity or wall that it meets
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

---A random number, at least 0 and less than 1. It comes from the match's seed, so the same seed
---gives the same numbers
---@return number
function rkt.random() end

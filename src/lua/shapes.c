#include "shapes.h"

#include "array.h"
#include "values.h"

#define FIELD(owner, member, type) \
    { #member, offsetof(rkt_##owner, member), NULL, FIELD_##type, false }
#define WRITABLE(owner, member, type) \
    { #member, offsetof(rkt_##owner, member), NULL, FIELD_##type, true }
#define CHOICE(owner, member, names) \
    { #member, offsetof(rkt_##owner, member), names, FIELD_CHOICE, false }
#define SHAPE(owner, fields) \
    { #owner, sizeof(rkt_##owner), fields, COUNT_OF(fields) }

_Static_assert(sizeof(rkt_layer) == sizeof(int), "a choice is read and written as an int");

static const struct field KIND_FIELDS[] = {
    FIELD(kind_def, name, TEXT),
    CHOICE(kind_def, layer, LAYER_WORDS),
    FIELD(kind_def, size, DEFAULTED),
    FIELD(kind_def, speed, DEFAULTED),
    FIELD(kind_def, range, DEFAULTED),
    FIELD(kind_def, lifetime, NUMBER),
    FIELD(kind_def, health, NUMBER),
    FIELD(kind_def, damage, NUMBER),
    FIELD(kind_def, knockback, NUMBER),
    FIELD(kind_def, pierces, BOOLEAN),
    FIELD(kind_def, cause, CAUSE),
    FIELD(kind_def, sprite, TEXT),
    CHOICE(kind_def, pose, POSE_WORDS),
    FIELD(kind_def, trail, TEXT),
    FIELD(kind_def, glow, INTEGER),
    FIELD(kind_def, death_animation, TEXT),
    FIELD(kind_def, death_sound, TEXT),
    FIELD(kind_def, description, TEXT),
    FIELD(kind_def, cooldown, DEFAULTED),
    FIELD(kind_def, ammo, INTEGER),
    CHOICE(kind_def, hint, HINT_WORDS),
    FIELD(kind_def, blast_radius, NUMBER),
    FIELD(kind_def, reach, DEFAULTED),
    FIELD(kind_def, icon, TEXT),
    FIELD(kind_def, held, TEXT),
    FIELD(kind_def, sound, TEXT),
    FIELD(kind_def, hurt_sound, TEXT),
    FIELD(kind_def, hit_sound, TEXT),
    FIELD(kind_def, damaged_sprite, TEXT),
    FIELD(kind_def, wave, WAVE),
    FIELD(kind_def, height, NUMBER),
    FIELD(kind_def, fuse, NUMBER),
    FIELD(kind_def, charge, NUMBER),
    FIELD(kind_def, walks, BOOLEAN),
    FIELD(kind_def, knockback_scale, DEFAULTED),
    FIELD(kind_def, turn_rate, NUMBER),
    FIELD(kind_def, tags, TEXT),
};
const struct shape KIND_SHAPE = SHAPE(kind_def, KIND_FIELDS);

static const struct field WAVE_FIELDS[] = {
    FIELD(wave_def, first, INTEGER),   FIELD(wave_def, count, DEFAULTED),
    FIELD(wave_def, growth, NUMBER),   FIELD(wave_def, pack, INTEGER),
    FIELD(wave_def, is_boss, BOOLEAN),
};
const struct shape WAVE_SHAPE = SHAPE(wave_def, WAVE_FIELDS);

static const struct field RUNE_FIELDS[] = {
    FIELD(rune_def, name, TEXT),
    FIELD(rune_def, description, TEXT),
    FIELD(rune_def, icon, TEXT),
    FIELD(rune_def, tags, TEXT),
    FIELD(rune_def, art, TEXT),
    FIELD(rune_def, levels, LEVELS),
    FIELD(rune_def, spares_wizard, BOOLEAN),
};
const struct shape RUNE_SHAPE = SHAPE(rune_def, RUNE_FIELDS);

static const struct field WIZARD_FIELDS[] = {
    FIELD(wizard_def, name, TEXT),
    FIELD(wizard_def, description, TEXT),
    FIELD(wizard_def, icon, TEXT),
    FIELD(wizard_def, tags, TEXT),
    FIELD(wizard_def, art, TEXT),
    FIELD(wizard_def, sprite, TEXT),
    FIELD(wizard_def, weapon, TEXT),
    FIELD(wizard_def, spell_cooldown, DEFAULTED),
    CHOICE(wizard_def, spell_hint, HINT_WORDS),
    FIELD(wizard_def, spell_reach, DEFAULTED),
};
const struct shape WIZARD_SHAPE = SHAPE(wizard_def, WIZARD_FIELDS);

static const struct field ARENA_FIELDS[] = {
    FIELD(arena_def, name, TEXT),
    FIELD(arena_def, description, TEXT),
    FIELD(arena_def, tags, TEXT),
};
const struct shape ARENA_SHAPE = SHAPE(arena_def, ARENA_FIELDS);

static const struct field STATUS_FIELDS[] = {
    FIELD(status_def, name, TEXT),
    FIELD(status_def, sprite, TEXT),
    FIELD(status_def, speed, DEFAULTED),
};
const struct shape STATUS_SHAPE = SHAPE(status_def, STATUS_FIELDS);

static const struct field DEATH_DEF_FIELDS[] = {
    FIELD(death_def, kind, TEXT),
    FIELD(death_def, cause, CAUSE),
    FIELD(death_def, animation, TEXT),
    FIELD(death_def, sound, TEXT),
};
const struct shape DEATH_DEF_SHAPE = SHAPE(death_def, DEATH_DEF_FIELDS);

static const struct field CHILD_FIELDS[] = {
    FIELD(child_def, parent, ID),           FIELD(child_def, kind, TEXT),
    FIELD(child_def, position, PLACE),      FIELD(child_def, angle, NUMBER),
    FIELD(child_def, speed, DEFAULTED),     FIELD(child_def, power, DEFAULTED),
    FIELD(child_def, toughness, DEFAULTED), CHOICE(child_def, side, SIDE_WORDS),
    FIELD(child_def, size, VECTOR),         FIELD(child_def, rune, TEXT),
    FIELD(child_def, level, INTEGER),
};
const struct shape CHILD_SHAPE = SHAPE(child_def, CHILD_FIELDS);

static const struct field BLAST_FIELDS[] = {
    FIELD(blast_def, source, ID),      FIELD(blast_def, radius, NUMBER),
    FIELD(blast_def, damage, NUMBER),  FIELD(blast_def, knockback, NUMBER),
    FIELD(blast_def, position, PLACE),
};
const struct shape BLAST_SHAPE = SHAPE(blast_def, BLAST_FIELDS);

static const struct field MELEE_FIELDS[] = {
    FIELD(melee_def, source, ID),     FIELD(melee_def, seconds, NUMBER),
    FIELD(melee_def, damage, NUMBER), FIELD(melee_def, knockback, NUMBER),
    FIELD(melee_def, size, NUMBER),
};
const struct shape MELEE_SHAPE = SHAPE(melee_def, MELEE_FIELDS);

static const struct field DAMAGE_FIELDS[] = {
    FIELD(damage_def, source, ID),
    FIELD(damage_def, target, ID),
    FIELD(damage_def, amount, NUMBER),
    FIELD(damage_def, cause, CAUSE),
};
const struct shape DAMAGE_SHAPE = SHAPE(damage_def, DAMAGE_FIELDS);

static const struct field STRIKE_FIELDS[] = {
    FIELD(strike_def, source, ID),     FIELD(strike_def, target, ID),
    FIELD(strike_def, damage, NUMBER), FIELD(strike_def, knockback, NUMBER),
    FIELD(strike_def, ray, BOOLEAN),
};
const struct shape STRIKE_SHAPE = SHAPE(strike_def, STRIKE_FIELDS);

static const struct field EFFECT_FIELDS[] = {
    FIELD(effect_def, position, PLACE), FIELD(effect_def, sprite, TEXT),
    FIELD(effect_def, to, PLACE),       FIELD(effect_def, sound, TEXT),
    FIELD(effect_def, glow, INTEGER),
};
const struct shape EFFECT_SHAPE = SHAPE(effect_def, EFFECT_FIELDS);

static const struct field QUERY_FIELDS[] = {
    FIELD(query, from, ID),
    FIELD(query, position, PLACE),
    FIELD(query, radius, DEFAULTED),
    FIELD(query, layers, LAYERS),
    FIELD(query, friends_too, BOOLEAN),
    FIELD(query, through_walls, BOOLEAN),
};
const struct shape QUERY_SHAPE = SHAPE(query, QUERY_FIELDS);

static const struct field RESPAWN_FIELDS[] = {
    FIELD(respawn_def, player, PLAYER),
    FIELD(respawn_def, position, PLACE),
    FIELD(respawn_def, health, DEFAULTED),
};
const struct shape RESPAWN_SHAPE = SHAPE(respawn_def, RESPAWN_FIELDS);

static const struct field MODE_FIELDS[] = {
    FIELD(mode_def, name, TEXT),
    FIELD(mode_def, description, TEXT),
    FIELD(mode_def, icon, TEXT),
    FIELD(mode_def, music, TEXT),
    FIELD(mode_def, arena, TEXT),
    FIELD(mode_def, score_name, TEXT),
    CHOICE(mode_def, sides, SIDES_WORDS),
    FIELD(mode_def, score_limit, INTEGER),
    FIELD(mode_def, time_limit, NUMBER),
    FIELD(mode_def, respawn, DEFAULTED),
    FIELD(mode_def, one_life, BOOLEAN),
    FIELD(mode_def, keeps_runes, BOOLEAN),
    FIELD(mode_def, own_weapons, BOOLEAN),
    FIELD(mode_def, is_practice, BOOLEAN),
    FIELD(mode_def, no_countdown, BOOLEAN),
};
const struct shape MODE_SHAPE = SHAPE(mode_def, MODE_FIELDS);

static const struct field HUD_FIELDS[] = {
    CHOICE(hud_def, type, HUD_TYPE_WORDS), FIELD(hud_def, text, TEXT),
    FIELD(hud_def, detail, TEXT),          FIELD(hud_def, icon, TEXT),
    FIELD(hud_def, sound, TEXT),           FIELD(hud_def, value, NUMBER),
    FIELD(hud_def, colour, INTEGER),       FIELD(hud_def, to, PLAYER),
    FIELD(hud_def, about, PLAYER),         FIELD(hud_def, entity, ID),
    FIELD(hud_def, position, PLACE),       FIELD(hud_def, radius, NUMBER),
    FIELD(hud_def, seconds, NUMBER),
};
const struct shape HUD_SHAPE = SHAPE(hud_def, HUD_FIELDS);

static const struct field CARD_FIELDS[] = {
    FIELD(card, name, TEXT),    FIELD(card, title, TEXT),        FIELD(card, description, TEXT),
    FIELD(card, icon, TEXT),    FIELD(card, note, TEXT),         FIELD(card, colour, INTEGER),
    FIELD(card, worth, NUMBER), FIELD(card, is_locked, BOOLEAN), FIELD(card, moment, TEXT),
    FIELD(card, numbers, TEXT), FIELD(card, change, TEXT),       FIELD(card, frame, INTEGER),
};
const struct shape CARD_SHAPE = SHAPE(card, CARD_FIELDS);

static const struct field OFFER_FIELDS[] = {
    FIELD(offer_def, player, PLAYER),
    FIELD(offer_def, title, TEXT),
    FIELD(offer_def, cards, CARDS),
    FIELD(offer_def, seconds, DEFAULTED),
};
const struct shape OFFER_SHAPE = SHAPE(offer_def, OFFER_FIELDS);

static const struct field VOLLEY_FIELDS[] = {
    FIELD(volley, wizard, ID),        FIELD(volley, weapon, TEXT),
    WRITABLE(volley, angle, NUMBER),  WRITABLE(volley, count, INTEGER),
    WRITABLE(volley, spread, NUMBER), WRITABLE(volley, power, NUMBER),
};
const struct shape VOLLEY_SHAPE = SHAPE(volley, VOLLEY_FIELDS);

static const struct field HIT_FIELDS[] = {
    FIELD(hit, shot, ID),
    FIELD(hit, target, ID),
    FIELD(hit, touch, TOUCH),
    FIELD(hit, from_blast, BOOLEAN),
    WRITABLE(hit, damage, NUMBER),
    WRITABLE(hit, knockback, NUMBER),
    WRITABLE(hit, direction, VECTOR),
    WRITABLE(hit, spent, BOOLEAN),
};
const struct shape HIT_SHAPE = SHAPE(hit, HIT_FIELDS);

static const struct field WALL_FIELDS[] = {
    FIELD(wall, id, ID),
    FIELD(wall, normal, VECTOR),
    WRITABLE(wall, spent, BOOLEAN),
    WRITABLE(wall, velocity, VECTOR),
};
const struct shape WALL_SHAPE = SHAPE(wall, WALL_FIELDS);

static const struct field HARM_FIELDS[] = {
    FIELD(harm, source, ID),  FIELD(harm, target, ID),        FIELD(harm, attacker, ID),
    FIELD(harm, cause, TEXT), WRITABLE(harm, amount, NUMBER),
};
const struct shape HARM_SHAPE = SHAPE(harm, HARM_FIELDS);

static const struct field CONTACT_FIELDS[] = {
    FIELD(contact, name, TEXT),
    FIELD(contact, a, ID),
    FIELD(contact, b, ID),
    FIELD(contact, touch, TOUCH),
    FIELD(contact, tick, INTEGER),
    CHOICE(contact, phase, PHASE_WORDS),
    CHOICE(contact, reason, END_REASON_WORDS),
};
const struct shape CONTACT_SHAPE = SHAPE(contact, CONTACT_FIELDS);

static const struct field DEATH_FIELDS[] = {
    FIELD(death, id, ID),         FIELD(death, kind, NAME),       FIELD(death, cause, NAME),
    FIELD(death, killer, ID),     FIELD(death, position, VECTOR), FIELD(death, velocity, VECTOR),
    FIELD(death, facing, NUMBER), FIELD(death, cell_x, INTEGER),  FIELD(death, cell_y, INTEGER),
    FIELD(death, tick, INTEGER),
};
const struct shape DEATH_SHAPE = SHAPE(death, DEATH_FIELDS);

static const struct field PRESS_FIELDS[] = {
    FIELD(press, wizard, ID),          CHOICE(press, button, BUTTON_WORDS),
    CHOICE(press, phase, PHASE_WORDS), FIELD(press, seconds, NUMBER),
    WRITABLE(press, fires, BOOLEAN),   WRITABLE(press, power, NUMBER),
    WRITABLE(press, casts, BOOLEAN),
};
const struct shape PRESS_SHAPE = SHAPE(press, PRESS_FIELDS);

static const struct field TRAITS_FIELDS[] = {
    FIELD(traits, wizard, ID),           WRITABLE(traits, health, NUMBER),
    WRITABLE(traits, speed, NUMBER),     WRITABLE(traits, dash, NUMBER),
    WRITABLE(traits, fire_rate, NUMBER), WRITABLE(traits, spell, NUMBER),
};
const struct shape TRAITS_SHAPE = SHAPE(traits, TRAITS_FIELDS);

static const struct field GIFT_FIELDS[] = {
    FIELD(gift, player, PLAYER),
    FIELD(gift, item, TEXT),
};
const struct shape GIFT_SHAPE = SHAPE(gift, GIFT_FIELDS);

static const struct field KILL_FIELDS[] = {
    FIELD(kill_event, id, ID),         FIELD(kill_event, victim, PLAYER),
    FIELD(kill_event, killer, PLAYER), FIELD(kill_event, weapon, TEXT),
    FIELD(kill_event, cause, TEXT),    FIELD(kill_event, position, VECTOR),
    FIELD(kill_event, by, TEXT),       FIELD(kill_event, listener, ID),
    FIELD(kill_event, chain, INTEGER),
};
const struct shape KILL_SHAPE = SHAPE(kill_event, KILL_FIELDS);

static const struct field CHOICE_FIELDS[] = {
    FIELD(choice, player, PLAYER),
    FIELD(choice, card, TEXT),
};
const struct shape CHOICE_SHAPE = SHAPE(choice, CHOICE_FIELDS);

static const struct field MATCH_FIELDS[] = {
    FIELD(match, mode, TEXT),
    FIELD(match, arena, TEXT),
    FIELD(match, own_weapons, BOOLEAN),
    CHOICE(match, stage, STAGE_WORDS),
    FIELD(match, seconds, NUMBER),
    FIELD(match, seconds_left, NUMBER),
    FIELD(match, round, INTEGER),
    FIELD(match, score_limit, INTEGER),
    FIELD(match, keeps_runes, BOOLEAN),
    FIELD(match, is_practice, BOOLEAN),
    FIELD(match, has_one_weapon, BOOLEAN),
    FIELD(match, has_one_wizard, BOOLEAN),
    FIELD(match, has_one_arena, BOOLEAN),
    FIELD(match, sidearm, TEXT),
    FIELD(match, keeps_data, BOOLEAN),
    FIELD(match, day, INTEGER),
};
const struct shape MATCH_SHAPE = SHAPE(match, MATCH_FIELDS);

static const struct field TALLY_FIELDS[] = {
    FIELD(tally, fired, NUMBER),
    FIELD(tally, damage, NUMBER),
    FIELD(tally, hits, NUMBER),
    FIELD(tally, deaths, NUMBER),
};
const struct shape TALLY_SHAPE = SHAPE(tally, TALLY_FIELDS);

static const struct field OBJECT_FIELDS[] = {
    FIELD(object, type, TEXT),       FIELD(object, name, TEXT),  FIELD(object, number, INDEX),
    FIELD(object, position, VECTOR), FIELD(object, bounds, BOX), FIELD(object, target, PLACE),
    FIELD(object, outline, OUTLINE),
};
const struct shape OBJECT_SHAPE = SHAPE(object, OBJECT_FIELDS);

static const struct field RAY_FIELDS[] = {
    FIELD(ray, id, ID),
    FIELD(ray, wall, BOOLEAN),
    FIELD(ray, point, VECTOR),
    FIELD(ray, normal, VECTOR),
};
const struct shape RAY_SHAPE = SHAPE(ray, RAY_FIELDS);

static const struct field TOUCH_FIELDS[] = {
    FIELD(touch, normal, VECTOR),
    FIELD(touch, point, VECTOR),
    FIELD(touch, depth, NUMBER),
    FIELD(touch, time, NUMBER),
};
const struct shape TOUCH_SHAPE = SHAPE(touch, TOUCH_FIELDS);

static const struct field BOX_FIELDS[] = {
    FIELD(box, min, VECTOR),
    FIELD(box, max, VECTOR),
};
const struct shape BOX_SHAPE = SHAPE(box, BOX_FIELDS);

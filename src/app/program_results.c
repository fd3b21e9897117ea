/* The end of a match: showing its results, and keeping the best. */
#include "program.h"

/* A run of survival counts for as far as it got, even if it is left in the middle. */
struct line program_keep_result(struct program *program) {
    const struct showing *showing = program->showing;
    const struct match_record *match = &showing->session.scene->match;
    const bool judged = program->judged == match->number;
    program->judged = match->number;
    if (judged || match->mode != MODE_SURVIVAL || showing_people(showing) == 0 ||
        showing->standing == STANDING_GUEST) {
        return line_of("%s", "");
    }
    if (showing->assisted) {
        return line_of("Results aren't kept with mods, a chosen weapon or rune, or the inspector.");
    }
    struct best result = {.players = match->player_count, .wave = match->round};
    SDL_utf8strlcpy(result.arena, showing->session.arena_file.name.text, sizeof result.arena);
    SDL_strlcpy(result.name, match->players[0].name, sizeof result.name);
    for (int i = 0; i < match->player_count; i++) {
        result.kills += match->players[i].kills;
    }
    if (result.kills > 0 && bests_submit(&program->bests, &result, program_warn, program)) {
        return line_of("A new best result, with %d monsters slain!", result.kills);
    }
    const struct best *best = bests_find(&program->bests, result.arena, result.players);
    return best ? line_of("The best here is wave %d and %d monsters, by %s.", best->wave,
                          best->kills, best->name)
                : line_of("%s", "");
}

void program_judge_match(struct program *program) {
    struct showing *showing = program->showing;
    const struct match_record *match = &showing->session.scene->match;
    const bool over = match->phase == MATCH_OVER && !showing->awaits_rematch;
    showing->awaits_rematch &= match->phase == MATCH_OVER;
    if (over && program->judged != match->number) {
        showing->controls.footnote = program_keep_result(program);
    }
    const bool shown =
        over && rkt_tick(showing->session.scene->world) - match->phase_began > RESULTS_DELAY_TICKS;
    if (shown && showing->standing == STANDING_ALONE && menus_top(&program->menus) == SCREEN_NONE) {
        inspector_close(showing->inspector);
        showing->inspector = NULL;
        menus_show(&program->menus, SCREEN_RESULTS);
        program_guard_screen(program);
    } else if (!over && menus_top(&program->menus) == SCREEN_RESULTS) {
        menus_show(&program->menus, SCREEN_NONE); /* the next match has begun unasked */
    }
}

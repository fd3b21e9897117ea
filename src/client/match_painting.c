/* The part of match_screen.h that paints: it tells the view which hints and overlay to show. */
#include "cards.h"
#include "labels.h"
#include "match_screen.h"

/* Nobody can move while others choose, and nothing else on the screen would say why. */
static bool waits_for_others(const struct match_screen *screen) {
    const struct match_record *match = &screen->session.scene->match;
    const struct viewers *viewers = view_stage(screen->view)->viewers;
    bool is_theirs = false;
    for (int i = 0; i < match->player_count; i++) {
        if (match->players[i].offer.count > 0 && viewers_include(viewers, i)) {
            return false;
        }
        is_theirs |= match->players[i].offer.count > 0 && !match->players[i].bot;
    }
    return is_theirs && viewers->count > 0 && match->phase == MATCH_INTERVAL;
}

/* How to choose a card while there is one to choose, and how to play for the first few seconds.
 * Whoever has no wizard in a network match is told so throughout. */
static struct prompts hints_now(const struct match_screen *screen) {
    const struct bindings *bindings = &screen->front_end->settings.bindings;
    const struct seat *seats = screen->front_end->seats.all;
    for (int seat = 0; seat < view_stage(screen->view)->viewers->count; seat++) {
        const enum device_type device = seats[seat].input.device.type;
        if (cards_are_on_show(view_stage(screen->view), seat)) {
            return guard_awaits_quiet(&screen->steering[seat].guard)
                       ? (struct prompts){{{.action = "Stop firing to choose"}}, 1}
                       : label_choosing(bindings, device);
        }
    }
    if (waits_for_others(screen)) {
        return (struct prompts){{{.action = "Waiting for the others to choose"}}, 1};
    }
    const bool online = screen->source == SOURCE_HOST || screen->source == SOURCE_GUEST;
    const bool watching = online && screen->people == 0;
    if (!watching && rkt_tick(screen->session.scene->world) >= screen->hints_until) {
        return (struct prompts){.count = 0};
    }
    const enum device_type device = watching ? screen->front_end->onlookers_device
                                             : seats[screen->newest_seat].input.device.type;
    struct prompts hints =
        watching ? label_watching(bindings, device) : label_basics(bindings, device);
    if (!screen->session.scene->match.mode.score_name[0]) {
        label_spellbook(&hints);
    }
    if (online) {
        label_add_chat(&hints, bindings, device);
    }
    return hints;
}

void match_screen_paint(struct match_screen *screen, enum overlay overlay) {
    if (screen->is_broken) {
        return;
    }
    if (slow_motion_is_on(&screen->slow_motion) && overlay == OVERLAY_PLAY) {
        slow_motion_paint(&screen->slow_motion, screen->front_end->seats.all[0].input.device.type);
        return;
    }
    const struct settings *settings = &screen->front_end->settings;
    struct view_controls *controls = &screen->controls;
    const bool inspecting = screen->inspector && overlay == OVERLAY_PLAY;
    controls->overlay = inspecting ? OVERLAY_INSPECTOR : overlay;
    controls->hints = hints_now(screen);
    controls->wants_scores =
        input_holds(&screen->front_end->onlooker, ACTION_SCORES) && screen->people == 0;
    for (int seat = 0; seat < screen->front_end->seats.count; seat++) {
        controls->wants_scores |=
            input_holds(&screen->front_end->seats.all[seat].input, ACTION_SCORES);
    }
    view_set_comfort(screen->view, (float)settings->shake / 100, (float)settings->flashes / 100);

    /* The inspector's boxes are where things really are, so under it the sprites must be too. */
    const float clock = screen->source == SOURCE_REPLAY
                            ? replay_viewer_between(&screen->replay_viewer)
                            : pacer_between(&screen->pacer);
    const float between = screen->options.unthrottled || inspecting ? 1 : clock;
    const double began = pacer_seconds_now();
    view_paint(screen->view, controls, between);
    if (inspecting) {
        inspector_paint(screen->inspector, pacer_seconds_now() - began);
    }
}

void match_screen_paint_line(struct match_screen *screen) {
    const struct client *client = screen->client;
    if (screen->is_broken || !client || !client->is_returning) {
        return;
    }
    const struct stage *stage = view_stage(screen->view);
    const int seconds = (KEPT_PLACE_MILLISECONDS - (int)client->returning_for + 999) / 1000;
    const struct line detail =
        client->stage == CLIENT_ENTERING
            ? line_of("Back in touch. Fetching the arena: %d%%",
                      round_int(100 * client_progress(client)))
            : line_of("The connection was lost. Trying for %d s more.", max_int(0, seconds));
    const struct rect panel = {(CANVAS_WIDTH - 300) / 2, CANVAS_HEIGHT / 2 - 38, 300, 76};
    widget_dim(stage, 120);
    widget_panel(stage, panel);
    widget_headline(stage, panel.y + 10, 2, GOLD, "Reconnecting");
    widget_headline(stage, panel.y + 38, 1, WHITE, detail.text);
    if (screen->people > 0) {
        widget_headline(stage, panel.y + 54, 1, SILVER, "Your place is kept for a minute.");
    }
}

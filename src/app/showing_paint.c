/* Painting a showing: the view, with the hints that suit the moment, and the inspector over it. */
#include "cards.h"
#include "labels.h"
#include "showing.h"

/* How to choose a rune while there is one to choose, and how to play for the first few seconds.
 * Whoever has no wizard in a network match is told so throughout. */
static struct prompts hints_now(const struct showing *showing) {
    const struct bindings *bindings = &showing->theatre->settings.bindings;
    const struct seat *seats = showing->theatre->seats.all;
    for (int seat = 0; seat < view_stage(showing->view)->viewers->count; seat++) {
        const enum device_type device = seats[seat].input.device.type;
        if (cards_area(view_stage(showing->view), seat, 0).width > 0) {
            return guard_awaits_quiet(&showing->steering[seat].guard)
                       ? (struct prompts){{{.action = "Stop firing to choose"}}, 1}
                       : label_choosing(bindings, device);
        }
    }
    const bool online = showing->standing == STANDING_HOST || showing->standing == STANDING_GUEST;
    const bool watching = online && showing->people == 0;
    if (!watching && rkt_tick(showing->session.scene->world) >= showing->hints_until) {
        return (struct prompts){.count = 0};
    }
    const enum device_type device =
        watching ? DEVICE_KEYBOARD : seats[showing->newest_seat].input.device.type;
    struct prompts hints = watching ? label_watching(bindings) : label_basics(bindings, device);
    if (online) {
        label_add_chat(&hints, bindings, device);
    }
    return hints;
}

void showing_paint(struct showing *showing, enum dressing dressing) {
    const struct settings *settings = &showing->theatre->settings;
    struct view_controls *controls = &showing->controls;
    const bool inspecting = showing->inspector && dressing == DRESSED_FOR_PLAY;
    controls->dressing = inspecting ? DRESSED_FOR_INSPECTOR : dressing;
    controls->hints = hints_now(showing);
    controls->wants_scores =
        input_holds(&showing->theatre->onlooker, ACTION_SCORES) && showing->people == 0;
    for (int seat = 0; seat < showing->theatre->seats.count; seat++) {
        controls->wants_scores |=
            input_holds(&showing->theatre->seats.all[seat].input, ACTION_SCORES);
    }
    view_set_comfort(showing->view, (float)settings->shake / 100, (float)settings->flashes / 100);

    /* The inspector's boxes are where things really are, so under it the sprites must be too. */
    const float clock = showing->standing == STANDING_AUDIENCE
                            ? replay_viewer_between(&showing->replay_viewer)
                            : pacer_between(&showing->pacer);
    const float between = showing->options.unthrottled || inspecting ? 1 : clock;
    const double began = pacer_seconds_now();
    view_paint(showing->view, controls, between);
    if (inspecting) {
        inspector_paint(showing->inspector, pacer_seconds_now() - began);
    }
}

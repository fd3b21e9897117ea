/* What is on the screen in a match. */
#include "sight.h"
#include "sofa.h"

static const char FIELD[] = "<map width='200' height='120' tilewidth='16' tileheight='16'>"
                            "<objectgroup><object type='spawn' x='800' y='800'/>"
                            "<object type='barrel' x='842' y='800'/></objectgroup></map>";

static struct program *program;

static void enter_field(const char *mode, const char *settings) {
    write_file("field.tmx", FIELD);
    write_file("settings.ini", settings);
    program = sofa_start(WORDS("game", "play", "--arena=field.tmx", "--bots=0", "--weapon=rocket",
                               "--config=settings.ini", "--mode", mode));
    skip_countdown();
}

static int light_of(uint32_t pixel) {
    return (int)((pixel >> 16 & 255) + (pixel >> 8 & 255) + (pixel & 255)) / 3;
}

static int pixels_brighter_than(int light, struct rect area) {
    const struct image part = image_part(program->picture, area);
    int count = 0;
    for (int y = 0; y < part.height; y++) {
        for (int x = 0; x < part.width; x++) {
            count += light_of(image_row(part, y)[x]) > light;
        }
    }
    return count;
}

/* The most pixels round the wizard that are all but white, as it shoots the barrel beside it. */
static int glare_with(const char *settings) {
    enter_field("deathmatch", settings);
    match_screen_skip(program->match_screen,
                      8 * TICKS_PER_SECOND); /* past the shield and the hints */
    frames(1);
    const struct rect middle = {220, 100, 200, 160};
    const int before = pixels_brighter_than(235, middle);
    click_at((struct point){CANVAS_WIDTH / 2 + 42, CANVAS_HEIGHT / 2});
    int most = 0;
    for (int i = 0; i < TICKS_PER_SECOND; i++) {
        frames(1);
        most = max_int(most, pixels_brighter_than(235, middle) - before);
    }
    assert_true(rkt_health(world(), wizard_in_seat(0)) < 100);
    return most;
}

TEST(with_flashes_at_none_a_blast_and_a_hit_do_not_glare) {
    const int usual = glare_with("");
    sofa_stop();
    assert_true(usual > 300);
    assert_in_range(glare_with("[display]\nflashes = 0\n"), 0, usual / 5);
}

static bool a_hit_reddens_the_edge(const char *settings) {
    enter_field("deathmatch", settings);
    match_screen_skip(program->match_screen, 8 * TICKS_PER_SECOND);
    frames(1);
    const uint32_t before = image_row(program->picture, CANVAS_HEIGHT / 2)[0];
    rkt_damage(world(), &(rkt_damage_def){.target = wizard_in_seat(0), .amount = 10});
    frames(1);
    return image_row(program->picture, CANVAS_HEIGHT / 2)[0] != before;
}

TEST(with_flashes_at_none_a_hit_leaves_the_edge_of_the_screen_alone) {
    assert_true(a_hit_reddens_the_edge("[display]\nshake = 0\n"));
    sofa_stop();
    assert_false(a_hit_reddens_the_edge("[display]\nshake = 0\nflashes = 0\n"));
}

static bool blast_moves_the_picture(const char *settings) {
    write_file("settings.ini", settings);
    program = sofa_start(WORDS("game", "play", "--mode=range", "--config=settings.ini"));
    const rkt_vec before = view_to_world(program->match_screen->view, 0, rkt_xy(0, 0));
    rkt_blast(world(),
              &(rkt_blast_def){.source = wizard_in_seat(0), .radius = 80, .position = {320, 176}});
    frames(1);
    return rkt_distance(before, view_to_world(program->match_screen->view, 0, rkt_xy(0, 0))) > 0;
}

TEST(with_shake_at_none_a_blast_leaves_the_picture_still) {
    assert_true(blast_moves_the_picture(""));
    sofa_stop();
    assert_false(blast_moves_the_picture("[display]\nshake = 0\n"));
}

TEST(the_hints_lie_between_the_vitals_and_fade_for_a_wizard_who_comes_there) {
    const struct rect usual_place = {175, 321, 105,
                                     34}; /* short of the wizard, who is bright too */
    enter_field("deathmatch", "");
    assert_true(pixels_brighter_than(190, usual_place) > 100);
    assert_int_equal(pixels_brighter_than(170, (struct rect){60, 296, 220, 18}), 0);
    rkt_teleport(world(), wizard_in_seat(0), rkt_xy(800, 120 * 16 - 30));
    match_screen_skip(program->match_screen, TICKS_PER_SECOND);
    frames(1);
    assert_int_equal(pixels_brighter_than(190, usual_place), 0);
}

TEST(a_damage_figure_keeps_off_the_pointer_of_a_wizard_who_moves_up_into_it) {
    const struct rect round_wizard = {280, 60, 80, 130};
    enter_field("deathmatch", "");
    match_screen_skip(program->match_screen,
                      2 * TICKS_PER_SECOND); /* past the shield and the banner */
    const rkt_vec start = rkt_position(world(), wizard_in_seat(0));
    rkt_damage(world(), &(rkt_damage_def){.target = wizard_in_seat(0), .amount = 17});
    match_screen_skip(program->match_screen, 30); /* until its sparks are nearly out */
    for (int step = 0; step < 5; step++) {
        rkt_teleport(world(), wizard_in_seat(0), rkt_add(start, rkt_xy(0, -8 * (float)step)));
        frames(2);
        const struct point at = stage_point(view_stage(program->match_screen->view),
                                            rkt_position(world(), wizard_in_seat(0)));
        const int white_edge = 18; /* pixels, in own-pointer.png */
        assert_int_equal(pixels_brighter_than(235, (struct rect){at.x - 7, at.y - 31, 14, 11}),
                         white_edge);
        assert_true(shows_text(image_part(program->picture, round_wizard), "17"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_THE_SOFA(with_flashes_at_none_a_blast_and_a_hit_do_not_glare),
        ON_THE_SOFA(with_flashes_at_none_a_hit_leaves_the_edge_of_the_screen_alone),
        ON_THE_SOFA(with_shake_at_none_a_blast_leaves_the_picture_still),
        ON_THE_SOFA(a_damage_figure_keeps_off_the_pointer_of_a_wizard_who_moves_up_into_it),
        ON_THE_SOFA(the_hints_lie_between_the_vitals_and_fade_for_a_wizard_who_comes_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

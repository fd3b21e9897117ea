/* Rebinding, and the names that controls have in the settings file. */
#include <string.h>

#include "bindings.h"
#include "testing.h"

static const struct control W = {CONTROL_KEY, SDL_SCANCODE_W};
static const struct control Q = {CONTROL_KEY, SDL_SCANCODE_Q};
static const struct control NOTHING = {CONTROL_NONE, 0};

TEST(taking_another_actions_control_gives_it_ours_in_exchange) {
    struct bindings bindings = bindings_default();
    bindings_assign(&bindings, DEVICE_KEYBOARD, ACTION_SWAP, 0, W);
    assert_true(control_equals(bindings.controls[DEVICE_KEYBOARD][ACTION_SWAP][0], W));
    assert_true(control_equals(bindings.controls[DEVICE_KEYBOARD][ACTION_UP][0], Q));
}

TEST(clearing_a_slot_leaves_the_other_empty_slots_empty) {
    struct bindings bindings = bindings_default();
    struct bindings expected = bindings;
    expected.controls[DEVICE_KEYBOARD][ACTION_UP][0] = NOTHING;
    bindings_assign(&bindings, DEVICE_KEYBOARD, ACTION_UP, 0, NOTHING);
    assert_memory_equal(&bindings, &expected, sizeof bindings);
}

TEST(the_ways_out_are_reserved) {
    assert_true(control_is_reserved((struct control){CONTROL_KEY, SDL_SCANCODE_ESCAPE}));
    assert_true(control_is_reserved((struct control){CONTROL_KEY, SDL_SCANCODE_F1}));
    assert_true(control_is_reserved((struct control){CONTROL_KEY, SDL_SCANCODE_F11}));
    assert_true(control_is_reserved((struct control){CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_START}));
    assert_true(control_is_reserved((struct control){CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_GUIDE}));
    assert_false(control_is_reserved((struct control){CONTROL_KEY, SDL_SCANCODE_F12}));
    assert_false(
        control_is_reserved((struct control){CONTROL_TRIGGER, SDL_CONTROLLER_AXIS_TRIGGERRIGHT}));
}

static void check_names(enum device_type device, enum control_type type, int first, int last) {
    for (int code = first; code <= last; code++) {
        const struct control_name name = control_name_of((struct control){type, code});
        struct control found;
        struct problem problem;
        assert_null(strpbrk(name.text, ",;#\"'"));
        assert_true(control_from_name(name.text, device, &found, &problem));
        assert_int_equal(found.type, type);
        assert_int_equal(found.code, code);
    }
}

TEST(every_control_has_a_name_that_leads_back_to_it) {
    check_names(DEVICE_KEYBOARD, CONTROL_KEY, 0, SDL_NUM_SCANCODES - 1);
    check_names(DEVICE_KEYBOARD, CONTROL_MOUSE, SDL_BUTTON_LEFT, SDL_BUTTON_X2);
    check_names(DEVICE_GAMEPAD, CONTROL_BUTTON, 0, SDL_CONTROLLER_BUTTON_MAX - 1);
    check_names(DEVICE_GAMEPAD, CONTROL_TRIGGER, SDL_CONTROLLER_AXIS_TRIGGERLEFT,
                SDL_CONTROLLER_AXIS_TRIGGERRIGHT);
}

TEST(any_key_may_be_given_by_its_number) {
    struct control control;
    struct problem problem;
    assert_true(control_from_name("scancode_4", DEVICE_KEYBOARD, &control, &problem));
    assert_string_equal(control_name_of(control).text, "A");
    assert_false(control_from_name("Scancode 512", DEVICE_KEYBOARD, &control, &problem));
    assert_false(control_from_name("Scancode", DEVICE_KEYBOARD, &control, &problem));
    assert_false(control_from_name("Scancode 4", DEVICE_GAMEPAD, &control, &problem));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(taking_another_actions_control_gives_it_ours_in_exchange),
        cmocka_unit_test(clearing_a_slot_leaves_the_other_empty_slots_empty),
        cmocka_unit_test(the_ways_out_are_reserved),
        cmocka_unit_test(every_control_has_a_name_that_leads_back_to_it),
        cmocka_unit_test(any_key_may_be_given_by_its_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

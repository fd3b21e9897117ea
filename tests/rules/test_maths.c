/* Our own sine and the rest, against the C library's in long doubles, which have 11 more bits. */
#include <math.h>
#include <rocketmancer/geometry.h>

#include "array.h"
#include "maths.h"
#include "random.h"
#include "testing.h"

enum {
    SAMPLES = 20000
};

#define WIDE(x) ((long double)(x))

static struct random_stream stream = {1};

static double between(double low, double high) {
    return low + (high - low) * ((double)(random_bits(&stream) >> 11) / 0x1p53);
}

/* Of either sign, and as likely to be of one size as of another. */
static double any_size(int least_twos, int most_twos) {
    const double x = between(-1, 1);
    return ldexp(x, random_int(&stream, least_twos, most_twos));
}

static void assert_within(double ulps, double ours, long double truth, const char *what) {
    const double rounded = (double)truth;
    if (isnan(rounded) || isinf(rounded) || rounded == 0) {
        if (isnan(rounded) ? !isnan(ours)
                           : ours != rounded || !signbit(ours) != !signbit(rounded)) {
            fail_msg("%s is %a, and should be %a", what, ours, rounded);
        }
        return;
    }
    const double ulp = fabs(rounded) - nextafter(fabs(rounded), 0);
    const long double error = fabsl(WIDE(ours) - truth) / WIDE(ulp);
    if (!(error <= WIDE(ulps))) {
        fail_msg("%s is %a, which is %Lg ULPs from %La", what, ours, error, truth);
    }
}

#define ASSERT_WITHIN(ulps, ours, truth) assert_within(ulps, ours, WIDE(truth), #ours)

TEST(sines_and_their_inverses_are_as_near_as_promised) {
    for (int i = 0; i < SAMPLES; i++) {
        const double angle = i % 2 ? between(-7, 7) : any_size(-40, 19);
        ASSERT_WITHIN(2, maths_sin(angle), sinl(WIDE(angle)));
        ASSERT_WITHIN(2, maths_cos(angle), cosl(WIDE(angle)));
        ASSERT_WITHIN(4, maths_tan(angle), tanl(WIDE(angle)));
        const double x = any_size(-8, 8);
        const double y = any_size(-8, 8);
        ASSERT_WITHIN(2, maths_atan2(y, x), atan2l(WIDE(y), WIDE(x)));
        const double sine = i % 2 ? between(-1, 1) : any_size(-40, 0);
        ASSERT_WITHIN(4, maths_asin(sine), asinl(WIDE(sine)));
        ASSERT_WITHIN(4, maths_acos(sine), acosl(WIDE(sine)));
    }
}

TEST(a_huge_angle_is_as_accurate_as_a_small_one) {
    for (int i = 0; i < SAMPLES / 10; i++) {
        const double angle = any_size(20, i % 2 ? 64 : 1024);
        ASSERT_WITHIN(2, maths_sin(angle), sinl(WIDE(angle)));
        ASSERT_WITHIN(2, maths_cos(angle), cosl(WIDE(angle)));
        ASSERT_WITHIN(4, maths_tan(angle), tanl(WIDE(angle)));
    }
    ASSERT_WITHIN(2, maths_sin(1e15), 0.8582727931702359);
    const double hardest = ldexp(6381956970095103, 797); /* no double is nearer a quarter turn */
    ASSERT_WITHIN(2, maths_cos(hardest), cosl(WIDE(hardest)));
}

TEST(logarithms_and_powers_are_as_near_as_promised) {
    for (int i = 0; i < SAMPLES; i++) {
        const double x = i % 2 ? between(0, 3) : fabs(any_size(-1070, 1020));
        const double logarithm = i % 3 ? between(-750, 720) : any_size(-40, 3);
        const double exponent = logarithm / (double)logl(WIDE(x));
        ASSERT_WITHIN(1, maths_log(x), logl(WIDE(x)));
        ASSERT_WITHIN(1, maths_log_in_base(x, 7), logl(WIDE(x)) / logl(7));
        ASSERT_WITHIN(1, maths_exp(logarithm), expl(WIDE(logarithm)));
        ASSERT_WITHIN(1, maths_pow(x, exponent), powl(WIDE(x), WIDE(exponent)));
    }
}

TEST(round_answers_are_exact) {
    for (int base = 2; base <= 100; base++) {
        uint64_t whole = 1;
        for (int exponent = 0; whole < 1ULL << 53; exponent++, whole *= (uint64_t)base) {
            const double power = (double)whole;
            ASSERT_WITHIN(0, maths_pow(base, exponent), power);
            ASSERT_WITHIN(0, maths_pow(-base, exponent), exponent % 2 ? -power : power);
            ASSERT_WITHIN(0, maths_log_in_base(power, base), exponent);
        }
        ASSERT_WITHIN(0, maths_pow(base * base, 0.5), base);
    }
    ASSERT_WITHIN(0, maths_pow(10, -2), 0.01);
    ASSERT_WITHIN(0, maths_sin(M_PI / 2), 1);
    ASSERT_WITHIN(0, maths_cos(M_PI), -1);
    ASSERT_WITHIN(0, maths_atan2(1, 1), M_PI / 4);
    ASSERT_WITHIN(0, maths_acos(-1), M_PI);
}

TEST(zeroes_infinities_and_nans_go_by_the_c_standard) {
    const double odd_ones[] = {0.0, -0.0, 1,     -1,     0.5,    -0.5,     2,         -2,
                               3,   -3,   1e308, -1e308, 5e-324, HUGE_VAL, -HUGE_VAL, (double)NAN};
    for (size_t i = 0; i < COUNT_OF(odd_ones); i++) {
        const double x = odd_ones[i];
        ASSERT_WITHIN(2, maths_sin(x), sinl(WIDE(x)));
        ASSERT_WITHIN(2, maths_cos(x), cosl(WIDE(x)));
        ASSERT_WITHIN(4, maths_asin(x), asinl(WIDE(x)));
        ASSERT_WITHIN(4, maths_acos(x), acosl(WIDE(x)));
        ASSERT_WITHIN(1, maths_exp(x), expl(WIDE(x)));
        ASSERT_WITHIN(1, maths_log(x), logl(WIDE(x)));
        for (size_t j = 0; j < COUNT_OF(odd_ones); j++) {
            const double y = odd_ones[j];
            ASSERT_WITHIN(2, maths_atan2(y, x), atan2l(WIDE(y), WIDE(x)));
            ASSERT_WITHIN(1, maths_pow(x, y), powl(WIDE(x), WIDE(y)));
        }
    }
}

TEST(the_public_ones_give_the_nearest_float) {
    for (int i = 0; i < SAMPLES / 10; i++) {
        const float x = random_float(&stream, 0, 20);
        const float y = random_float(&stream, -20, 20);
        assert_true(rkt_sin(y) == (float)sinl(WIDE(y)) && rkt_cos(y) == (float)cosl(WIDE(y)));
        assert_true(rkt_atan2(y, x) == (float)atan2l(WIDE(y), WIDE(x)) &&
                    rkt_pow(x, y) == (float)powl(WIDE(x), WIDE(y)));
        assert_true(rkt_exp(y) == (float)expl(WIDE(y)) && rkt_log(x) == (float)logl(WIDE(x)));
    }
    assert_true(rkt_min(1, 2) == 1 && rkt_max(1, 2) == 2 && rkt_max(1, NAN) == 1);
    assert_false(signbit(rkt_min(0, -0.0F)) || signbit(rkt_max(0, -0.0F)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sines_and_their_inverses_are_as_near_as_promised),
        cmocka_unit_test(a_huge_angle_is_as_accurate_as_a_small_one),
        cmocka_unit_test(logarithms_and_powers_are_as_near_as_promised),
        cmocka_unit_test(round_answers_are_exact),
        cmocka_unit_test(zeroes_infinities_and_nans_go_by_the_c_standard),
        cmocka_unit_test(the_public_ones_give_the_nearest_float),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

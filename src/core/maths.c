/* Every function here works in the same three steps: bring the argument close to zero with an
 * identity, add up a few terms of its Taylor series, and undo the first step. Nothing in the lesson
 * of contacts and deaths depends on how, so this file is safe to skip. */
#include "maths.h"

#include <rocketmancer/geometry.h>

#include "array.h"

static const double PI = 3.14159265358979323846;

/* MinGW's own macros for these three warn when they are given a double. */

static bool is_finite(double x) {
    return fabs(x) < HUGE_VAL;
}

static bool is_nan(double x) {
    return isunordered(x, 0.0);
}

static bool has_minus_sign(double x) {
    return copysign(1, x) < 0;
}

/* terms[0] + terms[1] x + terms[2] x^2 ..., by Horner's rule. */
static inline double series(const double *terms, size_t count, double x) {
    double sum = terms[count - 1];
    for (size_t i = count - 1; i > 0; i--) {
        sum = sum * x + terms[i - 1];
    }
    return sum;
}

/* ---- Numbers with spare digits ----
 *
 * A power is exp(exponent * log(base)), and that magnifies any error in the logarithm: in plain
 * doubles 10 to the 3 comes to 1000.0000000000007. So these steps keep what rounding would lose in
 * a second double. The technique is called double-double arithmetic. */

struct wide {
    double high, low; /* the number is their sum */
};

static struct wide widen(double x) {
    return (struct wide){x, 0};
}

/* Knuth's two-sum. */
static struct wide exact_sum(double a, double b) {
    const double sum = a + b;
    const double from_b = sum - a;
    return (struct wide){sum, (a - (sum - from_b)) + (b - from_b)};
}

/* Into halves of 26 bits, any two of which multiply without rounding. */
static struct wide split(double x) {
    const double scaled = x * (0x1p27 + 1);
    const double high = scaled - (scaled - x);
    return (struct wide){high, x - high};
}

static struct wide add(struct wide a, struct wide b) {
    const struct wide sum = exact_sum(a.high, b.high);
    return exact_sum(sum.high, sum.low + a.low + b.low);
}

/* Dekker's product. */
static struct wide multiply(struct wide a, struct wide b) {
    const struct wide x = split(a.high);
    const struct wide y = split(b.high);
    const double product = a.high * b.high;
    const double lost = x.high * y.high - product + x.high * y.low + x.low * y.high + x.low * y.low;
    return exact_sum(product, lost + a.high * b.low + a.low * b.high);
}

/* Long division, to two "digits". */
static struct wide divide(struct wide a, struct wide b) {
    const double first = a.high / b.high;
    const struct wide left = add(a, multiply(b, widen(-first)));
    return exact_sum(first, left.high / b.high);
}

/* ---- Sine and cosine ---- */

/* These two are for angles within an eighth of a turn of zero. */

static double small_sine(double x) {
    static const double TERMS[] = {
        -1 / 6.0,        1 / 120.0,        -1 / 5040.0,          1 / 362880.0,
        -1 / 39916800.0, 1 / 6227020800.0, -1 / 1307674368000.0, 1 / 355687428096000.0};
    return x + x * (x * x) * series(TERMS, COUNT_OF(TERMS), x * x);
}

static double small_cosine(double x) {
    static const double TERMS[] = {
        -1 / 2.0,       1 / 24.0,        -1 / 720.0,         1 / 40320.0,
        -1 / 3628800.0, 1 / 479001600.0, -1 / 87178291200.0, 1 / 20922789888000.0};
    return 1 + x * x * series(TERMS, COUNT_OF(TERMS), x * x);
}

/* An angle as a number of quarter turns, and the rest in radians. */
struct reduced {
    int quarters;
    double rest;
};

static struct reduced reduce(double angle) {
    /* Pi / 2 in three parts. The first two are short, so their multiples need no rounding. */
    static const double QUARTER[] = {0x1.921fb544p0, 0x1.0b4611a6p-34, 0x1.3198a2e037073p-69};
    const int quarters = (int)(angle * (2 / PI) + copysign(0.5, angle));
    return (struct reduced){quarters, angle - quarters * QUARTER[0] - quarters * QUARTER[1] -
                                          quarters * QUARTER[2]};
}

/* Payne and Hanek's way: long multiplication by 2 / pi, dropping whole turns as they appear. Its
 * early digits give nothing but whole turns and its late ones next to nothing, so eight will do. */
static struct reduced reduce_huge(double angle) {
    static const double TWO_OVER_PI[] = {
        /* in digits of 24 bits */
        0xA2F983, 0x6E4E44, 0x1529FC, 0x2757D1, 0xF534DD, 0xC0DB62, 0x95993C, 0x439041,
        0xFE5163, 0xABDEBB, 0xC561B7, 0x246E3A, 0x424DD2, 0xE00649, 0x2EEA09, 0xD1921C,
        0xFE1DEB, 0x1CB129, 0xA73EE8, 0x8235F5, 0x2EBB44, 0x84E99C, 0x7026B4, 0x5F7E41,
        0x3991D6, 0x398353, 0x39F49C, 0x845F8B, 0xBDF928, 0x3B1FF8, 0x97FFDE, 0x05980F,
        0xEF2F11, 0x8B5A0A, 0x6D1F6D, 0x367ECF, 0x27CB09, 0xB74F46, 0x3F669E, 0x5FEA2D,
        0x7527BA, 0xC7EBE5, 0xF17B3D, 0x0739F7, 0x8A5292, 0xEA6BFB, 0x5FB11F, 0x8D5D08};
    static const struct wide QUARTER = {0x1.921fb54442d18p0, 0x1.1a62633145c07p-54};
    int twos = 0;
    const struct wide halves = split(frexp(angle, &twos));
    const int first = twos > 55 ? (twos - 55) / 24 : 0; /* a double has 53 bits, and a turn 2 */
    struct wide quarters = widen(0);
    for (int i = first; i < first + 8; i++) {
        const int shift = twos - 24 * (i + 1);
        quarters = add(quarters, widen(fmod(ldexp(halves.high * TWO_OVER_PI[i], shift), 4)));
        quarters = add(quarters, widen(fmod(ldexp(halves.low * TWO_OVER_PI[i], shift), 4)));
    }
    const double whole = floor(quarters.high + 0.5);
    return (struct reduced){(int)whole, multiply(add(quarters, widen(-whole)), QUARTER).high};
}

/* The sine of the angle plus that many quarter turns. */
static double turned_sine(double angle, int more_quarters) {
    if (!is_finite(angle)) {
        return (double)NAN;
    }
    const struct reduced turn = fabs(angle) > 1e6 ? reduce_huge(angle) : reduce(angle);
    const unsigned quadrant = (unsigned)(turn.quarters + more_quarters) % 4;
    const double sine = quadrant % 2 == 0 ? small_sine(turn.rest) : small_cosine(turn.rest);
    return quadrant < 2 ? sine : -sine;
}

double maths_sin(double angle) {
    return angle == 0 ? angle : turned_sine(angle, 0); /* zero keeps its sign */
}

double maths_cos(double angle) {
    return turned_sine(angle, 1);
}

double maths_tan(double angle) {
    return maths_sin(angle) / maths_cos(angle);
}

/* ---- Their inverses ---- */

/* Of a slope from 0 to 1. It starts at the eighth below, whose answer is known, and adds the angle
 * between the two. */
static double small_arctangent(double slope) {
    static const double OF_EIGHTHS[] = {0,
                                        0.12435499454676144,
                                        0.24497866312686414,
                                        0.35877067027057225,
                                        0.4636476090008061,
                                        0.5585993153435624,
                                        0.6435011087932844,
                                        0.7188299996216245,
                                        0.7853981633974483};
    static const double TERMS[] = {-1 / 3.0,  1 / 5.0,  -1 / 7.0,  1 / 9.0,
                                   -1 / 11.0, 1 / 13.0, -1 / 15.0, 1 / 17.0};
    const int eighths = (int)(slope * 8);
    const double known = eighths / 8.0;
    const double x = (slope - known) / (1 + slope * known);
    return OF_EIGHTHS[eighths] + (x + x * (x * x) * series(TERMS, COUNT_OF(TERMS), x * x));
}

double maths_atan2(double y, double x) {
    if (is_nan(x) || is_nan(y)) {
        return (double)NAN;
    }
    const double across = fabs(x);
    const double down = fabs(y);
    double angle = 0;
    if (down < across) {
        angle = small_arctangent(down / across);
    } else if (down > across) {
        angle = PI / 2 - small_arctangent(across / down);
    } else if (down > 0) {
        angle = PI / 4;
    }
    return copysign(has_minus_sign(x) ? PI - angle : angle, y);
}

double maths_asin(double x) {
    return maths_atan2(x, sqrt((1 - x) * (1 + x)));
}

double maths_acos(double x) {
    return maths_atan2(sqrt((1 - x) * (1 + x)), x);
}

/* ---- Logarithms and powers ---- */

static const struct wide LOG_OF_2 = {0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};

static bool has_finite_log(double x) {
    return x > 0 && is_finite(x);
}

/* With x = m * 2^twos and s = (m - 1) / (m + 1), log(m) is 2 (s + s^3 / 3 + s^5 / 5 ...). */
static struct wide wide_log(double x) {
    static const struct wide THIRD = {0x1.5555555555555p-2, 0x1.5555555555555p-56};
    static const double TERMS[] = {1 / 5.0,  1 / 7.0,  1 / 9.0,  1 / 11.0, 1 / 13.0, 1 / 15.0,
                                   1 / 17.0, 1 / 19.0, 1 / 21.0, 1 / 23.0, 1 / 25.0};
    int twos = 0;
    double m = frexp(x, &twos);
    if (m < sqrt(0.5)) {
        m *= 2;
        twos--;
    }
    const struct wide s = divide(widen(m - 1), exact_sum(m, 1));
    const struct wide square = multiply(s, s);
    const double small_terms = square.high * series(TERMS, COUNT_OF(TERMS), square.high);
    const struct wide half = add(s, multiply(multiply(s, square), add(THIRD, widen(small_terms))));
    return add(multiply(LOG_OF_2, widen(twos)), add(half, half));
}

/* With x = r + twos * log(2), exp(x) is 2^twos (1 + r + r^2 / 2 + r^3 / 6 ...). */
static double wide_exp(struct wide x) {
    static const double TERMS[] = {1 / 6.0,         1 / 24.0,         1 / 120.0,
                                   1 / 720.0,       1 / 5040.0,       1 / 40320.0,
                                   1 / 362880.0,    1 / 3628800.0,    1 / 39916800.0,
                                   1 / 479001600.0, 1 / 6227020800.0, 1 / 87178291200.0};
    const int twos = (int)floor(x.high / LOG_OF_2.high + 0.5);
    const struct wide r = add(x, multiply(LOG_OF_2, widen(-twos)));
    const double small_terms = r.high * series(TERMS, COUNT_OF(TERMS), r.high);
    const struct wide rest = multiply(multiply(r, r), exact_sum(0.5, small_terms));
    return ldexp(add(widen(1), add(r, rest)).high, twos);
}

double maths_exp(double x) {
    if (fabs(x) > 800) { /* the answer is too big or too small for a double */
        return x > 0 ? HUGE_VAL : 0;
    }
    return is_nan(x) ? x : wide_exp(widen(x));
}

double maths_log(double x) {
    if (has_finite_log(x)) {
        return wide_log(x).high;
    }
    if (x == 0) {
        return -HUGE_VAL;
    }
    return x > 0 ? x : (double)NAN;
}

double maths_log_in_base(double x, double base) {
    return has_finite_log(x) && has_finite_log(base) && base != 1
               ? divide(wide_log(x), wide_log(base)).high
               : maths_log(x) / maths_log(base);
}

static double positive_pow(double base, double exponent) {
    if (base == 1 || exponent == 0) {
        return 1;
    }
    if (!has_finite_log(base)) {
        return maths_exp(exponent * maths_log(base));
    }
    const struct wide logarithm = wide_log(base);
    const double roughly = exponent * logarithm.high;
    return fabs(roughly) <= 800 ? wide_exp(multiply(logarithm, widen(exponent)))
                                : maths_exp(roughly);
}

double maths_pow(double base, double exponent) {
    if (base < 0 && is_finite(base) && exponent != floor(exponent)) {
        return (double)NAN; /* such as the square root of -1 */
    }
    const double size = positive_pow(fabs(base), exponent);
    const bool is_negative = has_minus_sign(base) && fabs(fmod(exponent, 2)) == 1;
    return is_negative ? -size : size;
}

/* ---- In floats, for geometry.h ---- */

float rkt_sin(float angle) {
    return (float)maths_sin((double)angle);
}

float rkt_cos(float angle) {
    return (float)maths_cos((double)angle);
}

float rkt_atan2(float y, float x) {
    return (float)maths_atan2((double)y, (double)x);
}

float rkt_exp(float x) {
    return (float)maths_exp((double)x);
}

float rkt_log(float x) {
    return (float)maths_log((double)x);
}

float rkt_pow(float base, float exponent) {
    return (float)maths_pow((double)base, (double)exponent);
}

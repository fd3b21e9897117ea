/* Our own sine, logarithm and the rest, so that one seed gives one match everywhere.
 *
 * Each system's C library rounds the last digit of these in its own way, and one such digit is
 * soon a different winner. But all agree on + - * / and sqrt, which IEEE 754 fixes to the bit, and
 * on the functions that never need to round, such as floor, fmod and frexp. These use nothing else.
 *
 * They take and give what their namesakes in <math.h> do, infinities and NaN included. They are in
 * doubles for Lua's sake; geometry.h has them in floats. */
#ifndef MATHS_H
#define MATHS_H

/* Within two units in the last place (ULPs), however large the angle. */
double maths_sin(double angle);
double maths_cos(double angle);
double maths_atan2(double y, double x);

/* Within four. */
double maths_tan(double angle);
double maths_asin(double x);
double maths_acos(double x);

/* Within one, and exact where the answer is a round number: 10 to the 3 is 1000, and back again. */
double maths_exp(double x);
double maths_log(double x);
double maths_log_in_base(double x, double base);
double maths_pow(double base, double exponent);

#endif

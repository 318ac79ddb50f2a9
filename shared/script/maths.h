#pragma once

// The C library's functions give other bits on other processors. These use only arithmetic and
// square roots, which do not, and are right to about 15 digits.

namespace gantry::script {

double sine(double radians);
double cosine(double radians);
/// The direction of (x, y), from -π to π.
double arcTangent(double y, double x);
double exponential(double x);
double logarithm(double x);
/// Exact where `x` is a whole power of `base`.
double logarithm(double x, double base);
double power(double base, double exponent);

} // namespace gantry::script

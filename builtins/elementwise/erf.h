/* builtins/elementwise/erf.h: the relatives of the error function that the C library lacks. */
#ifndef GLAME_BUILTINS_ELEMENTWISE_ERF_H
#define GLAME_BUILTINS_ELEMENTWISE_ERF_H

/* exp(x^2) * erfc(x), without overflow for large x. */
double erf_scaled_complement(double x);

/* Both give NaN outside their domains. */
double erf_inverse(double y);
double erf_complement_inverse(double y);

#endif

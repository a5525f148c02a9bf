/* builtins/elementwise/missing.h: NA, the missing value, is a NaN with these bits.
 *
 * GPU kernels include this file too, so it includes nothing. */
#ifndef GLAME_BUILTINS_ELEMENTWISE_MISSING_H
#define GLAME_BUILTINS_ELEMENTWISE_MISSING_H

#define MISSING_DOUBLE_BITS UINT64_C(0x7ff840f440000000)
#define MISSING_SINGLE_BITS UINT32_C(0x7fc207a2)

#endif

/* vm/ops/vectorize.h: marks for loops that should use the CPU's vector instructions.
 *
 * A VECTORIZED function is built twice and the loader picks one, so one binary runs anywhere.
 * Both versions must give the same bits: spell out any order of summation in the source. */
#ifndef GLAME_VM_OPS_VECTORIZE_H
#define GLAME_VM_OPS_VECTORIZE_H

#include <stdint.h> /* defines __GLIBC__ */

/* The loader chooses before a sanitizer has started, so sanitized builds keep one version. */
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define VECTORIZE_ONE_VERSION
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define VECTORIZE_ONE_VERSION
#endif
#endif

#if defined(__x86_64__) && defined(__GLIBC__) && !defined(VECTORIZE_ONE_VERSION)
#define VECTORIZED __attribute__((target_clones("avx2", "default")))
#else
#define VECTORIZED
#endif

/* Goes before a loop whose steps are independent. An output may be an input, at the same index. */
#define EACH_LANE _Pragma("omp simd")

/* For the helpers of a VECTORIZED function, which would otherwise be built for the oldest CPU. */
#define LANE_INLINE static inline __attribute__((always_inline))

#endif

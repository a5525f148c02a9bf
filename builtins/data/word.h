/* builtins/data/word.h: text taken eight bytes at a time, the first of them in the lowest bits. */
#ifndef GLAME_BUILTINS_DATA_WORD_H
#define GLAME_BUILTINS_DATA_WORD_H

#include <stdint.h>
#include <string.h>

enum { WORD_BYTES = sizeof(uint64_t) };

static inline uint64_t word_at(const char *bytes)
{
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? __builtin_bswap64(word) : word;
}

/* Eight copies of a byte. */
static inline uint64_t word_of(unsigned char byte)
{
    return UINT64_MAX / UINT8_MAX * byte;
}

/* 0 if the word lacks the byte. Otherwise its lowest set bit lies in the first such byte. */
static inline uint64_t word_find(uint64_t word, char byte)
{
    uint64_t differences = word ^ word_of((unsigned char)byte);
    return (differences - word_of(1)) & ~differences & word_of(0x80);
}

#endif

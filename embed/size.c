/* embed/size.c: sizes in bytes, as people write them in options and settings. */
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "embed/glame.h"

/* The bytes in a unit such as "", "B", "G", "GB" or "GiB"; 0 if it is none. */
static size_t unit_bytes(const char *unit)
{
    static const char prefixes[] = "KMGT";
    if (!*unit || strcasecmp(unit, "B") == 0)
        return 1;
    const char *prefix = strchr(prefixes, toupper((unsigned char)*unit));
    const char *rest = unit + 1;
    if (!prefix || (*rest && strcasecmp(rest, "B") != 0 && strcasecmp(rest, "iB") != 0))
        return 0;
    return (size_t)1 << (10 * (prefix - prefixes + 1));
}

/* What the decimals at `digits` are worth in that unit, rounded down. No locale is involved. */
static size_t fraction_bytes(const char *digits, size_t count, size_t unit)
{
    size_t bytes = 0;
    while (count-- > 0)
        bytes = (bytes + (size_t)(digits[count] - '0') * unit) / 10;
    return bytes;
}

int glame_parse_size(const char *text, size_t *bytes)
{
    static const char digits[] = "0123456789";
    size_t whole_count = strspn(text, digits);
    const char *decimals = text + whole_count + (text[whole_count] == '.');
    size_t decimal_count = strspn(decimals, digits);
    size_t unit = unit_bytes(decimals + decimal_count);
    if (whole_count == 0 || unit == 0 || (unit == 1 && decimal_count > 0))
        return 0;
    size_t total = 0;
    for (size_t i = 0; i < whole_count; i++)
        if (__builtin_mul_overflow(total, 10, &total) ||
            __builtin_add_overflow(total, (size_t)(text[i] - '0') * unit, &total))
            return 0;
    *bytes = total + fraction_bytes(decimals, decimal_count, unit);
    return 1;
}

/* lexer/encoding.c: decoding source files, and naming the characters that word processors add. */
#include "lexer/encoding.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { CTRL_Z = 0x1A, REPLACEMENT = 0xFFFD };

typedef enum { UTF8, UTF16_LITTLE, UTF16_BIG } Encoding;

typedef struct {
    const unsigned char *at, *end;
    Encoding encoding;
} Reader;

static bool skip_mark(Reader *reader, const char *mark)
{
    size_t length = strlen(mark);
    if ((size_t)(reader->end - reader->at) < length || memcmp(reader->at, mark, length) != 0)
        return false;
    reader->at += length;
    return true;
}

static Reader open_reader(const char *bytes, size_t length)
{
    const unsigned char *start = (const unsigned char *)bytes;
    Reader reader = {start, start + length, UTF8};
    if (skip_mark(&reader, "\xFF\xFE"))
        reader.encoding = UTF16_LITTLE;
    else if (skip_mark(&reader, "\xFE\xFF"))
        reader.encoding = UTF16_BIG;
    else
        skip_mark(&reader, "\xEF\xBB\xBF");
    return reader;
}

static bool is_surrogate(uint32_t code)
{
    return code >= 0xD800 && code <= 0xDFFF;
}

/* A byte that starts no valid sequence is read as Latin-1. */
static uint32_t read_utf8(Reader *reader)
{
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    uint32_t lead = *reader->at++;
    if (lead < 0xC2 || lead > 0xF4)
        return lead;
    int trailing = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    if (reader->end - reader->at < trailing)
        return lead;
    uint32_t code = lead & (0x3FU >> trailing);
    for (int i = 0; i < trailing; i++) {
        if ((reader->at[i] & 0xC0) != 0x80)
            return lead;
        code = code << 6 | (reader->at[i] & 0x3F);
    }
    if (code < smallest[trailing] || code > 0x10FFFF || is_surrogate(code))
        return lead;
    reader->at += trailing;
    return code;
}

static uint32_t read_utf16_unit(Reader *reader)
{
    uint32_t first = *reader->at++;
    if (reader->at == reader->end)
        return first == CTRL_Z ? CTRL_Z : REPLACEMENT;
    uint32_t second = *reader->at++;
    return reader->encoding == UTF16_BIG ? first << 8 | second : second << 8 | first;
}

static uint32_t read_utf16(Reader *reader)
{
    uint32_t high = read_utf16_unit(reader);
    if (!is_surrogate(high))
        return high;
    if (high >= 0xDC00 || reader->at == reader->end)
        return REPLACEMENT;
    Reader ahead = *reader;
    uint32_t low = read_utf16_unit(&ahead);
    if (low < 0xDC00 || low > 0xDFFF)
        return REPLACEMENT;
    *reader = ahead;
    return 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00);
}

/* UTF-8 passes through byte by byte, valid or not. */
static uint32_t read_character(Reader *reader)
{
    return reader->encoding == UTF8 ? *reader->at++ : read_utf16(reader);
}

static size_t write_utf8(uint32_t code, char *out)
{
    static const unsigned char lead_bits[] = {0, 0, 0xC0, 0xE0, 0xF0};
    size_t length = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    if (!out)
        return length;
    for (size_t i = length - 1; i > 0; i--) {
        out[i] = (char)(0x80 | (code & 0x3F));
        code >>= 6;
    }
    out[0] = (char)(lead_bits[length] | code);
    return length;
}

static size_t write_character(const Reader *reader, uint32_t code, char *out)
{
    if (reader->encoding != UTF8)
        return write_utf8(code, out);
    if (out)
        *out = (char)code;
    return 1;
}

/* Moves past the line ends and Ctrl-Zs after a Ctrl-Z, if they are all that is left. */
static bool skip_padding(Reader *reader)
{
    Reader ahead = *reader;
    while (ahead.at < ahead.end) {
        uint32_t code = read_character(&ahead);
        if (code != CTRL_Z && code != '\r' && code != '\n')
            return false;
    }
    *reader = ahead;
    return true;
}

/* Passes on the UTF-8 before the next CR or Ctrl-Z in one piece, and returns its length. Looking a
 * limited way ahead keeps a file of many Ctrl-Zs linear. */
static size_t copy_plain_run(Reader *reader, char *out)
{
    enum { LONGEST_RUN = 1024 };
    size_t left = (size_t)(reader->end - reader->at);
    size_t length = left < LONGEST_RUN ? left : LONGEST_RUN;
    for (const char *stop = "\r\x1A"; *stop; stop++) {
        const unsigned char *found = memchr(reader->at, *stop, length);
        length = found ? (size_t)(found - reader->at) : length;
    }
    if (out)
        memmove(out, reader->at, length);
    reader->at += length;
    return length;
}

size_t encoding_decode(const char *bytes, size_t length, char *out)
{
    Reader reader = open_reader(length ? bytes : "", length);
    size_t written = 0;
    bool after_return = false;
    bool seen_ctrl_z = false; /* looking ahead from each of many would take quadratic time */
    while (reader.at < reader.end) {
        uint32_t code = read_character(&reader);
        if (code == CTRL_Z && !seen_ctrl_z && skip_padding(&reader))
            break;
        seen_ctrl_z |= code == CTRL_Z;
        if (code != '\n' || !after_return)
            written +=
                write_character(&reader, code == '\r' ? '\n' : code, out ? out + written : NULL);
        after_return = code == '\r';
        if (reader.encoding == UTF8 && !after_return)
            written += copy_plain_run(&reader, out ? out + written : NULL);
    }
    return written;
}

typedef struct {
    uint32_t first, last;
    const char *name, *advice;
} Lookalike;

/* Codes from 0x80 to 0x9F are what the Windows-1252 forms of these characters decode to. */
static const Lookalike lookalikes[] = {
    {0x2018, 0x201B, "curly quote", "type ' instead"},
    {0x91, 0x92, "curly quote", "type ' instead"},
    {0x201C, 0x201F, "curly double quote", "type \" instead"},
    {0x93, 0x94, "curly double quote", "type \" instead"},
    {0x2032, 0x2032, "prime", "type ' instead"},
    {0xB4, 0xB4, "acute accent", "type ' instead"},
    {'`', '`', "backquote", "type ' instead"},
    {0x2212, 0x2212, "Unicode minus", "type - instead"},
    {0x2010, 0x2015, "dash", "type - instead"},
    {0x96, 0x97, "dash", "type - instead"},
    {0x2026, 0x2026, "ellipsis", "type ... instead"},
    {0x85, 0x85, "ellipsis", "type ... instead"},
    {0xA0, 0xA0, "no-break space", "type an ordinary space instead"},
    {0x202F, 0x202F, "no-break space", "type an ordinary space instead"},
    {0x2000, 0x200A, "typographic space", "type an ordinary space instead"},
    {0x3000, 0x3000, "ideographic space", "type an ordinary space instead"},
    {0x200B, 0x200D, "zero-width character", "delete it"},
    {0xFEFF, 0xFEFF, "byte-order mark", "delete it"},
    {0xD7, 0xD7, "multiplication sign", "type * instead"},
    {0x2217, 0x2217, "asterisk operator", "type * instead"},
    {0x2C6, 0x2C6, "circumflex accent", "type ^ instead"},
    {0x2DC, 0x2DC, "small tilde", "type ~ instead"},
    {0x223C, 0x223C, "tilde operator", "type ~ instead"},
    {0x2260, 0x2260, "not-equal sign", "type ~= instead"},
    {0x2264, 0x2264, "less-or-equal sign", "type <= instead"},
    {0x2265, 0x2265, "greater-or-equal sign", "type >= instead"},
    {0xFF01, 0xFF5E, "full-width character", "type its ASCII form instead"},
};

static const Lookalike *find_lookalike(uint32_t code)
{
    for (size_t i = 0; i < sizeof lookalikes / sizeof lookalikes[0]; i++)
        if (code >= lookalikes[i].first && code <= lookalikes[i].last)
            return &lookalikes[i];
    return NULL;
}

static unsigned first_character(const char *text)
{
    const unsigned char *start = (const unsigned char *)text;
    Reader reader = {start, start + strnlen(text, 4), UTF8};
    return read_utf8(&reader);
}

bool encoding_is_lookalike(const char *text)
{
    return (unsigned char)*text >= 0x80 && find_lookalike(first_character(text));
}

void encoding_describe(const char *text, char *message, size_t size)
{
    unsigned code = first_character(text);
    const Lookalike *lookalike = find_lookalike(code);
    char character[5] = "";
    write_utf8(code, character);
    if (lookalike)
        snprintf(message, size, "%s (U+%04X) in code; %s", lookalike->name, code,
                 lookalike->advice);
    else if (code < ' ' || (code >= 0x7F && code < 0xA0))
        snprintf(message, size, "invalid control character (U+%04X)", code);
    else
        snprintf(message, size, "invalid character '%s' (U+%04X)", character, code);
}

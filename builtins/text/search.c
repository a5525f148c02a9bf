/* builtins/text/search.c: finding, replacing and splitting at literal text. */
#include "builtins/text/strings.h"

#define NOT_FOUND SIZE_MAX

typedef struct {
    Slice pattern, replacement;
    bool overlaps, forces_cell;
} Search;

/* An empty pattern is found nowhere. */
static size_t find_from(Slice string, Slice pattern, size_t start)
{
    if (pattern.length == 0 || start > string.length)
        return NOT_FOUND;
    const char *found =
        memmem(string.bytes + start, string.length - start, pattern.bytes, pattern.length);
    return found ? (size_t)(found - string.bytes) : NOT_FOUND;
}

static size_t find_next(Slice string, const Search *search, size_t previous)
{
    size_t step = search->overlaps ? 1 : search->pattern.length;
    return find_from(string, search->pattern, previous + step);
}

static Slice chars_of(Glame *G, const Call *call, Value v, const char *what)
{
    if (value_type(v) != TYPE_CHAR)
        call_error(G, call, "glame:arg:type", "%s must be a string or cell array of strings", what);
    return array_slice(value_to_array(G, v));
}

static void read_options(Glame *G, const Call *call, int first, Search *search)
{
    static const char *const names[] = {"overlaps", "forcecelloutput", NULL};
    search->overlaps = true;
    if ((call->nargin - first) % 2 != 0)
        call_usage_error(G, call);
    for (int i = first; i < call->nargin; i += 2) {
        bool *option =
            arg_choice(G, call, i, names) == 0 ? &search->overlaps : &search->forces_cell;
        *option = arg_number(G, call, i + 1) != 0;
    }
}

static Value find_all(Glame *G, const Call *call, Value v, const void *data)
{
    const Search *search = data;
    Slice string = chars_of(G, call, v, "STR");
    Text *positions = text_new(G);
    for (size_t at = find_from(string, search->pattern, 0); at != NOT_FOUND;
         at = find_next(string, search, at)) {
        double position = (double)at + 1;
        text_append(G, positions, &position, sizeof position);
    }
    return positions->length ? row_of_doubles(G, positions) : empty_value(G);
}

BUILTIN(strfind, ARGS(2, 6), OUTS(1),
        "K = strfind(S, PATTERN)\nK = strfind(..., 'overlaps', TF)\n"
        "K = strfind(..., 'forcecelloutput', TF)",
        "Where PATTERN starts in S. A cell of strings gives a cell of results.")
{
    Search search = {.pattern = chars_of(G, call, call->arg[1], "PATTERN")};
    read_options(G, call, 2, &search);
    call->out[0] = map_strings(G, call, call->arg[0], find_all, &search);
    if (search.forces_cell && value_type(call->out[0]) != TYPE_CELL) {
        Array *cell = cell_new(G, 1, 1);
        cell_set(G, cell, 0, call->out[0]);
        call->out[0] = array_value(cell);
    }
}

static Value replace_all(Glame *G, const Call *call, Value v, const void *data)
{
    const Search *search = data;
    Slice string = chars_of(G, call, v, "STR");
    Text *text = text_new(G);
    size_t copied = 0;
    for (size_t at = find_from(string, search->pattern, 0); at != NOT_FOUND;
         at = find_next(string, search, at)) {
        if (at > copied)
            text_append(G, text, string.bytes + copied, at - copied);
        text_append(G, text, search->replacement.bytes, search->replacement.length);
        copied = at + search->pattern.length;
    }
    text_append(G, text, string.bytes + copied, string.length - copied);
    if (text->length != string.length)
        return slice_value(G, text_slice(text));
    Array *same_shape = array_like_typed(G, v.array, TYPE_CHAR);
    memcpy(same_shape->data, text->bytes, text->length);
    return array_value(same_shape);
}

BUILTIN(strrep, ARGS(3, 5), OUTS(1), "T = strrep(S, OLD, NEW)\nT = strrep(..., 'overlaps', TF)",
        "S, a string or a cell of them, with NEW in place of each OLD.")
{
    Search search = {.pattern = chars_of(G, call, call->arg[1], "PTN"),
                     .replacement = chars_of(G, call, call->arg[2], "REP")};
    read_options(G, call, 3, &search);
    call->out[0] = map_strings(G, call, call->arg[0], replace_all, &search);
}

/* The length of the first delimiter that starts at 'at', or 0. */
static size_t delimiter_length(Slice string, size_t at, const Array *delimiters)
{
    for (size_t i = 0; i < delimiters->count; i++) {
        Slice delimiter = array_slice(cell_items(delimiters)[i].array);
        if (delimiter.length > 0 && delimiter.length <= string.length - at &&
            memcmp(string.bytes + at, delimiter.bytes, delimiter.length) == 0)
            return delimiter.length;
    }
    return 0;
}

BUILTIN(__split__, ARGS(3, 3), OUTS(2), "[PARTS, MATCHES] = __split__(S, DELIMITERS, COLLAPSE)",
        "The work of strsplit, for a cell of literal DELIMITERS.")
{
    Slice string = arg_slice(G, call, 0);
    if (!value_is_cellstr(call->arg[1]))
        arg_error(G, call, 1, "a cell of strings");
    bool collapses = arg_number(G, call, 2) != 0;
    Array *parts = cell_new(G, 1, 0), *matches = cell_new(G, 1, 0);
    size_t start = 0, mark = temp_mark(G);
    for (size_t at = 0; at < string.length; at++) {
        size_t end = at, length;
        do {
            length = delimiter_length(string, end, call->arg[1].array);
            end += length;
        } while (collapses && length > 0);
        if (end == at)
            continue;
        cell_append(G, parts, slice_value(G, slice_part(string, start, at)));
        cell_append(G, matches, slice_value(G, slice_part(string, at, end)));
        temp_release(G, mark);
        start = end;
        at = end - 1;
    }
    cell_append(G, parts, slice_value(G, slice_part(string, start, string.length)));
    call->out[0] = array_value(parts);
    call->out[1] = array_value(matches);
}

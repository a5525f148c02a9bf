/* builtins/text/regexprep.c: replacing the matches of a regular expression. */
#include "builtins/text/cursor.h"
#include "builtins/text/format.h"
#include "builtins/text/matcher.h"

/* The cursor follows a backslash. In double quotes the lexer has already read the escapes, and
 * only \$ and \\ are left to mean something. */
static void add_escape(Glame *G, Text *out, Cursor *cursor, bool is_double_quoted)
{
    char letter = cursor_peek(cursor);
    if (!cursor_has_more(cursor) || (is_double_quoted && letter != '$' && letter != '\\')) {
        text_add_char(G, out, '\\');
        return;
    }
    if (letter == 'o' && cursor->at + 1 < cursor->end && digit_value(cursor->at[1]) < 8)
        cursor->at++;
    int code;
    cursor->at = format_read_escape(cursor->at, cursor->end, &code);
    text_add_char(G, out, (char)code);
}

static void add_replacement(Glame *G, Text *out, const Matcher *matcher, const Array *template)
{
    Cursor cursor = {template->data, (const char *)template->data + template->count, false};
    while (cursor_has_more(&cursor)) {
        char c = *cursor.at++;
        if (c == '$' && byte_is_digit(cursor_peek(&cursor))) {
            Slice group = matcher_group(matcher, digit_value(*cursor.at++));
            text_append(G, out, group.bytes, group.length);
        } else if (c == '\\') {
            add_escape(G, out, &cursor, template->flags & ARRAY_DOUBLE_QUOTED);
        } else {
            text_add_char(G, out, c);
        }
    }
}

static Value replace(Glame *G, const Call *call, Value subject, Value pattern, Value replacement,
                     MatchOptions options)
{
    if (value_count(replacement) > 0 && !value_is_string(replacement))
        arg_error(G, call, 2, "a string or a cell of strings");
    const Array *template = value_to_array(G, replacement);
    Matcher matcher = matcher_open(G, call, subject, pattern, options);
    Text *out = text_new(G);
    size_t copied = 0;
    for (; matcher_next(G, &matcher); copied = matcher.ends[1]) {
        text_append(G, out, matcher.subject.bytes + copied, matcher.ends[0] - copied);
        add_replacement(G, out, &matcher, template);
    }
    text_append(G, out, matcher.subject.bytes + copied, matcher.subject.length - copied);
    return slice_value(G, text_slice(out));
}

/* The items of a cell, or the argument as a list of one. */
static const Value *arg_list(const Call *call, int i, size_t *count)
{
    bool is_cell = value_type(call->arg[i]) == TYPE_CELL;
    *count = is_cell ? call->arg[i].array->count : 1;
    return is_cell ? cell_items(call->arg[i].array) : &call->arg[i];
}

static Value replace_each(Glame *G, const Call *call, Value subject, const void *options)
{
    size_t pattern_count, replacement_count;
    const Value *patterns = arg_list(call, 1, &pattern_count);
    const Value *replacements = arg_list(call, 2, &replacement_count);
    if (replacement_count != 1 && replacement_count != pattern_count)
        call_error(G, call, "Octave:nonconformant-args", "inconsistent cell array dimensions");
    for (size_t i = 0; i < pattern_count; i++)
        subject =
            replace(G, call, subject, patterns[i], replacements[replacement_count == 1 ? 0 : i],
                    *(const MatchOptions *)options);
    return subject;
}

BUILTIN(
    regexprep, ARGS(3, MANY), OUTS(1), "T = regexprep(S, PATTERN, REPLACEMENT, OPTION, ...)",
    "S with each match of PATTERN replaced; $1 to $9 stand for its groups. Each argument may be "
    "a cell, and several patterns apply in turn. The options are those of regexp.")
{
    MatchOptions options = match_options_default(false);
    for (int i = 3; i < call->nargin; i++)
        if (!match_options_read(call, i, &options))
            call_error(G, call, "glame:regexp:option", "unrecognized option '%s'",
                       arg_string(G, call, i));
    call->out[0] = map_strings(G, call, call->arg[0], replace_each, &options);
}

/* builtins/text/style.c: the builtins that choose how values are displayed. */
#include "vm/display/style.h"

#include <strings.h>

#include "builtins/builtin.h"

typedef struct {
    const char *name;
    Notation notation;
    int precision;
} NamedFormat;

static const NamedFormat formats[] = {
    {"short", NOTATION_AUTO, PRECISION_SHORT},
    {"long", NOTATION_AUTO, PRECISION_LONG},
    {"shorte", NOTATION_EXPONENT, PRECISION_SHORT},
    {"longe", NOTATION_EXPONENT, PRECISION_LONG},
    {"shortg", NOTATION_GENERAL, PRECISION_SHORT},
    {"longg", NOTATION_GENERAL, PRECISION_LONG},
    {"shorteng", NOTATION_ENGINEERING, PRECISION_SHORT},
    {"longeng", NOTATION_ENGINEERING, PRECISION_LONG},
    {"bank", NOTATION_BANK, PRECISION_SHORT},
    {"rat", NOTATION_RATIONAL, PRECISION_SHORT},
    {"rational", NOTATION_RATIONAL, PRECISION_SHORT},
    {"hex", NOTATION_HEX, PRECISION_SHORT},
};

static const DisplayStyle default_style = {NOTATION_AUTO, PRECISION_SHORT, false};

static bool select_format(DisplayStyle *style, const char *name)
{
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (strcasecmp(formats[i].name, name) == 0) {
            style->notation = formats[i].notation;
            style->precision = formats[i].precision;
            return true;
        }
    }
    return false;
}

static const char *format_name(const DisplayStyle *style)
{
    int precision = style->precision == PRECISION_LONG ? PRECISION_LONG : PRECISION_SHORT;
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (formats[i].notation == style->notation && formats[i].precision == precision)
            return formats[i].name;
    return formats[0].name;
}

/* Applies the option at argument i, and returns how many words it took. */
static int apply_option(Glame *G, const Call *call, int i, DisplayStyle *style)
{
    const char *word = arg_string(G, call, i);
    if (i + 1 < call->nargin &&
        select_format(style, temp_printf(G, "%s%s", word, arg_string(G, call, i + 1))))
        return 2;
    if (arg_is_word(call, i, "compact") || arg_is_word(call, i, "loose"))
        style->is_compact = arg_is_word(call, i, "compact");
    else if (arg_is_word(call, i, "default"))
        *style = default_style;
    else if (!arg_is_word(call, i, "lowercase") && !select_format(style, word))
        call_error(G, call, "glame:format:state", "unrecognized format state '%s'", word);
    return 1;
}

BUILTIN(format, ARGS(0, 4), OUTS(3), "format\nformat OPTION ...\n[NAME, SPACING, CASE] = format",
        "Sets how numbers are displayed: short or long, each with an optional e, g or eng; bank, "
        "rat or hex; compact or loose. With no option it restores the default.")
{
    DisplayStyle *current = display_style(G);
    DisplayStyle style = call->nargin == 0 && call->nargout == 0 ? default_style : *current;
    for (int i = 0; i < call->nargin;)
        i += apply_option(G, call, i, &style);
    if (call->nargout > 0) {
        call->out[0] = string_value(G, format_name(current));
        call->out[1] = string_value(G, current->is_compact ? "compact" : "loose");
        call->out[2] = string_value(G, "lowercase");
    }
    *current = style;
}

BUILTIN(output_precision, ARGS(0, 1), OUTS(1), "N = output_precision()\nOLD = output_precision(N)",
        "Gets or sets the number of significant digits that are displayed.")
{
    DisplayStyle *style = display_style(G);
    if (call->nargin == 0 || call->nargout > 0)
        call->out[0] = double_value(style->precision);
    if (call->nargin == 0)
        return;
    int64_t digits = arg_integer(G, call, 0);
    if (digits < 1 || digits > PRECISION_LONG)
        call_error(G, call, "glame:format:precision", "N must be from 1 to %d", PRECISION_LONG);
    style->precision = (int)digits;
}

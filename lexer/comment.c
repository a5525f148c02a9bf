/* lexer/comment.c: block comments, and the comments that serve as help text. */
#include "lexer/comment.h"

#include <string.h>

#include "lexer/scan.h"

const char *comment_skip_block(const char *line)
{
    size_t depth = 0;
    for (; *line; line = scan_next_line(line)) {
        if (scan_comment_open(line))
            depth++;
        else if (scan_comment_close(line) && --depth == 0)
            return scan_next_line(line);
    }
    return NULL;
}

static const char *skip_marks(const char *line)
{
    line = scan_blanks(line);
    while (scan_is_comment(*line))
        line++;
    return line;
}

/* The end of the block comment or run of comment lines at 'line'. */
static const char *run_end(const char *line)
{
    if (scan_comment_open(line)) {
        const char *end = comment_skip_block(line);
        return end ? end : line;
    }
    while (scan_is_comment(*scan_blanks(line)) && !scan_comment_open(line))
        line = scan_next_line(line);
    return line;
}

static bool is_legal_notice(const char *line, const char *end)
{
    if (scan_comment_open(line))
        line = scan_next_line(line);
    for (; line < end; line = scan_next_line(line)) {
        const char *text = scan_blanks(skip_marks(line));
        if (*text != '\n')
            return strncmp(text, "Copyright", 9) == 0 || strncmp(text, "Author", 6) == 0 ||
                   strncmp(text, "SPDX-", 5) == 0;
    }
    return false;
}

static size_t copy_run(const char *line, const char *end, char *out)
{
    bool is_block = scan_comment_open(line) != NULL;
    size_t length = 0;
    for (; line < end; line = scan_next_line(line)) {
        if (is_block && (scan_comment_open(line) || scan_comment_close(line)))
            continue;
        const char *text = is_block ? line : skip_marks(line);
        size_t count = (size_t)(scan_line_end(text) - text);
        if (out) {
            memcpy(out + length, text, count);
            out[length + count] = '\n';
        }
        length += count + 1;
    }
    return length;
}

size_t comment_help(const char *line, char *out)
{
    if (strncmp(line, "#!", 2) == 0)
        line = scan_next_line(line);
    for (;;) {
        while (*scan_blanks(line) == '\n')
            line = scan_next_line(line);
        const char *end = run_end(line);
        if (!is_legal_notice(line, end))
            return copy_run(line, end, out);
        line = end;
    }
}

/* cli/golden.c: expectations, in a .out file beside the script or in its comments. */
#include "cli/golden.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char output_mark[] = "% expect:";
static const char error_mark[] = "% expect error:";

static void name_output_file(char path[PATH_MAX], const char *script)
{
    snprintf(path, PATH_MAX, "%.*s.out", (int)(strlen(script) - strlen(".m")), script);
}

/* The text of the next expectation, which runs to the end of its line; or NULL. */
static const char *next_expected(const char *source)
{
    const char *mark = strstr(source, output_mark);
    if (!mark)
        return NULL;
    mark += strlen(output_mark);
    return mark + (*mark == ' ');
}

static size_t line_length(const char *line)
{
    return strcspn(line, "\r\n");
}

static Bytes gather_comments(const char *source)
{
    Bytes output = {NULL, 0};
    FILE *stream = open_memstream(&output.bytes, &output.length);
    if (!stream)
        return output;
    for (const char *at = next_expected(source); at; at = next_expected(at + line_length(at)))
        fprintf(stream, "%.*s\n", (int)line_length(at), at);
    fclose(stream);
    return output;
}

Expectation golden_read(const char *script)
{
    char path[PATH_MAX];
    name_output_file(path, script);
    Expectation expected = {.output = read_whole_file(path)};
    Bytes file = read_whole_file(script);
    const char *source = file.bytes ? file.bytes : "";
    const char *error = strstr(source, error_mark);
    if (error)
        sscanf(error + strlen(error_mark), "%127s", expected.error_id);
    expected.is_inline = !expected.output.bytes && next_expected(source);
    expected.is_test = expected.output.bytes || expected.is_inline || error;
    if (!expected.output.bytes)
        expected.output = gather_comments(source);
    free(file.bytes);
    return expected;
}

static size_t count_lines(Bytes text)
{
    size_t count = 0;
    for (size_t i = 0; i < text.length; i++)
        count += text.bytes[i] == '\n';
    return count;
}

static void write_with_comments(FILE *file, const char *source, const char *output)
{
    for (const char *at; (at = strstr(source, output_mark));) {
        int length = (int)strcspn(output, "\n");
        fprintf(file, "%.*s%s%s%.*s", (int)(at - source), source, output_mark, length ? " " : "",
                length, output);
        source = at + line_length(at);
        output += length + 1;
    }
    fputs(source, file);
}

/* Comments are rewritten one for one, as nothing says which statement a new line belongs to. */
static bool fits_comments(const Expectation *old, Bytes source, Bytes output)
{
    return source.bytes && strlen(source.bytes) == source.length &&
           strlen(output.bytes) == output.length && output.length > 0 &&
           output.bytes[output.length - 1] == '\n' &&
           count_lines(output) == count_lines(old->output);
}

/* Through a temporary, so that a failed write loses nothing. */
static const char *replace_file(const char *path, const char *source, Bytes output)
{
    char temporary[PATH_MAX + 8];
    snprintf(temporary, sizeof temporary, "%s.new", path);
    FILE *file = fopen(temporary, "wbx");
    if (!file)
        return "cannot write beside the script";
    if (source)
        write_with_comments(file, source, output.bytes);
    else
        fwrite(output.bytes, 1, output.length, file);
    bool failed = ferror(file);
    if (fclose(file) == 0 && !failed && rename(temporary, path) == 0)
        return NULL;
    remove(temporary);
    return "cannot write the new expectation";
}

const char *golden_update(const char *script, const Expectation *old, Bytes output)
{
    if (!old->is_inline) {
        char path[PATH_MAX];
        name_output_file(path, script);
        return replace_file(path, NULL, output);
    }
    Bytes source = read_whole_file(script);
    const char *problem = fits_comments(old, source, output)
                              ? replace_file(script, source.bytes, output)
                              : "it must print one line for each 'expect' comment";
    free(source.bytes);
    return problem;
}

/* cli/complete.c: completion. The library's __complete__ knows the names; readline, the files. */
#include "cli/complete.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <readline/readline.h>

/* Readline's hooks take no context. */
static Glame *interpreter;
static glame_value *matches;

static char *next_match(const char *word, int is_later)
{
    static size_t position;
    (void)word;
    position = is_later ? position + 1 : 0;
    if (position >= glame_dim(matches, 0) * glame_dim(matches, 1))
        return NULL;
    glame_value *item = glame_get_item(interpreter, matches, position, NULL);
    const char *text = glame_to_string(interpreter, item);
    char *match = text ? strdup(text) : NULL;
    glame_release(interpreter, item);
    return match;
}

static void find_matches(const char *word, int start)
{
    Glame *G = interpreter;
    size_t dims[] = {1, (size_t)start};
    glame_value *function = glame_function(G, "__complete__");
    glame_value *args[] = {glame_array(G, GLAME_CHAR, 2, dims, rl_line_buffer),
                           glame_string(G, word)};
    glame_call(G, function, 2, args, 1, &matches);
    glame_release(G, function);
    glame_release(G, args[0]);
    glame_release(G, args[1]);
}

/* In a string, or as a command's argument, a word may be a file name, whose / does not end it. */
static bool may_be_file(int start)
{
    while (start > 0 && !strchr(" '\"", rl_line_buffer[start - 1]))
        start--;
    if (start > 0 && rl_line_buffer[start - 1] != ' ')
        return true;
    size_t command = strspn(rl_line_buffer, "abcdefghijklmnopqrstuvwxyz");
    return start > 0 && (size_t)start == command + 1;
}

static char *choose_word_breaks(void)
{
    static char file_breaks[] = " \t\n'\"";
    static char code_breaks[] = " \t\n'\"()[]{},;:=+-*/\\^<>&|~!@";
    return may_be_file(rl_point) ? file_breaks : code_breaks;
}

/* Where this finds nothing and a file may be meant, readline goes on to file names. */
static char **complete(const char *word, int start, int end)
{
    (void)end;
    find_matches(word, start);
    char **found = rl_completion_matches(word, next_match);
    glame_release(interpreter, matches);
    rl_completion_append_character = '\0';
    rl_attempted_completion_over = !may_be_file(start);
    return found;
}

void complete_install(Glame *G)
{
    interpreter = G;
    rl_attempted_completion_function = complete;
    rl_completion_word_break_hook = choose_word_breaks;
}

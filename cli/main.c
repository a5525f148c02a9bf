/* cli/main.c: the glame program. It uses the library through glame.h alone. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/console.h"
#include "cli/options.h"
#include "cli/prompt.h"

static int run_standard_input(Glame *G)
{
    char *code = NULL;
    size_t length = 0;
    FILE *copy = open_memstream(&code, &length);
    char chunk[BUFSIZ];
    for (size_t got; copy && (got = fread(chunk, 1, sizeof chunk, stdin)) > 0;)
        fwrite(chunk, 1, got, copy);
    int status = EXIT_FAILURE;
    if (!copy || fclose(copy) != 0 || ferror(stdin))
        perror("glame: cannot read standard input");
    else
        status = console_report(G, glame_eval_bytes(G, code, length));
    free(code);
    return status;
}

static int run(Glame *G, const Options *options)
{
    glame_status status = glame_set_arguments(G, options->argument_count, options->arguments);
    for (int i = 0; i < options->folder_count && status == GLAME_OK; i++)
        status = glame_add_path(G, options->folders[i]);
    if (status != GLAME_OK)
        return console_report(G, status);
    if (options->action == ACTION_INFO)
        return console_report(G, glame_print_info(G));
    if (options->code)
        return console_report(G, glame_eval(G, options->code));
    if (options->file && strcmp(options->file, "-") != 0)
        return console_report(G, glame_run_file(G, options->file));
    return !options->file && isatty(STDIN_FILENO) ? prompt_run(G) : run_standard_input(G);
}

static int open_and_run(const Options *options)
{
    ConsoleInput input = {0};
    glame_options settings = GLAME_OPTIONS_INIT;
    settings.device = options->device;
    console_connect(&settings, &input);
    const char *why;
    Glame *G = glame_open(&settings, &why);
    if (!G) {
        fprintf(stderr, "glame: %s\n", why);
        return EXIT_USAGE;
    }
    int status = run(G, options);
    glame_close(G);
    free(input.line);
    return status;
}

int main(int argc, char **argv)
{
    Options options = {.folders = calloc((size_t)argc, sizeof(char *))};
    int status = EXIT_SUCCESS;
    if (!options.folders || !options_parse(&options, argc, argv))
        status = EXIT_USAGE;
    else if (options.action == ACTION_HELP)
        options_print_help();
    else if (options.action == ACTION_VERSION)
        printf("glame %s\n", glame_version());
    else
        status = open_and_run(&options);
    free(options.folders);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fputs("glame: the output could not be written\n", stderr);
        return EXIT_FAILURE;
    }
    return status;
}

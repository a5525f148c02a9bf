/* cli/options.c: the command line. Options end at the script's name; the rest is the script's. */
#include "cli/options.h"

#include <getopt.h>
#include <stdio.h>

void options_print_help(void)
{
    fputs("Usage: glame [OPTION]... [FILE.m [ARG]...]\n"
          "Run an M script. With no FILE, run standard input, or prompt if that is a terminal.\n"
          "\n"
          "  -e, --eval CODE     run CODE instead of a file\n"
          "  -p, --path DIR      look for functions in DIR too; may be repeated\n"
          "      --device NAME   auto (the GPU if one works), cuda or cpu; or set GLAME_DEVICE\n"
          "      --info          show the GPU, the libraries and the OpenBLAS kernel in use\n"
          "      --version       show the version\n"
          "  -h, --help          show this text\n"
          "\n"
          "The exit status is 1 after an uncaught error, and 2 for a wrong command line.\n",
          stdout);
}

static bool take_option(Options *options, int letter)
{
    switch (letter) {
    case 'e':
        if (options->code) {
            fputs("glame: --eval may be given only once\n", stderr);
            return false;
        }
        options->code = optarg;
        return true;
    case 'p':
        options->folders[options->folder_count++] = optarg;
        return true;
    case 'd':
        options->device = optarg;
        return true;
    case 'i':
        options->action = ACTION_INFO;
        return true;
    case 'v':
        options->action = ACTION_VERSION;
        return true;
    case 'h':
        options->action = ACTION_HELP;
        return true;
    default:
        return false;
    }
}

bool options_parse(Options *options, int argc, char **argv)
{
    static const struct option known[] = {
        {"eval", required_argument, NULL, 'e'},
        {"path", required_argument, NULL, 'p'},
        {"device", required_argument, NULL, 'd'},
        {"info", no_argument, NULL, 'i'},
        {"version", no_argument, NULL, 'v'},
        {"help", no_argument, NULL, 'h'},
        {NULL, 0, NULL, 0},
    };
    for (int letter; (letter = getopt_long(argc, argv, "+e:p:h", known, NULL)) != -1;) {
        if (!take_option(options, letter)) {
            fputs("Try 'glame --help'.\n", stderr);
            return false;
        }
    }
    if (!options->code && optind < argc)
        options->file = argv[optind++];
    options->arguments = (const char *const *)argv + optind;
    options->argument_count = argc - optind;
    return true;
}

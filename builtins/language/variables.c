/* builtins/language/variables.c: listing, testing and clearing variables by name.
 *
 * A workspace may hold entries whose names no script can write. These builtins leave them alone. */
#include "builtins/language/variables.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#include "builtins/builtin.h"
#include "parser/parse.h"
#include "vm/function.h"
#include "vm/object.h"
#include "vm/output.h"
#include "vm/workspace.h"

/* The names that a run of arguments picks out. No patterns at all pick every name. */
typedef struct {
    const Value *patterns;
    int count;
    bool is_regexp, inverted;
} Selection;

bool name_is_variable_name(const char *name)
{
    static const char allowed[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";
    bool starts_well = name[0] != '\0' && (name[0] < '0' || name[0] > '9');
    return starts_well && name[strspn(name, allowed)] == '\0' && !syntax_is_keyword(name);
}

static bool matches(Glame *G, const char *name, Value pattern, bool is_regexp)
{
    if (!is_regexp)
        return fnmatch(value_to_string(G, pattern), name, 0) == 0;
    Value args[] = {string_value(G, name), pattern}, starts;
    vm_call_library(G, "regexp", args, 2, &starts, 1);
    return value_count(starts) > 0;
}

static bool selects(Glame *G, const Selection *selection, const char *name)
{
    if (!name_is_variable_name(name))
        return false;
    size_t mark = temp_mark(G);
    bool found = false;
    for (int i = 0; i < selection->count && !found; i++)
        found = matches(G, name, selection->patterns[i], selection->is_regexp);
    temp_release(G, mark);
    return selection->count == 0 || found != selection->inverted;
}

static Selection arg_selection(Glame *G, const Call *call, int first, int end)
{
    Selection selection = {.is_regexp = first < end && value_spells(call->arg[first], "-regexp")};
    first += selection.is_regexp;
    for (int i = first; i < end; i++)
        if (!value_is_string(call->arg[i]))
            arg_error(G, call, i, "a string");
    selection.patterns = call->arg + first;
    selection.count = end - first;
    return selection;
}

static int compare_symbols(const void *left, const void *right)
{
    return strcmp((*(Symbol *const *)left)->name, (*(Symbol *const *)right)->name);
}

typedef struct {
    Symbol **items;
    size_t count;
} Names;

static Names local_names(Glame *G)
{
    const Array *cell = workspace_names(G, workspace_current(G));
    Names names = {temp_scratch(G, cell->count, sizeof(Symbol *)), cell->count};
    for (size_t i = 0; i < cell->count; i++)
        names.items[i] = symbol_of(G, value_to_string(G, cell_items(cell)[i]));
    return names;
}

static Names global_names(Glame *G)
{
    size_t count = 0;
    for (Symbol *symbol = symbol_after(G, NULL); symbol; symbol = symbol_after(G, symbol))
        count += symbol->global != NULL;
    Names names = {temp_scratch(G, count, sizeof(Symbol *)), 0};
    for (Symbol *symbol = symbol_after(G, NULL); symbol; symbol = symbol_after(G, symbol))
        if (symbol->global)
            names.items[names.count++] = symbol;
    qsort(names.items, names.count, sizeof(Symbol *), compare_symbols);
    return names;
}

static Names selected_names(Glame *G, const Selection *selection, bool globals)
{
    Names names = globals ? global_names(G) : local_names(G);
    size_t kept = 0;
    for (size_t i = 0; i < names.count; i++)
        if (selects(G, selection, names.items[i]->name))
            names.items[kept++] = names.items[i];
    names.count = kept;
    return names;
}

static void clear_names(Glame *G, Names names, bool globals)
{
    for (size_t i = 0; i < names.count; i++) {
        if (globals)
            workspace_clear_global(G, names.items[i]);
        else
            workspace_clear(G, workspace_current(G), names.items[i]);
    }
}

static void clear_functions(Glame *G, const Selection *selection)
{
    if (selection->count == 0) {
        function_clear(G, NULL);
        return;
    }
    for (int i = 0; i < selection->count; i++)
        function_clear(G, symbol_of(G, value_to_string(G, selection->patterns[i])));
}

/* A name that is no variable stands for a function. */
static void clear_variables_or_functions(Glame *G, const Selection *selection)
{
    Frame *workspace = workspace_current(G);
    for (int i = 0; i < selection->count; i++) {
        const char *pattern = value_to_string(G, selection->patterns[i]);
        if (!name_is_variable_name(pattern)) {
            Selection one = {.patterns = &selection->patterns[i], .count = 1};
            clear_names(G, selected_names(G, &one, false), false);
            continue;
        }
        Symbol *name = symbol_of(G, pattern);
        if (value_is_defined(workspace_get(workspace, name)))
            workspace_clear(G, workspace, name);
        else if (name->defined || name->on_path)
            function_clear(G, name);
    }
}

enum { CLEAR_LOCALS = 1, CLEAR_GLOBALS = 2, CLEAR_FUNCTIONS = 4, CLEAR_ALL = 7 };
enum { CLEAR_EXCEPT = 8, CLEAR_REGEXP = 16 };

/* 0 if the word is not an option. With no dash it is one only if no variable has that name. */
static int clear_option(Glame *G, const char *word, bool is_first)
{
    static const struct {
        const char *name;
        int flags;
    } options[] = {{"all", CLEAR_ALL},          {"classes", CLEAR_ALL},
                   {"global", CLEAR_GLOBALS},   {"functions", CLEAR_FUNCTIONS},
                   {"variables", CLEAR_LOCALS}, {"exclusive", CLEAR_EXCEPT},
                   {"regexp", CLEAR_REGEXP}};
    static const char letters[] = "acgfvxr";
    bool dashed = word[0] == '-';
    if (!dashed &&
        (!is_first || value_is_defined(workspace_get(workspace_current(G), symbol_of(G, word)))))
        return 0;
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        bool is_letter = dashed && word[1] == letters[i] && word[2] == '\0';
        bool is_name = strcmp(word + dashed, options[i].name) == 0;
        if (is_letter || (is_name && (dashed || options[i].flags <= CLEAR_ALL)))
            return options[i].flags;
    }
    return 0;
}

BUILTIN(clear, ARGS(0, MANY), OUTS(0),
        "clear\nclear NAME ...\nclear -x NAME ...\nclear -regexp PATTERN ...\n"
        "clear global NAME ...\nclear functions\nclear variables\nclear all",
        "Removes variables: all, those named, or with -x all others. Names may hold * and ?.\n"
        "Clearing a function resets its persistent variables.")
{
    int flags = 0, first = 0;
    for (; first < call->nargin; first++) {
        const char *word = arg_string(G, call, first);
        int option = clear_option(G, word, first == 0);
        if (!option && word[0] == '-')
            call_error(G, call, "glame:clear:option", "unknown option '%s'", word);
        if (!option)
            break;
        flags |= option;
    }
    Selection selection = arg_selection(G, call, first, call->nargin);
    if (!flags && selection.count > 0 && !selection.is_regexp) {
        clear_variables_or_functions(G, &selection);
        return;
    }
    selection.is_regexp |= (flags & CLEAR_REGEXP) != 0;
    selection.inverted = flags & CLEAR_EXCEPT;
    if (flags & CLEAR_GLOBALS)
        clear_names(G, selected_names(G, &selection, true), true);
    if ((flags & CLEAR_LOCALS) || !(flags & CLEAR_ALL))
        clear_names(G, selected_names(G, &selection, false), false);
    if (flags & CLEAR_FUNCTIONS)
        clear_functions(G, &selection);
}

BUILTIN(clearvars, ARGS(0, MANY), OUTS(0),
        "clearvars\nclearvars NAME ...\nclearvars -regexp PATTERN ...\n"
        "clearvars ... -except NAME ...\nclearvars -global ...",
        "Removes variables, and never functions. Names may hold * and ?.")
{
    bool globals = arg_is_word(call, 0, "-global");
    int end = globals;
    while (end < call->nargin && !value_spells(call->arg[end], "-except"))
        end++;
    Selection doomed = arg_selection(G, call, globals, end);
    Selection spared = arg_selection(G, call, end + (end < call->nargin), call->nargin);
    spared.inverted = true;
    Names names = selected_names(G, &doomed, globals);
    for (size_t i = 0; i < names.count; i++)
        if (selects(G, &spared, names.items[i]->name))
            clear_names(G, (Names){&names.items[i], 1}, globals);
}

static void print_names(Glame *G, const char *heading, Names names)
{
    enum { LINE_WIDTH = 80 };
    size_t width = 0;
    for (size_t i = 0; i < names.count; i++)
        if (names.items[i]->length + 2 > width)
            width = names.items[i]->length + 2;
    if (width == 0)
        return;
    size_t columns = width < LINE_WIDTH ? LINE_WIDTH / width : 1;
    size_t rows = (names.count + columns - 1) / columns;
    output_printf(G, "%s:\n\n", heading);
    for (size_t row = 0; row < rows; row++) {
        for (size_t i = row; i < names.count; i += rows)
            output_printf(G, "%-*s", i + rows < names.count ? (int)width : 0, names.items[i]->name);
        output_printf(G, "\n");
    }
    output_printf(G, "\n");
}

static const char *listing_heading(bool globals)
{
    return globals ? "Global variables" : "Variables visible from the current scope";
}

BUILTIN(who, ARGS(0, MANY), OUTS(1),
        "who\nwho PATTERN ...\nwho -regexp PATTERN ...\nwho global ...\nNAMES = who(...)",
        "Lists the names of variables, or returns them in a cell column.")
{
    bool globals = arg_is_word(call, 0, "global");
    Selection selection = arg_selection(G, call, globals, call->nargin);
    Names names = selected_names(G, &selection, globals);
    if (call->nargout == 0) {
        print_names(G, listing_heading(globals), names);
        return;
    }
    Array *cell = cell_new(G, names.count, names.count > 0);
    for (size_t i = 0; i < names.count; i++)
        cell_set(G, cell, i, string_value(G, names.items[i]->name));
    call->out[0] = array_value(cell);
}

static void describe_variable(Glame *G, Array *table, size_t row, const Symbol *name, bool global)
{
    Frame *workspace = workspace_current(G);
    Value v = global ? name->global->value : workspace_get(workspace, name), size, bytes;
    if (!value_is_defined(v))
        v = empty_value(G);
    vm_call_library(G, "size", &v, 1, &size, 1);
    vm_call_library(G, "sizeof", &v, 1, &bytes, 1);
    struct_set(G, table, row, "name", string_value(G, name->name));
    struct_set(G, table, row, "size", size);
    struct_set(G, table, row, "bytes", bytes);
    struct_set(G, table, row, "class", string_value(G, value_class_name(v)));
    struct_set(G, table, row, "global", bool_value(global || workspace_is_global(workspace, name)));
    struct_set(G, table, row, "sparse", bool_value(false));
    struct_set(G, table, row, "complex", bool_value(type_is_complex(value_type(v))));
}

BUILTIN(whos, ARGS(0, MANY), OUTS(1),
        "whos\nwhos PATTERN ...\nwhos -regexp PATTERN ...\nwhos global ...\nS = whos(...)",
        "Lists variables with their sizes and classes, or returns a struct array of name, size,\n"
        "bytes, class, global, sparse and complex.")
{
    static const char *const fields[] = {"name",   "size",   "bytes",  "class",
                                         "global", "sparse", "complex"};
    bool globals = arg_is_word(call, 0, "global");
    Selection selection = arg_selection(G, call, globals, call->nargin);
    Names names = selected_names(G, &selection, globals);
    Shape shape = shape_matrix(names.count, 1);
    Array *table = struct_new(G, &shape);
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        struct_add_field(G, table, symbol_of(G, fields[i]));
    for (size_t i = 0; i < names.count; i++)
        describe_variable(G, table, i, names.items[i], globals);
    if (call->nargout > 0) {
        call->out[0] = array_value(table);
    } else if (names.count > 0) {
        Value args[] = {string_value(G, listing_heading(globals)), array_value(table)}, none;
        vm_call_library(G, "__print_variables__", args, 2, &none, 0);
    }
}

BUILTIN(isglobal, ARGS(1, 1), OUTS(1), "TF = isglobal(NAME)",
        "Whether the variable of this name is global here.")
{
    const Symbol *name = symbol_of(G, arg_string(G, call, 0));
    call->out[0] = bool_value(workspace_is_global(workspace_current(G), name));
}

BUILTIN(isvarname, ARGS(1, 1), OUTS(1), "TF = isvarname(NAME)",
        "Whether NAME is a string that could name a variable.")
{
    const char *name = value_is_string(call->arg[0]) ? value_to_string(G, call->arg[0]) : "";
    call->out[0] =
        bool_value(name_is_variable_name(name) && strlen(name) == value_count(call->arg[0]));
}

BUILTIN(iskeyword, ARGS(0, 1), OUTS(1), "TF = iskeyword(NAME)\nWORDS = iskeyword()",
        "Whether NAME is a reserved word; with no argument, all of them in a cell column.")
{
    if (call->nargin == 1) {
        call->out[0] = bool_value(value_is_string(call->arg[0]) &&
                                  syntax_is_keyword(value_to_string(G, call->arg[0])));
        return;
    }
    size_t count = 0;
    while (syntax_keyword(count))
        count++;
    Array *words = cell_new(G, count, 1);
    for (size_t i = 0; i < count; i++)
        cell_set(G, words, i, string_value(G, syntax_keyword(i)));
    call->out[0] = array_value(words);
}

/* builtins/data/table_layout.c: works out a table's delimiter, header and decimal mark.
 *
 * Where two readings give different numbers and the file does not choose, this raises. */
#include "builtins/data/table.h"

#include <string.h>

enum { SAMPLE_RECORDS = 200, TITLE_RECORDS = 10 };

/* What the current record holds, with either decimal mark. */
typedef struct {
    size_t numbers, missing, texts;
    size_t dashes; /* among the missing */
    size_t digits; /* inside the numbers */
    bool text_has_delimiter;
} Census;

static size_t count_bytes_of(Piece cell, const char *set)
{
    size_t count = 0;
    for (const char *at = cell.start; at < cell.end; at++)
        count += strchr(set, *at) != NULL;
    return count;
}

/* The first word of a cell such as "Run 3", which a tab ends. */
static bool runs_on_to_tab(Piece cell)
{
    return *cell.end == ' ' && cell.end[strcspn(cell.end, "\t\n")] == '\t';
}

static Census take_census(const Table *table)
{
    Census census = {0};
    for (size_t i = 0; i < table->cells.count; i++) {
        Piece cell = table->cells.items[i];
        Number value;
        CellKind kind = table_read_cell(table, cell, '.', &value);
        if (kind == CELL_TEXT)
            kind = table_read_cell(table, cell, ',', &value);
        census.numbers += kind == CELL_NUMBER;
        census.missing += kind == CELL_MISSING;
        census.dashes += piece_is(cell, "-");
        census.texts += kind == CELL_TEXT;
        if (kind == CELL_NUMBER || kind == CELL_MISSING)
            census.digits += count_bytes_of(cell, "0123456789nNeE");
        if (kind == CELL_TEXT && (count_bytes_of(cell, ",;|") > 0 || runs_on_to_tab(cell)))
            census.text_has_delimiter = true;
    }
    return census;
}

/* How much of the start of the table the current delimiter turns into numbers. */
static size_t score_delimiter(Table *table)
{
    size_t score = 0;
    Lines lines = table->body;
    for (size_t seen = 0; seen < SAMPLE_RECORDS && table_next_record(table, &lines);) {
        Census census = take_census(table);
        bool splits_a_label = table->delimiter == ' ' && census.text_has_delimiter;
        if (table->cells.count > 1 && !splits_a_label)
            score += census.digits;
        Piece record = {table->cells.items[0].start, lines.at};
        seen += count_bytes_of(record, "0123456789") > 0;
    }
    return score;
}

static void find_delimiter(Table *table)
{
    char best = table->mark == ',' ? ';' : ',';
    size_t best_score = 0;
    for (const char *candidate = "\t;|, "; *candidate; candidate++) {
        table->delimiter = *candidate;
        size_t score = *candidate == table->mark ? 0 : score_delimiter(table);
        if (score > best_score) {
            best = *candidate;
            best_score = score;
        }
    }
    table->delimiter = best;
}

/* The width of most records that hold a number, by majority vote. */
static size_t usual_width(Table *table)
{
    size_t width = 0, lead = 0;
    Lines lines = table->body;
    for (size_t seen = 0; seen < SAMPLE_RECORDS && table_next_record(table, &lines);) {
        if (take_census(table).numbers == 0)
            continue;
        seen++;
        if (lead == 0)
            width = table->cells.count;
        lead = table->cells.count == width ? lead + 1 : lead - 1;
    }
    return width;
}

static bool starts_like_number(Piece cell)
{
    cell.start += piece_length(cell) > 1 && strchr("+-.", *cell.start);
    return cell.start < cell.end && byte_is_digit(*cell.start);
}

static bool all_start_like_numbers(const Table *table)
{
    for (size_t i = 0; i < table->cells.count; i++)
        if (!starts_like_number(table->cells.items[i]))
            return false;
    return true;
}

/* The header (1),(2),(3) is not three negative numbers. */
static bool numbers_the_columns(const Table *table)
{
    for (size_t i = 0; i < table->cells.count; i++) {
        char label[32];
        snprintf(label, sizeof label, "(%zu)", i + 1);
        if (!piece_is(table->cells.items[i], label))
            return false;
    }
    return table->cells.count > 1;
}

/* A doubtful record counts as data, so that it is reported rather than dropped. */
static bool is_data(const Table *table, size_t width)
{
    Census census = take_census(table);
    if (numbers_the_columns(table))
        return false;
    bool is_units = census.numbers == 0 && census.dashes > 0 && table->header_width > 1;
    if (is_units) /* under the names, a dash says that a quantity has no unit */
        return false;
    if (census.texts == 0)
        return true;
    size_t texts = census.texts + (table->delimiter == ' '); /* "2024 results" is a title */
    if (table->cells.count != width)
        return starts_like_number(table->cells.items[0]) && census.numbers >= texts;
    if ((width == 1 || table->header_width == width) && all_start_like_numbers(table))
        return true;
    return census.numbers > 0 || (width > 1 && census.missing == width - 1);
}

/* A title such as "Run 3, 2024" holds a number, but a line of names and then only numbers follow.
 */
static bool precedes_header(Table *table, Lines lines)
{
    if (take_census(table).texts == 0 || starts_like_number(table->cells.items[0]))
        return false;
    bool has_names = false;
    for (int seen = 0; seen < TITLE_RECORDS && table_next_record(table, &lines); seen++) {
        Census census = take_census(table);
        if (census.texts == 0)
            return has_names;
        has_names = census.numbers == 0;
    }
    return false;
}

static void skip_header(Table *table)
{
    size_t width = usual_width(table);
    Lines lines = table->body;
    while (table_next_record(table, &lines)) {
        size_t filled = table_filled_width(table);
        if (is_data(table, width) && !precedes_header(table, lines))
            return;
        table->header_width = filled;
        table->body = lines;
    }
    /* A header alone is an empty table, but more lines than that are something else. */
    if (table->header_width > 0 && table->line > 1)
        data_error(&table->file, table->line, "glame:data:value",
                   "'%s' is not a number, and no line of the file holds one",
                   piece_excerpt(table->file.G, table->cells.items[0]));
}

static _Noreturn void ambiguous_mark_error(const Table *table, size_t line, Piece cell)
{
    data_error(&table->file, line, "glame:data:ambiguous",
               "'%s' may have a decimal mark or a thousands separator; give 'DecimalSeparator'",
               piece_excerpt(table->file.G, cell));
}

/* The first cell that only one mark can read decides. */
static char find_mark(Table *table)
{
    Piece doubtful = {0};
    size_t doubtful_line = 0;
    Lines lines = table->body;
    while (table_next_record(table, &lines)) {
        for (size_t i = 0; i < table->cells.count; i++) {
            Piece cell = table->cells.items[i];
            bool has_comma = memchr(cell.start, ',', piece_length(cell));
            if (!has_comma && !memchr(cell.start, '.', piece_length(cell)))
                continue;
            Number value;
            bool by_point = table_read_cell(table, cell, '.', &value) == CELL_NUMBER;
            bool by_comma = table_read_cell(table, cell, ',', &value) == CELL_NUMBER;
            if (by_point != by_comma)
                return by_point ? '.' : ',';
            /* 1.234 is in doubt only among semicolons, which go with decimal commas. */
            if (by_point && !doubtful_line && (has_comma || table->delimiter == ';')) {
                doubtful = cell;
                doubtful_line = table->line;
            }
        }
    }
    if (doubtful_line)
        ambiguous_mark_error(table, doubtful_line, doubtful);
    return '.';
}

static bool is_whole(Piece cell, const char *allowed)
{
    return cell.start < cell.end && count_bytes_of(cell, allowed) == piece_length(cell);
}

/* Lines such as 3,14 are two columns, unless something in the file suggests that they are one. */
static void check_single_column(Table *table)
{
    Piece suspect = {0};
    size_t suspect_line = 0;
    Lines lines = table->body;
    while (table_next_record(table, &lines)) {
        const Piece *cells = table->cells.items;
        if (table->cells.count > 2 || !is_whole(cells[0], "-0123456789"))
            return;
        if (table->cells.count == 1)
            continue;
        if (!is_whole(cells[1], "0123456789") || cells[1].start != cells[0].end + 1)
            return;
        bool has_leading_zero = *cells[1].start == '0' && piece_length(cells[1]) > 1;
        if (!suspect_line &&
            (has_leading_zero || piece_is(cells[0], "-0") || table->header_width == 1)) {
            suspect = (Piece){cells[0].start, cells[1].end};
            suspect_line = table->line;
        }
    }
    if (suspect_line)
        data_error(&table->file, suspect_line, "glame:data:ambiguous",
                   "'%s' may be one number or two; give 'DecimalSeparator' or 'Delimiter'",
                   piece_excerpt(table->file.G, suspect));
}

void table_find_layout(Table *table)
{
    bool is_guessed = !table->delimiter && !table->mark;
    if (!table->delimiter)
        find_delimiter(table);
    if (!table->header_is_given)
        skip_header(table);
    if (is_guessed && table->delimiter == ',' && table->header_width != 2)
        check_single_column(table);
    if (!table->mark)
        table->mark = find_mark(table);
}

/* tests/unit/parser/test_text.c: encodings, pasted characters and help text. */
#include "tests/unit/parser/expect.h"

#define EXPECT_BYTES(literal, expected) expect_with(literal, sizeof(literal) - 1, NULL, expected)

static void test_line_ends(void)
{
    expect("x = [1\r\n2];\r\ny ...\r\n= 3\r\n", "(= x (matrix [1] [2])); (= y 3)");
    expect("x % one\ry\r%{\rz\r%}\r", "x y");
    expect("x\r\n\r\n)", "error 3:1 unexpected ')' with no bracket to close");
    expect("x\r\n\x1A", "x");
    expect("x\x1A\r\n", "x");
    expect("x\x1Ay", "error 1:2 invalid control character (U+001A)");
    expect("#!/usr/bin/env glame\nx", "x");
    expect_with(NULL, 0, NULL, "");
}

static void test_encodings(void)
{
    expect("\xEF\xBB\xBFx", "x");
    EXPECT_BYTES("\xFF\xFEx\0\r\0\n\0'\0\xE9\0'\0", "x '<C3><A9>'");
    EXPECT_BYTES("\xFE\xFF\0'\xD8\x3D\xDE\x00\0'", "'<F0><9F><98><80>'");
    EXPECT_BYTES("\xFE\xFF\0'\xD8\x3D\0'", "'<EF><BF><BD>'");
    expect("'\xC3\xA9'", "'<C3><A9>'");
    expect("'\xE9'", "'<E9>'");
    expect("x = \xE9", "error 1:5 invalid character '\xC3\xA9' (U+00E9)");
    expect("x % caf\xE9\ny % \xBE\xD8\xD5\x5C\nz % \xE2", "x y z");
}

static void test_pasted_characters(void)
{
    expect("x = \xE2\x80\x98z\xE2\x80\x99",
           "error 1:5 curly quote (U+2018) in code; type ' instead");
    expect("x = 'z\xE2\x80\x99", "error 1:7 curly quote (U+2019) in code; type ' instead");
    expect("x = A\x92", "error 1:6 curly quote (U+0092) in code; type ' instead");
    expect("disp \xE2\x80\x9Cz", "error 1:6 curly double quote (U+201C) in code; type \" instead");
    expect("x = [1 \xE2\x88\x92 2]", "error 1:8 Unicode minus (U+2212) in code; type - instead");
    expect("x \xE2\x88\x92 1", "error 1:3 Unicode minus (U+2212) in code; type - instead");
    expect("f(1, \xE2\x80\xA6\n2)", "error 1:6 ellipsis (U+2026) in code; type ... instead");
    expect("x\xC2\xA0= 1",
           "error 1:2 no-break space (U+00A0) in code; type an ordinary space instead");
    expect("x \xC2\xA0= 1",
           "error 1:3 no-break space (U+00A0) in code; type an ordinary space instead");
    expect("x = \xCE\xB1", "error 1:5 invalid character '\xCE\xB1' (U+03B1)");
    expect("'\xE2\x80\x99' % \xE2\x88\x92", "'<E2><80><99>'");
    expect("disp \xCE\xB1", "(paren disp '<CE><B1>')");
    EXPECT_BYTES("\177ELF\2\1\1\0\0\0",
                 "error 1:1 this is binary data, not M code (it holds NUL bytes)");
}

/* 'last' is the help of the last statement, which is a function, or NULL to skip that check. */
static void expect_help(const char *source, const char *file, const char *last)
{
    Syntax syntax;
    if (CHECK(parse_source(&syntax, source, strlen(source)) == PARSE_OK)) {
        expect_text(source, syntax.help ? syntax.help : "none", file);
        if (last) {
            const char *help = syntax.statements.last->function.help;
            expect_text(source, help ? help : "none", last);
        }
    }
    syntax_free(&syntax);
}

static void test_help(void)
{
    expect_help("#!/bin/glame\n% one\n%% two\n\n% three\nx", " one\n two\n", NULL);
    expect_help("x % one\n% two", "none", NULL);
    expect_help("%{\none\n%}\nx", "one\n", NULL);
    expect_help("function f(a, ...\n b) % no\n  % one\nx\n% no", " one\n", " one\n");
    expect_help("## Copyright\n\n## one\nfunction f\n% no", " one\n", " one\n");
    expect_help("% Copyright\nfunction f\n% one", " one\n", " one\n");
    expect_help("function f\nend % no\n% two\nfunction g\nend", "none", " two\n");
    expect_help("function f\n% one\nx;\nfunction g\n% two\n", " one\n", " two\n");
    expect_help("function f\n% one\nfunction g\n% two\n", " one\n", " two\n");
    expect_help("% script\n1;\nfunction f, x, end\n% no", " script\n", "none");
}

int main(void)
{
    test_line_ends();
    test_encodings();
    test_pasted_characters();
    test_help();
    return check_summary();
}

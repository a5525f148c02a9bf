/* tests/unit/parser/dump.h: syntax trees as S-expressions, to compare with expected text. */
#ifndef GLAME_TESTS_UNIT_PARSER_DUMP_H
#define GLAME_TESTS_UNIT_PARSER_DUMP_H

#include "parser/parse.h"

/* The statements, or the failure as "error 1:5 message". The caller frees the text. */
char *dump_parse(const char *bytes, size_t length, const ParseOptions *options);

/* One node, likewise. */
char *dump_node(const Node *node);

#endif

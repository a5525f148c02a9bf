/* builtins/flame/partition_calls.c: the nine partitioning functions, under all their names.
 *
 * The FLA_ names are reserved: courses ship slow M copies of them beside their exercises. */
#include "builtins/flame/partition.h"

BUILTIN(FLA_Part_2x2, ARGS(4, 4), OUTS(4),
        "[ATL, ATR, ABL, ABR] = FLA_Part_2x2(A, MB, NB, QUADRANT)",
        "Splits an array or an object in four. QUADRANT ('FLA_TL', 'FLA_TR', 'FLA_BL' or\n"
        "'FLA_BR') is MB by NB.")
{
    partition_part(G, call, SPLIT_BOTH);
}
RESERVED(FLA_Part_2x2);
ALIAS(FLA_Part_2x2, "FLAG_Part_2x2", "GLA_Part_2x2", "FLAOOC_Part_2x2");

BUILTIN(FLA_Repart_2x2_to_3x3, ARGS(7, 7), OUTS(9),
        "[A00, A01, A02, A10, A11, A12, A20, A21, A22] = "
        "FLA_Repart_2x2_to_3x3(ATL, ATR, ABL, ABR, MB, NB, QUADRANT)",
        "Splits four blocks into nine. A11 is MB by NB, and is cut from QUADRANT.")
{
    partition_repart(G, call, SPLIT_BOTH);
}
RESERVED(FLA_Repart_2x2_to_3x3);
ALIAS(FLA_Repart_2x2_to_3x3, "FLAG_Repart_2x2_to_3x3", "GLA_Repart_2x2_to_3x3");
ALIAS(FLA_Repart_2x2_to_3x3, "FLAOOC_Repart_2x2_to_3x3");

BUILTIN(FLA_Cont_with_3x3_to_2x2, ARGS(10, 10), OUTS(4),
        "[ATL, ATR, ABL, ABR] = "
        "FLA_Cont_with_3x3_to_2x2(A00, A01, A02, A10, A11, A12, A20, A21, A22, QUADRANT)",
        "Joins nine blocks into four. A11 goes to QUADRANT.")
{
    partition_cont(G, call, SPLIT_BOTH);
}
RESERVED(FLA_Cont_with_3x3_to_2x2);
ALIAS(FLA_Cont_with_3x3_to_2x2, "FLAG_Cont_with_3x3_to_2x2", "GLA_Cont_with_3x3_to_2x2");
ALIAS(FLA_Cont_with_3x3_to_2x2, "FLAOOC_Cont_with_3x3_to_2x2");

BUILTIN(FLA_Part_2x1, ARGS(2, 3), OUTS(2),
        "[AT, AB] = FLA_Part_2x1(A, MB, SIDE)\n[AT, AB] = FLA_Part_2x1(A, SIDE)",
        "Splits an array or an object in two. SIDE ('FLA_TOP' or 'FLA_BOTTOM') has MB rows,\n"
        "by default 0.")
{
    partition_part(G, call, SPLIT_ROWS);
}
RESERVED(FLA_Part_2x1);
ALIAS(FLA_Part_2x1, "FLAG_Part_2x1", "GLA_Part_2x1", "FLAOOC_Part_2x1");

BUILTIN(FLA_Repart_2x1_to_3x1, ARGS(4, 4), OUTS(3),
        "[A0, A1, A2] = FLA_Repart_2x1_to_3x1(AT, AB, MB, SIDE)",
        "Splits two blocks into three. A1 has MB rows, and is cut from SIDE.")
{
    partition_repart(G, call, SPLIT_ROWS);
}
RESERVED(FLA_Repart_2x1_to_3x1);
ALIAS(FLA_Repart_2x1_to_3x1, "FLAG_Repart_2x1_to_3x1", "GLA_Repart_2x1_to_3x1");
ALIAS(FLA_Repart_2x1_to_3x1, "FLAOOC_Repart_2x1_to_3x1");

BUILTIN(FLA_Cont_with_3x1_to_2x1, ARGS(4, 4), OUTS(2),
        "[AT, AB] = FLA_Cont_with_3x1_to_2x1(A0, A1, A2, SIDE)",
        "Joins three blocks of rows into two. A1 goes to SIDE.")
{
    partition_cont(G, call, SPLIT_ROWS);
}
RESERVED(FLA_Cont_with_3x1_to_2x1);
ALIAS(FLA_Cont_with_3x1_to_2x1, "FLAG_Cont_with_3x1_to_2x1", "GLA_Cont_with_3x1_to_2x1");
ALIAS(FLA_Cont_with_3x1_to_2x1, "FLAOOC_Cont_with_3x1_to_2x1");

BUILTIN(FLA_Part_1x2, ARGS(2, 3), OUTS(2),
        "[AL, AR] = FLA_Part_1x2(A, NB, SIDE)\n[AL, AR] = FLA_Part_1x2(A, SIDE)",
        "Splits an array or an object in two. SIDE ('FLA_LEFT' or 'FLA_RIGHT') has NB columns,\n"
        "by default 0.")
{
    partition_part(G, call, SPLIT_COLS);
}
RESERVED(FLA_Part_1x2);
ALIAS(FLA_Part_1x2, "FLAG_Part_1x2", "GLA_Part_1x2", "FLAOOC_Part_1x2");

BUILTIN(FLA_Repart_1x2_to_1x3, ARGS(4, 4), OUTS(3),
        "[A0, A1, A2] = FLA_Repart_1x2_to_1x3(AL, AR, NB, SIDE)",
        "Splits two blocks into three. A1 has NB columns, and is cut from SIDE.")
{
    partition_repart(G, call, SPLIT_COLS);
}
RESERVED(FLA_Repart_1x2_to_1x3);
ALIAS(FLA_Repart_1x2_to_1x3, "FLAG_Repart_1x2_to_1x3", "GLA_Repart_1x2_to_1x3");
ALIAS(FLA_Repart_1x2_to_1x3, "FLAOOC_Repart_1x2_to_1x3");

BUILTIN(FLA_Cont_with_1x3_to_1x2, ARGS(4, 4), OUTS(2),
        "[AL, AR] = FLA_Cont_with_1x3_to_1x2(A0, A1, A2, SIDE)",
        "Joins three blocks of columns into two. A1 goes to SIDE.")
{
    partition_cont(G, call, SPLIT_COLS);
}
RESERVED(FLA_Cont_with_1x3_to_1x2);
ALIAS(FLA_Cont_with_1x3_to_1x2, "FLAG_Cont_with_1x3_to_1x2", "GLA_Cont_with_1x3_to_1x2");
ALIAS(FLA_Cont_with_1x3_to_1x2, "FLAOOC_Cont_with_1x3_to_1x2");

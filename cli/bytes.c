/* cli/bytes.c: reading to the end of a stream. */
#include "cli/bytes.h"

#include <stdlib.h>

Bytes read_whole_stream(FILE *stream)
{
    Bytes contents = {NULL, 0};
    FILE *copy = open_memstream(&contents.bytes, &contents.length);
    char chunk[BUFSIZ];
    for (size_t got; copy && (got = fread(chunk, 1, sizeof chunk, stream)) > 0;)
        fwrite(chunk, 1, got, copy);
    if (copy && fclose(copy) == 0 && !ferror(stream))
        return contents;
    free(contents.bytes);
    return (Bytes){NULL, 0};
}

Bytes read_whole_file(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return (Bytes){NULL, 0};
    Bytes contents = read_whole_stream(file);
    fclose(file);
    return contents;
}

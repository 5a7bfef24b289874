// Lays out JSON in lines of a limited width.
#include "modding/json_layout.h"

#include "content/encode.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Arena arena;
    size_t width;
    FILE *stream;
} Layout;

// `key` is the text before the value on its line.
static void print_value(Layout *layout, const char *key, json_t *json, int indent)
{
    FILE *stream = layout->stream;
    char *line = json_dumps(json, JSON_ENCODE_ANY | ENCODE_PRECISION);
    size_t count = json_object_size(json) + json_array_size(json);
    fprintf(stream, "%*s%s", indent, "", key);
    if ((size_t)indent + strlen(key) + strlen(line) <= layout->width || count == 0) {
        fputs(line, stream);
    } else {
        void *member = json_object_iter(json);
        fputc(json_is_object(json) ? '{' : '[', stream);
        for (size_t i = 0; i < count; i++, member = json_object_iter_next(json, member)) {
            fputs(i > 0 ? ",\n" : "\n", stream);
            if (member) {
                const char *name = source_quote(&layout->arena, json_object_iter_key(member));
                print_value(layout, arena_format(&layout->arena, "%s: ", name), json_object_iter_value(member),
                            indent + 2);
            } else {
                print_value(layout, "", json_array_get(json, i), indent + 2);
            }
        }
        fprintf(stream, "\n%*s%c", indent, "", json_is_object(json) ? '}' : ']');
    }
    free(line);
}

void json_layout_print(json_t *json, size_t width, FILE *stream)
{
    Layout layout = {.width = width, .stream = stream};
    print_value(&layout, "", json, 0);
    fputc('\n', stream);
    arena_free(&layout.arena);
}

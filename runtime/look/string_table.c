#include "look/string_table.h"

typedef struct {
    Text text;
} StringDef;

static const Field string_fields[] = {
    FIELD_TEXT(StringDef, text, "text", .help = "What is shown. An entry may be just this text."),
};

static const Shape string_shape = {SHAPE(StringDef, string_fields), .shorthand = 1};

const TableType string_table = {
    .name = "strings",
    .noun = "string",
    .help = "The words of the menus and messages.",
    .shape = &string_shape,
    .interface = true,
};

const char *strings_get(const Content *content, const char *key)
{
    int32_t index = content_find(content, &string_table, key);
    return index == NONE ? key : ((const StringDef *)content_entry(content, &string_table, index))->text;
}

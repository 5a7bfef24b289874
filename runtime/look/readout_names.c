// Finds readouts in texts, and checks their names while content loads.
#include "look/readout_names.h"

#include "look/variable_table.h"

#include <string.h>

const char *const readout_names[READOUT_COUNT + 1] = {
    "life", "maxLife", "score", "time", "bullets", "frameTime", "moveKeys", "rewindKeys", "pauseKeys",
};

// The kind of the schema's items that hold lists of further names.
static const char declared_names = 0;

void readouts_declare(Schema *schema, const char *const *names)
{
    schema_add_item(schema, &declared_names, "readouts", names);
}

bool readout_is_declared(const Schema *schema, const char *name)
{
    int32_t cursor = 0;
    for (const SchemaItem *item; (item = schema_next_item(schema, &declared_names, &cursor));) {
        if (readout_find(item->value, name) != NONE) {
            return true;
        }
    }
    return false;
}

int32_t readout_find(const char *const *names, const char *name)
{
    for (int32_t i = 0; names && names[i]; i++) {
        if (text_compare_folded(name, names[i]) == 0) {
            return i;
        }
    }
    return NONE;
}

const char *readout_name_at(Arena *arena, const char *text)
{
    size_t length = text[0] == '{' ? strcspn(text + 1, "{}") : 0;
    return length > 0 && text[1 + length] == '}' ? arena_text(arena, text + 1, length) : NULL;
}

static void offer_names(Suggestion *suggestion, const char *const *names)
{
    for (; *names; names++) {
        suggestion_offer(suggestion, *names);
    }
}

const TableType placeholder_table = {.name = "placeholders", .noun = "readout", .derived = true, .exact = true};

void readout_warn_if_mistyped(Loader *loader, const Node *node, const char *name)
{
    Suggestion suggestion = {.word = name};
    offer_names(&suggestion, readout_names);
    int32_t cursor = 0;
    for (const SchemaItem *item; (item = schema_next_item(&loader->content->schema, &declared_names, &cursor));) {
        offer_names(&suggestion, item->value);
    }
    loader_suggest(loader, &suggestion, &content_table(loader->content, &variable_table)->ids);
    if (suggestion.best) {
        loader_warn(loader, node, "unknown-readout", "\"{%s}\" is shown as it is written; did you mean \"{%s}\"?", name,
                    suggestion.best);
    }
}

bool readout_names_button(const char *name)
{
    return text_after_folded(name, "key.") || text_after_folded(name, "pad.");
}

bool readout_names_keys(const Content *content, const char *name)
{
    return text_ends_with_folded(name, "Keys") && content_find(content, &variable_table, name) == NONE;
}

bool readout_exists(const Content *content, const char *name)
{
    return content_find(content, &variable_table, name) != NONE || readout_find(readout_names, name) != NONE ||
           readout_is_declared(&content->schema, name) || readout_names_keys(content, name);
}

void readout_mark_used(Loader *loader, const char *name)
{
    int32_t variable = content_find(loader->content, &variable_table, name);
    if (variable != NONE) {
        loader_table(loader, &variable_table)->entries[variable].used = true;
    }
}

void readouts_check(Loader *loader, const Node *node, const char *text)
{
    for (const char *open = strchr(text, '{'); open; open = strchr(open + 1, '{')) {
        const char *name = readout_name_at(&loader->scratch, open);
        if (name && readout_exists(loader->content, name)) {
            readout_mark_used(loader, name);
        } else if (name && content_find(loader->content, &placeholder_table, name) == NONE) {
            int32_t index = loader_add(loader, &placeholder_table, arena_format(loader->arena, "%s", name), NULL);
            loader_table(loader, &placeholder_table)->entries[index].node = node;
        }
    }
}

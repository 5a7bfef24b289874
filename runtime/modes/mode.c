// Keeps the list of modes in a schema, and the parts that higher layers add to them.
#include "modes/mode.h"

#include "look/readout_names.h"

#include <string.h>

void mode_register(Schema *schema, const Mode *mode)
{
    if (!mode->name || !mode->place_key || !mode->places || !mode->declare || !mode->first_place || !mode->place ||
        !mode->prepare || !mode->start || !mode->retry || !mode->end_step) {
        fatal("the mode \"%s\" lacks a member that is not optional; see modes/mode.h", mode->name ? mode->name : "");
    }
    int32_t cursor = 0;
    for (const Mode *other; (other = mode_next(schema, &cursor));) {
        if (strcmp(other->name, mode->name) == 0) {
            fatal("two modes are named \"%s\"", mode->name);
        }
    }
    schema_add_item(schema, &mode_table, mode->name, mode);
    if (mode->readouts) {
        readouts_declare(schema, mode->readouts);
    }
    mode->declare(schema);
}

int32_t mode_count(const Content *content)
{
    return content_count(content, &mode_table);
}

const Mode *mode_get(const Content *content, int32_t index)
{
    assert(index >= 0 && index < mode_count(content));
    return content_entry(content, &mode_table, index);
}

int32_t mode_index(const Content *content, const Mode *mode)
{
    return content_find(content, &mode_table, mode->name);
}

const Mode *mode_next(const Schema *schema, int32_t *cursor)
{
    const SchemaItem *item = schema_next_item(schema, &mode_table, cursor);
    return item ? item->value : NULL;
}

void mode_add_part(Schema *schema, const Mode *mode, const ModePart *built_in, const void *part)
{
    assert(built_in && part);
    schema_add_item(schema, built_in, mode->name, part);
}

const void *mode_find_part(const Schema *schema, const Mode *mode, const ModePart *built_in)
{
    int32_t cursor = 0;
    for (const SchemaItem *item; (item = schema_next_item(schema, built_in, &cursor));) {
        if (strcmp(item->name, mode->name) == 0) {
            return item->value;
        }
    }
    while (built_in->mode && built_in->mode != mode) {
        built_in++;
    }
    return built_in->part;
}

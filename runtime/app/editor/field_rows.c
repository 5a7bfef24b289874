// Builds a row of the panel for each field, and writes the values that the user enters there.
#include "app/app_state.h"
#include "app/editor/editor.h"
#include "base/hash.h"
#include "edit/equipping.h"
#include "edit/typing.h"
#include "edit/writing.h"
#include "ui/tools/object_rows.h"
#include "world/pool.h"

#include <string.h>

// A row's subject is its address.
enum { ACTION_TYPE = FIELD_ROW_FIRST_ACTION, ACTION_FLIP, ACTION_PICK, ACTION_REMOVE, ACTION_EQUIP, ACTION_COPY_LAST };
enum { MOST_SUGGESTED = 8 };

static void add_field(Panel *panel, const Address *address, const char *label);

static const char *hint_for(const Address *address)
{
    const char *help = address->field.help ? address->field.help : "";
    if (!address->node) {
        return help;
    }
    const Origin *origin = address->node->origin;
    if (address_is_own(address)) {
        return address->field.required ? help : arena_format(address->arena, "%s Type nothing to unset it.", help);
    }
    while (origin->parent->parent && origin->parent->parent->parent) {
        origin = origin->parent;
    }
    return arena_format(address->arena, "%s It comes from %s in %s; a change here overrides that.", help,
                        origin_path(origin, address->arena), origin->source->name);
}

static const char *shown_value(const Address *address)
{
    if (address->node) {
        return typing_show(address);
    }
    uint32_t value[POOL_LARGEST_ITEM / 4];
    address_read(address, value);
    return object_rows_value(address->arena, address->content, &address->field, value);
}

// Returns the word or name that the field offers at an index, or NULL past the last one.
static const char *option_at(const Address *address, int32_t index)
{
    const Field *field = typing_named_field(address);
    if (field->kind == FIELD_KIND_WORD) {
        return field->words[index];
    }
    return field->kind == FIELD_KIND_NAME && index < content_count(address->content, field->table)
               ? content_id(address->content, field->table, index)
               : NULL;
}

static void add_suggestions(Panel *panel, const Address *address)
{
    const TextBox *box = &panel->state->box;
    for (int32_t i = 0, shown = 0; option_at(address, i) && shown < MOST_SUGGESTED; i++) {
        if (box->is_selected || text_contains_folded(option_at(address, i), box->text)) {
            Row *row = panel_add_button(panel, option_at(address, i), ACTION_PICK, 2);
            row->subject = address;
            row->argument = i;
            row->hint = row->label;
            row->is_offer = true;
            shown++;
        }
    }
}

static void add_value(Panel *panel, const Address *address, const char *label)
{
    Row *row = panel_add(panel, ROW_VALUE, label);
    row->value = shown_value(address);
    row->hint = hint_for(address);
    row->is_dim = !address->node;
    row->color = address->node && !address_is_own(address) ? 0xb4c4dcff : 0;
    row->subject = address;
    row->key = hash_text(address_path(address));
    row->is_typed = address->field.kind != FIELD_KIND_FLAG;
    row->action = row->is_typed ? ACTION_TYPE : ACTION_FLIP;
    if (row->key == panel->state->typing) {
        add_suggestions(panel, address);
    }
}

static bool is_hidden(const char *name, const char *const *hidden)
{
    while (hidden && *hidden && strcmp(*hidden, name) != 0) {
        hidden++;
    }
    return hidden && *hidden;
}

// Adds the members that are set, or else those that are not. Returns how many members it left out.
static int32_t add_members(Panel *panel, const Address *address, const Shape *shape, const char *const *hidden,
                           bool are_set)
{
    int32_t others = 0;
    for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
        if (field->kind == FIELD_KIND_EMBED) {
            others += add_members(panel, address, field->shape, hidden, are_set);
        } else if (field->name && field->kind != FIELD_KIND_IGNORED && !is_hidden(field->name, hidden) &&
                   field->kind != FIELD_KIND_PARTS) {
            const Address *member = address_member(address, field->name);
            if ((member->node != NULL) == are_set) {
                add_field(panel, member, field->name);
            } else {
                others++;
            }
        }
    }
    return others;
}

static bool add_fold(Panel *panel, RowKind kind, const char *label, const Address *address, const char *part)
{
    Row *row = panel_add(panel, kind, label);
    row->hint = address->field.help;
    row->is_dim = part[0] || !address->node;
    return panel_fold(panel, row, arena_format(address->arena, "%s%s", address_path(address), part));
}

static void add_action(Panel *panel, const char *label, int32_t action, const Address *address)
{
    panel_add_button(panel, label, action, 1)->subject = address;
}

static void add_components(Panel *panel, const Address *object)
{
    const Address *components = address_member(object, "components");
    const Schema *schema = &object->content->schema;
    panel_add(panel, ROW_HEADING, "components");
    for (int32_t i = 0; i < schema->part_count; i++) {
        if (node_get(components->node, schema->parts[i]->name)) {
            add_field(panel, address_member(components, schema->parts[i]->name), schema->parts[i]->name);
        }
    }
    if (!address_blueprint(object) || !add_fold(panel, ROW_VALUE, "Add a component", components, "+")) {
        return;
    }
    for (int32_t i = 0; i < schema->part_count; i++) {
        const PartType *part = schema->parts[i];
        if (equipping_offers(object, (const ComponentType *)part)) {
            const char *company = equipping_describe(object, (const ComponentType *)part);
            Row *row = panel_add_value(panel, part->name, "%s%s", company[0] ? "with " : "", company);
            row->indent++;
            row->hint = part->help;
            row->action = ACTION_EQUIP;
            row->argument = i;
            row->subject = object;
        }
    }
}

void field_rows_describe(Panel *panel, const Address *address, const char *const *hidden)
{
    const Shape *shape = address->field.shape;
    int32_t unset = add_members(panel, address, shape, hidden, true);
    bool is_all_unset = !address->node || address->node->count == 0;
    if (unset > 0 && ((is_all_unset && unset < MOST_SUGGESTED) ||
                      add_fold(panel, ROW_VALUE, arena_format(address->arena, "%d more", unset), address, "..."))) {
        add_members(panel, address, shape, hidden, false);
    }
    if (shape_find(shape, "components")) {
        add_components(panel, address);
    }
}

static const char *item_label(const Address *item)
{
    const Node *node = item->node;
    const Node *name = node_get(node, "name") ? node_get(node, "name") : node_get(node, "id");
    return arena_format(item->arena, "%d  %s", item->index + 1, name && name->kind == NODE_TEXT ? name->text : "");
}

static void add_inside(Panel *panel, const Address *address)
{
    if (address->field.kind == FIELD_KIND_STRUCT) {
        field_rows_describe(panel, address, NULL);
    } else if (address->field.kind == FIELD_KIND_LIST) {
        for (int32_t i = 0; i < address_count(address); i++) {
            add_field(panel, address_item(address, i), item_label(address_item(address, i)));
        }
        add_action(panel, "Add one like the last", ACTION_COPY_LAST, address);
    } else if (address->node) {
        for (const Node *entry = address->node->children, *end = entry + address->node->count; entry < end; entry++) {
            if (entry->kind != NODE_NULL) {
                add_field(panel, address_member(address, entry->key), entry->key);
            }
        }
    }
    if (address->node) {
        add_action(panel, arena_format(address->arena, "Remove %s", address->key ? address->key : "it"), ACTION_REMOVE,
                   address);
    }
}

static void add_field(Panel *panel, const Address *address, const char *label)
{
    if (typing_takes_whole(address)) {
        add_value(panel, address, label);
    } else if (add_fold(panel, ROW_VALUE, label, address, "")) {
        panel->indent++;
        add_inside(panel, address);
        panel->indent--;
    }
}

// A point is written a number at a time, so that it keeps its form.
static bool write_typed(Drafts *drafts, const Address *address, const char *typed)
{
    if (!typed[strspn(typed, " ")]) {
        return !address->node || write_removal(drafts, address);
    }
    const char *value = typing_read(address, typed);
    json_t *json = address->field.kind == FIELD_KIND_STRUCT ? json_loads(value, 0, NULL) : NULL;
    double x = 0;
    double y = 0;
    bool is_point = json && address->field.shape->pair && json_unpack(json, "[FF!]", &x, &y) == 0 &&
                    fmax(fabs(x), fabs(y)) <= FIELD_LIMIT;
    json_decref(json);
    return is_point ? write_point(drafts, address, (Vec2){(float)x, (float)y}) : write_value(drafts, address, value);
}

static bool write_choice(Drafts *drafts, const Address *address, PanelChoice choice)
{
    switch (choice.row->action) {
    case ACTION_TYPE:
        return write_typed(drafts, address, choice.typed);
    case ACTION_FLIP:
        return write_value(drafts, address, strcmp(choice.row->value, "true") == 0 ? "false" : "true");
    case ACTION_PICK:
        return write_value(drafts, address, typing_read(address, option_at(address, choice.row->argument)));
    case ACTION_EQUIP:
        return equipping_add(drafts, address,
                             (const ComponentType *)address->content->schema.parts[choice.row->argument]);
    default:
        return write_item(drafts, address, address_item_text(address, address_count(address) - 1));
    }
}

void field_rows_choose(App *app, PanelChoice choice)
{
    if (choice.row->action == ACTION_REMOVE) {
        editor_remove(app, choice.row->subject);
    } else if (choice.row->action == ACTION_TYPE && !choice.typed) {
        app_notify(app, "That is too long to type here. Change it in its file", false);
    } else {
        editor_commit(app, write_choice(editor_begin(app), choice.row->subject, choice));
    }
}

// Declares the keys of the `variables` table.
#include "look/variable_table.h"

#include "content/loader.h"
#include "content/range.h"

static const char *const scope_words[] = {"scene", "game", "object", NULL};

static void finish_variable(Loader *loader, const Node *node, void *value)
{
    VariableDef *variable = value;
    range_check(loader, node, variable->min, variable->max);
    variable->initial = float_clamp(variable->initial, variable->min, variable->max);
    if (content_find(loader->content, &variable_table, node->key) == VARIABLES_MOST) {
        loader_error(loader, node, "limit", "this is past the limit of %d variables", VARIABLES_MOST);
    }
}

static const Field variable_fields[] = {
    FIELD_FLOAT(VariableDef, initial, "initial", .help = "The variable's value until a rule changes it."),
    FIELD_FLOAT(VariableDef, min, "min", .initial = -FIELD_LIMIT,
                .help = "The lowest value that the variable can have."),
    FIELD_FLOAT(VariableDef, max, "max", .initial = FIELD_LIMIT,
                .help = "The highest value that the variable can have."),
    FIELD_WORD(
        VariableDef, scope, "scope", .words = scope_words,
        .help = "Whether the variable is reset in each scene, lasts the whole game, or has a value for each object."),
};

static const Shape variable_shape = {SHAPE(VariableDef, variable_fields), .shorthand = 1, .finish = finish_variable};

const TableType variable_table = {
    .name = "variables",
    .noun = "variable",
    .help = "Numbers that rules set and compare, and that texts show.",
    .shape = &variable_shape,
    .warn_unused = true,
};

static const VariableDef usual_rank = {.min = 0, .max = 1, .scope = SCOPE_GAME};

void rank_declare(Schema *schema)
{
    schema_add_item(schema, &variable_table, "rank", &usual_rank);
}

void rank_set_initial(Loader *loader, const Node *node, float rank)
{
    int32_t index = content_find(loader->content, &variable_table, "rank");
    if (variable_is_built_in(loader->content, index)) {
        VariableDef *own = arena_copy(loader->arena, &usual_rank, sizeof usual_rank);
        own->initial = rank;
        loader_table(loader, &variable_table)->entries[index].value = own;
    } else if (node) {
        loader_warn(loader, node, "no-effect",
                    "\"rank\" cannot work here: the pack has a variable of that name; give that an \"initial\" value");
    }
}

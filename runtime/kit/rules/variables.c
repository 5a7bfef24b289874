// Stores the values of variables, and implements the rule words that change and test them.
//
// Only variables that have been set are stored, so a new variable in the content changes no save. The values are sorted
// by their owner's slot.
#include "kit/rules/variables.h"

#include "kit/rules/language.h"

typedef struct {
    int32_t variable;
    ObjectId owner;
    float value;
    float opening; // the value when the current wave, scene or room began
} VariableValue;

static const Field value_fields[] = {
    FIELD_NAME(VariableValue, variable, "variable", .table = &variable_table, .expendable = true,
               .help = "The variable that has this value."),
    FIELD_OBJECT(VariableValue, owner, "owner",
                 .help = "The object that owns the value, if the variable's scope is `object`."),
    FIELD_FLOAT(VariableValue, value, "value", .help = "The variable's current value."),
    FIELD_FLOAT(VariableValue, opening, "opening", .cosmetic = true,
                .help = "The variable's value when the current wave, scene or room began. A retry restores it."),
};

static const Shape value_shape = {SHAPE(VariableValue, value_fields)};

const PoolType variable_pool = {.name = "variables", .shape = &value_shape, .fixed = VARIABLES_MOST, .per_object = 8};

static ObjectId owner_of(const World *world, int32_t variable, ObjectId id)
{
    assert(variable >= 0 && variable < content_count(world->content, &variable_table));
    bool is_own = variable_def(world->content, variable)->scope == SCOPE_OBJECT && object_exists(world, id);
    return is_own ? object_root(world, id) : NO_OBJECT;
}

static int64_t slot_of(const void *item)
{
    return ((const VariableValue *)item)->owner.index;
}

// Returns the index of a value, or else the index at which to insert it.
static int32_t find(const World *world, int32_t variable, ObjectId owner, bool *is_there)
{
    const Pool *pool = world_pool(world, &variable_pool);
    const VariableValue *values = pool->items;
    int32_t at = pool_lower_bound(pool, slot_of, owner.index);
    for (*is_there = false; at < pool->count && values[at].owner.index == owner.index; at++) {
        world_add_work(world, 1);
        if (values[at].variable == variable && object_same(values[at].owner, owner)) {
            *is_there = true;
            break;
        }
    }
    return at;
}

float variable_get(const World *world, int32_t variable, ObjectId owner)
{
    const Pool *pool = world_pool(world, &variable_pool);
    bool is_there = false;
    int32_t at = find(world, variable, owner_of(world, variable, owner), &is_there);
    return is_there ? ((const VariableValue *)pool_at(pool, at))->value
                    : variable_def(world->content, variable)->initial;
}

void variable_set(World *world, int32_t variable, ObjectId owner, float value)
{
    const VariableDef *def = variable_def(world->content, variable);
    Pool *pool = world_pool(world, &variable_pool);
    bool is_there = false;
    owner = owner_of(world, variable, owner);
    int32_t at = find(world, variable, owner, &is_there);
    if (is_there || world_insert(world, pool, at, &(VariableValue){variable, owner, 0, def->initial})) {
        ((VariableValue *)pool_at(pool, at))->value = float_clamp(value, def->min, def->max);
    }
}

static bool lasts_the_game(const World *world, const void *item)
{
    const VariableValue *value = item;
    return value->variable != NONE && variable_def(world->content, value->variable)->scope == SCOPE_GAME;
}

static bool has_living_owner(const World *world, const void *item)
{
    const VariableValue *value = item;
    return value->variable != NONE && (value->owner.generation == 0 || object_exists(world, value->owner));
}

void variables_forget_local(World *world)
{
    pool_keep_only(world_pool(world, &variable_pool), world, lasts_the_game);
}

void variables_note_opening(World *world)
{
    const Pool *pool = world_pool(world, &variable_pool);
    for (VariableValue *value = pool->items, *end = value + pool->count; value < end; value++) {
        value->opening = value->value;
    }
}

void variables_restore_opening(World *world)
{
    const Pool *pool = world_pool(world, &variable_pool);
    for (VariableValue *value = pool->items, *end = value + pool->count; value < end; value++) {
        value->value = value->opening;
    }
}

void variables_sweep(World *world)
{
    pool_keep_only(world_pool(world, &variable_pool), world, has_living_owner);
}

typedef struct {
    int32_t who;
    int32_t variable;
    float amount;
    int32_t times;
} VariableChange;

typedef struct {
    int32_t who;
    int32_t variable;
    Comparison comparison;
    int32_t minus;
} VariableTest;

static float amount_of(const RuleContext *context, const VariableChange *change)
{
    return change->amount * (change->times == NONE ? 1 : variable_get(context->world, change->times, context->self));
}

static void set(const RuleContext *context, ObjectId target, const void *settings)
{
    const VariableChange *change = settings;
    variable_set(context->world, change->variable, target, amount_of(context, change));
}

static void add(const RuleContext *context, ObjectId target, const void *settings)
{
    const VariableChange *change = settings;
    variable_set(context->world, change->variable, target,
                 variable_get(context->world, change->variable, target) + amount_of(context, change));
}

static bool compares(const RuleContext *context, ObjectId subject, const void *settings)
{
    const VariableTest *test = settings;
    float less = test->minus == NONE ? 0 : variable_get(context->world, test->minus, subject);
    return comparison_holds(&test->comparison, variable_get(context->world, test->variable, subject) - less);
}

#define FIELD_VARIABLE(...) FIELD_NAME(__VA_ARGS__, .table = &variable_table)
#define FIELD_MULTIPLIER \
    FIELD_VARIABLE(VariableChange, times, "times", .help = "A variable whose value multiplies the number.")

static const ActionType actions[] = {
    ACTION(VariableChange, set,
           FIELD_VARIABLE(VariableChange, variable, "set", .required = true, .help = "Sets this variable to a number.",
                          .example = "This trap takes all the player's coins. "
                                     "{'variables': {'coins': 0}} "
                                     "{'position': [200, 396], 'body': {'width': 32, 'height': 8}, 'components': "
                                     "{'sensor': {'tag': 'hero'}, 'rules': {'entered': [{'set': 'coins', 'to': 0}]}}}"),
           FIELD_FLOAT(VariableChange, amount, "to", .initial = 1, .help = "The variable's new value."),
           FIELD_MULTIPLIER, FIELD_TARGET(VariableChange)),
    ACTION(VariableChange, add,
           FIELD_FLOAT(VariableChange, amount, "add", .required = true,
                       .help = "Adds this number to a variable. Use a negative number to subtract.",
                       .example = "This coin adds 1 to a counter. "
                                  "{'variables': {'coins': 0}} "
                                  "{'prefab': 'pickup', 'position': [200, 385], 'components': {'rules': {'collected': "
                                  "[{'add': 1, 'to': 'coins'}]}}}"),
           FIELD_VARIABLE(VariableChange, variable, "to", .required = true,
                          .help = "The variable to which the number is added."),
           FIELD_MULTIPLIER, FIELD_TARGET(VariableChange)),
};

static const ConditionType conditions[] = {
    CONDITION(
        VariableTest, compares,
        FIELD_VARIABLE(
            VariableTest, variable, "variable", .required = true,
            .help = "Compares the value of this variable. Write the comparison beside the word, with a key "
                    "such as `atLeast`.",
            .example = "This exit works only if the player has at least 3 coins. "
                       "{'variables': {'coins': 0}} "
                       "{'position': [200, 396], 'body': {'width': 32, 'height': 8}, 'components': {'sensor': {'tag': "
                       "'hero'}, 'rules': {'entered': [{'if': {'variable': 'coins', 'atLeast': 3}, 'then': 'win'}]}}}"),
        FIELD_EMBED(VariableTest, comparison, &comparison_shape),
        FIELD_VARIABLE(
            VariableTest, minus, "minus",
            .help = "A second variable, which is subtracted before the comparison. Use it to compare two variables."),
        FIELD_SUBJECT(VariableTest)),
};

void variables_declare(Schema *schema)
{
    actions_declare(schema, actions, COUNT_OF(actions));
    conditions_declare(schema, conditions, COUNT_OF(conditions));
}

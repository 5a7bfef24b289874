// Adds rule words to a schema, and checks that each is declared as the language needs.
#include "kit/rules/language.h"

#include "kit/expressions/conditions.h"
#include "kit/rules/budget.h"
#include "kit/scripts/rule_scripts.h"

const ChoiceFamily action_family = {.noun = "action", .dialect = &rule_dialect, .finish_list = routine_declare};
const ChoiceFamily condition_family = {
    .noun = "condition", .for_text = &expression_condition.shape, .finish_list = routine_declare};

bool language_spend_on_list(const RuleContext *context, int32_t count)
{
    bool is_allowed = language_spend(context, 0);
    context->world->work->done[WORK_RULES] += is_allowed ? count : 0;
    return is_allowed;
}

bool language_spend_on_objects(const RuleContext *context, int32_t count)
{
    return language_spend(context, count / OBJECTS_TO_A_COST);
}

// A word without a target passes too. Its `who` is derived, or has no field.
static bool starts_with_who(const Shape *shape)
{
    for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
        if (field->offset == 0 && field->kind == FIELD_KIND_EMBED) {
            return starts_with_who(field->shape);
        }
        if (field->offset == 0 && field->size > 0) {
            return field->size == sizeof(RuleTarget) &&
                   (field->table == &who_table || field->kind == FIELD_KIND_DERIVED);
        }
    }
    return shape->size >= sizeof(RuleTarget);
}

static void declare_word(Schema *schema, const ChoiceFamily *family, const Shape *shape)
{
    if (!starts_with_who(shape)) {
        fatal("the settings of the %s \"%s\" must start with the member `int32_t who`", family->noun,
              shape->fields->name);
    }
    if (shape->size > POOL_LARGEST_ITEM) {
        fatal("the settings of the %s \"%s\" have more than %d bytes", family->noun, shape->fields->name,
              POOL_LARGEST_ITEM);
    }
    schema_add_choice(schema, family, shape);
}

void words_declare(Schema *schema, const ChoiceFamily *family, const ActionType *types, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        declare_word(schema, family, &types[i].shape);
    }
}

void actions_declare(Schema *schema, const ActionType *types, int32_t count)
{
    words_declare(schema, &action_family, types, count);
}

void conditions_declare(Schema *schema, const ConditionType *types, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        declare_word(schema, &condition_family, &types[i].shape);
    }
}

// Runs actions and conditions, finds their targets, and implements comparisons and the logical words.
#include "kit/rules/language.h"

#include "content/loader.h"
#include "kit/heroes.h"
#include "world/transform.h"
#include "world/work.h"

// Each action or condition costs 1, and so does looking at OBJECTS_TO_A_COST objects in a search for a name.
enum { OBJECTS_TO_A_COST = 16 };

static const char *const who_words[WHO_FIRST_NAME] = {"self", "other", "parent", "hero"};

const ChoiceFamily action_family = {"action"};
const ChoiceFamily condition_family = {"condition"};

// Adds the name of every object to who_table. An entry's value is its index in name_table.
static void define_names(Loader *loader)
{
    for (int32_t i = -WHO_FIRST_NAME; i < content_count(loader->content, &name_table); i++) {
        const char *name = i < 0 ? who_words[i + WHO_FIRST_NAME] : content_id(loader->content, &name_table, i);
        int32_t who = content_find(loader->content, &who_table, name);
        const Node *mention =
            who < WHO_FIRST_NAME ? NULL : content_table(loader->content, &who_table)->entries[who].node;
        if (mention) {
            loader_check_case(loader, mention->origin, AT_VALUE, mention->text, name);
        }
        loader_define(loader, &who_table, name, arena_copy(loader->arena, &i, sizeof i));
    }
}

const TableType who_table = {.name = "targets",
                             .noun = "object",
                             .derived = true,
                             .is_late = true,
                             .open = true,
                             .promised = true,
                             .finish = define_names};

static bool spend(const RuleContext *context, int32_t cost)
{
    World *world = context->world;
    world->work->done[WORK_ACTIONS] += cost;
    if (work_is_within_budget(world, WORK_ACTIONS) && work_is_within_budget(world, WORK_RULES)) {
        return true;
    }
    work_report_cut(world, WORK_RULES, context->self);
    return false;
}

bool language_spend_on_list(const RuleContext *context, int32_t count)
{
    bool is_allowed = spend(context, 0);
    context->world->work->done[WORK_RULES] += is_allowed ? count : 0;
    return is_allowed;
}

bool language_spend_on_objects(const RuleContext *context, int32_t count)
{
    return spend(context, count / OBJECTS_TO_A_COST);
}

// A search for the objects with a name, in the subtree at `root`, or in the whole world if `root` is NONE.
typedef struct {
    int32_t name, root, slot, end;
} NameSearch;

static bool next_named(const RuleContext *context, NameSearch *search, ObjectId *found)
{
    const World *world = context->world;
    for (int32_t seen = 1; search->slot != NONE && search->slot < search->end; seen++) {
        *found = object_in_slot(world, search->slot);
        search->slot = search->root == NONE ? search->slot + 1 : object_walk(world, search->root, search->slot);
        if (seen % OBJECTS_TO_A_COST == 0 && !spend(context, 1)) {
            return false;
        }
        if (!object_destroyed(world, *found) && object_traits(world, *found)->name == search->name) {
            return spend(context, 1);
        }
    }
    return false;
}

// Starts a search in the smallest subtree around `self` that contains the name.
static NameSearch search_by_name(const RuleContext *context, int32_t who)
{
    const World *world = context->world;
    int32_t name = *(const int32_t *)content_entry(world->content, &who_table, who);
    for (int32_t root = context->self.index; root != NONE; root = world->objects[root].parent) {
        world_add_work(world, 2);
        // The name of `self` does not end the search, so an object that uses its own name also finds the others.
        NameSearch search = {name, root, world->links[root].first_child, INT32_MAX};
        NameSearch trial = search;
        if (next_named(context, &trial, &(ObjectId){0})) {
            return search;
        }
        if (root != context->self.index && world->objects[root].traits.name == name) {
            return (NameSearch){name, root, root, INT32_MAX};
        }
    }
    return (NameSearch){name, NONE, 0, world->object_pool->count};
}

const char *who_name(const Content *content, int32_t who)
{
    return who < WHO_FIRST_NAME
               ? ""
               : content_id(content, &name_table, *(const int32_t *)content_entry(content, &who_table, who));
}

ObjectId who_find(const RuleContext *context, int32_t who)
{
    const World *world = context->world;
    if (who < WHO_FIRST_NAME) {
        ObjectId id = context->self;
        if (who == WHO_OTHER) {
            id = context->other;
        } else if (who == WHO_PARENT) {
            id = object_parent(world, context->self);
        } else if (who == WHO_HERO) {
            id = hero_concerned(world, player_of(world, context->other) != NONE ? context->other : context->self);
        }
        return object_exists(world, id) ? id : NO_OBJECT;
    }
    ObjectId nearest = NO_OBJECT;
    float least = INFINITY;
    NameSearch search = search_by_name(context, who);
    for (ObjectId id; next_named(context, &search, &id);) {
        float distance = vec_length(transform_between(world, context->self, id));
        if (distance < least) {
            nearest = id;
            least = distance;
        }
    }
    return nearest;
}

bool who_anchor(const RuleContext *context, int32_t anchor, Vec2 *point)
{
    ObjectId id = anchor == NONE ? NO_OBJECT : who_find(context, anchor);
    if (object_exists(context->world, id)) {
        *point = vec_add(*point, transform_world(context->world, id)->position);
    }
    return anchor == NONE || object_exists(context->world, id);
}

void actions_run(const RuleContext *context, ChoiceList actions)
{
    WorkKind outer = work_begin(context->world, WORK_RULES);
    for (int32_t i = 0; i < actions.count && spend(context, 1); i++) {
        const ActionType *type = (const ActionType *)actions.items[i].shape;
        const RuleTarget *settings = actions.items[i].value;
        if (settings->who >= WHO_FIRST_NAME) {
            NameSearch search = search_by_name(context, settings->who);
            for (ObjectId id; next_named(context, &search, &id);) {
                type->run(context, id, settings);
            }
            continue;
        }
        ObjectId target = who_find(context, settings->who);
        if (object_exists(context->world, target)) {
            type->run(context, target, settings);
        }
    }
    work_end(context->world, outer);
}

bool conditions_hold(const RuleContext *context, ChoiceList conditions)
{
    WorkKind outer = work_begin(context->world, WORK_RULES);
    bool holds = true;
    for (int32_t i = 0; i < conditions.count && holds; i++) {
        const ConditionType *type = (const ConditionType *)conditions.items[i].shape;
        const RuleTarget *settings = conditions.items[i].value;
        ObjectId subject = who_find(context, settings->who);
        holds = spend(context, 1) && object_exists(context->world, subject) && type->holds(context, subject, settings);
    }
    work_end(context->world, outer);
    return holds;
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
    schema_add_choice(schema, family, shape);
}

void actions_declare(Schema *schema, const ActionType *types, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        declare_word(schema, &action_family, &types[i].shape);
    }
}

void conditions_declare(Schema *schema, const ConditionType *types, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        declare_word(schema, &condition_family, &types[i].shape);
    }
}

static void finish_comparison(Loader *loader, const Node *node, void *value)
{
    Comparison *comparison = value;
    comparison->is_exact = node->kind != NODE_OBJECT || node_get(node, "equals");
    bool has_bound =
        node_get(node, "above") || node_get(node, "below") || node_get(node, "atLeast") || node_get(node, "atMost");
    if (!comparison->is_exact && !has_bound) {
        loader_error(loader, node, "missing-key",
                     "a comparison needs \"equals\", \"above\", \"below\", \"atLeast\" or \"atMost\"");
    }
}

// This is larger than any number that a rule can measure.
#define NO_BOUND 1e12

static const Field comparison_fields[] = {
    FIELD_FLOAT(Comparison, equals, "equals",
                .help = "The number must be exactly this value. By default it can have any value."),
    FIELD_FLOAT(Comparison, above, "above", .initial = -NO_BOUND, .min = -NO_BOUND, .max = NO_BOUND,
                .help = "The number must be greater than this value."),
    FIELD_FLOAT(Comparison, below, "below", .initial = NO_BOUND, .min = -NO_BOUND, .max = NO_BOUND,
                .help = "The number must be less than this value."),
    FIELD_FLOAT(Comparison, at_least, "atLeast", .initial = -NO_BOUND, .min = -NO_BOUND, .max = NO_BOUND,
                .help = "The number must be this value or greater."),
    FIELD_FLOAT(Comparison, at_most, "atMost", .initial = NO_BOUND, .min = -NO_BOUND, .max = NO_BOUND,
                .help = "The number must be this value or less."),
    FIELD_DERIVED(Comparison, is_exact),
};

const Shape comparison_shape = {SHAPE(Comparison, comparison_fields), .shorthand = 1, .finish = finish_comparison};

bool comparison_holds(const Comparison *comparison, float value)
{
    return (!comparison->is_exact || value == comparison->equals) && value > comparison->above &&
           value < comparison->below && value >= comparison->at_least && value <= comparison->at_most;
}

float comparison_last_bound(const Comparison *comparison)
{
    float upper = comparison->is_exact ? comparison->equals : float_min(comparison->below, comparison->at_most);
    return upper < (float)NO_BOUND ? upper : float_max(comparison->above, comparison->at_least);
}

typedef struct {
    int32_t who;
    ChoiceList conditions, then, otherwise;
} Branch;

typedef struct {
    int32_t who;
    ChoiceList conditions;
} Logic;

static void run_branch(const RuleContext *context, ObjectId target, const void *settings)
{
    (void)target;
    const Branch *branch = settings;
    actions_run(context, conditions_hold(context, branch->conditions) ? branch->then : branch->otherwise);
}

static bool is_not(const RuleContext *context, ObjectId subject, const void *settings)
{
    (void)subject;
    return !conditions_hold(context, ((const Logic *)settings)->conditions);
}

static bool is_all(const RuleContext *context, ObjectId subject, const void *settings)
{
    return !is_not(context, subject, settings);
}

static bool is_any(const RuleContext *context, ObjectId subject, const void *settings)
{
    (void)subject;
    ChoiceList conditions = ((const Logic *)settings)->conditions;
    for (int32_t i = 0; i < conditions.count; i++) {
        if (conditions_hold(context, (ChoiceList){&conditions.items[i], 1})) {
            return true;
        }
    }
    return false;
}

static const ActionType actions[] = {
    ACTION(Branch, run_branch,
           FIELD_CONDITIONS(
               Branch, conditions, "if", .required = true,
               .help = "Runs the actions under `then` if all these conditions are true. Otherwise, it "
                       "runs the actions under `else`.",
               .example = "This pickup heals a wounded hero, and otherwise gives 50 points. "
                          "{'prefab': 'pickup', 'position': [200, 385], 'components': {'rules': {'collected': [{'if': "
                          "{'wounded': 'other'}, 'then': {'heal': 1, 'target': 'other'}, 'else': {'score': 50}}]}}}"),
           FIELD_ACTIONS(Branch, then, "then", .help = "The actions that run if all the conditions are true."),
           FIELD_ACTIONS(Branch, otherwise, "else", .help = "The actions that run if any of the conditions is false."),
           FIELD_NOBODY(Branch)),
};

static const ConditionType conditions[] = {
    CONDITION(Logic, is_not,
              FIELD_CONDITIONS(
                  Logic, conditions, "not", .required = true,
                  .help = "Tests whether at least one of these conditions is false. With a single "
                          "condition, it gives the opposite result.",
                  .example =
                      "This hero is red while it is in the air. "
                      "{'prefab': 'platformerCharacter', 'position': [40, 380], 'components': {'rules': {'step': "
                      "{'if': {'not': 'onFloor'}, 'then': {'tint': '#ff0000'}, 'else': {'tint': '#ffffff'}}}}}"),
              FIELD_NOBODY(Logic)),
    CONDITION(Logic, is_all,
              FIELD_CONDITIONS(
                  Logic, conditions, "all", .required = true, .help = "Tests whether all these conditions are true.",
                  .example =
                      "This enemy jumps when the hero is near, or every two seconds if it is wounded. "
                      "{'prefab': 'enemy', 'position': [300, 388], 'components': {'rules': {'step': {'if': {'any': "
                      "[{'distance': {'below': 60}}, {'all': ['wounded', {'every': 120}]}]}, 'then': 'jump'}}}}"),
              FIELD_NOBODY(Logic)),
    CONDITION(
        Logic, is_any,
        FIELD_CONDITIONS(
            Logic, conditions, "any", .required = true,
            .help = "Tests whether at least one of these conditions is true.",
            .example =
                "This hero is red while it touches a wall or a ceiling. "
                "{'prefab': 'platformerCharacter', 'position': [40, 380], 'components': {'rules': {'step': {'if': "
                "{'any': ['onWall', 'onCeiling']}, 'then': {'tint': '#ff0000'}, 'else': {'tint': '#ffffff'}}}}}"),
        FIELD_NOBODY(Logic)),
};

void language_declare(Schema *schema)
{
    for (int32_t i = 0; i < WHO_FIRST_NAME; i++) {
        schema_add_name(schema, &who_table, who_words[i]);
    }
    actions_declare(schema, actions, COUNT_OF(actions));
    conditions_declare(schema, conditions, COUNT_OF(conditions));
}

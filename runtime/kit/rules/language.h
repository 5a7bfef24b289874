// The language of rules: lists of actions, and lists of conditions that must all hold.
//
// Each module declares its own actions and conditions beside the code that they call. The language has no loops, and a
// step has a budget for it, so content can't hang the game.
#pragma once

#include "world/component.h"

// Why a rule is running.
typedef struct {
    World *world;
    ObjectId self;
    ObjectId other; // the signal's second party, such as the source of damage; it may be no object
    float amount;   // the signal's number, such as the speed of a landing
} RuleContext;

// What a word needs in order to have an effect. The loader warns about a word whose need is not met. See
// kit/audit/audit.h.
typedef struct Need Need;

// The settings of every action and condition start with an int32_t: the entry of who_table that it is about. Declaring
// a word whose settings start with another field ends the program.
typedef struct {
    Shape shape;
    void (*run)(const RuleContext *context, ObjectId target, const void *settings);
    const Need *need; // may be NULL
} ActionType;

typedef struct {
    Shape shape;
    bool (*holds)(const RuleContext *context, ObjectId subject, const void *settings);
    const Need *need; // may be NULL
} ConditionType;

extern const ChoiceFamily action_family, condition_family;

// "self", "other", "parent", "hero", or the name of an object. NONE is "self".
extern const TableType who_table;
enum { WHO_SELF, WHO_OTHER, WHO_PARENT, WHO_HERO, WHO_FIRST_NAME };

// Rules were stopped for the rest of a step, or a chain of signals was cut short.
extern const EventType rules_cut_event;

extern const PoolType rule_budget_pool;

#define FIELD_ACTIONS(...) FIELD_CHOICES(__VA_ARGS__, .family = &action_family)
#define FIELD_CONDITIONS(...) FIELD_CHOICES(__VA_ARGS__, .family = &condition_family)
#define FIELD_WHO(...) FIELD_NAME(__VA_ARGS__, .table = &who_table)

// The first field of a word whose value is whom it is about, as in {"kill": "other"}.
// The arguments after the key are the help, and then any other members of Field, such as `.example`.
#define FIELD_WORD_ON(key, ...) FIELD_WHO(RuleTarget, who, key, .help = __VA_ARGS__)

// For a word with a value of its own.
#define FIELD_TARGET(Type) \
    FIELD_WHO(Type, who, "target", .help = "The object that the action applies to. By default `self`.")
#define FIELD_SUBJECT(Type) \
    FIELD_WHO(Type, who, "of", .help = "The object that the condition tests. By default `self`.")
#define FIELD_ANCHOR(Type) \
    FIELD_WHO( \
        Type, anchor, "at", \
        .help = \
            "An object from whose centre the point is measured. Without one, the point is a position in the world.")
#define FIELD_NOBODY(Type) FIELD_DERIVED(Type, who)

#define ACTION_WITH(its_need, Type, function, ...) \
    { \
        SHAPE_OF(Type, NULL, __VA_ARGS__), function, its_need \
    }
#define CONDITION_WITH(...) ACTION_WITH(__VA_ARGS__)

// These declare a word that works on any object.
#define ACTION(...) ACTION_WITH(NULL, __VA_ARGS__)
#define CONDITION(...) CONDITION_WITH(NULL, __VA_ARGS__)

// Settings that many words have.

typedef struct {
    int32_t who;
} RuleTarget;

typedef struct {
    int32_t who;
    float amount;
} RuleTargetAmount;

// The value is a count, or an index into a table or a list of words.
typedef struct {
    int32_t who;
    int32_t value;
} RuleTargetValue;

// Bounds on a number. A number alone must be equalled.
typedef struct {
    float equals, above, below, at_least, at_most;
    Flag is_exact;
} Comparison;

typedef struct {
    int32_t who;
    Comparison comparison;
} RuleTargetComparison;

extern const Shape comparison_shape;

#define FIELD_COMPARISON(Type, key, ...) \
    FIELD_STRUCT(Type, comparison, key, .shape = &comparison_shape, .required = true, .help = __VA_ARGS__)

bool comparison_holds(const Comparison *comparison, float value);

// All values above this give the same answer.
float comparison_last_bound(const Comparison *comparison);

// Charges the step's budget for looking at so many objects, and gives whether it could pay.
bool language_spend_on_objects(const RuleContext *context, int32_t count);

// `if`, `not`, `any` and the other words that belong to no module. Call this before adding further words.
void language_declare(Schema *schema);

void actions_declare(Schema *schema, const ActionType *types, int32_t count);
void conditions_declare(Schema *schema, const ConditionType *types, int32_t count);

// An action runs once for each object that its target names. A name is looked for under `self`, then in the rest of its
// tree, and only then everywhere.
void actions_run(const RuleContext *context, ChoiceList actions);

// A condition is about the nearest object that its subject names, and doesn't hold if there is none.
bool conditions_hold(const RuleContext *context, ChoiceList conditions);

// The name that an entry of who_table stands for, as its objects spell it; "" for "self" and the like.
const char *who_name(const Content *content, int32_t who);

// That nearest object, or NO_OBJECT.
ObjectId who_find(const RuleContext *context, int32_t who);

// Measures a point from the object `anchor`, unless that is NONE. Gives false if there is no such object.
bool who_anchor(const RuleContext *context, int32_t anchor, Vec2 *point);

// Gives a new step its budget.
void language_begin_step(World *world);

// Emits rules_cut_event, unless this game has already.
void language_report_cut(World *world, ObjectId id);

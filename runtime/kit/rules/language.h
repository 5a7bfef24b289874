// Defines the language of rules, which has lists of actions, and lists of conditions that must all be true.
//
// Actions and conditions are called rule words. Each module declares its own words beside the code that they call.
// Content may write any number of a word as an expression, and the word then gets its value. Each step has a budget for
// the language, so content cannot hang the game.
#pragma once

#include "world/component.h"

// One stay of a state machine in a state. What the state's actions have started ends with it.
typedef struct {
    ObjectId object; // NO_OBJECT for actions that belong to no state
    int32_t machine; // in machine_types
    int32_t number;  // of the machine's visits to its states
} StateVisit;

// Says which object runs a rule, and what came with the signal that the rule answers. Name its members when you fill
// it.
typedef struct {
    World *world;
    ObjectId self;  // in a pattern, the attacker, which may be gone
    ObjectId other; // the signal's second object, such as the attacker, or NO_OBJECT
    float amount;   // the signal's number, such as the speed of a landing

    StateVisit visit;
    bool outlives_self;   // actions that wait go on even if `self` is removed
    double *locals;       // a script's parameters and loop counters
    const Vec2 *position; // in a pattern, the bullet's position; otherwise NULL
} RuleContext;

// These are the compiled forms of the language, and their compilers. See kit/expressions/ and kit/scripts/.
typedef struct Expression Expression;
typedef struct Scope Scope;
typedef struct Instruction Instruction;
typedef struct Compiler Compiler;
typedef struct Routine Routine;

// The member for a FIELD_ACTIONS or a FIELD_CONDITIONS.
typedef struct __attribute__((packed, aligned(4))) {
    const Choice *items;
    int32_t count;
    Routine *routine; // the compiled words
} ActionList, ConditionList;

// Says what a word needs in order to have an effect. The loader warns about a word whose need is not met. See
// kit/audit/audit.h.
typedef struct Need Need;

// Describes an action. Its settings must start with the member `int32_t who`, which names the target in who_table.
// Declaring a word whose settings start with another field ends the program. The target that `run` gets always exists.
typedef struct {
    Shape shape;
    void (*run)(const RuleContext *context, ObjectId target, const void *settings);
    const Need *need; // may be NULL
    // A word of the language itself has this in place of `run`. It returns the word's first instruction.
    const Instruction *(*compile)(Compiler *compiler, const Choice *word, const Instruction *next);
} ActionType;

// Describes a condition, in the same way as an action.
typedef struct {
    Shape shape;
    bool (*holds)(const RuleContext *context, ObjectId subject, const void *settings);
    const Need *need; // may be NULL
    const Expression *(*compile)(Scope *scope, const Choice *word);
} ConditionType;

// A number that expressions can name, as in "life" or "hero.life".
typedef struct Property {
    const char *name;
    // Returns the object's number, or NAN if the object has none.
    double (*read)(const RuleContext *context, ObjectId object, const struct Property *property);

    // The rest is optional.
    // Lets `set`, `add` and `tween` change the number. `value` is finite, but may be outside any range.
    void (*write)(const RuleContext *context, ObjectId object, const struct Property *property, double value);
    const Need *need;
    bool is_global;         // the number belongs to no object, and `object` may not exist
    int32_t index;          // for `read` and `write`
    const TableType *table; // that `index` is an entry of, if it is one
} Property;

extern const ChoiceFamily action_family, condition_family;

// Holds the ways to name an object in a rule: "self", "other", "parent", "hero", and each object's name. NONE means
// "self".
extern const TableType who_table;
enum { WHO_SELF, WHO_OTHER, WHO_PARENT, WHO_HERO, WHO_FIRST_NAME };

#define FIELD_ACTIONS(...) FIELD_CHOICES(__VA_ARGS__, .family = &action_family)
#define FIELD_CONDITIONS(...) FIELD_CHOICES(__VA_ARGS__, .family = &condition_family)
#define FIELD_WHO(...) FIELD_NAME(__VA_ARGS__, .table = &who_table)

// Declares the only field of a word whose value is its target, as in {"kill": "other"}. The arguments after the key are
// the help, and then any other members of Field, such as `.example`.
#define FIELD_WORD_ON(key, ...) FIELD_WHO(RuleTarget, who, key, .help = __VA_ARGS__)

// These macros declare `who` for an action or a condition that has a value of its own.
#define FIELD_TARGET(Type) \
    FIELD_WHO(Type, who, "target", .help = "The object that the action applies to. By default `self`.")
#define FIELD_SUBJECT(Type) \
    FIELD_WHO(Type, who, "of", .help = "The object that the condition tests. By default `self`.")

// Declares the key `at` for a member `anchor`. See who_anchor.
#define FIELD_ANCHOR(Type) \
    FIELD_WHO( \
        Type, anchor, "at", \
        .help = \
            "An object from whose centre the point is measured. Without one, the point is a position in the world.")

// Declares `who` for a word that has no target. The word then runs on `self`.
#define FIELD_NOBODY(Type) FIELD_DERIVED(Type, who)

// These macros fill in an ActionType or a ConditionType. The last arguments are the fields of the settings `Type`, and
// the key of the first field is the word's name.
#define ACTION_WITH(its_need, Type, function, ...) \
    { \
        SHAPE_OF(Type, NULL, __VA_ARGS__), function, its_need, NULL \
    }
#define CONDITION_WITH(...) ACTION_WITH(__VA_ARGS__)

// These macros do the same for a word that has no need, and so works on any object.
#define ACTION(...) ACTION_WITH(NULL, __VA_ARGS__)
#define CONDITION(...) CONDITION_WITH(NULL, __VA_ARGS__)

// Many words use the following structs as their settings.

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

// The point is measured from `anchor`, which is in who_table. See who_anchor.
typedef struct {
    int32_t who;
    Vec2 point;
    int32_t anchor;
} RuleTargetPoint;

// Bounds on a number. In JSON, a number alone is short for `equals`.
typedef struct {
    float equals, above, below, at_least, at_most;
} Comparison;

typedef struct {
    int32_t who;
    Comparison comparison;
} RuleTargetComparison;

extern const Shape comparison_shape;

// Fills in a ConditionType that compares the Property with the same name, as in {"life": {"below": 2}}. The arguments
// after the name are as for FIELD_WORD_ON.
#define COMPARISON(name, ...) \
    { \
        SHAPE_OF(RuleTargetComparison, NULL, FIELD_COMPARISON(RuleTargetComparison, name, __VA_ARGS__), \
                 FIELD_SUBJECT(RuleTargetComparison)), \
            NULL, NULL, comparison_compile \
    }

// COMPARISON uses these two.
#define FIELD_COMPARISON(Type, key, ...) \
    FIELD_STRUCT(Type, comparison, key, .shape = &comparison_shape, .required = true, .help = __VA_ARGS__)
const Expression *comparison_compile(Scope *scope, const Choice *word);

// Charges the step's budget for looking at `count` objects. Returns false if the budget is used up.
bool language_spend_on_objects(const RuleContext *context, int32_t count);

// These functions add `count` words to a schema. `types` must last as long as any content that is loaded with it.
void actions_declare(Schema *schema, const ActionType *types, int32_t count);
void conditions_declare(Schema *schema, const ConditionType *types, int32_t count);

// Adds properties to a schema, which keeps the pointer. The list ends with a zeroed item.
void properties_declare(Schema *schema, const Property *properties);

// Runs actions in order, until one of them waits. The rest then runs in later steps. An action runs once for each
// object that its target names, so not at all if there is none. A name is looked up among the descendants of `self`,
// then in the rest of its tree, and only then in the whole world.
void actions_run(const RuleContext *context, ActionList actions);

// Returns whether all the conditions are true. A condition tests the nearest object that its subject names, and is
// false if there is none.
bool conditions_hold(const RuleContext *context, ConditionList conditions);

// Returns the object name for an entry of who_table, or "" for "self", "other", "parent" and "hero".
const char *who_name(const Content *content, int32_t who);

// Returns the nearest object that an entry of who_table names, or NO_OBJECT.
ObjectId who_find(const RuleContext *context, int32_t who);

// Adds the position of the object `anchor` to a point, unless `anchor` is NONE. Returns false if there is no such
// object.
bool who_anchor(const RuleContext *context, int32_t anchor, Vec2 *point);

// Counts the work of looking through a list of `count` items. Returns false, and counts nothing, if the rules have used
// up this step's budget.
bool language_spend_on_list(const RuleContext *context, int32_t count);

// A Scope says what the names in an expression mean while it is compiled.
#pragma once

#include "content/loader.h"
#include "kit/expressions/expression.h"

// The most values that one list of actions can hold at a time. A parameter takes one, a `repeat` two and a `tween`
// four.
enum { SCOPE_MOST_SLOTS = 128 };

// One use of a name. The audit checks its need, and the autopilot learns from it what a rule cares about.
typedef struct {
    const Node *node;
    const char *name;
    const Need *need; // may be NULL
    int32_t who;
    const Property *property; // NULL for a condition
    bool is_changed;
} Mention;

// The names that one kind of script adds to those of rules.
typedef struct {
    const Property *properties; // ends with a zeroed item; these hide the others of the same name on `self`
    const char *self_name;      // names the object that the script belongs to, where `self` means something else
} OwnNames;

struct Scope {
    Loader *loader;
    OwnNames own;
    const char *locals[SCOPE_MOST_SLOTS]; // the name of each slot in use, or NULL if content cannot name it
    int32_t slot_count;
    bool is_for_display; // the expression must not change the game, so it cannot draw a random number
    bool is_for_change;  // the text names something to change, so a message offers only what can be changed
    Mention *mentions;
    int32_t mention_count;
};

// A name as it is written, such as hero.motion.speed.
enum { NAME_MOST_PARTS = 5 };
typedef struct {
    const char *parts[NAME_MOST_PARTS];
    int32_t count;
    const char *whole;
} DottedName;

// Returns the value that a name stands for, or NULL if it has no meaning. `node` is the text that holds the name.
const Expression *scope_find(Scope *scope, const Node *node, const DottedName *name);

// Says why scope_find has failed, and suggests a name.
const char *scope_explain_unknown(const Scope *scope, const DottedName *name);

// If a word is a condition that needs a value, such as `held`, says how to write it. Otherwise returns NULL.
const char *scope_explain_condition(const Scope *scope, const char *word);

// Returns the entry of who_table that a word names, or NONE.
int32_t scope_find_object(const Scope *scope, const char *word);

// Returns the declared property with a name, or NULL.
const Property *scope_find_property(const Scope *scope, const char *name);

// Returns a property of an object, and notes its need. `missing` is the value for an object that does not have it.
const Expression *scope_read(Scope *scope, const Node *node, const Property *property, int32_t who, double missing);

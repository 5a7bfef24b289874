// Finds the keys and rule words that can have no effect where content uses them, and reports each as `no-effect`.
//
// The audit runs once, when all content has loaded without an error. First each mode says which blueprints it places,
// and the audit follows their children and what their rules create. Then every key and word is judged in each place
// that uses it. Only one that works in none of those places is reported. So an entry is not blamed for a key that it
// inherits, and a prefab is not blamed for needing something that its place supplies.
#pragma once

#include "kit/rules/language.h"
#include "world/blueprint.h"

typedef struct Audit Audit;

// What the audit knows about the objects that one blueprint makes.
typedef struct ObjectFacts {
    Audit *audit;
    const Blueprint *blueprint;
    const struct ObjectFacts *parent; // the blueprint that lists this one among its children, or NULL
    NameSet components;               // that the object has or may gain, by their index among the schema's parts
    NameSet modes;                    // that place the object, in mode_table
    bool may_be_attached;             // the object may become the child of an object that the audit does not know
    bool may_be_root;                 // the object may have no parent
    bool is_turned;                   // a rule turns the object's front toward something
} ObjectFacts;

// What a rule word, a signal or a key needs in order to have an effect on an object. Every member is optional.
struct Need {
    const char *mode; // the name of the only mode in which it works
    const ComponentType *component;
    bool may_be_above; // an ancestor of the object may meet the need instead
    // A further test, of the object that has the component. `settings` are those of the word or the component.
    bool (*suits)(const ObjectFacts *object, const void *settings);
    const char *reason;                                  // a sentence for the warning, with the cause and the cure
    const Need *also;                                    // a second need, with a reason of its own
    const ComponentType *gives;                          // the action adds this component to its target
    bool turns;                                          // the action turns its target's front
    void (*foresee)(Audit *audit, const void *settings); // tells the audit what else the action creates or changes
};

// The need of a component, or of some of its keys.
typedef struct {
    const ComponentType *component;
    const Need *need;
    const char *const *keys; // ends with NULL; without this list, the component as a whole has the need
    bool is_on_entry;        // the keys stand beside `components`, as an enemy's `movement` does
} ComponentNeed;

#define KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})

// A module's part in the audit. Every member is optional.
typedef struct {
    const char *mode;              // the name of the mode whose objects `place` lists
    const WorldSettings *settings; // of that mode
    void (*place)(Audit *audit);   // says what the mode puts into the world, and what objects gain in play
    void (*check)(Audit *audit);   // judges the keys of the module's own tables, after every `place` has run
    const ComponentNeed *needs;
    int32_t need_count;
} Auditor;

// This table has no entries. Reading it runs the audit, so add it after the tables that complete blueprints.
extern const TableType audit_table;

void auditor_register(Schema *schema, const Auditor *auditor);

const Content *audit_content(const Audit *audit);
ObjectFacts *audit_facts(const Audit *audit, const Blueprint *blueprint);

// Notes that the current mode makes objects of a blueprint, with no parent or else attached to some other object.
ObjectFacts *audit_place(Audit *audit, const Blueprint *blueprint, bool is_attached);

// Notes that some object may gain a tag in play.
void audit_note_tag(Audit *audit, int32_t tag);

// Finds the rule words in a decoded struct, and notes that `self` runs them. Components are searched without this call.
void audit_find_words(ObjectFacts *self, const Shape *shape, const void *value, const Node *node);

// Notes that the object may gain a component in play, with the component that it requires.
void facts_add(ObjectFacts *object, const ComponentType *type);
bool facts_has(const ObjectFacts *object, const ComponentType *type);

// Returns whether the object may have the component with this index among the schema's parts. Unlike facts_has, this
// counts what an action gives to a target that only play can tell.
bool facts_may_have(const ObjectFacts *object, int32_t part);

// Returns whether the object has a `forward`: its own, an ancestor's, or one that a mode gives to its ships.
bool facts_has_front(const ObjectFacts *object);

// These keep a set of notes, such as "this weapon is on a mount", from one part of the audit for another.
void audit_mark(Audit *audit, const void *thing, const char *note);
bool audit_is_marked(Audit *audit, const void *thing, const char *note);

// These judge one use of some keys of `owner`. They skip a key that is absent, or that asks for nothing because it is
// 0, false or an empty list.
void audit_keys(Audit *audit, const Node *owner, const char *const *keys, bool works, const char *reason);
void audit_key_need(const ObjectFacts *object, const Node *owner, const char *key, const Need *need,
                    const void *settings);

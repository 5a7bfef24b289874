// A Routine is the compiled form of a list of actions or conditions. Rules, named scripts and patterns all become
// routines, once every table has been read.
//
// Actions compile to instructions that point to each other. A script that waits is saved as a ScriptPoint, whose name
// says which wait it has reached, as in "scripts.count.do/(times)/repeat1/do/wait1". Only the words that can wait are
// numbered, so the name survives most edits. If it is gone, the script begins the nearest list around it again.
#pragma once

#include "kit/expressions/scope.h"

typedef struct Runner Runner;

// Returns the instruction that runs next, or NULL if the script waits or has ended.
typedef const Instruction *(*Operation)(Runner *runner, const Instruction *instruction);

// The members after `next` mean what `run` wants them to.
struct Instruction {
    Operation run;
    const Instruction *next;
    const Instruction *branch;
    const Expression *operands[2];
    const void *detail;
    int32_t slot;
    int32_t point;       // in point_table
    bool is_bookkeeping; // it only leads on to the next action
};

// A kind of script. Each kind has its own family of words, whose `dialect` points to this.
typedef struct {
    OwnNames names;
    const TableType *scripts; // where `call` looks; each entry starts with a ScriptDef
} Dialect;

// A place at which a script can wait.
typedef struct {
    const Instruction *resume;
    const Dialect *dialect;
    const Node *node;     // the word that waits
    const void *detail;   // for that word
    int32_t slot_count;   // the values that the script holds there
    int32_t longest_wait; // in steps

    // These are for the inspector.
    const Routine *routine;
    const char *word;              // the name of the word that waits, or NULL at the start of a list
    const char *const *slot_names; // one for each slot; it is NULL if content cannot name the slot
} ScriptPoint;

// An item of a `with` or a `let`. Its value may be an expression, so only the compiler reads it, from the JSON.
typedef struct {
    float value;
    Text id;
} NamedValue;

typedef LIST(NamedValue) NamedValues;

extern const Shape named_value_shape;

// Declares a member of the type NamedValues.
#define FIELD_NAMED_VALUES(...) FIELD_MAP(__VA_ARGS__, .shape = &named_value_shape, .most = SCOPE_MOST_SLOTS / 2)

// An entry of `scripts` or `patterns`.
typedef struct {
    ActionList actions;
    NamedValues parameters;
    Text id;
} ScriptDef;

typedef LIST(ScriptDef) ScriptList;

// A script that a routine calls, and the object that it then runs on, in who_table.
typedef struct {
    const Routine *routine;
    int32_t who;
} Callee;

struct Routine {
    const ChoiceFamily *family;
    ChoiceList words;
    const char *id;
    int32_t index; // in routine_table

    // The owner of the list sets these while content is read.
    NamedValues parameters;
    const Node *defaults_node;  // the `with` that has the parameters' defaults
    ScriptList neighbours;      // the scripts that `call` finds before those of the dialect
    const void *owner;          // for the words of the dialect
    const Property *properties; // replaces those of the dialect, or NULL

    const Expression **defaults; // one for each parameter
    const Instruction *entry;    // expects the parameters in the first slots
    const Expression *test;      // in place of `entry`, for conditions

    Mention *mentions;
    int32_t mention_count;
    Callee *callees;
    int32_t callee_count;
};

struct Compiler {
    Scope scope;
    Arena *arena;
    Routine *routine;
    const Dialect *dialect;
    const char *path; // the start of the names of the points that are added now
    const char *word; // the name of the word that is being compiled, or NULL between words
};

// Reading routine_table compiles every routine. Add it after who_table, and before audit_table.
extern const TableType routine_table, point_table;

// The `finish_list` of the language's families.
void routine_declare(Loader *loader, const Node *node, const ChoiceFamily *family, void *list);

// Returns a list of words that C code has made, with its routine. The words are copied.
ActionList routine_from_words(Loader *loader, const ChoiceFamily *family, const Choice *words, int32_t count);

// Hands a script's parameters to its routine. Call it from the `finish` of a shape that starts with a ScriptDef.
void script_def_finish(Loader *loader, const Node *node, void *value);

static inline const ScriptPoint *point_get(const Content *content, int32_t point)
{
    return (const ScriptPoint *)content_entry(content, &point_table, point);
}

// The rest is for the `compile` functions of words.

// Does what actions_declare does, for the family of any dialect.
void words_declare(Schema *schema, const ChoiceFamily *family, const ActionType *types, int32_t count);

// Fills in an ActionType that has a `compile` function.
#define COMPILED_ACTION(Type, function, ...) \
    { \
        SHAPE_OF(Type, NULL, __VA_ARGS__), NULL, NULL, function \
    }

// Declares a list of actions that is a part of the word around it. Its member is a ChoiceList.
#define FIELD_BLOCK(...) FIELD_ACTIONS(__VA_ARGS__, .is_block = true)

Instruction *compiler_add(Compiler *compiler, Instruction instruction);

// Compiles a word that has a `run` function.
const Instruction *compiler_plain_action(Compiler *compiler, const Choice *word, const Instruction *next);

// Compiles a word's list of actions, which `next` follows. `label` tells it from the word's other lists.
const Instruction *compiler_block(Compiler *compiler, const char *label, ChoiceList words, const Instruction *next);

// Compiles a list that runs as a script of its own, and so ends after its last action. If `point` is not NULL, it gets
// a point at the start of the list.
const Instruction *compiler_thread(Compiler *compiler, const char *label, ChoiceList words, int32_t *point);

// Adds a point for the word that is being compiled, and returns its index. This fills in `dialect`, `slot_count` and
// the members for the inspector.
int32_t compiler_point(Compiler *compiler, const char *label, ScriptPoint point);

// Takes a slot for a value, and returns it. `name` may be NULL. The slot is free again when the word has been compiled.
int32_t compiler_slot(Compiler *compiler, const Choice *word, const char *name);

// Makes the names of the slots from `first` on a part of the names of later points. A script that waits there then
// never reads a value under another's name after an edit.
void compiler_note_names(Compiler *compiler, int32_t first);

// Returns an instruction that stores a value in a slot.
const Instruction *compiler_store(Compiler *compiler, int32_t slot, const Expression *value, const Instruction *next);

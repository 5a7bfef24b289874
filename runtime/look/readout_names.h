// Lists the readouts, which are the names in braces that a text can show, such as "{score}".
//
// A variable's id is a readout too. So is an action's name with "Keys" after it, as in "{jumpKeys}".
#pragma once

#include "content/loader.h"

// The readouts that every mode has. A mode adds its own, such as "{wave}", in Mode.readouts.
typedef enum {
    READOUT_LIFE,
    READOUT_MAX_LIFE,
    READOUT_SCORE,
    READOUT_TIME,
    READOUT_BULLETS,
    READOUT_FRAME_TIME,
    READOUT_MOVE_KEYS,
    READOUT_REWIND_KEYS,
    READOUT_PAUSE_KEYS,
    READOUT_COUNT,
} Readout;

// The names of those readouts, without braces. The list ends with NULL.
extern const char *const readout_names[];

// Lets texts use more readouts. `names` ends with NULL.
void readouts_declare(Schema *schema, const char *const *names);

// Returns whether readouts_declare has added this name.
bool readout_is_declared(const Schema *schema, const char *name);

// Returns the index of a name in a list that ends with NULL, or NONE. The list itself may be NULL.
int32_t readout_find(const char *const *names, const char *name);

// Returns the name in the braces that `text` starts with, or NULL if `text` starts in another way.
const char *readout_name_at(Arena *arena, const char *text);

// Returns whether a name is a variable's, a readout's of any mode, or may be that of an action's keys.
bool readout_exists(const Content *content, const char *name);

// Returns whether a readout shows keys or buttons, as "jumpKeys" does.
bool readout_names_keys(const Content *content, const char *name);

// Marks the variable that a readout shows as used, if it shows one.
void readout_mark_used(Loader *loader, const char *name);

// Holds each text between braces that is not a readout's name, such as "coins * 2" or "score:06". Each entry's node is
// a value that has it. See kit/expressions/text_expressions.h.
extern const TableType placeholder_table;

// Warns if a name that means nothing is close to that of a readout.
void readout_warn_if_mistyped(Loader *loader, const Node *node, const char *name);

// Marks the variables that a text shows as used, and adds its other placeholders to placeholder_table.
void readouts_check(Loader *loader, const Node *node, const char *text);

// Returns whether a name such as "key.R" or "pad.start" stands for one key or button.
bool readout_names_button(const char *name);

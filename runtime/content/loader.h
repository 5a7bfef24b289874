// A Loader is one run of reading JSON. The `finish` and `resolve` functions of tables use it to report problems and to
// add entries.
#pragma once

#include "base/text.h"
#include "content/content.h"

enum {
    LOADER_MAX_FILE_MIB = 64,
    LOADER_MAX_NESTING = 64,
    LOADER_MAX_EXTENDS = 64,
    LOADER_MAX_VALUES = 5000000, // read from files, and again after `extends` has been expanded
};

// A stack of the entries, such as prefabs, whose keys are being read as part of another value.
typedef struct Borrowing {
    const Node *entry;
    const struct Borrowing *outer;
} Borrowing;

struct Loader {
    Arena *arena; // holds whatever is read
    const Content *content;
    Content *growing; // the same content while it loads; NULL when reading a save against finished content
    Diagnostics *diagnostics;
    Severity missing_asset;

    const Node *from_mods; // when reading a save: the mod of each entry that it names, by "table.id"

    const Origin *trail; // the value being read, by its path in the merged tables
    const Borrowing *borrowing;
    const ChoiceFamily *family;  // of the choice whose own settings are being read, or NULL
    const ChoiceFamily *dialect; // of the nearest choice around the value that has blocks; see field_family
    int32_t failures;            // the number of errors, including repeats that are not shown
    int64_t values_left;
    int64_t values_foreseen; // what the entries that have been expanded so far will have cost once they are decoded
    bool is_recorded; // the content is a replay's, which has been played, so it is not refused for crowding a pool
    bool skipped;     // some content went unread, so what looks unused may not be

    Arena scratch;
    Names said;
    Names replaced_texts; // names in values that mods replaced; these are not reported as unused
    Names causes;
    int32_t *cause_diagnostics;
    struct Locator *locator;
    struct Strays *strays;          // see strays/strays.h
    struct NameIndex *name_indexes; // one for each list of names that has been searched for a suggestion
    int32_t name_index_count;
    const Source *last_unparsed;
    Names unparsed_words;  // the words of all the files that could not be parsed
    bool has_unknown_loss; // the text of one such file is not known
};

// Starts a run that reads against `content`, which may be NULL if no field names an entry.
Loader loader_begin(Arena *arena, const Content *content, Diagnostics *diagnostics);
// Ends the run, and sorts its diagnostics.
void loader_end(Loader *loader);

// Says whether a problem is marked at a member's value or at its key.
typedef enum { AT_VALUE, AT_KEY } Mark;

typedef struct {
    Severity severity;
    const char *code;
    const Origin *origin;
    Mark mark;
    const char *cause; // problems with the same cause are reported once, with their number; may be NULL
} Problem;

// These report a problem with a value. The same problem at the same place is reported once, however many entries
// inherit it. `code` is a short name for the kind of problem, such as "out-of-range".
void loader_report(Loader *loader, Problem problem, const char *pattern, ...) PRINTF_LIKE(3, 4);
void loader_error(Loader *loader, const Node *node, const char *code, const char *pattern, ...) PRINTF_LIKE(4, 5);
void loader_warn(Loader *loader, const Node *node, const char *code, const char *pattern, ...) PRINTF_LIKE(4, 5);

// Works like loader_report for a problem with a part of a text. `part` counts the characters of the text's value.
void loader_report_part(Loader *loader, Problem problem, Span part, const char *pattern, ...) PRINTF_LIKE(4, 5);

// Reports a problem with a whole file or folder.
void loader_report_file(Loader *loader, Severity severity, const char *file, const char *code, const char *pattern, ...)
    PRINTF_LIKE(5, 6);

// Warns if `written` and `proper` differ. They must be equal except for letter case.
void loader_check_case(Loader *loader, const Origin *origin, Mark mark, const char *written, const char *proper);

// Returns the run's locator (see json/locator.h), which lasts until the run ends.
struct Locator *loader_locator(Loader *loader);

// Offers the nearest of `names` to a suggestion. This is much quicker than offering each name, if there are many
// mistakes. The list may grow between calls, but it must stay at its address until the run ends.
void loader_suggest(Loader *loader, Suggestion *suggestion, const Names *names);

// Returns "file:line:column" for a member's key.
const char *loader_place(Loader *loader, const Origin *origin);

// Notes after an error that part or all of a file was not read, so that the names it may define are not reported too.
// `source` is NULL if nothing is known about the file.
void loader_give_up(Loader *loader, const Source *source);

// Returns whether a file that could not be parsed has every word of `name`, and so probably defines it.
bool loader_lost(Loader *loader, const char *name);

// Counts values of content against LOADER_MAX_VALUES. Past that limit, it reports the problem once and returns false.
bool loader_spend(Loader *loader, const Node *node, int64_t values);

// Reads nothing more, after an error has said that the content is too large.
void loader_stop(Loader *loader);

// Returns the index of the entry that `name` refers to, or NONE after reporting why.
int32_t loader_resolve(Loader *loader, const TableType *type, const Node *name);

// Reports that no entry is called `name`, and suggests the nearest id.
void loader_unknown_name(Loader *loader, const TableType *type, const Node *name);

// Reports `name` unless it is NULL or a key of the object `members`, which holds an object's states or clips.
void loader_check_member(Loader *loader, const Node *name, const Node *members, const char *noun);

// The functions below work only while content is loading, and not while a save is read.

// Returns a table that the caller may change.
Table *loader_table(Loader *loader, const TableType *type);

// Returns the index of `id`, and adds it with `value` if it is new. Neither argument is copied.
int32_t loader_add(Loader *loader, const TableType *type, const char *id, void *value);

// Defines a name in a `promised` table, and returns its index. `value` must not be NULL. The first definition wins.
int32_t loader_define(Loader *loader, const TableType *type, const char *id, const void *value);

// Adds the value being read to a derived table under its path, such as "enemies.raider.weapons[0]", so that state can
// refer to it by a name that survives edits elsewhere.
int32_t loader_add_here(Loader *loader, const TableType *type, const Node *node, void *value);

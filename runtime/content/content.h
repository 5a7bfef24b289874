// Packs and mods, loaded into checked, immutable tables.
//
// This folder knows no particular table. Each module declares its own TableType beside the code that runs it, and a
// Schema gathers them. A Content may be shared by any number of games and threads.
#pragma once

#include "base/directory.h"
#include "base/names.h"
#include "content/json/node.h"
#include "content/manifest.h"

#include <assert.h>

enum { SCHEMA_CAPACITY = 64, SCHEMA_TABLE_CAPACITY = 128, SCHEMA_CHOICE_CAPACITY = 256, SCHEMA_ITEM_CAPACITY = 256 };

struct TableType {
    const char *name;
    const char *alias;
    const char *noun; // one entry, as in `no movement is named "x"`
    const char *help;
    const Shape *shape;  // of an entry
    const char *folder;  // such as "images/", if its ids are the names of files there
    const char *guarded; // a key of a single table that the mods of the player's menu cannot change, or NULL

    bool single;      // one entry with no id, such as `hero`
    bool warn_unused; // an entry that nothing names is probably a mistake
    bool interface;   // the program's own words, which a replay leaves to whatever plays it
    bool spread;      // one entry may be spread over several files of a pack
    bool derived;     // not a key of content files: its entries are gathered while other tables load
    bool open;        // derived, and any name that content uses becomes an entry, as with tags
    bool promised;    // open, but a name that nothing has given a value by the end is unknown
    bool numbered;    // its ids are often numbers, which may be written without quotes
    bool is_late;     // it is read after all other tables, even those that are added to the schema later
    bool exact;       // letter case tells its ids apart
    int32_t most;     // entries of an open table; 0 is no limit

    // Replaces the plain search for an id, for tables whose entries may also be files. Gives NONE after reporting why.
    int32_t (*resolve)(Loader *loader, const Node *name);

    // Checks the table as a whole, once all its entries have been read without error.
    void (*finish)(Loader *loader);

    // Adds to an entry's exported JSON what it took from outside the JSON, such as an image's size.
    void (*export)(const void *value, json_t *json);
};

// Something that a module has registered for a later one to find, such as a pool or a mode. `kind` is the address of
// any constant, and says what `value` points to. If `kind` is one of the schema's tables, the item becomes an entry of
// it.
typedef struct {
    const void *kind;
    const char *name;
    const void *value;
} SchemaItem;

typedef struct {
    const ChoiceFamily *family;
    const Shape *shape;
} SchemaChoice;

// Everything that content may contain. Tables are read in this order.
typedef struct {
    const TableType *tables[SCHEMA_TABLE_CAPACITY];
    int32_t table_count;
    const PartType *parts[SCHEMA_CAPACITY];
    int32_t part_count;
    SchemaItem items[SCHEMA_ITEM_CAPACITY];
    int32_t item_count;
    SchemaChoice choices[SCHEMA_CHOICE_CAPACITY];
    int32_t choice_count;
} Schema;

typedef struct {
    void *value;
    const Node *node; // NULL for an entry that no file declares
    bool used;
    bool deferred, needed; // a deferred field names it; another field does
} Entry;

// Declared entries come first, sorted by id.
typedef struct {
    const TableType *type;
    Names ids;
    Entry *entries;
    bool incomplete; // some of it could not be read, so a name that it lacks is no further problem
} Table;

typedef struct Assets Assets;

struct Content {
    Arena arena;
    int32_t sharers;
    Schema schema;
    Table tables[SCHEMA_TABLE_CAPACITY];
    Directory directory; // of those, by type
    Assets *assets;
    const char *pack_name;   // the name of the pack's folder
    const char *pack_folder; // its real path
    Manifest *layers;        // the mods in the home's layers/, which count as part of its pack
    int32_t layer_count;
    Manifest *mods; // from the lowest
    int32_t mod_count;
    const Source **sources; // the content files of the pack and its mods
    int32_t source_count;
};

// A content file held in memory.
typedef struct {
    const char *name;
    const char *text;
} ContentText;

// How much of the pack and the mods is read.
typedef enum { PACKS_WHOLE, PACKS_ASSETS_ONLY, PACKS_LEFT_OUT } PackUse;

typedef struct {
    const Schema *schema;
    const char *home; // the folder with base/, the built-in pack and its layers/
    const char *pack; // NULL for the built-in one
    const char *const *mods;
    int32_t mod_count;
    int32_t menu_mod_count;   // this many of the mods, from the first, cannot change a table's `guarded` key
    const ContentText *texts; // each is laid over the mods as a further one
    int32_t text_count;
    const ContentText *drafts; // each is read in place of the content file whose real path is its name, or as a new one
    int32_t draft_count;
    Severity missing_asset; // what a missing or undecodable image or sound is

    // What content_export made. Its tables take the place of all but the interface's, so the pack and mods give only
    // their words, images and sounds.
    const ContentText *recorded;
    PackUse packs; // with PACKS_LEFT_OUT and a NULL `home`, no file is read
} ContentRequest;

// Reads, merges and checks everything, adding each problem to `diagnostics`. Gives NULL if any is an error.
Content *content_load(const ContentRequest *request, Diagnostics *diagnostics);

// The same, but gives the content even after errors, for checks that go on to its images and sounds.
Content *content_load_anyway(const ContentRequest *request, Diagnostics *diagnostics);

// Adds an owner. The content goes when each has freed it, which they must do on one thread.
Content *content_share(const Content *content);

void content_free(Content *content);

// `type` must be in the content's schema.
static inline const Table *content_table(const Content *content, const TableType *type)
{
    const Table *table = directory_get(&content->directory, type);
    assert(table && "the table is not in the schema: see schema_add_table");
    return table;
}

static inline int32_t content_count(const Content *content, const TableType *type)
{
    return content_table(content, type)->ids.count;
}

// The index of an id, or NONE.
static inline int32_t content_find(const Content *content, const TableType *type, const char *id)
{
    return names_find(&content_table(content, type)->ids, id);
}

// The id at an index; "" for NONE.
static inline const char *content_id(const Content *content, const TableType *type, int32_t index)
{
    return index == NONE ? "" : content_table(content, type)->ids.items[index];
}

// A single table's entry is at index 0.
static inline const void *content_entry(const Content *content, const TableType *type, int32_t index)
{
    return content_table(content, type)->entries[index].value;
}

// These end the program if the schema is full.
void schema_add_table(Schema *schema, const TableType *type);
void schema_add_part(Schema *schema, const PartType *type);
void schema_add_choice(Schema *schema, const ChoiceFamily *family, const Shape *shape);
void schema_add_item(Schema *schema, const void *kind, const char *name, const void *value);

// Adds a name that C code will look up in an open table, such as a tag, whether or not any content uses it.
void schema_add_name(Schema *schema, const TableType *table, const char *name);

// Returns the next item of a kind, in the order in which they were added, or NULL. Start with `*cursor` at 0.
const SchemaItem *schema_next_item(const Schema *schema, const void *kind, int32_t *cursor);

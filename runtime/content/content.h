// Declares Content, the checked and immutable tables that packs and mods load into, and Schema, which lists what they
// may contain.
//
// This folder knows no particular table. Each module declares its own TableType beside the code that runs it, and a
// Schema gathers them. Any number of games and threads may share a Content.
#pragma once

#include "base/directory.h"
#include "base/fatal.h"
#include "base/names.h"
#include "content/field.h"
#include "content/json/node.h"

#include <assert.h>

enum { SCHEMA_CAPACITY = 64, SCHEMA_TABLE_CAPACITY = 128, SCHEMA_CHOICE_CAPACITY = 256, SCHEMA_ITEM_CAPACITY = 256 };

// Describes one top-level key of content files, such as `enemies`.
struct TableType {
    const char *name;
    const char *alias;
    const char *noun; // what one entry is called, as in `no movement is named "x"`
    const char *help;
    const Shape *shape;  // of an entry
    const char *folder;  // such as "images/", if its ids are the names of files there
    const char *guarded; // a key of a single table that the mods of the player's menu cannot change, or NULL

    bool single;      // it has one entry with no id, as `hero` does
    bool warn_unused; // an entry that nothing names is probably a mistake
    bool interface;   // it holds the interface's texts, which a replay does not record
    bool spread;      // one entry may be spread over several files of a pack
    bool derived;     // files do not declare it; its entries are gathered while other tables load
    bool open;        // it is derived, and any name that content uses becomes an entry, as with tags
    bool promised;    // it is open, but each name must get a value from loader_define before loading ends
    bool numbered;    // its ids are often numbers, which may be written without quotes
    bool is_late;     // it is read after all other tables, even those that are added to the schema later
    bool exact;       // letter case tells its ids apart
    int32_t most;     // the most entries that an open table may have, or 0 for no limit

    // Replaces the plain search for an id, in a table whose entries may also be files. Returns NONE after reporting
    // why.
    int32_t (*resolve)(Loader *loader, const Node *name);

    // Changes an entry's JSON before `extends` and decoding, for an entry that takes its keys from another file.
    // Returns false after reporting why the entry cannot be read.
    bool (*expand)(Loader *loader, Node *entry);

    // For a table whose entries state names: returns the entry that takes the place of one that is gone, or NONE.
    int32_t (*stand_in)(const Content *content, const char *id);

    // Checks the table as a whole, once all its entries have been read without error.
    void (*finish)(Loader *loader);

    // Adds to an entry's exported JSON what it took from outside the JSON, such as an image's size.
    void (*export_entry)(const void *value, json_t *json);

    // Returns the one spelling of an id that may be written in several ways, as "pt-BR" is of "pt_br".
    const char *(*spell_id)(Arena *arena, const char *id);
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

// Lists everything that content may contain. Tables are read in this order.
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
    bool deferred, needed; // whether a deferred field names it, and whether any other field does
} Entry;

// A loaded table. The entries that files declare come first, sorted by id.
typedef struct {
    const TableType *type;
    Names ids;
    Entry *entries;
    bool incomplete; // part of it could not be read, so a missing name is not reported as well
} Table;

typedef struct Assets Assets;
typedef struct Manifest Manifest;

struct Content {
    Arena arena;
    int32_t sharers;
    Schema schema;
    Table tables[SCHEMA_TABLE_CAPACITY];
    Directory directory; // finds a Table by its TableType
    Assets *assets;
    const char *pack_name;   // the name of the pack's folder
    const char *pack_folder; // its real path
    Manifest *layers;        // the mods in the home's layers/, which count as part of its pack
    int32_t layer_count;
    Manifest *mods; // in the order of loading
    int32_t mod_count;
    const Source **sources; // the content files of the pack and its mods
    int32_t source_count;
    struct Documents *documents; // see documents/documents.h
};

// Adds an owner. The content lives until every owner has called content_free. All owners must do so on one thread.
Content *content_share(const Content *content);

// Removes an owner, and frees the content after the last one. `content` may be NULL.
void content_free(Content *content);

// Returns a loaded table. Ends the program if `type` is not in the content's schema.
static inline const Table *content_table(const Content *content, const TableType *type)
{
    const Table *table = (const Table *)directory_get(&content->directory, type);
    if (!table) {
        fatal("the table \"%s\" is not registered; pass it to schema_add_table before content is loaded", type->name);
    }
    return table;
}

// Returns the number of entries in a table.
static inline int32_t content_count(const Content *content, const TableType *type)
{
    return content_table(content, type)->ids.count;
}

// Returns the index of the entry with an id, or NONE.
static inline int32_t content_find(const Content *content, const TableType *type, const char *id)
{
    return names_find(&content_table(content, type)->ids, id);
}

// Returns the index of the entry with an id, or else of the entry that stands in for it, or else NONE.
static inline int32_t content_find_or_stand_in(const Content *content, const TableType *type, const char *id)
{
    int32_t index = content_find(content, type, id);
    return index == NONE && type->stand_in ? type->stand_in(content, id) : index;
}

// Returns the id of an entry, or "" for NONE.
static inline const char *content_id(const Content *content, const TableType *type, int32_t index)
{
    assert(index >= NONE && index < content_count(content, type));
    return index == NONE ? "" : content_table(content, type)->ids.items[index];
}

// Returns an entry's struct, which lives as long as the content. The entry of a `single` table is at index 0.
static inline const void *content_entry(const Content *content, const TableType *type, int32_t index)
{
    assert(index >= 0 && index < content_count(content, type));
    return content_table(content, type)->entries[index].value;
}

// These register a table, a part, a member of a family, and an item. Call them before content is loaded. They copy
// nothing, so their arguments must outlive the schema. They end the program if the schema is full.
void schema_add_table(Schema *schema, const TableType *type);
void schema_add_part(Schema *schema, const PartType *type);
void schema_add_choice(Schema *schema, const ChoiceFamily *family, const Shape *shape);
void schema_add_item(Schema *schema, const void *kind, const char *name, const void *value);

// Adds a name that C code will look up in an open table, such as a tag, whether or not any content uses it.
void schema_add_name(Schema *schema, const TableType *table, const char *name);

// Returns the next item of a kind, in the order in which they were added, or NULL. Start with `*cursor` at 0.
const SchemaItem *schema_next_item(const Schema *schema, const void *kind, int32_t *cursor);

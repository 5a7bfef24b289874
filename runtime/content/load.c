// Runs the stages of loading in order: it reads each pack's files, merges the packs, expands `extends`, and decodes the
// tables.
#include "content/load.h"

#include "base/file.h"
#include "content/assets/assets.h"
#include "content/assets/font_files.h"
#include "content/assets/image_files.h"
#include "content/assets/sound_files.h"
#include "content/decode.h"
#include "content/documents/documents.h"
#include "content/json/parse.h"
#include "content/manifest_file.h"
#include "content/merge.h"
#include "content/spelling.h"
#include "content/strays/strays.h"

#include <string.h>

// One node for each table of the schema. A node without an origin is a table that nothing has mentioned.
typedef struct {
    Node tables[SCHEMA_TABLE_CAPACITY];
} Layer;

// Adds one file's part of a table to the layer's table.
static void gather_table(Loader *loader, Layer *layer, const TableType *type, Node *share)
{
    Table *table = loader_table(loader, type);
    Node *gathered = &layer->tables[table - loader->content->tables];
    if (share->kind != NODE_NULL && !decode_expect(loader, share, NODE_OBJECT)) {
        table->incomplete = true;
        return;
    }
    if (!gathered->origin) {
        *gathered = (Node){.kind = NODE_OBJECT, .key = type->name, .origin = share->origin};
    }
    gathered->replaces |= share->kind == NODE_NULL;
    spell_table(loader, share, type);
    for (int32_t i = 0; i < share->count; i++) {
        ARENA_PUSH(loader->arena, gathered->children, gathered->count, share->children[i]);
    }
}

static void gather_file(Loader *loader, Layer *layer, Node *top)
{
    if (!top || top->kind == NODE_NULL || !decode_expect(loader, top, NODE_OBJECT)) {
        return;
    }
    if (node_get(top, "frames") && node_get(node_get(top, "meta"), "image")) {
        loader_warn(loader, top, "unread-file",
                    "this file is not read: an atlas belongs under images/, beside its picture. Move it there");
        return;
    }
    for (int32_t i = 0; i < top->count; i++) {
        const TableType *type = spell_table_name(loader, &top->children[i]);
        if (type) {
            gather_table(loader, layer, type, &top->children[i]);
        }
    }
}

static void lay_over(Loader *loader, Layer *merged, Layer *layer)
{
    for (int32_t i = 0; i < loader->content->schema.table_count; i++) {
        Node *table = &layer->tables[i];
        if (table->origin) {
            if (loader->content->schema.tables[i]->spread) {
                spell_join(loader, table);
            }
            spell_settle(loader, table);
            merge_note_replacements(loader, &merged->tables[i], table);
            merged->tables[i] = merged->tables[i].origin ? merge_nodes(loader, &merged->tables[i], table) : *table;
        }
    }
}

static void lay_file(Loader *loader, Layer *merged, Node *top)
{
    Layer layer = {0};
    gather_file(loader, &layer, top);
    lay_over(loader, merged, &layer);
}

static Node *parse_copy(Loader *loader, Source label, const char *text)
{
    return parse_text(loader, label, arena_text(loader->arena, text, strlen(text)), strlen(text));
}

static void read_file(Loader *loader, Layer *layer, Source label, const PackFile *file, const ContentText *draft)
{
    Node *top = draft ? parse_copy(loader, label, draft->text) : parse_pack_file(loader, label, file);
    if (top && !label.supplied) {
        ARENA_PUSH(loader->arena, loader->growing->sources, loader->growing->source_count, top->origin->source);
    }
    gather_file(loader, layer, top);
}

static const ContentText *find_draft(const ContentRequest *request, const char *path)
{
    for (int32_t i = 0; i < request->draft_count; i++) {
        if (strcmp(request->drafts[i].name, path) == 0) {
            return &request->drafts[i];
        }
    }
    return NULL;
}

// `label` holds the members that are the same for all of the pack's files.
static void read_files(Loader *loader, const ContentRequest *request, Layer *layer, const Pack *pack, Source label)
{
    for (int32_t i = 0; i < pack->content.count; i++) {
        const PackFile *file = &pack->content.items[i];
        label.name = file->shown;
        label.path = file->path;
        if (text_ends_with_folded(file->name, ".json")) {
            read_file(loader, layer, label, file, find_draft(request, label.path));
        } else {
            documents_add(loader, file);
        }
    }
    const char *folder = file_join(&loader->scratch, pack->folder, "content");
    for (const ContentText *draft = request->drafts; draft && draft < request->drafts + request->draft_count; draft++) {
        if (file_is_within(draft->name, folder) && file_kind(draft->name, NULL) == FILE_MISSING) {
            label.path = arena_format(loader->arena, "%s", draft->name);
            label.name = label.path + strlen(pack->folder) + 1;
            read_file(loader, layer, label, NULL, draft);
        }
    }
}

// Removes a key from a layer's table. If that table replaces the one beneath, it keeps the key's value from beneath.
static void guard_key(Loader *loader, const Node *beneath, Node *table, const char *key)
{
    Node others = *table;
    others.children = NULL;
    others.count = 0;
    for (int32_t i = 0; i < table->count; i++) {
        if (text_compare_folded(table->children[i].key, key) != 0) {
            ARENA_PUSH(loader->arena, others.children, others.count, table->children[i]);
        }
    }
    const Node *kept = table->replaces && beneath->origin ? node_get(beneath, key) : NULL;
    if (kept) {
        ARENA_PUSH(loader->arena, others.children, others.count, *kept);
    }
    *table = others;
}

// A supplied pack is the runtime's own, and lies under every other.
typedef enum { ROLE_SUPPLIED, ROLE_ORDINARY, ROLE_MENU_MOD } PackRole;

static void lay_pack(Loader *loader, const ContentRequest *request, Layer *merged, const Pack *pack, PackRole role)
{
    image_files_add(loader, pack);
    sound_files_add(loader, pack);
    font_files_add(loader, pack);
    strays_report(loader, pack, &loader->content->assets->picture_names, &loader->content->assets->sound_names);
    Layer layer = {0};
    if (role == ROLE_SUPPLIED || request->packs == PACKS_WHOLE) {
        read_files(loader, request, &layer, pack, (Source){.mod = pack->mod, .supplied = role == ROLE_SUPPLIED});
    }
    for (int32_t i = 0; i < request->schema->table_count && role == ROLE_MENU_MOD; i++) {
        if (request->schema->tables[i]->guarded) {
            guard_key(loader, &merged->tables[i], &layer.tables[i], request->schema->tables[i]->guarded);
        }
    }
    lay_over(loader, merged, &layer);
}

static void lay_text(Loader *loader, Layer *merged, const ContentText *file)
{
    const char *name = arena_text(loader->arena, file->name, strlen(file->name));
    lay_file(loader, merged, parse_copy(loader, (Source){.name = name}, file->text));
}

static const char *shown_folder(const char *folder)
{
    return !folder || strcmp(folder, ".") == 0 ? "" : folder;
}

// Returns the paths of the mods in layers/, relative to the home.
static FileList list_layers(Arena *arena, const ContentRequest *request)
{
    FileList found = {0};
    FileList layers = {0};
    if (!request->pack) {
        file_list(arena, file_join(arena, request->home, "layers"), &found);
    }
    for (int32_t i = 0; i < found.count; i++) {
        if (!pack_is_litter(found.names[i])) {
            ARENA_PUSH(arena, layers.names, layers.count, file_join(arena, "layers", found.names[i]));
        }
    }
    return layers;
}

// The layers and then the mods that a request names, as far as they can be opened.
typedef struct {
    Pack *packs;
    Manifest *manifests;
    const char **shown;
    int32_t count;
    int32_t layer_count, menu_count; // these come first, in this order
    bool is_complete;
} OpenMods;

static OpenMods open_mods(Loader *loader, const ContentRequest *request)
{
    FileList layers = list_layers(&loader->scratch, request);
    int32_t wanted = layers.count + request->mod_count;
    OpenMods mods = {.packs = ARENA_NEW(&loader->scratch, Pack, wanted),
                     .manifests = ARENA_NEW(&loader->scratch, Manifest, wanted),
                     .shown = ARENA_NEW(&loader->scratch, const char *, wanted)};
    for (int32_t i = 0; i < wanted; i++) {
        bool is_layer = i < layers.count;
        const char *given = is_layer ? layers.names[i] : request->mods[i - layers.count];
        const char *path = is_layer ? file_join(loader->arena, request->home, given) : given;
        if (pack_open(loader, path, shown_folder(given), &mods.packs[mods.count])) {
            mods.manifests[mods.count] = manifest_read(loader, &mods.packs[mods.count]);
            mods.shown[mods.count++] = given;
            mods.layer_count += is_layer;
            mods.menu_count += !is_layer && i - layers.count < request->menu_mod_count;
        }
    }
    mods.is_complete = mods.count == wanted;
    return mods;
}

// A mod may require a layer, but doesn't conflict with it, and no save names one. Of a mod that is on twice, only the
// later copy is laid.
static bool lay_mods(Loader *loader, const ContentRequest *request, Layer *merged)
{
    Content *content = loader->growing;
    OpenMods mods = open_mods(loader, request);
    content->layers = ARENA_NEW(loader->arena, Manifest, mods.count);
    bool are_met = mods.is_complete;
    for (int32_t i = 0; i < mods.count; i++) {
        if (manifests_report_copy(loader, mods.manifests, mods.packs, mods.shown, mods.count, i)) {
            continue;
        }
        Manifest *manifest = &content->layers[content->layer_count + content->mod_count];
        *manifest = mods.manifests[i];
        bool is_layer = i < mods.layer_count;
        content->layer_count += is_layer;
        content->mod_count += !is_layer;
        pack_give_to_mod(&mods.packs[i], is_layer ? NULL : manifest);
        bool is_from_menu = !is_layer && i < mods.layer_count + mods.menu_count;
        lay_pack(loader, request, merged, &mods.packs[i], is_from_menu ? ROLE_MENU_MOD : ROLE_ORDINARY);
        are_met &= mods.is_complete && manifests_check(loader, mods.manifests, mods.count, i);
    }
    content->mods = content->layers + content->layer_count;
    return are_met;
}

static bool lay_pack_and_mods(Loader *loader, const ContentRequest *request, Layer *merged)
{
    Pack pack;
    if (!pack_open(loader, request->pack ? request->pack : request->home, shown_folder(request->pack), &pack)) {
        return false;
    }
    loader->growing->pack_name = pack.name;
    loader->growing->pack_folder = pack.folder;
    if (pack.laseroid) {
        Source label = {.name = "base/laseroid.json", .supplied = true};
        const char *path = arena_format(&loader->scratch, "%s/%s", request->home, label.name);
        lay_file(loader, merged, parse_file(loader, label, path));
    }
    lay_pack(loader, request, merged, &pack, ROLE_ORDINARY);
    return lay_mods(loader, request, merged);
}

// Returns false if a pack cannot be opened or a required mod is absent. Going on would report each of its names as
// unknown.
static bool merge_layers(Loader *loader, const ContentRequest *request, Layer *merged)
{
    if (request->home) {
        Pack base;
        if (!pack_open(loader, arena_format(&loader->scratch, "%s/base", request->home), "base", &base)) {
            return false;
        }
        lay_pack(loader, request, merged, &base, ROLE_SUPPLIED);
    }
    loader->growing->pack_name = "";
    if (request->home && request->packs != PACKS_LEFT_OUT && !lay_pack_and_mods(loader, request, merged)) {
        return false;
    }
    for (int32_t i = 0; i < request->text_count; i++) {
        lay_text(loader, merged, &request->texts[i]);
    }
    if (request->recorded) {
        for (int32_t i = 0; i < request->schema->table_count; i++) {
            merged->tables[i] = request->schema->tables[i]->interface ? merged->tables[i] : (Node){0};
        }
        lay_text(loader, merged, request->recorded);
    }
    return true;
}

static void declare_entry(Loader *loader, const TableType *type, const Node *node)
{
    void *value = arena_array(loader->arena, 1, type->shape->size);
    shape_defaults(type->shape, value);
    int32_t index = loader_add(loader, type, node->key, value);
    Node *entry = arena_copy(loader->arena, node, sizeof *node);
    bool is_whole = !type->expand || type->expand(loader, entry);
    loader_table(loader, type)->entries[index].node = is_whole ? entry : NULL;
    loader->skipped |= !is_whole;
}

static void declare_table(Loader *loader, Table *table, const Node *node)
{
    static const Source nowhere = {.name = "content", .supplied = true};
    static const Origin undeclared = {.source = &nowhere};
    const TableType *type = table->type;
    if (type->single) {
        declare_entry(loader, type,
                      node->origin ? node : &(Node){.kind = NODE_OBJECT, .key = type->name, .origin = &undeclared});
        return;
    }
    for (int32_t i = 0; i < node->count; i++) {
        if (node->children[i].kind != NODE_NULL) {
            declare_entry(loader, type, &node->children[i]);
        }
    }
    merge_extends(loader, table);
}

static void decode_table(Loader *loader, Table *table, int32_t declared)
{
    const TableType *type = table->type;
    const Origin *top = loader->trail;
    Origin table_step = {.parent = top, .key = type->name};
    bool whole = !table->incomplete;
    for (int32_t i = 0; i < declared; i++) {
        Origin entry_step = {.parent = &table_step, .key = table->ids.items[i]};
        loader->trail = type->single ? &table_step : &entry_step;
        Entry entry = table->entries[i];
        whole &= entry.node && decode_over(loader, entry.node, type->shape, entry.value);
    }
    loader->trail = top;
    if (whole && type->finish) {
        type->finish(loader);
    } else if (type->finish) {
        loader->skipped = true; // `finish` might have used some entry
    }
}

// A file named retired.json holds entries that are kept only for old saves and mods.
static bool may_be_unused(const Source *source)
{
    return source->supplied || text_ends_with_folded(source->name, "/retired.json");
}

static void warn_unused(Loader *loader, const Table *table)
{
    for (int32_t i = 0; i < table->ids.count; i++) {
        const Entry *entry = &table->entries[i];
        if (!entry->used && entry->node && !may_be_unused(entry->node->origin->source) &&
            names_find(&loader->replaced_texts, table->ids.items[i]) == NONE) {
            Problem problem = {
                .severity = SEVERITY_WARNING, .code = "unused", .origin = entry->node->origin, .mark = AT_KEY};
            loader_report(loader, problem, "the %s \"%s\" is never used", table->type->noun, table->ids.items[i]);
        }
    }
}

static void report_broken_promises(Loader *loader, const Table *table)
{
    for (int32_t i = 0; i < table->ids.count; i++) {
        if (!table->entries[i].value) {
            loader_unknown_name(loader, table->type, table->entries[i].node);
        }
    }
}

// Makes an entry for each item that the program has registered under a table.
static void add_registered_entries(Loader *loader, const TableType *type)
{
    static const Source program = {.name = "the program"};
    static const Origin origin = {.source = &program};
    int32_t cursor = 0;
    for (const SchemaItem *item; (item = schema_next_item(&loader->content->schema, type, &cursor));) {
        if (item->value) {
            loader_add(loader, type, item->name, (void *)item->value);
        } else {
            loader_resolve(loader, type, &(Node){.kind = NODE_TEXT, .text = item->name, .origin = &origin});
        }
    }
}

static void decode_tables(Loader *loader, const Layer *merged)
{
    Content *content = loader->growing;
    const Schema *schema = &content->schema;
    int32_t declared[SCHEMA_TABLE_CAPACITY] = {0};
    for (int32_t i = 0; i < schema->table_count; i++) {
        declare_table(loader, &content->tables[i], &merged->tables[i]);
        declared[i] = content->tables[i].ids.count;
    }
    for (int32_t i = 0; i < schema->table_count; i++) {
        add_registered_entries(loader, schema->tables[i]);
    }
    for (int32_t i = 0; i < schema->table_count && loader->values_left >= 0; i++) {
        decode_table(loader, &content->tables[i], declared[i]);
    }
    // After an error, the definition of a promised name may simply not have been read.
    bool is_sound = loader->failures == 0;
    for (int32_t i = 0; i < schema->table_count && is_sound; i++) {
        if (schema->tables[i]->promised) {
            report_broken_promises(loader, &content->tables[i]);
        }
    }
    for (int32_t i = 0; i < schema->table_count && !loader->skipped; i++) {
        if (schema->tables[i]->warn_unused) {
            warn_unused(loader, &content->tables[i]);
        }
    }
    if (!loader->skipped) {
        documents_warn_unused(loader);
    }
}

Content *content_load_anyway(const ContentRequest *request, Diagnostics *diagnostics)
{
    Arena arena = {0};
    Content *content = ARENA_NEW(&arena, Content, 1);
    content->arena = arena;
    content->schema = *request->schema;
    content->assets = ARENA_NEW(&content->arena, Assets, 1);
    content->documents = ARENA_NEW(&content->arena, Documents, 1);
    for (int32_t i = 0; i < content->schema.table_count; i++) {
        const TableType *type = content->schema.tables[i];
        content->tables[i] = (Table){.type = type, .ids = {.exact = type->exact}};
        directory_add(&content->directory, type, &content->tables[i]);
    }

    Loader loader = loader_begin(&content->arena, content, diagnostics);
    loader.growing = content;
    loader.missing_asset = request->missing_asset;
    loader.is_recorded = request->recorded != NULL;
    Layer merged = {0};
    if (merge_layers(&loader, request, &merged) && loader.values_left >= 0) {
        loader.values_left = LOADER_MAX_VALUES;
        decode_tables(&loader, &merged);
    }
    loader_end(&loader);
    return content;
}

Content *content_load(const ContentRequest *request, Diagnostics *diagnostics)
{
    int32_t errors = diagnostics->errors;
    Content *content = content_load_anyway(request, diagnostics);
    if (diagnostics->errors > errors) {
        content_free(content);
        return NULL;
    }
    return content;
}

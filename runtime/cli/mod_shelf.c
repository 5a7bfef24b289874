#include "cli/mod_shelf.h"

#include "cli/launch.h"
#include "content/pack.h"
#include "storage/pack_folder.h"
#include "storage/store.h"

#include <string.h>

// Unzipping puts a folder or two around a mod.
enum { DEEPEST = 4 };

static const char choice_key[] = "mods";
static const char shared_key[] = "sharedMods";

// The id of the game that the save folder is named after.
static const char starcrypt_id[] = "starcrypt";

static const char *shared_folder(ModShelf *shelf)
{
    return file_join(&shelf->arena, shelf->save_folder, "mods");
}

static bool is_wanted_from_shared(const ModShelf *shelf, const char *key)
{
    bool is_listed = false;
    for (int32_t i = 0; i < shelf->shared_keys.count; i++) {
        is_listed |= strcmp(shelf->shared_keys.names[i], key) == 0;
    }
    return is_listed && mod_shelf_find(shelf, key) == NONE;
}

static void add_mod(ModShelf *shelf, const char *key, const char *path)
{
    const char *real = file_real_path(&shelf->arena, path);
    if (real && shelf->count < MOD_SHELF_CAPACITY) {
        // What is wrong with its manifest is said when it is switched on.
        Diagnostics unheard = {0};
        Loader loader = loader_begin(&shelf->arena, NULL, &unheard);
        ShelvedMod mod = {.key = text_printable(&shelf->arena, key), .manifest = manifest_read(&loader, real, key)};
        ARENA_PUSH(&shelf->arena, shelf->items, shelf->count, mod);
        loader_end(&loader);
        diagnostics_free(&unheard);
    }
}

// `top` is the shelf's own folder, or else the shared one.
static void search(ModShelf *shelf, const char *top, const char *key, int32_t depth)
{
    const char *path = file_join(&shelf->arena, top, key);
    FileList list = {0};
    bool is_mod = false;
    file_list(&shelf->arena, path, &list);
    for (int32_t i = 0; i < list.count; i++) {
        is_mod |= pack_is_part(list.names[i]);
    }
    if (is_mod && (top == shelf->folder || is_wanted_from_shared(shelf, text_printable(&shelf->arena, key)))) {
        add_mod(shelf, key, path);
    }
    // A mod that was unzipped with no folder around it mustn't hide the others.
    for (int32_t i = 0; i < list.count && (!is_mod || depth == 0) && depth < DEEPEST; i++) {
        if (!pack_is_litter(list.names[i]) && !pack_is_part(list.names[i])) {
            search(shelf, top, file_join(&shelf->arena, key, list.names[i]), depth + 1);
        }
    }
}

static const char *find_archive(ModShelf *shelf)
{
    FileList list = {0};
    file_list(&shelf->arena, shelf->folder, &list);
    for (int32_t i = 0; i < list.count; i++) {
        const char *name = list.names[i];
        bool is_packed = text_ends_with_folded(name, ".zip");
        const char *stem = arena_text(&shelf->arena, name, is_packed ? strlen(name) - strlen(".zip") : 0);
        for (int32_t m = 0; m < shelf->count; m++) {
            is_packed &= !text_after_folded(shelf->items[m].key, stem);
        }
        if (is_packed) {
            return text_printable(&shelf->arena, name);
        }
    }
    return NULL;
}

static int32_t count_on(const ModShelf *shelf)
{
    int32_t count = 0;
    while (count < shelf->count && shelf->items[count].is_on) {
        count++;
    }
    return count;
}

static int32_t put_at(ModShelf *shelf, int32_t index, int32_t place)
{
    ShelvedMod mod = shelf->items[index];
    for (int32_t step = place > index ? 1 : -1; index != place; index += step) {
        shelf->items[index] = shelf->items[index + step];
    }
    shelf->items[place] = mod;
    return place;
}

static int32_t flip(ModShelf *shelf, int32_t index)
{
    index = put_at(shelf, index, count_on(shelf) - shelf->items[index].is_on);
    shelf->items[index].is_on = !shelf->items[index].is_on;
    shelf->items[index].problem = NULL;
    return index;
}

int32_t mod_shelf_switch(ModShelf *shelf, int32_t index)
{
    index = flip(shelf, index);
    for (int32_t i = 0; i < index && shelf->items[index].is_on; i++) {
        if (manifest_requires(&shelf->items[i].manifest, &shelf->items[index].manifest)) {
            return put_at(shelf, index, i);
        }
    }
    return index;
}

int32_t mod_shelf_move(ModShelf *shelf, int32_t index, int32_t by)
{
    bool can_move = shelf->items[index].is_on && index + by >= 0 && index + by < count_on(shelf);
    return can_move ? put_at(shelf, index, index + by) : index;
}

int32_t mod_shelf_find(const ModShelf *shelf, const char *key)
{
    for (int32_t i = 0; key && i < shelf->count; i++) {
        if (strcmp(shelf->items[i].key, key) == 0) {
            return i;
        }
    }
    return NONE;
}

// Gives the mod, or NULL if there is none that is off.
static ShelvedMod *switch_on(ModShelf *shelf, const char *key)
{
    int32_t index = mod_shelf_find(shelf, key);
    return index >= count_on(shelf) ? &shelf->items[flip(shelf, index)] : NULL;
}

// The arena is kept, as requests may still point into it.
void mod_shelf_scan(ModShelf *shelf, const char *save_folder)
{
    ModShelf former = *shelf;
    shelf->save_folder = arena_format(&shelf->arena, "%s", save_folder);
    if (!shelf->pack_id) {
        return;
    }
    Store store = {.folder = shelf->save_folder, .pack = shelf->pack_id};
    shelf->folder = shelf->has_own_folder ? file_join(&shelf->arena, store_pack_folder(&store, &shelf->arena), "mods")
                                          : shared_folder(shelf);
    shelf->items = NULL;
    shelf->count = 0;
    search(shelf, shelf->folder, "", 0);
    if (shelf->shared_keys.count > 0) {
        search(shelf, shared_folder(shelf), "", 0);
    }
    shelf->archive = find_archive(shelf);
    for (int32_t i = 0; i < count_on(&former); i++) {
        ShelvedMod *mod = switch_on(shelf, former.items[i].key);
        if (mod) {
            mod->problem = former.items[i].problem;
            mod->is_told = former.items[i].is_told;
        }
    }
}

static Store store_of(const ModShelf *shelf, Loader *loader)
{
    return (Store){pack_folder_open(shelf->save_folder, shelf->pack_id, loader->arena, loader->diagnostics),
                   shelf->pack_id};
}

// Gives false if the store has no such key.
static bool read_keys(ModShelf *shelf, const char *name, FileList *keys)
{
    Loader loader = loader_begin(&shelf->arena, NULL, &shelf->store_problems);
    Store store = store_of(shelf, &loader);
    json_t *json = store_get(&store, &loader, name, NULL);
    for (size_t i = 0; i < json_array_size(json); i++) {
        const char *key = json_string_value(json_array_get(json, i));
        if (key) {
            ARENA_PUSH(&shelf->arena, keys->names, keys->count, arena_format(&shelf->arena, "%s", key));
        }
    }
    bool exists = json != NULL;
    json_decref(json);
    loader_end(&loader);
    return exists;
}

// Finds the game's mods, and switches on those that the player has chosen.
static void open_for(ModShelf *shelf, const Options *options, const Content *unmodded)
{
    shelf->pack_id = arena_format(&shelf->arena, "%s", game_def(unmodded)->id);
    shelf->has_own_folder = !options->pack && strcmp(shelf->pack_id, starcrypt_id) != 0;
    FileList chosen = {0};
    read_keys(shelf, choice_key, &chosen);
    // A choice that was stored without this key was made in the shared folder.
    if (shelf->has_own_folder && !read_keys(shelf, shared_key, &shelf->shared_keys)) {
        shelf->shared_keys = chosen;
    }
    mod_shelf_scan(shelf, shelf->save_folder);
    for (int32_t i = 0; i < chosen.count; i++) {
        switch_on(shelf, chosen.names[i]);
    }
}

static bool write_keys(const ModShelf *shelf, Loader *loader, const char *name, FileList keys)
{
    json_t *json = json_array();
    for (int32_t i = 0; i < keys.count; i++) {
        json_array_append_new(json, json_string(keys.names[i]));
    }
    Store store = store_of(shelf, loader);
    return store_set(&store, loader, name, json);
}

void mod_shelf_write(const ModShelf *shelf, Diagnostics *diagnostics)
{
    Arena arena = {0};
    Loader loader = loader_begin(&arena, NULL, diagnostics);
    FileList chosen = {0};
    for (int32_t i = 0; i < count_on(shelf); i++) {
        ARENA_PUSH(&arena, chosen.names, chosen.count, shelf->items[i].key);
    }
    if (!shelf->has_own_folder || write_keys(shelf, &loader, shared_key, shelf->shared_keys)) {
        write_keys(shelf, &loader, choice_key, chosen);
    }
    loader_end(&loader);
    arena_free(&arena);
}

static bool is_named_by(const Options *options, const ShelvedMod *mod)
{
    Arena arena = {0};
    bool is_named = false;
    for (int32_t i = 0; i < options->mod_count; i++) {
        const char *real = file_real_path(&arena, options->mods[i]);
        is_named |= real && strcmp(real, mod->manifest.folder) == 0;
    }
    arena_free(&arena);
    return is_named;
}

Options mod_shelf_options(const ModShelf *shelf, const Options *options, bool with_left_out)
{
    Options all = *options;
    all.mod_count = 0;
    for (int32_t i = 0; i < count_on(shelf) && all.mod_count + options->mod_count < OPTIONS_MAX_MODS; i++) {
        if ((with_left_out || !shelf->items[i].problem) && !is_named_by(options, &shelf->items[i])) {
            all.mods[all.mod_count++] = shelf->items[i].manifest.folder;
        }
    }
    all.menu_mod_count = all.mod_count;
    memcpy(all.mods + all.mod_count, options->mods, (size_t)options->mod_count * sizeof *all.mods);
    all.mod_count += options->mod_count;
    return all;
}

static const char *first_error(ModShelf *shelf, const Diagnostics *diagnostics)
{
    const Diagnostic *error = diagnostics_first_error(diagnostics);
    const char *place = diagnostic_place(error, &shelf->arena);
    const char *folder = file_real_path(&shelf->arena, shelf->folder);
    place += folder && file_is_within(place, folder) && place[strlen(folder)] ? strlen(folder) + 1 : 0;
    return arena_format(&shelf->arena, "%s (%s)", error->message, place);
}

// Lays the mods on one at a time, so that a failure is the last one's.
static void leave_out_the_broken(ModShelf *shelf, Options bare, const Schema *schema)
{
    for (int32_t i = 0; i < count_on(shelf); i++) {
        ModShelf so_far = {.items = shelf->items, .count = i + 1};
        Options options = mod_shelf_options(&so_far, &bare, false);
        Diagnostics diagnostics = {0};
        Content *content = launch_content(&options, schema, &diagnostics);
        shelf->items[i].problem = content ? NULL : first_error(shelf, &diagnostics);
        diagnostics_print(content ? &(Diagnostics){0} : &diagnostics, stderr);
        content_free(content);
        diagnostics_free(&diagnostics);
    }
}

Content *mod_shelf_load(ModShelf *shelf, const Options *options, const Schema *schema, Diagnostics *diagnostics)
{
    Options bare = *options;
    bare.mod_count = 0;
    if (shelf->save_folder && !shelf->pack_id) {
        ContentRequest request = launch_request(&bare, schema, SEVERITY_WARNING);
        Content *unmodded = content_load(&request, diagnostics);
        if (unmodded) {
            open_for(shelf, options, unmodded);
        }
        // Without mods, that load is the only one needed.
        if (count_on(shelf) + options->mod_count == 0 &&
            (!unmodded || launch_check_playable(options, unmodded, SEVERITY_ERROR, diagnostics))) {
            return unmodded;
        }
        content_free(unmodded);
        diagnostics_free(diagnostics);
    }
    for (int32_t i = 0; i < shelf->count; i++) {
        shelf->items[i].problem = NULL;
        shelf->items[i].is_told = false;
    }
    Options all = mod_shelf_options(shelf, options, true);
    Content *content = launch_content(&all, schema, diagnostics);
    if (content || count_on(shelf) == 0) {
        return content;
    }
    diagnostics_free(diagnostics);
    leave_out_the_broken(shelf, bare, schema);
    return mod_shelf_reload(shelf, options, schema, diagnostics); // which tells a late requirement from an absent one
}

Content *mod_shelf_reload(ModShelf *shelf, const Options *options, const Schema *schema, Diagnostics *diagnostics)
{
    Options sound = mod_shelf_options(shelf, options, false);
    Content *content = launch_content(&sound, schema, diagnostics);
    for (ShelvedMod *mod = shelf->items; content && mod < shelf->items + count_on(shelf); mod++) {
        const char *former = mod->problem;
        if (!former) {
            continue;
        }
        mod->problem = NULL;
        Options more = mod_shelf_options(shelf, options, false);
        Diagnostics with_it = {0};
        Content *fuller = launch_content(&more, schema, &with_it);
        if (fuller) {
            content_free(content);
            content = fuller;
            diagnostics_free(diagnostics);
            *diagnostics = with_it;
        } else {
            mod->problem = first_error(shelf, &with_it);
            mod->is_told &= strcmp(mod->problem, former) == 0;
            diagnostics_free(&with_it);
        }
    }
    return content;
}

void mod_shelf_free(ModShelf *shelf)
{
    diagnostics_free(&shelf->store_problems);
    arena_free(&shelf->arena);
    *shelf = (ModShelf){0};
}

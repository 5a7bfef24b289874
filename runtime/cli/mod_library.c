// Finds the player's mods, stores which are switched on, and leaves out those that fail to load.
#include "cli/mod_library.h"

#include "cli/launch.h"
#include "content/archive/archive_kinds.h"
#include "content/archive/archive_names.h"
#include "content/load.h"
#include "content/manifest_file.h"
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

static const char *shared_folder(ModLibrary *library)
{
    return file_join(&library->arena, library->save_folder, "mods");
}

static bool is_wanted_from_shared(const ModLibrary *library, const char *key)
{
    bool is_listed = false;
    for (int32_t i = 0; i < library->shared_keys.count; i++) {
        is_listed |= strcmp(library->shared_keys.names[i], key) == 0;
    }
    return is_listed && mod_library_find(library, key) == NONE;
}

// An archive that cannot be used is listed too, under the name of its file.
static void add_mod(ModLibrary *library, const char *key, const char *path)
{
    Arena *arena = &library->arena;
    const char *real = file_real_path(arena, path);
    if (!real || library->count == MOD_LIBRARY_CAPACITY) {
        return;
    }
    InstalledMod mod = {.key = text_printable(arena, key)};
    Arena listing = {0};
    Diagnostics problems = {0};
    Loader loader = loader_begin(&listing, NULL, &problems);
    Pack pack;
    if (!pack_open_top(&loader, real, key, &pack)) {
        mod.refusal = text_printable(arena, diagnostics_first_error(&problems)->message);
        pack = (Pack){.name = file_base_name(real), .folder = real};
    }
    loader.arena = arena;
    mod.manifest = manifest_read(&loader, &pack); // its errors are reported when the mod is switched on
    ARENA_PUSH(arena, library->items, library->count, mod);
    loader_end(&loader);
    diagnostics_free(&problems);
    arena_free(&listing);
}

// `top` is the library's own folder, or else the shared folder.
static void search(ModLibrary *library, const char *top, const char *key, int32_t depth)
{
    const char *path = file_join(&library->arena, top, key);
    FileList list = {0};
    bool is_mod = archive_kinds_has_ending(key) && file_kind(path, NULL) == FILE_REGULAR;
    file_list(&library->arena, path, &list);
    for (int32_t i = 0; i < list.count; i++) {
        is_mod |= pack_is_part(list.names[i]);
    }
    if (is_mod && (top == library->folder || is_wanted_from_shared(library, text_printable(&library->arena, key)))) {
        add_mod(library, key, path);
    }
    // A mod that was unzipped with no folder around it mustn't hide the others.
    for (int32_t i = 0; i < list.count && (!is_mod || depth == 0) && depth < DEEPEST; i++) {
        if (!pack_is_litter(list.names[i]) && !pack_is_part(list.names[i])) {
            search(library, top, file_join(&library->arena, key, list.names[i]), depth + 1);
        }
    }
}

// Returns whether the player has unpacked an archive beside itself, as its refusal advises.
static bool is_unpacked(ModLibrary *library, const InstalledMod *archive)
{
    const char *name = file_base_name(archive->key);
    const char *stem = archive_names_folder(&library->arena, name);
    stem = text_ends_with_folded(stem, ".tar") ? archive_names_folder(&library->arena, stem) : stem;
    const char *folder = arena_format(&library->arena, "%.*s%s", (int)(name - archive->key), archive->key, stem);
    bool is_found = false;
    for (int32_t i = 0; i < library->count; i++) {
        const char *rest = text_after_folded(library->items[i].key, folder);
        is_found |= rest && (rest[0] == '\0' || rest[0] == '/') && !library->items[i].refusal;
    }
    return is_found;
}

static void forget_the_unpacked(ModLibrary *library)
{
    for (int32_t i = library->count - 1; i >= 0; i--) {
        InstalledMod *mod = &library->items[i];
        if (mod->refusal && is_unpacked(library, mod)) {
            memmove(mod, mod + 1, (size_t)(--library->count - i) * sizeof *mod);
        }
    }
}

static int32_t count_on(const ModLibrary *library)
{
    int32_t count = 0;
    while (count < library->count && library->items[count].is_on) {
        count++;
    }
    return count;
}

static int32_t put_at(ModLibrary *library, int32_t index, int32_t place)
{
    InstalledMod mod = library->items[index];
    for (int32_t step = place > index ? 1 : -1; index != place; index += step) {
        library->items[index] = library->items[index + step];
    }
    library->items[place] = mod;
    return place;
}

static int32_t flip(ModLibrary *library, int32_t index)
{
    index = put_at(library, index, count_on(library) - library->items[index].is_on);
    library->items[index].is_on = !library->items[index].is_on;
    library->items[index].problem = NULL;
    return index;
}

int32_t mod_library_switch(ModLibrary *library, int32_t index)
{
    assert(index >= 0 && index < library->count);
    index = flip(library, index);
    for (int32_t i = 0; i < index && library->items[index].is_on; i++) {
        if (manifest_requires(&library->items[i].manifest, &library->items[index].manifest)) {
            return put_at(library, index, i);
        }
    }
    return index;
}

int32_t mod_library_switch_on(ModLibrary *library, int32_t index, const InstalledMod **replaced)
{
    assert(index >= 0 && index < library->count);
    InstalledMod wanted = library->items[index];
    const char *replaced_key = NULL;
    int32_t place = NONE;
    for (int32_t i = count_on(library) - 1; i >= 0; i--) {
        const InstalledMod *mod = &library->items[i];
        if (mod->key != wanted.key && text_compare_folded(mod->manifest.name, wanted.manifest.name) == 0) {
            replaced_key = mod->key;
            place = i;
            flip(library, i);
        }
    }
    index = mod_library_find(library, wanted.key);
    if (!wanted.is_on) {
        index = place == NONE ? mod_library_switch(library, index) : put_at(library, flip(library, index), place);
    }
    *replaced = replaced_key ? &library->items[mod_library_find(library, replaced_key)] : NULL;
    return index;
}

int32_t mod_library_move(ModLibrary *library, int32_t index, int32_t by)
{
    assert(index >= 0 && index < library->count);
    bool can_move = library->items[index].is_on && index + by >= 0 && index + by < count_on(library);
    return can_move ? put_at(library, index, index + by) : index;
}

int32_t mod_library_find(const ModLibrary *library, const char *key)
{
    for (int32_t i = 0; key && i < library->count; i++) {
        if (strcmp(library->items[i].key, key) == 0) {
            return i;
        }
    }
    return NONE;
}

// Returns the mod, or NULL if no mod with that key is off.
static InstalledMod *switch_on(ModLibrary *library, const char *key)
{
    int32_t index = mod_library_find(library, key);
    return index >= count_on(library) ? &library->items[flip(library, index)] : NULL;
}

// The arena is kept, as requests may still point into it.
void mod_library_scan(ModLibrary *library, const char *save_folder)
{
    ModLibrary former = *library;
    library->save_folder = arena_format(&library->arena, "%s", save_folder);
    if (!library->pack_id) {
        return;
    }
    Store store = {.folder = library->save_folder, .pack = library->pack_id};
    library->folder = library->has_own_folder
                          ? file_join(&library->arena, store_pack_folder(&store, &library->arena), "mods")
                          : shared_folder(library);
    library->items = NULL;
    library->count = 0;
    search(library, library->folder, "", 0);
    if (library->shared_keys.count > 0) {
        search(library, shared_folder(library), "", 0);
    }
    forget_the_unpacked(library);
    for (int32_t i = 0; i < count_on(&former); i++) {
        InstalledMod *mod = switch_on(library, former.items[i].key);
        if (mod) {
            mod->problem = former.items[i].problem;
            mod->is_told = former.items[i].is_told;
        }
    }
}

static Store store_of(const ModLibrary *library, Loader *loader)
{
    const char *folder = library->is_in_page ? library->save_folder
                                             : pack_folder_open(library->save_folder, library->pack_id, loader->arena,
                                                                loader->diagnostics);
    return (Store){folder, library->pack_id};
}

// Returns false if the store has no such key.
static bool read_keys(ModLibrary *library, const char *name, FileList *keys)
{
    Loader loader = loader_begin(&library->arena, NULL, &library->store_problems);
    Store store = store_of(library, &loader);
    json_t *json = store_get(&store, &loader, name, NULL);
    for (size_t i = 0; i < json_array_size(json); i++) {
        const char *key = json_string_value(json_array_get(json, i));
        if (key) {
            ARENA_PUSH(&library->arena, keys->names, keys->count, arena_format(&library->arena, "%s", key));
        }
    }
    bool exists = json != NULL;
    json_decref(json);
    loader_end(&loader);
    return exists;
}

static const char *record_folder(const ModLibrary *library, Arena *arena)
{
    return store_pack_folder(&(Store){library->save_folder, library->pack_id}, arena);
}

static FileList list_on(const ModLibrary *library, Arena *arena)
{
    FileList keys = {0};
    for (int32_t i = 0; i < count_on(library); i++) {
        ARENA_PUSH(arena, keys.names, keys.count, library->items[i].key);
    }
    return keys;
}

void mod_library_record(ModLibrary *library)
{
    if (library->guards_against_crashes && library->pack_id) {
        Arena arena = {0};
        mod_record_write(&library->record, record_folder(library, &arena), list_on(library, &arena));
        arena_free(&arena);
    }
}

// A mod that has since been switched off or deleted needs no question.
static void find_suspects(ModLibrary *library)
{
    const char *folder = record_folder(library, &library->arena);
    FileList keys = mod_records_read_abandoned(folder, &library->arena);
    for (int32_t i = 0; i < keys.count; i++) {
        int32_t index = mod_library_find(library, keys.names[i]);
        if (index != NONE && library->items[index].is_on && !library->items[index].is_suspect) {
            library->items[index].is_suspect = true;
            library->suspect_count++;
        }
    }
    if (keys.count > 0 && library->suspect_count == 0) {
        mod_records_remove_abandoned(folder);
    }
}

// Finds the game's mods, and switches on those that the player has chosen.
static void open_for(ModLibrary *library, const ContentOptions *options, const Content *unmodded)
{
    library->pack_id = arena_format(&library->arena, "%s", game_def(unmodded)->id);
    library->has_own_folder = !options->pack && strcmp(library->pack_id, starcrypt_id) != 0;
    FileList chosen = {0};
    read_keys(library, choice_key, &chosen);
    // A choice that was stored without this key was made in the shared folder.
    if (library->has_own_folder && !read_keys(library, shared_key, &library->shared_keys)) {
        library->shared_keys = chosen;
    }
    mod_library_scan(library, library->save_folder);
    for (int32_t i = 0; i < chosen.count; i++) {
        switch_on(library, chosen.names[i]);
    }
    if (library->guards_against_crashes) {
        find_suspects(library);
    }
}

static bool write_keys(const ModLibrary *library, Loader *loader, const char *name, FileList keys)
{
    json_t *json = json_array();
    for (int32_t i = 0; i < keys.count; i++) {
        json_array_append_new(json, json_string(keys.names[i]));
    }
    Store store = store_of(library, loader);
    return store_set(&store, loader, name, json);
}

bool mod_library_write(ModLibrary *library, Diagnostics *diagnostics)
{
    mod_library_record(library);
    Arena arena = {0};
    Loader loader = loader_begin(&arena, NULL, diagnostics);
    bool is_written = (!library->has_own_folder || write_keys(library, &loader, shared_key, library->shared_keys)) &&
                      write_keys(library, &loader, choice_key, list_on(library, &arena));
    loader_end(&loader);
    arena_free(&arena);
    return is_written;
}

void mod_library_settle_suspects(ModLibrary *library, bool switches_off, Diagnostics *diagnostics)
{
    for (int32_t i = count_on(library) - 1; i >= 0; i--) {
        bool goes_off = switches_off && library->items[i].is_suspect;
        library->items[i].is_suspect = false;
        if (goes_off) {
            flip(library, i);
        }
    }
    library->suspect_count = 0;
    // If the choice cannot be stored, the mods will be on at the next start, which must then ask again.
    if (!switches_off || mod_library_write(library, diagnostics)) {
        mod_records_remove_abandoned(record_folder(library, &library->arena));
    }
}

static bool is_named_by(const ContentOptions *options, const InstalledMod *mod)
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

ContentOptions mod_library_options(const ModLibrary *library, const ContentOptions *options, bool with_left_out)
{
    ContentOptions all = *options;
    all.mod_count = 0;
    for (int32_t i = 0; i < count_on(library) && all.mod_count + options->mod_count < OPTIONS_MAX_MODS; i++) {
        if ((with_left_out || !library->items[i].problem) && !is_named_by(options, &library->items[i])) {
            all.mods[all.mod_count++] = library->items[i].manifest.folder;
        }
    }
    all.menu_mod_count = all.mod_count;
    memcpy(all.mods + all.mod_count, options->mods, (size_t)options->mod_count * sizeof *all.mods);
    all.mod_count += options->mod_count;
    return all;
}

static const char *first_error(ModLibrary *library, const Diagnostics *diagnostics)
{
    const Diagnostic *error = diagnostics_first_error(diagnostics);
    const char *place = diagnostic_place(error, &library->arena);
    const char *folder = file_real_path(&library->arena, library->folder);
    place += folder && file_is_within(place, folder) && place[strlen(folder)] ? strlen(folder) + 1 : 0;
    return arena_format(&library->arena, "%s (%s)", error->message, place);
}

// Lays the mods on one at a time, so that a failure is the last one's.
static void leave_out_the_broken(ModLibrary *library, ContentOptions bare, const Schema *schema)
{
    for (int32_t i = 0; i < count_on(library); i++) {
        ModLibrary so_far = {.items = library->items, .count = i + 1};
        ContentOptions options = mod_library_options(&so_far, &bare, false);
        Diagnostics diagnostics = {0};
        Content *content = launch_content(&options, schema, &diagnostics);
        library->items[i].problem = content ? NULL : first_error(library, &diagnostics);
        diagnostics_print(content ? &(Diagnostics){0} : &diagnostics, stderr);
        content_free(content);
        diagnostics_free(&diagnostics);
    }
}

Content *mod_library_load(ModLibrary *library, const ContentOptions *options, const Schema *schema,
                          Diagnostics *diagnostics)
{
    assert(library->suspect_count == 0);
    ContentOptions bare = *options;
    bare.mod_count = 0;
    if (library->save_folder && !library->pack_id) {
        ContentRequest request = launch_request(&bare, schema, SEVERITY_WARNING);
        Content *unmodded = content_load(&request, diagnostics);
        if (unmodded) {
            open_for(library, options, unmodded);
        }
        if (library->suspect_count > 0) {
            return unmodded;
        }
        // Without mods, that load is the only one needed.
        if (count_on(library) + options->mod_count == 0 &&
            (!unmodded || launch_check_playable(options, unmodded, SEVERITY_ERROR, diagnostics))) {
            return unmodded;
        }
        content_free(unmodded);
        diagnostics_free(diagnostics);
    }
    mod_library_record(library);
    for (int32_t i = 0; i < library->count; i++) {
        library->items[i].problem = NULL;
        library->items[i].is_told = false;
    }
    ContentOptions all = mod_library_options(library, options, true);
    Content *content = launch_content(&all, schema, diagnostics);
    if (content || count_on(library) == 0) {
        return content;
    }
    diagnostics_free(diagnostics);
    leave_out_the_broken(library, bare, schema);
    // The reload tries the broken mods once more, and so tells a requirement that comes too late from one that is
    // absent.
    return mod_library_reload(library, options, schema, diagnostics);
}

Content *mod_library_reload(ModLibrary *library, const ContentOptions *options, const Schema *schema,
                            Diagnostics *diagnostics)
{
    ContentOptions sound = mod_library_options(library, options, false);
    Content *content = launch_content(&sound, schema, diagnostics);
    for (InstalledMod *mod = library->items; content && mod < library->items + count_on(library); mod++) {
        const char *former = mod->problem;
        if (!former) {
            continue;
        }
        mod->problem = NULL;
        ContentOptions more = mod_library_options(library, options, false);
        Diagnostics with_it = {0};
        Content *fuller = launch_content(&more, schema, &with_it);
        if (fuller) {
            content_free(content);
            content = fuller;
            diagnostics_free(diagnostics);
            *diagnostics = with_it;
        } else {
            mod->problem = first_error(library, &with_it);
            mod->is_told &= strcmp(mod->problem, former) == 0;
            diagnostics_free(&with_it);
        }
    }
    return content;
}

void mod_library_free(ModLibrary *library)
{
    mod_record_remove(&library->record);
    diagnostics_free(&library->store_problems);
    arena_free(&library->arena);
    *library = (ModLibrary){0};
}

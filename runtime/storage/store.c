// Reads and writes save.json under a lock, and recovers it when it is damaged.
// save.json is {"version": 2, "packs": {PACK: {KEY: VALUE}}}. Beside it, save.json.previous is the last good copy.
#include "storage/store.h"

#include "base/file.h"
#include "base/hash.h"
#include "content/encode.h"
#include "content/json/parse.h"
#include "storage/quota.h"
#include "storage/ranking.h"

#include <assert.h>
#include <errno.h>
#include <float.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const size_t size_limit = (size_t)LOADER_MAX_FILE_MIB << 20;

typedef enum { CONTENTS_GOOD, CONTENTS_ABSENT, CONTENTS_DAMAGED, CONTENTS_REFUSED } Verdict;

typedef enum { TO_READ_UNLOCKED, TO_READ, TO_WRITE } Purpose;

typedef struct {
    Verdict verdict;
    const char *text;
    size_t size;
    json_t *json; // NULL unless the verdict is CONTENTS_GOOD
    const Origin *origin;
    const char *damage;
} Contents;

const char *store_pack_folder(const Store *store, Arena *arena)
{
    assert(store->folder && store->pack);
    enum { LONGEST_NAME = 48 };
    char name[LONGEST_NAME + 1] = "";
    size_t length = 0;
    for (const char *letter = store->pack; *letter && length < LONGEST_NAME; letter++) {
        if (strchr("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_", *letter)) {
            name[length++] = *letter;
        }
    }
    // The hash tells apart ids that differ only in letter case or in the letters left out. It also avoids the names
    // that Windows reserves.
    return arena_format(arena, "%s/games/%s%s%08" PRIx32, store->folder, name, length > 0 ? "-" : "",
                        (uint32_t)hash_scramble(hash_text(store->pack)));
}

const char *store_path(const Store *store, Arena *arena)
{
    assert(store->folder);
    return arena_format(arena, "%s/save.json", store->folder);
}

static const char *beside(const Store *store, Loader *loader, const char *ending)
{
    return arena_format(loader->arena, "%s.%s", store_path(store, loader->arena), ending);
}

static bool fail(Loader *loader, const char *path, const char *doing)
{
    bool is_full = errno == QUOTA_FULL;
    loader_report_file(loader, SEVERITY_ERROR, path, is_full ? "storage-full" : "save-failed", "cannot %s: %s", doing,
                       is_full ? "the storage is full" : strerror(errno));
    return false;
}

static bool is_store(json_t *json)
{
    json_t *packs = json_object_get(json, "packs");
    bool is_valid = json_number_value(json_object_get(json, "version")) >= 1 && json_is_object(packs);
    for (void *pack = json_object_iter(packs); pack; pack = json_object_iter_next(packs, pack)) {
        is_valid &= json_is_object(json_object_iter_value(pack));
    }
    return is_valid;
}

bool store_is_newer(Loader *loader, const char *path, const json_t *file)
{
    double version = json_number_value(json_object_get(file, "version"));
    if (version > STORE_VERSION) {
        loader_report_file(loader, SEVERITY_ERROR, path, "newer-save",
                           "this file is from a newer version of Starcrypt (format %g; this one reads %d), and is left "
                           "as it is",
                           version, STORE_VERSION);
    }
    return version > STORE_VERSION;
}

static Contents read_contents(Loader *loader, const char *path)
{
    Contents contents = {.verdict = CONTENTS_REFUSED};
    contents.text = file_read(loader->arena, path, size_limit, &contents.size);
    if (!contents.text) {
        if (errno == ENOENT) {
            contents.verdict = CONTENTS_ABSENT;
        } else {
            fail(loader, path, "read the saved games");
        }
        return contents;
    }
    // A damaged file is not an error yet, because the previous copy may be usable.
    Diagnostics problems = {0};
    Loader parser = loader_begin(loader->arena, NULL, &problems);
    json_t *json = parse_json(&parser, (Source){.name = path}, contents.text, contents.size, 0, &contents.origin);
    loader_end(&parser);
    if (store_is_newer(loader, path, json)) {
        contents.verdict = CONTENTS_REFUSED;
    } else if (problems.errors > 0 || !is_store(json)) {
        contents.verdict = CONTENTS_DAMAGED;
        contents.damage = problems.errors > 0 ? arena_format(loader->arena, "line %d: %s", problems.items[0].line,
                                                             problems.items[0].message)
                                              : "it needs a number for \"version\" and an object for \"packs\"";
    } else {
        contents.verdict = CONTENTS_GOOD;
        contents.json = json_incref(json);
    }
    json_decref(json);
    diagnostics_free(&problems);
    return contents;
}

// Copies a damaged file to an unused name. Returns that path, or NULL.
static const char *set_aside(const Store *store, Loader *loader, const Contents *damaged)
{
    for (int32_t number = 1;; number++) {
        const char *aside = beside(store, loader, arena_format(loader->arena, "damaged-%d", number));
        if (file_kind(aside, NULL) == FILE_MISSING) {
            return errno == ENOENT && file_replace(aside, damaged->text, damaged->size) ? aside : NULL;
        }
    }
}

// Sets a damaged file aside, and only then replaces it with `good`, or removes it if `good` is not usable. Returns the
// path of the damaged copy, or NULL.
static const char *retire(const Store *store, Loader *loader, const char *path, const Contents *damaged,
                          const Contents *good)
{
    const char *aside = set_aside(store, loader, damaged);
    if (!aside || (good->verdict == CONTENTS_GOOD ? file_replace(path, good->text, good->size) : remove(path) == 0)) {
        return aside;
    }
    // The damaged file is still there, and each further try would leave another copy.
    int cause = errno;
    remove(aside);
    errno = cause;
    return NULL;
}

static Contents recover(const Store *store, Loader *loader, Contents damaged, Purpose purpose)
{
    const char *path = store_path(store, loader->arena);
    const char *previous_path = beside(store, loader, "previous");
    Contents previous = read_contents(loader, previous_path);
    bool usable = previous.verdict == CONTENTS_GOOD;
    if (previous.verdict == CONTENTS_REFUSED) {
        return previous;
    }
    // If the previous copy is damaged too, it is also kept, since it may be the easier of the two to repair.
    bool may_retire = purpose != TO_READ_UNLOCKED && (previous.verdict != CONTENTS_DAMAGED ||
                                                      retire(store, loader, previous_path, &previous, &previous));
    const char *aside = may_retire ? retire(store, loader, path, &damaged, &previous) : NULL;
    if (!aside && (!usable || purpose == TO_WRITE)) {
        const char *cause = purpose == TO_READ_UNLOCKED ? "its folder cannot be written to" : strerror(errno);
        loader_report_file(loader, SEVERITY_ERROR, path, "save-failed", "cannot set this damaged file aside (%s): %s",
                           damaged.damage, cause);
        json_decref(previous.json);
        return (Contents){.verdict = CONTENTS_REFUSED};
    }
    loader_report_file(loader, SEVERITY_WARNING, path, "damaged-save", "save.json was damaged (%s); it is %s, and %s",
                       damaged.damage,
                       aside ? arena_format(loader->arena, "kept as %s", file_base_name(aside)) : "left as it is",
                       usable ? "the previous good copy is used" : "there is no good earlier copy");
    return usable ? previous : (Contents){.verdict = CONTENTS_ABSENT};
}

static Contents open_contents(const Store *store, Loader *loader, Purpose purpose)
{
    Contents contents = read_contents(loader, store_path(store, loader->arena));
    return contents.verdict == CONTENTS_DAMAGED ? recover(store, loader, contents, purpose) : contents;
}

const Origin *store_origin_below(Loader *loader, const Origin *parent, const char *key)
{
    assert(parent && key);
    Origin origin = {.source = parent->source, .parent = parent, .key = key};
    return arena_copy(loader->arena, &origin, sizeof origin);
}

json_t *store_get_all(const Store *store, Loader *loader, const Origin **origin)
{
    assert(store->pack);
    // The file is only ever replaced whole, so it is safe to read in a folder that can't be locked.
    int lock = file_lock(beside(store, loader, "lock"));
    Contents contents = open_contents(store, loader, lock != NONE ? TO_READ : TO_READ_UNLOCKED);
    if (lock != NONE) {
        file_unlock(lock);
    }
    json_t *keys = json_incref(json_object_get(json_object_get(contents.json, "packs"), store->pack));
    if (keys && origin) {
        *origin = store_origin_below(loader, store_origin_below(loader, contents.origin, "packs"), store->pack);
    }
    json_decref(contents.json);
    return keys;
}

json_t *store_get(const Store *store, Loader *loader, const char *key, const Origin **origin)
{
    assert(key);
    const Origin *keys_origin = NULL;
    json_t *keys = store_get_all(store, loader, &keys_origin);
    json_t *value = json_incref(json_object_get(keys, key));
    if (value && origin) {
        *origin = store_origin_below(loader, keys_origin, key);
    }
    json_decref(keys);
    return value;
}

// The runtime's own numbers are short. A number that another program has stored may change under ENCODE_PRECISION, or
// even become infinite.
static bool has_long_number(json_t *json)
{
    bool found = false;
    if (json_is_real(json)) {
        char text[32];
        snprintf(text, sizeof text, "%.*g", DBL_DIG, json_real_value(json));
        found = strtod(text, NULL) != json_real_value(json);
    }
    for (size_t i = 0; i < json_array_size(json); i++) {
        found |= has_long_number(json_array_get(json, i));
    }
    for (void *member = json_object_iter(json); member; member = json_object_iter_next(json, member)) {
        found |= has_long_number(json_object_iter_value(member));
    }
    return found;
}

static size_t put(char *text, size_t at, char letter, size_t count)
{
    if (text) {
        memset(text + at, letter, count);
    }
    return at + count;
}

// Indents compact JSON, but leaves each object of a saved game on one line, which more than halves the file's size.
// Returns the length. If `text` is NULL, it only measures the length.
static size_t lay_out(const char *compact, char *text)
{
    enum { DEEPEST_INDENTED = 6 };
    size_t at = 0;
    size_t depth = 0;
    bool is_quoted = false;
    for (const char *letter = compact; *letter; letter++) {
        bool opens = !is_quoted && (*letter == '{' || *letter == '[');
        bool closes = !is_quoted && (*letter == '}' || *letter == ']');
        depth += opens;
        bool is_indented = !is_quoted && depth <= DEEPEST_INDENTED;
        depth -= closes;
        if (is_indented && closes && !strchr("{[", letter[-1])) {
            at = put(text, put(text, at, '\n', 1), ' ', 2 * depth);
        }
        at = put(text, at, *letter, 1);
        if (is_quoted && *letter == '\\') {
            at = put(text, at, *++letter, 1);
        } else if (*letter == '"') {
            is_quoted = !is_quoted;
        } else if (is_indented && *letter == ':') {
            at = put(text, at, ' ', 1);
        } else if (is_indented && (*letter == ',' || (opens && !strchr("}]", letter[1])))) {
            at = put(text, put(text, at, '\n', 1), ' ', 2 * depth);
        }
    }
    return put(text, at, '\n', 1);
}

static bool write_contents(const Store *store, Loader *loader, const Contents *old, json_t *json, const json_t *keys)
{
    const char *path = store_path(store, loader->arena);
    json_object_set_new(json, "version", json_integer(STORE_VERSION));
    char *compact = json_dumps(json, JSON_COMPACT | (has_long_number(json) ? 0 : ENCODE_PRECISION));
    size_t size = compact ? lay_out(compact, NULL) : SIZE_MAX;
    char *text = size <= size_limit ? arena_reserve(loader->arena, 1, size) : NULL;
    if (text) {
        lay_out(compact, text);
    }
    free(compact);
    if (!text) {
        loader_report_file(loader, SEVERITY_ERROR, path, "limit",
                           "cannot save: the file would pass the limit of %d MiB", LOADER_MAX_FILE_MIB);
        return false;
    }
    bool kept = old->verdict != CONTENTS_GOOD || file_replace(beside(store, loader, "previous"), old->text, old->size);
    Quota quota = {store->folder, json_object_get(keys, RANKING_KEY), NULL};
    return (kept && quota_replace(&quota, path, text, size)) || fail(loader, path, "save");
}

bool store_edit(const Store *store, Loader *loader, StoreEdit *edit, void *context)
{
    assert(store->folder && store->pack && edit);
    int lock = file_make_folders(store->folder) ? file_lock(beside(store, loader, "lock")) : NONE;
    if (lock == NONE) {
        return fail(loader, store->folder, "save in this folder");
    }
    Contents old = open_contents(store, loader, TO_WRITE);
    json_t *json = old.json ? old.json : json_pack("{si s{}}", "version", STORE_VERSION, "packs");
    json_t *packs = json_object_get(json, "packs");
    if (!json_object_get(packs, store->pack)) {
        json_object_set_new(packs, store->pack, json_object());
    }
    json_t *keys = json_object_get(packs, store->pack);
    bool changed =
        old.verdict != CONTENTS_REFUSED && edit(keys, context) && write_contents(store, loader, &old, json, keys);
    json_decref(json);
    file_unlock(lock);
    return changed;
}

typedef struct {
    const char *key;
    json_t *value;
} Assignment;

static bool assign(json_t *keys, void *context)
{
    const Assignment *assignment = context;
    return (assignment->value ? json_object_set(keys, assignment->key, assignment->value)
                              : json_object_del(keys, assignment->key)) == 0;
}

bool store_set(const Store *store, Loader *loader, const char *key, json_t *value)
{
    assert(key);
    bool changed = store_edit(store, loader, assign, &(Assignment){key, value});
    json_decref(value);
    return changed;
}

bool store_remove(const Store *store, Loader *loader, const char *key)
{
    return store_set(store, loader, key, NULL);
}

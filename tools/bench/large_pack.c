// Writes a large pack by copying laseroid's pack several times, with new ids and file names in each copy.
#include "bench/large_pack.h"

#include "base/file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_FILE = 64 << 20, NUMBERS_IN_A_COPY = 1000 };

// A pack has only one of each of these tables, whatever its size.
static const char *const single_tables[] = {"gameArea", "screens", NULL};

// The ids in these tables are numbers.
static const char *const numbered_tables[] = {"waves", "levels", "playerLevelWeapons", NULL};

// The values of these keys name an entry, a frame or a file. A weapon's `sound` is not renamed, because base/ declares
// those sounds.
static const char *const naming_keys[] = {"id",         "weapon",      "movement",   "sprite",     "animatedSprite",
                                          "beamSprite", "shineSprite", "background", "soundTrack", "image",
                                          NULL};

typedef struct {
    Arena arena;
    int32_t number;
} Copy;

static bool is_among(const char *word, const char *const *words)
{
    while (*words && strcmp(*words, word) != 0) {
        words++;
    }
    return *words;
}

// Returns the name that an id or a file has in this copy. A file stays in its folder.
static const char *new_name(Copy *copy, const char *name)
{
    const char *base = file_base_name(name);
    return arena_format(&copy->arena, "%.*scopy%d-%s", (int)(base - name), name, copy->number, base);
}

static void rename_text(Copy *copy, json_t *text)
{
    if (json_is_string(text)) {
        json_string_set(text, new_name(copy, json_string_value(text)));
    }
}

// `key` is the key that holds `value`, or that holds the list which contains `value`.
static void rename_references(Copy *copy, const char *key, json_t *value)
{
    if (is_among(key, naming_keys)) {
        rename_text(copy, value);
    } else if (strcmp(key, "upgradeBonus") == 0) {
        rename_text(copy, json_object_get(value, "type"));
    } else if (strcmp(key, "level") == 0) {
        json_integer_set(value, json_integer_value(value) + copy->number * NUMBERS_IN_A_COPY);
    }
    for (size_t i = 0; i < json_array_size(value); i++) {
        rename_references(copy, key, json_array_get(value, i));
    }
    for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at)) {
        rename_references(copy, json_object_iter_key(at), json_object_iter_value(at));
    }
}

static json_t *rename_table(Copy *copy, const char *name, json_t *table)
{
    json_t *renamed = json_object();
    for (void *at = json_object_iter(table); at; at = json_object_iter_next(table, at)) {
        const char *id = json_object_iter_key(at);
        id = is_among(name, numbered_tables)
                 ? arena_format(&copy->arena, "%ld", strtol(id, NULL, 10) + copy->number * NUMBERS_IN_A_COPY)
                 : new_name(copy, id);
        rename_references(copy, strcmp(name, "animations") == 0 ? "sprite" : "", json_object_iter_value(at));
        json_object_set(renamed, id, json_object_iter_value(at));
    }
    return renamed;
}

// Returns the renamed text of a content file or an atlas, or NULL if the copy repeats nothing from that file.
static char *rename_file(Copy *copy, const char *path, const char *text)
{
    json_t *file = json_loads(strchr(text, '{') ? strchr(text, '{') : text, 0, NULL); // past any byte order mark
    BENCH_CHECK(file, "%s is not plain JSON", path);
    json_t *renamed = json_object();
    for (void *at = json_object_iter(file); at; at = json_object_iter_next(file, at)) {
        const char *name = json_object_iter_key(at);
        if (strcmp(name, "meta") == 0) {
            rename_references(copy, name, json_object_iter_value(at));
            json_object_set(renamed, name, json_object_iter_value(at));
        } else if (!is_among(name, single_tables)) {
            json_object_set_new(renamed, name, rename_table(copy, name, json_object_iter_value(at)));
        }
    }
    char *result = json_object_size(renamed) > 0 ? json_dumps(renamed, JSON_INDENT(4) | JSON_REAL_PRECISION(15)) : NULL;
    json_decref(renamed);
    json_decref(file);
    return result;
}

static void write_file(const char *path, const char *bytes, size_t size)
{
    FILE *file = bench_open_file(path, "wb");
    fwrite(bytes, 1, size, file);
    bench_close_file(file);
}

static void copy_file(const char *from, const char *to, int32_t number)
{
    Copy copy = {.number = number};
    size_t size = 0;
    const char *bytes = file_read(&copy.arena, from, LARGEST_FILE, &size);
    BENCH_CHECK(bytes, "cannot read %s: %s", from, strerror(errno));
    const char *ending = strrchr(file_base_name(from), '.');
    if (number > 0 && ending && strcmp(ending, ".json") == 0) {
        char *text = rename_file(&copy, from, bytes);
        if (text) {
            write_file(new_name(&copy, to), text, strlen(text));
        }
        free(text);
    } else {
        write_file(number > 0 ? new_name(&copy, to) : to, bytes, size);
    }
    arena_free(&copy.arena);
}

void large_pack_write(Bench *bench, const char *folder, int32_t copies)
{
    static const char *const parts[] = {"data", "images", "sounds"};
    Arena *arena = &bench->arena;
    for (int32_t part = 0; part < COUNT_OF(parts); part++) {
        const char *from = file_join(arena, bench->laseroid, parts[part]);
        const char *to = file_join(arena, folder, parts[part]);
        FileList files = {0};
        BENCH_CHECK(file_list(arena, from, &files) && file_make_folders(to), "cannot copy %s: %s", from,
                    strerror(errno));
        for (int32_t i = 0; i < files.count * copies; i++) {
            const char *name = files.names[i % files.count];
            copy_file(file_join(arena, from, name), file_join(arena, to, name), i / files.count);
        }
    }
}

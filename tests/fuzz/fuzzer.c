// Defines libFuzzer's entry points. FUZZ_TARGET in the environment names the target.
#include "base/arena.h"
#include "base/random.h"
#include "fuzz/targets.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *name = getenv("FUZZ_TARGET");
    for (int32_t i = 0; i < FUZZ_TARGET_COUNT && name; i++) {
        if (strcmp(name, fuzz_targets[i].name) == 0) {
            Arena arena = {0};
            fuzz_targets[i].run(arena_text(&arena, size > 0 ? (const char *)data : "", size), size);
            arena_free(&arena);
            return 0;
        }
    }
    fputs("set FUZZ_TARGET to content, expression, bulletml, atlas, save, replay or archive\n", stderr);
    exit(2);
}

// Holds a value, and the object or list that holds it.
typedef struct {
    json_t *parent, *value;
    const char *key;
    size_t index;
} Place;

typedef struct {
    Arena arena;
    Place *items;
    int32_t count;
} Places;

static void find_places(Places *places, json_t *parent)
{
    for (void *member = json_object_iter(parent); member; member = json_object_iter_next(parent, member)) {
        Place place = {parent, json_object_iter_value(member), json_object_iter_key(member), 0};
        ARENA_PUSH(&places->arena, places->items, places->count, place);
        find_places(places, place.value);
    }
    for (size_t i = 0; i < json_array_size(parent); i++) {
        ARENA_PUSH(&places->arena, places->items, places->count, ((Place){parent, json_array_get(parent, i), NULL, i}));
        find_places(places, json_array_get(parent, i));
    }
}

static json_t *odd_number(Random *random, double old)
{
    const double numbers[] = {0,   1,   -1,   2,    3,   0.5, 1e-9, 1e-3, 1e-40, 40,      255,     256,     360,
                              999, 1e3, -1e3, 8192, 1e5, 1e6, 1e9,  -1e9, 2e9,   2e9 - 9, old + 1, old - 1, -old};
    return json_real(numbers[random_int(random, 0, COUNT_OF(numbers) - 1)]);
}

static void change(Place place, Place other, Random *random)
{
    int32_t kind = random_int(random, 0, 9);
    json_t *value = kind < 6 && json_is_number(place.value)    ? odd_number(random, json_number_value(place.value))
                    : kind < 6 && json_is_boolean(place.value) ? json_boolean(json_is_false(place.value))
                    : kind < 3 && other.key                    ? json_string(other.key)
                                                               : json_deep_copy(kind == 6 ? place.value : other.value);
    if (kind == 9) {
        json_decref(value);
        (void)(place.key ? json_object_del(place.parent, place.key) : json_array_remove(place.parent, place.index));
    } else if (kind == 8 && place.key && other.key) {
        json_object_set_new(place.parent, other.key, value);
    } else if (place.key) {
        json_object_set_new(place.parent, place.key, value);
    } else {
        (kind == 6 ? json_array_insert_new : json_array_set_new)(place.parent, place.index, value);
    }
}

// Most changes to bytes only break the syntax, so this usually changes a JSON value instead.
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed)
{
    Random random = random_stream(seed, "fuzz");
    json_t *json = random_int(&random, 0, 4) > 0 ? json_loadb((const char *)data, size, 0, NULL) : NULL;
    Places places = {0};
    find_places(&places, json);
    size_t written = 0;
    if (places.count > 0) {
        Place place = places.items[random_int(&random, 0, places.count - 1)];
        Place other = places.items[random_int(&random, 0, places.count - 1)];
        change(place, other, &random);
        written =
            json_dumpb(json, NULL, 0, JSON_COMPACT) <= most ? json_dumpb(json, (char *)data, most, JSON_COMPACT) : 0;
    }
    json_decref(json);
    arena_free(&places.arena);
    return written > 0 ? written : LLVMFuzzerMutate(data, size, most);
}

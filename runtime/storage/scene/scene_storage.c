// Follows a scene's objects from a save to an updated scene, and migrates a scene's stored state.
//
// An object with no name of its own is known by what and where it is, as in "scenes.deck.objects.coin@80,380", so
// moving it changes its id. A save lists the objects that its scene had, under "placed" and "placedByTiles". Loading
// pairs each one that has gone with the nearest new one of its kind.
#include "base/text.h"
#include "modes/scene/scene.h"
#include "storage/migration.h"
#include "storage/mode_storage.h"
#include "world/prefabs.h"

#include <stdlib.h>
#include <string.h>

// An object of the scene, either in the save or in the current content.
typedef struct {
    const char *id;
    const char *kind; // the object's label without the position
    Vec2 position;
    const Blueprint *blueprint; // set only for an object of the current content
    bool is_paired;
} Placed;

typedef struct {
    Placed *items;
    int32_t count;
} PlacedList;

static const char *objects_path(const SceneDef *scene, Arena *arena)
{
    return arena_format(arena, "scenes.%s.objects", scene->id);
}

// Returns the label in an object's id, or NULL if the id is not under `path`. A label follows a dot. An object that is
// known by its index has a label such as "[3]", with no dot.
static const char *label_in(const char *id, const char *path)
{
    const char *rest = text_after_folded(id, path);
    return !rest || (*rest != '.' && *rest != '[') ? NULL : rest + (*rest == '.');
}

typedef struct {
    TileObject *items;
    int32_t count;
} TileObjects;

static TileObjects tile_objects(const SceneDef *scene, Arena *arena)
{
    TileObjects objects = {0};
    for (int32_t i = 0; i < scene->terrain.maps.count; i++) {
        const TileMap *map = &scene->terrain.maps.items[i];
        for (int32_t cell = 0; cell < map->rows.count * map->columns; cell++) {
            TileObject object = tile_object(map, cell % map->columns, cell / map->columns);
            if (object.blueprint) {
                ARENA_PUSH(arena, objects.items, objects.count, object);
            }
        }
    }
    return objects;
}

static void write_save(const World *world, json_t *save)
{
    Arena arena = {0};
    const SceneDef *scene = scene_now(world);
    const char *path = objects_path(scene, &arena);
    json_t *labels = json_array();
    for (int32_t i = 0; i < scene->objects.count; i++) {
        const char *label = label_in(content_id(world->content, &blueprint_table, scene->objects.items[i].index), path);
        json_array_append_new(labels, json_string(label));
    }
    json_object_set_new(save, "placed", labels);

    TileObjects objects = tile_objects(scene, &arena);
    Names kinds = {.exact = true};
    json_t *ids = json_array();
    for (int32_t i = 0; i < objects.count; i++) {
        const char *id = content_id(world->content, &blueprint_table, objects.items[i].blueprint->index);
        if ((size_t)names_add(&kinds, &arena, id) == json_array_size(ids)) {
            json_array_append_new(ids, json_string(id));
        }
    }
    json_object_set_new(save, "placedByTiles", ids);
    arena_free(&arena);
}

static Names texts_in(const Node *list, Arena *arena)
{
    Names texts = {.exact = true};
    for (int32_t i = 0; list && i < list->count; i++) {
        if (list->children[i].kind == NODE_TEXT) {
            names_add(&texts, arena, list->children[i].text);
        }
    }
    return texts;
}

static Placed read_label(const char *path, const char *label, Arena *arena)
{
    Placed placed = {.id = arena_format(arena, "%s%s%s", path, label[0] == '[' ? "" : ".", label), .kind = label};
    const char *at = strrchr(label, '@');
    if (at) {
        char *end = NULL;
        placed.kind = arena_text(arena, label, (size_t)(at - label));
        placed.position.x = strtof(at + 1, &end);
        placed.position.y = *end == ',' ? strtof(end + 1, NULL) : 0;
    }
    return placed;
}

// A save of version 1 has no list, so only the objects that were still alive in it are known.
static Names labels_of_save(const Node *save, const char *path, Arena *arena)
{
    const Node *list = node_get(save, "placed");
    const Node *objects = node_get(node_get(save, "state"), "objects");
    Names labels = texts_in(list, arena);
    for (int32_t i = 0; !list && objects && i < objects->count; i++) {
        const char *from = node_get_text(&objects->children[i], "from");
        const char *label = from ? label_in(from, path) : NULL;
        if (label && !strstr(label, ".children")) {
            names_add(&labels, arena, label);
        }
    }
    return labels;
}

typedef struct {
    int32_t old, now;
    float distance;
} Pairing;

static int compare_pairings(const void *left, const void *right)
{
    const Pairing *a = left;
    const Pairing *b = right;
    if (a->distance != b->distance) {
        return a->distance < b->distance ? -1 : 1;
    }
    return a->old != b->old ? a->old - b->old : a->now - b->now;
}

// An object that has been given a name is still known by its prefab.
static bool are_of_one_kind(const Content *content, const Placed *old, const Placed *now)
{
    int32_t prefab = now->blueprint->prefab;
    return text_compare_folded(old->kind, now->kind) == 0 ||
           (prefab != NONE && text_compare_folded(old->kind, content_id(content, &prefab_table, prefab)) == 0);
}

// Returns the offset by which all the unnamed objects have moved, as when a level is made wider on its left. Returns
// zero if they have not all moved alike.
static Vec2 common_shift(const PlacedList *gone, const PlacedList *added)
{
    Vec2 shift = {0, 0};
    for (int32_t i = 0; gone->count == added->count && i < gone->count; i++) {
        Vec2 own = vec_subtract(added->items[i].position, gone->items[i].position);
        if (i > 0 && !(vec_length(vec_subtract(own, shift)) < 0.01F)) {
            return (Vec2){0, 0};
        }
        shift = own;
    }
    return shift;
}

// Plays one round of pairing, and returns whether it made a pair. Each unpaired old object asks for the nearest
// unpaired new one of its kind, and the closest requests win.
static bool pair_nearest(Loader *loader, PlacedList *gone, PlacedList *added, Vec2 shift, MovedObjects *moved)
{
    Arena scratch = {0};
    Pairing *pairings = ARENA_NEW(&scratch, Pairing, gone->count);
    int32_t count = 0;
    for (int32_t old = 0; old < gone->count; old++) {
        Pairing nearest = {old, NONE, INFINITY};
        for (int32_t now = 0; now < added->count && !gone->items[old].is_paired; now++) {
            float distance =
                vec_length(vec_subtract(added->items[now].position, vec_add(gone->items[old].position, shift)));
            if (distance < nearest.distance && !added->items[now].is_paired &&
                are_of_one_kind(loader->content, &gone->items[old], &added->items[now])) {
                nearest = (Pairing){old, now, distance};
            }
        }
        if (nearest.now != NONE) {
            pairings[count++] = nearest;
        }
    }
    qsort(pairings, (size_t)count, sizeof *pairings, compare_pairings);
    for (int32_t i = 0; i < count; i++) {
        Placed *old = &gone->items[pairings[i].old];
        Placed *now = &added->items[pairings[i].now];
        if (!now->is_paired) {
            old->is_paired = now->is_paired = true;
            ARENA_PUSH(loader->arena, moved->moves, moved->move_count, ((MovedObject){old->id, now->id}));
        }
    }
    arena_free(&scratch);
    return count > 0;
}

static void find_added_tiles(Loader *loader, const Node *list, const SceneDef *scene, MovedObjects *moved)
{
    Names known = texts_in(list, loader->arena);
    TileObjects objects = list ? tile_objects(scene, loader->arena) : (TileObjects){0};
    for (int32_t i = 0; i < objects.count; i++) {
        if (names_find(&known, content_id(loader->content, &blueprint_table, objects.items[i].blueprint->index)) ==
            NONE) {
            ARENA_PUSH(loader->arena, moved->added_tiles, moved->added_tile_count, objects.items[i]);
        }
    }
}

static MovedObjects find_moved_objects(Loader *loader, const Node *save)
{
    Arena *arena = loader->arena;
    const Content *content = loader->content;
    const char *id = node_get_text(node_get(node_get(save, "state"), "scene"), "scene");
    int32_t index = id ? content_find(content, &scene_table, id) : NONE;
    if (index == NONE) {
        return (MovedObjects){0};
    }
    MovedObjects moved = {0};
    const SceneDef *scene = scene_get(content, index);
    const char *path = objects_path(scene, arena);
    Names labels = labels_of_save(save, path, arena);
    PlacedList gone = {0};
    PlacedList added = {0};
    for (int32_t i = 0; i < labels.count; i++) {
        Placed old = read_label(path, labels.items[i], arena);
        if (content_find(content, &blueprint_table, old.id) == NONE) {
            ARENA_PUSH(arena, gone.items, gone.count, old);
        }
    }
    for (const Blueprint *object = scene->objects.items; object < scene->objects.items + scene->objects.count;
         object++) {
        const char *label = label_in(content_id(content, &blueprint_table, object->index), path);
        if (label && names_find(&labels, label) == NONE) {
            Placed now = read_label(path, label, arena);
            now.position = object->traits.position;
            now.blueprint = object;
            ARENA_PUSH(arena, added.items, added.count, now);
        }
    }
    find_added_tiles(loader, node_get(save, "placedByTiles"), scene, &moved);
    Vec2 shift = common_shift(&gone, &added);
    while (pair_nearest(loader, &gone, &added, shift, &moved)) {
    }
    for (int32_t i = 0; i < added.count && node_get(save, "placed"); i++) {
        if (!added.items[i].is_paired) {
            ARENA_PUSH(arena, moved.added, moved.added_count, added.items[i].blueprint);
        }
    }
    return moved;
}

static void migrate_version_1(json_t *state, json_t *player, const Content *content)
{
    (void)content;
    json_t *scene = json_object_get(state, "scene");
    migration_move(scene, "openingScore", player, "openingScore");
    migration_move(scene, "music", json_object_get(state, "world"), "music");
    if (!json_is_true(json_object_get(scene, "hasHero"))) {
        json_object_del(player, "hero");
    }
    json_object_del(scene, "hasHero");
}

const ModeStorage scene_storage = {
    .write_save = write_save, .find_moved_objects = find_moved_objects, .migrate_version_1 = migrate_version_1};

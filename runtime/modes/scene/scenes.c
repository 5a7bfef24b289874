// Declares the fields of a scene, computes its bounds, and chooses the scenes that the menu offers.
#include "modes/scene/scenes.h"

#include "content/loader.h"
#include "kit/blueprint_check.h"
#include "kit/rules/language.h"
#include "look/screens.h"
#include "look/sounds.h"
#include "look/sprites.h"
#include "modes/crowd.h"
#include "world/prefabs.h"

#include <stdlib.h>

enum { MOST_LAYERS = 16 };

#define ENDLESS 1e7F

static const Field layer_fields[] = {
    FIELD_NAME(ParallaxLayer, sprite, "sprite", .table = &sprite_table, .required = true,
               .help = "The layer's picture. It repeats sideways, and is scaled to the height of the view unless the "
                       "layer is `tiled`. Pixel art of about that height keeps its own size."),
    FIELD_STRUCT(ParallaxLayer, scroll_factor, "scrollFactor", .shape = &scale_shape, .initial = 0.5,
                 .help = "How much the layer scrolls with the camera. With 0 it stays still, and with 1 it scrolls as "
                         "fast as the scene."),
    FIELD_POINT(ParallaxLayer, drift, "drift",
                .help = "The velocity at which the layer moves by itself, in pixels per step."),
    FIELD_FLOAT(ParallaxLayer, alpha, "alpha", .initial = 1, .max = 1,
                .help = "The layer's opacity, from 0 (invisible) to 1 (opaque)."),
    FIELD_FLAG(ParallaxLayer, tiled, "tiled",
               .help = "Whether the picture keeps its own size, and repeats vertically as well as sideways."),
    FIELD_FLAG(ParallaxLayer, front, "front", .help = "Whether the layer is drawn in front of the scene."),
};

static const Shape layer_shape = {SHAPE(ParallaxLayer, layer_fields), .shorthand = 1};

static const Field camera_fields[] = {
    FIELD_WHO(CameraDef, follows, "follows", .help = "The object that the camera follows. By default the hero."),
    FIELD_POINT(CameraDef, offset, "offset",
                .help = "The offset from the followed object to the middle of the view, in pixels."),
    FIELD_POINT(CameraDef, dead_zone, "deadZone",
                .help = "How far the object can move on each axis before the camera follows it, in pixels."),
    FIELD_FLOAT(CameraDef, look_ahead, "lookAhead", .max = 1000,
                .help = "How far the camera looks ahead in the direction that the object moves, in pixels."),
    FIELD_FLOAT(CameraDef, smoothing, "smoothing", .initial = 0.15, .min = 0.001, .max = 1,
                .help = "The fraction of the remaining distance that the camera moves in each step. With 1, the camera "
                        "never lags."),
    FIELD_FLOAT(CameraDef, zoom, "zoom", .initial = 1, .min = 0.1, .max = 16,
                .help = "The factor by which the camera enlarges the scene."),
    FIELD_STRUCT(CameraDef, bounds, "bounds", .shape = &box_shape,
                 .help = "The rectangle that the view stays inside. By default the tile maps, or else the solids and "
                         "everything above them."),
};

static const Shape camera_shape = {SHAPE(CameraDef, camera_fields)};

static void find_actions(Loader *loader, const Node *node, SceneDef *scene)
{
    const GameDef *game = game_def(loader->content);
    scene->action_bits = node_get(node, "actions") ? 0 : UINT32_MAX;
    for (int32_t i = 0; i < scene->actions.count; i++) {
        const Node *list = node_at(node, "actions");
        int32_t action = action_resolve(loader, list->kind == NODE_LIST ? &list->children[i] : list, game);
        scene->action_bits |= action == NONE ? 0 : action_bit(action);
    }
}

static Rect usual_view_bounds(const SceneDef *scene)
{
    const Terrain *terrain = &scene->terrain;
    Rect bounds = terrain->is_empty ? (Rect){-ENDLESS, -ENDLESS, ENDLESS, ENDLESS}
                                    : (Rect){scene->extent.left, -ENDLESS, scene->extent.right, scene->extent.bottom};
    for (int32_t i = 0; i < terrain->maps.count; i++) {
        bounds =
            i == 0 ? tile_map_bounds(terrain->maps.items) : rect_join(bounds, tile_map_bounds(&terrain->maps.items[i]));
    }
    return bounds;
}

static void finish_scene(Loader *loader, const Node *node, void *value)
{
    SceneDef *scene = value;
    const Terrain *terrain = &scene->terrain;
    find_actions(loader, node, scene);
    scene->extent = terrain->bounds;
    for (int32_t i = 0; i < scene->objects.count; i++) {
        const Blueprint *object = &scene->objects.items[i];
        scene->extent = rect_join(scene->extent, rect_around(object->traits.position, blueprint_half_body(object)));
    }
    scene->view_bounds = scene->camera.bounds.width > 0 ? box_rect(scene->camera.bounds) : usual_view_bounds(scene);
    if (!node_get(node, "screen")) {
        scene->screen = content_find(loader->content, &screen_table, "sceneScreen");
    }
}

static const Field scene_fields[] = {
    FIELD_ID(SceneDef, id),
    FIELD_TEXT(SceneDef, title, "title", .help = "The scene's name, which a banner shows when the scene begins."),
    FIELD_TEXT(SceneDef, caption, "caption", .help = "A smaller line that the banner shows above the title."),
    FIELD_TEXT(SceneDef, menu_title, "menuTitle",
               .help = "The name in the menu for the game that starts with this scene. By default the scene's title, "
                       "or else its id."),
    FIELD_TEXT(SceneDef, description, "description",
               .help = "One line in the menu that describes the game that starts with this scene."),
    FIELD_FLAG(SceneDef, in_menu, "inMenu",
               .help = "Whether the menu offers this scene. By default true if the scene has a `menuTitle`, or if no "
                       "rule leads to it."),
    FIELD_FLAG(SceneDef, is_toy, "toy",
               .help = "Whether the scene is only a demonstration, which leaves no autosave, score or replay."),
    FIELD_INT(SceneDef, order, "order", .help = "The scene's position in the menu. Lower numbers come first."),
    FIELD_NAME(SceneDef, music, "music", .table = &sound_table, .deferred = true,
               .help = "The music that plays during the scene."),
    FIELD_NAME(SceneDef, screen, "screen", .table = &screen_table,
               .help = "The entry of `screens` that is the scene's HUD. By default `sceneScreen`."),
    FIELD_COLOR(SceneDef, background, "background",
                .help =
                    "The colour behind everything in the scene. By default a colour that is made from `game.colors`."),
    FIELD_LIST(SceneDef, layers, "layers", .shape = &layer_shape, .most = MOST_LAYERS,
               .help = "The pictures that scroll behind or in front of the scene, listed from back to front."),
    FIELD_STRUCT(SceneDef, camera, "camera", .shape = &camera_shape,
                 .help = "The settings of the camera, which chooses the part of the scene that is shown."),
    FIELD_LIST(SceneDef, actions, "actions", .of = FIELD_KIND_TEXT, .lone = true, .most = 32,
               .help = "The input actions that get a touch button and a prompt in this scene. By default `jump`, "
                       "`attack` and the pack's own actions."),
    FIELD_EMBED(SceneDef, terrain, &terrain_shape),
    FIELD_LIST(SceneDef, objects, "objects", .shape = &placed_shape, .label = placed_label_object,
               .help = "The objects with which the scene starts, in addition to those that its tiles create."),
    FIELD_DERIVED(SceneDef, action_bits),
    FIELD_DERIVED(SceneDef, view_bounds),
    FIELD_DERIVED(SceneDef, extent),
};

static const Shape scene_shape = {SHAPE(SceneDef, scene_fields), .finish = finish_scene};

const TableType scene_table = {
    .name = "scenes",
    .noun = "scene",
    .help =
        "This table holds the scenes of platformers and top-down games. A scene is made of solids, tiles and objects.",
    .shape = &scene_shape,
};

static int compare_orders(const void *left, const void *right)
{
    const SceneDef *a = ((const Entry *)left)->value;
    const SceneDef *b = ((const Entry *)right)->value;
    return a->order != b->order ? (a->order > b->order) - (a->order < b->order) : text_compare_folded(a->id, b->id);
}

static Crowd crowd_of_tiles(CrowdCounter *counter, const TileMap *map)
{
    Crowd crowd = {0};
    for (int32_t row = 0; row < map->rows.count; row++) {
        for (int32_t column = 0; column < map->columns; column++) {
            const TileDef *tile = tile_at(map, column, row);
            if (tile && tile->has_object && (!tile->fills || tile_object(map, column, row).blueprint)) {
                crowd = crowd_add(crowd, crowd_of(counter, &tile->object), 1);
            }
        }
    }
    return crowd;
}

static void check_crowd(CrowdCounter *counter, const Entry *entry)
{
    const SceneDef *scene = entry->value;
    Crowd crowd = {0};
    for (int32_t i = 0; i < scene->objects.count; i++) {
        crowd = crowd_add(crowd, crowd_of(counter, &scene->objects.items[i]), 1);
    }
    double listed = crowd.objects;
    for (int32_t i = 0; i < scene->terrain.maps.count; i++) {
        crowd = crowd_add(crowd, crowd_of_tiles(counter, &scene->terrain.maps.items[i]), 1);
    }
    crowd_check(counter, crowd, entry->node, "%sthe scene \"%s\" starts with",
                crowd.objects > listed ? "counting its tiles, " : "", scene->id);
}

// This runs even if a scene had an error, so that one run reports the problems of the others.
static void finish_all(Loader *loader)
{
    CrowdCounter counter;
    bool can_count = crowd_counter_begin(&counter, loader);
    const Table *scenes = content_table(loader->content, &scene_table);
    Entry *offered = ARENA_NEW(&loader->scratch, Entry, scenes->ids.count);
    int32_t count = 0;
    for (int32_t i = 0; i < scenes->ids.count; i++) {
        const SceneDef *scene = scenes->entries[i].value;
        if (can_count) {
            check_crowd(&counter, &scenes->entries[i]);
        }
        for (int32_t o = 0; o < scene->objects.count; o++) {
            blueprint_complete(loader, &scene->objects.items[o], true);
        }
        if (node_get(scenes->entries[i].node, "inMenu") ? scene->in_menu
                                                        : scene->menu_title[0] || !scenes->entries[i].used) {
            offered[count++] = scenes->entries[i];
        }
    }
    if (count == 0 && scenes->ids.count > 0 && !node_get(scenes->entries->node, "inMenu")) {
        offered[count++] = scenes->entries[0]; // The scenes lead to each other in a cycle.
    }
    qsort(offered, (size_t)count, sizeof(Entry), compare_orders);
    for (int32_t i = 0; i < count; i++) {
        loader_add(loader, &offered_scene_table, ((const SceneDef *)offered[i].value)->id, offered[i].value);
    }
}

const TableType offered_scene_table = {.name = "offeredScenes", .noun = "scene", .derived = true, .finish = finish_all};

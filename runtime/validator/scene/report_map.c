// Writes a scene as SVG, from the back to the front: the explored area, the terrain, the objects, and the hero's way.
#include "validator/scene/report_map.h"

#include "kit/zones.h"
#include "modes/scene/scene.h"
#include "validator/html.h"
#include "validator/report_objects.h"
#include "world/transform.h"

// A map shows no more objects than this, so that the page stays light.
enum { MOST_OBJECTS = 3000 };

// A map is drawn as large as fits in this box of CSS pixels. A narrow page scrolls it rather than draw it smaller than
// LEAST_ZOOM.
#define WIDEST_MAP 1360.0F
#define TALLEST_MAP 640.0F
#define LEAST_ZOOM 0.2F
#define MARGIN 48.0F

#define WALL_STYLE "fill='#46587c'"
#define LOW_STYLE "fill='#2e3c5c'"
#define ONE_WAY_STYLE "fill='#8ba2c0'"
#define EXPLORED_STYLE "fill='var(--good)' opacity='.13'"
#define KILL_ZONE_STYLE "fill='#ff5a2a' opacity='.3'"
#define THIN " fill='none' vector-effect='non-scaling-stroke' stroke-linejoin='round' stroke-linecap='round'"
#define ROUTE_STYLE "stroke='var(--good)' stroke-width='2'" THIN
#define START_STYLE "fill='#8dffb8'"
#define GOAL_STYLE "stroke='#8dffb8' stroke-width='2'" THIN
#define KEY_STYLE "stroke='#d9a6ff' stroke-width='1.5'" THIN
#define HIT_STYLE "fill='#fff' stroke='var(--bad)' stroke-width='2' vector-effect='non-scaling-stroke'"
#define DEATH_STYLE "fill='var(--bad)' opacity='.8'"
#define STOP_STYLE "stroke='var(--warn)' stroke-width='3'" THIN

typedef struct {
    FILE *page;
    const SceneTrial *trial;
    const World *world; // as the scene begins
    Arena *arena;
    Rect view;
    float pixel; // the size of a CSS pixel in the scene, when the map is at its largest
} Map;

// Returns the blueprint of the next object that a map shows, or NULL after the last. Start with both counters at 0.
static const Blueprint *next_object(const World *world, int32_t *slot, int32_t *shown)
{
    while (*slot < world->object_pool->count && *shown < MOST_OBJECTS) {
        const Object *object = &world->objects[(*slot)++];
        if (!object->vacant && object->parent == NONE && object->blueprint != NONE && object->traits.visible) {
            ++*shown;
            return blueprint_get(world->content, object->blueprint);
        }
    }
    return NULL;
}

void map_define_objects(FILE *page, const Trials *trials, Arena *arena)
{
    Catalogue catalogue = catalogue_open(page, trials->content, "object", arena);
    for (int32_t i = 0; i < trials->count; i++) {
        Game *game = scene_trial_start(scene_trial_at(trials, i), trials->content);
        int32_t slot = 0;
        int32_t shown = 0;
        for (const Blueprint *blueprint; (blueprint = next_object(game->world, &slot, &shown));) {
            catalogue_add(&catalogue, blueprint);
        }
        game_destroy(game);
    }
    catalogue_close(&catalogue);
}

static void trace_box(FILE *page, Rect box)
{
    fprintf(page, "M%g %gH%gV%gH%gz", (double)box.left, (double)box.top, (double)box.right, (double)box.bottom,
            (double)box.left);
}

static Rect moved(Rect box, Vec2 offset)
{
    return rect_at(vec_add((Vec2){box.left, box.top}, offset), rect_size(box));
}

static void trace_pieces(FILE *page, ConvexList pieces, Vec2 origin)
{
    for (const ConvexShape *piece = pieces.items; piece < pieces.items + pieces.count; piece++) {
        for (int32_t i = 0; i < piece->count; i++) {
            Vec2 at = vec_add(origin, piece->points[i]);
            fprintf(page, "%c%g %g%s", i == 0 ? 'M' : 'L', (double)at.x, (double)at.y,
                    i == piece->count - 1 ? "z" : "");
        }
        if (piece->count == 0) {
            trace_box(page, moved(piece->bounds, origin));
        }
    }
}

typedef enum { GROUND_WALL, GROUND_LOW, GROUND_ONE_WAY, GROUND_COUNT } GroundKind;

static GroundKind kind_of(Solidity solidity)
{
    if (solidity.one_way) {
        return GROUND_ONE_WAY;
    }
    return solidity.low ? GROUND_LOW : GROUND_WALL;
}

// A row of equal square tiles is traced as one box.
static void trace_tiles(FILE *page, const TileMap *map, GroundKind kind)
{
    float size = map->tileset->size;
    for (int32_t row = 0; row < map->rows.count; row++) {
        for (int32_t column = 0, length = 1; column < map->columns; column += length, length = 1) {
            const TileDef *tile = tile_at(map, column, row);
            if (!tile || !tile->solid || kind_of(tile->solidity) != kind) {
                continue;
            }
            if (tile->points.count > 0) {
                trace_pieces(page, tile->pieces, tile_corner(map, column, row));
                continue;
            }
            while (tile_at(map, column + length, row) == tile) {
                length++;
            }
            trace_box(page, rect_at(tile_corner(map, column, row),
                                    (Vec2){size * (float)length, kind == GROUND_ONE_WAY ? size / 4 : size}));
        }
    }
}

static void write_terrain(const Map *map)
{
    static const char *const styles[GROUND_COUNT] = {WALL_STYLE, LOW_STYLE, ONE_WAY_STYLE};
    const Terrain *terrain = map->world->terrain;
    for (GroundKind kind = 0; kind < GROUND_COUNT; kind++) {
        fprintf(map->page, "<path %s d='", styles[kind]);
        for (const SolidDef *solid = terrain->solids.items; solid < terrain->solids.items + terrain->solids.count;
             solid++) {
            if (kind_of(solid->solidity) == kind) {
                trace_pieces(map->page, solid->pieces, (Vec2){0, 0});
            }
        }
        for (int32_t i = 0; i < terrain->maps.count; i++) {
            trace_tiles(map->page, &terrain->maps.items[i], kind);
        }
        fputs("'/>\n", map->page);
    }
}

static void write_areas(const Map *map)
{
    fputs("<path " EXPLORED_STYLE " d='", map->page);
    for (int32_t i = 0; i < map->trial->explored_count; i++) {
        trace_box(map->page, map->trial->explored[i]);
    }
    fputs("'/>\n", map->page);
    write_terrain(map);
    fputs("<path " KILL_ZONE_STYLE " d='", map->page);
    const Pool *zones = component_pool(map->world, &kill_zone_component)->pool;
    for (int32_t i = 0; i < zones->count; i++) {
        const Zone *zone = pool_at(zones, i);
        trace_box(map->page, hit_area_sweep(map->world, zone->base.owner, &zone->where.area).bounds);
    }
    fputs("'/>\n", map->page);
}

// A tile's object may be stretched over several cells, so its scale is not always its blueprint's.
static void write_objects(const Map *map)
{
    int32_t slot = 0;
    int32_t shown = 0;
    for (const Blueprint *blueprint; (blueprint = next_object(map->world, &slot, &shown));) {
        const Traits *traits = &map->world->objects[slot - 1].traits;
        Vec2 usual = blueprint->traits.scale;
        fprintf(map->page, "<use href='#object%d' transform='translate(%g %g)", blueprint->index,
                (double)traits->position.x, (double)traits->position.y);
        if ((traits->scale.x != usual.x || traits->scale.y != usual.y) && usual.x != 0 && usual.y != 0) {
            fprintf(map->page, " scale(%g %g)", (double)(traits->scale.x / usual.x),
                    (double)(traits->scale.y / usual.y));
        }
        fputs("'/>", map->page);
    }
    fputc('\n', map->page);
}

// `radius` is in CSS pixels, and `title` must be escaped. A spot outside the map is drawn at its edge.
static void write_spot(const Map *map, Vec2 at, float radius, const char *style, const char *title)
{
    at = rect_confine(map->view, at, (Vec2){radius * map->pixel, radius * map->pixel});
    fprintf(map->page, "<circle cx='%.0f' cy='%.0f' r='%.1f' %s><title>%s</title></circle>", (double)at.x, (double)at.y,
            (double)(radius * map->pixel), style, title);
}

static void write_roles(const Map *map)
{
    const World *world = map->world;
    for (int32_t slot = 0, shown = 0; slot < world->object_pool->count && shown < MOST_OBJECTS; slot++) {
        ObjectId id = object_in_slot(world, slot);
        int32_t blueprint = world->objects[slot].blueprint;
        Role role = object_exists(world, id) && blueprint != NONE ? map->trial->roles[blueprint] : ROLE_NONE;
        if (role != ROLE_NONE && player_of(world, id) == NONE) {
            write_spot(map, transform_world(world, id)->position, role == ROLE_GOAL ? 12 : 9,
                       role == ROLE_GOAL ? GOAL_STYLE " pointer-events='all'" : KEY_STYLE " pointer-events='all'",
                       html_text(map->arena, object_name(world, id)));
            shown++;
        }
    }
}

static void write_way(const Map *map)
{
    const SceneTrial *trial = map->trial;
    for (const DeathSpot *spot = trial->deaths; spot < trial->deaths + trial->death_spot_count; spot++) {
        write_spot(map, spot->at, float_min(1.5F + sqrtf((float)spot->count) / 2, 8), DEATH_STYLE,
                   arena_format(map->arena, "%d death%s in the search", spot->count, spot->count == 1 ? "" : "s"));
    }
    if (trial->route_count == 0) {
        return;
    }
    fputs("\n<path class=route " ROUTE_STYLE " d='", map->page);
    for (const RoutePoint *point = trial->route; point < trial->route + trial->route_count; point++) {
        fprintf(map->page, "%c%.0f %.0f", point->is_after_jump ? 'M' : 'L', (double)point->at.x, (double)point->at.y);
    }
    fputs("'/>\n", map->page);
    for (int32_t i = 0; i < trial->hit_count; i++) {
        write_spot(map, trial->hits[i], 3.5F, HIT_STYLE, "a hit on the way");
    }
    write_spot(map, trial->route[0].at, 5, START_STYLE, "the start");
    if (trial->outcome == SEARCH_EXHAUSTED || trial->outcome == SEARCH_OUT_OF_WORK) {
        Vec2 end = trial->route[trial->route_count - 1].at;
        double arm = 7 * (double)map->pixel;
        fprintf(map->page,
                "<path class=stop " STOP_STYLE
                " d='M%.0f %.0fl%.1f %.1fm0 %.1fl%.1f %.1f'><title>the furthest place</title></path>",
                (double)end.x - arm, (double)end.y - arm, 2 * arm, 2 * arm, -2 * arm, -2 * arm, 2 * arm);
    }
}

// A floor of thousands of pixels says little where nothing stands and the hero never went, so only tile maps, objects
// and the explored area decide what is shown.
static Rect choose_view(const SceneTrial *trial, const World *world)
{
    const SceneDef *scene = scene_now(world);
    Rect view = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (int32_t i = 0; i < scene->terrain.maps.count; i++) {
        view = rect_join(view, tile_map_bounds(&scene->terrain.maps.items[i]));
    }
    for (int32_t i = 0; i < scene->objects.count; i++) {
        view = rect_join(view, rect_around(scene->objects.items[i].traits.position, (Vec2){MARGIN, MARGIN}));
    }
    for (int32_t i = 0; i < trial->explored_count; i++) {
        view = rect_join(view, trial->explored[i]);
    }
    return rect_grow(view.left <= view.right ? view : scene->extent, MARGIN / 2);
}

void map_write(FILE *page, const SceneTrial *trial, const Content *content, Arena *arena)
{
    Game *game = scene_trial_start(trial, content);
    Rect view = choose_view(trial, game->world);
    Vec2 size = rect_size(view);
    float zoom = float_min(float_min(WIDEST_MAP / size.x, TALLEST_MAP / size.y), 1);
    zoom = float_max(zoom, float_min(LEAST_ZOOM, 4 * float_min(WIDEST_MAP / size.x, TALLEST_MAP / size.y)));
    Map map = {page, trial, game->world, arena, view, 1 / zoom};
    fprintf(page,
            "<div class=map><svg viewBox='%g %g %g %g' style='max-width:%.0fpx;min-width:%.0fpx' role=img "
            "aria-label='Map of the scene'>\n",
            (double)view.left, (double)view.top, (double)size.x, (double)size.y, (double)(size.x * zoom),
            (double)(size.x * float_min(zoom, LEAST_ZOOM)));
    write_areas(&map);
    write_objects(&map);
    write_roles(&map);
    write_way(&map);
    fputs("</svg></div>\n", page);
    game_destroy(game);
}

void map_write_legend(FILE *page)
{
    fputs("<p>", page);
    html_write_key(page, "<circle cx=9 cy=6 r=5 " START_STYLE "/>", "start");
    html_write_key(page, "<path d='M1 6h16' " ROUTE_STYLE "/>", "way");
    html_write_key(page, "<circle cx=9 cy=6 r=5 " GOAL_STYLE "/>", "goal");
    html_write_key(page, "<circle cx=9 cy=6 r=5 " KEY_STYLE "/>", "key, lock, switch or enemy that counts");
    html_write_key(page, "<circle cx=9 cy=6 r=3.5 " HIT_STYLE "/>", "hit on the way");
    html_write_key(page, "<circle cx=9 cy=6 r=4 " DEATH_STYLE "/>", "deaths in the search");
    html_write_key(page, "<path d='M5 2l8 8m0 -8l-8 8' " STOP_STYLE "/>", "furthest place, if it gave up");
    html_write_key(page, "<path d='M0 0h18v12H0z' " EXPLORED_STYLE "/>", "explored");
    html_write_key(page, "<path d='M0 0h18v12H0z' " KILL_ZONE_STYLE "/>", "kill zone");
    fputs("</p>\n", page);
}

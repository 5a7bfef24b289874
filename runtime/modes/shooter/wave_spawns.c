// Declares the fields of a wave's spawns, checks their positions, and expands their formations.
#include "modes/shooter/wave_spawns.h"

#include "base/trig.h"
#include "combat/movement_table.h"
#include "content/loader.h"
#include "kit/motion.h"
#include "modes/shooter/bonuses.h"
#include "modes/shooter/game_area.h"
#include "modes/shooter/hero.h"

#include <stdlib.h>

typedef enum { FORMATION_ROW, FORMATION_ARC, FORMATION_GRID } FormationShape;

static const char *const shape_words[] = {"row", "arc", "grid", NULL};

static const Field spacing_fields[] = {
    FIELD_FLOAT(Vec2, x, "x", .initial = 50, .min = -10000, .max = 10000,
                .help = "The horizontal distance from one ship to the next, in pixels."),
    FIELD_FLOAT(Vec2, y, "y", .min = -10000, .max = 10000,
                .help = "In a `grid`, the distance between rows in pixels, where 0 means the same as `x`. In a `row`, "
                        "how much lower each ship is than the previous one."),
};

static const Shape spacing_shape = {SHAPE(Vec2, spacing_fields), .shorthand = 1};

static const Field formation_fields[] = {
    FIELD_WORD(FormationDef, shape, "shape", .words = shape_words,
               .help = "The shape in which the ships are arranged."),
    FIELD_INT(FormationDef, count, "count", .initial = 1, .min = 1, .max = 1000,
              .help = "The number of ships. In a `grid`, this is the number in each row."),
    FIELD_INT(FormationDef, rows, "rows", .initial = 2, .min = 1, .max = 1000,
              .help = "The number of rows in a `grid`."),
    FIELD_STRUCT(FormationDef, spacing, "spacing", .shape = &spacing_shape,
                 .help = "The distance between the ships of a `row` or a `grid`, in pixels."),
    FIELD_FLOAT(FormationDef, radius, "radius", .initial = 100, .min = -10000, .max = 10000,
                .help = "The radius of an `arc`, in pixels. The arc hangs below the `position`, or arches above it if "
                        "the radius is negative."),
    FIELD_FLOAT(
        FormationDef, degrees, "spreadDegrees", .initial = 120, .max = 360,
        .help = "The angle from one end of an `arc` to the other, in degrees. With 360, the ships form an even ring."),
    FIELD_INT(FormationDef, stagger, "stagger", .max = 10000,
              .help = "The time between the arrival of one ship and the next, in steps."),
};

static const Shape formation_shape = {SHAPE(FormationDef, formation_fields)};

static int32_t member_count(const FormationDef *formation)
{
    return formation->count * (formation->shape == FORMATION_GRID ? formation->rows : 1);
}

// Members run from left to right, and then from top to bottom.
static Vec2 member_position(const WaveSpawn *spawn, int32_t index)
{
    const FormationDef *formation = &spawn->formation;
    int32_t row = index / formation->count;
    float column = (float)(index % formation->count) - (float)(formation->count - 1) / 2;
    Vec2 offset = vec_scale(formation->spacing, column);
    if (formation->shape == FORMATION_GRID) {
        float pitch = formation->spacing.y != 0 ? formation->spacing.y : fabsf(formation->spacing.x);
        offset.y = pitch * ((float)row - (float)(formation->rows - 1) / 2);
    } else if (formation->shape == FORMATION_ARC) {
        int32_t gaps = formation->degrees == 360 || formation->count == 1 ? formation->count : formation->count - 1;
        Vec2 spoke = trig_direction(formation->degrees * column / (float)gaps);
        offset = (Vec2){spoke.y * fabsf(formation->radius), spoke.x * formation->radius};
    }
    return vec_add(spawn->position, offset);
}

static void check_positions(Loader *loader, const Node *node, const WaveSpawn *spawn)
{
    const MotionDef *motion = blueprint_settings(&spawn->hostile->ship.blueprint, &motion_component);
    Rect area = game_area_get(loader->content, motion ? (Area)motion->area : AREA_ENEMIES); // AREA_NONE is empty.
    int32_t count = member_count(&spawn->formation);
    if (!loader_spend(loader, node, count) || area.left >= area.right) {
        return;
    }
    for (int32_t i = 0; i < count; i++) {
        Vec2 position = member_position(spawn, i);
        if (!rect_contains(area, position)) {
            loader_warn(loader, node_at(node, count > 1 ? "formation" : "position"), "outside-area",
                        "(%g, %g) is outside %s, x %g to %g and y %g to %g; the ship is moved inside",
                        (double)position.x, (double)position.y,
                        motion && motion->area != AREA_ENEMIES ? "the ship's area" : "the enemies' area",
                        (double)area.left, (double)area.right, (double)area.top, (double)area.bottom);
            return;
        }
    }
}

static void finish_enemy_spawn(Loader *loader, const Node *node, void *value)
{
    WaveSpawn *spawn = value;
    spawn->hostile = &enemy_get(loader->content, spawn->entry)->hostile;
    check_positions(loader, node, spawn);
}

static void finish_bonus_spawn(Loader *loader, const Node *node, void *value)
{
    WaveSpawn *spawn = value;
    spawn->hostile = &((const BonusShipDef *)content_entry(loader->content, &bonus_ship_table, spawn->entry))->hostile;
    check_positions(loader, node, spawn);
}

#define SPAWN_FIELDS(ships) \
    FIELD_NAME(WaveSpawn, entry, "id", .table = (ships), .required = true, .help = "The ship that appears."), \
        FIELD_POINT(WaveSpawn, position, "position", .required = true, \
                    .help = "The position of the ship's centre, or of the centre of its formation, in pixels."), \
        FIELD_INT(WaveSpawn, delay, "delay", .max = SLOT_MAX_STEPS, \
                  .help = "How long after the wave's first ships this ship appears, in steps. It appears sooner if " \
                          "no enemy is left."), \
        FIELD_STRUCT(WaveSpawn, entrance, "entrance", .shape = &entrance_shape, \
                     .help = "How the ship flies in to its position. Without an entrance, it appears in place."), \
        FIELD_STRUCT(WaveSpawn, formation, "formation", .shape = &formation_shape, \
                     .help = "The arrangement of several copies of the ship. Without a formation, one ship appears."), \
        FIELD_NAME(WaveSpawn, movement, "movement", .table = &movement_table, \
                   .help = "The entry of `movements` that the ship follows in this wave, instead of its own."), \
        FIELD_DERIVED(WaveSpawn, hostile), FIELD_DERIVED(WaveSpawn, source_index)

static const Field enemy_fields[] = {SPAWN_FIELDS(&enemy_table)};
static const Field bonus_fields[] = {SPAWN_FIELDS(&bonus_ship_table)};

const Shape enemy_spawn_shape = {SHAPE(WaveSpawn, enemy_fields), .finish = finish_enemy_spawn};
const Shape bonus_spawn_shape = {SHAPE(WaveSpawn, bonus_fields), .finish = finish_bonus_spawn};

static int32_t member_delay(const WaveSpawn *spawn, int32_t member)
{
    int64_t delay = spawn->delay + (int64_t)member * spawn->formation.stagger;
    return delay < SLOT_MAX_STEPS ? (int32_t)delay : SLOT_MAX_STEPS;
}

// The ships of one spawn that arrive in one step.
typedef struct {
    int32_t delay;
    int32_t spawn; // the enemies come first, and then the bonus ships
    int32_t ships;
} Arrival;

static int compare_arrivals(const void *left, const void *right)
{
    const Arrival *a = left;
    const Arrival *b = right;
    return a->delay != b->delay ? a->delay - b->delay : a->spawn - b->spawn;
}

static const WaveSpawn *spawn_at(WaveSpawnList enemies, WaveSpawnList bonuses, int32_t index)
{
    return index < enemies.count ? &enemies.items[index] : &bonuses.items[index - enemies.count];
}

// Lists a wave's arrivals in the order of their steps, and returns their number.
static int32_t list_arrivals(Arena *arena, WaveSpawnList enemies, WaveSpawnList bonuses, Arrival **arrivals)
{
    int32_t count = 0;
    for (int32_t i = 0; i < enemies.count + bonuses.count; i++) {
        const WaveSpawn *spawn = spawn_at(enemies, bonuses, i);
        for (int32_t member = 0; member < member_count(&spawn->formation); member++) {
            int32_t delay = member_delay(spawn, member);
            if (member == 0 || (*arrivals)[count - 1].delay != delay) {
                ARENA_PUSH(arena, *arrivals, count, ((Arrival){.delay = delay, .spawn = i}));
            }
            (*arrivals)[count - 1].ships++;
        }
    }
    if (count > 1) {
        qsort(*arrivals, (size_t)count, sizeof(Arrival), compare_arrivals);
    }
    return count;
}

// The player may destroy some ships before the next arrive, so only the ships of one step must fit together. The error
// is at the spawn that adds the most to them.
void wave_spawns_check_crowd(CrowdCounter *counter, const Node *wave, WaveSpawnList enemies, WaveSpawnList bonuses)
{
    Arena arena = {0};
    Arrival *arrivals = NULL;
    int32_t count = list_arrivals(&arena, enemies, bonuses, &arrivals);
    for (int32_t at = 0; at < count;) {
        Crowd crowd = crowd_of(counter, &hero_def(counter->loader->content)->ship.blueprint);
        int32_t largest = 0;
        double most = 0;
        for (int32_t delay = arrivals[at].delay; at < count && arrivals[at].delay == delay; at++) {
            Crowd ship = crowd_of(counter, &spawn_at(enemies, bonuses, arrivals[at].spawn)->hostile->ship.blueprint);
            crowd = crowd_add(crowd, ship, arrivals[at].ships);
            largest = ship.objects * arrivals[at].ships > most ? arrivals[at].spawn : largest;
            most = fmax(most, ship.objects * arrivals[at].ships);
        }
        const Node *spawn = largest < enemies.count ? &node_at(wave, "enemies")->children[largest]
                                                    : &node_at(wave, "bonuses")->children[largest - enemies.count];
        if (!crowd_check(counter, crowd, spawn, "the hero and the ships that arrive together in the wave \"%s\" make",
                         wave->key)) {
            break;
        }
    }
    arena_free(&arena);
}

WaveSpawnList wave_spawns_expand(Loader *loader, WaveSpawnList written)
{
    int32_t total = 0;
    for (int32_t i = 0; i < written.count; i++) {
        total += member_count(&written.items[i].formation);
    }
    WaveSpawn *ships = ARENA_NEW(loader->arena, WaveSpawn, total);
    WaveSpawnList list = {.items = ships};
    for (int32_t i = 0; i < written.count; i++) {
        const WaveSpawn *spawn = &written.items[i];
        for (int32_t member = 0; member < member_count(&spawn->formation); member++) {
            WaveSpawn *ship = &ships[list.count++];
            *ship = *spawn;
            ship->position = member_position(spawn, member);
            ship->delay = member_delay(spawn, member);
            ship->source_index = i;
        }
    }
    return list;
}

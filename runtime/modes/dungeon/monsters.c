// Chooses monsters for rooms, sets up and wakes new ones, and declares the `chase` action.
#include "modes/dungeon/monsters.h"

#include "base/lottery.h"
#include "combat/enemy_controller.h"
#include "content/loader.h"
#include "kit/audit/needs.h"
#include "kit/heroes.h"
#include "kit/rules/language.h"
#include "modes/dungeon/pathfinding.h"
#include "world/transform.h"
#include "world/work.h"

typedef struct {
    int32_t role;
    NameSet themes;
    float weight;
} MonsterDef;

static const char *const role_words[] = {"melee", "ranged", "turret", "flier", "boss", NULL};

static const Field def_fields[] = {
    FIELD_WORD(MonsterDef, role, "role", .words = role_words,
               .help = "The places in a room's layout that the monster can fill: `m` for melee, `r` for ranged, `t` "
                       "for turret, `f` and `F` for flier, and `B` for boss."),
    FIELD_NAMES(MonsterDef, themes, "themes", .table = &theme_table,
                .help = "The themes on whose floors the monster appears. By default all themes."),
    FIELD_FLOAT(MonsterDef, weight, "weight", .initial = 1, .max = 1e6,
                .help = "How likely the monster is, relative to the other monsters with its role."),
};

static const Shape def_shape = {SHAPE(MonsterDef, def_fields), .shorthand = 1};

static const Field state_fields[] = {
    FIELD_COMPONENT(Monster, base),
    FIELD_FLAG(Monster, is_settled, "isSettled",
               .help = "Whether the floor's `enemyLife` and `enemySpeed` have been applied to the monster."),
    FIELD_INT(Monster, dormant, "dormant", .max = MONSTER_DORMANT_AT_ENTRY,
              .help = "The number of steps until the monster wakes up."),
};

static const Shape state_shape = {SHAPE(Monster, state_fields)};

const ComponentType monster_component = {
    .part = {.name = "monster",
             .settings = &def_shape,
             .help = "Lets dungeons choose this entry of `enemies` when they fill their rooms.",
             .example = "This slime can appear at each `m` in a dungeon's rooms. "
                        "{'enemies': {'slime': {'life': 3, 'contactDamage': 1, 'body': {'width': 20, 'height': 20}, "
                        "'components': {'monster': {'role': 'melee'}, 'motion': {'mode': 'topDown', 'speed': 1}, "
                        "'rules': {'step': 'chase'}}}}}"},
    .state = &state_shape,
};

static const MonsterDef *def_of(const Content *content, int32_t enemy)
{
    return blueprint_settings(&enemy_get(content, enemy)->hostile.ship.blueprint, &monster_component);
}

bool monsters_suit(const Content *content, int32_t enemy, int32_t theme)
{
    return def_of(content, enemy) && themes_allow(&def_of(content, enemy)->themes, theme);
}

bool monsters_fill_role(const Content *content, int32_t enemy, MonsterRole role, int32_t theme)
{
    return monsters_suit(content, enemy, theme) && def_of(content, enemy)->role == (int32_t)role &&
           def_of(content, enemy)->weight > 0;
}

int32_t monsters_draw(const Content *content, MonsterRole role, int32_t theme, Random *random)
{
    Lottery fitting = LOTTERY_EMPTY;
    Lottery any = LOTTERY_EMPTY;
    for (int32_t i = 0; i < content_count(content, &enemy_table); i++) {
        const MonsterDef *def = def_of(content, i);
        if (monsters_suit(content, i, theme)) {
            lottery_enter(def->role == (int32_t)role ? &fitting : &any, random, i,
                          def->role == (int32_t)role || def->role != ROLE_BOSS ? def->weight : 0);
        }
    }
    return fitting.winner != NONE || role == ROLE_BOSS ? fitting.winner : any.winner;
}

// A dungeon may choose any monster, so none is reported as unused.
static void note_uses(Loader *loader)
{
    for (int32_t i = 0; i < content_count(loader->content, &enemy_table); i++) {
        loader_table(loader, &enemy_table)->entries[i].used |= def_of(loader->content, i) != NULL;
    }
}

static const TableType monster_table = {.name = "monsters", .noun = "monster", .derived = true, .finish = note_uses};

static void place_fairly(World *world, ObjectId id, float clearance)
{
    const Motion *motion = component_get(world, id, &motion_component);
    Vec2 place = transform_world(world, id)->position;
    Vec2 half = transform_half_body(world, id);
    bool may_hover = motion && motion->now.flies && rect_contains(ROOM_BOUNDS, place) &&
                     cell_is_pit(dungeon_ground(world, dungeon_here(world))->cells[cell_holding(place)]);
    clearance += float_max(float_max(half.x, half.y) - ROOM_TILE / 2, 0);
    if (!may_hover || vec_length(transform_between(world, id, hero_concerned(world, id))) < clearance) {
        transform_teleport(world, id, rect_confine(ROOM_BOUNDS, pathfinding_free_place(world, place, clearance), half));
    }
}

static void settle(World *world, Monster *monster)
{
    ObjectId id = monster->base.owner;
    FloorRules rules = dungeon_rules_now(world);
    bool is_at_entry = dungeon_state(world)->entered == world->state->step;
    Health *health = component_get(world, id, &health_component);
    Motion *motion = component_get(world, id, &motion_component);
    if (health) {
        health->now.life = float_min(health->now.life * rules.enemy_life, HEALTH_MAX_LIFE);
        health->now.max_life = float_min(health->now.max_life * rules.enemy_life, HEALTH_MAX_LIFE);
    }
    if (motion) {
        motion->now.speed = float_min(motion->now.speed * rules.enemy_speed, MOTION_MAX_SPEED);
    }
    WorkKind outer = work_begin(world, WORK_SPAWNING);
    if (object_exists(world, hero_concerned(world, id)) && work_may_go_on(world)) {
        place_fairly(world, id, is_at_entry ? MONSTER_CLEARANCE_AT_ENTRY : MONSTER_CLEARANCE);
    }
    work_end(world, outer);
    monster->is_settled = true;
    monster->dormant = is_at_entry ? MONSTER_DORMANT_AT_ENTRY : MONSTER_DORMANT_STEPS;
    object_set_active(world, id, false);
}

void monsters_settle(World *world)
{
    const Pool *enemies = component_pool(world, &enemy_component)->pool;
    for (int32_t i = 0; i < enemies->count; i++) {
        ObjectId id = ((const Component *)pool_at(enemies, i))->owner;
        Monster *monster = object_destroyed(world, id) ? NULL : component_add(world, id, &monster_component, NULL);
        if (monster && !monster->is_settled) {
            settle(world, monster);
        } else if (monster && monster->dormant > 0 && --monster->dormant == 0) {
            object_set_active(world, id, true);
        }
    }
}

int32_t monsters_count(const World *world)
{
    const Pool *enemies = component_pool(world, &enemy_component)->pool;
    int32_t count = 0;
    for (int32_t i = 0; i < enemies->count; i++) {
        count += !object_destroyed(world, ((const Component *)pool_at(enemies, i))->owner);
    }
    return count;
}

typedef struct {
    int32_t who;
    int32_t goal;
    float share;
} Chase;

// Returns a push away from nearby monsters. The push is weaker than the monster's own steering, so that a group spreads
// out but still gets through a gap.
static Vec2 separation(const World *world, ObjectId id)
{
    const Pool *monsters = component_pool(world, &monster_component)->pool;
    float reach = 3 * transform_half_body(world, id).x;
    Vec2 away = {0, 0};
    int64_t near = 0;
    for (const Monster *other = monsters->items, *end = other + monsters->count; other < end && reach > 0; other++) {
        Vec2 gap = transform_between(world, other->base.owner, id);
        if (float_max(fabsf(gap.x), fabsf(gap.y)) <= reach && component_runs(world, &other->base)) {
            away = vec_add(away, vec_scale(vec_unit(gap), 2 * float_max(1 - vec_length(gap) / reach, 0)));
            near++;
        }
    }
    world_add_work(world, monsters->count + 3 * near);
    return vec_limit(away, 0.8F);
}

static void chase(const RuleContext *context, ObjectId target, const void *settings)
{
    World *world = context->world;
    const Chase *asked = settings;
    ObjectId goal = asked->goal == NONE ? hero_concerned(world, target) : who_find(context, asked->goal);
    Motion *motion = component_above(world, target, &motion_component);
    if (motion && object_exists(world, goal)) {
        ObjectId id = motion->base.owner;
        Vec2 way = dungeon_state(world)->dungeon == NONE
                       ? vec_unit(transform_between(world, id, goal))
                       : pathfinding_heading(world, id, transform_world(world, goal)->position);
        motion_move(motion, vec_scale(vec_limit(vec_add(way, separation(world, id)), 1), asked->share));
    }
}

static const ActionType actions[] = {
    ACTION_WITH(
        &needs_mover, Chase, chase,
        FIELD_WHO(Chase, goal, "chase",
                  .help = "Steers the target toward this object, or toward the hero if you name none. In a dungeon, "
                          "the target goes around rocks and pits, and keeps apart from other monsters.",
                  .example = "This ghost chases the hero. "
                             "{'position': [400, 200], 'body': {'width': 24, 'height': 24}, 'components': {'motion': "
                             "{'mode': 'topDown', 'speed': 1}, 'rules': {'step': 'chase'}}}"),
        FIELD_FLOAT(Chase, share, "share", .initial = 1, .max = 1,
                    .help = "The fraction of its `speed` at which the target moves."),
        FIELD_TARGET(Chase)),
};

void monsters_declare(Schema *schema)
{
    schema_add_table(schema, &monster_table);
    schema_add_name(schema, &name_table, "crack");
    component_register(schema, &monster_component);
    actions_declare(schema, actions, COUNT_OF(actions));
}

// Implements `clearShots`, which can also turn bullets into pickups and points.
#include "combat/shots/clearing.h"

#include "combat/patterns/emitters.h"
#include "combat/shots/beams.h"
#include "combat/shots/tails.h"
#include "combat/shots/victims.h"
#include "kit/rules/drops.h"
#include "kit/rules/object_words.h"
#include "look/effects.h"

typedef enum { OF_ALL, OF_ENEMIES, OF_HERO } Teams;

static const char *const team_words[] = {"all", "enemies", "hero", NULL};

typedef struct {
    int32_t who;
    int32_t teams;
    float within;
    Text into;
    int32_t most;
    int32_t effect;
    int32_t points;
    Drop drop;
} ClearSettings;

typedef struct {
    World *world;
    const ClearSettings *settings;
    Vec2 centre;
} Clearing;

static const EventType cancelled_event = {.name = "cancelled"};

static bool has_no_radius(const ClearSettings *settings)
{
    return settings->within >= (float)FIELD_LIMIT;
}

static bool is_of_team(const Clearing *clearing, int32_t team)
{
    return clearing->settings->teams == OF_ALL || (team == TEAM_HERO) == (clearing->settings->teams == OF_HERO);
}

static bool is_near(const Clearing *clearing, Vec2 point)
{
    return has_no_radius(clearing->settings) ||
           vec_length(vec_subtract(point, clearing->centre)) <= clearing->settings->within;
}

static bool takes(const Clearing *clearing, int32_t shot, Vec2 point)
{
    const Shot *shots = world_pool(clearing->world, &shot_pool)->items;
    return is_of_team(clearing, shots[shot].team) && is_near(clearing, point);
}

// Only a bullet in the field leaves something, since the player could reach or see no other.
static bool leaves_something(const Clearing *clearing, const Bullets *bullets, int32_t i)
{
    Vec2 point = {bullets->x[i], bullets->y[i]};
    return takes(clearing, bullets->shot[i], point) && rect_contains(clearing->world->areas[AREA_FIELD], point);
}

static int32_t count_leavers(const Clearing *clearing)
{
    int32_t count = 0;
    for (BulletKind kind = 0; kind < BULLET_KIND_COUNT; kind++) {
        Bullets bullets = bullets_of(clearing->world, kind);
        for (int32_t i = 0; i < bullets.count; i++) {
            count += leaves_something(clearing, &bullets, i);
        }
    }
    return count;
}

// If there are more than `most` bullets, those that leave something are spread evenly among them.
static void leave_drops(const Clearing *clearing, int32_t count)
{
    const ClearSettings *settings = clearing->settings;
    int64_t owed = 0;
    for (BulletKind kind = 0; kind < BULLET_KIND_COUNT; kind++) {
        Bullets bullets = bullets_of(clearing->world, kind);
        for (int32_t i = 0; i < bullets.count; i++) {
            if (!leaves_something(clearing, &bullets, i) || (owed += settings->most) < count) {
                continue;
            }
            owed %= count;
            Vec2 point = {bullets.x[i], bullets.y[i]};
            drop_at(clearing->world, &settings->drop, point);
            if (settings->effect != NONE) {
                world_emit(clearing->world,
                           (Event){.type = &cancelled_event, .position = point, .effect = CUE(settings->effect)});
            }
        }
    }
}

// The point of a beam that is nearest to the centre decides.
static bool takes_beam(const Clearing *clearing, const Beam *beam)
{
    if (anchor_is_lost(clearing->world, &beam->anchor)) {
        return true;
    }
    Vec2 start = anchor_position(clearing->world, &beam->anchor);
    float along = float_clamp(vec_dot(vec_subtract(clearing->centre, start), beam->direction), 0,
                              beam_length(clearing->world, start, beam->direction));
    return takes(clearing, beam->shot, vec_add(start, vec_scale(beam->direction, along)));
}

static void remove_beams_and_tails(const Clearing *clearing)
{
    World *world = clearing->world;
    Pool *beams = world_pool(world, &beam_pool);
    int32_t kept = 0;
    for (Beam *beam = beams->items, *end = beam + beams->count; beam < end; beam++) {
        if (takes_beam(clearing, beam)) {
            beam_release(world, beam);
        } else {
            *(Beam *)pool_at(beams, kept++) = *beam;
        }
    }
    beams->count = kept;

    Pool *tails = world_pool(world, &tail_pool);
    kept = 0;
    for (TailSegment *segment = tails->items, *end = segment + tails->count; segment < end; segment++) {
        if (!takes(clearing, segment->shot, segment->to)) {
            *(TailSegment *)pool_at(tails, kept++) = *segment;
        } else if (segment->is_last) {
            victims_forget(world, segment->serial);
        }
    }
    tails->count = kept;
}

static bool takes_helper(const void *context, int32_t team, Vec2 point)
{
    return is_of_team(context, team) && is_near(context, point);
}

static void remove_shots(const Clearing *clearing)
{
    World *world = clearing->world;
    bool takes_all = clearing->settings->teams == OF_ALL && has_no_radius(clearing->settings);
    if (takes_all) {
        bullets_pool(world, BULLETS_PLAIN)->count = 0;
        world_pool(world, &pierce_pool)->count = 0;
    }
    for (BulletKind kind = 0; kind < BULLET_KIND_COUNT; kind++) {
        Bullets bullets = bullets_of(world, kind);
        world_add_work(world, 2 * (int64_t)bullets.count);
        for (int32_t i = bullets.count - 1; i >= 0; i--) {
            if (takes(clearing, bullets.shot[i], (Vec2){bullets.x[i], bullets.y[i]})) {
                bullets_remove(world, kind, &bullets, i);
            }
        }
    }
    world_add_work(world, world_pool(world, &tail_pool)->count + world_pool(world, &beam_pool)->count);
    remove_beams_and_tails(clearing);
    emitters_remove_helpers(world, takes_helper, clearing);
    victims_end_step(world);
    if (takes_all) {
        world_pool(world, &shot_pool)->count = 0;
    }
}

static void clear_shots(const RuleContext *context, ObjectId target, const void *value)
{
    const ClearSettings *settings = value;
    const Clearing clearing = {context->world, settings, transform_world(context->world, target)->position};
    if (settings->drop.count > 0 || settings->effect != NONE || settings->points != 0) {
        int32_t count = count_leavers(&clearing);
        world_add_work(context->world, 4 * (int64_t)bullets_count(context->world));
        leave_drops(&clearing, count);
        if (settings->points != 0 && count > 0) {
            score_award(
                context->world, target,
                expression_to_whole((double)settings->points * count, (int32_t)-FIELD_LIMIT, (int32_t)FIELD_LIMIT));
        }
    }
    remove_shots(&clearing);
}

static const Instruction *compile_clearing(Compiler *compiler, const Choice *word, const Instruction *next)
{
    const Node *into = node_get(word->node, "into");
    if (into) {
        ((ClearSettings *)word->value)->drop = drop_resolve(compiler->scope.loader, into);
    }
    return compiler_plain_action(compiler, word, next);
}

static void foresee_pickups(Audit *audit, const void *settings)
{
    drop_foresee(audit, &((const ClearSettings *)settings)->drop);
}

static bool can_leave_pickups(const ObjectFacts *object, const void *settings)
{
    return drop_suits(object, &((const ClearSettings *)settings)->drop);
}

static const Need needs_mode_of_pickups = {
    .suits = can_leave_pickups, .reason = DROP_OF_OTHER_MODE, .foresee = foresee_pickups};

const ActionType clear_shots_action = {
    SHAPE_OF(
        ClearSettings, NULL,
        FIELD_WHO(ClearSettings, who, "clearShots",
                  .help = "Removes bullets and beams: by default all of them, of every team. The value is the object "
                          "from which `within` is measured, and which gets the points.",
                  .example =
                      "This pickup turns the enemies' bullets near it into more pickups. "
                      "{'prefab': 'pickup', 'position': [200, 385], 'components': {'rules': {'collected': "
                      "[{'clearShots': true, 'team': 'enemies', 'within': 150, 'into': 'pickup'}, {'shake': 3}]}}}"),
        FIELD_WORD(ClearSettings, teams, "team", .words = team_words,
                   .help = "Whose shots are removed. `enemies` means every team but the hero's."),
        FIELD_FLOAT(ClearSettings, within, "within", .initial = FIELD_LIMIT, .max = FIELD_LIMIT,
                    .help = "How near to the object a shot must be, in pixels. By default it may be anywhere."),
        FIELD_TEXT(ClearSettings, into, "into",
                   .help = "What each bullet in the field turns into. It is anything that `dropItem` takes."),
        FIELD_NAME(ClearSettings, effect, "effectEach", .table = &effect_table,
                   .help = "The effect that plays where each bullet in the field was."),
        FIELD_INT(ClearSettings, most, "atMost", .initial = 200, .max = GAME_MOST_OBJECTS,
                  .help =
                      "The largest number of bullets that `into` and `effectEach` apply to. These are spread evenly "
                      "among all that are removed."),
        FIELD_INT(ClearSettings, points, "scoreEach", .help = "The points for each bullet in the field."),
        FIELD_DERIVED(ClearSettings, drop)),
    clear_shots, &needs_mode_of_pickups, compile_clearing};

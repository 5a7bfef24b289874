// Compares where each ship of a wave can be with where the hero's shots can go.
#include "validator/shooter/reach.h"

#include "combat/movement_engine.h"
#include "game/game.h"
#include "kit/hitbox.h"
#include "kit/lifetime.h"
#include "modes/shooter/bonuses.h"
#include "modes/shooter/hero.h"
#include "modes/shooter/shooter.h"
#include "world/player.h"
#include "world/tags.h"
#include "world/transform.h"

// This distance is longer than any field is wide.
#define FAR 30000.0F

typedef struct {
    const World *world;
    Rect hero_places; // where the hero's centre can be
    float hero_half_height;
    int32_t hero_team;
    float most_life;
} ReachCheck;

// Returns whether an object or one of its ancestors has a component whose effect is unknown here, such as rules.
static bool has_foreign_component(const World *world, ObjectId id)
{
    const int32_t built_in = game_schema().part_count;
    for (; object_exists(world, id); id = object_parent(world, id)) {
        for (int32_t i = 0; i < world->component_type_count; i++) {
            bool is_foreign = i >= built_in || world->components[i].type->is_content_only ||
                              world->components[i].type == &lifetime_component;
            if (is_foreign && component_in(&world->components[i], id)) {
                return true;
            }
        }
    }
    return false;
}

// Returns the area that a point fixed to an object can reach.
static Rect range_of(const World *world, ObjectId id, Vec2 point)
{
    Rect range = rect_around(point, (Vec2){0, 0});
    for (; object_exists(world, id); id = object_parent(world, id)) {
        const Motion *motion = component_get(world, id, &motion_component);
        if (!motion || object_traits(world, id)->body.type == BODY_STATIC) {
            continue;
        }
        MovementRange moves = enemies_range(world, id);
        Vec2 speed = vec_add(vec_abs(motion->now.velocity), (Vec2){moves.across, moves.along});
        Vec2 at = transform_world(world, id)->position;
        Vec2 half = transform_half_body(world, id);
        if (moves.leaves_area || motion->now.area == AREA_NONE || object_exists(world, object_parent(world, id))) {
            range = rect_grow(range, speed.x + speed.y > 0 ? FAR : 0);
            continue;
        }
        Vec2 least = rect_confine(world->areas[motion->now.area],
                                  (Vec2){speed.x > 0 ? -FAR : at.x, speed.y > 0 ? -FAR : at.y}, half);
        Vec2 most = rect_confine(world->areas[motion->now.area],
                                 (Vec2){speed.x > 0 ? FAR : at.x, speed.y > 0 ? FAR : at.y}, half);
        range = (Rect){range.left + least.x - at.x, range.top + least.y - at.y, range.right + most.x - at.x,
                       range.bottom + most.y - at.y};
    }
    return range;
}

// Returns whether a mount's shots, fired from anywhere that the hero can be, ever touch `zone`.
static bool mount_reaches(const ReachCheck *check, const MountDef *mount, Rect zone)
{
    const WeaponDef *weapon = mount->weapon;
    if (!weapon_flies_straight(weapon)) {
        return true;
    }
    const Transform *hero = transform_world(check->world, player_hero(check->world, 0));
    Vec2 local = {mount->position.x, mount->position.y - check->hero_half_height};
    Vec2 muzzle = vec_add(rect_centre(check->hero_places), vec_subtract(transform_point(hero, local), hero->position));
    Vec2 size = extent_reach(hit_area_extent(&weapon->hit_box, weapon->size, (Vec2){1, 1}));
    size = weapon->type == WEAPON_LASER ? (Vec2){size.x, size.x} : size;
    Vec2 half = vec_add(size, vec_scale(vec_add(rect_size(zone), rect_size(check->hero_places)), 0.5F));
    Vec2 start = vec_subtract(vec_add(muzzle, weapon->hit_box.offset), rect_centre(zone));

    // A bullet flies on for one step after it has left the field.
    float speed = weapon->speed.max * mount->speed_multiplier;
    Rect field = rect_grow(check->world->areas[AREA_FIELD], 2 * float_max(size.x, size.y) + speed + vec_length(local));
    int32_t lifetime = weapon->steering.lifetime > 0 ? weapon->steering.lifetime : INT32_MAX;
    float range = weapon->type == WEAPON_LASER ? FAR : float_min(speed * (float)lifetime, FAR);
    for (int32_t i = 0; i < weapon->count && rect_overlaps(zone, field); i++) {
        Vec2 direction =
            fan_direction(weapon->count, weapon->spread_degrees, vec_rotate(mount->direction, hero->turn), i);
        if (sweep_point(start, vec_scale(direction, range), half, 0) < SWEEP_MISS) {
            return true;
        }
    }
    return false;
}

// Returns whether any mount that the hero can have does damage: inside `zone`, or anywhere if that is NULL.
static bool ladder_hurts(const ReachCheck *check, const Rect *zone)
{
    const Content *content = check->world->content;
    for (int32_t r = 0; r < content_count(content, &ladder_table); r++) {
        const RungDef *rung = content_entry(content, &ladder_table, r);
        for (int32_t i = 0; (float)rung->life <= check->most_life && i < rung->manual.count + rung->automatic.count;
             i++) {
            const MountDef *mount =
                i < rung->manual.count ? &rung->manual.items[i] : &rung->automatic.items[i - rung->manual.count];
            if ((mount->weapon->hit_points > 0 || mount->weapon->split != NONE || mount->weapon->pattern != NONE) &&
                (!zone || mount_reaches(check, mount, *zone))) {
                return true;
            }
        }
    }
    return false;
}

// A ship that flies in may be hit anywhere on its way.
static const char *check_hurtboxes(const ReachCheck *check, const Health *health, bool flies_in)
{
    const World *world = check->world;
    const Pool *hurtboxes = component_pool(world, &hurtbox_component)->pool;
    const char *cause = "no shot can hurt it, as it has no active hurtbox with a multiplier above 0";
    for (int32_t i = 0; i < hurtboxes->count; i++) {
        const Hurtbox *hurtbox = pool_at(hurtboxes, i);
        ObjectId owner = hurtbox->base.owner;
        if (health_above(world, owner) != health) {
            continue;
        }
        const Transform *transform = transform_world(world, owner);
        const Body *body = &object_traits(world, owner)->body;
        Vec2 half =
            extent_reach(hit_area_extent(&hurtbox->now.area, (Vec2){body->width, body->height}, transform->scale));
        Rect places = range_of(world, owner, transform_point(transform, hurtbox->now.area.offset));
        Rect zone = {places.left - half.x, places.top - half.y, places.right + half.x, places.bottom + half.y};
        bool is_open = component_runs(world, &hurtbox->base) && hurtbox->now.multiplier > 0;
        if (has_foreign_component(world, owner) || (is_open && (flies_in || ladder_hurts(check, &zone)))) {
            return NULL;
        }
        cause = is_open ? "no shot can reach it, from anywhere that the hero can go" : cause;
    }
    return cause;
}

static bool is_hostile(const World *world, ObjectId id, int32_t team)
{
    const Health *health = health_above(world, id);
    return (health ? health->now.team : TEAM_ENEMIES) != team;
}

// Returns whether something besides the ladder's guns may hurt a team, such as a hero who rams, or an armed child of
// the hero.
static bool has_other_harm(const World *world, int32_t team)
{
    ObjectId hero = player_hero(world, 0);
    const Pool *guns = world_pool(world, &gun_pool);
    for (int32_t i = 0; i < guns->count; i++) {
        ObjectId owner = ((const Gun *)pool_at(guns, i))->owner;
        if (object_exists(world, owner) && !object_same(owner, hero) && is_hostile(world, owner, team)) {
            return true;
        }
    }
    const Pool *hitboxes = component_pool(world, &hitbox_component)->pool;
    for (int32_t i = 0; i < hitboxes->count; i++) {
        if (is_hostile(world, ((const Component *)pool_at(hitboxes, i))->owner, team)) {
            return true;
        }
    }
    return has_foreign_component(world, hero);
}

static const char *check_ship(const ReachCheck *check, ObjectId ship, const WaveSpawn *spawn, Arena *arena)
{
    const Health *health = component_get(check->world, ship, &health_component);
    if (has_foreign_component(check->world, ship)) {
        return NULL;
    }
    if (health_is_dead(health) || !health->now.destroy_on_death) {
        return health_is_dead(health) ? "its health has no life to lose, so no shot can hurt it"
                                      : "its health has \"destroyOnDeath\" false, so it stays when it is killed";
    }
    if (has_other_harm(check->world, health->now.team)) {
        return NULL;
    }
    if (health->now.team == check->hero_team) {
        return "it is on the hero's team, so no shot can hurt it";
    }
    if (!ladder_hurts(check, NULL)) {
        return arena_format(arena,
                            "no shot can hurt it, as the hero has no weapon with hitPoints above 0 at life %g or below",
                            (double)check->most_life);
    }
    return check_hurtboxes(check, health, spawn->entrance.from != ENTER_IN_PLACE);
}

static ReachCheck begin_check(const World *world, const WaveDef *wave, float life)
{
    ObjectId hero = player_hero(world, 0);
    const HeroDef *def = hero_def(world->content);
    Vec2 at = transform_world(world, hero)->position;
    Vec2 half = transform_half_body(world, hero);
    float range = def->speed > 0 || def->pointer_speed > 0 ? FAR : 0;
    Vec2 least = rect_confine(world->areas[AREA_HERO], (Vec2){at.x - range, at.y - range}, half);
    Vec2 most = rect_confine(world->areas[AREA_HERO], (Vec2){at.x + range, at.y + range}, half);
    const Health *health = component_get(world, hero, &health_component);
    ReachCheck check = {
        world, {least.x, least.y, most.x, most.y}, object_traits(world, hero)->body.height / 2, health->now.team, life};
    // The wave's own upgrades count only if the hero can shoot their carriers down.
    check.most_life += ladder_hurts(&check, NULL) ? wave_bonus_life(world->content, wave) : 0;
    return check;
}

Obstacle reach_find_obstacle(const Content *content, int32_t wave, float life, Arena *arena)
{
    GameOptions options = GAME_OPTIONS(1);
    options.place = wave;
    options.life = life;
    Game *game = game_create(content, options);
    World *world = game->world;
    shooter_show_whole_wave(world);

    const WaveDef *def = wave_get(content, wave);
    const Pool *ships = component_pool(world, &enemy_component)->pool;
    Obstacle obstacle = {0};
    if (object_exists(world, player_hero(world, 0))) {
        ReachCheck check = begin_check(world, def, life);
        // The ships lie in the order of their spawns. If they filled the world, the last ship may lack parts.
        int32_t whole = ships->count - (world->object_pool->count == world->object_pool->capacity);
        for (int32_t i = 0; i < whole && !obstacle.cause; i++) {
            ObjectId ship = ((const Component *)pool_at(ships, i))->owner;
            obstacle.cause = check_ship(&check, ship, wave_spawn_at(def, i), arena);
            obstacle.is_bonus = i >= def->enemies.count;
            obstacle.spawn = obstacle.is_bonus ? i - def->enemies.count : i;
        }
    }
    game_destroy(game);
    return obstacle;
}

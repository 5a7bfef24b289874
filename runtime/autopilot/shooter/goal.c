// Picks the upgrade or the target that the shooter's pilot heads for.
#include "autopilot/shooter/goal.h"

#include "combat/weapons.h"
#include "modes/shooter/bonuses.h"
#include "modes/shooter/hero.h"
#include "world/player.h"
#include "world/tags.h"
#include "world/transform.h"

// After this many steps without hurting anything, the pilot tries another position.
enum { PATIENCE_STEPS = 300 };

// The pilot waits this far down the hero's area: low enough to see shots coming, with room left to back away.
#define HOME_DEPTH 0.7F

// Returns the speed of the hero's main shot. A laser arrives at once.
static float shot_speed(const World *world, ObjectId hero)
{
    const Pool *guns = world_pool(world, &gun_pool);
    for (int32_t i = 0; i < guns->count; i++) {
        const Gun *gun = pool_at(guns, i);
        if (object_same(gun->owner, hero) && gun->mount != NONE) {
            const MountDef *mount = content_entry(world->content, &mount_table, gun->mount);
            float speed = (mount->weapon->speed.min + mount->weapon->speed.max) / 2 * mount->speed_multiplier;
            return mount->weapon->type == WEAPON_LASER || speed < 0.5F ? INFINITY : speed;
        }
    }
    return INFINITY;
}

// Returns the x that a target will have when a shot from `height` reaches it, allowing for bounces off the sides.
static float lead(const World *world, const Target *target, float height, float speed)
{
    Vec2 at = swept_end(&target->area);
    ObjectId root = target->health->base.owner;
    while (object_exists(world, object_parent(world, root))) {
        root = object_parent(world, root);
    }
    const Motion *motion = component_get(world, root, &motion_component);
    Rect area = world->areas[AREA_ENEMIES];
    float half = transform_half_body(world, root).x;
    float span = rect_size(area).x - 2 * half;
    if (!motion || span <= 0) {
        return at.x;
    }
    float from = transform_world(world, root)->position.x - area.left - half;
    float unfolded = fmodf(fabsf(from + motion->now.velocity.x * float_max(height - at.y, 0) / speed), 2 * span);
    return at.x - from + (unfolded > span ? 2 * span - unfolded : unfolded);
}

static bool find_upgrade(const World *world, const Journey *journey, float *x)
{
    const Pool *upgrades = component_pool(world, &upgrade_component)->pool;
    float lowest = -INFINITY;
    for (int32_t i = 0; i < upgrades->count; i++) {
        Vec2 at = transform_world(world, ((const Component *)pool_at(upgrades, i))->owner)->position;
        // An upgrade that is still high up leaves time to go on shooting.
        bool is_near = journey->start.y - at.y < 120 + fabsf(at.x - journey->start.x);
        if (is_near && at.y > lowest && at.y < journey->reach.bottom + 20) {
            lowest = at.y;
            *x = at.x;
        }
    }
    return lowest > -INFINITY;
}

static void watch_progress(Aim *aim, const Pool *targets, int32_t steps, Random *random)
{
    double life = 0;
    for (int32_t i = 0; i < targets->count; i++) {
        const Target *target = pool_at(targets, i);
        life += target->team != TEAM_HERO ? target->health->now.life : 0;
    }
    aim->idle_steps = life == aim->enemy_life && life > 0 ? aim->idle_steps + steps : 0;
    aim->is_trying &= aim->enemy_life - life < 0.5 * aim->enemy_life || life == aim->enemy_life;
    aim->enemy_life = life;
    if (aim->idle_steps >= PATIENCE_STEPS) {
        float reach = random_float(random, 0, 1);
        aim->idle_steps = PATIENCE_STEPS / 2;
        aim->is_trying = random_int(random, 0, 3) > 0;
        aim->choice = random_int(random, 0, 1 << 20);
        aim->shift.x = random_float(random, -0.5F, 0.5F) * reach * reach;
        aim->shift.y = random_float(random, -HOME_DEPTH, 1 - HOME_DEPTH);
    }
}

// Returns the x from which to shoot at the easiest target.
static float line_up(const Aim *aim, const World *world, const Pool *targets, const Journey *journey)
{
    float speed = shot_speed(world, player_hero(world, 0));
    float best_x = rect_centre(journey->reach).x;
    float least = INFINITY;
    for (int32_t i = 0; i < targets->count; i++) {
        const Target *target = pool_at(targets, i);
        if (target->team == TEAM_HERO || target->multiplier == 0) {
            continue;
        }
        float x = lead(world, target, journey->start.y, speed);
        float trouble = fabsf(x - journey->start.x) + 0.5F * fabsf(journey->start.y - target->area.start.y) +
                        float_min(target->health->now.life, 50);
        trouble = aim->is_trying && i == aim->choice % targets->count ? -1 : trouble;
        if (trouble < least) {
            least = trouble;
            best_x = x;
        }
    }
    return best_x;
}

Journey goal_choose(Aim *aim, World *world, int32_t steps, Random *random)
{
    ObjectId hero = player_hero(world, 0);
    assert(object_exists(world, hero));
    Rect area = world->areas[AREA_HERO];
    Vec2 half = transform_half_body(world, hero);
    Journey journey = {
        .start = transform_world(world, hero)->position,
        .reach = {area.left + half.x, area.top + half.y, area.right - half.x, area.bottom - half.y},
        .speed = hero_def(world->content)->speed,
    };
    const Pool *targets = hurtboxes_gather(world, TARGETS_VULNERABLE);
    watch_progress(aim, targets, steps, random);

    Vec2 shift = aim->is_trying ? aim->shift : (Vec2){0, 0};
    Vec2 goal = {0, float_mix(journey.reach.top, journey.reach.bottom, HOME_DEPTH + shift.y)};
    if (find_upgrade(world, &journey, &goal.x)) {
        goal.y = journey.start.y;
    } else {
        goal.x = line_up(aim, world, targets, &journey) + shift.x * rect_size(area).x;
    }
    journey.goal = rect_confine(journey.reach, goal, (Vec2){0, 0});
    return journey;
}

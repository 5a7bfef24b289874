// Applies knockback, burning and slowing to the victims of shots.
#include "combat/shots/hit_effects.h"

#include "combat/shots/shots.h"
#include "kit/motion.h"
#include "world/transform.h"

enum { LONGEST = 100000 };

static const Field hit_effects_fields[] = {
    FIELD_FLOAT(HitEffects, knockback, "knockback", .max = MOTION_MAX_SPEED,
                .help = "The speed at which a hit pushes its victim in the shot's direction, in pixels per step. The "
                        "victim's `mass` divides it."),
    FIELD_FLOAT(HitEffects, burn, "burn", .max = HEALTH_MAX_LIFE,
                .help = "The life that the victim loses every 30 steps after a hit, until `ailmentSteps` have passed."),
    FIELD_FLOAT(HitEffects, slow, "slow", .max = 1,
                .help =
                    "The fraction of its speed that the victim loses after a hit, until `ailmentSteps` have passed."),
    FIELD_INT(HitEffects, lasts, "ailmentSteps", .initial = 120, .min = 1, .max = LONGEST,
              .help = "How long `burn` and `slow` last, in steps."),
    FIELD_INT(HitEffects, shards, "shards", .max = MOST_SHARDS,
              .help = "The number of shards into which a bullet breaks when it hits something. Each shard does half "
                      "the bullet's damage."),
};

const Shape hit_effects_shape = {SHAPE(HitEffects, hit_effects_fields)};

static const Field state_fields[] = {
    FIELD_COMPONENT(Ailments, base),
    FIELD_ATTACKER(Ailments),
    FIELD_FLOAT(Ailments, burn, "burn", .max = HEALTH_MAX_LIFE,
                .help = "The life that the burning object loses every 30 steps."),
    FIELD_FLOAT(Ailments, slow, "slow", .max = 1, .help = "The fraction of its speed that the object has lost."),
    FIELD_INT(Ailments, burn_left, "burnLeft", .max = LONGEST,
              .help = "The number of steps until the object stops burning."),
    FIELD_INT(Ailments, slow_left, "slowLeft", .max = LONGEST,
              .help = "The number of steps until the object has its full speed again."),
};

static const Shape state_shape = {SHAPE(Ailments, state_fields)};

// If the victim already burns or is slowed, the stronger effect applies, for the time of the newer one.
void hit_effects_apply(World *world, const HitEffects *hit_effects, const Health *victim, Vec2 direction,
                       int32_t attacker)
{
    ObjectId owner = victim->base.owner;
    Motion *motion = hit_effects->knockback > 0 ? component_get(world, owner, &motion_component) : NULL;
    if (motion) {
        motion_add_velocity(motion, vec_scale(vec_unit(direction), hit_effects->knockback / motion->now.mass));
    }
    Ailments *ailments =
        hit_effects->burn > 0 || hit_effects->slow > 0 ? component_add(world, owner, &ailments_component, NULL) : NULL;
    if (ailments && hit_effects->burn > 0) {
        ailments->burn = float_max(ailments->burn, hit_effects->burn);
        ailments->burn_left = hit_effects->lasts;
        ailments->attacker = attacker;
    }
    if (ailments && hit_effects->slow > 0) {
        ailments->slow = float_max(ailments->slow, hit_effects->slow);
        ailments->slow_left = hit_effects->lasts;
    }
}

static void update(World *world, ComponentSpan span)
{
    for (Ailments *ailments = span.items, *end = ailments + span.count; ailments < end; ailments++) {
        ObjectId owner = ailments->base.owner;
        Health *health = component_get(world, owner, &health_component);
        Motion *motion = component_get(world, owner, &motion_component);
        if (health && ailments->burn_left > 0 && world->state->step % BURN_PERIOD == 0 &&
            health_damage(world, health, ailments->burn, NO_OBJECT, transform_world(world, owner)->position) > 0) {
            health_credit_kill(world, health, attacker_unpack(world, ailments->attacker));
        }
        ailments->burn = ailments->burn_left > 0 ? ailments->burn : 0;
        ailments->slow = ailments->slow_left > 0 ? ailments->slow : 0;
        ailments->burn_left -= ailments->burn_left > 0;
        ailments->slow_left -= ailments->slow_left > 0;
        if (motion) {
            motion->slowed = ailments->slow;
        }
    }
}

const ComponentType ailments_component = {
    .part = {.name = "ailments", .internal = true},
    .state = &state_shape,
    .phase = PHASE_BEHAVIOUR,
    .update = update,
};

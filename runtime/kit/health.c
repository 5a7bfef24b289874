#include "kit/health.h"

#include "look/effects.h"
#include "world/transform.h"

const EventType damaged_event = {.name = "damaged", .object_key = "target", .amount_key = "amount"};
const EventType healed_event = {.name = "healed", .object_key = "target", .amount_key = "amount"};
const EventType died_event = {.name = "died", .object_key = "target"};

static const char *const life_bar_words[] = {"always", "damaged", "boss", "none", NULL};

static const Field look_fields[] = {
    FIELD_WORD(HealthLook, life_bar, "lifeBar", .words = life_bar_words, .cosmetic = true,
               .help = "When its life is shown. A boss's is shown across the top of the field."),
    FIELD_NAME(HealthLook, title, "title", .table = &phrase_table, .cosmetic = true,
               .help = "The name on a boss's life bar."),
    FIELD_NAME(HealthLook, hurt_effect, "hurtEffect", .table = &effect_table, .cosmetic = true,
               .help = "Where it is hit. By default `game.effects.hurt`."),
    FIELD_NAME(HealthLook, death_effect, "deathEffect", .table = &effect_table, .cosmetic = true,
               .help = "Where it dies. By default `game.effects.death`."),
};

const Shape health_look_shape = {SHAPE(HealthLook, look_fields)};

static const Field def_fields[] = {
    FIELD_FLOAT(HealthDef, life, "life", .initial = 1, .max = HEALTH_MAX_LIFE, .help = "At 0 it dies."),
    FIELD_FLOAT(HealthDef, max_life, "maxLife", .max = HEALTH_MAX_LIFE,
                .help = "The most that healing gives. It is never below the starting life."),
    FIELD_INT(HealthDef, team, "team", .max = TEAM_COUNT - 1,
              .help = "Shots don't hurt their own team. The hero's is 0, and the enemies' 1."),
    FIELD_INT(HealthDef, invulnerability, "invulnerability", .max = 1000000,
              .help = "For how many steps after a hit it can't be hurt."),
    FIELD_FLAG(HealthDef, first_hit_only, "firstHitOnly", .help = "Whether only the first hit of a step counts."),
    FIELD_FLAG(HealthDef, dies_at_one_hit, "diesAtOneHit", .help = "Whether any hit takes all its life."),
    FIELD_FLAG(HealthDef, destroy_on_death, "destroyOnDeath", .initial = true, .help = "Whether death removes it."),
    FIELD_EMBED(HealthDef, look, &health_look_shape),
};

static const Shape def_shape = {SHAPE(HealthDef, def_fields)};

static const Field state_fields[] = {
    FIELD_COMPONENT(Health, base),
    FIELD_EMBED(Health, now, &def_shape),
    FIELD_INT(Health, hit_step, "hitStep", .initial = NONE, .min = NONE, .max = WORLD_LAST_STEP,
              .help = "When it was last hurt."),
    FIELD_INT(Health, safe_until, "safeUntil", .max = INT32_MAX,
              .help = "The first step in which it can be hurt again."),
    FIELD_FLAG(Health, immortal, "immortal", .help = "Whether nothing ever hurts it."),
};

static const Shape state_shape = {SHAPE(Health, state_fields)};

static void attach(World *world, void *item, const void *settings)
{
    (void)world;
    Health *health = item;
    health->now = *(const HealthDef *)settings;
    health->now.max_life = float_max(health->now.max_life, health->now.life);
}

const ComponentType health_component = {
    .part = {.name = "health", .settings = &def_shape, .help = "Life that hurtboxes on it and under it lose."},
    .state = &state_shape,
    .attach = attach,
};

Health *health_above(const World *world, ObjectId id)
{
    const ComponentPool *healths = component_pool(world, &health_component);
    Health *health = component_in(healths, id);
    while (!health && object_exists(world, id)) {
        id = object_parent(world, id);
        health = component_in(healths, id);
    }
    return health;
}

static void die(World *world, const Health *health)
{
    int32_t effect = health->now.look.death_effect;
    world_emit(world, (Event){.type = &died_event,
                              .object = health->base.owner,
                              .position = transform_world(world, health->base.owner)->position,
                              .effect = CUE(effect != NONE ? effect : world->game->effects.death)});
    if (health->now.destroy_on_death) {
        object_destroy(world, health->base.owner);
    }
}

float health_damage(World *world, Health *health, float amount, Vec2 where)
{
    if (!(amount > 0) || !health_can_be_hurt(world, health)) {
        return 0;
    }
    float lost = health->now.dies_at_one_hit ? health->now.life : float_min(amount, health->now.life);
    // Fractions round: ten hits of 0.1 would otherwise leave a crumb of one life.
    bool crumb = health->now.life - lost < float_min(lost, 1) / 1024;
    lost = crumb ? health->now.life : lost;
    health->now.life -= lost;
    health->hit_step = world->state->step;
    health->safe_until = world->state->step + health->now.invulnerability + 1;

    int32_t effect = health->now.look.hurt_effect;
    world_emit(world, (Event){.type = &damaged_event,
                              .object = health->base.owner,
                              .amount = lost,
                              .position = where,
                              .effect = CUE(effect != NONE ? effect : world->game->effects.hurt)});
    if (health_is_dead(health)) {
        die(world, health);
    }
    return lost;
}

void health_heal(World *world, Health *health, float amount)
{
    float life = float_min(health->now.life + amount, health->now.max_life);
    if (!health_is_dead(health) && life > health->now.life) {
        world_emit(world, (Event){.type = &healed_event,
                                  .object = health->base.owner,
                                  .amount = life - health->now.life,
                                  .position = transform_world(world, health->base.owner)->position});
        health->now.life = life;
    }
}

void health_shield(World *world, Health *health)
{
    health->hit_step = NONE;
    health->safe_until = world->state->step + health->now.invulnerability + 1;
}

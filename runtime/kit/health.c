// Applies damage, healing and death, and implements the rule words about life.
#include "kit/health.h"

#include "kit/audit/needs.h"
#include "kit/respawn.h"
#include "kit/rules/signals.h"
#include "kit/rules/word_forms.h"
#include "look/effects.h"
#include "world/player.h"
#include "world/transform.h"

const EventType damaged_event = {.name = "damaged", .object_key = "target", .amount_key = "amount"};
const EventType healed_event = {.name = "healed", .object_key = "target", .amount_key = "amount"};
const EventType died_event = {.name = "died", .object_key = "target"};
static const EventType revived_event = {.name = "revived", .object_key = "target", .amount_key = "life"};

static const char *const life_bar_words[] = {"always", "damaged", "boss", "none", NULL};

static const Field look_fields[] = {
    FIELD_WORD(
        HealthLook, life_bar, "lifeBar", .words = life_bar_words, .cosmetic = true,
        .help =
            "When the object's life bar is shown. With `boss`, a large bar lies along an edge of the playing field."),
    FIELD_NAME(HealthLook, title, "title", .table = &phrase_table, .cosmetic = true,
               .help = "The name that is shown on a boss's life bar."),
    FIELD_NAME(HealthLook, hurt_effect, "hurtEffect", .table = &effect_table, .cosmetic = true,
               .help = "The effect that plays where the object is hit. By default `game.effects.hurt`."),
    FIELD_NAME(HealthLook, death_effect, "deathEffect", .table = &effect_table, .cosmetic = true,
               .help = "The effect that plays where the object dies. By default `game.effects.death`."),
};

const Shape health_look_shape = {SHAPE(HealthLook, look_fields)};

static const Field def_fields[] = {
    FIELD_FLOAT(HealthDef, life, "life", .initial = 1, .max = HEALTH_MAX_LIFE,
                .help = "The object's life. The object dies when its life reaches 0."),
    FIELD_FLOAT(HealthDef, max_life, "maxLife", .max = HEALTH_MAX_LIFE,
                .help = "The most life that healing can give the object. If this is less than the starting `life`, the "
                        "starting life is the limit."),
    FIELD_INT(HealthDef, team, "team", .max = TEAM_COUNT - 1,
              .help = "The object's team, whose shots and hitboxes do not hurt it. The hero is on team 0, and enemies "
                      "are on team 1."),
    FIELD_INT(HealthDef, invulnerability, "invulnerability", .max = 1000000,
              .help = "How long the object cannot be hurt after a hit, in steps."),
    FIELD_FLAG(HealthDef, overheals, "overheals",
               .help = "Whether healing by a given amount can raise the life above `maxLife`. This is true for a "
                       "wave's hero, unless you give it a `maxLife`."),
    FIELD_FLAG(HealthDef, first_hit_only, "firstHitOnly",
               .help = "Whether the object takes only the first of several hits in the same step."),
    FIELD_FLAG(HealthDef, dies_at_one_hit, "diesAtOneHit",
               .help = "Whether any hit kills the object, however much life it has."),
    FIELD_FLAG(
        HealthDef, destroy_on_death, "destroyOnDeath", .initial = true,
        .help =
            "Whether the object is removed when it dies, unless it has `respawn`. For a hero, the default is false."),
    FIELD_EMBED(HealthDef, look, &health_look_shape),
};

static const Shape def_shape = {SHAPE(HealthDef, def_fields)};

static const Field state_fields[] = {
    FIELD_COMPONENT(Health, base),
    FIELD_EMBED(Health, now, &def_shape),
    FIELD_INT(Health, hit_step, "hitStep", .initial = NONE, .min = NONE, .max = WORLD_LAST_STEP,
              .help = "The step in which the object was last hurt."),
    FIELD_INT(Health, safe_until, "safeUntil", .max = INT32_MAX,
              .help = "The first step in which the object can be hurt again."),
    FIELD_FLAG(Health, immortal, "immortal", .help = "Whether the object can never be hurt."),
};

static const Shape state_shape = {SHAPE(Health, state_fields)};

static void attach(World *world, void *item, const void *settings)
{
    (void)world, (void)settings;
    Health *health = item;
    health->now.max_life = float_max(health->now.max_life, health->now.life);
}

const ComponentType health_component = {
    .part = {.name = "health",
             .settings = &def_shape,
             .help = "Gives the object life and a team. The object loses life when a `hurtbox` on it, or on one of its "
                     "children, is hit.",
             .example = "This target breaks after three hits. "
                        "{'position': [200, 385], 'body': {'width': 24, 'height': 24}, 'components': {'health': "
                        "{'life': 3, 'team': 1}, 'hurtbox': {}}}"},
    .state = &state_shape,
    .attach = attach,
};

void health_finish_death(World *world, ObjectId id)
{
    const Health *health = component_get(world, id, &health_component);
    Respawn *respawn = component_get(world, id, &respawn_component);
    if (!health || !health_is_dead(health)) {
        return;
    }
    if (respawn && respawn->base.enabled) {
        respawn_trigger(respawn);
    } else if (health->now.destroy_on_death) {
        object_destroy(world, id);
    }
}

void health_credit_kill(World *world, const Health *victim, ObjectId killer)
{
    if (health_is_dead(victim) && !object_same(killer, victim->base.owner)) {
        signal_offer(world, ON_KILL, killer, victim->base.owner, 0);
    }
}

// If the object has rules or a state machine, the death is finished after they have received the signal.
static void die(World *world, const Health *health, ObjectId source)
{
    int32_t effect = health->now.look.death_effect;
    Event event = {.type = &died_event,
                   .object = health->base.owner,
                   .position = transform_world(world, health->base.owner)->position,
                   .effect = CUE(effect != NONE ? effect : world->game->effects.death)};
    if (!signal_raise(world, ON_DIED, event, source)) {
        health_finish_death(world, health->base.owner);
    }
    health_credit_kill(world, health, source);
    signal_offer_to_all(world, ON_ANY_DIED, health->base.owner, 0);
}

static void count_hit(World *world, const Health *health)
{
    int32_t player = player_of(world, health->base.owner);
    if (player != NONE && object_same(player_hero(world, player), health->base.owner)) {
        tally_count(&player_get(world, player)->tally.hits_taken);
    }
}

float health_damage(World *world, Health *health, float amount, ObjectId source, Vec2 where)
{
    assert(health);
    if (!(amount > 0) || !health_can_be_hurt(world, health)) {
        return 0;
    }
    float lost = health->now.dies_at_one_hit ? health->now.life : float_min(amount, health->now.life);
    // Without this, rounding would leave a little life after ten hits of 0.1 on a life of 1.
    bool is_rounding_error = health->now.life - lost < float_min(lost, 1) / 1024;
    lost = is_rounding_error ? health->now.life : lost;
    health->now.life -= lost;
    count_hit(world, health);
    health->hit_step = world->state->step;
    health->safe_until = world->state->step + health->now.invulnerability + 1;

    int32_t effect = health->now.look.hurt_effect;
    Event event = {.type = &damaged_event,
                   .object = health->base.owner,
                   .amount = lost,
                   .position = where,
                   .effect = CUE(effect != NONE ? effect : world->game->effects.hurt)};
    signal_raise(world, ON_DAMAGED, event, source);
    if (health_is_dead(health)) {
        die(world, health, source);
    }
    return lost;
}

bool health_kill(World *world, Health *health, ObjectId source)
{
    assert(health);
    if (!health->base.enabled || health->immortal || health_is_dead(health)) {
        return false;
    }
    health->now.life = 0;
    die(world, health, source);
    return true;
}

static float most_life_after(const Health *health, float amount)
{
    return health->now.overheals && amount < HEALTH_MAX_LIFE ? HEALTH_MAX_LIFE : health->now.max_life;
}

void health_heal(World *world, Health *health, float amount)
{
    assert(health);
    float life = float_min(health->now.life + amount, most_life_after(health, amount));
    if (!health_is_dead(health) && life > health->now.life) {
        signal_raise_here(world, ON_HEALED, &healed_event, health->base.owner, NO_OBJECT, life - health->now.life);
        health->now.life = life;
    }
}

void health_revive(World *world, Health *health, float life)
{
    assert(health);
    life = float_min(life, most_life_after(health, life));
    if (health_is_dead(health) && life > 0 && !object_destroyed(world, health->base.owner)) {
        health->now.life = life;
        signal_raise_here(world, ON_REVIVED, &revived_event, health->base.owner, NO_OBJECT, life);
    }
}

void health_add_starting_life(Health *health, float amount)
{
    health->now.life = float_min(health->now.life + amount, HEALTH_MAX_LIFE);
    health->now.max_life = amount > 0 ? float_max(health->now.max_life, health->now.life) : health->now.max_life;
}

void health_shield(World *world, Health *health, int32_t steps)
{
    assert(health && steps >= 0);
    health->hit_step = NONE;
    health->safe_until = world->state->step + steps + 1;
}

// Defines an action that calls `call` with the nearest `health` on or above its target, and `given` as its settings.
#define HEALTH_ACTION(name, Type, call) \
    static void name(const RuleContext *context, ObjectId target, const void *settings) \
    { \
        World *world = context->world; \
        const Type *given = settings; \
        Health *health = health_above(world, target); \
        (void)given; \
        if (health) { \
            call; \
        } \
    }

HEALTH_ACTION(damage, RuleTargetAmount,
              health_damage(world, health, given->amount, context->self, transform_world(world, target)->position))
HEALTH_ACTION(heal, RuleTargetAmount, health_heal(world, health, given->amount))
HEALTH_ACTION(kill_target, RuleTarget, health_kill(world, health, context->self))
HEALTH_ACTION(revive, RuleTargetAmount, health_revive(world, health, given->amount))
HEALTH_ACTION(shield, RuleTargetValue, health_shield(world, health, given->value))

static double read_life(const RuleContext *context, ObjectId object, const Property *property)
{
    const Health *health = health_above(context->world, object);
    if (!health) {
        return NAN;
    }
    return property->index ? health->now.max_life : health->now.life;
}

// This is neither damage nor healing, so it gives no signal, unless the object dies or comes back to life.
static void write_life(const RuleContext *context, ObjectId object, const Property *property, double value)
{
    Health *health = health_above(context->world, object);
    float life = float_clamp((float)value, 0, HEALTH_MAX_LIFE);
    if (health && property->index) {
        health->now.max_life = life;
    } else if (health && health_is_dead(health)) {
        health_revive(context->world, health, life);
    } else if (health && life == 0) {
        health_kill(context->world, health, context->self);
    } else if (health) {
        health->now.life = float_min(life, float_max(most_life_after(health, 0), health->now.life));
    }
}

static bool is_dead(const RuleContext *context, ObjectId subject, const void *settings)
{
    (void)settings;
    const Health *health = health_above(context->world, subject);
    return health && health_is_dead(health);
}

static bool is_wounded(const RuleContext *context, ObjectId subject, const void *settings)
{
    (void)settings;
    const Health *health = health_above(context->world, subject);
    return health && health->now.life < health->now.max_life;
}

static bool is_below_share(const RuleContext *context, ObjectId subject, const void *settings)
{
    const Health *health = health_above(context->world, subject);
    return health && health->now.life <= ((const RuleTargetAmount *)settings)->amount * health->now.max_life;
}

static bool is_shielded(const RuleContext *context, ObjectId subject, const void *settings)
{
    (void)settings;
    const Health *health = health_above(context->world, subject);
    return health && health_is_shielded(context->world, health);
}

static const Need needs_health = NEED_ABOVE(&health_component, "health");

const Property health_properties[] = {
    {"life", read_life, write_life, .need = &needs_health},
    {"maxLife", read_life, write_life, .need = &needs_health, .index = 1},
    {0},
};

static const ActionType actions[] = {
    AMOUNT_ACTION(&needs_health, damage, "damage", .initial = 1, .max = HEALTH_MAX_LIFE,
                  .help = "Takes this much life from the target, unless the target is invulnerable.",
                  .example = "This poisoned pickup takes 2 life from its collector. "
                             "{'prefab': 'pickup', 'position': [200, 385], 'components': {'rules': {'collected': "
                             "[{'damage': 2, 'target': 'other'}]}}}"),
    AMOUNT_ACTION(
        &needs_health, heal, "heal", .initial = HEALTH_MAX_LIFE, .max = HEALTH_MAX_LIFE,
        .help =
            "Gives this much life to the target, if the target is alive. By default the target gets all its life back.",
        .example = "This pickup gives 1 life to its collector. "
                   "{'prefab': 'pickup', 'position': [200, 385], 'components': {'rules': {'collected': [{'heal': 1, "
                   "'target': 'other'}]}}}"),
    BARE_WORD(&needs_health, kill_target, "kill",
              .help = "Takes all the target's life, even if the target is invulnerable.",
              .example = "This trap kills the hero at a touch. "
                         "{'position': [200, 396], 'body': {'width': 32, 'height': 8}, 'components': {'sensor': "
                         "{'tag': 'hero'}, 'rules': {'entered': [{'kill': 'other'}]}}}"),
    AMOUNT_ACTION(&needs_health, revive, "revive", .initial = HEALTH_MAX_LIFE, .max = HEALTH_MAX_LIFE,
                  .help =
                      "Brings a dead target back with this much life. By default the target gets all its life back.",
                  .example = "This enemy comes back to life within five seconds of its death. "
                             "{'prefab': 'enemy', 'position': [300, 388], 'components': {'health': {'destroyOnDeath': "
                             "false}, 'rules': {'step': {'if': ['dead', {'every': 300}], 'then': {'revive': 1}}}}}"),
    VALUE_ACTION(&needs_health, shield, FIELD_INT, "setInvulnerable", .max = 1000000,
                 .help = "Protects the target from damage for this many steps.",
                 .example = "This pickup protects its collector for five seconds. "
                            "{'prefab': 'pickup', 'position': [200, 385], 'components': {'rules': {'collected': "
                            "[{'setInvulnerable': 300, 'target': 'other'}]}}}"),
};

const ConditionType below_life_condition =
    CONDITION_WITH(&needs_health, RuleTargetAmount, is_below_share,
                   FIELD_FLOAT(RuleTargetAmount, amount, "belowLife", .required = true, .max = 1,
                               .help = "Tests whether the object's life is at or below this fraction of its `maxLife`.",
                               .example = "This enemy follows the hero once it has lost half its life. "
                                          "{'prefab': 'enemy', 'position': [300, 388], 'components': {'rules': "
                                          "{'step': {'if': {'belowLife': 0.5}, 'then': {'moveToward': 'hero'}}}}}"),
                   FIELD_SUBJECT(RuleTargetAmount));

static const ConditionType conditions[] = {
    COMPARISON("life", "Compares the object's life.",
               .example =
                   "This hero is red while it has less than 2 life. "
                   "{'prefab': 'platformerCharacter', 'position': [40, 380], 'components': {'rules': {'step': {'if': "
                   "{'life': {'below': 2}}, 'then': {'tint': '#ff0000'}, 'else': {'tint': '#ffffff'}}}}}"),
    BARE_WORD(&needs_health, is_dead, "dead", .help = "Tests whether the object's life is 0.",
              .example = "This enemy stays in the scene when it dies, and turns grey. "
                         "{'prefab': 'enemy', 'position': [300, 388], 'components': {'health': {'destroyOnDeath': "
                         "false}, 'rules': {'step': {'if': 'dead', 'then': {'tint': '#606060'}}}}}"),
    BARE_WORD(&needs_health, is_wounded, "wounded",
              .help = "Tests whether the object has less life than its `maxLife`.",
              .example = "This enemy flees once it has lost some life. "
                         "{'prefab': 'enemy', 'position': [300, 388], 'components': {'rules': {'step': {'if': "
                         "'wounded', 'then': {'moveToward': 'hero', 'share': -0.5}}}}}"),
    BARE_WORD(&needs_health, is_shielded, "invulnerable",
              .help = "Tests whether the object is protected from damage at this moment.",
              .example = "This hero is red while it cannot be hurt. "
                         "{'prefab': 'platformerCharacter', 'position': [40, 380], 'components': {'rules': {'step': "
                         "{'if': 'invulnerable', 'then': {'tint': '#ff0000'}, 'else': {'tint': '#ffffff'}}}}}"),
};

void health_declare(Schema *schema)
{
    component_register(schema, &health_component);
    properties_declare(schema, health_properties);
    actions_declare(schema, actions, COUNT_OF(actions));
    conditions_declare(schema, conditions, COUNT_OF(conditions));
    conditions_declare(schema, &below_life_condition, 1);
}

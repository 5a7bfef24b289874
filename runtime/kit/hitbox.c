// Finds the hurtboxes that each hitbox touches, and applies the damage and the knockback.
#include "kit/hitbox.h"

#include "kit/audit/audit.h"
#include "kit/motion.h"
#include "kit/rules/signals.h"
#include "kit/rules/word_forms.h"
#include "kit/touches.h"
#include "world/transform.h"
#include "world/work.h"

// A hit that has been found and not yet applied.
typedef struct {
    const Hitbox *hitbox;
    const Target *target;
    Vec2 centre; // of the hitbox
    bool is_pulse;
} Strike;

const PoolType strike_pool = {.name = "hits", .scratch_size = sizeof(Strike), .fixed = 1024, .per_object = 8};

// For the slot of each target's health, this holds the index of the latest strike on it, or NONE.
const PoolType strike_index_pool = {.name = "hit index", .scratch_size = sizeof(int32_t), .per_object = 1};

static const EventType hit_event = {.name = "hit", .object_key = "by", .detail_key = "target", .amount_key = "amount"};

static const char *const mode_names[] = {"onEnter", "oncePerActivation", "periodic", NULL};

static const Field def_fields[] = {
    FIELD_EMBED(HitboxDef, area, &hit_area_shape),
    FIELD_FLOAT(
        HitboxDef, damage, "damage", .initial = 1, .max = HEALTH_MAX_LIFE,
        .help =
            "The life that a target loses when the hitbox hits it. With 0, the hitbox only knocks the target back."),
    FIELD_INT(HitboxDef, team, "team", .initial = NONE, .min = NONE, .max = TEAM_COUNT - 1,
              .help = "The team that the hitbox does not hurt. With -1, it is the team of the object's `health`, or of "
                      "the nearest parent's."),
    FIELD_FLAG(HitboxDef, friendly_fire, "friendlyFire",
               .help = "Whether the hitbox also hurts its own team. It never hurts the `health` that it belongs to."),
    FIELD_NAME(HitboxDef, tag, "tag", .table = &tag_table,
               .help = "If you give a tag, the hitbox hurts only objects that have this tag."),
    FIELD_WORD(
        HitboxDef, mode, "mode", .words = mode_names,
        .help = "When the hitbox hits a target. `onEnter` hits each time that the target enters, `oncePerActivation` "
                "hits once until the next `activate`, and `periodic` hits on entry and then every `period`."),
    FIELD_INT(HitboxDef, period, "period", .initial = 30, .min = 1, .max = 1000000,
              .help = "The time between the hits of a `periodic` hitbox, in steps."),
    FIELD_POINT(
        HitboxDef, knockback, "knockback",
        .help =
            "The velocity that a hit adds to the target, in pixels per step. It turns and mirrors with the hitbox."),
    FIELD_FLAG(
        HitboxDef, knockback_from_centre, "knockbackFromCenter",
        .help =
            "Whether the knockback points away from the hitbox's centre. Only the length of `knockback` is then used."),
    FIELD_FLAG(HitboxDef, active, "active", .initial = true,
               .help = "Whether the hitbox is switched on. A hitbox that is off hits only through the action `pulse`."),
};

static const Shape def_shape = {SHAPE(HitboxDef, def_fields)};

static const Field state_fields[] = {
    FIELD_COMPONENT(Hitbox, base),
    FIELD_EMBED(Hitbox, now, &def_shape),
    FIELD_FLAG(Hitbox, is_pulsing, "isPulsing",
               .help = "Whether the action `pulse` has asked for a hit that has not happened yet."),
};

static const Shape state_shape = {SHAPE(Hitbox, state_fields)};

const ComponentType hitbox_component = {
    .part = {.name = "hitbox",
             .settings = &def_shape,
             .help = "Gives the object an area that damages the hurtboxes that it touches.",
             .example = "These spikes hurt the hero twice a second, and throw it upward. "
                        "{'position': [200, 392], 'body': {'width': 32, 'height': 16}, 'components': {'hitbox': "
                        "{'damage': 1, 'team': 1, 'mode': 'periodic', 'period': 30, 'knockback': [0, -5]}}}"},
    .state = &state_shape,
};

HitboxDef hitbox_defaults(void)
{
    HitboxDef def;
    shape_defaults(&def_shape, &def);
    return def;
}

void hitbox_activate(World *world, Hitbox *hitbox)
{
    assert(hitbox);
    if (!hitbox->now.active || hitbox->now.mode == HIT_ONCE_PER_ACTIVATION) {
        touches_forget(world, TOUCH_HITBOX, hitbox->base.owner);
    }
    hitbox->now.active = true;
}

void hitbox_deactivate(Hitbox *hitbox)
{
    assert(hitbox);
    hitbox->now.active = false;
}

void hitbox_pulse(Hitbox *hitbox)
{
    assert(hitbox);
    hitbox->is_pulsing = true;
}

// Adds a strike, but keeps only the strongest one for each health. This hitbox's earlier strikes start at `first`.
static void add_strike(World *world, Pool *strikes, int32_t first, Strike strike)
{
    int32_t *latest = pool_at(world_pool(world, &strike_index_pool), strike.target->health->base.owner.index);
    if (*latest >= first) {
        Strike *earlier = pool_at(strikes, *latest);
        *earlier = strike.target->multiplier > earlier->target->multiplier ? strike : *earlier;
    } else if (world_append(world, strikes, &strike)) {
        *latest = strikes->count - 1;
    }
}

// The hitbox of a dead object hits only when it is pulsed.
static void find_strikes(World *world, Hitbox *hitbox, const Target *targets, Pool *strikes)
{
    const Health *own = health_above(world, hitbox->base.owner);
    bool is_pulse = hitbox->is_pulsing;
    hitbox->is_pulsing = false;
    if (!is_pulse && own && health_is_dead(own)) {
        return;
    }
    int32_t team = hitbox->now.team == NONE && own ? own->now.team : hitbox->now.team;
    int32_t first = strikes->count;
    SweptArea area = hit_area_sweep(world, hitbox->base.owner, &hitbox->now.area);
    GridSearch search = hurtboxes_search(world, area.bounds);
    for (const GridItem *item; (item = grid_next(&search));) {
        const Target *target = &targets[item->id];
        bool is_allowed = (target->team != team || hitbox->now.friendly_fire) &&
                          (hitbox->now.tag == NONE ||
                           name_set_has(&object_traits(world, target->health->base.owner)->tags, hitbox->now.tag));
        world_add_work(world, is_allowed ? COST_OF_SHAPE_TEST : 1);
        if (target->health != own && is_allowed && swept_touch(&area, &target->area)) {
            add_strike(world, strikes, first, (Strike){hitbox, target, swept_end(&area), is_pulse});
        }
    }
    world_add_work(world, COST_OF_SEARCH + search.looks);
}

static void knock_back(World *world, const Strike *strike)
{
    const HitboxDef *def = &strike->hitbox->now;
    Motion *motion = component_above(world, strike->target->health->base.owner, &motion_component);
    if (!motion || vec_is_zero(def->knockback)) {
        return;
    }
    Vec2 velocity = transform_direction(transform_world(world, strike->hitbox->base.owner), def->knockback);
    Vec2 away = vec_unit(vec_subtract(swept_end(&strike->target->area), strike->centre));
    if (def->knockback_from_centre && !vec_is_zero(away)) {
        velocity = vec_scale(away, vec_length(velocity));
    }
    motion_add_velocity(motion, vec_scale(velocity, 1 / motion->now.mass));
}

// Applies a strike, and returns false if the target could not be hurt.
static bool deal_hit(World *world, const Strike *strike)
{
    const Target *target = strike->target;
    ObjectId source = strike->hitbox->base.owner;
    if (target->multiplier == 0 || !health_can_be_hurt(world, target->health)) {
        return false;
    }
    Vec2 where = rect_confine(target->area.bounds, strike->centre, (Vec2){0, 0});
    float lost = health_damage(world, target->health, strike->hitbox->now.damage * target->multiplier, source, where);
    knock_back(world, strike);
    signal_raise_here(world, ON_HIT, &hit_event, source, target->health->base.owner, lost);
    return true;
}

// Applies a strike if the hitbox's mode says that a hit is due. A hitbox that is off, or that hits in every step, does
// not need to remember what it touches.
static void resolve(World *world, const Strike *strike)
{
    const HitboxDef *def = &strike->hitbox->now;
    if (!def->active || (def->mode == HIT_PERIODIC && def->period == 1)) {
        deal_hit(world, strike);
        return;
    }
    Touch *touch = touches_note(world, TOUCH_HITBOX, strike->hitbox->base.owner, strike->target->health->base.owner);
    if (!touch) {
        return;
    }
    int32_t age = world->state->step - touch->since;
    bool is_due = !touch->lasts;
    if (def->mode != HIT_ONCE_PER_ACTIVATION) {
        is_due = def->mode == HIT_PERIODIC ? age % def->period == 0 : age == 0;
    }
    if ((is_due || strike->is_pulse) && deal_hit(world, strike)) {
        touch->lasts = def->mode == HIT_ONCE_PER_ACTIVATION;
    }
}

void hitboxes_step(World *world)
{
    const Pool *hitboxes = component_pool(world, &hitbox_component)->pool;
    if (hitboxes->count == 0) {
        return;
    }
    const Pool *targets = hurtboxes_gather(world, TARGETS_LIVING);
    Pool *strikes = world_pool(world, &strike_pool);
    strikes->count = 0;
    int32_t *latest = world_pool(world, &strike_index_pool)->items;
    for (const Target *target = targets->items, *end = target + targets->count; target < end; target++) {
        latest[target->health->base.owner.index] = NONE;
    }

    for (Hitbox *hitbox = hitboxes->items, *end = hitbox + hitboxes->count; hitbox < end; hitbox++) {
        if (component_runs(world, &hitbox->base) && (hitbox->now.active || hitbox->is_pulsing) &&
            work_may_go_on(world)) {
            find_strikes(world, hitbox, targets->items, strikes);
        }
    }
    for (int32_t i = 0; i < strikes->count; i++) {
        resolve(world, pool_at(strikes, i));
    }
}

static void activate(const RuleContext *context, ObjectId target, const void *settings)
{
    (void)settings;
    Hitbox *hitbox = component_get(context->world, target, &hitbox_component);
    if (hitbox) {
        hitbox_activate(context->world, hitbox);
    }
}

static void deactivate(const RuleContext *context, ObjectId target, const void *settings)
{
    (void)settings;
    Hitbox *hitbox = component_get(context->world, target, &hitbox_component);
    if (hitbox) {
        hitbox_deactivate(hitbox);
    }
}

static void pulse(const RuleContext *context, ObjectId target, const void *settings)
{
    (void)settings;
    Hitbox *hitbox = component_get(context->world, target, &hitbox_component);
    if (hitbox) {
        hitbox_pulse(hitbox);
    }
}

static const Need needs_hitbox = {.component = &hitbox_component,
                                  .reason =
                                      "the target has no \"hitbox\"; name the object that has one, such as a child"};

static const ActionType actions[] = {
    BARE_WORD(
        &needs_hitbox, activate, "activate",
        .help = "Switches the target's `hitbox` on. A `oncePerActivation` hitbox can then hit the same objects again.",
        .example = "These spikes are harmless for the first three seconds. "
                   "{'position': [200, 392], 'body': {'width': 32, 'height': 16}, 'components': {'hitbox': {'team': 1, "
                   "'active': false}, 'rules': {'step': {'if': {'every': 180}, 'then': 'activate'}}}}"),
    BARE_WORD(&needs_hitbox, deactivate, "deactivate", .help = "Switches the target's `hitbox` off.",
              .example = "This trap works only once. "
                         "{'position': [200, 392], 'body': {'width': 32, 'height': 16}, 'components': {'hitbox': "
                         "{'team': 1}, 'rules': {'hit': 'deactivate'}}}"),
    BARE_WORD(&needs_hitbox, pulse, "pulse",
              .help = "Makes the target's `hitbox` hit everything inside it once, even if the hitbox is off.",
              .example = "These spikes hit once a second. "
                         "{'position': [200, 392], 'body': {'width': 32, 'height': 16}, 'components': {'hitbox': "
                         "{'team': 1, 'active': false}, 'rules': {'step': {'if': {'every': 60}, 'then': 'pulse'}}}}"),
};

void hitbox_declare(Schema *schema)
{
    component_register(schema, &hitbox_component);
    actions_declare(schema, actions, COUNT_OF(actions));
}

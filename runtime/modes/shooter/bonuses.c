// Loads bonus ships and upgrades, and lets the hero catch a falling upgrade.
#include "modes/shooter/bonuses.h"

#include "content/loader.h"
#include "kit/heroes.h"
#include "kit/rules/signals.h"
#include "look/effects.h"
#include "modes/shooter/hero.h"
#include "modes/shooter/shooter.h"
#include "world/transform.h"

typedef struct {
    float life;
    int32_t effect;
} UpgradeReward;

typedef struct {
    Blueprint blueprint;
    float speed;
    UpgradeReward reward;
} UpgradeDef;

typedef struct {
    Component base;
    UpgradeReward reward;
} Upgrade;

const EventType collected_event = {.name = "collected", .object_key = "upgrade"};

static const Field reward_fields[] = {
    FIELD_FLOAT(UpgradeReward, life, "life", .initial = 1, .max = HEALTH_MAX_LIFE,
                .help = "The life that the hero gains by catching the upgrade."),
    FIELD_NAME(UpgradeReward, effect, "collectEffect", .table = &effect_table, .cosmetic = true,
               .help = "The effect that plays where the upgrade is caught. By default `game.effects.collect`."),
};

static const Shape reward_shape = {SHAPE(UpgradeReward, reward_fields)};

static const Field state_fields[] = {
    FIELD_COMPONENT(Upgrade, base),
    FIELD_EMBED(Upgrade, reward, &reward_shape),
};

static const Shape state_shape = {SHAPE(Upgrade, state_fields)};

// Returns whether two bodies touched at any moment of this step. The hero catches with its whole body, not just its hit
// box.
static bool bodies_met(const World *world, ObjectId a, ObjectId b)
{
    Vec2 before = vec_subtract(transform_previous(world, a), transform_previous(world, b));
    Vec2 after = transform_between(world, b, a);
    Vec2 half = vec_add(transform_half_body(world, a), transform_half_body(world, b));
    return sweep_point(before, vec_subtract(after, before), half, 0) < SWEEP_MISS;
}

static void update(World *world, ComponentSpan span)
{
    const Upgrade *upgrades = span.items;

    for (const Upgrade *upgrade = upgrades; upgrade < upgrades + span.count; upgrade++) {
        ObjectId owner = upgrade->base.owner;
        Vec2 position = transform_world(world, owner)->position;
        ObjectId hero = hero_concerned(world, owner);
        const Health *health = component_get(world, hero, &health_component);
        if (health && !health_is_dead(health) && bodies_met(world, owner, hero)) {
            int32_t effect = upgrade->reward.effect != NONE ? upgrade->reward.effect : world->game->effects.collect;
            Event event = {.type = &collected_event,
                           .object = owner,
                           .amount = upgrade->reward.life,
                           .position = position,
                           .effect = CUE(effect)};
            signal_raise(world, ON_COLLECTED, event, hero);
            tally_count(&shooter_state(world)->tally.upgrades);
            hero_reward(world, hero, upgrade->reward.life);
            object_destroy(world, owner);
        } else if (!rect_overlaps(rect_around(position, transform_half_body(world, owner)), world->areas[AREA_FIELD])) {
            object_destroy(world, owner);
        }
    }
}

const ComponentType upgrade_component = {
    .part = {.name = "upgrade", .settings = &reward_shape, .internal = true},
    .state = &state_shape,
    .phase = PHASE_PHYSICS,
    .update = update,
};

static void finish_upgrade(Loader *loader, const Node *node, void *value)
{
    UpgradeDef *upgrade = value;
    Blueprint *blueprint = &upgrade->blueprint;
    ship_ensure_shape(node, blueprint);
    blueprint_tag(loader, node, blueprint, "upgrade");
    MotionDef motion = motion_defaults();
    motion.velocity.y = upgrade->speed;
    blueprint_provide(loader, node, blueprint, &motion_component, &motion);
    blueprint_provide(loader, node, blueprint, &upgrade_component, &upgrade->reward);
}

static const Field upgrade_fields[] = {
    FIELD_FLOAT(UpgradeDef, speed, "speed", .initial = 2, .min = 0.01, .max = MOTION_MAX_SPEED,
                .help = "The speed at which the upgrade falls, in pixels per step. The wave does not end until the "
                        "upgrade is caught or has left the playing field."),
    FIELD_EMBED(UpgradeDef, reward, &reward_shape),
    FIELD_EMBED(UpgradeDef, blueprint, &blueprint_shape),
};

static const Shape upgrade_shape = {SHAPE(UpgradeDef, upgrade_fields), .finish = finish_upgrade};

const TableType upgrade_table = {
    .name = "upgrades",
    .alias = "upgradeConfiguration",
    .noun = "upgrade",
    .help = "This table holds the upgrades that bonus ships drop.",
    .shape = &upgrade_shape,
    .warn_unused = true,
};

static const Blueprint *upgrade_blueprint(const Content *content, int32_t entry)
{
    return &((const UpgradeDef *)content_entry(content, &upgrade_table, entry))->blueprint;
}

static void drop_upgrade(World *world, int32_t entry, Vec2 place)
{
    blueprint_spawn(world, upgrade_blueprint(world->content, entry), NO_OBJECT, place);
}

const DropKind upgrade_drop_kind = {&upgrade_table, "shooter", drop_upgrade, upgrade_blueprint};

static const Field cargo_fields[] = {
    FIELD_NAME(CargoDef, upgrade, "type", .table = &upgrade_table, .help = "The upgrade that the ship drops."),
    FIELD_POINT(CargoDef, position, "position",
                .help = "The offset from the ship's centre to where the upgrade appears, in pixels."),
    FIELD_INT(
        CargoDef, kill_points, "killPoints", .max = FIELD_LIMIT,
        .help = "The points that the player scores for killing the ship, if the ship has no `killPoints` of its own."),
};

static const Shape cargo_shape = {SHAPE(CargoDef, cargo_fields), .shorthand = 1};

static void finish_bonus_ship(Loader *loader, const Node *node, void *value)
{
    BonusShipDef *ship = value;
    Bounty bounty = {
        .points = node_get(node, "killPoints") ? ship->hostile.kill_points : ship->cargo.kill_points,
        .drop = NONE,
        .drop_position = ship->cargo.position,
    };
    if (ship->cargo.upgrade != NONE) {
        const UpgradeDef *upgrade = content_entry(loader->content, &upgrade_table, ship->cargo.upgrade);
        bounty.drop = upgrade->blueprint.index;
    }
    ship->hostile.ship.look.life_bar = node_get(node, "lifeBar") ? ship->hostile.ship.look.life_bar : LIFE_BAR_NONE;
    hostile_equip(loader, node, &ship->hostile, "bonus", (HealthDef){.life = 1, .dies_at_one_hit = true}, bounty);
}

static const Field bonus_ship_fields[] = {
    FIELD_STRUCT(BonusShipDef, cargo, "upgradeBonus", .shape = &cargo_shape,
                 .help = "The upgrade that the ship drops when it dies."),
    FIELD_EMBED(BonusShipDef, hostile, &hostile_shape),
};

static const Shape bonus_ship_shape = {SHAPE(BonusShipDef, bonus_ship_fields), .finish = finish_bonus_ship};

const TableType bonus_ship_table = {
    .name = "bonusShips",
    .alias = "bonusShipsConfiguration",
    .noun = "bonus ship",
    .help = "This table holds the bonus ships, which have no weapons, die at one hit and drop an upgrade.",
    .shape = &bonus_ship_shape,
    .warn_unused = true,
};

float bonus_ship_life(const Content *content, int32_t ship)
{
    int32_t upgrade = ((const BonusShipDef *)content_entry(content, &bonus_ship_table, ship))->cargo.upgrade;
    return upgrade == NONE ? 0 : ((const UpgradeDef *)content_entry(content, &upgrade_table, upgrade))->reward.life;
}

// Reads enemies from content, spawns them, and pays their bounty when they die.
#include "combat/enemy_controller.h"

#include "content/loader.h"
#include "kit/heroes.h"
#include "kit/hitbox.h"
#include "kit/rules/object_words.h"
#include "look/effects.h"
#include "world/transform.h"

enum { MAX_POINTS = 1000000000 };

typedef struct {
    Component base;
    Bounty bounty;
} Enemy;

static const EventType arrived_event = {.name = "arrived", .object_key = "target"};

static const Field bounty_fields[] = {
    FIELD_INT(Bounty, points, "points", .max = 2.0 * MAX_POINTS,
              .help = "The points that the player scores for killing the enemy."),
    FIELD_NAME(Bounty, drop, "drop", .table = &blueprint_table,
               .help = "The object that the enemy drops when it dies."),
    FIELD_POINT(Bounty, drop_position, "dropPosition",
                .help = "The offset from the enemy's centre to the object that it drops, in pixels."),
};

static const Shape bounty_shape = {SHAPE(Bounty, bounty_fields)};

static const Field state_fields[] = {
    FIELD_COMPONENT(Enemy, base),
    FIELD_EMBED(Enemy, bounty, &bounty_shape),
};

static const Shape state_shape = {SHAPE(Enemy, state_fields)};

static void attach(World *world, void *item, const void *settings)
{
    Enemy *enemy = item;
    enemy->bounty = *(const Bounty *)settings;
    Health *health = component_get(world, enemy->base.owner, &health_component);
    if (health && !health->now.dies_at_one_hit) {
        float scale = difficulty_get(world->content, world->state->difficulty)->enemy_life;
        health->now.life = float_min(health->now.life * scale, HEALTH_MAX_LIFE);
        health->now.max_life = float_min(health->now.max_life * scale, HEALTH_MAX_LIFE);
    }
}

// An object is destroyed only once, however many shots hit it in its last step, so a kill cannot score twice.
static void destroy(World *world, void *item)
{
    const Enemy *enemy = item;
    const Health *health = component_get(world, enemy->base.owner, &health_component);
    if (!health || !health_is_dead(health)) {
        return;
    }
    Vec2 position = transform_world(world, enemy->base.owner)->position;
    tally_count(&player_get(world, player_concerned(world, enemy->base.owner))->tally.kills);
    if (enemy->bounty.points > 0) {
        score_award(world, enemy->base.owner, enemy->bounty.points);
    }
    if (enemy->bounty.drop != NONE) {
        const Blueprint *drop = blueprint_get(world->content, enemy->bounty.drop);
        position = vec_add(position, enemy->bounty.drop_position);
        blueprint_spawn(world, drop, NO_OBJECT, rect_confine(world->areas[AREA_FIELD], position, (Vec2){0, 0}));
    }
}

const ComponentType enemy_component = {
    .part = {.name = "enemy", .settings = &bounty_shape, .internal = true},
    .state = &state_shape,
    .attach = attach,
    .destroy = destroy,
};

typedef struct {
    int32_t points;
} BountyDef;

static const Field part_fields[] = {
    FIELD_INT(BountyDef, points, "killPoints", .max = MAX_POINTS,
              .help = "The points that the player scores for killing the object."),
};

static const Shape part_shape = {SHAPE(BountyDef, part_fields), .shorthand = 1};

static void attach_to_part(World *world, void *item, const void *settings)
{
    attach(world, item, &(Bounty){.points = ((const BountyDef *)settings)->points, .drop = NONE});
}

const ComponentType bounty_component = {
    .part = {.name = "bounty",
             .settings = &part_shape,
             .help = "Gives the player points when the object's own `health` dies, as for a boss's turret. The "
                     "difficulty's `enemyLife` multiplies the object's life.",
             .example = "This target is worth 500 points. "
                        "{'position': [200, 385], 'body': {'width': 24, 'height': 24}, 'components': {'health': "
                        "{'life': 3, 'team': 1}, 'hurtbox': {}, 'bounty': {'killPoints': 500}}}"},
    .state = &state_shape,
    .attach = attach_to_part,
    .destroy = destroy,
};

static const Field hostile_fields[] = {
    FIELD_EMBED(HostileDef, ship, &ship_shape),
    FIELD_NAME(HostileDef, movement, "movement", .table = &movement_table,
               .help = "The entry of `movements` that the ship follows. Without one, the ship stands still."),
    FIELD_INT(HostileDef, kill_points, "killPoints", .max = MAX_POINTS,
              .help = "The points that the player scores for killing the ship."),
    FIELD_NAME(HostileDef, arrive_effect, "arriveEffect", .table = &effect_table,
               .help = "The effect that plays where the ship appears. By default `game.effects.arrive`."),
};

const Shape hostile_shape = {SHAPE(HostileDef, hostile_fields)};

void hostile_equip(Loader *loader, const Node *node, HostileDef *hostile, const char *tag, HealthDef health,
                   Bounty bounty)
{
    health.team = TEAM_ENEMIES;
    health.destroy_on_death = true;
    ship_equip(loader, node, &hostile->ship, tag, health, AREA_ENEMIES);
    blueprint_provide(loader, node, &hostile->ship.blueprint, &enemy_component, &bounty);
    if (hostile->movement != NONE) {
        blueprint_provide(loader, node, &hostile->ship.blueprint, &movement_component,
                          &(MovementDef){hostile->movement});
    }
}

static void finish_enemy(Loader *loader, const Node *node, void *value)
{
    EnemyDef *enemy = value;
    Bounty bounty = {.points = enemy->hostile.kill_points, .drop = NONE};
    if (enemy->phases.count > 0) {
        phases_compile(loader, node, &enemy->hostile.ship.blueprint, enemy->phases);
    }
    hostile_equip(loader, node, &enemy->hostile, "enemy", (HealthDef){.life = enemy->life}, bounty);
    if (enemy->weapons.mounts.count > 0) {
        blueprint_provide(loader, node, &enemy->hostile.ship.blueprint, &weapons_component, &enemy->weapons);
    }
    if (enemy->contact_damage > 0) {
        HitboxDef touch = hitbox_defaults();
        touch.area =
            ((const HurtboxDef *)blueprint_settings(&enemy->hostile.ship.blueprint, &hurtbox_component))->now.area;
        touch.damage = enemy->contact_damage;
        touch.mode = HIT_PERIODIC;
        touch.period = 1;
        blueprint_provide(loader, node, &enemy->hostile.ship.blueprint, &hitbox_component, &touch);
    }
}

static const Field enemy_fields[] = {
    FIELD_FLOAT(EnemyDef, life, "life", .initial = 1, .min = 0.001, .max = HEALTH_MAX_LIFE,
                .help = "The enemy's life, which is the total damage that kills it."),
    FIELD_FLOAT(EnemyDef, contact_damage, "contactDamage", .max = HEALTH_MAX_LIFE,
                .help = "The damage that the enemy does in each step in which it touches a hero."),
    FIELD_EMBED(EnemyDef, weapons, &weapons_def_shape),
    FIELD_LIST(EnemyDef, phases, "phases", .shape = &phase_shape, .most = SLOT_MAX_COUNT,
               .help =
                   "The later phases of the fight, in order. Each phase can change the enemy's weapons and movement."),
    FIELD_EMBED(EnemyDef, hostile, &hostile_shape),
};

static const Shape enemy_shape = {SHAPE(EnemyDef, enemy_fields), .finish = finish_enemy};

const TableType enemy_table = {
    .name = "enemies",
    .alias = "enemyShipsConfiguration",
    .noun = "enemy",
    .help = "This table holds the enemies, including bosses.",
    .shape = &enemy_shape,
    .warn_unused = true,
};

ObjectId enemies_spawn(World *world, const HostileDef *hostile, Vec2 position, int32_t movement, EntranceDef entrance)
{
    const Blueprint *blueprint = &hostile->ship.blueprint;
    position = ship_confine(world, blueprint, position);
    ObjectId id = blueprint_spawn(world, blueprint, NO_OBJECT, position);
    if (object_exists(world, id)) {
        int32_t effect = hostile->arrive_effect != NONE ? hostile->arrive_effect : world->game->effects.arrive;
        world_emit(world, (Event){.type = &arrived_event,
                                  .object = id,
                                  .position = position,
                                  .effect = CUE(entrance.from == ENTER_IN_PLACE ? effect : NONE)});
        if (movement != NONE) {
            movement_change(world, id, movement);
        }
        entrance_begin(world, id, entrance);
    }
    return id;
}

MovementRange enemies_range(const World *world, ObjectId id)
{
    MovementRange range = {0};
    movement_widen_range(&range, world->content, movement_pattern(world, id));
    PhaseList phases = phases_of(world, id);
    for (int32_t i = 0; i < phases.count; i++) {
        movement_widen_range(&range, world->content, phases.items[i].movement);
    }
    return range;
}

int32_t enemies_count(const World *world)
{
    return component_count(world, &enemy_component);
}

// Implements the actions `fire`, `summon`, `setWeapons`, `setMovement` and `stopPatterns`.
#include "combat/combat_words.h"

#include "combat/combat_audit.h"
#include "combat/enemy_controller.h"
#include "combat/firing.h"
#include "combat/movement_engine.h"
#include "combat/movement_table.h"
#include "combat/patterns/emitters.h"
#include "combat/shots/clearing.h"
#include "kit/facing.h"
#include "kit/motion.h"
#include "world/transform.h"
#include "world/work.h"

typedef struct {
    int32_t who;
    Text name;
    Vec2 offset, direction;
    int32_t toward;
    const WeaponDef *ALIGNED_TO_4 weapon;
} Firing;

static void finish_firing(Loader *loader, const Node *node, void *value)
{
    ((Firing *)value)->weapon = weapon_resolve(loader, node_at(node, "fire"));
}

static void fire(const RuleContext *context, ObjectId target, const void *settings)
{
    World *world = context->world;
    const Firing *firing = settings;
    const Transform *transform = transform_world(world, target);
    Vec2 direction =
        vec_is_zero(vec_unit(firing->direction)) ? facing_forward(world, target) : vec_unit(firing->direction);
    Emitter emitter = emitter_on(world, target, firing->offset, transform_direction(transform, direction));
    emitter.target = firing->toward == NONE ? NO_OBJECT : who_find(context, firing->toward);
    if (object_exists(world, emitter.target)) {
        Vec2 way = vec_unit(vec_subtract(transform_world(world, emitter.target)->position, emitter.muzzle));
        emitter.heading = vec_is_zero(way) ? emitter.heading : way;
    }
    emitter.is_directed = !vec_is_zero(firing->direction) || firing->toward != NONE || emitter.team == TEAM_HERO;
    emitter.visit = context->visit;
    weapon_fire(world, firing->weapon, &emitter);
}

typedef struct {
    int32_t who;
    int32_t enemy;
    Vec2 offset;
} Summoning;

static void summon(const RuleContext *context, ObjectId target, const void *settings)
{
    const Summoning *summoning = settings;
    const EnemyDef *enemy = content_entry(context->world->content, &enemy_table, summoning->enemy);
    Vec2 place = transform_point(transform_world(context->world, target), summoning->offset);
    WorkKind outer = work_begin(context->world, WORK_SPAWNING);
    if (work_may_go_on(context->world)) {
        enemies_spawn(context->world, &enemy->hostile, place, NONE, (EntranceDef){0});
    }
    work_end(context->world, outer);
}

static void set_weapons(const RuleContext *context, ObjectId target, const void *settings)
{
    weapons_set(context->world, target, &((const WeaponsChange *)settings)->weapons);
}

static void set_movement(const RuleContext *context, ObjectId target, const void *settings)
{
    movement_change(context->world, target, ((const RuleTargetValue *)settings)->value);
}

static void stop_patterns(const RuleContext *context, ObjectId target, const void *settings)
{
    (void)settings;
    emitters_stop(context->world, target, NONE);
}

static void foresee_summoning(Audit *audit, const void *settings)
{
    audit_place(audit, &enemy_get(audit_content(audit), ((const Summoning *)settings)->enemy)->hostile.ship.blueprint,
                false);
}

static void foresee_firing(Audit *audit, const void *settings)
{
    audit_note_weapon(audit, ((const Firing *)settings)->weapon, WEAPON_FIRED_ONCE);
}

static const Need places_enemy = {.foresee = foresee_summoning};
static const Need fires_weapon = {.foresee = foresee_firing};

const ActionType set_weapons_action = ACTION_WITH(
    &set_weapons_need, WeaponsChange, set_weapons,
    FIELD_LIST(WeaponsChange, weapons.mounts, "setWeapons", .shape = &enemy_mount_shape, .most = WEAPON_MAX_MOUNTS,
               .help = "Replaces the target's weapons with this list of mounts. The hero of a wave also keeps the "
                       "weapons of its ladder.",
               .example = "This enemy starts to shoot when it is hurt. "
                          "{'enemyWeapons': {'dart': {'speed': 3, 'aimed': true}}} "
                          "{'prefab': 'enemy', 'position': [300, 388], 'components': {'rules': {'damaged': "
                          "{'setWeapons': [{'weapon': 'dart'}]}}}}"),
    FIELD_FLAG(WeaponsChange, weapons.is_sync_weapon, "isSyncWeapon",
               .help = "Whether all mounts that hold the same weapon fire at the same moment."),
    FIELD_TARGET(WeaponsChange));

const ActionType set_movement_action = ACTION_WITH(
    &set_movement_need, RuleTargetValue, set_movement,
    FIELD_NAME(RuleTargetValue, value, "setMovement", .table = &movement_table,
               .help = "Makes the target follow this entry of `movements`. If you name no entry, the target stops.",
               .example = "This bat starts to circle when the hero comes near. "
                          "{'movements': {'circle': {'movements': [{'type': 'orbit', 'size': 40}]}}} "
                          "{'position': [300, 280], 'body': {'width': 24, 'height': 24}, 'components': {'motion': {}, "
                          "'sensor': {'tag': 'hero', 'width': 200, 'height': 300}, 'rules': {'entered': "
                          "[{'setMovement': 'circle'}, {'disable': 'sensor'}]}}}"),
    FIELD_TARGET(RuleTargetValue));

static const ActionType actions[] = {
    ACTION_WITH(
        &places_enemy, Summoning, summon,
        FIELD_NAME(Summoning, enemy, "summon", .table = &enemy_table, .required = true,
                   .help = "Creates this enemy at the target. A wave or a room is not cleared while the enemy lives.",
                   .example =
                       "This nest makes a bat every three seconds. "
                       "{'enemies': {'bat': {'life': 2, 'contactDamage': 1}}} "
                       "{'position': [300, 200], 'body': {'width': 24, 'height': 24}, 'render': {}, 'components': "
                       "{'rules': {'step': {'if': {'every': 180}, 'then': {'summon': 'bat', 'offset': [0, 40]}}}}}"),
        FIELD_POINT(Summoning, offset, "offset",
                    .help = "The offset from the target's centre to the new enemy, in pixels. It turns and mirrors "
                            "with the target."),
        FIELD_TARGET(Summoning)),
    {SHAPE_OF(
         Firing, finish_firing,
         FIELD_TEXT(Firing, name, "fire", .required = true,
                    .help = "Fires one volley of this weapon from the target, for the target's team. The weapon is an "
                            "entry of `enemyWeapons` or `heroWeapons`.",
                    .example = "This hero shoots when the player attacks. "
                               "{'heroWeapons': {'arrow': {'speed': 8}}} "
                               "{'prefab': 'platformerCharacter', 'position': [40, 380], 'components': {'rules': "
                               "{'attacked': [{'fire': 'arrow', 'offset': [12, 0]}]}}}"),
         FIELD_POINT(
             Firing, offset, "offset",
             .help =
                 "The offset from the target's centre to the muzzle, in pixels. It turns and mirrors with the target."),
         FIELD_POINT(Firing, direction, "direction",
                     .help = "The direction of the volley, which turns and mirrors with the target. By default the way "
                             "that the target faces."),
         FIELD_WHO(Firing, toward, "toward",
                   .help = "An object to aim at. If this object exists, `direction` is not used."),
         FIELD_TARGET(Firing), FIELD_DERIVED(Firing, weapon)),
     fire, &fires_weapon, NULL},
    ACTION(
        RuleTarget, stop_patterns,
        FIELD_WORD_ON(
            "stopPatterns", "Ends the patterns that the target is firing. Their bullets fly on.",
            .example =
                "This turret fires a spiral until the hero comes near. "
                "{'patterns': {'spiral': {'repeat': true, 'do': [{'fire': true, 'sequenceDegrees': 23}, {'wait': "
                "4}]}}, 'enemyWeapons': {'spiral': {'pattern': 'spiral', 'speed': 2}}} "
                "{'position': [400, 300], 'body': {'width': 24, 'height': 24}, 'render': {}, 'components': {'rules': "
                "{'start': [{'fire': 'spiral'}, {'waitUntil': 'distance(hero) < 150'}, 'stopPatterns']}}}")),
};

void combat_words_declare(Schema *schema)
{
    actions_declare(schema, actions, COUNT_OF(actions));
    actions_declare(schema, &set_weapons_action, 1);
    actions_declare(schema, &set_movement_action, 1);
    actions_declare(schema, &clear_shots_action, 1);
}

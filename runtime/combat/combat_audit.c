// Lists the keys that only some types of weapon and move use, and checks movements and mounts against their objects.
#include "combat/combat_audit.h"

#include "combat/combat_words.h"
#include "combat/enemy_controller.h"
#include "combat/movement_engine.h"
#include "combat/movement_table.h"
#include "combat/patterns/pattern_def.h"
#include "kit/audit/needs.h"
#include "kit/health.h"
#include "kit/lifetime.h"

static const char *const use_notes[] = {
    [WEAPON_FIRED_ONCE] = "fired once", [WEAPON_MOUNTED] = "mounted", [WEAPON_HELD] = "held"};

void audit_note_weapon(Audit *audit, const WeaponDef *weapon, WeaponUse use)
{
    audit_mark(audit, weapon, use_notes[use]);
}

static void check_weapon(Audit *audit, const WeaponDef *weapon, const Node *node)
{
    const Steering *steering = &weapon->steering;
    bool is_laser = weapon->type == WEAPON_LASER;
    bool is_held = audit_is_marked(audit, weapon, use_notes[WEAPON_HELD]);
    bool has_clock = is_held || audit_is_marked(audit, weapon, use_notes[WEAPON_MOUNTED]);
    audit_keys(audit, node,
               KEYS("speed", "turns", "trail", "acceleration", "minSpeed", "maxSpeed", "curveDegrees", "weaveDegrees",
                    "weaveSteps", "homingDegrees", "homingSteps", "bounces", "lifetime", "shards"),
               !is_laser, "this key is for bullets, and the weapon is a laser; remove the key, or change \"type\"");
    audit_keys(audit, node, KEYS("timeToLive", "warning", "warningSound", "sweepDegrees"), is_laser,
               "only a laser uses this key; set \"type\" to \"laser\", or remove the key");
    audit_keys(audit, node, KEYS("sprites"), is_laser || weapon->type == WEAPON_CURVED_LASER,
               "only a laser uses this key; set \"type\" to \"laser\", or remove the key");
    audit_keys(audit, node, KEYS("tailSteps"), weapon->type == WEAPON_CURVED_LASER,
               "only a curved laser has a tail; set \"type\" to \"curvedLaser\", or remove the key");
    audit_keys(audit, node, KEYS("with"), weapon->pattern != NONE, "the weapon has no \"pattern\" to give these to");
    audit_keys(audit, node, KEYS("speed"),
               weapon->pattern == NONE || weapon->is_bullet_kind ||
                   !pattern_get(audit_content(audit), weapon->pattern)->has_speed,
               "the weapon's pattern has a speed of its own; to make it faster, give the mount a \"speedMultiplier\"");
    audit_keys(audit, node, KEYS("sprite", "hitPoints", "hitBox", "turns", "trail", "sound", "effect"),
               weapon->pattern == NONE || weapon->is_bullet_kind ||
                   pattern_uses_own_bullet(pattern_get(audit_content(audit), weapon->pattern)),
               "the weapon's pattern fires only the weapons that it names; move the key to one of those");
    audit_keys(audit, node, KEYS("hitMax"), weapon->type != WEAPON_BULLET,
               "a plain bullet ends at its first hit; set \"type\" to \"pulsePlasma\"");
    audit_keys(audit, node, KEYS("warningSound"), !is_laser || weapon->warning > 0,
               "the laser gives no warning; set \"warning\"");
    audit_keys(audit, node, KEYS("minSpeed"), is_laser || steering->acceleration < 0,
               "the bullet never slows; set \"acceleration\" below 0");
    audit_keys(audit, node, KEYS("maxSpeed"), is_laser || steering->acceleration > 0,
               "the bullet never gains speed; set \"acceleration\" above 0");
    audit_keys(audit, node, KEYS("weaveSteps"), is_laser || is_held || steering->weave_degrees != 0,
               "the bullet does not weave; set \"weaveDegrees\"");
    audit_keys(audit, node, KEYS("homingSteps"), is_laser || is_held || steering->homing_degrees != 0,
               "the bullet does not home; set \"homingDegrees\"");
    audit_keys(audit, node, KEYS("ailmentSteps"),
               is_held || weapon->hit_effects.burn > 0 || weapon->hit_effects.slow > 0,
               "a hit leaves no ailment; set \"burn\" or \"slow\"");
    audit_keys(audit, node, KEYS("spreadDegrees"), is_held || weapon->count > 1,
               "a single shot makes no fan; set \"count\" above 1");
    audit_keys(audit, node, KEYS("burstGap"), weapon->burst > 1, "the weapon fires no bursts; set \"burst\" above 1");
    bool fires_volleys = has_clock || audit_is_marked(audit, weapon, use_notes[WEAPON_FIRED_ONCE]);
    if (fires_volleys || weapon->is_bullet_kind) {
        audit_keys(audit, node, KEYS("spinDegrees"), fires_volleys,
                   "only patterns fire this weapon, and they choose its direction; use \"sequenceDegrees\" there");
        audit_keys(audit, node, KEYS("intensity", "isRandomIntensity", "burst", "burstGap"), has_clock,
                   "only \"fire\" or \"splitInto\" uses this weapon, and each fires one volley; remove the key, "
                   "or put the weapon on a mount");
    }
}

static void check_weapons(Audit *audit)
{
    const Content *content = audit_content(audit);
    const Table *mounts = content_table(content, &mount_table);
    const Table *weapons = content_table(content, &weapon_table);
    for (int32_t i = 0; i < mounts->ids.count; i++) {
        const MountDef *mount = mounts->entries[i].value;
        audit_note_weapon(audit, mount->weapon, WEAPON_MOUNTED);
        audit_keys(audit, mounts->entries[i].node, KEYS("speedMultiplier"), mount->weapon->type != WEAPON_LASER,
                   "the weapon is a laser, which has no speed; remove the key");
    }
    for (int32_t i = 0; i < weapons->ids.count; i++) {
        if (weapon_get(content, i)->split != NONE) {
            audit_note_weapon(audit, weapon_get(content, weapon_get(content, i)->split), WEAPON_FIRED_ONCE);
        }
    }
    for (int32_t i = 0; i < weapons->ids.count; i++) {
        check_weapon(audit, weapon_get(content, i), weapons->entries[i].node);
    }
}

static void check_move(Audit *audit, const Move *move, const Node *node)
{
    bool goes_round = move->type == MOVE_WEAVE || move->type == MOVE_ORBIT;
    bool is_path = move->type == MOVE_PATH;
    bool keeps_distance = move->type == MOVE_AT_DISTANCE;
    audit_keys(audit, node, KEYS("speedDelta"), move_wanders(move) || keeps_distance,
               "only a move that wanders or keeps its distance uses this key; change \"type\", or remove the key");
    audit_keys(audit, node, KEYS("size", "period"), goes_round,
               "only a move whose \"type\" is \"weave\" or \"orbit\" uses this key");
    audit_keys(audit, node, KEYS("points", "smooth"), is_path, "only a move whose \"type\" is \"path\" uses this key");
    audit_keys(audit, node, KEYS("mirror"), goes_round || is_path,
               "only a move whose \"type\" is \"weave\", \"orbit\" or \"path\" uses this key");
    audit_keys(
        audit, node, KEYS("speed"), is_path || keeps_distance || move->type == MOVE_DIVE,
        "only a move whose \"type\" is \"path\", \"dive\" or \"keepDistance\" uses this key; a move that wanders has "
        "\"speedDelta\"");
    audit_keys(audit, node, KEYS("distance"), keeps_distance,
               "only a move whose \"type\" is \"keepDistance\" uses this key");
    audit_keys(audit, node, KEYS("intensity"), move->type != MOVE_DIVE,
               "a dive lasts until the ship is back; remove the key");
    const Node *slots = node_get(node, "intensity");
    for (int32_t i = 0; slots && i < move->intensity.count; i++) {
        audit_keys(audit, slots->kind == NODE_LIST ? &slots->children[i] : slots, KEYS("type", "repeat"), false,
                   "only a weapon's slot uses this key, and a move's slot is only a length of time; remove the key");
    }
}

static bool moves_freely(const ObjectFacts *object, const void *settings)
{
    return ((const MovementDef *)settings)->pattern == NONE ||
           (facts_motion_mode(object) == MOTION_FREE && object->blueprint->traits.body.type != BODY_STATIC);
}

static bool can_dive(const ObjectFacts *object, const void *settings)
{
    MovementRange range = {0};
    movement_widen_range(&range, audit_content(object->audit), ((const MovementDef *)settings)->pattern);
    return !range.leaves_area || !facts_is_always_a_child(object);
}

static bool target_moves_freely(const ObjectFacts *object, const void *settings)
{
    return moves_freely(object, &(MovementDef){((const RuleTargetValue *)settings)->value});
}

static bool target_can_dive(const ObjectFacts *object, const void *settings)
{
    return can_dive(object, &(MovementDef){((const RuleTargetValue *)settings)->value});
}

#define NOT_FREE \
    "a movement steers only a kinematic body whose \"motion\" has the mode \"free\"; steer a character with \"path\" " \
    "or with rules"
#define CANNOT_DIVE "the movement has a dive, and a child cannot leave its parent; give the movement to the parent"

static const Need movement_need = {
    .suits = moves_freely, .reason = NOT_FREE, .also = &(const Need){.suits = can_dive, .reason = CANNOT_DIVE}};
const Need set_movement_need = {.suits = target_moves_freely,
                                .reason = NOT_FREE,
                                .also = &(const Need){.suits = target_can_dive, .reason = CANNOT_DIVE},
                                .gives = &movement_component};

void audit_movement_key(const ObjectFacts *object, const Node *owner, int32_t pattern)
{
    audit_key_need(object, owner, "movement", &movement_need, &(MovementDef){pattern});
}

// A platformer is mirrored rather than turned.
static bool turns_its_front(const ObjectFacts *object)
{
    const MotionDef *motion = blueprint_settings(object->blueprint, &motion_component);
    bool turns =
        (object->is_turned || (motion && motion->faces_movement)) && facts_motion_mode(object) != MOTION_PLATFORMER;
    return turns || (object->parent && turns_its_front(object->parent));
}

// Without a `forward`, turning points an object's right side at the goal, while a mount without an `angle` points down.
static bool fires_where_it_faces(const ObjectFacts *object, const void *settings)
{
    MountList mounts = ((const WeaponsDef *)settings)->mounts;
    bool points_down = false;
    for (int32_t i = 0; i < mounts.count; i++) {
        const WeaponDef *weapon = mounts.items[i].weapon;
        points_down |= !mounts.items[i].has_angle && !weapon->aimed && weapon->pattern == NONE &&
                       weapon->spread_degrees < 360 && weapon->spin_degrees == 0;
    }
    return !points_down || !turns_its_front(object) || facts_has_front(object);
}

static bool target_fires_where_it_faces(const ObjectFacts *object, const void *settings)
{
    return fires_where_it_faces(object, &((const WeaponsChange *)settings)->weapons);
}

#define FIRES_SIDEWAYS \
    "the object turns its right side to face things, but a mount without an \"angle\" fires from its bottom side; " \
    "give the object a \"forward\", or the mount \"angle\": 0"

static const Need mounts_need = {.suits = fires_where_it_faces, .reason = FIRES_SIDEWAYS};
const Need set_weapons_need = {
    .suits = target_fires_where_it_faces, .reason = FIRES_SIDEWAYS, .gives = &weapons_component};

static void check_enemy(Audit *audit, const EnemyDef *enemy, const Node *node)
{
    static const char *const no_mounts =
        "this key applies only to the \"weapons\" beside it; list the mounts there too";
    const ObjectFacts *object = audit_facts(audit, &enemy->hostile.ship.blueprint);
    audit_keys(audit, node, KEYS("isSyncWeapon"), enemy->weapons.mounts.count > 0, no_mounts);
    for (int32_t i = 0; i < enemy->phases.count; i++) {
        const PhaseDef *phase = &enemy->phases.items[i];
        const Node *phase_node = &node_get(node, "phases")->children[i];
        audit_keys(audit, phase_node, KEYS("isSyncWeapon"), phase->sets_weapons, no_mounts);
        audit_key_need(object, phase_node, "weapons", &mounts_need, &phase->weapons);
        audit_movement_key(object, phase_node, phase->movement);
    }
}

static void check_tables(Audit *audit)
{
    check_weapons(audit);
    const Table *movements = content_table(audit_content(audit), &movement_table);
    for (int32_t i = 0; i < movements->ids.count; i++) {
        const MoveSequence *sequence = movements->entries[i].value;
        for (int32_t move = 0; move < sequence->moves.count; move++) {
            check_move(audit, &sequence->moves.items[move],
                       &node_get(movements->entries[i].node, "movements")->children[move]);
        }
    }
    const Table *enemies = content_table(audit_content(audit), &enemy_table);
    for (int32_t i = 0; i < enemies->ids.count; i++) {
        check_enemy(audit, enemies->entries[i].value, enemies->entries[i].node);
    }
}

// Phases run actions that no file spells out.
static void foresee_phases(Audit *audit)
{
    for (int32_t i = 0; i < content_count(audit_content(audit), &enemy_table); i++) {
        const EnemyDef *enemy = enemy_get(audit_content(audit), i);
        ObjectFacts *object = audit_facts(audit, &enemy->hostile.ship.blueprint);
        for (int32_t phase = 0; phase < enemy->phases.count; phase++) {
            facts_add(object, enemy->phases.items[phase].sets_weapons ? &weapons_component : NULL);
            facts_add(object, enemy->phases.items[phase].sets_movement ? &movement_component : NULL);
            const Node *list = node_get(content_table(audit_content(audit), &enemy_table)->entries[i].node, "phases");
            audit_find_words(object, &phase_shape, &enemy->phases.items[phase], &list->children[phase]);
        }
    }
}

static bool never(const ObjectFacts *object, const void *settings)
{
    (void)object, (void)settings;
    return false;
}

// A rule, a parent's end or a lifetime may also remove a dead object.
static bool is_removed_when_dead(const ObjectFacts *object, const void *settings)
{
    (void)settings;
    const HealthDef *health = blueprint_settings(object->blueprint, &health_component);
    return health->destroy_on_death || object->parent || object->may_be_attached ||
           facts_has(object, &rules_component) || facts_has(object, &state_machine_component) ||
           facts_has(object, &lifetime_component);
}

static const ComponentNeed needs[] = {
    {.component = &movement_component, .need = &movement_need},
    {.component = &movement_component, .keys = KEYS("movement"), .is_on_entry = true, .need = &movement_need},
    {.component = &weapons_component, .keys = KEYS("weapons"), .need = &mounts_need},
    {.component = &weapons_component, .keys = KEYS("weapons"), .is_on_entry = true, .need = &mounts_need},
    {.component = &bounty_component,
     .need = &(const Need){.component = &health_component,
                           .suits = is_removed_when_dead,
                           .reason = "a bounty is paid when the object's own \"health\" has died and the object is "
                                     "removed; give it \"health\" with \"destroyOnDeath\""}},
    {.component = &enemy_component,
     .keys = KEYS("position"),
     .is_on_entry = true,
     .need = &(const Need){.suits = never, .reason = "whatever places the ship gives it its position; remove the key"}},
};

const Auditor combat_auditor = {
    .place = foresee_phases, .check = check_tables, .needs = needs, .need_count = COUNT_OF(needs)};

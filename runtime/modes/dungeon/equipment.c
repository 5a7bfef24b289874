// Keeps the players' inventories, applies their items, and fires the hero's weapon.
#include "modes/dungeon/equipment.h"

#include "combat/firing.h"
#include "combat/patterns/emitters.h"
#include "kit/audit/audit.h"
#include "kit/controls.h"
#include "kit/heroes.h"
#include "kit/motion.h"
#include "kit/rules/language.h"
#include "world/player.h"
#include "world/prefabs.h"
#include "world/transform.h"

enum { LARGEST_INVENTORY = 4096 };

const EventType found_event = {.name = "found", .detail_key = "item"};
static const EventType swapped_event = {.name = "swapped", .detail_key = "weapon"};

static const Field inventory_fields[] = {
    FIELD_INT(InventoryItem, player, "player", .max = WORLD_MAX_PLAYERS - 1,
              .help = "The player who carries the item, counted from 0."),
    FIELD_NAME(InventoryItem, item, "item", .table = &item_table, .required = true,
               .help = "The item that the player carries."),
};

static const Shape inventory_shape = {SHAPE(InventoryItem, inventory_fields)};

const PoolType inventory_pool = {.name = "charms", .shape = &inventory_shape, .fixed = LARGEST_INVENTORY};

static const Field state_fields[] = {
    FIELD_COMPONENT(Equipment, base),
    FIELD_NAME(Equipment, in_hand, "inHand", .table = &item_table, .help = "The weapon that the hero attacks with."),
    FIELD_NAME(Equipment, at_belt, "atBelt", .table = &item_table,
               .help = "The hero's second weapon, which is not in use."),
    FIELD_EMBED(Equipment, clock, &gun_clock_shape),
    FIELD_INT(Equipment, attacked, "attacked", .max = WORLD_LAST_STEP, .cosmetic = true,
              .help = "The step in which the hero last attacked."),
    FIELD_POINT(Equipment, aim, "aim", .help = "The direction in which the hero attacks."),
    FIELD_NAME(Equipment, found, "found", .table = &item_table, .cosmetic = true,
               .help = "The last item that the hero found."),
    FIELD_INT(Equipment, found_at, "foundAt", .max = WORLD_LAST_STEP, .cosmetic = true,
              .help = "The step in which the hero last found an item."),
};

static const Shape state_shape = {SHAPE(Equipment, state_fields)};

Equipment *equipment_of(const World *world, int32_t player)
{
    return component_get(world, player_hero(world, player), &equipment_component);
}

// Returns the next item in a player's inventory, or NULL. Start with `*cursor` at 0.
static const ItemDef *next_carried(const World *world, int32_t player, int32_t *cursor)
{
    const Pool *inventory = world_pool(world, &inventory_pool);
    while (*cursor < inventory->count) {
        const InventoryItem *carried = pool_at(inventory, (*cursor)++);
        if (carried->player == player) {
            return item_get(world->content, carried->item);
        }
    }
    return NULL;
}

static const WeaponDef *weapon_of(const Content *content, int32_t item)
{
    int32_t weapon = item == NONE ? NONE : item_get(content, item)->weapon;
    return weapon == NONE ? NULL : &((const WeaponEntry *)content_entry(content, &hero_weapon_table, weapon))->weapon;
}

static ShotModifiers modifiers_for(const World *world, int32_t player, int32_t weapon_item)
{
    ShotModifiers modifiers = modifiers_begin(weapon_of(world->content, weapon_item));
    modifiers_add(&modifiers, &item_get(world->content, weapon_item)->shot);
    int32_t cursor = 0;
    for (const ItemDef *item; (item = next_carried(world, player, &cursor));) {
        modifiers_add(&modifiers, &item->shot);
    }
    return modifiers;
}

Volley equipment_volley(const World *world, int32_t player, int32_t weapon_item)
{
    ShotModifiers modifiers = modifiers_for(world, player, weapon_item);
    return volley_of(weapon_of(world->content, weapon_item), TEAM_HERO, &modifiers);
}

static void use_weapon(World *world, Equipment *equipment, const WeaponDef *weapon, bool is_triggered)
{
    GunTurn turn = gun_clock_tick(&equipment->clock, weapon, is_triggered);
    if (turn == GUN_WAITS) {
        return;
    }
    ObjectId owner = equipment->base.owner;
    ShotModifiers modifiers = modifiers_for(world, player_concerned(world, owner), equipment->in_hand);
    Emitter emitter = emitter_on(world, owner, (Vec2){0, 0}, equipment->aim);
    // The muzzle is within the body, and so never beyond a wall.
    emitter.muzzle = vec_add(emitter.muzzle, vec_multiply(equipment->aim, transform_half_body(world, owner)));
    emitter.modifiers = &modifiers;
    emitter.is_directed = true;
    emitter.spun_degrees = &equipment->clock.spun_degrees;
    if (turn == GUN_FIRES) {
        weapon_fire(world, weapon, &emitter);
        equipment->attacked = world->state->step;
    }
    GunPace pace = {gun_pace(world, emitter.team).wait_times, modifiers.rate_times, .includes_firing_step = true};
    gun_clock_advance(world, &equipment->clock, weapon, pace);
}

// The hero keeps its last aim while the player shows no direction. It cannot attack during a dash.
static void update(World *world, ComponentSpan span)
{
    for (Equipment *equipment = span.items, *end = equipment + span.count; equipment < end; equipment++) {
        const Motion *motion = component_get(world, equipment->base.owner, &motion_component);
        const WeaponDef *weapon = weapon_of(world->content, equipment->in_hand);
        Intent intent = controls_intent(world, equipment->base.owner);
        if (!vec_is_zero(vec_unit(intent.aim))) {
            equipment->aim = vec_unit(intent.aim);
        } else if (fabsf(vec_length(equipment->aim) - 1) >= 0.01F) {
            equipment->aim = (Vec2){1, 0};
        }
        if (weapon) {
            use_weapon(world, equipment, weapon,
                       (intent.fires || intent.fires_by_stick) && !(motion && motion->dash_left > 0));
        }
    }
}

const ComponentType equipment_component = {
    .part = {.name = "gear", .internal = true},
    .state = &state_shape,
    .phase = PHASE_PHYSICS, // the hero fires from where it has moved to
    .update = update,
};

void equipment_issue(World *world, ObjectId hero, const DungeonDef *dungeon)
{
    Equipment *equipment = component_add(world, hero, &equipment_component, NULL);

    if (equipment) {
        equipment->in_hand = dungeon->weapons.items[0];
        equipment->at_belt = dungeon->weapons.count > 1 ? dungeon->weapons.items[1] : NONE;
        equipment->aim = (Vec2){1, 0};
    }
}

static void change_hero(World *world, ObjectId hero, const ItemDef *item)
{
    Health *health = component_get(world, hero, &health_component);
    Motion *motion = component_get(world, hero, &motion_component);
    if (health) {
        health->now.max_life = float_clamp(health->now.max_life + item->hero.max_life, 1, HEALTH_MAX_LIFE);
        health->now.life = float_min(health->now.life, health->now.max_life);
        health->now.invulnerability += health->now.invulnerability < 10000 ? item->hero.invulnerability : 0;
        health_heal(world, health, item->hero.max_life);
    }
    if (motion) {
        motion->now.speed =
            float_min(motion->now.speed * item->hero.speed_times, float_max(motion->now.speed, ROOM_TILE / 4));
    }
    if (item->companion != NONE) {
        const Blueprint *companion = prefab_get(world->content, item->companion);
        blueprint_spawn(world, companion, hero, companion->traits.position);
    }
}

static bool is_blade(const World *world, int32_t item)
{
    return item != NONE && item_get(world->content, item)->is_melee;
}

static void put_weapon_away(World *world, const Equipment *equipment)
{
    const WeaponDef *weapon = weapon_of(world->content, equipment->in_hand);
    if (weapon) {
        emitters_stop(world, equipment->base.owner, weapon->index);
    }
}

static void swap_weapons(World *world, Equipment *equipment)
{
    put_weapon_away(world, equipment);
    int32_t drawn = equipment->at_belt;
    equipment->at_belt = equipment->in_hand;
    equipment->in_hand = drawn;
    equipment->clock = (GunClock){.wait = equipment->clock.wait};
}

// The actions' random numbers depend on the room, and not on how the fights have gone.
static void run_item_actions(World *world, int32_t player, ActionList actions, const ItemDef *item)
{
    Random combat = world->state->combat;
    world->state->combat = dungeon_stream(world, dungeon_here(world), item->id);
    actions_run(&(RuleContext){.world = world, .self = player_hero(world, player)}, actions);
    world->state->combat = combat;
}

int32_t equipment_take(World *world, int32_t player, int32_t item)
{
    Equipment *equipment = equipment_of(world, player);
    assert(equipment);
    const ItemDef *def = item_get(world->content, item);
    ObjectId hero = equipment->base.owner;
    if (def->is_melee && is_blade(world, equipment->at_belt) && !is_blade(world, equipment->in_hand)) {
        swap_weapons(world, equipment); // With two blades, the hero could not reach a monster that hovers over a pit.
    }
    int32_t dropped = def->weapon != NONE && equipment->at_belt != NONE ? equipment->in_hand : NONE;
    if (def->weapon != NONE) {
        put_weapon_away(world, equipment);
        equipment->at_belt = equipment->at_belt != NONE ? equipment->at_belt : equipment->in_hand;
        equipment->in_hand = item;
        equipment->clock = (GunClock){.wait = equipment->clock.wait};
    } else if (world_append(world, world_pool(world, &inventory_pool), &(InventoryItem){player, item})) {
        change_hero(world, hero, def);
    }
    equipment->found = item;
    equipment->found_at = world->state->step;
    world_emit(world, (Event){.type = &found_event,
                              .detail = def->id,
                              .position = transform_world(world, hero)->position,
                              .effect = CUE(dungeon_now(world)->effects.found)});
    run_item_actions(world, player, def->found, def);
    return dropped;
}

HeroPerks equipment_hero_perks(const World *world, int32_t player)
{
    HeroPerks perks = {0};
    int32_t cursor = 0;
    for (const ItemDef *item; (item = next_carried(world, player, &cursor));) {
        perks.discount = 1 - (1 - perks.discount) * (1 - item->hero.discount);
        perks.reveals_map |= item->hero.reveals_map;
    }
    return perks;
}

void equipment_note_clearing(World *world)
{
    for (int32_t player = 0; player < player_count(world); player++) {
        int32_t cursor = 0;
        for (const ItemDef *item; equipment_of(world, player) && (item = next_carried(world, player, &cursor));) {
            run_item_actions(world, player, item->cleared, item);
        }
    }
}

static void swap(const RuleContext *context, ObjectId target, const void *settings)
{
    (void)settings;
    World *world = context->world;
    Equipment *equipment = component_above(world, target, &equipment_component);
    if (equipment && equipment->at_belt != NONE && dungeon_state(world)->dungeon != NONE) {
        swap_weapons(context->world, equipment);
        world_emit(world, (Event){.type = &swapped_event,
                                  .detail = item_get(world->content, equipment->in_hand)->id,
                                  .position = transform_world(world, target)->position,
                                  .effect = CUE(dungeon_now(world)->effects.swap)});
    }
}

static const Need needs_equipment = {
    .mode = "dungeon",
    .component = &equipment_component,
    .may_be_above = true,
    .reason = "only a dungeon's hero has a second weapon; give other objects new guns with \"setWeapons\""};

static const ActionType actions[] = {ACTION_WITH(
    &needs_equipment, RuleTarget, swap,
    FIELD_WORD_ON("swapWeapon", "Makes a dungeon's hero change to its other weapon.",
                  .example = "This cursed charm makes a dungeon's hero change weapons after each room. "
                             "{'items': {'jugglersRing': {'title': 'Ring of juggling', 'cleared': 'swapWeapon'}}}"))};

void equipment_declare(Schema *schema)
{
    pool_register(schema, &inventory_pool);
    component_register(schema, &equipment_component);
    actions_declare(schema, actions, COUNT_OF(actions));
}

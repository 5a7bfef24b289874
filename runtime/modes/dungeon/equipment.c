#include "modes/dungeon/equipment.h"

#include "combat/weapons.h"
#include "kit/controls.h"
#include "kit/motion.h"
#include "kit/rules/language.h"
#include "world/prefabs.h"
#include "world/tags.h"
#include "world/transform.h"

enum { MOST_CHARMS = 4096, LONGEST_WAIT = 100 * SLOT_MAX_STEPS };

// A second stick attacks once it is pushed this far.
#define ATTACK_TILT 0.3F

// However many items slow a victim, it keeps some speed.
#define MOST_SLOW 0.75F

const EventType found_event = {.name = "found", .detail_key = "item"};
static const EventType swapped_event = {.name = "swapped", .detail_key = "weapon"};

static const Shape charm_shape = SHAPE_OF(
    Charm, NULL, FIELD_NAME(Charm, item, "item", .table = &item_table, .required = true, .help = "Which it is."));

const PoolType charm_pool = {.name = "charms", .shape = &charm_shape, .fixed = MOST_CHARMS};

static const Field state_fields[] = {
    FIELD_COMPONENT(Equipment, base),
    FIELD_NAME(Equipment, in_hand, "inHand", .table = &item_table, .help = "The weapon that it attacks with."),
    FIELD_NAME(Equipment, at_belt, "atBelt", .table = &item_table, .help = "The other."),
    FIELD_INT(Equipment, wait, "wait", .max = LONGEST_WAIT, .help = "Steps until it can attack again."),
    FIELD_INT(Equipment, attacked, "attacked", .max = WORLD_LAST_STEP, .cosmetic = true,
              .help = "The step in which it last did."),
    FIELD_POINT(Equipment, aim, "aim", .help = "The way that it attacks."),
    FIELD_NAME(Equipment, found, "found", .table = &item_table, .cosmetic = true,
               .help = "The last item that it found."),
    FIELD_INT(Equipment, found_at, "foundAt", .max = WORLD_LAST_STEP, .cosmetic = true, .help = "The step in which."),
};

static const Shape state_shape = {SHAPE(Equipment, state_fields)};

Equipment *equipment_of(const World *world)
{
    return component_get(world, world_hero(world), &equipment_component);
}

static const ItemDef *charm_at(const World *world, int32_t index)
{
    return item_get(world->content, ((const Charm *)pool_at(world_pool(world, &charm_pool), index))->item);
}

static const WeaponDef *weapon_of(const Content *content, int32_t item)
{
    int32_t weapon = item == NONE ? NONE : item_get(content, item)->weapon;
    return weapon == NONE ? NULL : &((const WeaponEntry *)content_entry(content, &hero_weapon_table, weapon))->weapon;
}

static void change_shot(Shot *shot, const ShotPerks *perks)
{
    Steering *steering = &shot->steering;
    shot->damage = float_min(shot->damage * (1 + perks->damage_plus) * perks->damage_times, HEALTH_MAX_LIFE);
    shot->hit_max = shot->hit_max + perks->pierce < WEAPON_MAX_HITS ? shot->hit_max + perks->pierce : WEAPON_MAX_HITS;
    shot_resize(shot, perks->size_times);
    steering->bounces = steering->bounces > 100 ? steering->bounces : steering->bounces + perks->bounces;
    steering->homing_degrees =
        float_max(steering->homing_degrees, float_min(steering->homing_degrees + perks->homing_degrees, 90));
    steering->weave_degrees = float_max(steering->weave_degrees, perks->weave_degrees);
    float lifetime = steering->lifetime > 0 ? (float)steering->lifetime : STEERING_USUAL_LIFETIME;
    steering->lifetime = (int32_t)float_clamp(roundf(lifetime * perks->range_times), 1, SLOT_MAX_STEPS);
    shot->hit_effects = perks->hit_effects;
    shot->hit_effects.slow = float_min(shot->hit_effects.slow, MOST_SLOW);
}

Attack equipment_attack(const World *world, int32_t weapon_item)
{
    const WeaponDef *weapon = weapon_of(world->content, weapon_item);
    ShotPerks perks = perks_none();
    perks.hit_effects = weapon->hit_effects;
    perks_add(&perks, &item_get(world->content, weapon_item)->shot);
    for (int32_t i = 0; i < world_pool(world, &charm_pool)->count; i++) {
        perks_add(&perks, &charm_at(world, i)->shot);
    }
    Attack attack = {shots_describe(weapon, TEAM_HERO), weapon->count * (1 + perks.count),
                     float_min(weapon->spread_degrees + perks.spread_degrees, 360), perks.speed_times,
                     perks.rate_times};
    change_shot(&attack.shot, &perks);
    return attack;
}

// The muzzle is within the body, and so never beyond a wall.
static void strike(World *world, Equipment *equipment)
{
    WeaponDef weapon = *weapon_of(world->content, equipment->in_hand);
    Attack attack = equipment_attack(world, equipment->in_hand);
    weapon.count = attack.count;
    weapon.spread_degrees = attack.spread_degrees;
    Launch launch = {.owner = equipment->base.owner,
                     .weapon = &weapon,
                     .shot = shots_find_or_add(world, &attack.shot),
                     .muzzle =
                         vec_add(transform_world(world, equipment->base.owner)->position,
                                 vec_multiply(equipment->aim, transform_half_body(world, equipment->base.owner)))};
    weapons_launch(world, launch, equipment->aim, attack.speed_times, (Vec2){0, 0});
    equipment->wait =
        (int32_t)float_min(roundf((float)slot_draw(weapon.intensity.items, &world->state->combat) / attack.rate_times),
                           (float)LONGEST_WAIT);
    equipment->attacked = world->state->step;
}

// It attacks along the second stick or the arrows, or else toward the pointer, or else the way that it walks.
static void update(World *world, ComponentSpan span)
{
    const InputState *input = &world->input;
    for (Equipment *equipment = span.items, *end = equipment + span.count; equipment < end; equipment++) {
        const Motion *motion = component_get(world, equipment->base.owner, &motion_component);
        Vec2 aim = vec_unit(player_aim(world, equipment->base.owner));
        equipment->aim = !vec_is_zero(aim)                               ? aim
                         : fabsf(vec_length(equipment->aim) - 1) < 0.01F ? equipment->aim
                                                                         : (Vec2){1, 0};
        bool wants = input_held(input, ACTION_FIRE) || vec_length(input_aim(input)) > ATTACK_TILT;
        equipment->wait -= equipment->wait > 0;
        if (equipment->wait == 0 && wants && weapon_of(world->content, equipment->in_hand) &&
            !(motion && motion->dash_left > 0)) {
            strike(world, equipment);
        }
    }
}

const ComponentType equipment_component = {
    .part = {.name = "gear", .internal = true},
    .state = &state_shape,
    .phase = PHASE_PHYSICS, // from where it has moved to
    .update = update,
};

void equipment_issue(World *world, ObjectId hero, const DungeonDef *dungeon)
{
    Equipment *equipment = component_add(world, hero, &equipment_component, NULL);
    world_pool(world, &charm_pool)->count = 0;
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

static void draw_other(Equipment *equipment)
{
    int32_t drawn = equipment->at_belt;
    equipment->at_belt = equipment->in_hand;
    equipment->in_hand = drawn;
}

// Their chances follow from the room, and not from how the fights have gone.
static void run_item_actions(World *world, ChoiceList actions, const ItemDef *item)
{
    Random combat = world->state->combat;
    world->state->combat = dungeon_stream(world, dungeon_here(world), item->id);
    actions_run(&(RuleContext){.world = world, .self = world_hero(world)}, actions);
    world->state->combat = combat;
}

int32_t equipment_take(World *world, int32_t item)
{
    Equipment *equipment = equipment_of(world);
    const ItemDef *def = item_get(world->content, item);
    ObjectId hero = equipment->base.owner;
    if (def->is_melee && is_blade(world, equipment->at_belt) && !is_blade(world, equipment->in_hand)) {
        draw_other(equipment); // with two blades it could not reach what hovers over a pit
    }
    int32_t let_go = def->weapon != NONE && equipment->at_belt != NONE ? equipment->in_hand : NONE;
    if (def->weapon != NONE) {
        equipment->at_belt = equipment->at_belt != NONE ? equipment->at_belt : equipment->in_hand;
        equipment->in_hand = item;
    } else if (world_append(world, world_pool(world, &charm_pool), &(Charm){item})) {
        change_hero(world, hero, def);
    }
    equipment->found = item;
    equipment->found_at = world->state->step;
    world_emit(world, (Event){.type = &found_event,
                              .detail = def->id,
                              .position = transform_world(world, hero)->position,
                              .effect = CUE(dungeon_now(world)->effects.found)});
    run_item_actions(world, def->found, def);
    return let_go;
}

HeroPerks equipment_hero_perks(const World *world)
{
    HeroPerks perks = {0};
    for (int32_t i = 0; i < world_pool(world, &charm_pool)->count; i++) {
        perks.discount = 1 - (1 - perks.discount) * (1 - charm_at(world, i)->hero.discount);
        perks.reveals_map |= charm_at(world, i)->hero.reveals_map;
    }
    return perks;
}

void equipment_note_clearing(World *world)
{
    for (int32_t i = 0; i < world_pool(world, &charm_pool)->count && equipment_of(world); i++) {
        run_item_actions(world, charm_at(world, i)->cleared, charm_at(world, i));
    }
}

static void swap(const RuleContext *context, ObjectId target, const void *settings)
{
    (void)settings;
    World *world = context->world;
    Equipment *equipment = component_above(world, target, &equipment_component);
    if (equipment && equipment->at_belt != NONE && dungeon_state(world)->dungeon != NONE) {
        draw_other(equipment);
        world_emit(world, (Event){.type = &swapped_event,
                                  .detail = item_get(world->content, equipment->in_hand)->id,
                                  .position = transform_world(world, target)->position,
                                  .effect = CUE(dungeon_now(world)->effects.swap)});
    }
}

static const ActionType actions[] = {
    ACTION(RuleTarget, swap, FIELD_WORD_ON("swapWeapon", "A dungeon's hero takes its other weapon."))};

void equipment_declare(Schema *schema)
{
    pool_register(schema, &charm_pool);
    component_register(schema, &equipment_component);
    actions_declare(schema, actions, COUNT_OF(actions));
}

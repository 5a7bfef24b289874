// Sells or gives away what is on pedestals, and scatters the drops of containers.
#include "modes/dungeon/loot.h"

#include "base/trig.h"
#include "kit/audit/audit.h"
#include "kit/heroes.h"
#include "kit/rules/drops.h"
#include "kit/rules/variables.h"
#include "kit/zones.h"
#include "modes/dungeon/equipment.h"
#include "modes/dungeon/pathfinding.h"
#include "world/player.h"
#include "world/prefabs.h"
#include "world/transform.h"

// Several drops land in a ring with this radius, in pixels.
#define SCATTER 26.0F

static const EventType bought_event = {.name = "bought", .amount_key = "price"};
static const EventType refused_event = {.name = "refused", .amount_key = "price"};

static const Field pedestal_fields[] = {
    FIELD_COMPONENT(Pedestal, base),
    FIELD_NAME(Pedestal, item, "item", .table = &item_table, .help = "The item that lies on the pedestal."),
    FIELD_NAME(Pedestal, drop, "drop", .table = &drop_table,
               .help = "The drop that lies on the pedestal, if it has no item."),
    FIELD_INT(Pedestal, price, "price", .max = 1000000,
              .help = "The price of what lies on the pedestal, before any discount."),
    FIELD_FLAG(Pedestal, is_touched, "isTouched",
               .help = "Whether the hero must step away before it can use the pedestal again."),
};

static const Shape pedestal_shape = {SHAPE(Pedestal, pedestal_fields)};

static int32_t list_price(const Content *content, int32_t item, int32_t drop)
{
    return item != NONE ? item_get(content, item)->price : drop_get(content, drop)->price;
}

void loot_offer(World *world, Vec2 place, int32_t item, int32_t drop, bool is_for_sale)
{
    int32_t prefab = dungeon_now(world)->furniture.pedestal;
    if (item == NONE && drop == NONE) {
        return;
    }
    ObjectId id = prefab != NONE ? prefab_spawn(world, prefab, place) : object_create(world, NULL, NO_OBJECT);
    Pedestal *pedestal = object_exists(world, id) ? component_add(world, id, &pedestal_component, NULL) : NULL;
    if (pedestal) {
        transform_teleport(world, id, place);
        *pedestal =
            (Pedestal){pedestal->base, item, drop, is_for_sale ? list_price(world->content, item, drop) : 0, true};
    }
}

int32_t loot_price(const World *world, int32_t player, const Pedestal *pedestal)
{
    return dungeon_now(world)->currency == NONE
               ? 0
               : (int32_t)roundf((float)pedestal->price * (1 - equipment_hero_perks(world, player).discount));
}

// Takes the price from the hero if it can pay. Returns whether the hero may have what is on the pedestal.
static bool charge(World *world, const Pedestal *pedestal, ObjectId hero)
{
    const DungeonDef *dungeon = dungeon_now(world);
    float price = (float)loot_price(world, player_of(world, hero), pedestal);
    if (price == 0) {
        return true;
    }
    float money = variable_get(world, dungeon->currency, hero);
    if (money >= price) {
        variable_set(world, dungeon->currency, hero, money - price);
    }
    world_emit(world, (Event){.type = money >= price ? &bought_event : &refused_event,
                              .amount = price,
                              .position = transform_world(world, pedestal->base.owner)->position,
                              .effect = CUE(money >= price ? dungeon->effects.bought : dungeon->effects.refused)});
    return money >= price;
}

static void update(World *world, ComponentSpan span)
{
    for (Pedestal *pedestal = span.items, *end = pedestal + span.count;
         pedestal < end && dungeon_state(world)->dungeon != NONE; pedestal++) {
        int32_t player = player_concerned(world, pedestal->base.owner);
        ObjectId hero = player_hero(world, player);
        if (!equipment_of(world, player)) {
            continue;
        }
        bool was_touched = pedestal->is_touched;
        pedestal->is_touched = vec_length(transform_between(world, pedestal->base.owner, hero)) <
                               PEDESTAL_REACH * (was_touched ? 1.5F : 1);
        if (was_touched || !pedestal->is_touched || (pedestal->item == NONE && pedestal->drop == NONE) ||
            !charge(world, pedestal, hero)) {
            continue;
        }
        loot_drop(world, pedestal->drop, transform_world(world, hero)->position);
        *pedestal =
            (Pedestal){pedestal->base, pedestal->item == NONE ? NONE : equipment_take(world, player, pedestal->item),
                       NONE, 0, true};
    }
}

const ComponentType pedestal_component = {
    .part = {.name = "ware", .internal = true}, .state = &pedestal_shape, .phase = PHASE_ANIMATION, .update = update};

#define FIELD_DROP(index, key) \
    FIELD_NAME(Container, drops[index], key, .table = &drop_table, .help = "One of the drops that the container holds.")

static const Field container_fields[] = {FIELD_COMPONENT(Container, base), FIELD_DROP(0, "first"),
                                         FIELD_DROP(1, "second"), FIELD_DROP(2, "third"), FIELD_DROP(3, "fourth")};
static const Shape container_shape = {SHAPE(Container, container_fields)};

void loot_drop(World *world, int32_t drop, Vec2 place)
{
    int32_t prefab = drop == NONE ? NONE : drop_get(world->content, drop)->prefab;
    if (prefab != NONE && dungeon_state(world)->dungeon != NONE) {
        prefab_spawn(world, prefab, pathfinding_free_place(world, place, 0));
    }
}

void loot_move_into_reach(World *world)
{
    const Pool *pickups = component_pool(world, &pickup_component)->pool;
    for (int32_t i = 0; i < pickups->count; i++) {
        ObjectId id = ((const Component *)pool_at(pickups, i))->owner;
        bool lies_here = object_exists(world, id) && world->objects[id.index].parent == NONE;
        if (lies_here && !pathfinding_is_reached(world, transform_world(world, id)->position, (Vec2){0, 0})) {
            transform_teleport(world, id, pathfinding_free_place(world, transform_world(world, id)->position, 0));
        }
    }
}

static void release(World *world, Container *container)
{
    Vec2 centre = transform_world(world, container->base.owner)->position;
    bool is_heap = container->drops[1] != NONE;
    for (int32_t i = 0; i < CONTAINER_SIZE; i++) {
        loot_drop(world, container->drops[i],
                  vec_add(centre, vec_scale(trig_direction(45 + 90 * (float)i), is_heap ? SCATTER : 0)));
        container->drops[i] = NONE;
    }
}

static void destroy(World *world, void *item)
{
    const Health *health = component_get(world, ((Container *)item)->base.owner, &health_component);
    if (health && health_is_dead(health)) {
        release(world, item);
    }
}

const ComponentType container_component = {
    .part = {.name = "cache", .internal = true}, .state = &container_shape, .destroy = destroy};

void loot_stock(World *world, ObjectId id, DropSource source, int32_t count, Random *random)
{
    assert(count <= CONTAINER_SIZE);
    Container *container = object_exists(world, id) ? component_add(world, id, &container_component, NULL) : NULL;
    for (int32_t i = 0; i < count; i++) {
        int32_t drop = drops_draw(world->content, source, random);
        if (container) {
            container->drops[i] = drop;
        }
    }
}

static void run_release(const RuleContext *context, ObjectId target, const void *settings)
{
    (void)settings;
    Container *container = component_above(context->world, target, &container_component);
    if (container) {
        release(context->world, container);
    }
}

static const Need needs_container = {.mode = "dungeon",
                                     .component = &container_component,
                                     .may_be_above = true,
                                     .reason = "only a dungeon's chests, breakables and monsters hold drops; use "
                                               "\"spawn\" to drop something from another object"};

static const ActionType actions[] = {ACTION_WITH(
    &needs_container, RuleTarget, run_release,
    FIELD_WORD_ON("release", "Makes a chest, or another container in a dungeon, drop what it holds.",
                  .example = "This mod for the built-in pack gives a dungeon chests that open without a key. "
                             "{'prefabs': {'freeChest': {'body': {'width': 26, 'height': 20}, 'render': {}, "
                             "'components': {'sensor': {'tag': 'hero'}, 'rules': {'entered': ['release', "
                             "'destroy']}}}}, 'dungeons': {'standard': {'furniture': {'chest': 'freeChest'}}}}"))};

static void drop_item(World *world, int32_t item, Vec2 place)
{
    loot_offer(world, pathfinding_free_place(world, place, 0), item, NONE, false);
}

static const DropKind drop_kinds[] = {{&item_table, "dungeon", drop_item, NULL},
                                      {&drop_table, "dungeon", loot_drop, NULL}};

void loot_declare(Schema *schema)
{
    drop_kind_register(schema, &drop_kinds[0]);
    drop_kind_register(schema, &drop_kinds[1]);
    component_register(schema, &pedestal_component);
    component_register(schema, &container_component);
    actions_declare(schema, actions, COUNT_OF(actions));
}

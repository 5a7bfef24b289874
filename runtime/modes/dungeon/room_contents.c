// Turns each cell of a room's layout into its prop, loot or monster.
#include "modes/dungeon/room_contents.h"

#include "combat/enemy_controller.h"
#include "modes/duel.h"
#include "modes/dungeon/loot.h"
#include "modes/dungeon/monsters.h"
#include "modes/dungeon/pathfinding.h"
#include "world/prefabs.h"
#include "world/transform.h"

#include <string.h>

// The stairs appear at least this many pixels from the hero, so that nobody takes them by accident.
#define STAIRS_CLEARANCE 64.0F

static void offer_items(World *world, const Room *room)
{
    const DungeonState *state = dungeon_state(world);
    const Ground *ground = dungeon_ground(world, room);
    for (int32_t cell = 0, dealt = state->items_dealt + room->first_item; cell < ROOM_CELLS; cell++) {
        if (ground->cells[cell] == CELL_ITEM) {
            loot_offer(world, cell_centre(cell), items_deal(world->content, state->seed, dealt++), NONE,
                       room->kind == ROOM_SHOP);
        }
    }
}

static void fill_cell(World *world, char cell, Vec2 place, Random *loot)
{
    const Furniture *furniture = &dungeon_now(world)->furniture;
    switch (cell) {
    case CELL_SPIKES:
        prefab_spawn(world, dungeon_theme(world)->spikes, place);
        break;
    case CELL_BREAKABLE:
        loot_stock(world, prefab_spawn(world, dungeon_theme(world)->breakable, place), DROP_BREAKABLE, 1, loot);
        break;
    case CELL_CHEST:
        loot_stock(world, prefab_spawn(world, furniture->chest, place), DROP_CHEST, CONTAINER_SIZE, loot);
        break;
    case CELL_DROP:
        loot_drop(world, drops_draw(world->content, DROP_FLOOR, loot), place);
        break;
    case CELL_SUPPLY:
        loot_offer(world, place, NONE, drops_draw(world->content, DROP_SHOP, loot), true);
        break;
    case CELL_MERCHANT:
        prefab_spawn(world, furniture->merchant, place);
        break;
    default:
        break;
    }
}

// A room has one kind of monster for each role, so that the player can understand the room at a glance.
static int32_t monster_for(const World *world, const LayoutDef *layout, char cell)
{
    static const char roles[] = {[ROLE_MELEE] = CELL_MELEE, [ROLE_RANGED] = CELL_RANGED, [ROLE_TURRET] = CELL_TURRET,
                                 [ROLE_FLIER] = CELL_FLIER, [ROLE_BOSS] = CELL_BOSS,     '\0'};
    const char *role = strchr(roles, cell == CELL_FLIER_OVER_PIT ? CELL_FLIER : cell);
    if (!role) {
        return cell >= '1' && cell <= '9' ? layout->monsters.items[cell - '1'] : NONE;
    }
    Random random = dungeon_stream(world, dungeon_here(world), (char[]){*role, '\0'});
    return monsters_draw(world->content, (MonsterRole)(role - roles), dungeon_rules_now(world).theme, &random);
}

// The fractions of the density add up from cell to cell, so the number of monsters is always close to what the density
// asks for.
static void place_monsters(World *world, const Room *room)
{
    const LayoutDef *layout = layout_get(world->content, room->layout);
    const Ground *ground = dungeon_ground(world, room);
    Random random = dungeon_stream(world, room, "monsters");
    float density = room->kind == ROOM_BOSS ? 1 : dungeon_rules_now(world).density;
    float owed = random_float(&random, 0, 0.999F);
    for (int32_t cell = 0; cell < ROOM_CELLS; cell++) {
        int32_t enemy = monster_for(world, layout, ground->cells[cell]);
        owed += enemy == NONE ? 0 : density;
        for (int32_t copy = 0; owed >= 1; copy++) {
            owed -= 1;
            Vec2 aside = copy == 0 ? (Vec2){0, 0} : vec_scale(side_direction((Side)(copy % SIDE_COUNT)), ROOM_TILE);
            const HostileDef *hostile = &enemy_get(world->content, enemy)->hostile;
            ObjectId id = enemies_spawn(world, hostile, vec_add(cell_centre(cell), aside), NONE, (EntranceDef){0});
            loot_stock(world, id, DROP_MONSTER, 1, &random);
        }
    }
}

void room_contents_fill(World *world)
{
    const Room *room = dungeon_here(world);
    const Ground *ground = dungeon_ground(world, room);
    Random loot = dungeon_stream(world, room, "loot");
    for (int32_t cell = 0; cell < ROOM_CELLS; cell++) {
        fill_cell(world, ground->cells[cell], cell_centre(cell), &loot);
    }
    if (duel_is_on(world)) {
        duel_spawn(world, (Vec2){rect_centre(ROOM_BOUNDS).x, 1.5F * ROOM_TILE});
    }
    place_monsters(world, room);
    if (monsters_count(world) == 0 && room->kind != ROOM_BOSS) {
        offer_items(world, room);
    }
}

void room_contents_reward(World *world)
{
    const Room *room = dungeon_here(world);
    Vec2 centre = rect_centre(ROOM_BOUNDS);
    Random random = dungeon_stream(world, room, "reward");
    offer_items(world, room);
    if (room->kind != ROOM_BOSS) {
        loot_drop(world, drops_draw(world->content, DROP_CLEAR, &random), centre);
        return;
    }
    Vec2 place = pathfinding_free_place(world, (Vec2){centre.x, centre.y - 2 * ROOM_TILE}, STAIRS_CLEARANCE);
    ObjectId stairs = prefab_spawn(world, dungeon_now(world)->furniture.stairs, place);
    dungeon_state(world)->stairs = stairs =
        object_exists(world, stairs) ? stairs : object_create(world, NULL, NO_OBJECT);
    if (object_exists(world, stairs)) {
        transform_teleport(world, stairs, place);
    }
}

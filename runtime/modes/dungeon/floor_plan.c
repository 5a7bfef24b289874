// Grows a floor one room at a time by weighted chance, and then gives each room a layout.
#include "modes/dungeon/floor_plan.h"

#include "base/lottery.h"

#include <string.h>

enum { MOST_TRIES = 50, FEWEST_DOORS_TO_BOSS = 3 };

// How likely a spot is to get the next room, if the spot extends a dead end or closes a loop. Any other spot has a
// weight of 1.
#define WEIGHT_AT_AN_END 2.5F
#define WEIGHT_OF_A_LOOP 0.12F

typedef struct {
    Room *rooms;
    int32_t count;
    int32_t distances[FLOOR_MOST_ROOMS];
    Random *random;
} Plan;

typedef struct {
    int32_t x, y;
} Spot;

static Spot spot_beside(Spot spot, Side side)
{
    return (Spot){spot.x + (side == SIDE_RIGHT) - (side == SIDE_LEFT),
                  spot.y + (side == SIDE_DOWN) - (side == SIDE_UP)};
}

static Spot spot_of(const Room *room)
{
    return (Spot){room->x, room->y};
}

static int32_t room_at(const Room *rooms, int32_t count, Spot spot)
{
    for (int32_t i = 0; i < count; i++) {
        if (rooms[i].x == spot.x && rooms[i].y == spot.y) {
            return i;
        }
    }
    return NONE;
}

int32_t floor_neighbour(const Room *rooms, int32_t count, int32_t room, Side side)
{
    return room_at(rooms, count, spot_beside(spot_of(&rooms[room]), side));
}

// Adds a room with a door to each room that it touches.
static void add_room(Plan *plan, Spot spot, RoomKind kind)
{
    Room *room = &plan->rooms[plan->count++];
    *room = (Room){.x = spot.x, .y = spot.y, .kind = (int32_t)kind};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        int32_t other = room_at(plan->rooms, plan->count, spot_beside(spot, side));
        if (other != NONE) {
            room->doors |= 1 << side;
            plan->rooms[other].doors |= 1 << side_opposite(side);
            room->hidden |= (kind == ROOM_SECRET) << side;
            plan->rooms[other].hidden |= (kind == ROOM_SECRET) << side_opposite(side);
        }
    }
}

// Computes each room's distance from the start in doors, and returns the greatest distance.
static int32_t measure(Plan *plan)
{
    int32_t queue[FLOOR_MOST_ROOMS] = {0};
    memset(plan->distances, NONE, sizeof plan->distances);
    plan->distances[0] = 0;
    int32_t tail = 1;
    for (int32_t head = 0; head < tail; head++) {
        for (Side side = 0; side < SIDE_COUNT; side++) {
            int32_t next = plan->rooms[queue[head]].doors >> side & 1
                               ? floor_neighbour(plan->rooms, plan->count, queue[head], side)
                               : NONE;
            if (next != NONE && plan->distances[next] == NONE) {
                plan->distances[next] = plan->distances[queue[head]] + 1;
                queue[tail++] = next;
            }
        }
    }
    return plan->distances[queue[tail - 1]];
}

// Returns how likely a room of a kind is to be put at an empty spot beside the room `from`.
static float weigh(const Plan *plan, int32_t from, Spot spot, RoomKind kind, int32_t furthest)
{
    int32_t touched = 0;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        int32_t other = room_at(plan->rooms, plan->count, spot_beside(spot, side));
        touched += other != NONE;
        if (other != NONE && plan->rooms[other].kind == ROOM_BOSS) {
            return 0;
        }
    }
    const Room *parent = &plan->rooms[from];
    bool is_an_end = from > 0 && __builtin_popcount((unsigned)parent->doors) == 1;
    switch (kind) {
    case ROOM_SECRET:
        return touched < 2 ? 0 : (float)(touched * touched * touched);
    case ROOM_NORMAL:
        if (touched >= 2) {
            return touched == 2 ? WEIGHT_OF_A_LOOP : 0;
        }
        return is_an_end ? WEIGHT_AT_AN_END : 1;
    case ROOM_BOSS:
        return touched == 1 && plan->distances[from] == furthest ? 1 : 0;
    default:
        if (touched > 1 || parent->kind > ROOM_START) {
            return 0;
        }
        if (is_an_end) {
            return 40;
        }
        return from > 0 ? 1 : 0.05F;
    }
}

static bool grow(Plan *plan, RoomKind kind)
{
    int32_t furthest = kind == ROOM_BOSS ? measure(plan) : 0;
    Lottery lottery = LOTTERY_EMPTY;
    for (int32_t from = 0; from < plan->count; from++) {
        for (Side side = 0; side < SIDE_COUNT; side++) {
            if (!(plan->rooms[from].doors >> side & 1)) {
                lottery_enter(&lottery, plan->random, from * SIDE_COUNT + (int32_t)side,
                              weigh(plan, from, spot_beside(spot_of(&plan->rooms[from]), side), kind, furthest));
            }
        }
    }
    if (lottery.winner == NONE || (kind == ROOM_BOSS && furthest + 1 < FEWEST_DOORS_TO_BOSS)) {
        return false;
    }
    add_room(plan, spot_beside(spot_of(&plan->rooms[lottery.winner / SIDE_COUNT]), (Side)(lottery.winner % SIDE_COUNT)),
             kind);
    return true;
}

static const RoomKind special_kinds[] = {ROOM_BOSS, ROOM_TREASURE, ROOM_SHOP, ROOM_SECRET};

static bool try_plan(Plan *plan, int32_t count)
{
    plan->count = 0;
    add_room(plan, (Spot){0, 0}, ROOM_START);
    bool fits = true;
    while (fits && plan->count < count) {
        int32_t special = plan->count - (count - COUNT_OF(special_kinds));
        fits = grow(plan, special < 0 ? ROOM_NORMAL : special_kinds[special]);
    }
    return fits;
}

// The fallback plan is a corridor, which obeys the rules with any number of rooms.
static void plan_corridor(Plan *plan, int32_t count)
{
    plan->count = 0;
    int32_t length = count - COUNT_OF(special_kinds);
    add_room(plan, (Spot){0, 0}, ROOM_START);
    for (int32_t x = 1; x <= length; x++) {
        add_room(plan, (Spot){x, 0}, x < length ? ROOM_NORMAL : ROOM_BOSS);
    }
    add_room(plan, (Spot){0, 1}, ROOM_TREASURE);
    add_room(plan, (Spot){0, -1}, ROOM_SHOP);
    add_room(plan, (Spot){1, 1}, ROOM_SECRET);
}

// Chooses a layout for a room. A layout that the floor already has is a thousand times less likely than usual.
static int32_t draw_layout(const Content *content, const Plan *plan, int32_t room, int32_t theme, int32_t floor)
{
    Lottery lottery = LOTTERY_EMPTY;
    for (int32_t layout = 0; layout < content_count(content, &layout_table); layout++) {
        float weight = layout_weight(layout_get(content, layout), (RoomKind)plan->rooms[room].kind, theme, floor);
        bool is_used = false;
        for (int32_t i = 0; i < room && weight > 0; i++) {
            is_used |= plan->rooms[i].layout == layout;
        }
        lottery_enter(&lottery, plan->random, layout, is_used ? float_max(weight / 1000, 1e-30F) : weight);
    }
    return lottery.winner;
}

int32_t floor_plan(const Content *content, const DungeonDef *dungeon, uint64_t seed, int32_t floor,
                   Room rooms[FLOOR_MOST_ROOMS])
{
    FloorRules rules = dungeon_rules(dungeon, floor);
    Random random = random_stream(hash_chain(seed, (uint64_t)floor), "floor");
    Plan plan = {.rooms = rooms, .random = &random};
    int32_t count = random_int(&random, rules.rooms.min, rules.rooms.max);
    int32_t tries = 0;
    while (!try_plan(&plan, count)) {
        if (++tries == MOST_TRIES) {
            plan_corridor(&plan, count);
            break;
        }
    }
    for (int32_t i = 0, items = 0; i < count; i++) {
        rooms[i].layout = draw_layout(content, &plan, i, rules.theme, floor);
        rooms[i].flip = rooms[i].kind == ROOM_NORMAL ? random_int(&random, 0, ROOM_FLIPS - 1) : 0;
        rooms[i].first_item = items;
        items += layout_get(content, rooms[i].layout)->item_count;
    }
    return count;
}

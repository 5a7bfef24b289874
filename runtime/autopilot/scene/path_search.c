#include "autopilot/scene/path_search.h"

#include "autopilot/scene/landmarks.h"
#include "kit/motion.h"
#include "modes/scene/scene.h"
#include "world/snapshot.h"
#include "world/tags.h"

enum {
    MOST_STEPS = 5000000,
    MOST_FINDS = 1 << 16,
    TABLE_SIZE = 4 * MOST_FINDS,
    MEMORY_MIB = 384, // for snapshots
    STRIDES_IN_A_TRY = 6,
    RIVALS = 24, // finds that are compared to choose one
    RECENT = 64,
};

// The last stride of a way from the start.
typedef struct {
    Stride stride;
    int32_t before; // or NONE
} Link;

typedef struct {
    Snapshot snapshot; // empty once it has been dropped
    Landmarks marks;
    int32_t link, step;
    int32_t tries;
    int32_t *place_tries;
} Find;

typedef struct {
    uint64_t key;
    bool is_taken;
    int32_t value;
} Entrant;

typedef struct {
    Arena arena;
    Game *game;
    Random *random;
    const bool *visited;
    Link *links;
    int32_t link_count;
    Find *finds;
    int32_t find_count;
    Entrant *situations, *places; // to a find's index, and to the tries from that place
    size_t memory;
    int32_t steps_left;
} Explorer;

InputState path_search_input(const Stride *stride, int32_t step)
{
    InputState input = stride->input;
    input.pressed = step == 0 ? input.pressed : 0;
    return input;
}

static Entrant *look_up(Entrant *table, uint64_t key)
{
    size_t at = key % TABLE_SIZE;
    while (table[at].is_taken && table[at].key != key) {
        at = (at + 1) % TABLE_SIZE;
    }
    table[at].key = key;
    return &table[at];
}

static bool is_chance(const Explorer *explorer, float share)
{
    return random_float(explorer->random, 0, 1) < share;
}

static Find *any_find(const Explorer *explorer, int32_t among_last)
{
    int32_t first = explorer->find_count > among_last ? explorer->find_count - among_last : 0;
    return &explorer->finds[random_int(explorer->random, first, explorer->find_count - 1)];
}

static void make_room(Explorer *explorer, const Find *keep)
{
    while (explorer->memory > (size_t)MEMORY_MIB << 20 && explorer->memory > 2 * keep->snapshot.capacity) {
        Find *worst = any_find(explorer, MOST_FINDS);
        for (int32_t i = 0; i < RIVALS; i++) {
            Find *rival = any_find(explorer, MOST_FINDS);
            worst = rival->snapshot.bytes && (!worst->snapshot.bytes || *rival->place_tries > *worst->place_tries)
                        ? rival
                        : worst;
        }
        if (worst != keep) {
            explorer->memory -= worst->snapshot.capacity;
            snapshot_free(&worst->snapshot);
        }
    }
}

// Keeps the moment if its situation is new, or if it has come there with more life, or sooner.
static void note(Explorer *explorer, Landmarks marks, int32_t link)
{
    const World *world = explorer->game->world;
    Entrant *situation = look_up(explorer->situations, marks.situation);
    if (!situation->is_taken && explorer->find_count < MOST_FINDS) {
        Entrant *place = look_up(explorer->places, marks.place);
        situation->is_taken = place->is_taken = true;
        situation->value = explorer->find_count;
        explorer->finds[explorer->find_count++] = (Find){.place_tries = &place->value};
    }
    Find *find = &explorer->finds[situation->value];
    bool is_better =
        marks.life > find->marks.life || (marks.life == find->marks.life && world->state->step < find->step);
    if (situation->is_taken && is_better) {
        explorer->memory -= find->snapshot.capacity;
        snapshot_take(&find->snapshot, world);
        explorer->memory += find->snapshot.capacity;
        *find = (Find){find->snapshot, marks, link, world->state->step, find->tries / 2, find->place_tries};
        make_room(explorer, find);
    }
}

// By turns it favours places that it has seldom set out from, situations likewise, and its latest finds.
static Find *choose_find(const Explorer *explorer)
{
    int32_t turn = random_int(explorer->random, 0, 3);
    Find *best = NULL;
    float least = INFINITY;
    for (int32_t i = 0; i < RIVALS || !best; i++) {
        Find *find = any_find(explorer, turn == 0 && i < RIVALS ? RECENT : MOST_FINDS);
        float worn = (float)(1 + find->tries + (turn >= 2 ? *find->place_tries : 0)) / float_min(find->marks.life, 10);
        if (find->snapshot.bytes && (!best || worn < least)) {
            best = find;
            least = worn;
        }
    }
    return best;
}

static Stride choose_stride(const Explorer *explorer, InputState last, Vec2 to_foe)
{
    const World *world = explorer->game->world;
    const Motion *motion = component_get(world, world_hero(world), &motion_component);
    bool is_platformer = motion && motion->now.mode == MOTION_PLATFORMER;
    Stride stride = {{.move_x = last.move_x, .move_y = is_platformer ? 0 : last.move_y},
                     random_int(explorer->random, 3, 24)};
    InputState *input = &stride.input;
    if (is_chance(explorer, 0.35F)) {
        input->move_x = random_int(explorer->random, -1, 1) * INPUT_AXIS_FULL;
        input->move_y =
            !is_platformer || is_chance(explorer, 0.15F) ? random_int(explorer->random, -1, 1) * INPUT_AXIS_FULL : 0;
    }
    for (int32_t action = 0; action < ACTION_FIRST_OF_PACK + world->game->actions.count; action++) {
        float share = action == ACTION_JUMP   ? (is_platformer ? 0.5F : 0)
                      : action == ACTION_FIRE ? (vec_is_zero(to_foe) ? 0.03F : 0.6F)
                                              : (action >= ACTION_FIRST_OF_PACK ? 0.08F : 0);
        input->held |=
            scene_now(world)->action_bits & action_bit(action) && is_chance(explorer, share) ? action_bit(action) : 0;
    }
    input->pressed = input->held & ~(last.held & action_bit(ACTION_JUMP));
    if (!is_platformer && input->held & action_bit(ACTION_FIRE)) {
        input->aim_x = input_axis(vec_unit(to_foe).x);
        input->aim_y = input_axis(vec_unit(to_foe).y);
    }
    return stride;
}

typedef enum { GOES_ON, HAS_FAILED, HAS_ARRIVED } Progress;

// The stride is cut short where it ends the scene.
static Progress take_stride(Explorer *explorer, Stride *stride)
{
    const World *world = explorer->game->world;
    const SceneState *state = scene_state(world);
    int32_t began = state->began;
    for (int32_t step = 0; step < stride->steps; step++, explorer->steps_left--) {
        InputState input = path_search_input(stride, step);
        game_step(explorer->game, &input);
        if (game_is_over(explorer->game) || state->next != NONE || state->began != began) {
            stride->steps = step + 1;
            bool is_onward =
                !game_is_over(explorer->game) && !explorer->visited[state->next != NONE ? state->next : state->scene];
            return world->state->status == STATUS_WON || is_onward ? HAS_ARRIVED : HAS_FAILED;
        }
    }
    return GOES_ON;
}

// Gives the last link of a whole way, or NONE.
static int32_t try_from(Explorer *explorer, Find *find)
{
    snapshot_restore(&find->snapshot, explorer->game->world);
    find->tries++;
    ++*find->place_tries;
    explorer->steps_left--;
    Landmarks marks = find->marks;
    for (int32_t i = 0, link = find->link; i < STRIDES_IN_A_TRY; i++) {
        Stride stride =
            choose_stride(explorer, link == NONE ? (InputState){0} : explorer->links[link].stride.input, marks.to_foe);
        Progress progress = take_stride(explorer, &stride);
        link = ARENA_PUSH(&explorer->arena, explorer->links, explorer->link_count, ((Link){stride, link}));
        marks = landmarks_of(explorer->game->world);
        if (progress != GOES_ON || marks.life <= 0) {
            return progress == HAS_ARRIVED ? link : NONE;
        }
        note(explorer, marks, link);
    }
    return NONE;
}

static int32_t furthest_link(const Explorer *explorer)
{
    const Find *furthest = explorer->finds;
    Vec2 start = furthest->marks.position;
    for (const Find *find = explorer->finds; find < explorer->finds + explorer->find_count; find++) {
        bool is_further = vec_length(vec_subtract(find->marks.position, start)) >
                          vec_length(vec_subtract(furthest->marks.position, start));
        furthest = is_further && find->tries > 0 ? find : furthest;
    }
    return furthest->link;
}

static Way way_to(const Explorer *explorer, int32_t last, Arena *arena)
{
    Way way = {0};
    for (int32_t link = last; link != NONE; link = explorer->links[link].before) {
        way.count++;
    }
    way.strides = ARENA_NEW(arena, Stride, way.count);
    for (int32_t link = last, i = way.count; link != NONE; link = explorer->links[link].before) {
        way.strides[--i] = explorer->links[link].stride;
    }
    return way;
}

Way path_search_search(const Game *game, const bool *visited, Random *random, Arena *arena)
{
    Explorer explorer = {.game = game_create_empty(game->world->content),
                         .random = random,
                         .visited = visited,
                         .steps_left = MOST_STEPS};
    explorer.finds = arena_reserve(&explorer.arena, MOST_FINDS, sizeof(Find));
    explorer.situations = ARENA_NEW(&explorer.arena, Entrant, TABLE_SIZE);
    explorer.places = ARENA_NEW(&explorer.arena, Entrant, TABLE_SIZE);
    Snapshot start = {0};
    snapshot_take(&start, game->world);
    snapshot_restore(&start, explorer.game->world);
    snapshot_free(&start);
    Landmarks marks = landmarks_of(game->world);
    marks.life = float_max(marks.life, 0.001F); // a hero who is about to respawn is given a chance
    note(&explorer, marks, NONE);

    int32_t last = NONE;
    while (last == NONE && explorer.steps_left > 0) {
        last = try_from(&explorer, choose_find(&explorer));
    }
    Way way = way_to(&explorer, last != NONE ? last : furthest_link(&explorer), arena);
    way.is_whole = last != NONE;
    for (int32_t i = 0; i < explorer.find_count; i++) {
        snapshot_free(&explorer.finds[i].snapshot);
    }
    game_destroy(explorer.game);
    arena_free(&explorer.arena);
    return way;
}

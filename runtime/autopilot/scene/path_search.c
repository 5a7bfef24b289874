// Searches a scene at random from saved snapshots, until one path wins or leads to a new scene.
#include "autopilot/scene/path_search.h"

#include "autopilot/scene/landmarks.h"
#include "kit/motion.h"
#include "modes/scene/scene.h"
#include "world/player.h"
#include "world/tags.h"

enum {
    MOST_STEPS = 5000000,
    MOST_NODES = 1 << 16,
    TABLE_SIZE = 4 * MOST_NODES,
    MEMORY_MIB = 384, // for snapshots
    STRIDES_IN_A_TRY = 6,
    RIVALS = 24, // how many nodes are compared to choose one
    RECENT = 64,
};

// An input that is held for some steps.
typedef struct {
    InputState input;
    int32_t steps;
} Stride;

// One stride of a path, linked to the stride before it.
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
} SearchNode;

typedef struct {
    uint64_t key;
    bool is_taken;
    int32_t value;
} HashSlot;

typedef struct {
    Arena arena;
    Game *game;
    Random *random;
    const bool *visited;
    Link *links;
    int32_t link_count;
    SearchNode *nodes;
    int32_t node_count;
    HashSlot *situations, *places; // these map to a node's index, and to the count of tries from a place
    size_t memory;
    int32_t steps_left;
} PathSearch;

static InputState stride_input(const Stride *stride, int32_t step)
{
    InputState input = stride->input;
    input.pressed = step == 0 ? input.pressed : 0;
    return input;
}

static HashSlot *look_up(HashSlot *table, uint64_t key)
{
    size_t at = key % TABLE_SIZE;
    while (table[at].is_taken && table[at].key != key) {
        at = (at + 1) % TABLE_SIZE;
    }
    table[at].key = key;
    return &table[at];
}

static bool is_chance(const PathSearch *search, float share)
{
    return random_float(search->random, 0, 1) < share;
}

static SearchNode *any_node(const PathSearch *search, int32_t among_last)
{
    int32_t first = search->node_count > among_last ? search->node_count - among_last : 0;
    return &search->nodes[random_int(search->random, first, search->node_count - 1)];
}

static void make_room(PathSearch *search, const SearchNode *keep)
{
    while (search->memory > (size_t)MEMORY_MIB << 20 && search->memory > 2 * keep->snapshot.capacity) {
        SearchNode *worst = any_node(search, MOST_NODES);
        for (int32_t i = 0; i < RIVALS; i++) {
            SearchNode *rival = any_node(search, MOST_NODES);
            worst = rival->snapshot.bytes && (!worst->snapshot.bytes || *rival->place_tries > *worst->place_tries)
                        ? rival
                        : worst;
        }
        if (worst != keep) {
            search->memory -= worst->snapshot.capacity;
            snapshot_free(&worst->snapshot);
        }
    }
}

// Keeps a snapshot if the situation is new, or if the hero has reached it with more life or sooner than before.
static void note(PathSearch *search, const World *world, Landmarks marks, int32_t link)
{
    HashSlot *situation = look_up(search->situations, marks.situation);
    if (!situation->is_taken && search->node_count < MOST_NODES) {
        HashSlot *place = look_up(search->places, marks.place);
        situation->is_taken = place->is_taken = true;
        situation->value = search->node_count;
        search->nodes[search->node_count++] = (SearchNode){.place_tries = &place->value};
    }
    SearchNode *node = &search->nodes[situation->value];
    bool is_better =
        marks.life > node->marks.life || (marks.life == node->marks.life && world->state->step < node->step);
    if (situation->is_taken && is_better) {
        search->memory -= node->snapshot.capacity;
        snapshot_take(&node->snapshot, world);
        search->memory += node->snapshot.capacity;
        *node = (SearchNode){node->snapshot, marks, link, world->state->step, node->tries / 2, node->place_tries};
        make_room(search, node);
    }
}

// Chooses a node to go on from. It favours, at random, seldom tried places, seldom tried situations, or recent nodes.
static SearchNode *choose_node(const PathSearch *search)
{
    int32_t turn = random_int(search->random, 0, 3);
    SearchNode *best = NULL;
    float least = INFINITY;
    for (int32_t i = 0; i < RIVALS || !best; i++) {
        SearchNode *node = any_node(search, turn == 0 && i < RIVALS ? RECENT : MOST_NODES);
        float worn = (float)(1 + node->tries + (turn >= 2 ? *node->place_tries : 0)) / float_min(node->marks.life, 10);
        if (node->snapshot.bytes && (!best || worn < least)) {
            best = node;
            least = worn;
        }
    }
    return best;
}

static float press_chance(int32_t action, bool is_platformer, bool has_foe)
{
    switch (action) {
    case ACTION_JUMP:
        return is_platformer ? 0.5F : 0;
    case ACTION_FIRE:
        return has_foe ? 0.6F : 0.03F;
    default:
        return action >= ACTION_FIRST_OF_PACK ? 0.08F : 0;
    }
}

static Stride choose_stride(const PathSearch *search, InputState last, Vec2 to_foe)
{
    const World *world = search->game->world;
    const Motion *motion = component_get(world, player_hero(world, 0), &motion_component);
    bool is_platformer = motion && motion->now.mode == MOTION_PLATFORMER;
    Stride stride = {{.move_x = last.move_x, .move_y = is_platformer ? 0 : last.move_y},
                     random_int(search->random, 3, 24)};
    InputState *input = &stride.input;
    if (is_chance(search, 0.35F)) {
        input->move_x = random_int(search->random, -1, 1) * INPUT_AXIS_FULL;
        input->move_y =
            !is_platformer || is_chance(search, 0.15F) ? random_int(search->random, -1, 1) * INPUT_AXIS_FULL : 0;
    }
    for (int32_t action = 0; action < ACTION_FIRST_OF_PACK + world->game->actions.count; action++) {
        float share = press_chance(action, is_platformer, !vec_is_zero(to_foe));
        input->held |=
            scene_now(world)->action_bits & action_bit(action) && is_chance(search, share) ? action_bit(action) : 0;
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
static Progress take_stride(PathSearch *search, Stride *stride)
{
    const World *world = search->game->world;
    const SceneState *state = scene_state(world);
    int32_t began = state->began;
    for (int32_t step = 0; step < stride->steps; step++, search->steps_left--) {
        InputState inputs[WORLD_MAX_PLAYERS] = {stride_input(stride, step)};
        game_step(search->game, inputs);
        if (game_is_over(search->game) || state->next != NONE || state->began != began) {
            stride->steps = step + 1;
            bool is_onward =
                !game_is_over(search->game) && !search->visited[state->next != NONE ? state->next : state->scene];
            return world->state->status == STATUS_WON || is_onward ? HAS_ARRIVED : HAS_FAILED;
        }
    }
    return GOES_ON;
}

// Returns the last link of a whole path, or NONE.
static int32_t try_from(PathSearch *search, SearchNode *node)
{
    snapshot_restore(&node->snapshot, search->game->world);
    node->tries++;
    ++*node->place_tries;
    search->steps_left--;
    Landmarks marks = node->marks;
    for (int32_t i = 0, link = node->link; i < STRIDES_IN_A_TRY; i++) {
        Stride stride =
            choose_stride(search, link == NONE ? (InputState){0} : search->links[link].stride.input, marks.to_foe);
        Progress progress = take_stride(search, &stride);
        link = ARENA_PUSH(&search->arena, search->links, search->link_count, ((Link){stride, link}));
        marks = landmarks_of(search->game->world);
        if (progress != GOES_ON || marks.life <= 0) {
            return progress == HAS_ARRIVED ? link : NONE;
        }
        note(search, search->game->world, marks, link);
    }
    return NONE;
}

static int32_t furthest_link(const PathSearch *search)
{
    const SearchNode *furthest = search->nodes;
    Vec2 start = furthest->marks.position;
    for (const SearchNode *node = search->nodes; node < search->nodes + search->node_count; node++) {
        bool is_further = vec_length(vec_subtract(node->marks.position, start)) >
                          vec_length(vec_subtract(furthest->marks.position, start));
        furthest = is_further && node->tries > 0 ? node : furthest;
    }
    return furthest->link;
}

static ScenePath path_to(const PathSearch *search, int32_t last, Arena *arena)
{
    ScenePath path = {0};
    for (int32_t link = last; link != NONE; link = search->links[link].before) {
        path.count += search->links[link].stride.steps;
    }
    path.inputs = ARENA_NEW(arena, InputState, path.count);
    for (int32_t link = last, i = path.count; link != NONE; link = search->links[link].before) {
        for (int32_t step = search->links[link].stride.steps - 1; step >= 0; step--) {
            path.inputs[--i] = stride_input(&search->links[link].stride, step);
        }
    }
    return path;
}

ScenePath path_search_run(Pilot *pilot, const World *world, const bool *visited)
{
    PathSearch search = {.game = pilot->copy, .random = &pilot->random, .visited = visited, .steps_left = MOST_STEPS};
    search.nodes = arena_reserve(&search.arena, MOST_NODES, sizeof(SearchNode));
    search.situations = ARENA_NEW(&search.arena, HashSlot, TABLE_SIZE);
    search.places = ARENA_NEW(&search.arena, HashSlot, TABLE_SIZE);
    Landmarks marks = landmarks_of(world);
    marks.life = float_max(marks.life, 0.001F); // a hero who is about to respawn is given a chance
    note(&search, world, marks, NONE);

    int32_t last = NONE;
    while (last == NONE && search.steps_left > 0) {
        last = try_from(&search, choose_node(&search));
    }
    ScenePath path = path_to(&search, last != NONE ? last : furthest_link(&search), &pilot->arena);
    path.is_whole = last != NONE;
    for (int32_t i = 0; i < search.node_count; i++) {
        snapshot_free(&search.nodes[i].snapshot);
    }
    arena_free(&search.arena);
    return path;
}

// Declares the `solid` component, and searches the terrain and the solid bodies.
//
// A box stops at its margin from a solid. But it hits a solid only if it would come within a quarter of that margin, so
// it slides over the seams between tiles without catching on them.
#include "kit/solids.h"

#include "base/sweep.h"
#include "kit/motion.h"
#include "world/transform.h"
#include "world/work.h"

#include <string.h>

#define REACH_OF_MARGIN 0.25F

// A travel that is this close to parallel with a face does not lead into the face.
#define GRAZING 1e-5F

// Characters do not block each other, so they have a grid of their own. It stays empty while there is no solid body.
typedef struct {
    Grid solid, walking;
    int32_t *item_of_slot; // in body_pool, or NONE
    int32_t slot_count;
    int32_t searches;
} BodyGrids;

const PoolType body_grid_pool = {.name = "body grids", .scratch_size = sizeof(BodyGrids), .fixed = 1};
const PoolType body_pool = {.name = "bodies", .scratch_size = sizeof(GridItem), .per_object = 1};
const PoolType body_index_pool = {.name = "body index", .scratch_size = sizeof(int32_t), .per_object = 1};

typedef struct {
    Solidity solidity;
    Flag active;
} SolidSettings;

static const Field def_fields[] = {
    FIELD_EMBED(SolidSettings, solidity, &solidity_shape),
    FIELD_FLAG(SolidSettings, active, "active", .initial = true, .help = "Whether the body is solid at the start."),
};

static const Shape def_shape = {SHAPE(SolidSettings, def_fields)};

static const Field state_fields[] = {
    FIELD_COMPONENT(Solid, base),
    FIELD_EMBED(Solid, solidity, &solidity_shape),
};

static const Shape state_shape = {SHAPE(Solid, state_fields)};

static void attach(World *world, void *item, const void *settings)
{
    (void)world;
    const SolidSettings *def = settings;
    Solid *solid = item;
    solid->solidity = def->solidity;
    solid->base.enabled = def->active;
}

const ComponentType solid_component = {
    .part =
        {.name = "solid",
         .settings = &def_shape,
         .help = "Makes the object's body solid. It stops characters and shots, and carries whatever stands on it.",
         .example =
             "The hero can jump up through this platform, and stand on it. "
             "{'position': [200, 350], 'body': {'width': 96, 'height': 8}, 'components': {'solid': {'oneWay': true}}}"},
    .state = &state_shape,
    .attach = attach,
};

static BodyGrids *grids_of(const World *world)
{
    return world_pool(world, &body_grid_pool)->items;
}

static void add_body(const World *world, BodyGrids *grids, Grid *grid, ObjectId id)
{
    grids->item_of_slot[id.index] = grids->solid.count + grids->walking.count;
    grid_add(grid, id.index, rect_around(transform_world(world, id)->position, transform_half_body(world, id)));
}

void solids_gather(World *world)
{
    const ComponentPool *solids = component_pool(world, &solid_component);
    BodyGrids *grids = grids_of(world);
    *grids = (BodyGrids){0};
    if (solids->pool->count == 0) {
        return;
    }
    grids->solid.items = world_pool(world, &body_pool)->items;
    grids->slot_count = world->object_pool->count;
    grids->item_of_slot =
        memset(world_pool(world, &body_index_pool)->items, NONE, (size_t)grids->slot_count * sizeof(int32_t));
    for (int32_t i = 0; i < solids->pool->count; i++) {
        const Solid *solid = pool_at(solids->pool, i);
        if (component_runs(world, &solid->base)) {
            add_body(world, grids, &grids->solid, solid->base.owner);
        }
    }
    grids->walking.items = grids->solid.items + grids->solid.count;
    const Pool *motions = component_pool(world, &motion_component)->pool;
    for (int32_t i = 0; i < motions->count; i++) {
        const Motion *motion = pool_at(motions, i);
        const Solid *solid = component_in(solids, motion->base.owner);
        if (!(solid && solid->base.enabled) && motion_role(world, motion) == MOTION_COLLIDES) {
            add_body(world, grids, &grids->walking, motion->base.owner);
        }
    }
    grid_file(&grids->solid);
    grid_file(&grids->walking);
}

void solids_note_move(World *world, ObjectId id, Rect from, Rect to)
{
    BodyGrids *grids = grids_of(world);
    int32_t index = id.index < grids->slot_count ? grids->item_of_slot[id.index] : NONE;
    if (index == NONE || !rect_overlaps(grids->solid.items[index].bounds, from)) {
        return;
    }
    if (index < grids->solid.count) {
        grid_move(&grids->solid, index, to);
    } else {
        grid_move(&grids->walking, index - grids->solid.count, to);
    }
}

const Grid *solids_bodies(const World *world)
{
    return &grids_of(world)->solid;
}

bool solids_exist(const World *world)
{
    return (world->terrain && !world->terrain->is_empty) || grids_of(world)->solid.count > 0;
}

// The state of one search. It calls `meet` for each nearby barrier, and `meet` keeps the result in the last members.
typedef struct Search Search;

struct Search {
    const World *world;
    const CollisionFilter *filter;
    Sweep sweep;
    void (*meet)(Search *search, const Barrier *barrier, Vec2 centre);
    Vec2 up; // the direction in which the current barrier holds the box up, if it is one-way

    bool is_settled; // no further body can change what the caller does
    float enter;     // the time at which the box reaches the earliest barrier so far
    CastResult hit;
    Gap gap;
    Vec2 direction;
    float depth;
};

static void visit_terrain(void *context, const Barrier *barrier)
{
    Search *search = context;
    world_add_work(search->world, COST_OF_SHAPE_TEST + barrier->shape->count);
    if (!barrier->solidity.low || !search->filter->flies) {
        search->meet(search, barrier, vec_subtract(search->sweep.start, barrier->origin));
    }
}

static bool is_ignored(const World *world, const CollisionFilter *filter, ObjectId id)
{
    return !object_exists(world, id) || object_same(id, filter->ignored) ||
           (object_exists(world, filter->self) &&
            (object_is_within(world, id, filter->self) || object_is_within(world, filter->self, id)));
}

// With `is_reversed`, the moving box is the solid one, and it is blocked by the bodies that it would block.
static void visit_bodies(Search *search, const Grid *grid, const Sweep *wide, bool is_reversed)
{
    const World *world = search->world;

    GridSearch near = grid_search(grid, sweep_bounds(wide->start, wide->travel, wide->half));
    for (const GridItem *item; !search->is_settled && (item = grid_next(&near));) {
        world_add_work(world, COST_OF_SHAPE_TEST);
        Barrier barrier = {.shape = &(ConvexShape){.bounds = item->bounds}, .body = object_in_slot(world, item->id)};
        if (is_ignored(world, search->filter, barrier.body)) {
            continue;
        }
        const Solid *solid = is_reversed ? search->filter->solid : component_get(world, barrier.body, &solid_component);
        const Motion *motion = is_reversed ? component_get(world, barrier.body, &motion_component) : NULL;
        if (!solid || (is_reversed && (!motion || motion_role(world, motion) != MOTION_COLLIDES))) {
            continue;
        }
        barrier.solidity = solid->solidity;
        search->up = is_reversed ? vec_scale(motion_up(motion), -1) : search->filter->up;
        if (!solid->solidity.low || !(is_reversed ? motion->now.flies : search->filter->flies)) {
            search->meet(search, &barrier, search->sweep.start);
        }
    }
    world_add_work(world, near.looks);
}

static inline void run(Search *search)
{
    const CollisionFilter *filter = search->filter;
    BodyGrids *grids = grids_of(search->world);
    grids->searches += grids->searches < INT32_MAX;
    world_add_work(search->world, COST_OF_SEARCH);
    const Sweep *wide =
        &(Sweep){search->sweep.start, vec_add(search->sweep.half, (Vec2){2 * filter->margin, 2 * filter->margin}),
                 search->sweep.travel};
    search->up = filter->up;
    if (search->world->terrain && (filter->mask == BLOCKED_BY_ALL || filter->mask == BLOCKED_BY_TERRAIN)) {
        world_add_work(search->world, terrain_visit(search->world->terrain, wide, visit_terrain, search));
    }
    if (filter->mask != BLOCKED_BY_TERRAIN && grids->solid.count > 0) {
        visit_bodies(search, &grids->solid, wide, filter->mask == BLOCKED_BY_MOVERS);
    }
    if (filter->mask != BLOCKED_BY_TERRAIN && filter->solid && grids->walking.count > 0) {
        visit_bodies(search, &grids->walking, wide, true);
    }
}

static bool holds_up(const Search *search, Gap gap)
{
    return vec_dot(gap.normal, search->up) > 0.01F && gap.distance >= -search->filter->margin;
}

static void meet_on_the_way(Search *search, const Barrier *barrier, Vec2 centre)
{
    Sweep sweep = search->sweep;
    float margin = search->filter->margin;
    Passage passage = convex_pass(barrier->shape, centre, sweep.half, sweep.travel, margin * REACH_OF_MARGIN);
    float enter = float_max(passage.enter, 0);
    if (enter > passage.leave || enter > 1 || enter >= search->enter) {
        return;
    }
    // A box that already touches or overlaps the barrier is only stopped from going deeper.
    Gap gap = passage.enter < 0 ? convex_gap(barrier->shape, centre, sweep.half) : passage.gap;
    float closing = -vec_dot(gap.normal, sweep.travel);
    bool leads_in = closing > (passage.enter < 0 ? GRAZING * vec_length(sweep.travel) : 0);
    if (leads_in && (!barrier->solidity.one_way || holds_up(search, gap))) {
        search->enter = enter;
        search->hit =
            (CastResult){true, float_clamp((gap.distance - margin) / closing, 0, 1), gap.normal, barrier->body};
    }
}

int32_t solids_search_count(const World *world)
{
    return grids_of(world)->searches;
}

CastResult solids_cast(const World *world, const CollisionFilter *filter, Sweep sweep)
{
    assert(filter->margin >= 0 && sweep.half.x >= 0 && sweep.half.y >= 0);
    Search search = {world, filter, sweep, meet_on_the_way, .enter = INFINITY, .hit = {.time = 1}};
    if (!vec_is_zero(sweep.travel)) {
        run(&search);
    }
    return search.hit;
}

static void meet_nearby(Search *search, const Barrier *barrier, Vec2 centre)
{
    Gap gap = convex_gap(barrier->shape, centre, search->sweep.half);
    if (gap.distance < search->gap.distance && (!barrier->solidity.one_way || holds_up(search, gap))) {
        search->gap = gap;
        search->is_settled = gap.distance < -search->filter->margin;
    }
}

Gap solids_gap(const World *world, const CollisionFilter *filter, Vec2 centre, Vec2 half)
{
    Search search = {world, filter, {.start = centre, .half = half}, meet_nearby, .gap = {.distance = filter->margin}};
    run(&search);
    return search.gap;
}

static void meet_inside(Search *search, const Barrier *barrier, Vec2 centre)
{
    Vec2 half = search->sweep.half;
    if (!barrier->solidity.one_way && convex_gap(barrier->shape, centre, half).distance < -search->filter->margin) {
        search->depth = float_max(
            search->depth, convex_pass(barrier->shape, centre, half, search->direction, search->filter->margin).leave);
    }
}

float solids_depth(const World *world, const CollisionFilter *filter, Vec2 centre, Vec2 half, Vec2 direction)
{
    Search search = {world, filter, {.start = centre, .half = half}, meet_inside, .direction = direction};
    run(&search);
    return search.depth;
}

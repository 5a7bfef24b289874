// Lists the targets that a shot crosses in one search, and then hurts them in the order in which it reaches them.
#include "combat/shots/shot_hits.h"

#include "combat/shots/victims.h"
#include "kit/rules/signals.h"
#include "world/work.h"

typedef struct {
    float time; // the fraction of the travel after which the shot reaches the target
    int32_t target;
} Crossing;

const PoolType crossing_pool = {.name = "crossings", .scratch_size = sizeof(Crossing), .per_object = 1};

// A binary heap with the first crossing on top. Most shots need only that one, so the rest are never sorted.
typedef struct {
    Crossing *items;
    int32_t count;
} Crossings;

// If the shot reaches two targets at the same time, the one that is earlier in the pool is first.
static bool is_before(Crossing a, Crossing b)
{
    return a.time < b.time || (a.time == b.time && a.target < b.target);
}

static void push(Crossings *heap, Crossing crossing)
{
    int32_t at = heap->count++;
    for (; at > 0 && is_before(crossing, heap->items[(at - 1) / 2]); at = (at - 1) / 2) {
        heap->items[at] = heap->items[(at - 1) / 2];
    }
    heap->items[at] = crossing;
}

static Crossing pop(Crossings *heap)
{
    Crossing first = heap->items[0];
    Crossing last = heap->items[--heap->count];
    int32_t at = 0;
    for (int32_t child = 1; child < heap->count; at = child, child = 2 * at + 1) {
        child += child + 1 < heap->count && is_before(heap->items[child + 1], heap->items[child]);
        if (!is_before(heap->items[child], last)) {
            break;
        }
        heap->items[at] = heap->items[child];
    }
    heap->items[at] = last;
    return first;
}

// A piercing shot looks its victims up only when it first comes near a target.
static bool may_hurt(World *world, const Flight *flight, const Target *target, Victims *victims)
{
    ObjectId id = target->health->base.owner;
    if (!health_can_be_hurt(world, target->health) || !world->awake[id.index]) {
        return false;
    }
    if (flight->serial != 0 && victims->serial == 0) {
        *victims = victims_of(world, flight->serial);
    }
    return flight->serial == 0 ||
           (!victims_include(victims, id) && (victims->count < flight->shot->hit_max || flight->shot->tail_steps == 0));
}

static Crossings find_crossings(World *world, const Target *targets, const Flight *flight, Victims *victims)
{
    const Shot *shot = flight->shot;
    const SweptArea path = {.start = flight->start, .travel = flight->travel, .extent = shot->extent, .turn = {1, 0}};
    Crossings heap = {.items = world_pool(world, &crossing_pool)->items};
    GridSearch search = hurtboxes_search(world, sweep_bounds(path.start, path.travel, extent_reach(shot->extent)));
    int64_t work = COST_OF_SEARCH;
    for (const GridItem *item; (item = grid_next(&search)); work += 2) {
        const Target *target = &targets[item->id];
        if (target->team == shot->team || !may_hurt(world, flight, target, victims)) {
            continue;
        }
        SweptArea met = target->area;
        if (flight->instant) {
            met.start = vec_add(met.start, met.travel);
            met.travel = (Vec2){0, 0};
        }
        float time = swept_meet(&met, &path);
        if (time < SWEEP_MISS) {
            push(&heap, (Crossing){time, item->id});
        }
        work += COST_OF_SHAPE_TEST;
    }
    world_add_work(world, work + search.looks);
    return heap;
}

static void hit(World *world, const Flight *flight, const Target *target, float time)
{
    Vec2 centre = vec_add(flight->start, vec_scale(flight->travel, time));
    Vec2 where = rect_confine(target->area.bounds, centre, (Vec2){0, 0});
    float lost = health_damage(world, target->health, flight->shot->damage * target->multiplier, flight->owner, where);
    if (lost > 0) {
        hit_effects_apply(world, &flight->shot->hit_effects, target->health, flight->travel, flight->attacker);
        ObjectId victim = target->health->base.owner;
        ObjectId attacker = flight->owner.generation != 0 ? flight->owner : attacker_unpack(world, flight->attacker);
        signal_offer(world, ON_SHOT_HIT, attacker, victim, lost);
        signal_offer(world, ON_HIT_BY_SHOT, victim, attacker, lost);
        health_credit_kill(world, target->health, flight->owner.generation != 0 ? NO_OBJECT : attacker);
    } else if (target->multiplier == 0) {
        world_emit(world, (Event){.type = &blocked_event,
                                  .detail = weapon_get(world->content, flight->shot->weapon)->id,
                                  .position = where,
                                  .effect = CUE(world->game->effects.blocked)});
    }
    world_add_work(world, COST_OF_HIT);
}

bool shot_hit_targets(World *world, const Pool *targets, const Flight *flight)
{
    if (world->settings.has_harmless_shots) {
        return false;
    }
    Victims victims = {0};
    Crossings crossings = find_crossings(world, targets->items, flight, &victims);
    while (crossings.count > 0) {
        Crossing crossing = pop(&crossings);
        const Target *target = (const Target *)targets->items + crossing.target;
        // An earlier hit may have been on another hurtbox of the same object, or may have destroyed its parent.
        if (!may_hurt(world, flight, target, &victims)) {
            continue;
        }
        hit(world, flight, target, crossing.time);

        // If the pool is too full to record the victim, the shot ends. Otherwise it would hurt the same victim again.
        if (flight->serial == 0 || !victims_add(world, &victims, target->health->base.owner) ||
            victims.count >= flight->shot->hit_max) {
            return true;
        }
    }
    return false;
}

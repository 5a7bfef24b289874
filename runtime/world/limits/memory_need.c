// Adds up the pools of a world, and the copies of the world that a program keeps.
#include "world/limits/memory_need.h"

#include "base/machine.h"
#include "world/component.h"

#define MEBIBYTE (1024.0 * 1024.0)

// The worlds that can exist together are the one in play, the autopilot's, the one that is being saved, and the one
// that a retry or a hot reload makes. Each allocates all its pools, but writes only to the items that it uses.
enum { WORLDS = 4 };

// The copies of the state that can exist together, beside the world in play: the world that is being saved, and the
// snapshots of the saver, the autopilot and the start of the place.
enum { STATE_COPIES = 4 };

// This much is left for the program itself, its pictures and sounds, and the snapshots for rewinding and seeking. Those
// have budgets of their own, and do not grow with the limits.
#define BYTES_FOR_THE_REST (256 * MEBIBYTE)

// A busy object has this many bytes in its components, guns and variables.
enum { BUSY_OBJECT_BYTES = 500 };

// The start of the replay holds each object as JSON, and so does a save while it is being written.
enum { JSON_BYTES_FOR_AN_OBJECT = 6000 };

static size_t item_size(const PoolType *type)
{
    return type->shape ? type->shape->size : type->scratch_size;
}

double memory_need_of_world(const Schema *schema, GameLimits limits)
{
    size_t for_an_object =
        sizeof(Object) + sizeof(WorldTransform) + sizeof(TreeLinks) + 2 * sizeof(bool) + sizeof(int32_t);
    for (int32_t i = 0; i < schema->part_count; i++) {
        for_an_object += ((const ComponentType *)schema->parts[i])->state->size + sizeof(int32_t);
    }
    double bytes = (double)for_an_object * limits.objects + (double)sizeof(Event) * world_event_capacity(limits);
    int32_t cursor = 0;
    for (const PoolType *type; (type = pool_next_type(schema, &cursor));) {
        bytes += (double)item_size(type) * pool_capacity_for(type, limits.objects, limits.bullets);
    }
    return bytes;
}

// Returns the bytes of state in a world that has as many bullets and busy objects as the limits allow.
static double full_state(const Schema *schema, GameLimits limits)
{
    double bytes = (double)(sizeof(Object) + BUSY_OBJECT_BYTES) * limits.objects;
    int32_t cursor = 0;
    for (const PoolType *type; (type = pool_next_type(schema, &cursor));) {
        bytes += type->shape ? (double)type->shape->size *
                                   (pool_capacity_for(type, 0, limits.bullets) - pool_capacity_for(type, 0, 0))
                             : 0;
    }
    return bytes;
}

// Returns the memory that a program must be able to have, in the two senses of MachineMemory, for a game that has these
// limits and uses a part of them.
static MachineMemory need_of(const Schema *schema, GameLimits limits, GameLimits used)
{
    double copies = STATE_COPIES * full_state(schema, used) + (double)JSON_BYTES_FOR_AN_OBJECT * used.objects;
    return (MachineMemory){.reservable = WORLDS * memory_need_of_world(schema, limits) + copies + BYTES_FOR_THE_REST,
                           .usable = memory_need_of_world(schema, used) + copies + BYTES_FOR_THE_REST};
}

static bool fits(MachineMemory need, MachineMemory machine)
{
    return need.reservable <= machine.reservable && need.usable <= machine.usable;
}

static const char *describe_shortage(Loader *loader, MachineMemory need, MachineMemory machine)
{
    bool cannot_reserve = need.reservable > machine.reservable;
    return arena_format(&loader->scratch, "%.0f MiB of memory, but this program can have only %.0f MiB here",
                        ceil((cannot_reserve ? need.reservable : need.usable) / MEBIBYTE),
                        floor((cannot_reserve ? machine.reservable : machine.usable) / MEBIBYTE));
}

void memory_need_check_limits(Loader *loader, const Node *node, GameLimits limits)
{
    if (limits.objects <= GAME_USUAL_OBJECTS && limits.bullets <= GAME_USUAL_BULLETS) {
        return;
    }
    const Schema *schema = &loader->content->schema;
    MachineMemory need = need_of(schema, limits, limits);
    MachineMemory machine = machine_memory();
    if (fits(need, machine)) {
        return;
    }
    bool can_start = fits(need_of(schema, limits, (GameLimits){0}), machine);
    bool is_mostly_objects = need_of(schema, limits, (GameLimits){.objects = limits.objects}).usable >
                             need_of(schema, limits, (GameLimits){.bullets = limits.bullets}).usable;
    const char *key = is_mostly_objects && limits.objects > GAME_USUAL_OBJECTS ? "objects" : "bullets";
    Problem problem = {.severity = can_start ? SEVERITY_WARNING : SEVERITY_ERROR,
                       .code = "limit",
                       .origin = node_at(node, key)->origin};
    loader_report(loader, problem, "a game that %s %d objects and %d bullets needs %s; lower \"game.limits.%s\"",
                  can_start ? "reaches its limits of" : "has room for", limits.objects, limits.bullets,
                  describe_shortage(loader, need, machine), key);
}

bool memory_need_check_objects(Loader *loader, const Node *place, int32_t objects)
{
    if (objects <= GAME_USUAL_OBJECTS) {
        return true;
    }
    MachineMemory need =
        need_of(&loader->content->schema, game_def(loader->content)->limits, (GameLimits){.objects = objects});
    MachineMemory machine = machine_memory();
    if (!fits(need, machine)) {
        loader_report(loader, (Problem){SEVERITY_ERROR, "limit", place->origin, AT_KEY, NULL},
                      "a game with these %d objects needs %s", objects, describe_shortage(loader, need, machine));
    }
    return fits(need, machine);
}

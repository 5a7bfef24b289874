// Measures blueprints, and compares a crowd with the pools that `game.limits.objects` gives a world.
#include "modes/crowd.h"

#include "combat/weapons.h"
#include "world/limits/memory_need.h"
#include "world/limits/object_limit.h"

bool crowd_counter_begin(CrowdCounter *counter, Loader *loader)
{
    *counter =
        (CrowdCounter){loader, ARENA_NEW(&loader->scratch, Crowd, content_count(loader->content, &blueprint_table))};
    return loader->failures == 0 && !loader->is_recorded;
}

Crowd crowd_of(CrowdCounter *counter, const Blueprint *blueprint)
{
    Crowd *size = &counter->sizes[blueprint->index];
    if (size->objects == 0) {
        const WeaponsDef *weapons = blueprint_settings(blueprint, &weapons_component);
        *size = (Crowd){1, weapons ? weapons->mounts.count : 0};
        for (int32_t i = 0; i < blueprint->children.count; i++) {
            *size = crowd_add(*size, crowd_of(counter, &blueprint->children.items[i]), 1);
        }
    }
    return *size;
}

// Returns the lowest `game.limits.objects` that leaves room for a crowd.
static double limit_needed(Crowd crowd)
{
    return fmax(crowd.objects, ceil((crowd.guns - gun_pool.fixed) / gun_pool.per_object));
}

bool crowd_check(const CrowdCounter *counter, Crowd crowd, const Node *node, const char *lead, ...)
{
    Loader *loader = counter->loader;
    double needed = limit_needed(crowd);
    if (needed <= game_def(loader->content)->limits.objects) {
        return memory_need_check_objects(loader, node, (int32_t)crowd.objects);
    }
    va_list arguments;
    va_start(arguments, lead);
    const char *start = arena_format_list(&loader->scratch, lead, arguments);
    va_end(arguments);
    const char *problem =
        needed > crowd.objects
            ? arena_format(&loader->scratch, "%s %s weapon mounts, which take the room of %s objects", start,
                           object_limit_count(loader, crowd.guns), object_limit_count(loader, needed))
            : arena_format(&loader->scratch, "%s %s objects", start, object_limit_count(loader, crowd.objects));
    object_limit_report(loader, node, problem, needed);
    return false;
}

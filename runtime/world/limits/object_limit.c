// Words the error for too many objects, with the limit and the way to raise it.
#include "world/limits/object_limit.h"

#include "world/game_def.h"

const char *object_limit_count(Loader *loader, double count)
{
    return count <= 1e12 ? arena_format(&loader->scratch, "%.0f", count) : "more than 1000000000000";
}

void object_limit_report(Loader *loader, const Node *node, const char *problem, double needed)
{
    const char *advice =
        needed <= GAME_MOST_OBJECTS
            ? arena_format(&loader->scratch, "raise \"game.limits.objects\" to at least %.0f", needed)
            : arena_format(&loader->scratch, "\"game.limits.objects\" can raise it only to %d", GAME_MOST_OBJECTS);
    loader_report(loader, (Problem){SEVERITY_ERROR, "limit", node->origin, AT_KEY, NULL},
                  "%s, but the limit is %d objects; %s", problem, game_def(loader->content)->limits.objects, advice);
}

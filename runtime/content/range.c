// Reads and checks ranges of numbers.
#include "content/range.h"

#include "content/loader.h"

void range_check(Loader *loader, const Node *node, double min, double max)
{
    if (min > max) {
        // After a merge, the value to blame is the one that was merged last.
        const Node *least = node_at(node, "min");
        const Node *most = node_at(node, "max");
        bool only_max = most->origin->parent == node->origin && least->origin->parent != node->origin;
        loader_error(loader, only_max ? most : least, "min-above-max", "\"min\" (%.7g) is above \"max\" (%.7g)", min,
                     max);
    }
}

static void finish_range(Loader *loader, const Node *node, void *value)
{
    const Range *range = value;
    range_check(loader, node, range->min, range->max);
}

static const Field range_fields[] = {
    FIELD_FLOAT(Range, min, "min", .required = true, .max = 1000, .help = "The lowest number that can be drawn."),
    FIELD_FLOAT(Range, max, "max", .required = true, .max = 1000, .help = "The highest number that can be drawn."),
};

const Shape range_shape = {SHAPE(Range, range_fields), .shorthand = 2, .finish = finish_range};

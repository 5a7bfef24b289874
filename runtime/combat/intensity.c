// Reads a timing slot from content.
#include "combat/intensity.h"

#include "content/range.h"

static const char *const type_words[] = {"shoot", "pause", NULL};

static void finish_slot(Loader *loader, const Node *node, void *value)
{
    const IntensitySlot *slot = value;
    range_check(loader, node, slot->min, slot->max);
}

static const Field slot_fields[] = {
    FIELD_INT(IntensitySlot, min, "min", .required = true, .max = SLOT_MAX_STEPS,
              .help = "The shortest time that the slot lasts, in steps."),
    FIELD_INT(IntensitySlot, max, "max", .required = true, .max = SLOT_MAX_STEPS,
              .help = "The longest time that the slot lasts, in steps."),
    FIELD_WORD(IntensitySlot, type, "type", .words = type_words,
               .help = "With `shoot`, a weapon fires and then waits. With `pause`, the weapon only waits."),
    FIELD_INT(IntensitySlot, repeat, "repeat", .initial = 1, .min = 1, .max = 1000000,
              .help = "How many times a weapon uses this slot before it goes on to the next slot."),
};

const Shape slot_shape = {SHAPE(IntensitySlot, slot_fields), .shorthand = 2, .finish = finish_slot};

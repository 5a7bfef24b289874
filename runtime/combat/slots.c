#include "combat/slots.h"

static const char *const type_words[] = {"shoot", "pause", NULL};

static void finish_slot(Loader *loader, const Node *node, void *value)
{
    const Slot *slot = value;
    range_check(loader, node, slot->min, slot->max);
}

static const Field slot_fields[] = {
    FIELD_INT(Slot, min, "min", .required = true, .max = SLOT_MAX_STEPS, .help = "The shortest wait."),
    FIELD_INT(Slot, max, "max", .required = true, .max = SLOT_MAX_STEPS, .help = "The longest wait."),
    FIELD_WORD(Slot, type, "type", .words = type_words, .help = "Whether a weapon fires before the wait."),
    FIELD_INT(Slot, repeat, "repeat", .initial = 1, .min = 1, .max = 1000000,
              .help = "How often a weapon's slot acts before the next takes over."),
};

const Shape slot_shape = {SHAPE(Slot, slot_fields), .shorthand = 2, .finish = finish_slot};

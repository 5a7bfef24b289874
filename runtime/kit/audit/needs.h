// What the kit's signals and keys need in order to work, and the needs that rule words of several modules share.
#pragma once

#include "kit/audit/audit.h"
#include "kit/motion.h"
#include "kit/rules/signals.h"

// These are met by the nearest `motion` on or above the target. It must be able to move, to meet walls, or to jump.
extern const Need needs_mover, needs_collider, needs_platformer;

// This is for an action that turns its target's front. It needs nothing.
extern const Need turns_target;

// Defines the need of a word that uses the nearest component of a type on or above its target.
#define NEED_ABOVE(type, name) \
    { \
        .component = (type), .may_be_above = true, \
        .reason = \
            "neither the target nor an object above it has the component \"" name "\"; add it, or change the target" \
    }

extern const Auditor kit_auditor;

// Returns what an object needs in order to get a signal, which must not be ON_NOTHING.
const Need *signal_need(RuleSignal signal);

// Returns the mode that the object's `motion` has in play. An object without that component counts as free.
MotionMode facts_motion_mode(const ObjectFacts *object);

// Returns whether the object has a parent wherever it is placed.
bool facts_is_always_a_child(const ObjectFacts *object);

// The actions and conditions that are about objects and the game as such, rather than about one component.
#pragma once

#include "kit/rules/language.h"

// A point or direction, with the key that says whose axes it is in.
typedef struct {
    int32_t who;
    Vec2 vector;
    Flag is_relative;
} RuleTargetVector;

#define FIELD_RELATIVE(Type) \
    FIELD_FLAG(Type, is_relative, "relative", \
               .help = "Whether x points the way that the target faces, rather than to the right.")

// A rule asked for a sound or an effect. `detail` is its id.
extern const EventType sound_event, effect_event;

// `amount` is how far, in pixels.
extern const EventType shake_event;

// `amount` is the points.
extern const EventType scored_event;

void object_words_declare(Schema *schema);

// Adds points to the score, and shows them at an object.
void score_award(World *world, ObjectId id, int32_t points);

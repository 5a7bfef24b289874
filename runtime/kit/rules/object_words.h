// Declares the actions about any object, or about the whole game, and not about one component.
#pragma once

#include "kit/rules/language.h"

// These events report that a rule played a sound or an effect. `detail` is its id.
extern const EventType sound_event, effect_event;

// Reports that a rule shook the view. `amount` is the distance in pixels.
extern const EventType shake_event;

// Reports that a player scored. `amount` is the number of points.
extern const EventType scored_event;

// Adds the words to a schema.
void object_words_declare(Schema *schema);

// Adds points to the score of an object's player (see player_concerned), and shows them at the object, which must
// exist.
void score_award(World *world, ObjectId id, int32_t points);

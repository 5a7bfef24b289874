// Declares what a pattern's expressions know of the bullet or the emitter that runs them, such as `direction` and
// `aim`.
#pragma once

#include "combat/patterns/actor.h"

// There is one list for each way to count angles. Each ends with a zeroed item.
extern const Property usual_bullet_properties[], bulletml_bullet_properties[];

// Returns the nearest number that one of an actor's values can be.
double channel_clamp(Channel channel, double value);

// Sets one of an actor's values at once, and ends the running script's ramp of it.
void channel_set(const RuleContext *context, Channel channel, double value);

// Brings the state that an earlier release stored, in a save or a replay, to the shape that it has today.
#pragma once

#include "content/content.h"

#include <jansson.h>

// Returns `state` in today's shape. The caller owns the result. Anything that is not as expected is left as it is, for
// state_read to report.
json_t *migration_apply(const json_t *state, const Content *content);

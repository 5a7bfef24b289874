// Reads spelled JSON into structs, as their field tables say.
#pragma once

#include "content/loader.h"

// Fills `value` from `node`, with defaults for what it lacks. Gives false if anything in it is an error.
bool decode_struct(Loader *loader, const Node *node, const Shape *shape, void *value);

// The same, but what `node` lacks stays as it is in `value`.
bool decode_over(Loader *loader, const Node *node, const Shape *shape, void *value);

// Reads one value of the field's kind into `at`.
bool decode_field(Loader *loader, const Node *node, const Field *field, void *at);

// Reports `node` unless it is of the given kind.
bool decode_expect(Loader *loader, const Node *node, NodeKind kind);

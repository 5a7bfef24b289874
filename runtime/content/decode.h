// Reads JSON values into structs, as their field tables say. The keys must already have their proper spelling
// (spelling.h).
#pragma once

#include "content/loader.h"

// Fills `value` from `node`, with defaults for absent keys. Returns false if it found an error.
bool decode_struct(Loader *loader, const Node *node, const Shape *shape, void *value);

// Works like decode_struct, but a member whose key is absent keeps its value.
bool decode_over(Loader *loader, const Node *node, const Shape *shape, void *value);

// Reads one value of the field's kind into `at`.
bool decode_field(Loader *loader, const Node *node, const Field *field, void *at);

// Returns whether `node` is of the given kind, and reports it if not.
bool decode_expect(Loader *loader, const Node *node, NodeKind kind);

// Returns the value for one of a shape's fields, from an object, a pair or a shorthand. Returns NULL if there is none.
const Node *decode_member_for(const Node *node, const Shape *shape, int32_t index);

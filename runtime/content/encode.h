// Writes and hashes structs of state, as their field tables say.
//
// Both operations refer to entries by name, and skip fields that have their default. So neither result changes when a
// table gains an entry or a struct gains a field.
#pragma once

#include "content/content.h"

// Returns an object that decode_struct reads back to the same value. The caller owns it.
json_t *encode_struct(const Content *content, const Shape *shape, const void *value);

// Returns the shortest number that reads back as `value` when it is written with ENCODE_PRECISION.
json_t *encode_float(float value);

// Returns a text of 16 hex digits, because a JSON number cannot hold 64 bits.
json_t *encode_bits(uint64_t bits);

#define ENCODE_PRECISION JSON_REAL_PRECISION(15)

enum { ENCODE_LARGEST_STATE = 1024 };

typedef struct {
    uint32_t words[ENCODE_LARGEST_STATE / 4];
} Defaults;

// Holds the work that is the same for all structs of one shape, because a pool may hold a million of them.
typedef struct {
    const Content *content;
    const Shape *shape;
    Defaults defaults;
    uint64_t names[ENCODE_LARGEST_STATE / 4]; // the hash of each field's name
} Hasher;

void encode_prepare_hasher(Hasher *hasher, const Content *content, const Shape *shape);

// Returns the hash of a struct without its cosmetic fields. A struct that has only defaults hashes to 0.
uint64_t encode_hash(const Hasher *hasher, const void *value);

// Adds "table.id": "mod" to `mods` for each entry that comes from a mod and that the struct needs.
void encode_mods(const Content *content, const Shape *shape, const void *value, json_t *mods);

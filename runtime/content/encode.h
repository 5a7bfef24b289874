// Writes and hashes structs of state, as their field tables say.
//
// Both take references by name and skip fields at their default, so neither changes when a table gains an entry or a
// struct gains a field.
#pragma once

#include "content/content.h"

// An object that decode_struct reads back to the same value. The caller owns it.
json_t *encode_struct(const Content *content, const Shape *shape, const void *value);

// The shortest number that reads back as `value`, when it is written with ENCODE_PRECISION.
json_t *encode_float(float value);

// 16 hex digits, as JSON has no room for 64 bits.
json_t *encode_bits(uint64_t bits);

#define ENCODE_PRECISION JSON_REAL_PRECISION(15)

enum { ENCODE_LARGEST_STATE = 1024 };

typedef struct {
    uint32_t words[ENCODE_LARGEST_STATE / 4];
} Defaults;

// What the hashes of all structs of one shape share, as a pool may hold a million.
typedef struct {
    const Content *content;
    const Shape *shape;
    Defaults defaults;
    uint64_t names[ENCODE_LARGEST_STATE / 4]; // the hash of each field's
} Hasher;

void encode_prepare_hasher(Hasher *hasher, const Content *content, const Shape *shape);

// Leaves out cosmetic fields. Gives 0 for a struct at its defaults.
uint64_t encode_hash(const Hasher *hasher, const void *value);

// Adds "table.id": "mod" to `mods` for each entry from a mod that the struct can't do without.
void encode_mods(const Content *content, const Shape *shape, const void *value, json_t *mods);

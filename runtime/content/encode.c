// Turns structs of state into JSON and into hashes.
#include "content/encode.h"

#include "base/hash.h"
#include "content/manifest.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

json_t *encode_float(float value)
{
    if (value == floorf(value) && fabsf(value) < 1e15F) {
        return json_integer((json_int_t)value);
    }
    double shortest = value;
    for (int digits = 6; digits <= 9; digits++) {
        char text[32];
        snprintf(text, sizeof text, "%.*g", digits, (double)value);
        shortest = strtod(text, NULL);
        if ((float)shortest == value) {
            break;
        }
    }
    return json_real(shortest);
}

json_t *encode_bits(uint64_t bits)
{
    return json_sprintf("%016" PRIx64, bits);
}

static int64_t integer_at(const Field *field, const void *at)
{
    return field->size == sizeof(Int64) ? *(const Int64 *)at : *(const int32_t *)at;
}

// 0 and -0 are the same here, as no rule of the simulation tells them apart.
static bool is_same(const Field *field, const void *a, const void *b)
{
    if (field->kind == FIELD_KIND_FLOAT) {
        return *(const float *)a == *(const float *)b;
    }
    // A constant size lets the compiler inline the usual comparison.
    return field->size == sizeof(int32_t) ? memcmp(a, b, sizeof(int32_t)) == 0 : memcmp(a, b, field->size) == 0;
}

static json_t *encode_value(const Content *content, const Field *field, const void *at)
{
    switch (field->kind) {
    case FIELD_KIND_FLAG:
        return json_boolean(*(const Flag *)at);
    case FIELD_KIND_FLOAT:
        return encode_float(*(const float *)at);
    case FIELD_KIND_BITS:
        return encode_bits(*(const Bits64 *)at);
    case FIELD_KIND_WORD:
        return json_string(field->words[*(const int32_t *)at]);
    case FIELD_KIND_COLOR:
        return json_sprintf("#%08" PRIx32, *(const Color *)at);
    case FIELD_KIND_NAME:
        return json_string(content_id(content, field->table, *(const int32_t *)at));
    case FIELD_KIND_NAMES: {
        json_t *list = json_array();
        for (int32_t i = 0; i < NAME_SET_CAPACITY; i++) {
            if (name_set_has(at, i)) {
                json_array_append_new(list, json_string(content_id(content, field->table, i)));
            }
        }
        return list;
    }
    default:
        assert(field->kind == FIELD_KIND_INT && "state holds no pointers");
        return json_integer(integer_at(field, at));
    }
}

static void encode_members(const Content *content, const Shape *shape, const char *value, const char *defaults,
                           json_t *object)
{
    for (int32_t i = 0; i < shape->count; i++) {
        const Field *field = &shape->fields[i];
        const char *at = value + field->offset;
        const char *usual = defaults + field->offset;
        if (field->kind == FIELD_KIND_EMBED) {
            encode_members(content, field->shape, at, usual, object);
        } else if (!field->name || (is_same(field, at, usual) && !field->required)) {
            continue;
        } else if (field->kind == FIELD_KIND_STRUCT) {
            json_t *inner = json_object();
            encode_members(content, field->shape, at, usual, inner);
            json_object_set_new(object, field->name, inner);
        } else {
            json_object_set_new(object, field->name, encode_value(content, field, at));
        }
    }
}

json_t *encode_struct(const Content *content, const Shape *shape, const void *value)
{
    assert(shape->size <= sizeof(Defaults));
    Defaults defaults;
    shape_defaults(shape, &defaults);
    if (shape->inherit) {
        shape->inherit(content, value, &defaults);
    }
    json_t *object = json_object();
    encode_members(content, shape, value, (const char *)&defaults, object);
    return object;
}

static uint64_t hash_value(const Content *content, const Field *field, const void *at)
{
    switch (field->kind) {
    case FIELD_KIND_FLOAT: {
        float number = *(const float *)at + 0.0F; // turns -0 into 0
        uint32_t bits;
        memcpy(&bits, &number, sizeof bits);
        return bits;
    }
    case FIELD_KIND_WORD:
        return hash_text(field->words[*(const int32_t *)at]);
    case FIELD_KIND_NAME:
        return hash_text(content_id(content, field->table, *(const int32_t *)at));
    case FIELD_KIND_NAMES: {
        uint64_t sum = 0;
        for (int32_t i = 0, count = content_count(content, field->table); i < count; i++) {
            sum += name_set_has(at, i) ? hash_scramble(hash_text(content_id(content, field->table, i))) : 0;
        }
        return sum;
    }
    default:
        return (uint64_t)integer_at(field, at);
    }
}

// The result is a sum, so that the order of the fields does not matter. `names` may be NULL.
static uint64_t hash_members(const Content *content, const Shape *shape, const char *value, const char *defaults,
                             const uint64_t *names)
{
    uint64_t sum = 0;
    for (int32_t i = 0; i < shape->count; i++) {
        const Field *field = &shape->fields[i];
        const char *at = value + field->offset;
        const char *usual = defaults + field->offset;
        if (field->kind == FIELD_KIND_EMBED) {
            sum += hash_members(content, field->shape, at, usual, NULL);
        } else if (!field->name || field->cosmetic || is_same(field, at, usual)) {
            continue;
        } else if (field->kind == FIELD_KIND_STRUCT) {
            uint64_t inner = hash_members(content, field->shape, at, usual, NULL);
            sum += inner == 0 ? 0 : hash_chain(hash_text(field->name), inner);
        } else {
            sum += hash_chain(names ? names[i] : hash_text(field->name), hash_value(content, field, at));
        }
    }
    return sum;
}

void encode_prepare_hasher(Hasher *hasher, const Content *content, const Shape *shape)
{
    assert(shape->size <= sizeof(Defaults));
    hasher->content = content;
    hasher->shape = shape;
    shape_defaults(shape, &hasher->defaults);
    for (int32_t i = 0; i < shape->count; i++) {
        hasher->names[i] = shape->fields[i].name ? hash_text(shape->fields[i].name) : 0;
    }
}

uint64_t encode_hash(const Hasher *hasher, const void *value)
{
    return hash_members(hasher->content, hasher->shape, value, (const char *)&hasher->defaults, hasher->names);
}

void encode_mods(const Content *content, const Shape *shape, const void *value, json_t *mods)
{
    for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
        const void *at = (const char *)value + field->offset;
        if (field->cosmetic || field->expendable) {
            continue;
        }
        if (field->kind == FIELD_KIND_EMBED || field->kind == FIELD_KIND_STRUCT) {
            encode_mods(content, field->shape, at, mods);
        } else if (field->kind == FIELD_KIND_NAME && *(const int32_t *)at != NONE) {
            const Table *table = content_table(content, field->table);
            const Node *node = table->entries[*(const int32_t *)at].node;
            if (node && node->origin->source->mod) {
                json_t *key = json_sprintf("%s.%s", table->type->name, table->ids.items[*(const int32_t *)at]);
                json_object_set_new(mods, json_string_value(key), json_string(node->origin->source->mod->name));
                json_decref(key);
            }
        }
    }
}

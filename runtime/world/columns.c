// Compresses the columns of a pool into texts for a save, and expands them again.
#include "world/columns.h"

#include "base/packing.h"

#include <assert.h>
#include <string.h>

enum { WORD_BYTES = 4 };

json_t *columns_write(const Pool *pool)
{
    const Shape *shape = pool->type->shape;
    size_t count = (size_t)pool->count;
    json_t *json = json_pack("{si}", "count", pool->count);
    for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
        assert(field->size == WORD_BYTES && (field->kind == FIELD_KIND_INT || field->kind == FIELD_KIND_FLOAT));
        Arena arena = {0};
        const unsigned char *column = pool_column(pool, field->offset);
        unsigned char *planes = arena_reserve(&arena, pool->count, WORD_BYTES);
        for (size_t i = 0; i < count; i++) {
            uint32_t word;
            memcpy(&word, column + i * WORD_BYTES, WORD_BYTES);
            for (size_t plane = 0; plane < WORD_BYTES; plane++) {
                planes[plane * count + i] = (unsigned char)(word >> 8 * plane);
            }
        }
        Bytes packed = gzip_compress(&arena, (Bytes){planes, count * WORD_BYTES});
        json_object_set_new(json, field->name, json_string_nocheck(base64_encode(&arena, packed)));
        arena_free(&arena);
    }
    return json;
}

static bool is_in_range(const Field *field, uint32_t word)
{
    float real;
    memcpy(&real, &word, sizeof real);
    double value = field->kind == FIELD_KIND_FLOAT ? (double)real : (double)(int32_t)word;
    return value >= field_least(field) && value <= field_most(field);
}

static bool read_column(const char *text, const Field *field, const Pool *pool)
{
    Arena arena = {0};
    size_t count = (size_t)pool->count;
    Bytes planes = gzip_expand(&arena, base64_decode(&arena, text), count * WORD_BYTES);
    unsigned char *column = pool_column(pool, field->offset);
    bool is_valid = planes.data && planes.size == count * WORD_BYTES;
    for (size_t i = 0; i < count && is_valid; i++) {
        uint32_t word = 0;
        for (size_t plane = 0; plane < WORD_BYTES; plane++) {
            word |= (uint32_t)planes.data[plane * count + i] << 8 * plane;
        }
        is_valid = is_in_range(field, word);
        memcpy(column + i * WORD_BYTES, &word, WORD_BYTES);
    }
    arena_free(&arena);
    return is_valid;
}

void columns_read(Loader *loader, const Node *node, Pool *pool)
{
    const Shape *shape = pool->type->shape;
    const Node *count = node_get(node, "count");
    if (!count || count->kind != NODE_NUMBER || count->number < 0) {
        loader_error(loader, node, "bad-save", "\"%s\" must be a list, or have a \"count\"", node->key);
        return;
    }
    if (count->number > pool->capacity) {
        loader_error(loader, node, "limit", "\"%s\" has %.0f items, but \"game.limits\" leaves room for %d", node->key,
                     count->number, pool->capacity);
        return;
    }
    pool->count = (int32_t)count->number;
    for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
        const Node *text = node_get(node, field->name);
        if (!text || text->kind != NODE_TEXT || !read_column(text->text, field, pool)) {
            loader_error(loader, node_at(node, field->name), "bad-save", "the packed \"%s\" of the %s is damaged",
                         field->name, node->key);
        }
    }
}

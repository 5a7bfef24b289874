// Compresses the columns of a pool into texts for a save, and expands them again.
#include "world/columns.h"

#include "base/packing.h"

#include <assert.h>
#include <string.h>

enum { WORD_BYTES = 4 };

// One field of all the items. The key of a field within a struct is the path to it, as in "drift.x".
typedef struct {
    const char *key;
    const Field *field;
    size_t offset;
} Column;

typedef struct {
    Column *items;
    int32_t count;
} Columns;

static void list_columns(Arena *arena, const Shape *shape, const char *prefix, size_t offset, Columns *columns)
{
    for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
        const char *key = field->name ? arena_format(arena, "%s%s", prefix, field->name) : prefix;
        if (field->kind == FIELD_KIND_EMBED || field->kind == FIELD_KIND_STRUCT) {
            list_columns(arena, field->shape, field->name ? arena_format(arena, "%s.", key) : key,
                         offset + field->offset, columns);
        } else {
            assert(field->kind != FIELD_KIND_NAME || field->expendable);
            ARENA_PUSH(arena, columns->items, columns->count, ((Column){key, field, offset + field->offset}));
        }
    }
}

static unsigned char *cell_of(const Pool *pool, const Column *column, int32_t index)
{
    return pool->type->by_column ? (unsigned char *)pool_column(pool, column->offset) + (size_t)index * WORD_BYTES
                                 : (unsigned char *)pool_at(pool, index) + column->offset;
}

// The key under which a column of names lists them. The column itself holds indices into that list, or NONE.
static const char *names_key(Arena *arena, const Column *column)
{
    return arena_format(arena, "%s.names", column->key);
}

// All the first bytes come first, then all the second bytes, and so on. Every platform is little-endian.
static void write_column(const Content *content, const Pool *pool, const Column *column, json_t *json)
{
    Arena arena = {0};
    const Field *field = column->field;
    const size_t count = (size_t)pool->count;
    unsigned char *planes = arena_reserve(&arena, pool->count, field->size);
    Names names = {.exact = true};
    for (size_t i = 0; i < count; i++) {
        const unsigned char *cell = cell_of(pool, column, (int32_t)i);
        int32_t name = field->kind == FIELD_KIND_NAME ? *(const int32_t *)cell : NONE;
        if (name != NONE) {
            name = names_add(&names, &arena, content_id(content, field->table, name));
            cell = (const unsigned char *)&name;
        }
        for (size_t plane = 0; plane < field->size; plane++) {
            planes[plane * count + i] = cell[plane];
        }
    }
    Bytes packed = gzip_compress(&arena, (Bytes){planes, count * field->size});
    json_object_set_new(json, column->key, json_string_nocheck(base64_encode(&arena, packed)));
    if (field->kind == FIELD_KIND_NAME) {
        json_t *list = json_array();
        for (int32_t i = 0; i < names.count; i++) {
            json_array_append_new(list, json_string(names.items[i]));
        }
        json_object_set_new(json, names_key(&arena, column), list);
    }
    arena_free(&arena);
}

json_t *columns_write(const Content *content, const Pool *pool)
{
    Arena arena = {0};
    Columns columns = {0};
    list_columns(&arena, pool->type->shape, "", 0, &columns);
    json_t *json = json_pack("{si}", "count", pool->count);
    for (int32_t i = 0; i < columns.count; i++) {
        write_column(content, pool, &columns.items[i], json);
    }
    arena_free(&arena);
    return json;
}

// The entries that a column's list of names stands for. One that is gone from the content is NONE.
typedef struct {
    int32_t *entries;
    int32_t count;
} ColumnNames;

static ColumnNames read_names(Arena *arena, const Content *content, const Field *field, const Node *list)
{
    ColumnNames names = {.count = list && list->kind == NODE_LIST ? list->count : 0};
    names.entries = ARENA_NEW(arena, int32_t, names.count);
    for (int32_t i = 0; i < names.count; i++) {
        const Node *name = &list->children[i];
        names.entries[i] = name->kind == NODE_TEXT ? content_find_or_stand_in(content, field->table, name->text) : NONE;
    }
    return names;
}

// Returns whether a value is within its field's range. It turns the index of a name into that of its entry.
static bool accept_cell(const Field *field, ColumnNames names, void *cell)
{
    int32_t *whole = cell;
    double value = field->kind == FIELD_KIND_FLOAT ? (double)*(float *)cell : (double)*whole;
    switch (field->kind) {
    case FIELD_KIND_BITS:
        return true;
    case FIELD_KIND_FLAG:
        return value == 0 || value == 1;
    case FIELD_KIND_NAME:
        *whole = value >= 0 && value < names.count ? names.entries[*whole] : NONE;
        return value >= NONE && value < names.count;
    default:
        assert(field->size == WORD_BYTES && (field->kind == FIELD_KIND_INT || field->kind == FIELD_KIND_FLOAT));
        return value >= field_least(field) && value <= field_most(field);
    }
}

static bool read_column(const Content *content, const Node *node, const Pool *pool, const Column *column)
{
    const Field *field = column->field;
    const char *text = node_get_text(node, column->key);
    if (!text) {
        // A save may be older than a field that does not change the game.
        for (int32_t i = 0; i < pool->count; i++) {
            memset(cell_of(pool, column, i), 0, field->size);
        }
        return field->cosmetic && field->kind == FIELD_KIND_INT && field->initial == 0;
    }
    Arena arena = {0};
    const size_t count = (size_t)pool->count;
    ColumnNames names = read_names(&arena, content, field, node_get(node, names_key(&arena, column)));
    Bytes planes = gzip_expand(&arena, base64_decode(&arena, text), count * field->size);
    bool is_valid = planes.data && planes.size == count * field->size;
    for (size_t i = 0; i < count && is_valid; i++) {
        unsigned char *cell = cell_of(pool, column, (int32_t)i);
        for (size_t plane = 0; plane < field->size; plane++) {
            cell[plane] = planes.data[plane * count + i];
        }
        is_valid = accept_cell(field, names, cell);
    }
    arena_free(&arena);
    return is_valid;
}

void columns_read(Loader *loader, const Node *node, Pool *pool)
{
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
    Columns columns = {0};
    list_columns(&loader->scratch, pool->type->shape, "", 0, &columns);
    for (const Column *column = columns.items; column < columns.items + columns.count; column++) {
        if (!read_column(loader->content, node, pool, column)) {
            loader_error(loader, node_at(node, column->key), "bad-save", "the packed \"%s\" of the %s is damaged",
                         column->key, node->key);
        }
    }
}

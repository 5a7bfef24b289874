// Keeps the victims of piercing shots in one list, and builds a hash table over that list in each step that needs it.
#include "combat/shots/victims.h"

#include "world/work.h"

#include <string.h>

enum { LAST_SERIAL = 1000000000, FEWEST_BUCKETS = 64 };

// A forgotten victim has the serial number 0 until the gaps are closed.
typedef struct {
    int32_t serial;
    ObjectId victim;
} Pierce;

typedef struct {
    int32_t last;
} Serial;

// Each Pierce has the Link with the same index, and so does each bucket of the table.
typedef struct {
    int32_t next;  // the next Pierce in the same bucket
    int32_t first; // the first Pierce in the bucket with this index
} Link;

// The pool that holds this is empty until a step builds the table.
typedef struct {
    int32_t bucket_count;
    int32_t last_mark;
    bool has_gaps;
} Index;

static const Field pierce_fields[] = {
    FIELD_INT(Pierce, serial, "serial", .max = LAST_SERIAL,
              .help = "The number that identifies the piercing bullet or beam."),
    FIELD_OBJECT(Pierce, victim, "victim", .help = "An object that the shot has already hurt."),
};

static const Field serial_fields[] = {
    FIELD_INT(Serial, last, "last", .max = LAST_SERIAL, .help = "The last number that was given to a piercing shot."),
};

static const Shape pierce_shape = {SHAPE(Pierce, pierce_fields)};
static const Shape serial_shape = {SHAPE(Serial, serial_fields)};

const PoolType pierce_pool = {.name = "pierced", .shape = &pierce_shape, .per_object = 4, .per_bullet = 1};
const PoolType serial_pool = {.name = "serials", .shape = &serial_shape, .single = true};
const PoolType victim_index_pool = {.name = "victim index", .scratch_size = sizeof(Index), .fixed = 1};
const PoolType victim_link_pool = {
    .name = "victim links", .scratch_size = sizeof(Link), .per_object = 4, .per_bullet = 1};
const PoolType victim_mark_pool = {.name = "victim marks", .scratch_size = sizeof(int32_t), .per_object = 1};

int32_t victims_take_serials(World *world, int32_t count)
{
    assert(count > 0 && count <= LAST_SERIAL);
    Serial *serial = world_pool(world, &serial_pool)->items;
    serial->last = (serial->last + count - 1) % LAST_SERIAL + 1;
    return serial->last;
}

typedef struct {
    Pool *pool;
    Pierce *pierces;
    Link *links;
    Index *index;
} VictimTable;

static int32_t *bucket_of(const VictimTable *table, int32_t serial)
{
    return &table->links[(uint32_t)serial % (uint32_t)table->index->bucket_count].first;
}

static void file_pierce(const VictimTable *table, int32_t at)
{
    int32_t *bucket = bucket_of(table, table->pierces[at].serial);
    table->links[at].next = *bucket;
    *bucket = at;
}

static void file_all(const VictimTable *table)
{
    int32_t wanted = 2 * table->pool->count + FEWEST_BUCKETS;
    table->index->bucket_count = wanted < table->pool->capacity ? wanted : table->pool->capacity;
    for (int32_t i = 0; i < table->index->bucket_count; i++) {
        table->links[i].first = NONE;
    }
    for (int32_t i = 0; i < table->pool->count; i++) {
        if (table->pierces[i].serial != 0) {
            file_pierce(table, i);
        }
    }
}

static VictimTable table_of(World *world)
{
    Pool *pool = world_pool(world, &pierce_pool);
    Pool *index = world_pool(world, &victim_index_pool);
    VictimTable table = {pool, pool->items, world_pool(world, &victim_link_pool)->items, index->items};
    if (index->count == 0) {
        index->count = 1;
        *table.index = (Index){0};
        memset(world_pool(world, &victim_mark_pool)->items, 0, (size_t)world->object_pool->count * sizeof(int32_t));
        file_all(&table);
    }
    return table;
}

Victims victims_of(World *world, int32_t serial)
{
    VictimTable table = table_of(world);
    int32_t *marks = world_pool(world, &victim_mark_pool)->items;
    Victims victims = {.serial = serial, .marks = marks, .mark = ++table.index->last_mark};
    for (int32_t at = *bucket_of(&table, serial); at != NONE; at = table.links[at].next) {
        const Pierce *pierce = &table.pierces[at];
        victims.count += pierce->serial == serial;
        if (pierce->serial == serial && object_exists(world, pierce->victim)) {
            marks[pierce->victim.index] = victims.mark;
        }
        world_add_work(world, 2);
    }
    return victims;
}

static void close_gaps(const VictimTable *table)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < table->pool->count; i++) {
        if (table->pierces[i].serial != 0) {
            table->pierces[kept++] = table->pierces[i];
        }
    }
    table->pool->count = kept;
    table->index->has_gaps = false;
}

bool victims_add(World *world, Victims *victims, ObjectId id)
{
    VictimTable table = table_of(world);
    if (table.pool->count == table.pool->capacity && table.index->has_gaps) {
        world_add_work(world, 2 * (int64_t)table.pool->count);
        close_gaps(&table);
        file_all(&table);
    }
    if (!world_has_room(world, table.pool, 1)) {
        return false;
    }
    table.pierces[table.pool->count++] = (Pierce){victims->serial, id};
    if (table.pool->count > table.index->bucket_count) {
        file_all(&table);
    } else {
        file_pierce(&table, table.pool->count - 1);
    }
    ((int32_t *)world_pool(world, &victim_mark_pool)->items)[id.index] = victims->mark;
    victims->count++;
    return true;
}

void victims_forget(World *world, int32_t serial)
{
    if (world_pool(world, &pierce_pool)->count == 0) {
        return;
    }
    VictimTable table = table_of(world);
    for (int32_t *link = bucket_of(&table, serial); *link != NONE;) {
        if (table.pierces[*link].serial == serial) {
            table.pierces[*link].serial = 0;
            table.index->has_gaps = true;
            *link = table.links[*link].next;
        } else {
            link = &table.links[*link].next;
        }
        world_add_work(world, 1);
    }
}

void victims_end_step(World *world)
{
    Pool *index = world_pool(world, &victim_index_pool);
    if (index->count > 0 && ((const Index *)index->items)->has_gaps) {
        VictimTable table = table_of(world);
        close_gaps(&table);
    }
    index->count = 0;
}

// Lists objects, their components and their fields as rows of the inspector.
#include "ui/tools/object_rows.h"

#include "combat/weapons.h"
#include "game/game.h"
#include "kit/health.h"
#include "kit/lifetime.h"
#include "kit/motion.h"
#include "kit/state_machine.h"
#include "world/prefabs.h"
#include "world/transform.h"

#include <inttypes.h>

enum { MOST_LISTED = 200, MOST_TICKS = 24 };

static const char *point_text(Arena *arena, Vec2 point)
{
    return arena_format(arena, "%.6g, %.6g", round(point.x * 100.0) / 100 + 0, round(point.y * 100.0) / 100 + 0);
}

static const char *names_text(Arena *arena, const Content *content, const TableType *table, const NameSet *set)
{
    const char *text = "";
    for (int32_t i = 0; i < content_count(content, table) && i < NAME_SET_CAPACITY; i++) {
        if (name_set_has(set, i)) {
            text = arena_format(arena, "%s%s%s", text, text[0] ? ", " : "", content_id(content, table, i));
        }
    }
    return text;
}

const char *object_rows_value(Arena *arena, const Content *content, const Field *field, const void *at)
{
    switch (field->kind) {
    case FIELD_KIND_FLAG:
        return *(const Flag *)at ? "true" : "false";
    case FIELD_KIND_INT:
        return arena_format(arena, "%" PRId64,
                            field->size == sizeof(Int64) ? *(const Int64 *)at : *(const int32_t *)at);
    case FIELD_KIND_FLOAT:
        return arena_format(arena, "%.6g", (double)*(const float *)at);
    case FIELD_KIND_WORD:
        return field->words[*(const int32_t *)at];
    case FIELD_KIND_COLOR:
        return arena_format(arena, "#%08" PRIx32, *(const Color *)at);
    case FIELD_KIND_NAME:
        return content_id(content, field->table, *(const int32_t *)at);
    case FIELD_KIND_NAMES:
        return names_text(arena, content, field->table, at);
    default:
        return field->shape == &point_shape || field->shape == &scale_shape ? point_text(arena, *(const Vec2 *)at) : "";
    }
}

const char *object_rows_name(const World *world, ObjectId id)
{
    if (!object_exists(world, id)) {
        return "none";
    }
    int32_t blueprint = world->objects[id.index].blueprint;
    int32_t prefab = blueprint == NONE ? NONE : blueprint_get(world->content, blueprint)->prefab;
    bool is_named = object_traits(world, id)->name != NONE;
    if (!is_named && prefab != NONE) {
        return content_id(world->content, &prefab_table, prefab);
    }
    return object_name(world, id)[0] ? object_name(world, id) : "object";
}

// Adds a row for each field. The rows are indented by `indent` more than the panel's other rows.
static void add_fields(Panel *panel, const World *world, const Shape *shape, const void *value, int32_t indent)
{
    panel->indent += indent;
    for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
        const void *at = (const char *)value + field->offset;
        bool is_line = field->shape == &point_shape || field->shape == &scale_shape;
        if (field->kind == FIELD_KIND_EMBED) {
            add_fields(panel, world, field->shape, at, 0);
        } else if (field->shape == &object_id_shape) {
            panel_add_value(panel, field->name, "%s", object_rows_name(world, *(const ObjectId *)at))->hint =
                field->help;
        } else if (field->kind == FIELD_KIND_STRUCT && !is_line) {
            panel_add(panel, ROW_VALUE, field->name)->hint = field->help;
            add_fields(panel, world, field->shape, at, 1);
        } else if (field->name) {
            const char *text = object_rows_value(panel->ui->frame, world->content, field, at);
            panel_add_value(panel, field->name, "%s", text)->hint = field->help;
        }
    }
    panel->indent -= indent;
}

static const char *time_text(Arena *arena, int32_t steps)
{
    return arena_format(arena, "%.2f s (%d)", (double)steps / STEPS_PER_SECOND, steps);
}

static void add_motion(Panel *panel, const World *world, const Motion *motion)
{
    const Contacts *touch = &motion->contacts;
    const char *contacts = arena_format(panel->ui->frame, "%s%s%s", touch->on_floor ? ", floor" : "",
                                        touch->on_wall ? ", wall" : "", touch->on_ceiling ? ", ceiling" : "");
    panel_add_value(panel, "velocity", "%s", point_text(panel->ui->frame, motion_velocity(motion)));
    panel_add_value(panel, "contacts", "%s", contacts[0] ? contacts + 2 : "none");
    if (motion->now.mode == MOTION_PLATFORMER) {
        const char *floor =
            object_exists(world, touch->floor_body) ? object_rows_name(world, touch->floor_body) : "terrain";
        panel_add_value(panel, "stands on", "%s",
                        touch->on_floor
                            ? arena_format(panel->ui->frame, "%s, %.0f°", floor, (double)motion_floor_degrees(motion))
                            : "nothing");
    }
}

static void add_health(Panel *panel, const World *world, const Health *health)
{
    bool has_most = health->now.max_life < HEALTH_MAX_LIFE;
    const char *most = has_most ? arena_format(panel->ui->frame, " / %.4g", (double)health->now.max_life) : "";
    const char *text = arena_format(panel->ui->frame, "%.4g%s%s", (double)health->now.life, most,
                                    health_is_dead(health) || health_can_be_hurt(world, health) ? "" : ", safe");
    panel_add_bar(panel, "life", text, has_most ? health->now.life / health->now.max_life : 1, PANEL_GOOD);
}

static float slot_steps(const IntensitySlot *slot)
{
    return (float)(slot->min + slot->max) / 2 + 1;
}

// A slot is as wide as it lasts on average, and one that shoots has a tick for each time that it does.
static void add_timeline(Panel *panel, const Gun *gun, const WeaponDef *weapon)
{
    IntensityList slots = weapon->intensity;
    float total = 0;
    for (int32_t i = 0; i < slots.count; i++) {
        total += slot_steps(&slots.items[i]) * (float)slots.items[i].repeat;
    }
    BarSegment *segments = NULL;
    int32_t count = 0;
    float mark = 0;
    int32_t current = (gun->clock.slot + (gun->clock.acted > 0 ? 0 : slots.count - 1)) % slots.count;
    for (int32_t i = 0; i < slots.count; i++) {
        const IntensitySlot *slot = &slots.items[i];
        float turn = slot_steps(slot) / total;
        int32_t ticks = slot->type == SLOT_SHOOT && slot->repeat <= MOST_TICKS ? slot->repeat : 1;
        BarSegment segment = {turn * (float)slot->repeat / (float)ticks,
                              slot->type == SLOT_SHOOT ? PANEL_BAD : 0x3a4a66ff};
        for (int32_t tick = 0; tick < ticks; tick++) {
            ARENA_PUSH(panel->ui->frame, segments, count, segment);
        }
        int32_t turns = i == current && gun->clock.acted > 0 ? gun->clock.acted : slot->repeat;
        float left = i == current ? float_min((float)gun->clock.wait / slot_steps(slot), 1) : 0;
        mark += i <= current ? turn * ((float)turns - left) : 0;
    }
    Row *row = panel_add(panel, ROW_BAR, weapon->id);
    row->value = arena_format(panel->ui->frame, "slot %d of %d, %d left", current + 1, slots.count, gun->clock.wait);
    row->hint = "These are the weapon's slots in order. A red one fires and then waits, and a grey one only waits. The "
                "white mark shows where the weapon is now.";
    row->segments = segments;
    row->segment_count = count;
    row->mark = float_clamp(mark, 0.001F, 1);
}

static void add_guns(Panel *panel, const World *world, ObjectId id)
{
    const Pool *guns = world_pool(world, &gun_pool);
    for (const Gun *gun = guns->items, *end = gun + guns->count; gun < end; gun++) {
        if (object_same(gun->owner, id) && gun->mount != NONE && !gun->follows) {
            add_timeline(panel, gun,
                         ((const MountDef *)content_entry(world->content, &mount_table, gun->mount))->weapon);
        }
    }
}

// Adds the values that are worth seeing without unfolding the row.
static void add_summary(Panel *panel, const World *world, const ComponentType *type, const Component *item)
{
    Arena *arena = panel->ui->frame;
    if (type == &motion_component) {
        add_motion(panel, world, (const Motion *)item);
    } else if (type == &health_component) {
        add_health(panel, world, (const Health *)item);
    } else if (type == &state_machine_component) {
        const StateMachine *machine = (const StateMachine *)item;
        panel_add_value(panel, "state", "%s", content_id(world->content, &state_table, machine->current));
        panel_add_value(panel, "time in it", "%s", time_text(arena, machine->time));
    } else if (type == &lifetime_component) {
        panel_add_value(panel, "time left", "%s", time_text(arena, ((const Lifetime *)item)->remaining));
    } else if (type == &weapons_component) {
        add_guns(panel, world, item->owner);
    }
}

static Row *add_object(Panel *panel, const World *world, ObjectId id, int32_t select)
{
    Row *row = panel_add_value(panel, object_rows_name(world, id), "%s",
                               point_text(panel->ui->frame, transform_world(world, id)->position));
    row->action = select;
    row->argument = id.index;
    row->is_dim = !world->awake[id.index];
    return row;
}

void object_rows_list(Panel *panel, const World *world, int32_t select)
{
    for (int32_t slot = 0, listed = 0; slot < world->object_pool->count && listed < MOST_LISTED; slot++) {
        if (world->awake[slot] && world->objects[slot].parent == NONE) {
            add_object(panel, world, object_in_slot(world, slot), select);
            listed++;
        }
    }
}

static void add_hierarchy(Panel *panel, const World *world, ObjectId id, int32_t select)
{
    int32_t root = object_root(world, id).index;
    for (int32_t slot = root, listed = 0; slot != NONE && listed++ < MOST_LISTED;
         slot = object_walk(world, root, slot)) {
        Row *row = add_object(panel, world, object_in_slot(world, slot), select);
        row->is_chosen = slot == id.index;
        for (int32_t above = slot; above != root && row->indent < 8; above = world->objects[above].parent) {
            row->indent++;
        }
    }
}

void object_rows_describe(Panel *panel, const World *world, ObjectId id, int32_t select)
{
    const Content *content = world->content;
    const Traits *traits = object_traits(world, id);
    add_hierarchy(panel, world, id, select);
    Row *heading = panel_add(panel, ROW_HEADING, "object");
    heading->hint = "Click a heading for all of its fields.";
    bool is_open = panel_fold(panel, heading, "object");
    const char *from = content_id(content, &blueprint_table, world->objects[id.index].blueprint);
    panel_add_value(panel, "from", "%s", from)->hint = from;
    panel_add_value(panel, "tags", "%s", names_text(panel->ui->frame, content, &tag_table, &traits->tags));
    if (is_open) {
        add_fields(panel, world, &traits_shape, traits, 1);
    }
    const ComponentType *types[SCHEMA_CAPACITY];
    for (int32_t i = 0, count = component_list(world, id, types); i < count; i++) {
        const Component *item = component_get(world, id, types[i]);
        heading = panel_add(panel, ROW_HEADING, types[i]->part.name);
        heading->value = item->enabled ? NULL : "off";
        heading->hint = types[i]->part.help;
        is_open = panel_fold(panel, heading, types[i]->part.name);
        add_summary(panel, world, types[i], item);
        if (is_open) {
            add_fields(panel, world, types[i]->state, item, 1);
        }
    }
}

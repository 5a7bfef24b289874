// Gathers the outlines of a piece and its children, and writes their new sizes.
#include "edit/outlines.h"

#include "edit/writing.h"
#include "kit/areas.h"
#include "kit/hurtbox.h"
#include "world/transform.h"

static ObjectId child_from(const World *world, ObjectId parent, const Blueprint *blueprint)
{
    ObjectId child = object_first_child(world, parent);
    while (object_exists(world, child) && world->objects[child.index].blueprint != blueprint->index) {
        child = object_next_sibling(world, child);
    }
    return child;
}

// Returns NULL for a component that the runtime has added itself, and whose area follows another.
static const Address *address_of(const Address *object, const ComponentType *type)
{
    const Address *component = address_member(address_member(object, "components"), type->part.name);
    bool is_hit_box = type == &hurtbox_component && shape_find(object->field.shape, "hitBox");
    if (component->node) {
        return component;
    }
    return is_hit_box ? address_member(object, "hitBox") : NULL;
}

static void gather(Outlines *outlines, const World *world, ObjectId id, const Address *object, bool is_child)
{
    const Body *body = &object_traits(world, id)->body;
    for (int32_t i = 0; i < AREA_COMPONENT_COUNT; i++) {
        const Component *item = component_get(world, id, area_components[i]);
        const Address *address = item ? address_of(object, area_components[i]) : NULL;
        if (address) {
            const HitArea *area = area_of(area_components[i], item);
            Vec2 size = {area->width > 0 ? area->width : body->width, area->height > 0 ? area->height : body->height};
            bool has_name = is_child && object_traits(world, id)->name != NONE;
            Outline outline = {has_name ? arena_format(object->arena, "%s %s", object_name(world, id), address->key)
                                        : address->key,
                               area_components[i], address, *transform_world(world, id),
                               rect_around(area->offset, vec_scale(size, 0.5F))};
            ARENA_PUSH(object->arena, outlines->items, outlines->count, outline);
        }
    }
    const Blueprint *blueprint = blueprint_get(world->content, world->objects[id.index].blueprint);
    const Address *children = address_member(object, "children");
    for (int32_t i = 0; i < blueprint->children.count && i < address_count(children); i++) {
        ObjectId child = child_from(world, id, &blueprint->children.items[i]);
        if (object_exists(world, child)) {
            gather(outlines, world, child, address_item(children, i), true);
        }
    }
}

Outlines outlines_of(const Board *board, const Piece *piece, bool of_kind)
{
    const World *world = board->game->world;
    const Shape *shape = piece->address->field.shape;
    Outlines outlines = {0};
    if (object_exists(world, piece->id)) {
        gather(&outlines, world, piece->id, !of_kind && shape_find(shape, "components") ? piece->address : piece->kind,
               false);
    } else if (shape_find(shape, "points") && !address_member(piece->address, "points")->node) {
        Outline box = {"box", NULL, piece->address, {.scale = {1, 1}, .turn = {1, 0}}, piece->bounds};
        ARENA_PUSH(piece->address->arena, outlines.items, outlines.count, box);
    }
    return outlines;
}

Vec2 outline_local(const Outline *outline, Vec2 point)
{
    const Transform *space = &outline->space;
    Vec2 offset = vec_unrotate(vec_subtract(point, space->position), space->turn);
    return (Vec2){space->scale.x == 0 ? 0 : offset.x / space->scale.x,
                  space->scale.y == 0 ? 0 : offset.y / space->scale.y};
}

bool outline_resize(Drafts *drafts, const Outline *outline, Rect box)
{
    const Address *address = outline->address;
    Vec2 size = rect_size(box);
    Vec2 was = rect_size(outline->box);
    bool is_written = (size.x == was.x || write_number(drafts, address_member(address, "width"), size.x)) &&
                      (size.y == was.y || write_number(drafts, address_member(address, "height"), size.y));
    if (outline->type) {
        return is_written && write_point(drafts, address_member(address, "offset"), rect_centre(box));
    }
    return is_written && write_number(drafts, address_member(address, "left"), box.left) &&
           write_number(drafts, address_member(address, "top"), box.top);
}

// Declares the fields of a blueprint, completes blueprints as they load, and spawns objects from them.
#include "world/blueprint.h"

#include "content/decode.h"
#include "look/effects.h"
#include "look/sprites.h"
#include "world/prefabs.h"
#include "world/transform.h"

const TableType blueprint_table = {.name = "blueprints", .noun = "entry", .derived = true, .exact = true};

static void finish_blueprint(Loader *loader, const Node *node, void *value)
{
    Blueprint *blueprint = value;
    Traits *traits = &blueprint->traits;
    if (blueprint->prefab != NONE) {
        loader_error(loader, node_at(node, "prefab"), "misplaced-key",
                     "only a scene's object or a child starts from a \"prefab\"; an entry starts from another of its "
                     "table with \"extends\"");
    }
    blueprint->index = loader_add_here(loader, &blueprint_table, node, blueprint);
    if (traits->name == NONE && node->key) {
        traits->name = loader_add(loader, &name_table, node->key, NULL);
    }
    const Node *render = node_get(node, "render");
    int32_t sizing_sprite = render ? traits->render.sprite : blueprint->sprite;
    if (sizing_sprite != NONE) {
        Vec2 size = sprite_get(loader->content, sizing_sprite)->size;
        traits->body.width = traits->body.width > 0 ? traits->body.width : size.x;
        traits->body.height = traits->body.height > 0 ? traits->body.height : size.y;
    }
    // A `render` that has only a colour, as those of the supplied prefabs do, is a stand-in until there is a picture.
    bool is_stand_in = !node_get(render, "type") && !node_get(render, "sprite") && !node_get(render, "text");
    if (blueprint->sprite != NONE && is_stand_in) {
        traits->render.type = RENDER_SPRITE;
        traits->render.sprite = blueprint->sprite;
    }
    for (int32_t i = 0; i < blueprint->components.count; i++) {
        Part part = blueprint->components.items[i];
        const ComponentType *type = (const ComponentType *)part.type;
        if (type->complete) {
            type->complete(loader, node_get(node_get(node, "components"), type->part.name), traits,
                           (void *)part.settings);
        }
    }
}

static const Field motion_look_fields[] = {
    FIELD_NAME(MotionLook, trail, "trail", .table = &effect_table,
               .help = "The effect that the object leaves behind it all the time."),
    FIELD_FLOAT(MotionLook, bank_degrees, "bankDegrees", .min = -80, .max = 80,
                .help = "The angle by which the object's picture rolls when it flies sideways, in degrees."),
    FIELD_FLOAT(MotionLook, spin_degrees, "spinDegrees", .min = -180, .max = 180,
                .help = "The angle by which the object's picture turns clockwise, in degrees per step. The object "
                        "itself does not turn."),
    FIELD_FLAG(MotionLook, turns, "turns",
               .help = "Whether the object's picture turns so that its bottom points the way that the object moves."),
    FIELD_FLAG(MotionLook, lies_flat, "liesFlat",
               .help =
                   "In a dungeon, whether the object's picture lies flat on the floor rather than standing upright."),
    FIELD_FLOAT(MotionLook, hover, "hover", .max = 1000,
                .help = "In a dungeon, how far above the floor the object's picture floats, in pixels."),
};

static const Shape motion_look_shape = {SHAPE(MotionLook, motion_look_fields)};

static const char *const forward_words[] = {"usual", "right", "down", "left", "up", NULL};

static const Field blueprint_fields[] = {
    FIELD_NAME(Blueprint, prefab, "prefab", .table = &prefab_table,
               .help = "The prefab that the object is a copy of. Only a child, a tile's object or an object in a scene "
                       "can have this key."),
    FIELD_NAME(Blueprint, sprite, "sprite", .alias = "animatedSprite", .table = &sprite_table,
               .help = "The object's picture. It also sets the size of the object's `body`, unless you give one."),
    FIELD_EMBED(Blueprint, traits, &traits_shape),
    FIELD_WORD(Blueprint, forward, "forward", .words = forward_words,
               .help =
                   "The side of the object that is its front, from which it fires. With `usual`, a wave's hero faces "
                   "up, a wave's enemy faces down, a child faces as its parent does, and other objects face right."),
    FIELD_EMBED(Blueprint, motion_look, &motion_look_shape),
    FIELD_PARTS(Blueprint, components, "components",
                .help = "The object's components, by name, each with its settings."),
    FIELD_LIST(Blueprint, children, "children", .shape = &placed_shape, .label = placed_label_child,
               .help = "The objects that are attached to this object and move with it."),
    FIELD_DERIVED(Blueprint, index),
};

const Shape blueprint_shape = {SHAPE(Blueprint, blueprint_fields), .finish = finish_blueprint};

Vec2 blueprint_half_body(const Blueprint *blueprint)
{
    const Traits *traits = &blueprint->traits;
    return vec_multiply((Vec2){traits->body.width / 2, traits->body.height / 2}, vec_abs(traits->scale));
}

const void *blueprint_settings(const Blueprint *blueprint, const ComponentType *type)
{
    for (int32_t i = 0; i < blueprint->components.count; i++) {
        if (blueprint->components.items[i].type == &type->part) {
            return blueprint->components.items[i].settings;
        }
    }
    return NULL;
}

void blueprint_tag(Loader *loader, const Node *node, Blueprint *blueprint, const char *tag)
{
    int32_t index = loader_resolve(loader, &tag_table, &(Node){.kind = NODE_TEXT, .text = tag, .origin = node->origin});
    if (index != NONE) {
        name_set_put(&blueprint->traits.tags, index, true);
    }
}

void blueprint_provide(Loader *loader, const Node *node, Blueprint *blueprint, const ComponentType *type,
                       const void *settings)
{
    const Shape *shape = type->part.settings;
    void *own = shape ? arena_copy(loader->arena, settings, shape->size) : NULL;
    const Node *given = node_get(node_get(node, "components"), type->part.name);
    if (given) {
        decode_over(loader, given, shape, own);
    }

    // Components attach in the order in which their types were registered, so that each can find those that it needs.
    const Schema *schema = &loader->content->schema;
    Part *parts = ARENA_NEW(loader->arena, Part, blueprint->components.count + 1);
    PartList list = {.items = parts};
    for (int32_t i = 0, next = 0; i < schema->part_count; i++) {
        bool had = next < blueprint->components.count && blueprint->components.items[next].type == schema->parts[i];
        if (schema->parts[i] == &type->part) {
            parts[list.count++] = (Part){&type->part, own};
        } else if (had) {
            parts[list.count++] = blueprint->components.items[next];
        }
        next += had;
    }
    blueprint->components = list;
}

ObjectId blueprint_spawn(World *world, const Blueprint *blueprint, ObjectId parent, Vec2 position)
{
    assert(blueprint->index >= 0 && blueprint->index < content_count(world->content, &blueprint_table));
    Traits traits = blueprint->traits;
    traits.position = transform_clamp(position);
    ObjectId id = object_create(world, &traits, parent);
    if (!object_exists(world, id)) {
        return NO_OBJECT;
    }
    world->objects[id.index].blueprint = blueprint->index;
    for (int32_t i = 0; i < blueprint->components.count; i++) {
        Part part = blueprint->components.items[i];
        // The gaps left in this step can fill a component pool. A ship that lacks a component might never move, or
        // never die.
        if (!component_add(world, id, (const ComponentType *)part.type, part.settings)) {
            object_destroy(world, id);
            return NO_OBJECT;
        }
    }
    world_add_work(world, 8 * (int64_t)blueprint->children.count);
    for (int32_t i = 0; i < blueprint->children.count; i++) {
        const Blueprint *child = &blueprint->children.items[i];
        blueprint_spawn(world, child, id, child->traits.position);
    }
    return id;
}

// Checks the components of a blueprint against each other, and fills in the bodies and shapes that they imply.
#include "kit/blueprint_check.h"

#include "content/loader.h"
#include "kit/animator.h"
#include "kit/animator_def.h"
#include "kit/areas.h"
#include "kit/controls.h"
#include "kit/hitbox.h"
#include "kit/physics/physics.h"
#include "kit/rules/machine_def.h"
#include "kit/state_machine.h"
#include "kit/zones.h"
#include "look/sprites.h"
#include "world/prefabs.h"
#include "world/tiles.h"

// An area on a solid body reaches this many pixels beyond the body, unless the area has a size of its own.
#define SOLID_SKIN 2.0F
#define WIDEST_AREA 1e6F

// Each member describes the object, or else its nearest ancestor that has such a component.
typedef struct {
    bool has_health;
    const Node *states;
    const void *animator; // its settings
    const MachineDef *phases;
} Inherited;

static const Node *component_node(const Node *object, const ComponentType *type)
{
    return node_get(node_get(object, "components"), type->part.name);
}

static bool is_about_self(const Node *word)
{
    const Node *who = node_get(word, "target") ? node_get(word, "target") : node_get(word, "of");
    return !who || (who->kind == NODE_TEXT && text_compare_folded(who->text, "self") == 0);
}

// Checks that the rule words about `self` name only its own states and clips. Every item of a list may be such a word.
static void check_own_names(Loader *loader, const Node *node, Inherited own)
{
    for (int32_t i = 0; node && i < node->count; i++) {
        const Node *child = &node->children[i];
        if (node->kind == NODE_LIST && is_about_self(child)) {
            loader_check_member(loader, own.states ? node_get(child, "go") : NULL, own.states, "state");
            loader_check_member(loader, own.states ? node_get(child, "state") : NULL, own.states, "state");
            loader_check_member(loader, own.states ? node_get(child, "previousState") : NULL, own.states, "state");
            animator_check_clip(loader, own.animator, node_get(child, "play"));
            animator_check_clip(loader, own.animator, node_get(child, "playing"));
        }
        check_own_names(loader, child, own);
    }
}

static void check_body(Loader *loader, const Node *node, const Blueprint *blueprint)
{
    BodyType type = (BodyType)blueprint->traits.body.type;
    const Node *motion = component_node(node, &motion_component);
    const Node *dynamics = component_node(node, &dynamics_component);
    if (motion && type != BODY_KINEMATIC) {
        loader_report(loader, (Problem){SEVERITY_ERROR, "body-not-kinematic", motion->origin, AT_KEY, NULL},
                      "\"motion\" needs a kinematic body, but this one is %s; set the body's \"type\" to \"kinematic\"",
                      type == BODY_STATIC ? "static, and never moves" : "dynamic, and moves as \"dynamics\" says");
    } else if (dynamics && type != BODY_DYNAMIC) {
        loader_report(loader, (Problem){SEVERITY_ERROR, "body-not-dynamic", dynamics->origin, AT_KEY, NULL},
                      "\"dynamics\" needs a body whose \"type\" is \"dynamic\"");
    }
    bool is_solid = type != BODY_KINEMATIC || blueprint_settings(blueprint, &solid_component);
    if (is_solid && blueprint->traits.render.type != RENDER_SPRITE &&
        fmodf(blueprint->traits.rotation_degrees, 180) != 0) {
        loader_warn(loader, node_at(node, "rotationDegrees"), "body-is-upright",
                    "this turns the picture, but a solid body stays upright; for a ramp, put a polygon in \"solids\"");
    }
}

// Returns a copy of `states` with an enemy's phases added, because rules can name a phase as a state.
static const Node *with_phases(Loader *loader, const Node *states, const MachineDef *phases)
{
    Node all = {.kind = NODE_OBJECT};
    for (int32_t i = 0; i < states->count; i++) {
        ARENA_PUSH(&loader->scratch, all.children, all.count, states->children[i]);
    }
    for (int32_t i = 0; i < phases->states.count; i++) {
        Node phase = {.kind = NODE_OBJECT, .key = phases->states.items[i].id, .origin = states->origin};
        ARENA_PUSH(&loader->scratch, all.children, all.count, phase);
    }
    node_sort(&all);
    return arena_copy(&loader->scratch, &all, sizeof all);
}

static void check_tree(Loader *loader, const Blueprint *blueprint, Inherited own)
{
    const Node *node = blueprint_node(loader->content, blueprint);
    const Node *machine = component_node(node, &state_machine_component);
    const void *animator = blueprint_settings(blueprint, &animator_component);
    const HurtboxDef *hurtbox = blueprint_settings(blueprint, &hurtbox_component);
    const MachineDef *phases = blueprint_settings(blueprint, &phases_component);
    own.has_health |= blueprint_settings(blueprint, &health_component) != NULL;
    own.states = machine ? node_get(machine, "states") : own.states;
    own.phases = phases ? phases : own.phases;
    own.states = machine && own.phases ? with_phases(loader, own.states, own.phases) : own.states;
    own.animator = animator ? animator : own.animator;
    check_body(loader, node, blueprint);
    check_own_names(loader, node_get(node, "components"), own);
    if (hurtbox && hurtbox->now.health == NONE && !own.has_health) {
        loader_report(loader,
                      (Problem){SEVERITY_WARNING, "hurtbox-without-health",
                                component_node(node, &hurtbox_component)->origin, AT_KEY, NULL},
                      "this hurtbox has no \"health\" on its object or above it, so hits on it are ignored");
    }
    for (int32_t i = 0; i < blueprint->children.count; i++) {
        check_tree(loader, &blueprint->children.items[i], own);
    }
}

void blueprint_check(Loader *loader, const Blueprint *blueprint, bool is_whole)
{
    check_tree(loader, blueprint, (Inherited){.has_health = !is_whole});
}

static bool needs_body(const Blueprint *blueprint)
{
    const MotionDef *motion = blueprint_settings(blueprint, &motion_component);
    bool needs = (motion && motion->mode != MOTION_FREE) || blueprint->traits.body.type != BODY_KINEMATIC ||
                 blueprint_settings(blueprint, &controls_component) || blueprint_settings(blueprint, &solid_component);
    for (int32_t i = 0; i < AREA_COMPONENT_COUNT; i++) {
        const HitArea *area = blueprint_settings(blueprint, area_components[i]);
        needs |= area && (area->width == 0 || area->height == 0);
    }
    return needs;
}

static void add_default_component(Loader *loader, Blueprint *blueprint, const ComponentType *type)
{
    if (!blueprint_settings(blueprint, type)) {
        void *settings = arena_array(&loader->scratch, 1, type->part.settings->size);
        shape_defaults(type->part.settings, settings);
        blueprint_provide(loader, blueprint_node(loader->content, blueprint), blueprint, type, settings);
    }
}

void blueprint_add_solidity(Loader *loader, Blueprint *blueprint)
{
    const Body *body = &blueprint->traits.body;
    if (body->type != BODY_KINEMATIC) {
        add_default_component(loader, blueprint, &solid_component);
    }
    if (body->type == BODY_DYNAMIC) {
        add_default_component(loader, blueprint, &dynamics_component);
    }
    // Nothing can enter a solid body, so an area of the same size would never be touched.
    for (int32_t i = 0; i < AREA_COMPONENT_COUNT && blueprint_settings(blueprint, &solid_component); i++) {
        HitArea *area = (HitArea *)blueprint_settings(blueprint, area_components[i]);
        if (area && area_components[i] != &hurtbox_component) {
            area->width = area->width > 0 ? area->width : float_min(body->width + 2 * SOLID_SKIN, WIDEST_AREA);
            area->height = area->height > 0 ? area->height : float_min(body->height + 2 * SOLID_SKIN, WIDEST_AREA);
        }
    }
}

// Gives a moving hitbox a body of its size, so that walls stop it as they stop other moving objects.
static void give_missile_a_body(Blueprint *blueprint)
{
    const HitboxDef *hitbox = blueprint_settings(blueprint, &hitbox_component);
    Body *body = &blueprint->traits.body;
    if (hitbox && body->width == 0 && blueprint_settings(blueprint, &motion_component)) {
        *body = (Body){body->type, hitbox->area.width, hitbox->area.height};
    }
}

// Completes a blueprint and its children, and returns whether any of them is drawn.
static bool complete_tree(Loader *loader, Blueprint *blueprint)
{
    const Node *node = blueprint_node(loader->content, blueprint);
    Traits *traits = &blueprint->traits;
    if (needs_body(blueprint)) {
        traits->body.width = traits->body.width > 0 ? traits->body.width : SPRITE_STAND_IN_SIDE;
        traits->body.height = traits->body.height > 0 ? traits->body.height : SPRITE_STAND_IN_SIDE;
    }
    give_missile_a_body(blueprint);
    blueprint_add_solidity(loader, blueprint);
    // By default a dead hero is not removed, so that the player still sees it when the game ends.
    HealthDef *health = (HealthDef *)blueprint_settings(blueprint, &health_component);
    if (health && name_set_has(&traits->tags, content_find(loader->content, &tag_table, "hero"))) {
        health->destroy_on_death &= node_get(component_node(node, &health_component), "destroyOnDeath") != NULL;
    }
    bool is_drawn = traits->render.type != RENDER_NOTHING || node_get(node, "render") ||
                    blueprint_settings(blueprint, &animator_component);
    for (int32_t i = 0; i < blueprint->children.count; i++) {
        is_drawn |= complete_tree(loader, (Blueprint *)&blueprint->children.items[i]);
    }
    return is_drawn;
}

// Draws the body as a rectangle. Without a body, it draws the area of a hitbox, a pickup or a checkpoint.
static void give_plain_shape(const Content *content, Blueprint *blueprint)
{
    const GameColors *colors = &game_def(content)->colors;
    Traits *traits = &blueprint->traits;
    const ComponentType *const shown[] = {&hitbox_component, &pickup_component, &checkpoint_component};
    const HitArea *area = NULL;
    for (int32_t i = 0; i < COUNT_OF(shown) && !area; i++) {
        area = blueprint_settings(blueprint, shown[i]);
    }
    if (name_set_has(&traits->tags, content_find(content, &tag_table, "hero"))) {
        traits->render.color = colors->accent;
    } else if (blueprint_settings(blueprint, &hitbox_component)) {
        traits->render.color = colors->danger;
    } else {
        traits->render.color = area ? colors->text : colors->dim;
    }
    if (traits->body.width > 0) {
        traits->render.type = RENDER_RECTANGLE;
    } else if (area) {
        traits->render.type = area->shape == HIT_SHAPE_CIRCLE ? RENDER_CIRCLE : RENDER_RECTANGLE;
        traits->render.width = float_min(area->width, 100000);
        traits->render.height = float_min(area->height, 100000);
        traits->render.offset = area->offset;
    }
}

void blueprint_complete(Loader *loader, const Blueprint *blueprint, bool is_whole)
{
    // A blueprint that had an error is not in the table of blueprints.
    if (!blueprint || blueprint->index >= content_count(loader->content, &blueprint_table) ||
        blueprint_get(loader->content, blueprint->index) != blueprint) {
        return;
    }
    blueprint_check(loader, blueprint, is_whole);
    if (!complete_tree(loader, (Blueprint *)blueprint)) {
        give_plain_shape(loader->content, (Blueprint *)blueprint);
    }
}

// A prefab that has been placed is checked in that place, where its parents are known.
static void complete_prefabs_and_tiles(Loader *loader)
{
    const Content *content = loader->content;
    bool *is_placed = ARENA_NEW(&loader->scratch, bool, content_count(content, &prefab_table));
    for (int32_t i = 0; i < content_count(content, &blueprint_table); i++) {
        if (blueprint_get(content, i)->prefab != NONE) {
            is_placed[blueprint_get(content, i)->prefab] = true;
        }
    }
    for (int32_t i = 0; i < content_count(content, &prefab_table); i++) {
        blueprint_complete(loader, prefab_get(content, i), !is_placed[i]);
    }
    for (int32_t i = 0; i < content_count(content, &tileset_table); i++) {
        const TilesetDef *tileset = content_entry(content, &tileset_table, i);
        for (int32_t t = 0; t < tileset->tiles.count; t++) {
            blueprint_complete(loader, &tileset->tiles.items[t].object, true);
        }
    }
}

const TableType prefab_check_table = {
    .name = "prefabChecks", .noun = "prefab", .derived = true, .is_late = true, .finish = complete_prefabs_and_tiles};

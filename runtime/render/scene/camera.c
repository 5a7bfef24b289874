// Moves a scene's camera after its object, within the scene's bounds.
#include "render/scene/camera.h"

#include "kit/motion.h"
#include "kit/rules/language.h"
#include "modes/scene/scene.h"
#include "render/pixel_grid.h"
#include "world/player.h"
#include "world/transform.h"

// The camera cuts to an object that is further away than this, rather than panning.
#define FURTHEST_PAN 900.0F

// In one step, the camera goes this share of the way to its new lead.
#define LEAD_AGILITY 0.035F

static ObjectId followed(const World *world, const CameraDef *def)
{
    const char *name = who_name(world->content, def->follows);
    return name[0] ? object_named(world, name) : player_hero(world, 0);
}

void camera_follow(Camera *camera, const World *world, const SceneDef *scene)
{
    const CameraDef *def = &scene->camera;
    ObjectId id = followed(world, def);
    Vec2 goal = camera->is_placed ? camera->anchor : rect_centre(scene->extent);
    if (object_exists(world, id)) {
        goal = vec_add(transform_world(world, id)->position, def->offset);
    }
    if (!camera->is_placed || vec_length(vec_subtract(goal, camera->focus)) > FURTHEST_PAN + def->look_ahead) {
        *camera = (Camera){true, goal, {0, 0}, goal, goal};
    }
    const Motion *motion = component_get(world, id, &motion_component);
    if (motion && !vec_is_zero(motion->move)) {
        camera->lead = vec_mix(camera->lead, vec_scale(motion->move, def->look_ahead), LEAD_AGILITY);
    }
    camera->anchor = rect_confine(rect_around(goal, vec_abs(def->dead_zone)), camera->anchor, (Vec2){0, 0});
    camera->previous = camera->focus;
    camera->focus = vec_mix(camera->focus, vec_add(camera->anchor, camera->lead), def->smoothing);
}

Rect camera_view(const Camera *camera, const SceneDef *scene, Vec2 field_size, float between)
{
    Vec2 half = vec_scale(field_size, 0.5F / scene->camera.zoom);
    return rect_around(rect_confine(scene->view_bounds, vec_mix(camera->previous, camera->focus, between), half), half);
}

// If the view and its object were rounded apart, the object would tremble on the screen while they move together. So on
// each axis on which the view is keeping up with the object, it takes the object's nudge. A view that is standing or
// coming to rest must not, or the ground would tremble.
Rect camera_view_on_grid(const VisualEffects *effects, const World *world, Vec2 field_size, float between, float scale)
{
    const SceneDef *scene = scene_now(world);
    Vec2 half = vec_scale(field_size, 0.5F / scene->camera.zoom);
    Vec2 centre = rect_centre(camera_view(&effects->camera, scene, field_size, between));
    ObjectId id = followed(world, &scene->camera);
    if (object_exists(world, id)) {
        Vec2 pan = vec_subtract(rect_confine(scene->view_bounds, effects->camera.focus, half),
                                rect_confine(scene->view_bounds, effects->camera.previous, half));
        Vec2 slip = vec_subtract(transform_travel(world, id), pan);
        Vec2 keeps_up = {fabsf(slip.x) < fabsf(pan.x) ? 1 : 0, fabsf(slip.y) < fabsf(pan.y) ? 1 : 0};
        Vec2 nudge = vec_multiply(pixel_grid_nudge(effects, world, id, between, scale), keeps_up);
        centre = rect_confine(scene->view_bounds, vec_add(centre, nudge), half);
    }
    return rect_at(pixel_grid_snap(vec_subtract(centre, half), scale), vec_scale(half, 2));
}

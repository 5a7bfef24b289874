// Shows a scene through its camera, under the HUD that the scene names.
#include "kit/rules/signals.h"
#include "modes/scene/scene.h"
#include "render/scene/camera.h"
#include "render/scene/scene_view.h"
#include "ui/mode_view.h"
#include "ui/overlays.h"

static int32_t screen(const World *world)
{
    return scene_now(world)->screen;
}

// Returns the part of the scene that the camera shows.
static Rect view_of(const ViewFrame *frame)
{
    const VisualEffects *effects = &frame->world_view->effects;
    const SceneDef *scene = scene_now(frame->world);
    Vec2 size = rect_size(frame->field);
    return frame->world->game->pixel_art ? camera_view_on_grid(effects, frame->world, size, frame->between,
                                                               canvas_scale(frame->canvas) * scene->camera.zoom)
                                         : camera_view(&effects->camera, scene, size, frame->between);
}

static Projection projection(const ViewFrame *frame)
{
    return (Projection){{rect_centre(view_of(frame)), rect_centre(frame->field), scene_now(frame->world)->camera.zoom},
                        true};
}

static void draw(const ViewFrame *frame)
{
    Projection view = projection(frame);
    scene_view_draw(frame->world_view, frame->world, frame->field, &view, frame->between, frame->time);
}

// When a scene begins, the step's earlier events belong to the scene before it, and so are not shown.
static void step_effects(VisualEffects *effects, const World *world)
{
    if (world->event_count > 0 && world->events[world->event_count - 1].type == &scene_event) {
        visual_effects_age(effects);
        visual_effects_clear(effects);
        effects->camera = (Camera){0};
    } else {
        visual_effects_step(effects, world);
    }
    camera_follow(&effects->camera, world, scene_now(world));
}

static void draw_banners(Ui *ui, const World *world)
{
    int32_t age = world->state->step - scene_state(world)->began;
    if (scene_now(world)->title[0]) {
        overlays_draw_banner(ui, world, &world->game->banners.place, age, BANNER_USUAL_STEPS - age);
    }
}

static const char *title_of(const Ui *ui, const SceneDef *scene)
{
    return ui_text(ui, scene->title[0] ? scene->title : scene->id);
}

static const char *readout(const Ui *ui, const World *world, int32_t index)
{
    return index == READOUT_SCENE_TITLE ? title_of(ui, scene_now(world)) : ui_text(ui, scene_now(world)->caption);
}

static void add_statistics(Menu *menu, const Ui *ui, const World *world, bool in_full)
{
    (void)in_full;
    statistics_add_readout(menu, ui, world, "stat.scene", "{sceneTitle}");
    statistics_add_score_and_time(menu, ui, world);
    statistics_add_count(menu, ui, "stat.pickups", kit_stats(world)->pickups);
    statistics_add_count(menu, ui, "stat.respawns", kit_stats(world)->respawns);
}

static const char *starting_place_title(const Ui *ui, const char *starting_place)
{
    int32_t index = content_find(ui->sprites->content, &scene_table, starting_place);
    if (index == NONE) {
        return starting_place;
    }
    const SceneDef *scene = scene_get(ui->sprites->content, index);
    const char *title = scene->menu_title[0] ? scene->menu_title : scene->title;
    return ui_text(ui, title[0] ? title : scene->id);
}

static const char *place_title(const Ui *ui, const char *id, int32_t floor)
{
    (void)floor;
    int32_t index = content_find(ui->sprites->content, &scene_table, id);
    return index == NONE ? id : title_of(ui, scene_get(ui->sprites->content, index));
}

static uint32_t actions(const World *world)
{
    return scene_now(world)->action_bits;
}

static bool is_past_opening(const World *world)
{
    return scene_state(world)->began > 0;
}

const ModeView scene_mode_view = {
    .screen = screen,
    .projection = projection,
    .draw = draw,
    .step_effects = step_effects,
    .draw_banners = draw_banners,
    .readout = readout,
    .add_statistics = add_statistics,
    .starting_place_title = starting_place_title,
    .place_title = place_title,
    .actions = actions,
    .is_past_opening = is_past_opening,
    .ending_key = "sceneEnd",
};

// Finds the view of each mode, and does what is usual wherever that view says nothing.
#include "ui/mode_view.h"

#include "look/screens.h"
#include "render/terrain_view.h"
#include "render/world_view.h"
#include "ui/ui.h"

// The build lists a view here for each mode that has a folder in ui/.
extern const ModePart built_in_mode_views[];

void mode_view_register(Schema *schema, const Mode *mode, const ModeView *view)
{
    mode_add_part(schema, mode, built_in_mode_views, view);
}

// `mode` is an index in mode_table, or NONE.
static const ModeView *find_view(const Content *content, int32_t mode)
{
    static const ModeView empty = {0};
    const ModeView *view =
        mode == NONE ? NULL : mode_find_part(&content->schema, mode_get(content, mode), built_in_mode_views);
    return view ? view : &empty;
}

const ModeView *mode_view_of(const World *world)
{
    return find_view(world->content, world->state->mode);
}

int32_t mode_view_find_screen(const Content *content, const char *id)
{
    return content_find(content, &screen_table, id);
}

int32_t mode_view_screen(const Content *content, const World *world)
{
    const ModeView *view = world ? mode_view_of(world) : NULL;
    return view && view->screen ? view->screen(world) : mode_view_find_screen(content, "mainScreen");
}

Rect mode_view_field(const World *world, const ScreenDef *screen, const Canvas *canvas)
{
    const ModeView *view = mode_view_of(world);
    if (view->field) {
        return view->field(world);
    }
    return screen->field.width > 0 ? box_rect(screen->field) : canvas_screen(canvas);
}

Projection mode_view_projection(const ViewFrame *frame)
{
    const ModeView *view = mode_view_of(frame->world);
    return view->projection ? view->projection(frame) : projection_fit(frame->world->areas[AREA_FIELD], frame->field);
}

void mode_view_draw_plain(const ViewFrame *frame)
{
    const World *world = frame->world;
    SpriteRenderer *sprites = frame->world_view->sprites;
    Projection projection = mode_view_projection(frame);
    assert(projection.is_flat);
    Rect seen = rect_around(projection_to_world(&projection, rect_centre(frame->field)),
                            vec_scale(rect_size(frame->field), 0.5F / projection.lens.zoom));
    canvas_look(sprites->canvas, projection.lens.focus, projection.lens.centre, projection.lens.zoom);
    if (world->terrain) {
        terrain_view_draw(sprites, world->terrain, seen, world->state->step, false);
    }
    world_view_draw(frame->world_view, world, frame->between);
    if (world->terrain) {
        terrain_view_draw(sprites, world->terrain, seen, world->state->step, true);
    }
    canvas_look_back(sprites->canvas);
}

void mode_view_draw(const ViewFrame *frame)
{
    const ModeView *view = mode_view_of(frame->world);
    Canvas *canvas = frame->world_view->sprites->canvas;
    canvas_limit_overdraw(canvas, canvas_most_overdraw(canvas));
    (view->draw ? view->draw : mode_view_draw_plain)(frame);
    canvas_limit_overdraw(canvas, INFINITY);
}

void mode_view_step_effects(VisualEffects *effects, const World *world)
{
    const ModeView *view = mode_view_of(world);
    (view->step_effects ? view->step_effects : visual_effects_step)(effects, world);
}

uint32_t mode_view_actions(const World *world)
{
    const ModeView *view = mode_view_of(world);
    return view->actions ? view->actions(world) : UINT32_MAX;
}

const char *mode_view_ending(const Ui *ui, const World *world, const char *name)
{
    const char *key = mode_view_of(world)->ending_key;
    return ui_named(ui, key ? key : "gameEnd", name);
}

const char *mode_view_game_title(const Ui *ui, const char *mode, const char *starting_place)
{
    const Content *content = ui->sprites->content;
    const ModeView *view = find_view(content, content_find(content, &mode_table, mode));
    const char *mode_title = ui_named(ui, "mode", mode);
    if (!starting_place[0]) {
        return mode_title;
    }
    return view->starting_place_title ? view->starting_place_title(ui, starting_place)
                                      : arena_format(ui->frame, "%s: %s", mode_title, starting_place);
}

const char *mode_view_place_title(const Ui *ui, const char *mode, const char *id, int32_t floor)
{
    const Content *content = ui->sprites->content;
    const ModeView *view = find_view(content, content_find(content, &mode_table, mode));
    return view->place_title ? view->place_title(ui, id, floor) : id;
}

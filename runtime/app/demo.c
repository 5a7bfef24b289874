// Plays and draws the demo of the first mode that has one.
#include "app/demo.h"

#include "app/mode_menu.h"
#include "ui/mode_view.h"

enum {
    LONGEST_STEPS = 40 * STEPS_PER_SECOND,
    LINGERING_STEPS = STEPS_PER_SECOND, // after a place has ended, for its last explosion
};

// The demo covers the window at most this many times over, so that even a pile of huge sprites is soon drawn.
#define MOST_OVERDRAW 50.0F

int32_t demo_mode(const Content *content)
{
    for (int32_t mode = 0; mode < mode_count(content); mode++) {
        if (mode_menu_get(content, mode)->demo) {
            return mode;
        }
    }
    return NONE;
}

static const DemoType *demo_type(const Content *content)
{
    return mode_menu_get(content, demo_mode(content))->demo;
}

static int32_t place_now(const Demo *demo)
{
    return game_mode(demo->game->world)->place(demo->game->world);
}

static void begin_game(Demo *demo, const Content *content)
{
    demo_end(demo);
    demo->game = demo_type(content)->create_game(content, &demo->cursor);
    demo->place = place_now(demo);
    demo->autopilot = autopilot_create(content, SKILL_HUMAN, 1);
    demo->steps_left = LONGEST_STEPS;
}

bool demo_think(Demo *demo, const Content *content, WorldView *world_view)
{
    if (demo->steps_left == 0 && demo_mode(content) != NONE) {
        begin_game(demo, content);
        visual_effects_clear(&world_view->effects);
    }
    return !demo->game || autopilot_think(demo->autopilot, demo->game);
}

void demo_step(Demo *demo, const Content *content, WorldView *world_view)
{
    demo_think(demo, content, world_view);
    if (!demo->game) {
        return;
    }
    demo->steps_left--;
    InputState input = autopilot_input(demo->autopilot, demo->game);
    game_step(demo->game, &input);
    mode_view_step_effects(&world_view->effects, demo->game->world);
    if (game_is_over(demo->game) || place_now(demo) != demo->place) {
        demo->steps_left = demo->steps_left < LINGERING_STEPS ? demo->steps_left : LINGERING_STEPS;
    }
}

int32_t demo_background(const Demo *demo, const Content *content)
{
    int32_t mode = demo_mode(content);
    if (mode == NONE) {
        return NONE;
    }
    return demo_type(content)->background(content,
                                          demo->game ? demo->place : mode_get(content, mode)->first_place(content));
}

void demo_draw(const Demo *demo, WorldView *world_view, Rect room, float between)
{
    if (!demo->game) {
        return;
    }
    const World *world = demo->game->world;
    Lens lens = projection_fit(world->areas[AREA_FIELD], room).lens;
    canvas_look(world_view->sprites->canvas, lens.focus, lens.centre, lens.zoom);
    canvas_limit_overdraw(world_view->sprites->canvas, MOST_OVERDRAW);
    demo_type(world->content)->draw(world_view, world, game_is_over(demo->game) ? 1 : between);
    canvas_limit_overdraw(world_view->sprites->canvas, INFINITY);
    canvas_look_back(world_view->sprites->canvas);
}

void demo_end(Demo *demo)
{
    game_destroy(demo->game);
    autopilot_destroy(demo->autopilot);
    *demo = (Demo){.cursor = demo->cursor};
}

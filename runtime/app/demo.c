#include "app/demo.h"

#include "modes/shooter/shooter.h"

enum {
    LONGEST_STEPS = 40 * STEPS_PER_SECOND,
    LINGERING_STEPS = STEPS_PER_SECOND, // after a wave, for its last explosion
};

// The next wave that is marked for it, or else the first.
static int32_t next_wave(Demo *demo, const Content *content)
{
    int32_t count = content_count(content, &wave_table);
    for (int32_t i = 0; i < count; i++) {
        int32_t wave = wave_at_place(content, (demo->next_place + i) % count);
        if (wave_get(content, wave)->demo) {
            demo->next_place = wave_get(content, wave)->place + 1;
            return wave;
        }
    }
    return wave_at_place(content, 0);
}

static void begin_wave(Demo *demo, const Content *content)
{
    demo_end(demo);
    GameOptions options = GAME_OPTIONS(1);
    options.place = demo->wave = next_wave(demo, content);
    demo->game = game_create(content, options);
    demo->autopilot = autopilot_create(content, SKILL_HUMAN, options.seed);
    demo->steps_left = LONGEST_STEPS;

    // There is no banner to read, so the calm before the wave is cut short.
    ShooterState *state = shooter_state(demo->game->world);
    state->delay = state->delay > 0;
}

void demo_step(Demo *demo, const Content *content, WorldView *world_view)
{
    if (content_count(content, &wave_table) == 0) {
        return;
    }
    if (!demo->game || --demo->steps_left == 0) {
        begin_wave(demo, content);
        visual_effects_clear(&world_view->effects);
    }
    InputState input = autopilot_input(demo->autopilot, demo->game);
    game_step(demo->game, &input);
    visual_effects_step(&world_view->effects, demo->game->world);
    if (game_is_over(demo->game) || shooter_state(demo->game->world)->wave != demo->wave) {
        demo->steps_left = demo->steps_left < LINGERING_STEPS ? demo->steps_left : LINGERING_STEPS;
    }
}

void demo_end(Demo *demo)
{
    game_destroy(demo->game);
    autopilot_destroy(demo->autopilot);
    *demo = (Demo){.next_place = demo->next_place};
}

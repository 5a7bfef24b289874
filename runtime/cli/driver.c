#include "cli/driver.h"

bool driver_open(Driver *driver, const StartOptions *options, const Content *content, uint64_t seed,
                 Diagnostics *diagnostics)
{
    *driver = (Driver){.is_present = options->input || options->autopilot != NONE};
    if (options->autopilot != NONE) {
        driver->autopilot = autopilot_create(content, (Skill)options->autopilot, seed);
    }
    return !options->input || input_script_read(&driver->script, options->input, content, diagnostics);
}

void driver_close(Driver *driver)
{
    autopilot_destroy(driver->autopilot);
    input_script_free(&driver->script);
    *driver = (Driver){0};
}

void driver_take_seat(const Driver *driver, Game *game)
{
    if (driver->autopilot) {
        game_mark_practice(game);
    }
}

InputState driver_input(Driver *driver, const Game *game)
{
    return driver->autopilot ? autopilot_input(driver->autopilot, game)
                             : input_script_at(&driver->script, game->world->state->step);
}

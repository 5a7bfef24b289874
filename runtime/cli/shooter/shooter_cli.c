// Finds the wave in which --enemy is met, and reports the wave in the final state.
#include "cli/mode_cli.h"
#include "modes/shooter/shooter.h"

static void find_enemy(const StartOptions *options, const Content *content, GameOptions *start)
{
    (void)options;
    for (int32_t place = 0; place < content_count(content, &wave_table) && start->mode == NONE; place++) {
        if (wave_find_enemy(wave_get(content, wave_at_rank(content, place)), start->duel.enemy)) {
            start->mode = mode_index(content, &shooter_mode);
            start->place = wave_at_rank(content, place);
        }
    }
}

static json_t *report_place(const World *world)
{
    const WaveDef *wave = shooter_wave(world);
    return wave->number != NONE ? json_integer(wave->number) : json_string(wave->id);
}

const ModeCli shooter_cli = {.find_enemy = find_enemy, .report_place = report_place, .omits_unchanged_variables = true};

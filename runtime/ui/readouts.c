#include "ui/readouts.h"

#include "modes/shooter/shooter.h"
#include "ui/prompts.h"
#include "world/tags.h"

#include <inttypes.h>
#include <string.h>

static const char *readout_text(const Ui *ui, Readout readout, const World *world)
{
    Arena *arena = ui->frame;
    const WaveDef *wave = shooter_wave(world);
    const Health *health = component_get(world, world_hero(world), &health_component);
    switch (readout) {
    case READOUT_LIFE:
        return arena_format(arena, "%.7g", health ? ceil((double)health->now.life * 10 - 0.001) / 10 + 0.0 : 0.0);
    case READOUT_SCORE:
        return arena_format(arena, "%" PRId64, (int64_t)world->state->score);
    case READOUT_TIME:
        return ui_time(ui, world->state->step);
    case READOUT_WAVE:
        return wave->id;
    case READOUT_WAVES:
        return arena_format(arena, "%d", content_count(world->content, &wave_table));
    case READOUT_WAVE_TITLE:
        return ui_text(ui, wave->title);
    case READOUT_LEVEL:
        return wave_level(world->content, wave)->id;
    case READOUT_LEVEL_TITLE:
        return ui_text(ui, wave_level(world->content, wave)->title);
    case READOUT_MOVE_KEYS:
        return prompts_for_moving(ui);
    case READOUT_FIRE_KEYS:
        return prompts_for_control(ui, ACTION_FIRE);
    case READOUT_REWIND_KEYS:
        return prompts_for_control(ui, CONTROL_REWIND);
    default:
        return prompts_for_pausing(ui);
    }
}

const char *readouts_fill_in(const Ui *ui, const char *text, const World *world)
{
    // Nothing longer fits on a screen.
    enum { LONGEST = 1024 };
    char filled[LONGEST] = "";
    for (size_t used = 0; *text && used < LONGEST - 1; used = strlen(filled)) {
        size_t length = 1 + strcspn(text + 1, "{");
        int32_t readout = readout_at(text, &length);
        const char *piece = readout == NONE ? text : readout_text(ui, (Readout)readout, world);
        snprintf(filled + used, LONGEST - used, "%.*s", readout == NONE ? (int)length : LONGEST, piece);
        text += length;
    }
    return arena_text(ui->frame, filled, strlen(filled));
}

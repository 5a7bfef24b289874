#include "ui/ui.h"

#include "game/game.h"
#include "look/string_table.h"
#include "modes/shooter/shooter.h"
#include "world/tags.h"

#include <inttypes.h>
#include <string.h>

#define WIDEST_NOTICE 560.0F

const char *ui_string(const Ui *ui, const char *key)
{
    return strings_get(ui->gallery->content, key);
}

const char *ui_time(const Ui *ui, int64_t steps)
{
    int32_t hours = (int32_t)(steps / STEPS_PER_SECOND / 3600);
    int32_t seconds = (int32_t)(steps / STEPS_PER_SECOND % 3600);
    return hours == 0 ? arena_format(ui->frame, "%d:%02d", seconds / 60, seconds % 60)
                      : arena_format(ui->frame, "%d:%02d:%02d", hours, seconds / 60, seconds % 60);
}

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
        return wave->title;
    case READOUT_LEVEL:
        return wave_level(world->content, wave)->id;
    default:
        return wave_level(world->content, wave)->title;
    }
}

const char *ui_fill_in(const Ui *ui, const char *text, const World *world)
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

void ui_draw_button(const Ui *ui, Rect bounds, bool focused, bool held)
{
    float radius = 5 * ui_unit(ui);
    float glow = held ? 0.45F : focused ? 0.24F : 0.05F;
    shape_fill(ui->canvas, bounds, radius, color_fade(color_mix(ui->colors.panel, ui->colors.accent, glow), 0.92F));
    shape_outline(ui->canvas, bounds, radius, focused ? 1.5F : 1, color_fade(ui->colors.accent, focused ? 1 : 0.25F));
}

void ui_draw_notice(const Ui *ui, const char *text, Vec2 centre, float width, Color color)
{
    float unit = ui_unit(ui);
    TextStyle style = {.size = 14 * unit, .color = color, .align = ALIGN_CENTER};
    width = float_min(float_min(width - 48 * unit, WIDEST_NOTICE * unit), font_width(ui->font, text, style) + 1);
    float height = font_draw_wrapped(NULL, ui->font, text, centre, width, style);
    Rect box = rect_around(centre, (Vec2){width / 2 + 14 * unit, height / 2 + 7 * unit});
    Rect room = rect_grow(canvas_screen(ui->canvas), -8 * unit);
    Vec2 shift = vec_subtract(rect_confine(room, centre, vec_scale(rect_size(box), 0.5F)), centre);
    box = rect_at(vec_add((Vec2){box.left, box.top}, shift), rect_size(box));
    shape_fill(ui->canvas, box, 6 * unit, ui->colors.panel);
    shape_outline(ui->canvas, box, 6 * unit, 1, color_fade(color, 0.6F));
    font_draw_wrapped(ui->canvas, ui->font, text, (Vec2){rect_centre(box).x, box.top + 8 * unit}, width, style);
}

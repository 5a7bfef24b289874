#include "ui/ui.h"

#include "game/game.h"
#include "look/string_table.h"
#include "ui/prompts.h"

#define WIDEST_NOTICE 560.0F

const char *ui_string(const Ui *ui, const char *key)
{
    return prompts_fill_in(ui, strings_get(ui->gallery->content, ui->comfort->language, key));
}

const char *ui_named(const Ui *ui, const char *kind, const char *id)
{
    const char *key = arena_format(ui->frame, "%s.%s", kind, id);
    const char *name = ui_string(ui, key);
    return name == key ? ui_text(ui, id) : name;
}

const char *ui_text(const Ui *ui, const char *text)
{
    return prompts_fill_in(ui, strings_translate(ui->gallery->content, ui->comfort->language, text));
}

const char *ui_time(const Ui *ui, int64_t steps)
{
    int32_t hours = (int32_t)(steps / STEPS_PER_SECOND / 3600);
    int32_t seconds = (int32_t)(steps / STEPS_PER_SECOND % 3600);
    return hours == 0 ? arena_format(ui->frame, "%d:%02d", seconds / 60, seconds % 60)
                      : arena_format(ui->frame, "%d:%02d:%02d", hours, seconds / 60, seconds % 60);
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
    Rect room = rect_grow(canvas_output(ui->canvas), -8 * unit);
    Vec2 shift = vec_subtract(rect_confine(room, centre, vec_scale(rect_size(box), 0.5F)), centre);
    box = rect_at(vec_add((Vec2){box.left, box.top}, shift), rect_size(box));
    shape_fill(ui->canvas, box, 6 * unit, ui->colors.panel);
    shape_outline(ui->canvas, box, 6 * unit, 1, color_fade(color, 0.6F));
    font_draw_wrapped(ui->canvas, ui->font, text, (Vec2){rect_centre(box).x, box.top + 8 * unit}, width, style);
}

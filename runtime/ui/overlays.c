// Draws banners, the bosses' life bars, the sign of a rewind and the status card.
#include "ui/overlays.h"

#include "combat/phases.h"
#include "kit/health.h"
#include "kit/state_machine.h"
#include "ui/mode_view.h"
#include "ui/readouts.h"

enum { BANNER_FADE_STEPS = 15, MOST_BOSS_BARS = 4 };

// These are in units of ui_unit.
#define BAND_HALF_HEIGHT 44.0F
#define STRIPE_PITCH 22.0F

// This is the height of a boss's bar with its title, in units of ui_text_unit.
#define BOSS_BAR_PITCH 27.0F

// The two rows of stripes slide past each other.
static void draw_stripes(const Ui *ui, Rect band, int32_t time, Color color)
{
    float unit = ui_unit(ui);
    float pitch = STRIPE_PITCH * unit;
    for (int32_t side = -1; side <= 1; side += 2) {
        float top = side < 0 ? band.top : band.bottom - 7 * unit;
        float first = band.left - 2 * pitch + fmodf((float)(side * time) * unit * 0.7F, pitch);
        canvas_clip(ui->canvas, (Rect){band.left, top, band.right, top + 7 * unit});
        for (int32_t i = 0; first + (float)i * pitch < band.right + pitch; i++) {
            Vec2 foot = {first + (float)i * pitch, top + 12 * unit};
            shape_line(ui->canvas, foot, vec_add(foot, (Vec2){17 * unit, -17 * unit}), pitch * 0.36F, color);
        }
    }
    canvas_clip(ui->canvas, canvas_output(ui->canvas));
}

void overlays_draw_banner(Ui *ui, const World *world, const BannerDef *banner, int32_t age, int32_t left)
{
    float alpha = float_min(float_min((float)left, (float)(age + 1)) / BANNER_FADE_STEPS, 1);
    if (alpha <= 0) {
        return;
    }
    float unit = ui_unit(ui);
    Rect field = ui->field;
    const char *caption = readouts_translate(ui, banner->caption, world);
    const char *text = readouts_translate(ui, banner->text, world);
    TextStyle small = {font_legible_size(ui->canvas, 14 * unit), 0, true, ALIGN_CENTER, 0};
    TextStyle large = {banner->size * unit, color_fade(ui->colors.text, alpha), true, ALIGN_CENTER, 0};
    float width = float_max(font_width(ui->font, caption, text[0] ? small : large), font_width(ui->font, text, large));
    Rect box = rect_around((Vec2){rect_centre(field).x, float_mix(field.top, field.bottom, 0.3F)},
                           (Vec2){float_min(width + 2 * unit, rect_size(field).x * 0.9F) / 2, BAND_HALF_HEIGHT * unit});
    if (!space_find(&ui->taken, (Rect){box.left, field.top, box.right, field.bottom}, 2 * unit, &box)) {
        return;
    }
    space_take(&ui->taken, box);
    Vec2 at = rect_centre(box);
    Color color = color_fade(banner->color ? banner->color : ui->colors.accent, alpha);
    Rect band = rect_around(at, (Vec2){rect_size(field).x / 2, BAND_HALF_HEIGHT * unit * alpha});
    shape_fill(ui->canvas, band, 0, color_fade(banner->band_color, alpha));
    if (banner->stripes) {
        draw_stripes(ui, band, left, color_fade(color, 0.85F));
    }
    for (int32_t corner = 0; corner < 4 && !banner->stripes; corner++) {
        float y = corner < 2 ? band.top : band.bottom;
        shape_fade(ui->canvas, at.x, corner % 2 ? field.left : field.right, y - 0.6F * unit, y + 0.6F * unit, color);
    }
    box = (Rect){box.left, at.y - 34 * unit, box.right, at.y + 34 * unit};
    if (text[0]) {
        small.color = color;
        font_draw_boxed(ui->canvas, ui->font, caption, (Rect){box.left, at.y - 28 * unit, box.right, at.y - 12 * unit},
                        small);
        box.top = at.y - 14 * unit;
    }
    font_draw_boxed(ui->canvas, ui->font, text[0] ? text : caption, box, large);
}

// The bar runs along the top of `box`, with the boss's title under it.
static void draw_boss_bar(const Ui *ui, const World *world, const Health *health, Rect box)
{
    float unit = ui_text_unit(ui);
    Color color = ui->colors.danger;
    Rect bar = rect_grow((Rect){box.left, box.top, box.right, box.top + 9 * unit}, -1.5F * unit);
    shape_fill(ui->canvas, rect_grow(bar, 1.5F * unit), 4 * unit, color_fade(COLOR_BLACK, 0.7F));
    shape_outline(ui->canvas, rect_grow(bar, 1.5F * unit), 4 * unit, ui_line_width(ui), color_fade(color, 0.5F));
    canvas_mark(ui->canvas, MARK_BOSS_BAR, box);
    font_draw_boxed(ui->canvas, ui->font,
                    ui_text(ui, content_id(world->content, &phrase_table, health->now.look.title)),
                    (Rect){bar.left, bar.bottom + 2 * unit, bar.right, box.bottom - unit},
                    (TextStyle){ui_text_size(ui, 11), ui->colors.text, true, ALIGN_LEFT, 0});
    Rect life = bar;
    life.right = float_mix(bar.left, bar.right, float_clamp(health->now.life / health->now.max_life, 0.01F, 1));
    shape_fill(ui->canvas, life, 3 * unit, color);
    life.bottom = rect_centre(bar).y;
    shape_fill(ui->canvas, life, 3 * unit, color_fade(COLOR_WHITE, 0.25F));

    // A notch marks each life at which a phase begins.
    PhaseList phases = phases_of(world, health->base.owner);
    for (int32_t i = 0; i < phases.count; i++) {
        float x = float_mix(bar.left, bar.right, phases.items[i].below_life);
        if (x != bar.left) {
            shape_fill(ui->canvas, (Rect){x - unit, bar.top, x + unit, bar.bottom}, 0,
                       x < life.right ? COLOR_BLACK : color_fade(color, 0.4F));
        }
    }
}

// A machine enters its first state in its first step, and that state may switch the health off until the fight begins.
static bool awaits_first_state(const World *world, ObjectId id)
{
    const StateMachine *machine = component_get(world, id, &state_machine_component);
    return machine && machine->current == NONE && component_runs(world, &machine->base);
}

static int32_t list_bosses(const World *world, const Health *bosses[MOST_BOSS_BARS])
{
    const Pool *healths = component_pool(world, &health_component)->pool;
    int32_t count = 0;
    for (int32_t i = 0; i < healths->count && count < MOST_BOSS_BARS; i++) {
        const Health *health = pool_at(healths, i);
        if (health->now.look.life_bar == LIFE_BAR_BOSS && !health_is_dead(health) &&
            component_runs(world, &health->base) && !awaits_first_state(world, health->base.owner)) {
            bosses[count++] = health;
        }
    }
    return count;
}

void overlays_place_boss_bars(Ui *ui, const World *world, bool is_under_menu)
{
    const Health *bosses[MOST_BOSS_BARS];
    float unit = ui_text_unit(ui);
    float height = (float)list_bosses(world, bosses) * BOSS_BAR_PITCH * unit;
    Rect field = ui->field;
    // Bars at the foot of the field are narrower, to fit between the thumbs.
    bool is_at_foot = !mode_view_of(world)->has_boss_bars_on_top;
    float width = rect_size(field).x - 40 * unit;
    width = is_at_foot ? float_min(width, float_max(rect_size(field).x / 2, 280 * unit)) : width;
    Vec2 centre = {rect_centre(field).x,
                   is_at_foot ? field.bottom - 4 * unit - height / 2 : field.top + 6 * unit + height / 2};
    ui->boss_bars = rect_around(centre, (Vec2){width / 2, height / 2});
    if (height > 0) {
        Rect column = {ui->boss_bars.left, field.top, ui->boss_bars.right, field.bottom};
        if (!is_under_menu) {
            space_find(&ui->taken, column, 2 * unit, &ui->boss_bars);
        }
        space_take(&ui->taken, ui->boss_bars);
    }
}

void overlays_draw_boss_bars(const Ui *ui, const World *world)
{
    const Health *bosses[MOST_BOSS_BARS];
    int32_t count = list_bosses(world, bosses);
    Vec2 size = {rect_size(ui->boss_bars).x, BOSS_BAR_PITCH * ui_text_unit(ui)};
    for (int32_t i = 0; i < count; i++) {
        Rect box = rect_at((Vec2){ui->boss_bars.left, ui->boss_bars.top + (float)i * size.y}, size);
        if (space_is_free(&ui->covered, box)) {
            draw_boss_bar(ui, world, bosses[i], box);
        }
    }
}

void overlays_draw_rewind(Ui *ui, float share_left)
{
    float unit = ui_unit(ui);
    Rect field = ui->field;
    shape_fill(ui->canvas, field, 0, color_fade(ui->colors.accent, 0.1F));
    Rect box = rect_around((Vec2){rect_centre(field).x, field.top + 62 * unit}, (Vec2){84 * unit, 25 * unit});
    if (!ui_take_free_place(ui, &box)) {
        return;
    }
    Vec2 at = rect_centre(box);
    shape_fill(ui->canvas, box, 8 * unit, color_fade(ui->colors.panel, 0.8F));
    canvas_mark(ui->canvas, MARK_PANEL, box);
    font_draw_boxed(ui->canvas, ui->font, ui_string(ui, "banner.rewind"),
                    rect_around((Vec2){at.x, at.y - 7 * unit}, (Vec2){78 * unit, 14 * unit}),
                    (TextStyle){19 * unit, ui->colors.text, true, ALIGN_CENTER, 0});
    Rect bar = rect_around((Vec2){at.x, at.y + 13 * unit}, (Vec2){70 * unit, 2 * unit});
    ui_draw_slider(ui, bar, unit, share_left, 0.4F, 0);
}

void overlays_draw_status(Ui *ui, const char *title, const char *text, const float *share)
{
    float unit = ui_text_unit(ui);
    float padding = 10 * unit;
    float width = float_min(300 * unit, rect_size(ui_room(ui)).x - 2 * padding);
    TextStyle large = {ui_text_size(ui, 15), share ? ui->colors.text : ui->colors.danger, true, ALIGN_CENTER, 0};
    TextStyle small = {ui_text_size(ui, 12), color_fade(ui->colors.text, 0.8F), false, ALIGN_CENTER, 0};
    float title_height = font_draw_wrapped(NULL, ui->font, title, (Vec2){0, 0}, width, large);
    float text_height = font_draw_wrapped(NULL, ui->font, text, (Vec2){0, 0}, width, small);
    float gap = (share ? 18.0F : 4.0F) * unit;
    Vec2 half = {width / 2 + padding, (title_height + gap + text_height) / 2 + padding};
    Rect box = rect_around((Vec2){rect_centre(ui->field).x, ui_room(ui).top + half.y + 2 * padding}, half);
    ui_take_free_place(ui, &box); // if no place is free, the card is still worth more than what it hides
    shape_fill(ui->canvas, box, 8 * unit, color_fade(ui->colors.panel, 0.9F));
    canvas_mark(ui->canvas, MARK_PANEL, box);
    Vec2 at = {rect_centre(box).x, box.top + padding};
    font_draw_wrapped(ui->canvas, ui->font, title, at, width, large);
    at.y += title_height;
    if (share) {
        ui_draw_slider(ui, rect_around((Vec2){at.x, at.y + gap / 2}, (Vec2){width / 2, 2 * unit}), unit, *share, 0.4F,
                       0);
    }
    font_draw_wrapped(ui->canvas, ui->font, text, (Vec2){at.x, at.y + gap}, width, small);
}

#include "ui/hud.h"

#include "base/text.h"
#include "modes/shooter/shooter.h"

#include <string.h>

enum { BANNER_FADE_STEPS = 15, MOST_BOSS_BARS = 4 };

// In a replay the buttons do nothing.
#define IDLE_BUTTON_ALPHA 0.25F

Hud hud_create(const Content *content)
{
    static const ScreenDef empty = {0};
    int32_t index = content_find(content, &screen_table, "mainScreen");
    return (Hud){index == NONE ? &empty : content_entry(content, &screen_table, index), PRESS_IDLE};
}

static int32_t button_at(const Hud *hud, Vec2 point)
{
    for (int32_t i = hud->screen->buttons.count - 1; i >= 0; i--) {
        const ButtonDef *button = &hud->screen->buttons.items[i];
        Rect bounds = button_bounds(button);
        bool inside = button->border.type == BORDER_CIRCLE
                          ? vec_length(vec_subtract(point, rect_centre(bounds))) <= rect_size(bounds).x / 2
                          : rect_contains(bounds, point);
        if (button->label.placed && inside) {
            return i;
        }
    }
    return NONE;
}

bool hud_covers(const Hud *hud, Vec2 point)
{
    return button_at(hud, point) != NONE;
}

ButtonAction hud_handle(Hud *hud, const Signal *signal)
{
    int32_t clicked = signal_points(signal) ? press_follow(&hud->press, signal, button_at(hud, signal->point)) : NONE;
    return clicked == NONE ? BUTTON_NOTHING : (ButtonAction)hud->screen->buttons.items[clicked].action;
}

ButtonAction hud_held(const Hud *hud)
{
    return hud->press.held == NONE ? BUTTON_NOTHING : (ButtonAction)hud->screen->buttons.items[hud->press.held].action;
}

static void draw_images(const Hud *hud, const Ui *ui, const World *world, bool behind)
{
    for (int32_t i = 0; i < hud->screen->all_images.count; i++) {
        const DecorationDef *image = &hud->screen->all_images.items[i];
        if ((image->depth < 0) == behind) {
            const SpriteDef *sprite = sprite_get(world->content, image->sprite);
            gallery_fill(ui->gallery, sprite_frame(sprite, world->state->step),
                         rect_at(image->position, vec_scale(sprite->size, image->scale)), COLOR_WHITE);
        }
    }
}

void hud_draw_behind(const Hud *hud, const Ui *ui, const World *world)
{
    draw_images(hud, ui, world, true);
}

static bool is_bold(const char *font)
{
    while (*font && !text_after_folded(font, "bold")) {
        font++;
    }
    return *font != '\0';
}

static TextStyle label_style(const LabelDef *label)
{
    return (TextStyle){.size = label->size,
                       .color = color_fade(label->color, label->alpha),
                       .bold = is_bold(label->font),
                       .align = (Align)label->align};
}

static const char *label_text(const Ui *ui, const LabelDef *label, const World *world, bool paused)
{
    return label->text.count == 0 ? "" : ui_fill_in(ui, label->text.items[paused ? label->text.count - 1 : 0], world);
}

static void draw_button(const Ui *ui, const ButtonDef *button, const char *text, float lit)
{
    Rect bounds = button_bounds(button);
    float radius = button->border.type == BORDER_CIRCLE ? rect_size(bounds).x / 2 : 4;
    TextStyle style = label_style(&button->label);
    Color fill = color_mix(button->fill_color, button->label.color, lit * 0.35F);
    shape_fill(ui->canvas, bounds, radius, color_fade(fill, button->label.alpha));
    shape_outline(ui->canvas, bounds, radius, 1, color_fade(style.color, 0.65F + lit));
    style.align = ALIGN_CENTER;
    style.fit = float_max(rect_size(bounds).x - 6, 1);
    font_draw_middle(ui->canvas, ui->font, text, rect_centre(bounds), style);
}

// Names the wave during the calm before it.
static void draw_banner(const Ui *ui, const World *world)
{
    const WaveDef *wave = shooter_wave(world);
    int32_t left = shooter_state(world)->delay;
    float alpha = float_min((float)left, (float)(wave->delay - left + 1)) / BANNER_FADE_STEPS;
    if (alpha <= 0) {
        return;
    }
    float unit = ui_unit(ui);
    Rect field = world->areas[AREA_FIELD];
    Vec2 at = {rect_centre(field).x, float_mix(field.top, field.bottom, 0.33F)};
    const char *number = ui_fill_in(ui, ui_string(ui, "banner.wave"), world);
    TextStyle small = {15 * unit, color_fade(ui->colors.accent, alpha), true, ALIGN_CENTER, rect_size(field).x * 0.9F};
    TextStyle large = {32 * unit, color_fade(ui->colors.text, alpha), true, ALIGN_CENTER, small.fit};
    if (wave->title[0]) {
        font_draw_middle(ui->canvas, ui->font, number, (Vec2){at.x, at.y - 32 * unit}, small);
    }
    font_draw_middle(ui->canvas, ui->font, wave->title[0] ? wave->title : number, at, large);
    Vec2 rule = {90 * unit * float_min(alpha, 1), 0.6F * unit};
    shape_fill(ui->canvas, rect_around((Vec2){at.x, at.y + 26 * unit}, rule), 0, color_fade(small.color, 0.7F));
}

static void draw_boss_bars(const Ui *ui, const World *world)
{
    const Pool *healths = component_pool(world, &health_component)->pool;
    float unit = ui_unit(ui);
    Rect field = world->areas[AREA_FIELD];
    for (int32_t i = 0, shown = 0; i < healths->count && shown < MOST_BOSS_BARS; i++) {
        const Health *health = pool_at(healths, i);
        if (health->now.look.life_bar != LIFE_BAR_BOSS || health_is_dead(health)) {
            continue;
        }
        float top = field.top + (8 + 26 * (float)shown++) * unit;
        Rect bar = {field.left + 24 * unit, top, field.right - 24 * unit, top + 6 * unit};
        shape_fill(ui->canvas, rect_grow(bar, 1.5F * unit), 4 * unit, color_fade(COLOR_BLACK, 0.7F));
        shape_outline(ui->canvas, rect_grow(bar, 1.5F * unit), 4 * unit, 1, color_fade(ui->colors.danger, 0.5F));
        font_draw(ui->canvas, ui->font, content_id(world->content, &phrase_table, health->now.look.title),
                  (Vec2){bar.left, bar.bottom + 3 * unit},
                  (TextStyle){11 * unit, ui->colors.text, true, ALIGN_LEFT, rect_size(bar).x});
        bar.right = float_mix(bar.left, bar.right, float_clamp(health->now.life / health->now.max_life, 0.01F, 1));
        shape_fill(ui->canvas, bar, 3 * unit, ui->colors.danger);
    }
}

void hud_draw(const Hud *hud, const Ui *ui, const World *world, HudMode mode)
{
    bool paused = mode == HUD_PAUSED;
    const ScreenDef *screen = hud->screen;
    draw_boss_bars(ui, world);
    if (!paused && world->state->status == STATUS_PLAYING) {
        draw_banner(ui, world);
    }
    draw_images(hud, ui, world, false);
    for (int32_t i = 0; i < screen->texts.count; i++) {
        const LabelDef *label = &screen->texts.items[i];
        if (label->placed) {
            font_draw_wrapped(ui->canvas, ui->font, label_text(ui, label, world, paused), label->position, INFINITY,
                              label_style(label));
        }
    }
    for (int32_t i = 0; i < screen->buttons.count; i++) {
        ButtonDef button = screen->buttons.items[i];
        button.label.alpha *= mode == HUD_WATCHING ? IDLE_BUTTON_ALPHA : 1;
        float lit = hud->press.hovered != i ? 0 : hud->press.held == i ? 1 : 0.45F;
        if (button.label.placed) {
            draw_button(ui, &button, label_text(ui, &button.label, world, paused), lit);
        }
    }
}

void hud_draw_rewind(const Ui *ui, const World *world, float share_left)
{
    float unit = ui_unit(ui);
    Rect field = world->areas[AREA_FIELD];
    shape_fill(ui->canvas, field, 0, color_fade(ui->colors.accent, 0.1F));
    Vec2 at = {rect_centre(field).x, field.top + 62 * unit};
    shape_fill(ui->canvas, rect_around(at, (Vec2){84 * unit, 25 * unit}), 8 * unit, color_fade(ui->colors.panel, 0.8F));
    font_draw_middle(ui->canvas, ui->font, ui_string(ui, "banner.rewind"), (Vec2){at.x, at.y - 7 * unit},
                     (TextStyle){19 * unit, ui->colors.text, true, ALIGN_CENTER, 150 * unit});
    Rect bar = rect_around((Vec2){at.x, at.y + 13 * unit}, (Vec2){70 * unit, 2 * unit});
    shape_fill(ui->canvas, bar, 2 * unit, color_fade(ui->colors.dim, 0.4F));
    bar.right = float_mix(bar.left, bar.right, share_left);
    shape_fill(ui->canvas, bar, 2 * unit, ui->colors.accent);
}

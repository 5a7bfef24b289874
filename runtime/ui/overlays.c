#include "ui/overlays.h"

#include "combat/phases.h"
#include "modes/dungeon/dungeon.h"
#include "modes/scene/scene.h"
#include "modes/shooter/shooter.h"
#include "ui/dungeon_hud.h"
#include "ui/readouts.h"

enum { BANNER_FADE_STEPS = 15, SCENE_BANNER_STEPS = 130, MOST_BOSS_BARS = 4 };

// In units of ui_unit.
#define BAND_HALF_HEIGHT 44.0F
#define STRIPE_PITCH 22.0F

static const BannerDef *banner_for(const World *world, const WaveDef *wave)
{
    const Banners *banners = &world->game->banners;
    bool opens_level = wave->opens_level && wave_level(world->content, wave)->title[0];
    return wave->has_boss ? &banners->boss : opens_level ? &banners->level : &banners->wave;
}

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
            shape_line(ui->canvas, foot, vec_add(foot, (Vec2){17 * unit, -17 * unit}), pitch * 0.36F, color,
                       BLEND_NORMAL);
        }
    }
    canvas_clip(ui->canvas, canvas_output(ui->canvas));
}

// It has been up for `age` steps, and has `left` to go.
static void draw_banner(const Ui *ui, const World *world, const BannerDef *banner, int32_t age, int32_t left)
{
    float alpha = float_min(float_min((float)left, (float)(age + 1)) / BANNER_FADE_STEPS, 1);
    if (alpha <= 0) {
        return;
    }
    float unit = ui_unit(ui);
    Rect field = ui->field;
    Vec2 at = {rect_centre(field).x, float_mix(field.top, field.bottom, 0.3F)};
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
    const char *caption = readouts_fill_in(ui, ui_text(ui, banner->caption), world);
    const char *text = readouts_fill_in(ui, ui_text(ui, banner->text), world);
    TextStyle style = {14 * unit, color, true, ALIGN_CENTER, rect_size(field).x * 0.9F};
    if (text[0]) {
        font_draw_middle(ui->canvas, ui->font, caption, (Vec2){at.x, at.y - 19 * unit}, style);
    }
    style.size = banner->size * unit;
    style.color = color_fade(ui->colors.text, alpha);
    font_draw_middle(ui->canvas, ui->font, text[0] ? text : caption, (Vec2){at.x, at.y + (text[0] ? 10 * unit : 0)},
                     style);
}

void overlays_draw_wave_banner(const Ui *ui, const World *world)
{
    const WaveDef *wave = shooter_wave(world);
    int32_t left = shooter_state(world)->delay;
    draw_banner(ui, world, banner_for(world, wave), wave->delay - left, left);
}

void overlays_draw_scene_banner(const Ui *ui, const World *world)
{
    int32_t age = world->state->step - scene_state(world)->began;
    if (scene_now(world)->title[0]) {
        draw_banner(ui, world, &world->game->banners.scene, age, SCENE_BANNER_STEPS - age);
    }
}

void overlays_draw_dungeon_banners(const Ui *ui, const World *world)
{
    int32_t age = world->state->step - dungeon_state(world)->floor_began;
    if (dungeon_state(world)->came_from == NONE) {
        draw_banner(ui, world, &world->game->banners.floor, age, SCENE_BANNER_STEPS - age);
    }
    dungeon_hud_draw_label(ui, world);
}

static void draw_boss_bar(const Ui *ui, const World *world, const Health *health, Rect bar)
{
    float unit = ui_unit(ui);
    Color color = ui->colors.danger;
    shape_fill(ui->canvas, rect_grow(bar, 1.5F * unit), 4 * unit, color_fade(COLOR_BLACK, 0.7F));
    shape_outline(ui->canvas, rect_grow(bar, 1.5F * unit), 4 * unit, 1, color_fade(color, 0.5F));
    font_draw(ui->canvas, ui->font, ui_text(ui, content_id(world->content, &phrase_table, health->now.look.title)),
              (Vec2){bar.left, bar.bottom + 3 * unit},
              (TextStyle){11 * unit, ui->colors.text, true, ALIGN_LEFT, rect_size(bar).x});
    Rect life = bar;
    life.right = float_mix(bar.left, bar.right, float_clamp(health->now.life / health->now.max_life, 0.01F, 1));
    shape_fill(ui->canvas, life, 3 * unit, color);
    life.bottom = rect_centre(bar).y;
    shape_fill(ui->canvas, life, 3 * unit, color_fade(COLOR_WHITE, 0.25F));

    // A notch marks each life at which a phase begins.
    PhaseList phases = phases_of(world, health->base.owner);
    for (int32_t i = 0; i < phases.count; i++) {
        float x = float_mix(bar.left, bar.right, phases.items[i].below_life);
        shape_fill(ui->canvas, (Rect){x - unit, bar.top, x + unit, bar.bottom}, 0,
                   x == bar.left    ? 0
                   : x < life.right ? COLOR_BLACK
                                    : color_fade(color, 0.4F));
    }
}

void overlays_draw_boss_bars(const Ui *ui, const World *world)
{
    const Pool *healths = component_pool(world, &health_component)->pool;
    float unit = ui_unit(ui);
    Rect field = ui->field;
    for (int32_t i = 0, shown = 0; i < healths->count && shown < MOST_BOSS_BARS; i++) {
        const Health *health = pool_at(healths, i);
        if (health->now.look.life_bar == LIFE_BAR_BOSS && !health_is_dead(health) &&
            component_runs(world, &health->base)) {
            // A scene's HUD lies over its field, in the corners.
            float inset = world->terrain ? rect_size(field).x / 4 : 24 * unit;
            float top = world->terrain ? field.bottom - (30 + 26 * (float)shown++) * unit
                                       : field.top + (8 + 26 * (float)shown++) * unit;
            draw_boss_bar(ui, world, health, (Rect){field.left + inset, top, field.right - inset, top + 6 * unit});
        }
    }
}

void overlays_draw_rewind(const Ui *ui, float share_left)
{
    float unit = ui_unit(ui);
    Rect field = ui->field;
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

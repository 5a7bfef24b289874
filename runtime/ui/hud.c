#include "ui/hud.h"

#include "base/text.h"
#include "modes/dungeon/dungeon.h"
#include "ui/dungeon_hud.h"
#include "ui/readouts.h"

#include <stdlib.h>
#include <string.h>

// In a replay the buttons do nothing.
#define IDLE_BUTTON_ALPHA 0.25F

#define MOST_COPIES 100
#define MISSING_COPY_TINT 0x404858a0U

static View view_of(const Content *content, const ScreenDef *screen)
{
    ViewDef view = screen->view;
    const GameDef *game = game_def(content);
    return view.box.width > 0 ? (View){box_rect(view.box), view.anchor_y}
                              : (View){{0, 0, (float)game->width, (float)game->height}, 0.5F};
}

View hud_choose(Hud *hud, const Content *content, int32_t index, const Canvas *canvas)
{
    static const ScreenDef empty = {.tall = NONE};
    const ScreenDef *screen = index == NONE ? &empty : content_entry(content, &screen_table, index);
    const ScreenDef *tall = screen->tall == NONE ? screen : content_entry(content, &screen_table, screen->tall);
    if (canvas_scale_for(canvas, view_of(content, tall)) > canvas_scale_for(canvas, view_of(content, screen))) {
        screen = tall;
    }
    if (screen != hud->screen) {
        *hud = (Hud){screen, PRESS_IDLE};
    }
    return view_of(content, screen);
}

static bool is_offered(const ButtonDef *button, Device device)
{
    return button->label.placed && (button->on_touch || device != DEVICE_TOUCH);
}

static int32_t button_at(const Hud *hud, const Signal *signal)
{
    Vec2 point = signal->point;
    for (int32_t i = hud->screen->buttons.count - 1; i >= 0; i--) {
        const ButtonDef *button = &hud->screen->buttons.items[i];
        Rect bounds = button_bounds(button);
        bool inside = button->border.type == BORDER_CIRCLE
                          ? vec_length(vec_subtract(point, rect_centre(bounds))) <= rect_size(bounds).x / 2
                          : rect_contains(bounds, point);
        if (is_offered(button, signal->device) && inside) {
            return i;
        }
    }
    return NONE;
}

bool hud_covers(const Hud *hud, const Signal *signal)
{
    return button_at(hud, signal) != NONE;
}

ButtonAction hud_handle(Hud *hud, const Signal *signal)
{
    int32_t clicked = signal_points(signal) ? press_follow(&hud->press, signal, button_at(hud, signal)) : NONE;
    return clicked == NONE ? BUTTON_NOTHING : (ButtonAction)hud->screen->buttons.items[clicked].action;
}

const char *hud_input_pressed(const Hud *hud, const Signal *signal)
{
    int32_t index = signal->kind == SIGNAL_PRESS ? button_at(hud, signal) : NONE;
    return index != NONE && hud->screen->buttons.items[index].action == BUTTON_INPUT
               ? hud->screen->buttons.items[index].input
               : "";
}

ButtonAction hud_held(const Hud *hud)
{
    return hud->press.held == NONE ? BUTTON_NOTHING : (ButtonAction)hud->screen->buttons.items[hud->press.held].action;
}

static float count_in(const Ui *ui, const char *readout, const World *world)
{
    return float_clamp(strtof(readouts_fill_in(ui, readout, world), NULL), 0, MOST_COPIES);
}

// The last copy of a fraction is that much less opaque.
static void draw_image(const Ui *ui, const DecorationDef *image, const World *world)
{
    const SpriteDef *sprite = sprite_get(world->content, image->sprite);
    Vec2 size = vec_scale(sprite->size, image->scale);
    Vec2 spacing = vec_is_zero(image->spacing) ? (Vec2){size.x, 0} : image->spacing;
    float count = image->count[0] ? count_in(ui, image->count, world) : 1;
    float most = float_max(count, count_in(ui, image->out_of, world));
    spacing = image->span > 0 ? vec_limit(spacing, image->span / float_max(most, 1)) : spacing;
    for (int32_t i = 0; (float)i < most; i++) {
        gallery_fill(ui->gallery, sprite_frame(sprite, world->state->step),
                     rect_at(vec_add(image->position, vec_scale(spacing, (float)i)), size),
                     color_mix(MISSING_COPY_TINT, COLOR_WHITE, float_clamp(count - (float)i, 0, 1)));
    }
}

static void draw_images(const Hud *hud, const Ui *ui, const World *world, bool behind)
{
    for (int32_t i = 0; i < hud->screen->all_images.count; i++) {
        if ((hud->screen->all_images.items[i].depth < 0) == behind) {
            draw_image(ui, &hud->screen->all_images.items[i], world);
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
                       .align = (Align)label->align,
                       .fit = label->width};
}

static const char *label_text(const Ui *ui, const LabelDef *label, const World *world, bool paused)
{
    return label->text.count == 0
               ? ""
               : readouts_fill_in(ui, ui_text(ui, label->text.items[paused ? label->text.count - 1 : 0]), world);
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

static void draw_gadget(const Ui *ui, const ButtonDef *button, const World *world)
{
    Rect box = rect_grow(button_bounds(button), -3);
    if (button->gadget == GADGET_MAP && dungeon_state(world)->dungeon != NONE) {
        dungeon_hud_draw_map(ui, world, box, false);
    } else if (button->gadget == GADGET_WEAPONS) {
        dungeon_hud_draw_weapons(ui, world, box);
    }
}

void hud_draw(const Hud *hud, const Ui *ui, const World *world, HudMode mode)
{
    bool paused = mode == HUD_PAUSED;
    const ScreenDef *screen = hud->screen;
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
        if (is_offered(&button, ui->device)) {
            draw_button(ui, &button, label_text(ui, &button.label, world, paused), lit);
            draw_gadget(ui, &button, world);
        }
    }
}

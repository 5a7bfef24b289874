// Chooses the form of the HUD that suits the window, draws it, and follows presses on its buttons.
#include "ui/hud.h"

#include "ui/hud_layout.h"
#include "ui/mode_view.h"

// In a replay the buttons do nothing.
#define IDLE_BUTTON_ALPHA 0.25F

#define MISSING_COPY_TINT 0x404858a0U

// A screen gives way to its compact form when it would be shown at less than this share of its size.
#define LEAST_FULL_SCALE 0.9F

static View view_of(const Content *content, const ScreenDef *screen)
{
    ViewDef view = screen->view;
    const GameDef *game = game_def(content);
    return view.box.width > 0 ? (View){box_rect(view.box), view.anchor_y}
                              : (View){{0, 0, (float)game->width, (float)game->height}, 0.5F};
}

View hud_choose(Hud *hud, const Content *content, int32_t index, const Canvas *canvas)
{
    static const ScreenDef empty = {.tall = NONE, .compact = NONE};
    const ScreenDef *screen = index == NONE ? &empty : content_entry(content, &screen_table, index);
    const ScreenDef *tall = screen->tall == NONE ? screen : content_entry(content, &screen_table, screen->tall);
    float scale = canvas_scale_for(canvas, view_of(content, screen));
    if (canvas_scale_for(canvas, view_of(content, tall)) > scale) {
        screen = tall;
    } else if (screen->compact != NONE && scale < LEAST_FULL_SCALE * canvas_density(canvas)) {
        screen = content_entry(content, &screen_table, screen->compact);
    }
    if (screen != hud->screen) {
        *hud = (Hud){.screen = screen, .press = PRESS_IDLE};
    }
    return view_of(content, screen);
}

static int32_t button_at(const Hud *hud, const DeviceEvent *event)
{
    Vec2 point = event->point;
    for (int32_t i = hud->screen->buttons.count - 1; i >= 0; i--) {
        const ButtonDef *button = &hud->screen->buttons.items[i];
        Rect bounds = hud_button_bounds(hud, button);
        bool inside = button->border.type == BORDER_CIRCLE
                          ? vec_length(vec_subtract(point, rect_centre(bounds))) <= rect_size(bounds).x / 2
                          : rect_contains(bounds, point);
        if (inside && hud_shows_button(hud, button, event->device)) {
            return i;
        }
    }
    return NONE;
}

bool hud_covers(const Hud *hud, const DeviceEvent *event)
{
    return button_at(hud, event) != NONE;
}

ButtonAction hud_handle(Hud *hud, const DeviceEvent *event)
{
    int32_t clicked = device_event_has_point(event) ? press_follow(&hud->press, event, button_at(hud, event)) : NONE;
    return clicked == NONE ? BUTTON_NOTHING : (ButtonAction)hud->screen->buttons.items[clicked].action;
}

const char *hud_input_pressed(const Hud *hud, const DeviceEvent *event)
{
    int32_t index = event->kind == DEVICE_EVENT_PRESS ? button_at(hud, event) : NONE;
    return index != NONE && hud->screen->buttons.items[index].action == BUTTON_INPUT
               ? hud->screen->buttons.items[index].input
               : "";
}

ButtonAction hud_held(const Hud *hud)
{
    return hud->press.held == NONE ? BUTTON_NOTHING : (ButtonAction)hud->screen->buttons.items[hud->press.held].action;
}

// If the count has a fraction, the last copy is that much fainter.
static void draw_image(const Ui *ui, const DecorationDef *image, const World *world)
{
    const SpriteDef *sprite = sprite_get(world->content, image->sprite);
    HudCopies copies = hud_copies(ui, image, world);
    for (int32_t i = 0; (float)i < copies.count; i++) {
        sprite_renderer_fill(ui->sprites, sprite_frame(sprite, world->state->step),
                             rect_at(vec_add(image->position, vec_scale(copies.spacing, (float)i)), copies.size),
                             color_mix(MISSING_COPY_TINT, COLOR_WHITE, float_clamp(copies.lit - (float)i, 0, 1)));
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

static void draw_button(const Ui *ui, const ButtonDef *button, Rect bounds, const char *text, float lit)
{
    float radius = button->border.type == BORDER_CIRCLE ? rect_size(bounds).x / 2 : 4;
    TextStyle style = hud_label_style(ui, &button->label);
    Color fill = color_mix(button->fill_color, button->label.color, lit * 0.35F);
    shape_fill(ui->canvas, bounds, radius, color_fade(fill, button->label.alpha));
    shape_outline(ui->canvas, bounds, radius, 1, color_fade(style.color, 0.65F + lit));
    MarkKind mark = button->border.type == BORDER_CIRCLE ? MARK_ROUND_BUTTON : MARK_BUTTON;
    canvas_mark(ui->canvas, button->action == BUTTON_NOTHING ? MARK_PANEL : mark, bounds);
    style.align = ALIGN_CENTER;
    style.fit = float_max(rect_size(bounds).x - 6, 1);
    font_draw_middle(ui->canvas, ui->font, text, rect_centre(bounds), style);
}

void hud_draw(const Hud *hud, const Ui *ui, const World *world, HudMode mode)
{
    assert(hud->screen && "call hud_choose first");
    bool paused = mode == HUD_PAUSED;
    const ScreenDef *screen = hud->screen;
    draw_images(hud, ui, world, false);
    for (int32_t i = 0; i < screen->texts.count; i++) {
        const LabelDef *label = &screen->texts.items[i];
        Vec2 position;
        if (hud_text_position(hud, i, &position)) {
            font_draw_wrapped(ui->canvas, ui->font, hud_label_text(ui, label, world, paused), position, INFINITY,
                              hud_label_style(ui, label));
        }
    }
    for (int32_t i = 0; i < screen->buttons.count; i++) {
        if (hud_shows_button(hud, &screen->buttons.items[i], ui->device)) {
            Rect bounds = hud_button_bounds(hud, &screen->buttons.items[i]);
            ButtonDef button = screen->buttons.items[i];
            button.label.alpha *= mode == HUD_WATCHING ? IDLE_BUTTON_ALPHA : 1;
            float lit = 0;
            if (hud->press.hovered == i) {
                lit = hud->press.held == i ? 1 : 0.45F;
            }
            draw_button(ui, &button, bounds, hud_label_text(ui, &button.label, world, paused), lit);
            if (button.gadget != GADGET_NONE && mode_view_of(world)->draw_gadget) {
                mode_view_of(world)->draw_gadget(ui, world, button.gadget, rect_grow(bounds, -3));
            }
        }
    }
}

// Chooses the form of the HUD that suits the window, fits its parts in, draws it, and follows presses on its buttons.
#include "ui/hud.h"

#include "base/text.h"
#include "ui/mode_view.h"
#include "ui/readouts.h"

#include <stdlib.h>

// In a replay the buttons do nothing.
#define IDLE_BUTTON_ALPHA 0.25F

#define MISSING_COPY_TINT 0x404858a0U

// A screen gives way to its compact form when it would be shown at less than this share of its size.
#define LEAST_FULL_SCALE 0.9F

// A text that is too wide shrinks to this share of its size before it wraps.
#define LEAST_UNWRAPPED_SHARE 0.67F

#define MOST_COPIES 100

// A decoration that is no larger than this is an icon, which other things keep clear of. A larger one is a backing.
#define LARGEST_ICON 48.0F

// This is the gap in CSS pixels between a part that has moved and its neighbours.
#define GAP 3.0F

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

static bool is_offered(const ButtonDef *button, Device device)
{
    return button->label.placed && (button->on_touch || device != DEVICE_TOUCH);
}

Rect hud_button_bounds(const Hud *hud, const ButtonDef *button)
{
    ptrdiff_t index = button - hud->screen->buttons.items;
    return index < HUD_MOST_PLACED ? hud->buttons[index] : button_bounds(button);
}

// Returns whether a player with this device sees a button. A button that a menu would cover is hidden.
static bool shows_button(const Hud *hud, const ButtonDef *button, Device device)
{
    return is_offered(button, device) && space_is_free(hud->covered, hud_button_bounds(hud, button));
}

const ButtonDef *hud_find_button(const Hud *hud, ButtonAction action, Device device)
{
    for (int32_t i = 0; i < hud->screen->buttons.count; i++) {
        const ButtonDef *button = &hud->screen->buttons.items[i];
        if (button->action == (int32_t)action && is_offered(button, device)) {
            return button;
        }
    }
    return NULL;
}

// Returns the place for a part that has grown from `designed` to `box`. Parts that the pack lays over each other stay
// so.
static Rect make_room(const Ui *ui, Space *designs, Space *places, Rect designed, Rect box, bool may_move)
{
    float gap = GAP * canvas_css_pixel(ui->canvas);
    Rect room = rect_grow(canvas_output(ui->canvas), -gap);
    bool is_inside =
        rect_contains(room, (Vec2){box.left, box.top}) && rect_contains(room, (Vec2){box.right, box.bottom});
    if (may_move && space_is_free(designs, designed) && !(is_inside && space_is_free(places, box))) {
        space_find(places, room, gap, &box);
    }
    space_take(designs, designed);
    space_take(places, box);
    return box;
}

void hud_lay_out(Hud *hud, const Ui *ui)
{
    Space designs = {0};
    Space places = {0};
    hud->covered = &ui->covered;
    hud->has_grown = false;
    for (int32_t i = 0; i < SDL_min(hud->screen->buttons.count, HUD_MOST_PLACED); i++) {
        const ButtonDef *button = &hud->screen->buttons.items[i];
        Rect designed = button_bounds(button);
        Vec2 size = rect_size(designed);
        float least = ui_is_phone(ui) && button->action != BUTTON_NOTHING ? ui_finger_size(ui) : 0;
        hud->buttons[i] = designed;
        if (button->label.placed) {
            hud->has_grown |= float_min(size.x, size.y) < least;
            Vec2 half = {float_max(size.x, least) / 2, float_max(size.y, least) / 2};
            hud->buttons[i] =
                make_room(ui, &designs, &places, designed,
                          hud->has_grown ? rect_around(rect_centre(designed), half) : designed, hud->has_grown);
        }
    }
}

static TextStyle label_style(const Ui *ui, const LabelDef *label)
{
    return (TextStyle){.size = font_legible_size(ui->canvas, label->size),
                       .color = color_fade(label->color, label->alpha),
                       .align = (Align)label->align,
                       .fit = label->width};
}

const char *hud_label_text(const Ui *ui, const LabelDef *label, const World *world, bool is_paused)
{
    return label->text.count == 0
               ? ""
               : readouts_translate(ui, label->text.items[is_paused ? label->text.count - 1 : 0], world);
}

static float count_in(const Ui *ui, const char *readout, const World *world)
{
    return float_clamp(strtof(readouts_fill_in(ui, readout, world), NULL), 0, MOST_COPIES);
}

// The copies of a decoration: how many are lit, how many there are, and the way from one to the next.
typedef struct {
    float lit, count;
    Vec2 size, spacing;
} Copies;

static Copies copies_of(const Ui *ui, const DecorationDef *image, const World *world)
{
    Copies copies = {.size = vec_scale(sprite_get(world->content, image->sprite)->size, image->scale),
                     .lit = image->count[0] ? count_in(ui, image->count, world) : 1};
    copies.count = float_max(copies.lit, count_in(ui, image->out_of, world));
    copies.spacing = vec_is_zero(image->spacing) ? (Vec2){copies.size.x, 0} : image->spacing;
    if (image->span > 0) {
        copies.spacing = vec_limit(copies.spacing, image->span / float_max(copies.count, 1));
    }
    return copies;
}

static void take_icons(const Hud *hud, const Ui *ui, const World *world, Space *space)
{
    for (int32_t i = 0; i < hud->screen->all_images.count; i++) {
        const DecorationDef *image = &hud->screen->all_images.items[i];
        Copies copies = copies_of(ui, image, world);
        if (copies.count > 0 && image->depth >= 0 && float_max(copies.size.x, copies.size.y) <= LARGEST_ICON) {
            Vec2 last = vec_add(image->position, vec_scale(copies.spacing, ceilf(copies.count) - 1));
            space_take(space, rect_join(rect_at(image->position, copies.size), rect_at(last, copies.size)));
        }
    }
}

// Returns the width at which a label's text wraps. The size of the window has no say in whether it does.
static float wrapping_width(const Ui *ui, const LabelDef *label, const char *text)
{
    bool wraps = label->width > 0 && label->overflow != OVERFLOW_SHRINK;
    if (wraps && label->overflow == OVERFLOW_AUTO) {
        Vec2 size = font_measure(font_named(ui->font, label->font), text, (TextStyle){.size = label->size});
        wraps = size.x * LEAST_UNWRAPPED_SHARE > label->width;
    }
    return wraps ? label->width : INFINITY;
}

// Returns the box around a text's letters, without the space above and below its lines.
static Rect text_bounds(const Ui *ui, const LabelDef *label, const char *text, TextStyle style)
{
    Vec2 size = font_measure_wrapped(font_named(ui->font, label->font), text, wrapping_width(ui, label, text), style);
    Vec2 at = label->position;
    at.x -= size.x * align_share(style.align);
    return (Rect){at.x, at.y + 0.22F * style.size, at.x + size.x, at.y + size.y - 0.25F * style.size};
}

void hud_take_space(Hud *hud, Ui *ui, const World *world, bool is_paused)
{
    const ScreenDef *screen = hud->screen;
    Space designs = {0};
    take_icons(hud, ui, world, &designs);
    Space places = designs;
    for (const ButtonDef *button = screen->buttons.items; button < screen->buttons.items + screen->buttons.count;
         button++) {
        if (is_offered(button, ui->device)) {
            space_take(&designs, button_bounds(button));
            space_take(&places, hud_button_bounds(hud, button));
        }
    }
    bool has_grown = hud->has_grown;
    for (int32_t i = 0; i < SDL_min(screen->texts.count, HUD_MOST_PLACED); i++) {
        const LabelDef *label = &screen->texts.items[i];
        const char *text = label->placed ? hud_label_text(ui, label, world, is_paused) : "";
        hud->texts[i].is_shown = false;
        if (text[0]) {
            TextStyle style = label_style(ui, label);
            Rect grown = text_bounds(ui, label, text, style);
            has_grown |= style.size > label->size;
            style.size = label->size;
            Rect box = make_room(ui, &designs, &places, text_bounds(ui, label, text, style), grown, has_grown);
            hud->texts[i].position = vec_add(label->position, (Vec2){box.left - grown.left, box.top - grown.top});
            hud->texts[i].is_shown = space_is_free(&ui->covered, rect_grow(box, 0.3F * style.size));
        }
    }
    for (int32_t i = 0; i < places.count; i++) {
        space_take(&ui->taken, places.boxes[i]);
    }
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
        if (inside && shows_button(hud, button, event->device)) {
            return i;
        }
    }
    return NONE;
}

const ButtonDef *hud_button_under(const Hud *hud, const DeviceEvent *event)
{
    int32_t index = button_at(hud, event);
    return index == NONE ? NULL : &hud->screen->buttons.items[index];
}

ButtonAction hud_handle(Hud *hud, const DeviceEvent *event)
{
    int32_t clicked = device_event_has_point(event) ? press_follow(&hud->press, event, button_at(hud, event)) : NONE;
    return clicked == NONE ? BUTTON_NOTHING : (ButtonAction)hud->screen->buttons.items[clicked].action;
}

ButtonAction hud_held(const Hud *hud)
{
    return hud->press.held == NONE ? BUTTON_NOTHING : (ButtonAction)hud->screen->buttons.items[hud->press.held].action;
}

// If the count has a fraction, the last copy is that much fainter.
static void draw_image(const Ui *ui, const DecorationDef *image, const World *world)
{
    const SpriteDef *sprite = sprite_get(world->content, image->sprite);
    Copies copies = copies_of(ui, image, world);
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
    TextStyle style = label_style(ui, &button->label);
    Color fill = color_mix(button->fill_color, button->label.color, lit * 0.35F);
    shape_fill(ui->canvas, bounds, radius, color_fade(fill, button->label.alpha));
    shape_outline(ui->canvas, bounds, radius, 1, color_fade(style.color, 0.65F + lit));
    MarkKind mark = button->border.type == BORDER_CIRCLE ? MARK_ROUND_BUTTON : MARK_BUTTON;
    canvas_mark(ui->canvas, button->action == BUTTON_NOTHING ? MARK_PANEL : mark, bounds);
    style.align = ALIGN_CENTER;
    style.fit = float_max(rect_size(bounds).x - 6, 1);
    const Font *font = font_named(ui->font, button->label.font);
    float width = wrapping_width(ui, &button->label, text);
    if (width < INFINITY) {
        Vec2 half = {float_min(width, style.fit) / 2, rect_size(bounds).y / 2 - 1};
        font_draw_boxed(ui->canvas, font, text, rect_around(rect_centre(bounds), half), style);
    } else {
        style.fit = button->label.width > 0 ? float_min(style.fit, button->label.width) : style.fit;
        font_draw_middle(ui->canvas, font, text, rect_centre(bounds), style);
    }
}

void hud_draw(const Hud *hud, const Ui *ui, const World *world, HudMode mode)
{
    assert(hud->screen && "call hud_choose first");
    bool paused = mode == HUD_PAUSED;
    const ScreenDef *screen = hud->screen;
    draw_images(hud, ui, world, false);
    for (int32_t i = 0; i < screen->texts.count; i++) {
        const LabelDef *label = &screen->texts.items[i];
        bool is_fitted = i < HUD_MOST_PLACED;
        if (is_fitted ? hud->texts[i].is_shown : label->placed) {
            const char *text = hud_label_text(ui, label, world, paused);
            font_draw_wrapped(ui->canvas, font_named(ui->font, label->font), text,
                              is_fitted ? hud->texts[i].position : label->position, wrapping_width(ui, label, text),
                              label_style(ui, label));
        }
    }
    for (int32_t i = 0; i < screen->buttons.count; i++) {
        if (shows_button(hud, &screen->buttons.items[i], ui->device)) {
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

// Grows the parts of a HUD in a small window, and moves them clear of each other.
#include "ui/hud_layout.h"

#include "base/text.h"
#include "ui/readouts.h"

#include <stdlib.h>

#define MOST_COPIES 100

// A decoration that is no larger than this is an icon, which other things keep clear of. A larger one is a backing.
#define LARGEST_ICON 48.0F

// This is the gap in CSS pixels between a part that has moved and its neighbours.
#define GAP 3.0F

static bool is_offered(const ButtonDef *button, Device device)
{
    return button->label.placed && (button->on_touch || device != DEVICE_TOUCH);
}

Rect hud_button_bounds(const Hud *hud, const ButtonDef *button)
{
    ptrdiff_t index = button - hud->screen->buttons.items;
    return index < HUD_MOST_PLACED ? hud->buttons[index] : button_bounds(button);
}

bool hud_shows_button(const Hud *hud, const ButtonDef *button, Device device)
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

static bool is_bold(const char *font)
{
    while (*font && !text_after_folded(font, "bold")) {
        font++;
    }
    return *font != '\0';
}

TextStyle hud_label_style(const Ui *ui, const LabelDef *label)
{
    return (TextStyle){.size = font_legible_size(ui->canvas, label->size),
                       .color = color_fade(label->color, label->alpha),
                       .bold = is_bold(label->font),
                       .align = (Align)label->align,
                       .fit = label->width};
}

const char *hud_label_text(const Ui *ui, const LabelDef *label, const World *world, bool is_paused)
{
    return label->text.count == 0
               ? ""
               : readouts_fill_in(ui, ui_text(ui, label->text.items[is_paused ? label->text.count - 1 : 0]), world);
}

static float count_in(const Ui *ui, const char *readout, const World *world)
{
    return float_clamp(strtof(readouts_fill_in(ui, readout, world), NULL), 0, MOST_COPIES);
}

HudCopies hud_copies(const Ui *ui, const DecorationDef *image, const World *world)
{
    HudCopies copies = {.size = vec_scale(sprite_get(world->content, image->sprite)->size, image->scale),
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
        HudCopies copies = hud_copies(ui, image, world);
        if (copies.count > 0 && image->depth >= 0 && float_max(copies.size.x, copies.size.y) <= LARGEST_ICON) {
            Vec2 last = vec_add(image->position, vec_scale(copies.spacing, ceilf(copies.count) - 1));
            space_take(space, rect_join(rect_at(image->position, copies.size), rect_at(last, copies.size)));
        }
    }
}

// Returns the box around a text's letters, without the space above and below its lines.
static Rect text_bounds(const Ui *ui, const char *text, Vec2 at, TextStyle style)
{
    Vec2 size = font_measure(ui->font, text, style);
    size.x = style.fit > 0 ? float_min(size.x, style.fit) : size.x;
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
            TextStyle style = hud_label_style(ui, label);
            Rect grown = text_bounds(ui, text, label->position, style);
            has_grown |= style.size > label->size;
            style.size = label->size;
            Rect box =
                make_room(ui, &designs, &places, text_bounds(ui, text, label->position, style), grown, has_grown);
            hud->texts[i].position = vec_add(label->position, (Vec2){box.left - grown.left, box.top - grown.top});
            hud->texts[i].is_shown = space_is_free(&ui->covered, rect_grow(box, 0.3F * style.size));
        }
    }
    for (int32_t i = 0; i < places.count; i++) {
        space_take(&ui->taken, places.boxes[i]);
    }
}

bool hud_text_position(const Hud *hud, int32_t index, Vec2 *position)
{
    assert(index >= 0 && index < hud->screen->texts.count);
    const LabelDef *label = &hud->screen->texts.items[index];
    *position = index < HUD_MOST_PLACED ? hud->texts[index].position : label->position;
    return index < HUD_MOST_PLACED ? hud->texts[index].is_shown : label->placed;
}

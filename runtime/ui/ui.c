// Looks up the interface's strings, and draws buttons, icons and notices.
#include "ui/ui.h"

#include "base/text.h"
#include "game/game.h"
#include "look/readout_names.h"
#include "look/string_table.h"

#include <string.h>

// These are in units of ui_text_unit.
#define WIDEST_NOTICE 620.0F
static const Vec2 notice_padding = {12, 7};

// The share of the window's height beyond which a notice is cut short.
#define TALLEST_NOTICE 0.4F

Rect ui_room(const Ui *ui)
{
    Rect room = rect_grow(canvas_output(ui->canvas), -6 * ui_unit(ui));
    room.bottom -= ui->notice_room;
    return room;
}

bool ui_take_free_place(Ui *ui, Rect *box)
{
    bool is_free = space_find(&ui->taken, ui_room(ui), 4 * ui_unit(ui), box);
    if (is_free) {
        space_take(&ui->taken, *box);
    }
    return is_free;
}

// A string "key.NAME" or "pad.NAME" may rename a button. Those strings are looked up directly, so that one can't refer
// to itself.
const char *ui_button_name(const Ui *ui, int32_t button)
{
    const char *label = arena_format(ui->frame, "%s", labels_name(ui->labels, button));
    const char *key = arena_format(ui->frame, "%s.%s", button_device(button) == DEVICE_PAD ? "pad" : "key", label);
    if (!ui->sprites) {
        return label;
    }
    const char *name = strings_translate(ui->sprites->content, ui->comfort->language, key);
    return name == key ? strings_translate(ui->sprites->content, ui->comfort->language, label) : name;
}

// Returns the button that a placeholder such as "key.R" stands for, or NONE.
static int32_t placeholder_button(const char *name)
{
    const char *key = text_after_folded(name, "key.");
    const char *pad = text_after_folded(name, "pad.");
    if (key) {
        return button_named(DEVICE_KEYS, key);
    }
    return pad ? button_named(DEVICE_PAD, pad) : NONE;
}

const char *ui_fill_in_buttons(const Ui *ui, const char *text)
{
    const char *filled = NULL;
    for (const char *open = strchr(text, '{'); open; open = strchr(open + 1, '{')) {
        const char *name = readout_name_at(ui->frame, open);
        int32_t button = name ? placeholder_button(name) : NONE;
        if (button == NONE) {
            continue;
        }
        int before = (int)(open - text);
        const char *after = open + strlen(name) + 2;
        bool is_shortcut = before >= 2 && strncmp(open - 2, " (", 2) == 0 && *after == ')';
        bool is_left_out = is_shortcut && button_device(button) == DEVICE_KEYS &&
                           (ui->device == DEVICE_PAD || ui->device == DEVICE_TOUCH);
        filled = arena_format(ui->frame, "%s%.*s%s", filled ? filled : "", is_left_out ? before - 2 : before, text,
                              is_left_out ? "" : ui_button_name(ui, button));
        text = after + is_left_out;
    }
    return filled ? arena_format(ui->frame, "%s%s", filled, text) : text;
}

const char *ui_string(const Ui *ui, const char *key)
{
    assert(ui->sprites && "strings need content");
    return ui_fill_in_buttons(ui, strings_translate(ui->sprites->content, ui->comfort->language, key));
}

const char *ui_named(const Ui *ui, const char *kind, const char *id)
{
    const char *key = arena_format(ui->frame, "%s.%s", kind, id);
    const char *name = ui_string(ui, key);
    return name == key ? ui_text(ui, id) : name;
}

const char *ui_hint(const Ui *ui, const char *kind, const char *id)
{
    const char *key = arena_format(ui->frame, "%s.%s.hint", kind, id);
    const char *hint = ui_string(ui, key);
    return hint == key ? NULL : hint;
}

const char *ui_with_detail(const Ui *ui, const char *text, const char *detail)
{
    const char *gap = strstr(text, "{detail}");
    if (!gap) {
        return text;
    }
    char *whole = arena_format(ui->frame, "%.*s%s%s", (int)(gap - text), text, detail, gap + strlen("{detail}"));
    whole[gap - text] = (char)SDL_toupper((unsigned char)whole[gap - text]);
    return whole;
}

const char *ui_text(const Ui *ui, const char *text)
{
    return ui_fill_in_buttons(ui, strings_translate(ui->sprites->content, ui->comfort->language, text));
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
    float resting_glow = focused ? 0.24F : 0.05F;
    float glow = held ? 0.45F : resting_glow;
    shape_fill(ui->canvas, bounds, radius, color_fade(color_mix(ui->colors.panel, ui->colors.accent, glow), 0.92F));
    shape_outline(ui->canvas, bounds, radius, (focused ? 1.5F : 1) * ui_line_width(ui),
                  color_fade(ui->colors.accent, focused ? 1 : 0.25F));
    canvas_mark(ui->canvas, MARK_BUTTON, bounds);
}

// Returns the part of a slider's track from its start to `end`.
static Rect part_of_track(Rect track, float end)
{
    return (Rect){float_min(track.left, end), track.top, float_max(track.left, end), track.bottom};
}

void ui_draw_slider(const Ui *ui, Rect track, float unit, float share, float track_alpha, Color knob)
{
    float at = float_mix(track.left, track.right, share);
    shape_fill(ui->canvas, part_of_track(track, track.right), 2 * unit, color_fade(ui->colors.dim, track_alpha));
    shape_fill(ui->canvas, part_of_track(track, at), 2 * unit, ui->colors.accent);
    shape_fill(ui->canvas, rect_around((Vec2){at, rect_centre(track).y}, (Vec2){7 * unit, 7 * unit}), 7 * unit, knob);
}

void ui_draw_icon(const Ui *ui, int32_t sprite, Rect box, Color color)
{
    if (sprite != NONE) {
        sprite_renderer_fit(ui->sprites, sprite_get(ui->sprites->content, sprite)->frames.items, box, color);
    }
}

static TextStyle notice_style(const Ui *ui, Color color)
{
    return (TextStyle){.size = ui_text_size(ui, 14), .color = color, .align = ALIGN_CENTER};
}

Rect ui_notice_box(const Ui *ui, const char *text, Vec2 centre, float width)
{
    float unit = ui_text_unit(ui);
    Vec2 padding = vec_scale(notice_padding, unit);
    TextStyle style = notice_style(ui, 0);
    Rect room = rect_grow(canvas_output(ui->canvas), -6 * ui_unit(ui));
    width = float_min(float_min(width - 12 * unit, rect_size(room).x), WIDEST_NOTICE * unit) - 2 * padding.x;
    width = float_min(width, font_width(ui->font, text, style) + unit);
    float height = font_draw_wrapped(NULL, ui->font, text, centre, width, style);
    Vec2 half = vec_add((Vec2){width / 2, float_min(height, TALLEST_NOTICE * rect_size(room).y) / 2}, padding);
    return rect_around(rect_confine(room, centre, half), half);
}

void ui_draw_notice_in(const Ui *ui, const char *text, Rect box, Color color)
{
    float unit = ui_text_unit(ui);
    shape_fill(ui->canvas, box, 6 * unit, ui->colors.panel);
    shape_outline(ui->canvas, box, 6 * unit, ui_line_width(ui), color_fade(color, 0.6F));
    canvas_mark(ui->canvas, MARK_PANEL, box);
    Vec2 half = vec_subtract(vec_scale(rect_size(box), 0.5F), vec_scale(notice_padding, 0.99F * unit));
    font_draw_boxed(ui->canvas, ui->font, text, rect_around(rect_centre(box), half), notice_style(ui, color));
}

void ui_draw_notice(const Ui *ui, const char *text, Vec2 centre, float width, Color color)
{
    ui_draw_notice_in(ui, text, ui_notice_box(ui, text, centre, width), color);
}

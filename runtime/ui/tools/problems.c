// Draws errors and warnings as cards, as a strip over the field, or as rows of a panel.
#include "ui/tools/problems.h"

#include "base/text.h"

#include <string.h>

// These are in units of ui_text_unit.
#define PADDING 11.0F
#define EXCERPT_HEIGHT 28.0F

#define LEFT_TO_RIGHT_MARK "\xe2\x80\x8e"

// A line of JSON runs from the left, however much of it is Arabic or Hebrew. The mark at its start says so.
static const char *first_characters(const Ui *ui, const char *text, int32_t count)
{
    const char *end = text;
    for (int32_t i = 0; i < count; i++) {
        text_next(&end);
    }
    return arena_format(ui->frame, LEFT_TO_RIGHT_MARK "%.*s", (int)(end - text), text);
}

static float width_up_to(const Ui *ui, const char *text, int32_t count, TextStyle style)
{
    return font_width(ui->font, first_characters(ui, text, count), style);
}

// A line that is too long loses its start, until the marked part is in view.
static void draw_excerpt(const Ui *ui, const Diagnostic *diagnostic, Rect box)
{
    float unit = ui_text_unit(ui);
    TextStyle style = {.size = ui_text_size(ui, 13), .color = ui->colors.text};
    Rect line = {box.left + 8 * unit, box.top + 4 * unit, box.right - 8 * unit, box.bottom - 6 * unit};
    const char *text = diagnostic->excerpt;
    int32_t start = diagnostic->mark_start;
    while (start > 0 && (*text == ' ' || *text == '\t' ||
                         width_up_to(ui, text, start + diagnostic->mark_length, style) > 0.85F * rect_size(line).x)) {
        text_next(&text);
        start--;
    }
    int32_t length = start;
    while (width_up_to(ui, text, length + 1, style) <= rect_size(line).x && length < (int32_t)strlen(text)) {
        length++;
    }
    float left = line.left + width_up_to(ui, text, start, style);
    float right = line.left + width_up_to(ui, text, SDL_min(start + diagnostic->mark_length, length), style);
    shape_fill(ui->canvas, box, 4 * unit, color_fade(COLOR_BLACK, 0.5F));
    shape_fill(ui->canvas, (Rect){left, line.bottom, float_max(right, left + 6 * unit), line.bottom + 2 * unit}, unit,
               ui->colors.danger);
    font_draw_middle(ui->canvas, ui->font, first_characters(ui, text, length), (Vec2){line.left, rect_centre(line).y},
                     style);
}

// Draws a card at the top of `room`, and returns its height. A card that does not fit is left out, unless it is the
// first. The first card's texts are then cut short.
static float draw_card(const Ui *ui, const Diagnostic *diagnostic, Rect room, bool is_first)
{
    float unit = ui_text_unit(ui);
    TextStyle place_style = {.size = ui_text_size(ui, 12), .color = ui->colors.accent};
    TextStyle message_style = {.size = ui_text_size(ui, 14.5F), .color = ui->colors.text};
    const char *place = diagnostic_place(diagnostic, ui->frame);
    const char *message = diagnostic_message(diagnostic, ui->frame);
    Rect inner = rect_grow(room, -PADDING * unit);
    float width = rect_size(inner).x;
    float place_height = font_draw_wrapped(NULL, ui->font, place, (Vec2){0, 0}, width, place_style) + 3 * unit;
    float message_height = font_draw_wrapped(NULL, ui->font, message, (Vec2){0, 0}, width, message_style) + 3 * unit;
    float excerpt_height = diagnostic->excerpt[0] ? (EXCERPT_HEIGHT + 4) * unit : 0;
    float height = place_height + message_height + excerpt_height + 2 * PADDING * unit;
    if (height > rect_size(room).y && !is_first) {
        return height;
    }
    room.bottom = float_min(room.bottom, room.top + height);
    inner = rect_grow(room, -PADDING * unit);
    float foot = inner.bottom - excerpt_height;
    float split = float_min(inner.top + place_height, float_max(foot - message_height, (inner.top + foot) / 2));
    shape_fill(ui->canvas, room, 6 * unit, ui->colors.panel | 0xff);
    shape_fill(ui->canvas, (Rect){room.left, room.top, room.left + 4 * unit, room.bottom}, 2 * unit, ui->colors.danger);
    canvas_mark(ui->canvas, MARK_PANEL, room);
    font_draw_boxed(ui->canvas, ui->font, place, (Rect){inner.left, inner.top, inner.right, split}, place_style);
    font_draw_boxed(ui->canvas, ui->font, message, (Rect){inner.left, split, inner.right, foot}, message_style);
    if (diagnostic->excerpt[0]) {
        draw_excerpt(ui, diagnostic, (Rect){inner.left, foot + 4 * unit, inner.right, inner.bottom});
    }
    return height;
}

void problems_draw(const Ui *ui, const Diagnostics *diagnostics, int32_t skipped, Rect area)
{
    for (int32_t i = 0, passed = 0; i < diagnostics->count && area.top < area.bottom; i++) {
        if (diagnostics->items[i].severity == SEVERITY_ERROR && passed++ >= skipped) {
            area.top += draw_card(ui, &diagnostics->items[i], area, passed == skipped + 1) + 8 * ui_text_unit(ui);
        }
    }
}

void problems_draw_over_game(const Ui *ui, const Diagnostics *diagnostics)
{
    float unit = ui_text_unit(ui);
    Rect room = ui_room(ui);
    room = rect_around(rect_centre(room), (Vec2){float_min(rect_size(room).x / 2, 310 * unit), rect_size(room).y / 2});
    Rect heading = {room.left + PADDING * unit, room.top, room.right - PADDING * unit, room.top + 34 * unit};
    const char *more =
        diagnostics->errors > 1 ? arena_format(ui->frame, " F3 lists all %d errors.", diagnostics->errors) : "";
    shape_fill(ui->canvas, (Rect){room.left, room.top, room.right, heading.bottom + 12 * unit}, 6 * unit,
               ui->colors.danger | 0xff);
    font_draw_boxed(ui->canvas, ui->font, arena_format(ui->frame, "Not reloaded: the game goes on as it was.%s", more),
                    heading, (TextStyle){ui_text_size(ui, 13), COLOR_BLACK, true, ALIGN_LEFT, 0});
    room.top = heading.bottom;
    draw_card(ui, diagnostics_first_error(diagnostics), room, true);
}

void problems_describe(Panel *panel, const Diagnostics *diagnostics)
{
    enum { MOST_LISTED = 100 };
    Arena *arena = panel->ui->frame;
    if (diagnostics->count == 0) {
        panel_add(panel, ROW_NOTE, "The content has no errors or warnings.")->color = PANEL_GOOD;
    }
    for (int32_t pass = 0; pass < 2; pass++) {
        for (int32_t i = 0; i < diagnostics->count && panel->count < 3 * MOST_LISTED; i++) {
            const Diagnostic *diagnostic = &diagnostics->items[i];
            if ((diagnostic->severity == SEVERITY_ERROR) == (pass == 0)) {
                Row *heading = panel_add(panel, ROW_HEADING, diagnostic->code);
                heading->color = pass == 0 ? PANEL_BAD : PANEL_WARNING;
                heading->value = pass == 0 ? "error" : "warning";
                panel_add(panel, ROW_NOTE, diagnostic_message(diagnostic, arena))->color = PANEL_INK;
                panel_add(panel, ROW_NOTE, diagnostic_place(diagnostic, arena))->hint = diagnostic->excerpt;
            }
        }
    }
}

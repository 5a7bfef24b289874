#include "ui/problems.h"

#include "base/text.h"

#include <string.h>

#define PADDING 14.0F
#define EXCERPT_HEIGHT 30.0F

// The width of an excerpt's first `count` characters.
static float width_up_to(const Ui *ui, const char *text, int32_t count, TextStyle style)
{
    const char *end = text;
    for (int32_t i = 0; i < count; i++) {
        text_next(&end);
    }
    return font_width(ui->font, arena_text(ui->frame, text, (size_t)(end - text)), style);
}

static void draw_excerpt(const Ui *ui, const Diagnostic *diagnostic, Rect box)
{
    int32_t indent = (int32_t)strspn(diagnostic->excerpt, " \t");
    indent = indent < diagnostic->mark_start ? indent : diagnostic->mark_start;
    const char *text = diagnostic->excerpt + indent;
    TextStyle style = {.size = 14, .color = ui->colors.text};
    style.size *= float_min((rect_size(box).x - 20) / float_max(font_width(ui->font, text, style), 1), 1);

    Vec2 at = {box.left + 10, rect_centre(box).y - 1};
    int32_t start = diagnostic->mark_start - indent;
    float left = at.x + width_up_to(ui, text, start, style);
    float right = float_max(at.x + width_up_to(ui, text, start + diagnostic->mark_length, style), left + 6);
    shape_fill(ui->canvas, box, 4, color_fade(COLOR_BLACK, 0.5F));
    shape_fill(ui->canvas, (Rect){left, at.y + 9, right, at.y + 11}, 1, ui->colors.danger);
    font_draw_middle(ui->canvas, ui->font, text, at, style);
}

// Gives its height. It is drawn only if it fits in `room`, or is the first.
static float draw_card(const Ui *ui, const Diagnostic *diagnostic, Rect room, bool is_first)
{
    TextStyle place_style = {.size = 13, .color = ui->colors.accent};
    TextStyle message_style = {.size = 16, .color = ui->colors.text};
    const char *place = diagnostic_place(diagnostic, ui->frame);
    const char *message = diagnostic_message(diagnostic, ui->frame);
    Rect inner = rect_grow(room, -PADDING);
    float width = rect_size(inner).x;
    float message_top = inner.top + font_draw_wrapped(NULL, ui->font, place, (Vec2){0, 0}, width, place_style) + 3;
    float excerpt_top =
        message_top + font_draw_wrapped(NULL, ui->font, message, (Vec2){0, 0}, width, message_style) + 6;
    float bottom = excerpt_top + (diagnostic->excerpt[0] ? EXCERPT_HEIGHT + PADDING : PADDING - 8);
    if (bottom <= room.bottom || is_first) {
        shape_fill(ui->canvas, (Rect){room.left, room.top, room.right, bottom}, 6, ui->colors.panel | 0xff);
        shape_fill(ui->canvas, (Rect){room.left, room.top, room.left + 4, bottom}, 2, ui->colors.danger);
        font_draw_wrapped(ui->canvas, ui->font, place, (Vec2){inner.left, inner.top}, width, place_style);
        font_draw_wrapped(ui->canvas, ui->font, message, (Vec2){inner.left, message_top}, width, message_style);
        if (diagnostic->excerpt[0]) {
            draw_excerpt(ui, diagnostic, (Rect){inner.left, excerpt_top, inner.right, excerpt_top + EXCERPT_HEIGHT});
        }
    }
    return bottom - room.top;
}

void problems_draw(const Ui *ui, const Diagnostics *diagnostics, int32_t skipped, Rect area)
{
    const char *count = diagnostics->errors == 1
                            ? "There is 1 error to fix"
                            : arena_format(ui->frame, "There are %d errors to fix", diagnostics->errors);
    font_draw(ui->canvas, ui->font, count, (Vec2){area.left, area.top},
              (TextStyle){.size = 26, .color = ui->colors.text, .bold = true});
    Rect room = {area.left, area.top + 48, area.right, area.bottom - 22};
    int32_t passed = 0;
    for (int32_t i = 0; i < diagnostics->count; i++) {
        if (diagnostics->items[i].severity != SEVERITY_ERROR || passed++ < skipped) {
            continue;
        }
        room.top += draw_card(ui, &diagnostics->items[i], room, passed == skipped + 1) + 10;
        if (room.top - 10 > room.bottom && passed > skipped + 1) {
            const char *more = arena_format(ui->frame, "%d more: press Page Down, or see the terminal",
                                            diagnostics->errors - passed + 1);
            font_draw(ui->canvas, ui->font, more, (Vec2){area.left, area.bottom - 16},
                      (TextStyle){.size = 14, .color = ui->colors.dim});
            return;
        }
    }
}

void problems_draw_over_game(const Ui *ui, const Diagnostics *diagnostics)
{
    // A card is laid out in the units of the page of errors.
    Rect output = canvas_output(ui->canvas);
    float zoom = 0.8F * ui_unit(ui);
    float half = float_min(rect_size(output).x / zoom / 2 - 12, 380);
    canvas_look(ui->canvas, (Vec2){0, 0}, (Vec2){rect_centre(output).x, output.top}, zoom);
    Rect heading = {-half, 12, half, 42};
    const char *more =
        diagnostics->errors > 1 ? arena_format(ui->frame, " F3 lists all %d errors.", diagnostics->errors) : "";
    shape_fill(ui->canvas, (Rect){heading.left, heading.top, heading.right, heading.bottom + 12}, 6,
               ui->colors.danger | 0xff);
    font_draw_middle(ui->canvas, ui->font, arena_format(ui->frame, "Not reloaded: the game goes on as it was.%s", more),
                     (Vec2){heading.left + PADDING, rect_centre(heading).y},
                     (TextStyle){15, COLOR_BLACK, true, ALIGN_LEFT, 2 * (half - PADDING)});
    draw_card(ui, diagnostics_first_error(diagnostics), (Rect){-half, heading.bottom, half, heading.bottom}, true);
    canvas_look_back(ui->canvas);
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

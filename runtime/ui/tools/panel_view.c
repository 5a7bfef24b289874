// Draws a panel.
#include "base/text.h"
#include "render/canvas/canvas.h"
#include "render/canvas/color.h"
#include "render/canvas/shapes.h"
#include "typeset/clusters.h"
#include "ui/tools/panel.h"

#include <string.h>

#define GROUND 0x101723ffU
#define RAISED 0x1c2738ffU
#define SUNKEN 0x080c14ffU
#define RULE 0x2b3a52ffU
#define PADDING 4.0F

// Draws one line, and returns the width that it took.
static float draw_line(const Panel *panel, const char *text, Rect box, TextStyle style)
{
    const Ui *ui = panel->ui;
    const char *shown = font_shorten(ui->font, ui->frame, text_printable(ui->frame, text), rect_size(box).x, style);
    float x = align_in(style.align, box);
    font_draw_middle(ui->canvas, ui->font, shown, (Vec2){x, rect_centre(box).y}, style);
    return font_width(ui->font, shown, style);
}

static void draw_fold_mark(Canvas *canvas, Vec2 at, bool is_open)
{
    Vec2 way = is_open ? (Vec2){0, 2} : (Vec2){2, 0};
    Vec2 across = {2 * way.y, 2 * way.x};
    shape_line(canvas, vec_add(vec_subtract(at, way), across), vec_add(at, way), 1.5F, PANEL_DIM);
    shape_line(canvas, vec_subtract(vec_subtract(at, way), across), vec_add(at, way), 1.5F, PANEL_DIM);
}

// Returns the longest end of a text that fits in `width`. It grows from the end, so little of a long text is shaped.
static const char *end_that_fits(const Ui *ui, const char *text, float width, TextStyle style)
{
    size_t start = strlen(text);
    while (start > 0) {
        size_t earlier = cluster_start(text, start);
        if (font_width(ui->font, text + earlier, style) > width) {
            break;
        }
        start = earlier;
    }
    return text + start;
}

// If the text is too long, the box shows its end, or else the part before the cursor.
static void draw_text_box(const Panel *panel, Rect box)
{
    const Ui *ui = panel->ui;
    const TextBox *typed = &panel->state->box;
    TextStyle style = panel_text_style(PANEL_INK);
    shape_fill(ui->canvas, box, 3, SUNKEN);
    shape_outline(ui->canvas, box, 3, 1, PANEL_ACCENT);
    box = (Rect){box.left + PADDING, box.top + 3, box.right - PADDING, box.bottom - 3};
    const char *before =
        end_that_fits(ui, arena_text(ui->frame, typed->text, typed->cursor), rect_size(box).x - 12, style);
    const char *shown =
        font_shorten(ui->font, ui->frame, typed->text + typed->cursor - strlen(before), rect_size(box).x, style);
    // A line that has been cut short may have gained a mark of direction at its start.
    const char *start = strstr(shown, before);
    float cursor = box.left + font_caret(ui->font, shown, (size_t)(start ? start - shown : 0) + strlen(before), style);
    float selection_end = box.left + font_width(ui->font, shown, style);
    shape_fill(ui->canvas,
               (Rect){typed->is_selected ? box.left : cursor, box.top,
                      (typed->is_selected ? selection_end : cursor) + 1, box.bottom},
               0, color_fade(PANEL_ACCENT, typed->is_selected ? 0.35F : 1));
    draw_line(panel, shown, box, style);
}

static void draw_labelled(const Panel *panel, const Row *row, Rect box)
{
    bool is_heading = row->kind == ROW_HEADING;
    Color ink = row->is_dim ? PANEL_DIM : PANEL_INK;
    TextStyle style = panel_text_style(row->color ? row->color : ink);
    style.bold = is_heading;
    box = (Rect){box.left + PADDING, box.top, box.right - PADDING, box.bottom};
    if (row->folds) {
        draw_fold_mark(panel->ui->canvas, (Vec2){box.left + 4, rect_centre(box).y},
                       panel_is_open(panel->state, row->key));
        box.left += 14;
    }
    float room = row->value ? float_min(font_width(panel->ui->font, row->value, style), rect_size(box).x * 0.4F) : 0;
    box.left += draw_line(panel, row->label, (Rect){box.left, box.top, box.right - room - 8, box.bottom}, style) + 8;
    if (row->is_typed && row->key == panel->state->typing) {
        draw_text_box(panel, (Rect){box.left, box.top, box.right + PADDING, box.bottom});
    } else if (row->value) {
        Color accent = row->color ? row->color : PANEL_ACCENT;
        style = panel_text_style(row->is_dim || is_heading ? PANEL_DIM : accent);
        style.align = ALIGN_RIGHT;
        draw_line(panel, row->value, box, style);
    }
}

static void draw_bar(const Panel *panel, const Row *row)
{
    Canvas *canvas = panel->ui->canvas;
    Rect bar = {row->bounds.left + PADDING, row->bounds.bottom - 12, row->bounds.right - PADDING,
                row->bounds.bottom - 4};
    draw_labelled(panel, row, (Rect){row->bounds.left, row->bounds.top, row->bounds.right, bar.top});
    shape_fill(canvas, bar, 2, SUNKEN);
    float left = bar.left;
    for (const BarSegment *segment = row->segments; segment < row->segments + row->segment_count; segment++) {
        float width = segment->share * rect_size(bar).x;
        shape_fill(canvas,
                   (Rect){left, bar.top, left + width - (row->segment_count > 1 && width > 3 ? 1.0F : 0), bar.bottom},
                   0, segment->color);
        left += width;
    }
    if (row->mark > 0) {
        float x = float_mix(bar.left, bar.right, row->mark);
        shape_fill(canvas, (Rect){x - 1, bar.top - 3, x + 1, bar.bottom + 3}, 0, COLOR_WHITE);
    }
}

static void draw_button(const Panel *panel, const Row *row, bool is_hovered)
{
    const Ui *ui = panel->ui;
    Rect box = row->bounds;
    Color accent = row->color ? row->color : PANEL_ACCENT;
    float glow = is_hovered ? 0.12F : 0;
    shape_fill(ui->canvas, box, 4, color_mix(RAISED, accent, row->is_chosen ? 0.26F : glow));
    if (row->is_chosen) {
        shape_outline(ui->canvas, box, 4, 1, accent);
    }
    TextStyle style = panel_text_style(row->is_dim ? color_fade(PANEL_DIM, 0.7F) : PANEL_INK);
    style.align = ALIGN_CENTER;
    if (row->kind == ROW_PICTURE) {
        Rect above = {box.left + 6, box.top + 6, box.right - 6, box.bottom - 20};
        if (row->picture) {
            float most_zoom = sprite_renderer_is_sharp(ui->sprites, row->picture) ? 4 : 1.5F;
            Vec2 most = vec_scale(row->picture->size, most_zoom);
            Vec2 room = {float_min(rect_size(above).x, most.x), float_min(rect_size(above).y, most.y)};
            sprite_renderer_fit(ui->sprites, row->picture, rect_around(rect_centre(above), vec_scale(room, 0.5F)),
                                COLOR_WHITE);
        } else if (row->value) {
            draw_line(panel, row->value, above, (TextStyle){26, PANEL_ACCENT, true, ALIGN_CENTER, 0});
        } else {
            shape_outline(ui->canvas, rect_around(rect_centre(above), (Vec2){14, 14}), 3, 1.5F, PANEL_DIM);
        }
        box.top = above.bottom;
        style.size = 12;
    }
    draw_line(panel, row->label, rect_grow(box, -2), style);
}

static void draw_row(const Panel *panel, int32_t index)
{
    const Ui *ui = panel->ui;
    const Row *row = &panel->rows[index];
    Rect box = row->bounds;
    bool is_hovered = panel->state->press.hovered == index && (row->action != 0 || row->folds);
    if (row->kind == ROW_BUTTON || row->kind == ROW_PICTURE) {
        draw_button(panel, row, is_hovered);
        return;
    }
    if (row->kind == ROW_HEADING) {
        box.top += 6;
        shape_fill(ui->canvas, (Rect){box.left, box.bottom - 1, box.right, box.bottom}, 0, RULE);
    }
    if (is_hovered || row->is_chosen) {
        shape_fill(ui->canvas, box, 3, color_fade(PANEL_ACCENT, row->is_chosen ? 0.2F : 0.09F));
    }
    if (row->kind == ROW_NOTE) {
        font_draw_wrapped(ui->canvas, ui->font, row->label, (Vec2){box.left + PADDING, box.top + PADDING},
                          rect_size(box).x - 2 * PADDING, panel_text_style(row->color ? row->color : PANEL_DIM));
    } else if (row->kind == ROW_BAR) {
        draw_bar(panel, row);
    } else {
        draw_labelled(panel, row, box);
    }
}

static void draw_scroll_bar(const Panel *panel)
{
    Rect room = panel->scrolling;
    float seen = rect_size(room).y;
    float height = panel->rows[panel->count - 1].bounds.bottom + panel->state->scroll - room.top + PADDING;
    if (height > seen + 2 * PADDING) {
        float top = room.top + seen * panel->state->scroll / height;
        shape_fill(panel->ui->canvas,
                   (Rect){room.right - 6, top, room.right - 2, top + float_max(seen * seen / height, 8)}, 2, RULE);
    }
}

static void draw_foot(const Panel *panel)
{
    const Ui *ui = panel->ui;
    int32_t hovered = panel->state->press.hovered;
    const char *hint = hovered != NONE && hovered < panel->count ? panel->rows[hovered].hint : NULL;
    TextStyle style = {.size = 12, .color = hint ? PANEL_INK : PANEL_DIM};
    const char *text = hint ? hint : panel->hint;
    // The footer grows upward, over the last rows, if its text needs more lines.
    Rect foot = panel->foot;
    float width = rect_size(foot).x - 20;
    foot.top =
        float_min(foot.top, foot.bottom - 14 - font_draw_wrapped(NULL, ui->font, text, (Vec2){0, 0}, width, style));
    canvas_clip(ui->canvas, foot);
    shape_fill(ui->canvas, foot, 0, SUNKEN);
    font_draw_wrapped(ui->canvas, ui->font, text, (Vec2){foot.left + 10, foot.top + 8}, width, style);
}

void panel_draw(const Panel *panel)
{
    Canvas *canvas = panel->ui->canvas;
    Rect bounds = panel->bounds;
    canvas_reserve(canvas, (Vec2){0, 0});
    canvas_fit(canvas, (View){{0, 0, bounds.right, bounds.bottom}, 0});
    canvas_clip(canvas, bounds);
    shape_fill(canvas, bounds, 0, GROUND);
    shape_fill(canvas, (Rect){bounds.left, panel->scrolling.top - 1, bounds.right, panel->scrolling.top}, 0, RULE);
    for (int32_t i = 0; i < panel->count; i++) {
        if (i == panel->fixed) {
            canvas_clip(canvas, panel->scrolling);
        }
        if (i < panel->fixed || rect_overlaps(panel->rows[i].bounds, panel->scrolling)) {
            draw_row(panel, i);
        }
    }
    draw_scroll_bar(panel);
    draw_foot(panel);
}

// Collects the marks that a frame draws, and finds those that are too small, overlap or leave the screen.
#include "ui/inspection.h"

#include <string.h>

enum { MOST_MARKS = 2000, LONGEST_TEXT = 512 };

// The rig's window has one pixel for each CSS pixel.
#define LEAST_TEXT 11.99F
#define LEAST_BUTTON 40.0F

static Drawn marks[MOST_MARKS];
static char texts[MOST_MARKS][LONGEST_TEXT];

static void keep_mark(void *context, const CanvasMark *mark)
{
    Drawing *drawing = context;
    if (mark->kind == MARK_END_OF_WORLD) {
        for (int32_t i = 0; i < drawing->count; i++) {
            marks[i].is_in_world = true;
        }
        return;
    }
    assert_true(drawing->count < MOST_MARKS);
    snprintf(texts[drawing->count], LONGEST_TEXT, "%.*s", (int)mark->length, mark->text);
    marks[drawing->count] = (Drawn){.mark = *mark};
    marks[drawing->count].mark.text = texts[drawing->count];
    drawing->count++;
}

Drawing drawing_now(void)
{
    Drawing drawing = {marks, 0};
    canvas_observe(rig_ui()->canvas, keep_mark, &drawing);
    frame_after(0);
    canvas_observe(rig_ui()->canvas, NULL, NULL);
    return drawing;
}

const Drawn *drawing_find_text(Drawing drawing, const char *part)
{
    for (int32_t i = 0; i < drawing.count; i++) {
        if (strstr(drawing.items[i].mark.text, part)) {
            return &drawing.items[i];
        }
    }
    return NULL;
}

int32_t drawing_count(Drawing drawing, MarkKind kind)
{
    int32_t count = 0;
    for (int32_t i = 0; i < drawing.count; i++) {
        count += drawing.items[i].mark.kind == kind;
    }
    return count;
}

static Rect common_part(Rect a, Rect b)
{
    return (Rect){float_max(a.left, b.left), float_max(a.top, b.top), float_min(a.right, b.right),
                  float_min(a.bottom, b.bottom)};
}

static bool lies_in(Rect inner, Rect outer)
{
    return inner.left >= outer.left && inner.top >= outer.top && inner.right <= outer.right &&
           inner.bottom <= outer.bottom;
}

static const char *describe(const CanvasMark *mark)
{
    static const char *const kinds[] = {[MARK_TEXT] = "text",
                                        [MARK_BUTTON] = "button",
                                        [MARK_ROUND_BUTTON] = "button",
                                        [MARK_PANEL] = "panel",
                                        [MARK_BOSS_BAR] = "boss bar"};
    return formatted("%s \"%s\" (%.0f,%.0f to %.0f,%.0f)", kinds[mark->kind], mark->text, mark->box.left, mark->box.top,
                     mark->box.right, mark->box.bottom);
}

// A list that scrolls is clipped at its top and bottom, and the world goes on beyond the window.
static const char *fault_of(const Drawn *drawn, Leeway leeway)
{
    const CanvasMark *mark = &drawn->mark;
    Rect window = rect_at((Vec2){0, 0}, display_size(rig_display()));
    bool is_button = mark->kind == MARK_BUTTON || mark->kind == MARK_ROUND_BUTTON;
    if (mark->kind == MARK_TEXT && mark->size < LEAST_TEXT) {
        return formatted("is %.1f pixels high", mark->size);
    }
    if (is_button && float_min(rect_size(mark->box).x, rect_size(mark->box).y) < LEAST_BUTTON) {
        return "is too small for a finger";
    }
    if (!leeway.allows_ellipsis && strstr(mark->text, "…")) {
        return "is cut short";
    }
    bool scrolls = !lies_in(window, mark->clip);
    bool is_seen = scrolls ? lies_in(mark->clip, window) && mark->box.left >= mark->clip.left &&
                                 mark->box.right <= mark->clip.right
                           : lies_in(mark->box, window);
    return is_seen || drawn->is_in_world ? NULL : "is off the screen";
}

// Only these may share pixels: a text and its shadow, a text and the button or bar that it labels, and a panel and what
// is drawn on it.
static bool collide(const CanvasMark *earlier, const CanvasMark *later)
{
    Rect under = common_part(earlier->box, earlier->clip);
    Rect over = common_part(later->box, later->clip);
    Vec2 shared = rect_size(common_part(under, over));
    float apart = vec_length(vec_subtract(rect_centre(earlier->box), rect_centre(later->box)));
    if (shared.x <= 0 || shared.y <= 0) {
        return false;
    }
    if (earlier->kind == MARK_ROUND_BUTTON && later->kind == MARK_ROUND_BUTTON) {
        return 2 * apart < rect_size(under).x + rect_size(over).x;
    }
    if (earlier->kind == MARK_TEXT) {
        // The smooth edges of two lines of letters may meet in one row of pixels.
        return later->kind != MARK_TEXT || (shared.y > 1 && !(apart < 4 && strcmp(earlier->text, later->text) == 0));
    }
    bool may_hold = later->kind == MARK_TEXT || (earlier->kind == MARK_PANEL && later->kind == MARK_BUTTON);
    return !may_hold || !lies_in(over, under);
}

int32_t drawing_faults(Drawing drawing, const char *name, Leeway leeway)
{
    int32_t count = 0;
    for (const Drawn *drawn = drawing.items; drawn < drawing.items + drawing.count; drawn++) {
        const char *fault = fault_of(drawn, leeway);
        if (fault) {
            print_error("%s: %s %s\n", name, describe(&drawn->mark), fault);
            count++;
        }
        for (const Drawn *earlier = drawing.items; earlier < drawn; earlier++) {
            CanvasMark under = earlier->mark;
            CanvasMark over = drawn->mark;
            if (drawn->is_in_world) {
                under.clip = over.clip = rect_join(under.box, over.box); // the camera may yet go there
            }
            bool is_compared = earlier->is_in_world ? drawn->is_in_world && leeway.checks_world_text : true;
            if (is_compared && collide(&under, &over)) {
                print_error("%s: %s overlaps %s\n", name, describe(&over), describe(&under));
                count++;
            }
        }
    }
    return count;
}

// Measures the box at smaller and smaller heights until it finds a free place, and then lays its parts out there.
#include "ui/dialogue/dialogue_layout.h"

#include "game/game.h"
#include "kit/scripts/dialogue.h"
#include "ui/direction.h"
#include "ui/readouts.h"

// These are in units of ui_text_unit.
#define WIDEST 600.0F
#define WIDEST_CAPTION 480.0F
#define NARROW 460.0F // a box that is narrower has a smaller portrait, more lines, and one column of choices
#define GAP 5.0F
#define NUMBER_WIDTH 26.0F
#define FOOT_BUTTON_WIDTH 132.0F
#define HERO_CLEARANCE 24.0F

enum { WATCHED_PAGE_STEPS = 3 * STEPS_PER_SECOND };

DialogueWords dialogue_layout_words(const Ui *ui, const World *world)
{
    Speech speech = dialogue_speech(world);
    const DialogueLine *line = speech.line;
    DialogueWords words = {.speaker = line->speaker[0] ? readouts_word(ui, line->speaker, world, speech.object) : "",
                           .text = readouts_word(ui, line->text, world, speech.object),
                           .choice_count = dialogue_offered_count(speech),
                           .portrait = line->portrait,
                           .age = world->state->step - speech.opened,
                           .length = speech.closes > speech.opened ? speech.closes - speech.opened : 0};
    for (int32_t i = 0; i < words.choice_count; i++) {
        const DialogueChoice *choice = &line->choices.items[dialogue_offered_answer(speech, i) - 1];
        words.choices[i] = readouts_word(ui, choice->text, world, speech.object);
    }
    return words;
}

TextStyle dialogue_layout_text_style(const Ui *ui, const DialogueWords *words)
{
    return (TextStyle){.size = ui_text_size(ui, words->length > 0 ? 14 : 16), .color = ui->colors.text};
}

TextStyle dialogue_layout_choice_style(const Ui *ui)
{
    return (TextStyle){.size = ui_text_size(ui, 15), .color = ui->colors.text};
}

Rect dialogue_layout_choice_label(const Ui *ui, Rect button)
{
    float unit = ui_text_unit(ui);
    return (Rect){button.left + NUMBER_WIDTH * unit, button.top + unit, button.right - 6 * unit, button.bottom - unit};
}

// Holds the sizes of the box's parts, in logical pixels.
typedef struct {
    float width, padding, gap;
    float portrait, speaker, foot; // heights, or 0 for a part that the box lacks
    float text_width, pitch;
    int32_t line_count, lines;
    int32_t columns, rows;
    float row;
} Measures;

static float button_height(const Ui *ui)
{
    bool is_for_fingers = ui_is_phone(ui) || ui->device == DEVICE_TOUCH;
    return float_max(26 * ui_text_unit(ui), is_for_fingers ? ui_finger_size(ui) : 0);
}

static float head_height(const Measures *m)
{
    return float_max(m->portrait, m->speaker + (float)m->lines * m->pitch);
}

static float choices_height(const Measures *m)
{
    return (float)m->rows * (m->row + m->gap);
}

static float whole_height(const Measures *m)
{
    return 2 * m->padding + head_height(m) + choices_height(m) + (m->foot > 0 ? m->gap + m->foot : 0);
}

static float column_width(const Measures *m)
{
    return (m->width - 2 * m->padding - (float)(m->columns - 1) * m->gap) / (float)m->columns;
}

static void measure_choices(Measures *m, const Ui *ui, const DialogueWords *words, int32_t columns)
{
    m->columns = columns;
    m->rows = (words->choice_count + columns - 1) / columns;
    m->row = button_height(ui);
    float width = rect_size(dialogue_layout_choice_label(ui, (Rect){0, 0, column_width(m), 0})).x;
    for (int32_t i = 0; i < words->choice_count; i++) {
        Vec2 size = font_measure_wrapped(ui->font, words->choices[i], width, dialogue_layout_choice_style(ui));
        m->row = float_max(m->row, size.y + m->gap);
    }
}

// A caption is only as wide as its texts.
static Measures measure_text(const Ui *ui, const DialogueWords *words, float width, bool has_foot)
{
    float unit = ui_text_unit(ui);
    bool is_caption = words->length > 0;
    bool is_narrow = width < NARROW * unit;
    TextStyle style = dialogue_layout_text_style(ui, words);
    Measures m = {.width = width, .padding = (is_caption ? 6.0F : 10.0F) * unit, .gap = GAP * unit, .columns = 1};
    if (words->portrait != NONE) {
        float usual = is_narrow ? 52 : 72;
        m.portrait = (is_caption ? 36 : usual) * unit;
    }
    m.speaker = words->speaker[0] ? font_line_height(style) + 2 * unit : 0;
    m.foot = has_foot ? button_height(ui) : 0;
    float margins = 2 * m.padding + (m.portrait > 0 ? m.portrait + m.padding : 0);
    m.text_width = float_max(width - margins, style.size);
    if (is_caption) {
        TextStyle bold = {.size = style.size, .bold = true};
        float widest =
            float_max(font_measure(ui->font, words->text, style).x, font_width(ui->font, words->speaker, bold));
        m.text_width = float_min(m.text_width, widest + 2 * unit);
        m.width = m.text_width + margins;
    }
    m.line_count = font_draw_lines(NULL, ui->font, words->text, (Vec2){0, 0}, m.text_width, style, LINES_ALL);
    m.pitch = font_measure_wrapped(ui->font, words->text, m.text_width, style).y / (float)SDL_max(m.line_count, 1);
    m.line_count = SDL_max(m.line_count, 1);
    int32_t most_lines = is_narrow ? 6 : 4;
    m.lines = SDL_min(m.line_count, is_caption ? most_lines / 2 : most_lines);
    return m;
}

// To get under `most`, the choices take two columns, then the pages get shorter, and then the choices take turns.
static Measures shrink(Measures m, const Ui *ui, const DialogueWords *words, float most)
{
    measure_choices(&m, ui, words, 1);
    if (m.width >= NARROW * ui_text_unit(ui) && (words->choice_count > 4 || whole_height(&m) > most)) {
        Measures wide = m;
        measure_choices(&wide, ui, words, 2);
        m = whole_height(&wide) < whole_height(&m) ? wide : m;
    }
    while (whole_height(&m) > most && m.lines > 2) {
        m.lines--;
    }
    while (whole_height(&m) > most && m.rows > 1) {
        m.rows--;
    }
    if (whole_height(&m) > most) {
        m.lines = 1;
        m.row = float_max(m.row - float_max(whole_height(&m) - most, 0), button_height(ui));
    }
    return m;
}

// The box lies under the field if the window has room there, and otherwise at the foot or the head of the field.
static Rect wanted_place(const Ui *ui, Vec2 size, bool is_on_top)
{
    float margin = 2 * GAP * ui_text_unit(ui);
    float top = is_on_top ? ui->field.top + margin : ui->field.bottom - margin - size.y;
    Rect under = rect_at((Vec2){rect_centre(ui->field).x - size.x / 2, ui->field.bottom + margin}, size);
    float overhang = float_max(under.bottom - ui_room(ui).bottom, 0);
    under = rect_at((Vec2){under.left, under.top - overhang}, size);
    bool has_room_under = overhang < size.y / 2 && space_is_free(&ui->taken, under);
    return has_room_under ? under : rect_at((Vec2){under.left, top}, size);
}

// Returns false if `taken` leaves no place for even the lowest box.
static bool find_place(const Ui *ui, const DialogueWords *words, const Space *taken, bool is_on_top, Measures *m,
                       Rect *panel)
{
    static const float shares[] = {1, 0.85F, 0.7F, 0.6F, 0.5F};
    Rect room = ui_room(ui);
    Measures whole = *m;
    for (int32_t i = 0; i < COUNT_OF(shares); i++) {
        *m = shrink(whole, ui, words, shares[i] * rect_size(room).y);
        *panel = wanted_place(ui, (Vec2){m->width, whole_height(m)}, is_on_top);
        if (space_find(taken, room, 4 * ui_unit(ui), panel)) {
            return true;
        }
    }
    return false;
}

static void lay_out_choices(DialogueBox *box, const Measures *m, const DialogueWords *words, Vec2 corner)
{
    int32_t first = box->focus - box->focus % box->layout.choices_per_page;
    for (int32_t i = 0; i < box->layout.choices_per_page && first + i < words->choice_count; i++) {
        int32_t column = i / m->rows;
        Vec2 offset = {(float)column * (column_width(m) + m->gap), (float)(i % m->rows) * (m->row + m->gap)};
        box->layout.buttons[first + i] = rect_at(vec_add(corner, offset), (Vec2){column_width(m), m->row});
    }
}

// The foot has Skip on its left and Next on its right. Under choices it has a hint, and Next only if there are more.
static void lay_out_foot(DialogueLayout *layout, const Ui *ui, Rect foot, int32_t choices_shown)
{
    float width = float_min(FOOT_BUTTON_WIDTH * ui_text_unit(ui), 0.4F * rect_size(foot).x);
    layout->hint = foot;
    if (choices_shown == 0) {
        layout->buttons[DIALOGUE_BUTTON_SKIP] = (Rect){foot.left, foot.top, foot.left + width, foot.bottom};
        layout->hint.left += width;
    }
    if (choices_shown == 0 || choices_shown > layout->choices_per_page) {
        layout->buttons[DIALOGUE_BUTTON_NEXT] = (Rect){foot.right - width, foot.top, foot.right, foot.bottom};
        layout->hint.right -= width;
    }
}

static void lay_out(DialogueBox *box, const Ui *ui, const Measures *m, const DialogueWords *words, Rect panel)
{
    DialogueLayout *layout = &box->layout;
    int32_t choices_shown = box->page == layout->page_count - 1 ? words->choice_count : 0;
    if (choices_shown == 0) {
        bool hangs = box->is_on_top || panel.top >= ui->field.bottom;
        panel.top += hangs ? 0 : choices_height(m);
        panel.bottom -= hangs ? choices_height(m) : 0;
    }
    Rect inner = rect_grow(panel, -m->padding);
    float left = inner.right - m->text_width;
    layout->panel = panel;
    layout->portrait = rect_at((Vec2){inner.left, inner.top}, (Vec2){m->portrait, m->portrait});
    float text_height = (float)m->lines * m->pitch;
    float top = inner.top + (head_height(m) - m->speaker - text_height) / 2;
    layout->speaker = (Rect){left, top, inner.right, top + m->speaker};
    layout->text = rect_at((Vec2){left, top + m->speaker}, (Vec2){m->text_width, text_height});
    if (choices_shown > 0) {
        lay_out_choices(box, m, words, (Vec2){inner.left, inner.top + head_height(m) + m->gap});
    }
    if (m->foot > 0) {
        lay_out_foot(layout, ui, (Rect){inner.left, inner.bottom - m->foot, inner.right, inner.bottom}, choices_shown);
    }
    Rect *parts[] = {&layout->portrait, &layout->speaker, &layout->text, &layout->hint};
    for (int32_t i = 0; i < COUNT_OF(parts); i++) {
        *parts[i] = direction_box(ui, *parts[i], panel);
    }
    for (int32_t i = 0; i < DIALOGUE_BUTTON_COUNT; i++) {
        layout->buttons[i] = direction_box(ui, layout->buttons[i], panel);
    }
}

// If the pages have changed, as when a phone is turned, the text starts again so that none of it is passed over.
static void choose_page(DialogueBox *box, const DialogueWords *words, int32_t page_count)
{
    if (words->length > 0) {
        box->page = (int32_t)SDL_min((int64_t)words->age * page_count / words->length, page_count - 1);
    } else if (box->is_watched) {
        box->page = SDL_min(words->age / WATCHED_PAGE_STEPS, page_count - 1);
    } else if (page_count != box->layout.page_count) {
        box->page = 0;
    }
    box->focus = SDL_clamp(box->focus, 0, SDL_max(words->choice_count - 1, 0));
}

static bool covers(const Ui *ui, Rect panel, Vec2 point)
{
    return rect_contains(rect_grow(panel, HERO_CLEARANCE * ui_unit(ui)), point);
}

// A line that waits lies at the foot unless it would hide more there, where the speaker counts for more than the hero.
// A caption takes the hero's far side.
static bool prefers_top(const Ui *ui, const DialogueWords *words, Measures whole, const DialogueSurroundings *around)
{
    Rect places[2];
    int32_t hidden[2];
    for (int32_t is_on_top = 0; is_on_top < COUNT_OF(places); is_on_top++) {
        Measures m = whole;
        find_place(ui, words, &ui->taken, is_on_top, &m, &places[is_on_top]);
        hidden[is_on_top] =
            2 * covers(ui, places[is_on_top], around->speaker) + covers(ui, places[is_on_top], around->hero);
    }
    if (words->length > 0) {
        return places[0].top < ui->field.bottom && around->hero.y > rect_centre(ui->field).y;
    }
    return hidden[1] < hidden[0];
}

bool dialogue_layout_place(DialogueBox *box, Ui *ui, const World *world, const DialogueSurroundings *around)
{
    DialogueWords words = dialogue_layout_words(ui, world);
    float unit = ui_text_unit(ui);
    float width = float_clamp(rect_size(ui->field).x - 4 * GAP * unit, 0.8F * NARROW * unit,
                              (words.length > 0 ? WIDEST_CAPTION : WIDEST) * unit);
    width = float_min(width, rect_size(ui_room(ui)).x);
    box->is_watched = around->is_watched;
    Measures whole = measure_text(ui, &words, width, words.length == 0 && !box->is_watched);
    box->is_on_top = box->has_side ? box->is_on_top : prefers_top(ui, &words, whole, around);
    box->has_side = true;

    Measures m = whole;
    Rect panel;
    bool is_free = find_place(ui, &words, &ui->taken, box->is_on_top, &m, &panel);
    if (!is_free) {
        m = whole;
        find_place(ui, &words, &around->vital, box->is_on_top, &m, &panel);
    }
    int32_t page_count = (m.line_count + m.lines - 1) / m.lines;
    choose_page(box, &words, page_count);
    box->layout =
        (DialogueLayout){.page_count = page_count, .lines_per_page = m.lines, .choices_per_page = m.rows * m.columns};
    lay_out(box, ui, &m, &words, panel);
    box->covers_hero = covers(ui, box->layout.panel, around->hero);
    space_take(&ui->taken, box->layout.panel);
    return is_free;
}

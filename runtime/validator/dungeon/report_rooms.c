// Writes rooms as SVG, in which one unit is one cell of a layout.
#include "validator/dungeon/report_rooms.h"

#include "validator/html.h"

#include <string.h>

enum {
    GAP = 2, // between the rooms of a map, in cells
    PITCH_X = ROOM_COLUMNS + GAP,
    PITCH_Y = ROOM_ROWS + GAP,
    MAP_CELL_PIXELS = 3,
    LAYOUT_CELL_PIXELS = 9,
};

static const struct {
    const char *cells, *colour, *meaning;
} grounds[] = {
    {(const char[]){CELL_ROCK, 0}, "#7488b0", "rock"},
    {(const char[]){CELL_PIT, CELL_FLIER_OVER_PIT, 0}, "#05080f", "pit"},
    {(const char[]){CELL_SPIKES, 0}, "#b0603c", "spikes"},
    {(const char[]){CELL_BREAKABLE, 0}, "#8a7a5c", "breakable"},
    {(const char[]){CELL_CHEST, CELL_DROP, CELL_ITEM, CELL_SUPPLY, CELL_MERCHANT, 0}, "#ffd35f", "loot or merchant"},
    {(const char[]){CELL_MELEE, CELL_RANGED, CELL_TURRET, CELL_FLIER, CELL_FLIER_OVER_PIT, CELL_BOSS, '1', '2', '3',
                    '4', '5', '6', '7', '8', '9', 0},
     "#ff7a68", "monster"},
};

// The colours of the rooms' outlines.
static const char *const kind_colours[ROOM_KIND_COUNT] = {
    [ROOM_NORMAL] = "#46587c", [ROOM_START] = "#8dffb8",  [ROOM_TREASURE] = "#ffd35f",
    [ROOM_SHOP] = "#5fdcff",   [ROOM_SECRET] = "#d9a6ff", [ROOM_BOSS] = "#ff7a68",
};

void rooms_define_layouts(FILE *page, const Content *content)
{
    fputs("<svg width=0 height=0 style='position:absolute'><defs>\n", page);
    for (int32_t layout = 0; layout < content_count(content, &layout_table); layout++) {
        const char *cells = layout_get(content, layout)->grounds[0].cells;
        fprintf(page, "<g id='room%d'><path fill='#22304e' d='M0 0h%dv%dH0z'/>", layout, ROOM_COLUMNS, ROOM_ROWS);
        for (int32_t ground = 0; ground < COUNT_OF(grounds); ground++) {
            fprintf(page, "<path fill='%s' d='", grounds[ground].colour);
            for (int32_t cell = 0; cell < ROOM_CELLS; cell++) {
                if (cells[cell] && strchr(grounds[ground].cells, cells[cell])) {
                    fprintf(page, "M%d %dh1v1h-1z", cell % ROOM_COLUMNS, cell / ROOM_COLUMNS);
                }
            }
            fputs("'/>", page);
        }
        fputs("</g>\n", page);
    }
    fputs("</defs></svg>\n", page);
}

void rooms_write_legend(FILE *page, Arena *arena)
{
    fputs("<p>", page);
    for (RoomKind kind = ROOM_START; kind < ROOM_KIND_COUNT; kind++) {
        html_write_key(page,
                       arena_format(arena, "<path d='M1 1h16v10H1z' fill='none' stroke='%s' stroke-width='2'/>",
                                    kind_colours[kind]),
                       room_kind_words[kind]);
    }
    for (int32_t i = 0; i < COUNT_OF(grounds); i++) {
        html_write_key(
            page, arena_format(arena, "<path d='M4 1h10v10H4z' fill='%s' stroke='var(--line)'/>", grounds[i].colour),
            grounds[i].meaning);
    }
    html_write_key(page, "<path d='M5 2l8 8m0 -8l-8 8' stroke='var(--warn)' stroke-width='3'/>", "died or stuck here");
    fputs("</p>\n", page);
}

static void write_outline(FILE *page, int32_t kind, double width)
{
    fprintf(page, "<path d='M0 0h%dv%dH0z' fill='none' stroke='%s' stroke-width='%g'/>", ROOM_COLUMNS, ROOM_ROWS,
            kind_colours[kind], width);
}

// Each door is drawn once, by the room above it or to its left. A hidden door has the colour of a secret room.
static void write_doors(FILE *page, const Room *room)
{
    for (Side side = SIDE_RIGHT; side <= SIDE_DOWN; side++) {
        if (room->doors >> side & 1) {
            Vec2 door = vec_scale(side_door(side), 1 / ROOM_TILE);
            fprintf(page, "<path d='M%g %g%c%d' stroke='%s' stroke-width='1.6'/>", (double)door.x, (double)door.y,
                    side == SIDE_RIGHT ? 'h' : 'v', GAP,
                    room->hidden >> side & 1 ? kind_colours[ROOM_SECRET] : "#e6f1ff");
        }
    }
}

static void write_room(FILE *page, const Content *content, const RoomRecord *record, bool is_end, Arena *arena)
{
    const Room *room = &record->room;
    bool flips_x = room->flip & 1;
    bool flips_y = room->flip & 2;
    const char *visit = arena_format(arena, "%s, %d hit%s", trial_time(arena, record->steps), record->hits,
                                     record->hits == 1 ? "" : "s");
    fprintf(page, "<g transform='translate(%d %d)'>", room->x * PITCH_X, room->y * PITCH_Y);
    write_doors(page, room);
    fprintf(page,
            "<a href='#layout%d'%s><title>%s (%s): %s</title><use href='#room%d' transform='matrix(%d 0 0 %d %d %d)'/>",
            room->layout, record->steps > 0 ? "" : " opacity='.35'",
            html_text(arena, layout_get(content, room->layout)->id), room_kind_words[room->kind],
            record->steps > 0 ? visit : "never entered", room->layout, flips_x ? -1 : 1, flips_y ? -1 : 1,
            flips_x ? ROOM_COLUMNS : 0, flips_y ? ROOM_ROWS : 0);
    write_outline(page, room->kind, 0.7);
    if (is_end) {
        fputs("<path class=stop d='M4.5 1.5l6 6m0 -6l-6 6' stroke='var(--warn)' stroke-width='1.3'/>", page);
    }
    if (record->hits > 0) {
        fprintf(page,
                "<text x='14.3' y='8.2' font-size='4.4' font-weight='700' text-anchor='end' fill='#fff' stroke='#000' "
                "paint-order='stroke'>%d</text>",
                record->hits);
    }
    fputs("</a></g>\n", page);
}

void rooms_write_floor(FILE *page, const Content *content, const FloorRecord *floor, int32_t number, int32_t end,
                       Arena *arena)
{
    Rect bounds = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    int32_t steps = 0;
    int32_t entered = 0;
    for (const RoomRecord *record = floor->rooms; record < floor->rooms + floor->room_count; record++) {
        Vec2 corner = {(float)(record->room.x * PITCH_X), (float)(record->room.y * PITCH_Y)};
        bounds = rect_join(bounds, rect_grow(rect_at(corner, (Vec2){ROOM_COLUMNS, ROOM_ROWS}), GAP));
        steps += record->steps;
        entered += record->steps > 0;
    }
    Vec2 size = rect_size(bounds);
    fprintf(page, "<div class=card><svg viewBox='%g %g %g %g' width='%g' role=img aria-label='Map of floor %d'>\n",
            (double)bounds.left, (double)bounds.top, (double)size.x, (double)size.y, (double)size.x * MAP_CELL_PIXELS,
            number);
    for (int32_t i = 0; i < floor->room_count; i++) {
        write_room(page, content, &floor->rooms[i], i == end, arena);
    }
    const ThemeDef *theme = theme_get(content, floor->theme);
    fprintf(page, "</svg>Floor %d: %s<small>%d of %d rooms in %s</small></div>\n", number,
            html_text(arena, theme->title[0] ? theme->title : theme->id), entered, floor->room_count,
            trial_time(arena, steps));
}

void rooms_write_layout(FILE *page, const Content *content, int32_t layout, LayoutUse use, Arena *arena)
{
    const LayoutDef *def = layout_get(content, layout);
    fprintf(page, "<div class=card style='width:%dpx' id=layout%d><svg viewBox='-.5 -.5 %d %d'><use href='#room%d'/>",
            (ROOM_COLUMNS + 1) * LAYOUT_CELL_PIXELS, layout, ROOM_COLUMNS + 1, ROOM_ROWS + 1, layout);
    write_outline(page, def->kind, 0.25);
    fprintf(page, "</svg>%s<small>", html_text(arena, def->id));
    if (use.visits > 0) {
        fprintf(page, "%d &times; %s, %.1f hits", use.visits, trial_time(arena, use.steps / use.visits),
                (double)use.hits / use.visits);
    } else {
        fputs("never entered", page);
    }
    fputs("</small></div>\n", page);
}

// Shows a dungeon: one room at a time in perspective, with a map of the floor, the hero's weapons and labels for items.
#include "modes/dungeon/dungeon.h"
#include "modes/dungeon/equipment.h"
#include "modes/dungeon/loot.h"
#include "modes/dungeon/monsters.h"
#include "render/dungeon/room_view.h"
#include "ui/direction.h"
#include "ui/mode_view.h"
#include "ui/overlays.h"
#include "ui/readouts.h"
#include "world/player.h"
#include "world/transform.h"

#include <inttypes.h>

enum { LABEL_STEPS = 200, LABEL_FADE_STEPS = 20, MOST_LABEL_LINES = 4, SMALL_MAP_ROOMS = 5 };

// The hero reads the label of an item for sale from this distance.
#define READING_DISTANCE 52.0F

// A room on the map has this height for a width of 1, and fills this share of its cell.
#define MAP_ASPECT 0.8F
#define MAP_FILL 0.8F

static Vec2 place_of(const Room *room)
{
    return (Vec2){(float)room->x, (float)room->y};
}

static void draw_room(const Ui *ui, const World *world, const Room *room, Vec2 centre, Vec2 pitch)
{
    bool is_here = room == dungeon_here(world);
    Rect box = rect_around(centre, vec_scale(pitch, MAP_FILL / 2));
    for (Side side = 0; side < SIDE_COUNT && room->is_visited; side++) {
        Vec2 way = vec_multiply(side_direction(side), pitch);
        if ((room->doors & ~room->hidden) >> side & 1) {
            shape_line(ui->canvas, vec_add(centre, vec_scale(way, MAP_FILL / 2)),
                       vec_add(centre, vec_scale(way, 1 - MAP_FILL / 2)), pitch.x / 6, ui->colors.dim);
        }
    }
    shape_fill(ui->canvas, box, pitch.x / 8,
               is_here ? ui->colors.accent : color_fade(ui->colors.dim, room->is_visited ? 0.8F : 0.2F));
    if (!room->is_visited) {
        shape_outline(ui->canvas, box, pitch.x / 8, float_max(pitch.x / 30, 0.7F), color_fade(ui->colors.dim, 0.7F));
    }
    int32_t mark = dungeon_theme(world)->marks.of_kind[room->kind];
    ui_draw_icon(ui, mark, box, COLOR_WHITE);
    if (mark == NONE && room->kind > ROOM_START) {
        float radius = pitch.y / 5;
        shape_fill(ui->canvas, rect_around(centre, (Vec2){radius, radius}), radius,
                   room->kind == ROOM_BOSS ? ui->colors.danger : ui->colors.text);
    }
}

// Draws the rooms that the hero knows of. A small map is centred on the hero's room. A whole map fits all of them into
// the box.
static void draw_rooms(const Ui *ui, const World *world, Rect box, bool is_whole)
{
    bool knows_all = equipment_hero_perks(world, 0).reveals_map;
    Rect known = rect_around(place_of(dungeon_here(world)), (Vec2){SMALL_MAP_ROOMS / 2.0F, SMALL_MAP_ROOMS / 2.0F});
    Rect all = rect_around(rect_centre(known), (Vec2){0.5F, 0.5F});
    for (int32_t i = 0; i < dungeon_room_count(world); i++) {
        const Room *room = dungeon_room(world, i);
        all = knows_all || room->is_seen ? rect_join(all, rect_around(place_of(room), (Vec2){0.5F, 0.5F})) : all;
    }
    known = is_whole ? rect_join(all, rect_around(rect_centre(all), vec_scale(rect_size(known), 0.5F))) : known;
    float across = float_min(rect_size(box).x / rect_size(known).x, rect_size(box).y / rect_size(known).y / MAP_ASPECT);
    Vec2 pitch = {across, across * MAP_ASPECT};
    for (int32_t i = 0; i < dungeon_room_count(world); i++) {
        const Room *room = dungeon_room(world, i);
        if ((knows_all || room->is_seen) && rect_contains(known, place_of(room))) {
            draw_room(ui, world, room,
                      vec_add(rect_centre(box), vec_multiply(vec_subtract(place_of(room), rect_centre(known)), pitch)),
                      pitch);
        }
    }
}

// Draws the weapon in hand with its name, and the spare weapon.
static void draw_weapons(const Ui *ui, const World *world, Rect box)
{
    const Equipment *equipment = equipment_of(world, 0);
    if (!equipment || equipment->in_hand == NONE) {
        return;
    }
    // The name has the foot of the box. Above it, the other weapon lies faint and small beside the one in hand.
    const ItemDef *held = item_get(world->content, equipment->in_hand);
    TextStyle style = {font_legible_size(ui->canvas, rect_size(box).y * 0.2F), ui->colors.text, true, ALIGN_CENTER, 0};
    const char *title = ui_text(ui, held->title);
    float lines = font_width(ui->font, title, style) > rect_size(box).x ? 2 : 1;
    Rect name = {box.left, box.bottom - 1.2F * lines * style.size, box.right, box.bottom};
    Rect picture = {box.left, box.top, box.right, name.top};
    if (name.top > box.top + style.size / 2 && font_fits(ui->canvas, ui->font, title, rect_size(name), style)) {
        font_draw_boxed(ui->canvas, ui->font, title, name, style);
    } else {
        picture = box;
    }
    if (equipment->at_belt != NONE) {
        picture.right = float_mix(box.left, box.right, 0.62F);
        ui_draw_icon(ui, item_get(world->content, equipment->at_belt)->sprite,
                     (Rect){picture.right + 2, picture.top, box.right, picture.bottom}, color_fade(COLOR_WHITE, 0.6F));
    }
    ui_draw_icon(ui, held->sprite, picture, COLOR_WHITE);
}

// Draws the items that the hero has found.
static void draw_inventory(const Ui *ui, const World *world, Rect box)
{
    const Pool *inventory = world_pool(world, &inventory_pool);
    Vec2 size = rect_size(box);
    float side = float_min(size.y, size.x / (float)(inventory->count + 1));
    for (int32_t i = 0; i < inventory->count; i++) {
        Vec2 centre = {rect_centre(box).x + side * ((float)i - (float)(inventory->count - 1) / 2), rect_centre(box).y};
        ui_draw_icon(ui, item_get(world->content, ((const InventoryItem *)pool_at(inventory, i))->item)->sprite,
                     rect_around(centre, (Vec2){side * 0.45F, side * 0.45F}), COLOR_WHITE);
    }
}

static int32_t item_nearby(const World *world)
{
    const Pool *pedestals = component_pool(world, &pedestal_component)->pool;
    int32_t item = NONE;
    float least = READING_DISTANCE;
    for (const Pedestal *pedestal = pedestals->items, *end = pedestal + pedestals->count; pedestal < end; pedestal++) {
        if (component_runs(world, &pedestal->base) && pedestal->item != NONE) {
            float distance = vec_length(transform_between(world, player_hero(world, 0), pedestal->base.owner));
            item = distance < least ? pedestal->item : item;
            least = float_min(distance, least);
        }
    }
    return item;
}

// Says what the item that was just found does, or else the one that the hero stands by.
static void draw_item_label(Ui *ui, const World *world)
{
    const Equipment *equipment = equipment_of(world, 0);
    if (!equipment) {
        return;
    }
    int32_t left = equipment->found != NONE ? equipment->found_at + LABEL_STEPS - world->state->step : 0;
    int32_t shown = left > 0 ? equipment->found : item_nearby(world);
    if (shown == NONE) {
        return;
    }
    const ItemDef *item = item_get(world->content, shown);
    float unit = ui_text_unit(ui);
    float alpha = left > 0 ? float_min((float)left / LABEL_FADE_STEPS, 1) : 1;
    TextStyle title = {ui_text_size(ui, 16), color_fade(ui->colors.accent, alpha), true, ALIGN_LEFT, 0};
    TextStyle words = {ui_text_size(ui, 13), color_fade(ui->colors.text, alpha), false, ALIGN_LEFT, 0};
    const char *description = ui_text(ui, item->description);
    float width = float_min(380 * unit, rect_size(ui_room(ui)).x);
    float height = float_min(font_draw_wrapped(NULL, ui->font, description, (Vec2){0, 0}, width - 77 * unit, words),
                             MOST_LABEL_LINES * font_line_height(words));
    Vec2 half = {width / 2, float_max(height + 36 * unit, 54 * unit) / 2};
    // It goes under the field where the window has room there.
    Rect box = rect_around((Vec2){rect_centre(ui->field).x, ui->field.bottom + 7 * unit + half.y}, half);
    if (!ui_take_free_place(ui, &box)) {
        return;
    }
    shape_fill(ui->canvas, box, 8 * unit, color_fade(ui->colors.panel, 0.9F * alpha));
    shape_outline(ui->canvas, box, 8 * unit, unit,
                  color_fade(left > 0 ? ui->colors.accent : ui->colors.dim, 0.8F * alpha));
    canvas_mark(ui->canvas, MARK_PANEL, box);
    Rect icon = {box.left + 6 * unit, box.top + 7 * unit, box.left + 62 * unit, box.bottom - 7 * unit};
    ui_draw_icon(ui, item->sprite, direction_box(ui, icon, box), color_fade(COLOR_WHITE, alpha));
    Rect line = direction_box(
        ui, (Rect){box.left + 70 * unit, box.top + 6 * unit, box.right - 6 * unit, box.top + 28 * unit}, box);
    font_draw_boxed(ui->canvas, ui->font, ui_text(ui, item->title), line, direction_style(ui, title));
    font_draw_boxed(ui->canvas, ui->font, description,
                    (Rect){line.left, line.bottom, line.right, box.bottom - 6 * unit}, direction_style(ui, words));
}

static int32_t screen(const World *world)
{
    return dungeon_now(world)->screen;
}

static Projection projection(const ViewFrame *frame)
{
    return (Projection){room_view_lens(frame->field), false};
}

static void draw(const ViewFrame *frame)
{
    room_view_draw(frame->world_view, frame->world, frame->field, frame->between, frame->time);
}

// The effects of one room do not follow the hero into the next.
static void step_effects(VisualEffects *effects, const World *world)
{
    for (int32_t i = 0; i < world->event_count; i++) {
        if (world->events[i].type == &room_event) {
            visual_effects_clear(effects);
        }
    }
    visual_effects_step(effects, world);
}

static void draw_banners(Ui *ui, const World *world)
{
    int32_t age = world->state->step - dungeon_state(world)->floor_began;
    if (dungeon_state(world)->came_from == NONE) {
        overlays_draw_banner(ui, world, &world->game->banners.floor, age, BANNER_USUAL_STEPS - age);
    }
    draw_item_label(ui, world);
}

static void draw_gadget(const Ui *ui, const World *world, int32_t gadget, Rect box)
{
    if (gadget == GADGET_MAP) {
        draw_rooms(ui, world, box, false);
    } else if (gadget == GADGET_WEAPONS) {
        draw_weapons(ui, world, box);
    }
}

static void draw_map(const Ui *ui, const World *world, Rect panel)
{
    float unit = ui_text_unit(ui);
    Rect inner = rect_grow(panel, -12 * unit);
    font_draw_boxed(ui->canvas, ui->font, readouts_translate(ui, "map.title", world),
                    (Rect){inner.left, inner.top, inner.right, inner.top + 38 * unit},
                    (TextStyle){ui_text_size(ui, 22), ui->colors.text, true, ALIGN_CENTER, 0});
    draw_rooms(ui, world, (Rect){inner.left, inner.top + 46 * unit, inner.right, inner.bottom - 72 * unit}, true);
    draw_inventory(ui, world, (Rect){panel.left, inner.bottom - 66 * unit, panel.right, inner.bottom - 28 * unit});
    font_draw_boxed(ui->canvas, ui->font, readouts_translate(ui, "map.footnote", world),
                    (Rect){inner.left, inner.bottom - 22 * unit, inner.right, inner.bottom},
                    (TextStyle){ui_text_size(ui, 14), ui->colors.dim, false, ALIGN_CENTER, 0});
}

static const char *readout(const Ui *ui, const World *world, int32_t index)
{
    const DungeonState *state = dungeon_state(world);
    const LayoutDef *layout = layout_get(world->content, dungeon_here(world)->layout);
    const Equipment *equipment = equipment_of(world, 0);
    int32_t monsters = monsters_count(world);
    switch ((DungeonReadout)index) {
    case READOUT_FLOOR:
        return arena_format(ui->frame, "%d", state->floor);
    case READOUT_FLOOR_TITLE:
        return ui_text(ui, dungeon_theme(world)->title[0] ? dungeon_theme(world)->title : dungeon_theme(world)->id);
    case READOUT_ROOM:
        return layout->title[0] ? ui_text(ui, layout->title) : ui_named(ui, "room", room_kind_words[layout->kind]);
    case READOUT_MONSTERS_LEFT:
        return monsters > 0 ? readouts_with_count(ui, "hud.monsters", monsters) : "";
    case READOUT_WEAPON:
        return equipment && equipment->in_hand != NONE
                   ? ui_text(ui, item_get(world->content, equipment->in_hand)->title)
                   : "";
    default:
        return arena_format(ui->frame, "%" PRIu64, (uint64_t)state->seed);
    }
}

static void add_statistics(Menu *menu, const Ui *ui, const World *world, bool in_full)
{
    const DungeonTally *tally = &dungeon_state(world)->tally;
    statistics_add_readout(menu, ui, world, "stat.floor", "{floor}");
    statistics_add_readout(menu, ui, world, "stat.seed", "{seed}");
    statistics_add_score_and_time(menu, ui, world);
    statistics_add_count(menu, ui, "stat.monsters", players_tally(world).kills);
    statistics_add_count(menu, ui, "stat.items", world_pool(world, &inventory_pool)->count);
    if (in_full) {
        statistics_add_count(menu, ui, "stat.rooms", tally->rooms);
        statistics_add_count(menu, ui, "stat.secrets", tally->secrets);
        statistics_add_count(menu, ui, "stat.hitsTaken", players_tally(world).hits_taken);
    }
}

static const char *starting_place_title(const Ui *ui, const char *starting_place)
{
    const Content *content = ui->sprites->content;
    int32_t dungeon = content_find(content, &dungeon_table, starting_place);
    return arena_format(ui->frame, "%s: %s", ui_named(ui, "mode", dungeon_mode.name),
                        dungeon == NONE ? starting_place : ui_text(ui, dungeon_get(content, dungeon)->title));
}

// The game's title names the dungeon already, so the place is the floor.
static const char *place_title(const Ui *ui, const char *id, int32_t floor)
{
    (void)id;
    return floor > 0 ? arena_format(ui->frame, "%s %d", ui_string(ui, "stat.floor"), floor) : "";
}

static bool is_past_opening(const World *world)
{
    return dungeon_state(world)->tally.rooms > 1;
}

const ModeView dungeon_mode_view = {
    .screen = screen,
    .projection = projection,
    .draw = draw,
    .step_effects = step_effects,
    .draw_banners = draw_banners,
    .draw_gadget = draw_gadget,
    .draw_map = draw_map,
    .readout = readout,
    .add_statistics = add_statistics,
    .starting_place_title = starting_place_title,
    .place_title = place_title,
    .is_past_opening = is_past_opening,
    .card_depth = 0.77F,
    .ending_key = "dungeonEnd",
};

// Shows a dungeon: one room at a time in perspective, with a map of the floor.
#include "modes/dungeon/dungeon.h"
#include "modes/dungeon/equipment.h"
#include "modes/dungeon/monsters.h"
#include "render/dungeon/room_view.h"
#include "ui/dungeon/dungeon_hud.h"
#include "ui/mode_view.h"
#include "ui/overlays.h"
#include "ui/readouts.h"
#include "world/player.h"

#include <inttypes.h>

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
    dungeon_hud_draw_label(ui, world);
}

static void draw_gadget(const Ui *ui, const World *world, int32_t gadget, Rect box)
{
    if (gadget == GADGET_MAP) {
        dungeon_hud_draw_map(ui, world, box, false);
    } else if (gadget == GADGET_WEAPONS) {
        dungeon_hud_draw_weapons(ui, world, box);
    }
}

static void draw_map(const Ui *ui, const World *world, Rect panel)
{
    float unit = ui_text_unit(ui);
    Rect inner = rect_grow(panel, -12 * unit);
    font_draw_boxed(ui->canvas, ui->font, readouts_fill_in(ui, ui_string(ui, "map.title"), world),
                    (Rect){inner.left, inner.top, inner.right, inner.top + 38 * unit},
                    (TextStyle){ui_text_size(ui, 22), ui->colors.text, true, ALIGN_CENTER, 0});
    dungeon_hud_draw_map(ui, world, (Rect){inner.left, inner.top + 46 * unit, inner.right, inner.bottom - 72 * unit},
                         true);
    dungeon_hud_draw_inventory(ui, world,
                               (Rect){panel.left, inner.bottom - 66 * unit, panel.right, inner.bottom - 28 * unit});
    font_draw_boxed(ui->canvas, ui->font, readouts_fill_in(ui, ui_string(ui, "map.footnote"), world),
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
        return dungeon_theme(world)->title[0] ? ui_text(ui, dungeon_theme(world)->title) : dungeon_theme(world)->id;
    case READOUT_ROOM:
        return layout->title[0] ? ui_text(ui, layout->title) : ui_named(ui, "room", room_kind_words[layout->kind]);
    case READOUT_MONSTERS_LEFT:
        return monsters > 0 ? arena_format(ui->frame, "%s %d", ui_string(ui, "hud.monsters"), monsters) : "";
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

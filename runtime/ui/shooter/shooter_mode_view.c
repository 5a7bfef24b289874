// Shows the shooter: a fixed field over a scrolling backdrop, with a banner before each wave.
#include "kit/scripts/dialogue.h"
#include "modes/shooter/shooter.h"
#include "render/shooter/shooter_view.h"
#include "ui/mode_view.h"
#include "ui/overlays.h"
#include "world/player.h"

// The world and the screen have the same coordinates.
static Rect field(const World *world)
{
    return world->areas[AREA_FIELD];
}

static void draw(const ViewFrame *frame)
{
    const World *world = frame->world;
    shooter_view_draw_backdrop(
        frame->world_view->sprites, wave_level(world->content, shooter_wave(world)), frame->field,
        frame->screen->background_placed ? &frame->screen->background_position : NULL, frame->time);
    shooter_view_draw(frame->world_view, world, frame->between);
}

static const BannerDef *banner_for(const World *world, const WaveDef *wave)
{
    const Banners *banners = &world->game->banners;
    if (wave->has_boss) {
        return &banners->boss;
    }
    return wave->opens_level && wave_level(world->content, wave)->title[0] ? &banners->level : &banners->wave;
}

// A line of dialogue holds the wave, so the banner waits until the line has gone.
static void draw_banners(Ui *ui, const World *world)
{
    const WaveDef *wave = shooter_wave(world);
    int32_t left = shooter_state(world)->delay;
    if (!dialogue_awaits_answer(world)) {
        overlays_draw_banner(ui, world, banner_for(world, wave), wave->delay - left, left);
    }
}

static const char *readout(const Ui *ui, const World *world, int32_t index)
{
    const WaveDef *wave = shooter_wave(world);
    switch ((ShooterReadout)index) {
    case READOUT_WAVE:
        return ui_text(ui, wave->id);
    case READOUT_WAVE_NUMBER:
        return arena_format(ui->frame, "%d", wave->rank + 1);
    case READOUT_WAVES:
        return arena_format(ui->frame, "%d", content_count(world->content, &wave_table));
    case READOUT_WAVE_TITLE:
        return ui_text(ui, wave->title);
    case READOUT_LEVEL:
        return ui_text(ui, wave_level(world->content, wave)->id);
    default:
        return ui_text(ui, wave_level(world->content, wave)->title);
    }
}

static void add_statistics(Menu *menu, const Ui *ui, const World *world, bool in_full)
{
    const ShooterTally *tally = &shooter_state(world)->tally;
    statistics_add_readout(menu, ui, world, "stat.wave", "{wave}");
    statistics_add_score_and_time(menu, ui, world);
    statistics_add_count(menu, ui, "stat.kills", players_tally(world).kills);
    statistics_add_count(menu, ui, "stat.upgrades", tally->upgrades);
    statistics_add_count(menu, ui, "stat.hitsTaken", players_tally(world).hits_taken);
    if (in_full) {
        statistics_add_count(menu, ui, "stat.cleanWaves", tally->clean_waves);
        statistics_add_count(menu, ui, "stat.bestLife", tally->best_life);
        statistics_add_count(menu, ui, "stat.retries", tally->retries);
    }
}

// A wave goes by its number, or else by its title.
static const char *place_title(const Ui *ui, const char *id, int32_t floor)
{
    (void)floor;
    int32_t number = 0;
    if (text_to_number(id, &number)) {
        return arena_format(ui->frame, "%s %s", ui_string(ui, "stat.wave"), id);
    }
    int32_t wave = content_find(ui->sprites->content, &wave_table, id);
    const char *title = wave == NONE ? "" : wave_get(ui->sprites->content, wave)->title;
    return ui_text(ui, title[0] ? title : id);
}

static bool is_past_opening(const World *world)
{
    return shooter_wave(world)->rank > 0;
}

const ModeView shooter_mode_view = {
    .field = field,
    .draw = draw,
    .draw_banners = draw_banners,
    .readout = readout,
    .add_statistics = add_statistics,
    .place_title = place_title,
    .is_past_opening = is_past_opening,
    .card_depth = 0.6F,
    .has_boss_bars_on_top = true,
    .ending_key = "end",
};

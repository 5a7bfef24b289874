#include "app/presenter.h"

#include "app/app_state.h"
#include "app/screen.h"
#include "kit/rules/signals.h"
#include "kit/zones.h"
#include "modes/dungeon/equipment.h"
#include "modes/scene/scene.h"
#include "modes/shooter/shooter.h"
#include "render/backdrop.h"
#include "render/dungeon/room_view.h"
#include "render/scene/scene_view.h"
#include "ui/overlays.h"
#include "ui/readouts.h"

static void add_readout(Menu *menu, const Ui *ui, const World *world, const char *key, const char *readout)
{
    menu_add_fact(menu, ui_string(ui, key), readouts_fill_in(ui, readout, world));
}

static void add_count(Menu *menu, const Ui *ui, const char *key, double count)
{
    menu_add_fact(menu, ui_string(ui, key), arena_format(ui->frame, "%.0f", count));
}

static void add_score_and_time(Menu *menu, const Ui *ui, const World *world)
{
    add_readout(menu, ui, world, world->state->practice ? "stat.practiceScore" : "stat.score", "{score}");
    add_readout(menu, ui, world, "stat.time", "{time}");
}

static int32_t shooter_screen(const Content *content, const World *world)
{
    (void)world;
    return content_find(content, &screen_table, "mainScreen");
}

static Rect shooter_field(const App *app, const World *world)
{
    (void)app;
    return world->areas[AREA_FIELD];
}

static uint32_t every_action(const World *world)
{
    (void)world;
    return UINT32_MAX;
}

static Projection project_shooter(const App *app, float between)
{
    (void)app, (void)between;
    return (Projection){{.zoom = 1}, true};
}

static void draw_shooter(App *app, float between, double time)
{
    const World *world = app->session.game->world;
    const ScreenDef *hud = app->hud.screen;
    backdrop_draw(&app->sprites, wave_level(app->content, shooter_wave(world)), app->ui.field,
                  hud->background_placed ? &hud->background_position : NULL, time);
    world_view_draw(&app->world_view, world, between);
}

static bool is_first_wave(const World *world)
{
    return shooter_wave(world)->place == 0;
}

static void add_shooter_statistics(Menu *menu, const Ui *ui, const World *world, bool in_full)
{
    const Tally *tally = &shooter_state(world)->tally;
    add_readout(menu, ui, world, "stat.wave", "{wave}");
    add_score_and_time(menu, ui, world);
    add_count(menu, ui, "stat.kills", tally->kills);
    add_count(menu, ui, "stat.upgrades", tally->upgrades);
    add_count(menu, ui, "stat.hitsTaken", tally->hits_taken);
    if (in_full) {
        add_count(menu, ui, "stat.cleanWaves", tally->clean_waves);
        add_count(menu, ui, "stat.bestLife", tally->best_life);
        add_count(menu, ui, "stat.retries", tally->retries);
    }
}

static int32_t scene_screen(const Content *content, const World *world)
{
    (void)content;
    return scene_now(world)->screen;
}

static Rect screen_field(const App *app, const World *world)
{
    (void)world;
    return app->hud.screen->field.width > 0 ? box_rect(app->hud.screen->field) : canvas_screen(app->ui.canvas);
}

static uint32_t scene_actions(const World *world)
{
    return scene_now(world)->action_bits;
}

static Projection project_scene(const App *app, float between)
{
    const SceneDef *scene = scene_now(app->session.game->world);
    Rect view = camera_view(&app->world_view.effects.camera, scene, rect_size(app->ui.field), between);
    return (Projection){{rect_centre(view), rect_centre(app->ui.field), scene->camera.zoom}, true};
}

static void draw_scene(App *app, float between, double time)
{
    scene_view_draw(&app->world_view, app->session.game->world, app->ui.field, between, time);
}

static bool is_first_scene(const World *world)
{
    return scene_state(world)->began == 0;
}

static void add_scene_statistics(Menu *menu, const Ui *ui, const World *world, bool in_full)
{
    (void)in_full;
    add_readout(menu, ui, world, "stat.scene", "{sceneTitle}");
    add_score_and_time(menu, ui, world);
    add_count(menu, ui, "stat.pickups", kit_stats(world)->pickups);
    add_count(menu, ui, "stat.respawns", kit_stats(world)->respawns);
}

static int32_t dungeon_screen(const Content *content, const World *world)
{
    (void)content;
    return dungeon_now(world)->screen;
}

static Projection project_room(const App *app, float between)
{
    (void)between;
    return (Projection){room_view_lens(app->ui.field), false};
}

static void draw_dungeon(App *app, float between, double time)
{
    room_view_draw(&app->world_view, app->session.game->world, app->ui.field, between, time);
}

static bool is_first_room(const World *world)
{
    return dungeon_state(world)->tally.rooms <= 1;
}

static void add_dungeon_statistics(Menu *menu, const Ui *ui, const World *world, bool in_full)
{
    const RunTally *tally = &dungeon_state(world)->tally;
    add_readout(menu, ui, world, "stat.floor", "{floor}");
    add_readout(menu, ui, world, "stat.seed", "{seed}");
    add_score_and_time(menu, ui, world);
    add_count(menu, ui, "stat.monsters", tally->kills);
    add_count(menu, ui, "stat.items", world_pool(world, &charm_pool)->count);
    if (in_full) {
        add_count(menu, ui, "stat.rooms", tally->rooms);
        add_count(menu, ui, "stat.secrets", tally->secrets);
        add_count(menu, ui, "stat.hitsTaken", tally->hits_taken);
    }
}

static const Presenter presenters[MODE_COUNT] = {
    [MODE_SHOOTER] = {shooter_screen, shooter_field, every_action, project_shooter, draw_shooter,
                      overlays_draw_wave_banner, is_first_wave, add_shooter_statistics, "end", 0, 0.6F},
    [MODE_SCENE] = {scene_screen, screen_field, scene_actions, project_scene, draw_scene, overlays_draw_scene_banner,
                    is_first_scene, add_scene_statistics, "sceneEnd", 1, 0.84F},
    [MODE_DUNGEON] = {dungeon_screen, screen_field, every_action, project_room, draw_dungeon,
                      overlays_draw_dungeon_banners, is_first_room, add_dungeon_statistics, "dungeonEnd", 2, 0.77F},
};

const Presenter *presenter_of(const World *world)
{
    return &presenters[world ? game_mode(world)->kind : MODE_SHOOTER];
}

const char *presenter_game_title(const Ui *ui, const char *game)
{
    const Content *content = ui->sprites->content;
    const char *preset = text_after_folded(game, "dungeon-");
    if (preset) {
        int32_t dungeon = content_find(content, &dungeon_table, preset);
        return arena_format(ui->frame, "%s: %s", ui_named(ui, "mode", mode_words[MODE_DUNGEON]),
                            dungeon == NONE ? preset : ui_text(ui, dungeon_get(content, dungeon)->title));
    }
    const char *id = text_after_folded(game, "scene-");
    int32_t index = id ? content_find(content, &scene_table, id) : NONE;
    if (index == NONE) {
        return id ? id : ui_named(ui, "mode", game);
    }
    const SceneDef *scene = scene_get(content, index);
    return ui_text(ui, scene->menu_title[0] ? scene->menu_title : scene->title[0] ? scene->title : scene->id);
}

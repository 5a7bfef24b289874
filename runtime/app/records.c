#include "app/records.h"

#include "app/app.h"
#include "cli/launch.h"
#include "modes/scene/scene.h"
#include "modes/shooter/shooter.h"
#include "storage/replay_file.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

const char *records_folder(App *app)
{
    return launch_save_folder(&app->options, &app->frame_arena);
}

bool records_are_kept(const App *app)
{
    return !app->options.screenshot;
}

// A game from the editor, against one enemy or in a toy scene is no part of the player's progress.
static bool is_run_kept(const App *app)
{
    const World *world = app->run.game ? app->run.game->world : NULL;
    return records_are_kept(app) && world && !app->editor && !duel_is_on(world) &&
           !(game_mode(world) == &scene_mode && scene_now(world)->is_toy);
}

void records_tell(App *app, Diagnostics *diagnostics, const char *lead_key)
{
    for (int32_t i = diagnostics->count - 1; i >= 0; i--) {
        const Diagnostic *diagnostic = &diagnostics->items[i];
        if (diagnostic->severity == SEVERITY_ERROR || diagnostics->errors == 0) {
            const char *lead = ui_string(&app->ui, diagnostics->errors > 0 ? lead_key : "notice.warning");
            const char *cause = strcmp(diagnostic->code, "storage-full") == 0
                                    ? ui_string(&app->ui, "notice.storageFull")
                                    : diagnostic->message;
            app_notify(app, arena_format(&app->frame_arena, "%s\n%s", lead, cause), true);
        }
    }
    diagnostics_flush(diagnostics, stderr);
}

bool records_refresh(App *app)
{
    Records *records = &app->records;
    if (!records_are_kept(app)) {
        return true;
    }
    Diagnostics diagnostics = {0};
    arena_free(&records->arena);
    records->saves = saves_list(records_folder(app), app->content, &records->arena, &diagnostics);

    // Whatever is wrong with the file has just been said.
    Diagnostics repeats = {0};
    records->history = history_read(records_folder(app), app->content, &records->arena, &repeats);
    records->reached = progress_read(records_folder(app), app->content, &repeats);
    diagnostics_free(&repeats);
    bool is_fine = diagnostics.count == 0;
    records_tell(app, &diagnostics, "notice.readFailed");
    return is_fine;
}

void records_begin_run(App *app)
{
    Records *records = &app->records;
    snprintf(records->run_name, sizeof records->run_name, "%016" PRIx64,
             hash_chain((uint64_t)time(NULL), SDL_GetPerformanceCounter()));
    records->owns_autosave = false;
    records->autosave_failed = false;
}

void records_note_start(App *app, const char *slot)
{
    Records *records = &app->records;
    records->owns_autosave =
        slot ? strcmp(slot, saves_auto_slot(app->game, &app->frame_arena)) == 0 : records->owns_autosave;
    records->autosave_step = app->game->world->state->step;
    records->is_remembered = true;
    records->place = NONE;
}

void records_store(App *app, const char *slot)
{
    Diagnostics diagnostics = {0};
    if (saves_write(records_folder(app), slot, app->game, &diagnostics)) {
        app_notify(app, ui_string(&app->ui, "notice.stored"), false);
        audio_play(app->audio, game_def(app->content)->menu_sounds.stored);
    }
    records_tell(app, &diagnostics, "notice.storeFailed");
}

Game *records_load(App *app, const char *slot)
{
    Diagnostics diagnostics = {0};
    Game *game = saves_read(records_folder(app), slot, app->content, &diagnostics);
    if (game) {
        app_notify(app, ui_string(&app->ui, "notice.loaded"), false);
    }
    records_tell(app, &diagnostics, "notice.loadFailed");
    return game;
}

bool records_autosave(App *app)
{
    Records *records = &app->records;
    const Game *game = app->run.game;
    if (!is_run_kept(app) || game_is_over(game) || records->autosave_step == game->world->state->step) {
        return true;
    }
    Diagnostics diagnostics = {0};
    records->owns_autosave = records->owns_autosave || saves_keep_autosave(records_folder(app), game, &diagnostics);
    bool saved = records->owns_autosave &&
                 saves_write(records_folder(app), saves_auto_slot(game, &app->frame_arena), game, &diagnostics);
    records->autosave_step = saved ? game->world->state->step : NONE;

    // The same failure at every wave would cover the field.
    if (saved || !records->autosave_failed) {
        records_tell(app, &diagnostics, "notice.autosaveFailed");
    }
    diagnostics_flush(&diagnostics, stderr);
    records->autosave_failed = !saved;
    return saved;
}

void records_note_wave(App *app)
{
    const WaveDef *wave = game_mode(app->game->world) == &shooter_mode ? shooter_wave(app->game->world) : NULL;
    if (wave && is_run_kept(app) && !app->driver.is_present && !app->has_recorded_content &&
        wave->place > app->records.reached) {
        // The autosave that comes with each wave has told the player of any trouble.
        Diagnostics repeats = {0};
        progress_advance(records_folder(app), app->content, wave, &repeats);
        diagnostics_free(&repeats);
        app->records.reached = wave->place;
    }
}

void records_remember_run(App *app)
{
    Records *records = &app->records;
    Run *run = &app->run;
    Diagnostics diagnostics = {0};
    if (run->game && app->options.record &&
        !replay_write(&run->replay, run->game->world, app->options.record, &diagnostics)) {
        app->status = EXIT_FAILURE;
    }
    if (is_run_kept(app) && !records->is_remembered) {
        records->is_remembered = true;
        records->place = history_add(records_folder(app), run, records->run_name, &diagnostics);
        if (run->game->world->state->status == STATUS_WON && records->owns_autosave) {
            saves_remove(records_folder(app), saves_auto_slot(run->game, &app->frame_arena), app->content,
                         &diagnostics);
        }
    }
    if (diagnostics.count > 0) {
        records_tell(app, &diagnostics, "notice.rememberFailed");
    }
}

const SavedGame *records_latest(const App *app)
{
    const SaveList *saves = &app->records.saves;
    const SavedGame *latest = NULL;
    bool has_autosave = false;
    for (const SavedGame *save = saves->items; save && save < saves->items + saves->count; save++) {
        if (save->summary.status != STATUS_PLAYING || text_ends_with_folded(save->slot, SAVES_EARLIER_SUFFIX)) {
            continue;
        }
        bool is_auto = text_after_folded(save->slot, SAVES_AUTO_PREFIX);
        has_autosave |= is_auto;
        if (!latest || save->summary.date + is_auto > latest->summary.date) {
            latest = save;
        }
    }
    return has_autosave ? latest : NULL;
}

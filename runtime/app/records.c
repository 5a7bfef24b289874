#include "app/records.h"

#include "app/files.h"
#include "app/session.h"
#include "cli/launch.h"
#include "modes/scene/scene.h"
#include "modes/shooter/shooter.h"
#include "storage/replays/replay_file.h"
#include "storage/replays/replay_folder.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

bool records_are_kept(const App *app)
{
    return !app->options.screenshot;
}

const char *records_folder(App *app)
{
    Records *records = &app->records;
    const char *id = game_def(app->content)->id;
    if (records->folder && strcmp(records->folder_id, id) == 0) {
        return records->folder;
    }
    records->folder_id = arena_format(&records->folder_arena, "%s", id);
    if (app->page) {
        // A page's storage is one game's already.
        records->folder = launch_save_folder(&app->options.start, &records->folder_arena);
        replay_folder_pack_all(records->folder);
    } else {
        records->folder = launch_pack_folder(&app->options.start, app->content, &records->folder_arena, &app->untold);
    }
    return records->folder;
}

bool records_is_run_kept(const App *app)
{
    const World *world = app->run.game ? app->run.game->world : NULL;
    return records_are_kept(app) && world && !app->editor && !duel_is_on(world) && !game_is_toy(world);
}

// The string "LEAD.CODE", or else "problem.CODE", gives the cause and a next step.
static const char *explain(const Ui *ui, const Diagnostic *diagnostic, const char *lead_key)
{
    const char *text = ui_named(ui, lead_key, diagnostic->code);
    text = strcmp(text, diagnostic->code) == 0 ? ui_named(ui, "problem", diagnostic->code) : text;
    text = strcmp(text, diagnostic->code) == 0 ? ui_string(ui, "problem.other") : text;
    return ui_with_detail(ui, text, diagnostic->message);
}

void records_tell(App *app, Diagnostics *diagnostics, const char *lead_key)
{
    if (diagnostics->count > 0) {
        const Diagnostic *worst = diagnostics->errors > 0 ? diagnostics_first_error(diagnostics) : diagnostics->items;
        lead_key = diagnostics->errors > 0 ? lead_key : "notice.warning";
        app_notify(app,
                   arena_format(&app->frame_arena, "%s\n%s", ui_string(&app->ui, lead_key),
                                explain(&app->ui, worst, lead_key)),
                   true);
    }
    diagnostics_flush(diagnostics, stderr);
}

bool records_refresh(App *app)
{
    Records *records = &app->records;
    if (!records_are_kept(app)) {
        return true;
    }
    saver_wait(app);
    Arena scratch = {0};
    Diagnostics diagnostics = {0};
    Loader loader = loader_begin(&scratch, NULL, &diagnostics);
    json_t *keys = store_get_all(&(Store){records_folder(app), game_def(app->content)->id}, &loader, NULL);
    arena_free(&records->arena);
    records->saves = slots_list(keys, &records->arena);
    records->history = ranking_choose(json_object_get(keys, RANKING_KEY), &records->arena);
    records->reached = progress_among(keys, app->content);
    json_decref(keys);
    loader_end(&loader);
    arena_free(&scratch);
    bool is_fine = diagnostics.count == 0;
    records_tell(app, &diagnostics, "notice.readFailed");
    return is_fine;
}

void records_begin_sitting(App *app, Sitting sitting)
{
    Records *records = &app->records;
    uint64_t moment = hash_chain((uint64_t)time(NULL), SDL_GetPerformanceCounter());
    // A browser's clock is coarse, so the last sitting's id keeps two that begin in one tick apart.
    snprintf(sitting.id, sizeof sitting.id, "%016" PRIx64, hash_chain(moment, hash_text(records->sitting.id)));
    if (!sitting.run[0]) {
        memcpy(sitting.run, sitting.id, sizeof sitting.run);
    }
    records->is_taken_over &= strcmp(sitting.run, records->sitting.run) == 0;
    records->sitting = sitting;
    records->autosave_failed = false;
}

void records_note_start(App *app)
{
    Records *records = &app->records;
    records->autosave_step = app->game->world->state->step;
    records->is_remembered = true;
    records->place = NONE;
}

static void write_save(SaveJob *job, const Game *game)
{
    job->result = (int32_t)saves_write(job->folder, job->slot, game, &job->sitting, &job->diagnostics);
}

static void add_save_job(App *app, const char *slot, void (*report)(App *app, SaveJob *job))
{
    SaveJob *job = saver_new_job(app, app->game);
    job->slot = arena_format(&job->arena, "%s", slot);
    job->write = write_save;
    job->report = report;
    saver_add(app, job);
}

static void report_store(App *app, SaveJob *job)
{
    if (job->result != SAVE_FAILED && files_storage_warning(app)) {
        files_offer_download(app);
    } else if (job->result != SAVE_FAILED) {
        app_notify(app, ui_string(&app->ui, "notice.stored"), false);
        audio_play(app->audio, game_def(app->content)->menu_sounds.stored);
    }
    records_tell(app, &job->diagnostics, "notice.storeFailed");
}

void records_store(App *app, const char *slot)
{
    if (files_storage_warning(app) && !app->has_offered_download) {
        session_pause(app); // for the offer that follows
    }
    add_save_job(app, slot, report_store);
}

void records_delete(App *app, const SavedGame *save)
{
    Diagnostics diagnostics = {0};
    saver_wait(app);
    bool removed = saves_remove(records_folder(app), save, app->content, &diagnostics);
    app->records.autosave_step = NONE; // it may have been this run's autosave
    app_notify(app, ui_string(&app->ui, removed ? "notice.deleted" : "notice.slotChanged"), false);
    records_tell(app, &diagnostics, "notice.deleteFailed");
}

Game *records_load(App *app, const char *slot, Sitting *sitting)
{
    Diagnostics diagnostics = {0};
    saver_wait(app);
    Game *game = saves_read(records_folder(app), slot, app->content, sitting, &diagnostics);
    if (game) {
        app_notify(app, ui_string(&app->ui, "notice.loaded"), false);
    }
    records_tell(app, &diagnostics, "notice.loadFailed");
    return game;
}

static void report_autosave(App *app, SaveJob *job)
{
    Records *records = &app->records;
    if (job->result == SAVE_MOVED_ANOTHER_RUN && !job->sitting.is_trial) {
        app_notify(app, ui_string(&app->ui, "notice.keptEarlier"), false);
    }
    // The same failure at every wave would cover the field.
    if (job->result != SAVE_FAILED || !records->autosave_failed) {
        records_tell(app, &job->diagnostics, "notice.autosaveFailed");
    }
    diagnostics_flush(&job->diagnostics, stderr);
    records->autosave_failed = job->result == SAVE_FAILED;
    records->autosave_step = records->autosave_failed ? NONE : records->autosave_step;
}

void records_autosave(App *app)
{
    Records *records = &app->records;
    const Game *game = app->run.game;
    if (records_is_run_kept(app) && !game_is_over(game) && records->autosave_step != game->world->state->step) {
        records->autosave_step = game->world->state->step;
        add_save_job(app, slots_name(SLOT_AUTO, game->world, records->sitting.is_trial, &app->frame_arena),
                     report_autosave);
    }
}

bool records_make_safe(App *app)
{
    saver_wait(app);
    records_autosave(app);
    saver_wait(app);
    return !records_is_run_kept(app) || game_is_over(app->run.game) || app->records.autosave_step != NONE;
}

static void write_progress(SaveJob *job, const Game *game)
{
    progress_advance(job->folder, job->content, progress_rank(game->world), &job->diagnostics);
}

void records_note_wave(App *app)
{
    int32_t rank = progress_rank(app->game->world);
    if (records_is_run_kept(app) && !app->driver.is_present && !app->records.is_taken_over &&
        rank > app->records.reached) {
        // It has no report, as the autosave that comes with each wave tells the player of any trouble.
        SaveJob *job = saver_new_job(app, app->game);
        job->write = write_progress;
        saver_add(app, job);
        app->records.reached = rank;
    }
}

static void write_ending(SaveJob *job, const Game *game)
{
    saves_note_ending(job->folder, game->world, &job->sitting, &job->diagnostics);
    Ending ending = {job->sitting.run, &job->replay, game->world, job->is_in_page};
    job->result = history_add(job->folder, &ending, &job->diagnostics);
}

static void report_ending(App *app, SaveJob *job)
{
    app->records.place = job->result;
    records_tell(app, &job->diagnostics, "notice.rememberFailed");
}

void records_remember_run(App *app)
{
    Run *run = &app->run;
    Diagnostics diagnostics = {0};
    if (run->game && app->options.start.record &&
        !replay_write(&run->replay, run->game->world, app->options.start.record, &diagnostics)) {
        app->status = EXIT_FAILURE;
        records_tell(app, &diagnostics, "notice.rememberFailed");
    }
    if (records_is_run_kept(app) && !app->records.is_remembered) {
        app->records.is_remembered = true;
        SaveJob *job = saver_new_job(app, run->game);
        replay_copy(&job->replay, &run->replay);
        job->write = write_ending;
        job->report = report_ending;
        saver_add(app, job);
    }
}

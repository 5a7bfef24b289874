// Turns each request to keep something into a job for the saver, and tells the listener how the job went.
#include "session/records.h"

#include "storage/pack_folder.h"
#include "storage/replays/replay_folder.h"
#include "storage/saves/progress.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

void records_use_content(Records *records, const Content *content, Diagnostics *diagnostics)
{
    const char *id = game_def(content)->id;
    bool is_open = records->content && strcmp(game_def(records->content)->id, id) == 0;
    records->content = content;
    if (is_open || !records->save_folder) {
        return;
    }
    if (records->is_in_page) {
        records->folder = records->save_folder;
        replay_folder_pack_all(records->folder);
    } else {
        records->folder = pack_folder_open(records->save_folder, id, &records->folder_arena, diagnostics);
    }
}

void records_close(Records *records)
{
    saver_wait(&records->saver);
    arena_free(&records->list_arena);
    arena_free(&records->folder_arena);
    *records = (Records){0};
}

bool records_refresh(Records *records)
{
    if (!records->folder) {
        return true;
    }
    saver_wait(&records->saver);
    Arena scratch = {0};
    Diagnostics diagnostics = {0};
    Loader loader = loader_begin(&scratch, NULL, &diagnostics);
    json_t *keys = store_get_all(&(Store){records->folder, game_def(records->content)->id}, &loader, NULL);
    arena_free(&records->list_arena);
    records->saves = slots_list(keys, &records->list_arena);
    records->history = ranking_choose(json_object_get(keys, RANKING_KEY), &records->list_arena);
    records->reached = progress_among(keys, records->content);
    json_decref(keys);
    loader_end(&loader);
    arena_free(&scratch);
    bool is_fine = diagnostics.count == 0;
    listener_report(&records->listener, NOTICE_PROBLEMS, "notice.readFailed", &diagnostics);
    return is_fine;
}

void records_begin_period(Records *records, PlayPeriod period)
{
    records->entropy = hash_chain(records->entropy, hash_text("sitting"));
    snprintf(period.id, sizeof period.id, "%016" PRIx64, records->entropy);
    if (!period.run[0]) {
        memcpy(period.run, period.id, sizeof period.run);
    }
    records->period = period;
    records->autosave_failed = false;
}

void records_note_start(Records *records, const Game *game)
{
    records->autosave_step = game->world->state->step;
    records->is_remembered = true;
    records->place = NONE;
}

SaveJob *records_new_job(const Records *records, const Game *game)
{
    assert(records->folder);
    assert(!game || game->world->content == records->content);
    Arena arena = {0};
    SaveJob *job = ARENA_NEW(&arena, SaveJob, 1);
    job->arena = arena;
    job->folder = arena_format(&job->arena, "%s", records->folder);
    job->content = content_share(records->content);
    job->period = records->period;
    job->is_in_page = records->is_in_page;
    if (game) {
        snapshot_take(&job->snapshot, game->world);
    }
    return job;
}

static void write_save(SaveJob *job, const Game *game)
{
    job->result = (int32_t)saves_write(job->folder, job->slot, game, &job->period, &job->diagnostics);
}

static void report_store(void *context, SaveJob *job)
{
    const Records *records = context;
    if (job->result != SAVE_FAILED) {
        listener_notify(&records->listener, NOTICE_STORED, "notice.stored");
    }
    listener_report(&records->listener, NOTICE_PROBLEMS, "notice.storeFailed", &job->diagnostics);
}

void records_store(Records *records, const Game *game, const char *slot)
{
    assert(game);
    SaveJob *job = records_new_job(records, game);
    job->slot = arena_format(&job->arena, "%s", slot);
    saver_add(&records->saver, job, write_save, report_store, records);
}

void records_delete(Records *records, const SavedGame *save)
{
    assert(records->folder);
    Diagnostics diagnostics = {0};
    saver_wait(&records->saver);
    bool removed = saves_remove(records->folder, save, records->content, &diagnostics);
    records->autosave_step = NONE; // the save may have been this run's autosave
    listener_notify(&records->listener, NOTICE_NEWS, removed ? "notice.deleted" : "notice.slotChanged");
    listener_report(&records->listener, NOTICE_PROBLEMS, "notice.deleteFailed", &diagnostics);
}

Game *records_load(Records *records, const char *slot, PlayPeriod *period)
{
    assert(records->folder);
    Diagnostics diagnostics = {0};
    saver_wait(&records->saver);
    Game *game = saves_read(records->folder, slot, records->content, period, &diagnostics);
    if (game) {
        listener_notify(&records->listener, NOTICE_NEWS, "notice.loaded");
    }
    listener_report(&records->listener, NOTICE_PROBLEMS, "notice.loadFailed", &diagnostics);
    return game;
}

static void report_autosave(void *context, SaveJob *job)
{
    Records *records = context;
    bool has_failed = job->result == SAVE_FAILED;
    if (job->result == SAVE_MOVED_ANOTHER_RUN && !job->period.is_trial) {
        listener_notify(&records->listener, NOTICE_NEWS, "notice.keptEarlier");
    }
    // The same failure at every milestone would cover the field.
    listener_report(&records->listener, has_failed && records->autosave_failed ? NOTICE_REPEAT : NOTICE_PROBLEMS,
                    "notice.autosaveFailed", &job->diagnostics);
    records->autosave_failed = has_failed;
    records->autosave_step = has_failed ? NONE : records->autosave_step;
}

void records_autosave(Records *records, const Game *game)
{
    if (records->autosave_step != game->world->state->step) {
        records->autosave_step = game->world->state->step;
        SaveJob *job = records_new_job(records, game);
        job->slot = slots_name(SLOT_AUTO, game->world, records->period.is_trial, &job->arena);
        saver_add(&records->saver, job, write_save, report_autosave, records);
    }
}

static void write_progress(SaveJob *job, const Game *game)
{
    progress_advance(job->folder, job->content, progress_rank(game->world), &job->diagnostics);
}

void records_note_progress(Records *records, const Game *game)
{
    int32_t rank = progress_rank(game->world);
    if (rank > records->reached) {
        records->reached = rank;
        // The job needs no report, since the autosave of the same milestone tells the player of any trouble.
        saver_add(&records->saver, records_new_job(records, game), write_progress, NULL, records);
    }
}

static void write_ending(SaveJob *job, const Game *game)
{
    saves_note_ending(job->folder, game->world, &job->period, &job->diagnostics);
    Ending ending = {job->period.run, &job->replay, game->world, job->is_in_page};
    job->result = history_add(job->folder, &ending, &job->diagnostics);
}

static void report_ending(void *context, SaveJob *job)
{
    Records *records = context;
    records->place = job->result;
    listener_report(&records->listener, NOTICE_PROBLEMS, "notice.rememberFailed", &job->diagnostics);
}

void records_remember_run(Records *records, const Run *run)
{
    assert(run->game);
    if (!records->is_remembered) {
        records->is_remembered = true;
        SaveJob *job = records_new_job(records, run->game);
        replay_copy(&job->replay, &run->replay);
        saver_add(&records->saver, job, write_ending, report_ending, records);
    }
}

// Writes, reads and deletes saves, and decides which replaced saves are kept.
#include "storage/saves/saves.h"

#include "storage/mode_storage.h"
#include "storage/ranking.h"
#include "storage/saves/restore.h"
#include "world/state.h"

#include <inttypes.h>
#include <string.h>

// The arguments and the memory of one use of the store.
typedef struct {
    Arena arena;
    Loader loader;
    Store store;
    const char *slot;
    const PlayPeriod *period;
    Summary summary;   // the summary of the game that is being saved, or has ended
    json_t *save;      // the save that is being written
    uint64_t identity; // the identity of the save that is being removed
    SaveResult result;
} Access;

static void access_begin(Access *access, const char *folder, const char *slot, const Content *content,
                         Diagnostics *diagnostics)
{
    *access = (Access){.store = {folder, game_def(content)->id}};
    access->loader = loader_begin(&access->arena, content, diagnostics);
    access->slot = text_printable(&access->arena, slot);
}

static void access_end(Access *access)
{
    json_decref(access->save);
    loader_end(&access->loader);
    arena_free(&access->arena);
}

static const char *key_of(Access *access, const char *slot)
{
    return arena_format(&access->arena, SLOT_KEY_PREFIX "%s", slot);
}

// Returns whether the game continues this autosave, which then holds nothing that the game lacks. An autosave from
// before the score had help is not superseded, since its score still counts.
static bool is_superseded(const Access *access, const SavedGame *save)
{
    const PlayPeriod *period = access->period;
    return period && save->is_autosave && save->is_trial == period->is_trial &&
           save->summary.practice == access->summary.practice &&
           (strcmp(save->period, period->id) == 0 || save->identity == period->parent);
}

static bool remove_superseded(Access *access, json_t *keys)
{
    SaveList saves = slots_list(keys, &access->arena);
    bool has_removed = false;
    for (int32_t i = 0; i < saves.count; i++) {
        if (is_superseded(access, &saves.items[i])) {
            has_removed |= json_object_del(keys, key_of(access, saves.items[i].slot)) == 0;
        }
    }
    return has_removed;
}

// A trial that has had no help counts as real too, since its score is as good as any.
static bool is_real_replaced(const SavedGame *save)
{
    return save->kind == SLOT_REPLACED && !(save->is_trial && save->summary.practice) && !save->has_ended &&
           !slots_is_empty_run(&save->summary);
}

// Returns whether this is the furthest of a real run's replaced saves. Among equals, the later one wins.
static bool is_furthest_of_run(const SaveList *saves, const SavedGame *save)
{
    bool is_furthest = is_real_replaced(save);
    for (const SavedGame *other = saves->items; other < saves->items + saves->count; other++) {
        int32_t lead = other->summary.step - save->summary.step;
        is_furthest &= !(is_real_replaced(other) && strcmp(other->run, save->run) == 0 &&
                         (lead > 0 || (lead == 0 && other > save)));
    }
    return is_furthest;
}

// Empty runs are counted separately, so that they push out no others.
static bool is_worth_keeping(const SaveList *saves, const SavedGame *save)
{
    int32_t later = 0;
    int32_t later_runs = 0;
    for (const SavedGame *other = save + 1; other < saves->items + saves->count; other++) {
        later +=
            other->kind == SLOT_REPLACED && slots_is_empty_run(&other->summary) == slots_is_empty_run(&save->summary);
        later_runs += ranking_share_board(&other->summary, &save->summary) && other->is_trial == save->is_trial &&
                      is_furthest_of_run(saves, other);
    }
    return later < SAVES_REPLACED_KEPT || (later_runs < SAVES_RUNS_KEPT && is_furthest_of_run(saves, save));
}

static void set_aside(Access *access, json_t *keys, const SavedGame *old)
{
    json_t *json = json_object_get(keys, key_of(access, old->slot));
    json_object_set_new(json, "was", json_string(old->slot));
    json_object_set(keys, slots_free_key(keys, SLOT_REPLACED_PREFIX, &access->arena), json);
    SaveList saves = slots_list(keys, &access->arena);
    for (int32_t i = 0; i < saves.count; i++) {
        if (saves.items[i].kind == SLOT_REPLACED && !is_worth_keeping(&saves, &saves.items[i])) {
            json_object_del(keys, key_of(access, saves.items[i].slot));
        }
    }
}

static bool put_save(json_t *keys, void *context)
{
    Access *access = context;
    SaveList saves = slots_list(keys, &access->arena);
    const SavedGame *old = slots_find(&saves, access->slot);
    bool is_autosave = access->period && text_after_folded(access->slot, "auto-");
    bool keeps_old = old && !(old->is_toy && old->kind == SLOT_QUICK) &&
                     !(is_autosave && (is_superseded(access, old) || slots_is_empty_run(&old->summary)));
    access->result = SAVE_DONE;
    if (keeps_old && is_autosave && slots_is_empty_run(&access->summary)) {
        return false;
    }
    if (is_autosave) {
        remove_superseded(access, keys);
    }
    if (keeps_old) {
        set_aside(access, keys, old);
        bool is_other_run = !access->period || strcmp(old->run, access->period->run) != 0;
        access->result = is_other_run ? SAVE_MOVED_ANOTHER_RUN : SAVE_DONE;
    }
    // The order of the keys tells which of two saves in the same second is the newer.
    json_object_del(keys, key_of(access, access->slot));
    json_object_set(keys, key_of(access, access->slot), access->save);
    return true;
}

SaveResult saves_write(const char *folder, const char *slot, const Game *game, const PlayPeriod *period,
                       Diagnostics *diagnostics)
{
    const World *world = game->world;
    Access access;
    access_begin(&access, folder, slot, world->content, diagnostics);
    access.period = period;
    access.save = summary_write(world);
    access.summary = summary_read(access.save, &access.arena);
    bool has_start = period && period->start != NONE;
    bool is_toy = game_is_toy(world);
    json_t *run =
        json_pack("{ss* ss* sb so* ss*}", "run", period ? period->run : NULL, "sitting", period ? period->id : NULL,
                  "trial", !period || period->is_trial || is_toy, "toy", is_toy ? json_true() : NULL, "start",
                  has_start ? content_id(world->content, game_mode(world)->places, period->start) : NULL);
    json_object_update(access.save, run);
    json_decref(run);
    const ModeStorage *storage = mode_storage(world->content, game_mode(world));
    if (storage->write_save) {
        storage->write_save(world, access.save);
    }
    json_object_set_new(access.save, "fromMods", state_write_mods(world));
    json_object_set_new(access.save, "state", state_write(world));
    store_edit(&access.store, &access.loader, put_save, &access);
    SaveResult result = access.loader.failures == 0 ? access.result : SAVE_FAILED;
    access_end(&access);
    return result;
}

// Any mods may be tried on a save without mods, so only a save that had mods gets a warning.
static void compare_mods(Access *access, const SavedGame *save)
{
    const char *used = summary_mods(access->loader.content, &access->arena);
    if (save->summary.mods[0] && strcmp(save->summary.mods, used) != 0) {
        loader_report_file(&access->loader, SEVERITY_WARNING, store_path(&access->store, &access->arena), "other-mods",
                           "this game was stored with the mods %s, and goes on with %s", save->summary.mods,
                           used[0] ? used : "none");
    }
}

// A score that was won with one set of mods must not count as won with another set, or with none.
static bool has_left_its_mods(const SavedGame *save, const Content *content)
{
    return save->summary.mod_set != 0 && save->summary.mod_set != summary_mod_set(content);
}

static PlayPeriod period_after(const SavedGame *save, const json_t *json, const World *world, bool is_whole)
{
    uint64_t mod_set = summary_mod_set(world->content);
    bool has_same_mods = save->summary.mod_set == mod_set;
    const char *start = json_string_value(json_object_get(json, "start"));
    PlayPeriod period = {
        // A save that has lost something on loading must be kept, since it loads whole once that content is back.
        .parent = is_whole && has_same_mods ? save->identity : 0,
        .start = start ? content_find(world->content, game_mode(world)->places, start) : NONE,
        .is_trial = save->is_trial || has_left_its_mods(save, world->content),
    };
    if (has_same_mods) {
        snprintf(period.run, sizeof period.run, "%s", save->run);
    } else {
        // With other mods, this is another run, whose scores and replay are kept apart.
        snprintf(period.run, sizeof period.run, "%016" PRIx64, hash_chain(hash_text(save->run), mod_set));
    }
    return period;
}

Game *saves_read(const char *folder, const char *slot, const Content *content, PlayPeriod *period,
                 Diagnostics *diagnostics)
{
    Access access;
    access_begin(&access, folder, slot, content, diagnostics);
    const char *key = key_of(&access, access.slot);
    const Origin *origin = NULL;
    json_t *keys = store_get_all(&access.store, &access.loader, &origin);
    SaveList saves = slots_list(keys, &access.arena);
    const SavedGame *save = slots_find(&saves, access.slot);
    Restored restored = {0};
    if (save) {
        restored =
            save_restore(&access.loader, json_object_get(keys, key), store_origin_below(&access.loader, origin, key));
    } else if (access.loader.failures == 0) {
        loader_report_file(&access.loader, SEVERITY_ERROR, store_path(&access.store, &access.arena), "no-save",
                           "there is no \"%s\" for the pack \"%s\"", key, access.store.pack);
    }
    if (restored.game) {
        compare_mods(&access, save);
        restored.game->world->state->practice |= has_left_its_mods(save, content);
    }
    if (restored.game && period) {
        *period = period_after(save, json_object_get(keys, key), restored.game->world, restored.is_whole);
    }
    json_decref(keys);
    access_end(&access);
    return restored.game;
}

static bool remove_save(json_t *keys, void *context)
{
    Access *access = context;
    SaveList saves = slots_list(keys, &access->arena);
    const SavedGame *save = slots_find(&saves, access->slot);
    return save && save->identity == access->identity && json_object_del(keys, key_of(access, access->slot)) == 0;
}

bool saves_remove(const char *folder, const SavedGame *save, const Content *content, Diagnostics *diagnostics)
{
    Access access;
    access_begin(&access, folder, "", content, diagnostics);
    access.slot = save->slot;
    access.identity = save->identity;
    bool removed = store_edit(&access.store, &access.loader, remove_save, &access);
    access_end(&access);
    return removed;
}

static bool end_run(json_t *keys, void *context)
{
    Access *access = context;
    bool has_won = access->summary.status == STATUS_WON;
    bool has_changed = has_won && remove_superseded(access, keys);
    SaveList saves = slots_list(keys, &access->arena);
    for (int32_t i = 0; i < saves.count; i++) {
        const SavedGame *save = &saves.items[i];
        if (strcmp(save->run, access->period->run) != 0) {
            continue;
        }
        json_t *json = json_object_get(keys, key_of(access, save->slot));
        json_object_set_new(json, "ended", json_true());
        if (!has_won) {
            json_object_set_new(json, "trial", json_boolean(save->is_trial));
            json_object_set_new(json, "practice", json_true());
            json_object_set_new(json_object_get(json_object_get(json, "state"), "world"), "practice", json_true());
        }
        has_changed = true;
    }
    return has_changed;
}

void saves_note_ending(const char *folder, const World *world, const PlayPeriod *period, Diagnostics *diagnostics)
{
    if (world->state->status == STATUS_WON || (world->state->status == STATUS_LOST && game_mode(world)->has_one_life)) {
        Access access;
        access_begin(&access, folder, "", world->content, diagnostics);
        access.period = period;
        access.summary = (Summary){.status = (GameStatus)world->state->status, .practice = world->state->practice};
        store_edit(&access.store, &access.loader, end_run, &access);
        access_end(&access);
    }
}

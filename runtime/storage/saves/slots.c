// Lists the saves in a store, names their slots, and chooses the save that Continue loads.
#include "storage/saves/slots.h"

#include "storage/ranking.h"

#include <inttypes.h>
#include <string.h>

// A run with no score counts as empty for this many steps.
enum { EMPTY_STEPS = 10 * STEPS_PER_SECOND };

static SlotKind kind_of(const char *slot, const char *game, Arena *arena)
{
    // A save of version 1 was moved to this slot when a new run took the autosave.
    if (strcmp(slot, arena_format(arena, "auto-%s-earlier", game)) == 0) {
        return SLOT_REPLACED;
    }
    static const struct {
        const char *prefix;
        bool ends_with_game;
        SlotKind kind;
    } forms[] = {
        {SLOT_REPLACED_PREFIX, false, SLOT_REPLACED},
        {SLOT_OPENED_PREFIX, false, SLOT_OPENED},
        {"auto-", true, SLOT_AUTO},
        {"quick-", true, SLOT_QUICK},
    };
    for (int32_t i = 0; i < COUNT_OF(forms); i++) {
        if (text_after_folded(slot, forms[i].prefix) &&
            (!forms[i].ends_with_game || text_ends_with_folded(slot, game))) {
            return forms[i].kind;
        }
    }
    return SLOT_MANUAL;
}

// A save of version 1, or one from starcrypt-sim, names no run. It belongs to the run that was left at the same step
// and score, if there is one, and otherwise to a run of its own.
static const char *find_run(const SavedGame *save, const json_t *runs, Arena *arena)
{
    for (int32_t i = 0; i < (int32_t)json_array_size(runs); i++) {
        HistoryEntry entry = ranking_entry(runs, i, arena);
        if (entry.summary.status == STATUS_PLAYING && entry.summary.step == save->summary.step &&
            entry.summary.score == save->summary.score && ranking_share_board(&entry.summary, &save->summary)) {
            return entry.run;
        }
    }
    return arena_format(arena, "%016" PRIx64, save->identity);
}

static SavedGame read_save(const char *slot, const json_t *json, const json_t *runs, Arena *arena)
{
    SavedGame save = {.slot = arena_format(arena, "%s", slot),
                      .summary = summary_read(json, arena),
                      .run = summary_text(json, "run", arena),
                      .period = summary_text(json, "sitting", arena)};
    const Summary *summary = &save.summary;
    save.kind = kind_of(slot, summary->game, arena);
    save.identity = hash_text(arena_format(arena, "%s %s %" PRId64 " %d %" PRId64, save.period, summary->game,
                                           summary->date, summary->step, summary->score));
    save.is_autosave =
        save.kind == SLOT_AUTO ||
        (save.kind == SLOT_REPLACED && kind_of(summary_text(json, "was", arena), summary->game, arena) == SLOT_AUTO);
    // A save of version 1 has no "trial". If it had help, it counts as the player's real run only if it is an autosave.
    const json_t *trial = json_object_get(json, "trial");
    save.is_trial = trial ? json_is_true(trial) : summary->practice && !save.is_autosave;
    save.is_toy = json_is_true(json_object_get(json, "toy"));
    save.has_ended = json_is_true(json_object_get(json, "ended"));
    save.run = save.run[0] ? save.run : find_run(&save, runs, arena);
    return save;
}

SaveList slots_list(json_t *keys, Arena *arena)
{
    SaveList list = {0};
    for (void *member = json_object_iter(keys); member; member = json_object_iter_next(keys, member)) {
        const char *key = json_object_iter_key(member);
        if (strncmp(key, SLOT_KEY_PREFIX, strlen(SLOT_KEY_PREFIX)) == 0) {
            SavedGame save = read_save(key + strlen(SLOT_KEY_PREFIX), json_object_iter_value(member),
                                       json_object_get(keys, RANKING_KEY), arena);
            ARENA_PUSH(arena, list.items, list.count, save);
        }
    }
    return list;
}

const SavedGame *slots_find(const SaveList *list, const char *slot)
{
    for (int32_t i = 0; i < list->count; i++) {
        if (strcmp(list->items[i].slot, slot) == 0) {
            return &list->items[i];
        }
    }
    return NULL;
}

const char *slots_name(SlotKind kind, const World *world, bool is_trial, Arena *arena)
{
    uint64_t mod_set = summary_mod_set(world->content);
    return arena_format(arena, "%s-%s%s%s", kind == SLOT_AUTO ? "auto" : "quick", is_trial ? "practice-" : "",
                        mod_set ? arena_format(arena, "mods-%08" PRIx32 "-", (uint32_t)mod_set) : "",
                        game_key(world, arena));
}

const char *slots_free_key(json_t *keys, const char *prefix, Arena *arena)
{
    const char *start = arena_format(arena, SLOT_KEY_PREFIX "%s", prefix);
    int32_t highest = 0;
    for (void *member = json_object_iter(keys); member; member = json_object_iter_next(keys, member)) {
        const char *digits = text_after_folded(json_object_iter_key(member), start);
        int32_t number = 0;
        highest = digits && text_to_number(digits, &number) && number > highest ? number : highest;
    }
    while (json_object_get(keys, arena_format(arena, "%s%d", start, ++highest))) {
    }
    return arena_format(arena, "%s%d", start, highest);
}

bool slots_is_empty_run(const Summary *summary)
{
    return summary->score == 0 && summary->time < EMPTY_STEPS;
}

// The priority with which Continue chooses a save, from the lowest.
typedef enum {
    PRIORITY_NONE,
    PRIORITY_ENDED,
    PRIORITY_TRIAL,
    PRIORITY_EMPTY,
    PRIORITY_WITHOUT_MODS,
    PRIORITY_REAL
} Priority;

static Priority priority_of(const SavedGame *save, uint64_t mod_set)
{
    bool has_same_mods = save->summary.mod_set == mod_set;
    bool is_for_trying_mods_on = save->summary.mod_set == 0 && !save->is_trial;
    if (save->summary.status != STATUS_PLAYING || save->kind == SLOT_REPLACED ||
        !(has_same_mods || is_for_trying_mods_on)) {
        return PRIORITY_NONE;
    }
    if (save->has_ended) {
        return PRIORITY_ENDED;
    }
    if (save->is_trial) {
        return PRIORITY_TRIAL;
    }
    if (slots_is_empty_run(&save->summary)) {
        return PRIORITY_EMPTY;
    }
    return has_same_mods ? PRIORITY_REAL : PRIORITY_WITHOUT_MODS;
}

// Returns the newest of the saves with the highest priority, or NULL if none has the priority `least`. Unless `game` is
// NULL, only that game's saves count.
static const SavedGame *choose(const SaveList *list, const Content *content, const char *game, Priority least)
{
    uint64_t mod_set = summary_mod_set(content);
    const SavedGame *chosen = NULL;
    for (int32_t i = 0; i < list->count; i++) {
        const SavedGame *save = &list->items[i];
        Priority priority = !game || strcmp(save->summary.game, game) == 0 ? priority_of(save, mod_set) : PRIORITY_NONE;
        if (priority > least || (priority == least && (!chosen || save->summary.date >= chosen->summary.date))) {
            chosen = save;
            least = priority;
        }
    }
    return chosen;
}

const SavedGame *slots_latest(const SaveList *list, const Content *content)
{
    return choose(list, content, NULL, PRIORITY_ENDED);
}

const SavedGame *slots_under_way(const SaveList *list, const Content *content, const char *game)
{
    return choose(list, content, game, PRIORITY_REAL);
}

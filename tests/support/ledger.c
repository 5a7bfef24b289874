// Tags runs by their scores, and looks for each of them among the saves.
#include "support/ledger.h"

#include "support/testing.h"
#include "world/player.h"

// These multiples of LEDGER_TAG mark the runs that need not be kept.
enum { TRIAL = LEDGER_MOST_RUNS, MODDED = TRIAL + 100 };

void ledger_tell(Ledger *ledger, const char *action)
{
    ledger->story = formatted("%s, %s", ledger->story, action);
}

void ledger_tag(Ledger *ledger, World *world)
{
    if (ledger->has_mod) {
        player_add_score(world, 0, (int32_t)((int64_t)LEDGER_TAG * MODDED - players_score(world)));
    } else if (players_score(world) < LEDGER_TAG) {
        player_add_score(world, 0, LEDGER_TAG * (ledger->is_real ? ++ledger->run_count : TRIAL));
    }
}

void ledger_note_pause(Ledger *ledger, const World *world)
{
    int64_t score = players_score(world);
    if (score / LEDGER_TAG < TRIAL) {
        ledger->left_at[score / LEDGER_TAG] = score;
    }
}

void ledger_release(Ledger *ledger, int64_t score)
{
    if (score / LEDGER_TAG < TRIAL) {
        ledger->left_at[score / LEDGER_TAG] = 0;
    }
}

void ledger_check(Ledger *ledger, const Records *records)
{
    const SaveList *saves = &records->saves;
    bool has_real_to_continue = false;
    for (int32_t run = 1; run <= ledger->run_count; run++) {
        const SavedGame *found = NULL;
        for (const SavedGame *save = saves->items; save && save < saves->items + saves->count; save++) {
            bool is_own = save->summary.score / LEDGER_TAG == run;
            has_real_to_continue |=
                is_own && save->kind != SLOT_REPLACED && ledger->left_at[run] > 0 && !save->has_ended;
            found = is_own && save->summary.score >= ledger->left_at[run] ? save : found;
        }
        if (ledger->left_at[run] > 0 && !found) {
            fail_msg("run %d is lost after%s", run, ledger->story);
        }
        ledger->checks += ledger->left_at[run] > 0;
        ledger->replaced_checks += found && found->kind == SLOT_REPLACED;
    }
    for (int32_t i = 0; i < records->history.best_count; i++) {
        const Summary *best = &records->history.best[i].summary;
        if (best->score / LEDGER_TAG == MODDED && best->mod_set == 0 && !best->practice) {
            fail_msg("a modded score is among the honest ones after%s", ledger->story);
        }
    }
    const SavedGame *latest = slots_latest(saves, records->content);
    if (has_real_to_continue && !ledger->has_mod && (!latest || latest->summary.score / LEDGER_TAG >= TRIAL)) {
        fail_msg("Continue does not offer a real run after%s", ledger->story);
    }
}

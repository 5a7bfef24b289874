// Stores moments by their situation, and rates them.
#include "autopilot/scene/archive.h"

enum {
    MOST_MOMENTS = 2048, // a snapshot takes at least 64 KiB, which is an arena's smallest block
    MEMO_SLOTS = 1 << 18,
    PROBES = 16, // a key that finds no free slot among this many takes over another key's slot
    RIVALS = 24, // how many moments are compared to choose one
};

// A rating is in cells of distance, and lower is better. These are the costs of a try from a situation, of a try from a
// place, and of a try that has not helped a group of tasks.
#define SITUATION_WEAR 3.0F
#define PLACE_WEAR 1.0F
#define GROUP_WEAR 2.0F

// These are the costs of having only one life left, and of being in the air, where it may be too late to avoid a pit.
#define LAST_LIFE_RISK 40.0F
#define AIRBORNE_RISK 12.0F

// When the search waits for something to happen, this many steps of time are worth one cell.
#define STEPS_PER_CELL 10.0F

// Where the tries matter most, the effort that is left counts for only this share.
#define EFFORT_WEIGHT 0.0625F

Archive archive_create(Arena *arena)
{
    Archive archive = {ARENA_NEW(arena, Moment, MOST_MOMENTS), .memos = ARENA_NEW(arena, Memo, MEMO_SLOTS)};
    for (int32_t group = 0; group < GUIDE_GROUPS; group++) {
        archive.records[group] = INFINITY;
    }
    return archive;
}

void archive_free(Archive *archive)
{
    while (archive->count > 0) {
        snapshot_free(&archive->moments[--archive->count].snapshot);
    }
}

// Returns the slot that has a key, or else the slot in which the key should be put.
static Memo *find_slot(const Archive *archive, uint64_t key)
{
    Memo *memo = NULL;
    for (uint64_t probe = 0; probe < PROBES && (!memo || (memo->key != 0 && memo->key != key)); probe++) {
        memo = &archive->memos[(key + probe) % MEMO_SLOTS];
    }
    return memo;
}

static Memo *remember(Archive *archive, uint64_t key)
{
    Memo *memo = find_slot(archive, key);
    if (memo->key != key) {
        *memo = (Memo){.key = key};
    }
    return memo;
}

News archive_judge(const Archive *archive, const Landmarks *marks, int32_t step)
{
    const Memo *memo = find_slot(archive, marks->situation);
    if (memo->key != marks->situation) {
        return NEWS_FIRST;
    }
    const Moment *known = memo->moment > 0 ? &archive->moments[memo->moment - 1] : NULL;
    bool is_better =
        !known || marks->life > known->marks.life || (marks->life == known->marks.life && step < known->step);
    return is_better ? NEWS_BETTER : NEWS_NONE;
}

// Returns how far a moment seems to be from the end of the scene, without the way to the next task.
static float rating_of(const Moment *moment)
{
    return moment->estimate.effort + LAST_LIFE_RISK / float_max(moment->marks.life, 0.5F) +
           (moment->marks.is_steady ? 0 : AIRBORNE_RISK);
}

static float wear_of(const Moment *moment)
{
    return SITUATION_WEAR * (float)moment->situation->tries + PLACE_WEAR * (float)moment->place->tries;
}

static void forget_index(const Archive *archive, int32_t index)
{
    Memo *memo = archive->moments[index].situation;
    memo->moment = memo->moment == index + 1 ? 0 : memo->moment;
}

// Returns the index of a moment that is little loss, and that is not `kept`.
static int32_t choose_worn(const Archive *archive, int32_t kept, Random *random)
{
    int32_t worst = NONE;
    float most = 0;
    for (int32_t i = 0; i < RIVALS || worst == NONE; i++) {
        int32_t index = random_int(random, 0, archive->count - 1);
        float cost = wear_of(&archive->moments[index]) + rating_of(&archive->moments[index]) * EFFORT_WEIGHT;
        if (index != kept && (worst == NONE || cost > most)) {
            worst = index;
            most = cost;
        }
    }
    return worst;
}

// Moves the last moment into the place of the dropped one.
static void drop(Archive *archive, int32_t index)
{
    Moment *moment = &archive->moments[index];
    forget_index(archive, index);
    archive->memory -= moment->snapshot.capacity;
    snapshot_free(&moment->snapshot);
    int32_t last = --archive->count;
    *moment = archive->moments[last];
    archive->moments[last] = (Moment){0};
    if (index != last && moment->situation->moment == last + 1) {
        moment->situation->moment = index + 1;
    }
    archive->latest = archive->latest == last ? index : archive->latest;
}

// Returns whether the archive would be over its limits with `more` further moments of the usual size.
static bool is_full(const Archive *archive, int32_t more)
{
    size_t each = archive->count > 0 ? archive->memory / (size_t)archive->count : 0;
    return archive->count + more > MOST_MOMENTS ||
           (archive->count + more > 2 && archive->memory + each * (size_t)more > (size_t)ARCHIVE_MIB << 20);
}

static bool note_records(Archive *archive, const Moment *moment)
{
    bool is_record = false;
    for (int32_t group = 0; group < GUIDE_GROUPS; group++) {
        float rating = moment->estimate.effort + (float)moment->estimate.distances[group];
        if (moment->estimate.distances[group] != NAV_UNREACHED && rating < archive->records[group]) {
            archive->records[group] = rating;
            archive->failures[group] = 0;
            is_record = true;
        }
    }
    return is_record;
}

bool archive_add(Archive *archive, const World *world, Moment moment, Random *random)
{
    moment.place = remember(archive, moment.marks.place);
    moment.situation = remember(archive, moment.marks.situation);
    int32_t index = moment.situation->moment - 1;
    if (index != NONE) {
        moment.situation->tries /= 2;
    } else if (is_full(archive, 1)) {
        index = choose_worn(archive, NONE, random);
        forget_index(archive, index);
    } else {
        index = archive->count++;
    }
    moment.situation->moment = index + 1;
    moment.snapshot = archive->moments[index].snapshot;
    archive->memory -= moment.snapshot.capacity;
    snapshot_take(&moment.snapshot, world);
    archive->memory += moment.snapshot.capacity;
    archive->moments[index] = moment;
    archive->latest = index;
    while (is_full(archive, 0)) {
        drop(archive, choose_worn(archive, archive->latest, random));
    }
    return note_records(archive, &moment);
}

static const Moment *count_try(const Moment *moment)
{
    moment->situation->tries++;
    moment->place->tries++;
    return moment;
}

// This favours, at random, the moments with the least left to do, seldom tried situations, or seldom tried places. One
// choice in four compares all the moments, and so finds the edge of what has been explored, however small that edge is.
const Moment *archive_choose_fresh(Archive *archive, Random *random)
{
    enum { BY_EFFORT, BY_SITUATION, BY_PLACE, BY_PLACE_AMONG_ALL };
    int32_t turn = random_int(random, BY_EFFORT, BY_PLACE_AMONG_ALL);
    const Moment *best = archive->moments;
    float least = INFINITY;
    for (int32_t i = 0, index = 0; i < (turn == BY_PLACE_AMONG_ALL ? archive->count : RIVALS); i++) {
        index = turn == BY_PLACE_AMONG_ALL && i > 0 ? (index + 1) % archive->count
                                                    : random_int(random, 0, archive->count - 1);
        const Moment *moment = &archive->moments[index];
        float worn = (float)(1 + moment->situation->tries + (turn >= BY_PLACE ? moment->place->tries : 0)) /
                     float_min(moment->marks.life, 10);
        worn += turn == BY_EFFORT ? moment->estimate.effort * EFFORT_WEIGHT : 0;
        if (worn < least) {
            best = moment;
            least = worn;
        }
    }
    return count_try(best);
}

const Moment *archive_choose_promising(Archive *archive, int32_t *group)
{
    const Moment *best = NULL;
    float least = INFINITY;
    for (const Moment *moment = archive->moments; moment < archive->moments + archive->count; moment++) {
        float base = rating_of(moment) + wear_of(moment);
        for (int32_t i = 0; i < GUIDE_GROUPS && base < least; i++) {
            float rating = base + (float)moment->estimate.distances[i] + GROUP_WEAR * (float)archive->failures[i];
            if (moment->estimate.distances[i] != NAV_UNREACHED && rating < least) {
                best = moment;
                least = rating;
                *group = i;
            }
        }
    }
    if (!best) {
        return NULL;
    }
    archive->failures[*group]++;
    return count_try(best);
}

const Moment *archive_choose_late(Archive *archive)
{
    const Moment *best = archive->moments;
    float most = -INFINITY;
    for (const Moment *moment = archive->moments; moment < archive->moments + archive->count; moment++) {
        float lateness = (float)moment->step / STEPS_PER_CELL - wear_of(moment) - rating_of(moment);
        best = lateness > most ? moment : best;
        most = float_max(lateness, most);
    }
    return count_try(best);
}

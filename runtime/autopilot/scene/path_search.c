// Makes one try after another. A try plays a few strides from a moment in the archive, and adds the moments it reaches.
#include "autopilot/scene/path_search.h"

#include "autopilot/answers.h"
#include "autopilot/scene/archive.h"
#include "combat/shots/bullets_controller.h"
#include "kit/health.h"
#include "kit/scripts/dialogue.h"
#include "modes/duel.h"
#include "modes/scene/scene.h"
#include "world/player.h"

#include <string.h>

enum {
    MOST_STEPS = 5000000,
    STEPS_WITHOUT_A_GOAL = 20000,
    MOST_LINKS = 1 << 19,
    STRIDES_IN_A_TRY = 6, // a try goes on for this many strides after its last success
    STRIDES_IN_A_WAIT = 32,
    MOST_PAUSES = 12,
    PAUSE_STEPS = 20,
    MOST_LINES = 100, // a line of dialogue that comes again is news until this many have followed each other
    LONGEST_TRY = STRIDES_IN_A_WAIT + STRIDES_IN_A_TRY,
    LONGEST_WAIT = 10 * 60 * STEPS_PER_SECOND, // the search finds out what happens by itself within this time
    WAITING_SPAN = 2 * STEPS_PER_SECOND,
};

// The limits below are in work, so that a crowded scene takes no longer than others. A step costs STEP_WORK, and one
// more for each object and for each BULLETS_PER_WORK bullets. It costs more if the world has counted an unusual amount
// of work in it, as in a pile of crates. Measuring distances on the grid is work too.
enum { STEP_WORK = 40, BULLETS_PER_WORK = 16, COUNTED_PER_WORK = 32, VISITS_PER_WORK = 16 };
#define MOST_WORK 1000000000
#define WORK_WITHOUT_A_GOAL 10000000
#define PATIENCE 40000000      // the least work without a new situation after which the search gives up
#define GUIDE_PATIENCE 5000000 // after this much work without coming nearer, the guide counts as lost

// The shares of tries that ignore the guide, the share of those that let time pass once the guide is lost, and the
// share of strides in which a hero on a lift stands still.
#define RANDOM_TRIES 0.1F
#define RANDOM_TRIES_WHEN_LOST 0.5F
#define WAITING_TRIES 0.1F
#define RIDING_PAUSES 0.6F

// A place counts as untried again when the effort that is left has changed by this much, as when a key has been found.
#define EFFORT_OF_A_STAGE 64.0F

// One stride of a path, linked to the stride before it.
typedef struct {
    Stride stride;
    int32_t before; // or NONE
} Link;

typedef enum { TRY_NONE, TRY_GUIDED, TRY_RANDOM, TRY_WAITING } TryKind;

typedef struct {
    TryKind kind;
    int32_t group;               // the tasks that a guided try heads for
    float straying;              // the share of a guided try's strides that are random
    int32_t link;                // the end of the path to the last moment that was archived
    Stride strides[LONGEST_TRY]; // those since that moment; the last is being played
    int32_t count;
    int32_t step; // within the last stride
    int32_t strides_left;
    int32_t pauses; // the strides for which the hero is still to stand still
    bool has_died;
    Landmarks marks; // at the start of the last stride
} Try;

struct PathSearch {
    Arena arena;
    SearchRequest request;
    World *world; // of the copy
    Random random;
    SceneGoals goals;
    Guide guide;
    Archive archive;
    Link *links;
    int32_t link_count;
    Try try;
    SearchOutcome outcome;
    bool has_goal;
    int32_t scene, began, first_step;

    int64_t steps, work;
    // The work so far when the hero last stood in a new situation, came nearer to a task, and lived longer than before.
    int64_t work_at_news, work_at_record, work_at_latest;

    Vec2 start;
    float first_remainder, least_remainder; // the effort and the distance to the goal that seem to be left
    float furthest_from_start;
    int32_t best_link; // the end of the path to the goal, or else to the least remainder
    int32_t way_back;  // the end of the path for path_search_retreat, or NONE
};

PathSearch *path_search_create(SearchRequest request)
{
    Arena arena = {0};
    PathSearch *search = ARENA_NEW(&arena, PathSearch, 1);
    const SceneState *state = scene_state(request.world);
    *search = (PathSearch){arena,
                           request,
                           request.copy->world,
                           random_stream(request.seed, "path search"),
                           .scene = state->scene,
                           .began = state->began,
                           .first_step = request.world->state->step,
                           .best_link = NONE,
                           .way_back = NONE};
    search->request.world = NULL;
    Snapshot snapshot = {0};
    snapshot_take(&snapshot, request.world);
    snapshot_restore(&snapshot, search->world);
    snapshot_free(&snapshot);
    search->goals = goals_of(search->world->content, search->scene, &search->arena);
    search->has_goal = search->goals.has_goal || search->goals.has_foreign_code || duel_is_on(search->world);
    search->guide = guide_create(search->world, &search->goals, &search->arena);
    search->archive = archive_create(&search->arena);
    search->links = arena_reserve(&search->arena, MOST_LINKS, sizeof(Link));
    return search;
}

void path_search_destroy(PathSearch *search)
{
    if (search) {
        archive_free(&search->archive);
        Arena arena = search->arena;
        arena_free(&arena);
    }
}

static bool is_chance(PathSearch *search, float share)
{
    return random_float(&search->random, 0, 1) < share;
}

// Adds the try's strides to the links, and returns the last link.
static int32_t link_strides(PathSearch *search)
{
    Try *try = &search->try;
    for (int32_t i = 0; i < try->count; i++) {
        search->links[search->link_count] = (Link){try->strides[i], try->link};
        try->link = search->link_count++;
    }
    try->count = 0;
    return try->link;
}

// Notes the moment if it seems nearer to the end of the scene than any other. Of two that seem as near, the one that is
// further from the start wins, so that a scene without a known goal has a furthest moment too.
static void note_if_furthest(PathSearch *search, const Moment *moment)
{
    Vec2 at = moment->marks.position;
    float remainder = moment->estimate.effort + guide_goal_distance(&search->guide, at);
    float from_start = vec_length(vec_subtract(at, search->start));
    bool is_further = remainder < search->least_remainder ||
                      (remainder == search->least_remainder &&
                       from_start > search->furthest_from_start + search->guide.grid.cell_size / 2);
    bool is_comparable = guide_is_walled_off(&search->guide, at) == guide_is_walled_off(&search->guide, search->start);
    if (moment->link == NONE) {
        search->first_remainder = search->least_remainder = remainder;
    } else if (is_further && is_comparable && moment->marks.is_steady) {
        search->least_remainder = remainder;
        search->furthest_from_start = from_start;
        search->best_link = moment->link;
    }
}

// Archives the copy's moment if that is news. Returns whether the try has come nearer to some task than any before it.
static bool note_moment(PathSearch *search, Landmarks marks)
{
    const World *world = search->world;
    Moment moment = {.estimate = guide_estimate(&search->guide, world), .step = world->state->step};
    marks.place = hash_chain(marks.place, (uint64_t)(moment.estimate.effort / EFFORT_OF_A_STAGE));
    marks.situation = hash_chain(marks.situation, moment.estimate.tasks) + marks.choice + (uint64_t)marks.lines;
    News news = archive_judge(&search->archive, &marks, moment.step);
    search->work_at_news = news == NEWS_FIRST && marks.is_steady ? search->work : search->work_at_news;
    int32_t waited = moment.step - search->first_step;
    if (news == NEWS_NONE && search->try.kind == TRY_WAITING && waited < LONGEST_WAIT) {
        marks.place = hash_chain(0, (uint64_t)(waited / WAITING_SPAN));
        marks.situation = hash_scramble(marks.place);
        news = archive_judge(&search->archive, &marks, moment.step);
        search->work_at_latest = news == NEWS_FIRST ? search->work : search->work_at_latest;
    }
    if (news == NEWS_NONE) {
        return false;
    }
    moment.marks = marks;
    moment.link = link_strides(search);
    guide_measure(&search->guide, world, &moment.estimate);
    note_if_furthest(search, &moment);
    bool is_record = archive_add(&search->archive, world, moment, &search->random);
    search->work_at_record = is_record ? search->work : search->work_at_record;
    return is_record;
}

// A search may begin while the hero waits to respawn, or in a scene without a hero. It then goes on without one.
#define ABSENT_HERO_LIFE 0.001F

static void prepare(PathSearch *search)
{
    if (guide_prepare(&search->guide, search->world, &search->arena)) {
        Landmarks marks = landmarks_of(search->world);
        marks.life = float_max(marks.life, ABSENT_HERO_LIFE);
        search->start = marks.position;
        search->try.link = NONE;
        note_moment(search, marks);
    }
}

static Stride choose_stride(PathSearch *search)
{
    Try *try = &search->try;
    if (dialogue_awaits_answer(search->world)) {
        Stride stride = stride_answer(search->world, &search->random);
        Speech speech = dialogue_speech(search->world);
        try->marks.choice =
            speech.offered ? hash_chain((uint64_t)speech.point, (uint64_t)stride.answer) : try->marks.choice;
        return stride;
    }
    if (try->pauses > 0) {
        try->pauses--;
        try->strides_left++;
        return (Stride){.steps = PAUSE_STEPS};
    }
    if (try->marks.is_riding && is_chance(search, RIDING_PAUSES)) {
        return (Stride){.steps = PAUSE_STEPS};
    }
    Heading heading = {0};
    if (try->kind == TRY_GUIDED && !is_chance(search, try->straying)) {
        heading = guide_heading(&search->guide, search->world, try->group);
    }
    heading.to_foe = vec_is_zero(heading.to_foe) ? try->marks.to_foe : heading.to_foe;
    Stride last = try->link == NONE ? (Stride){0} : search->links[try->link].stride;
    return stride_choose(search->world, try->count > 0 ? try->strides[try->count - 1] : last, heading, &search->random);
}

static void begin_stride(PathSearch *search)
{
    Stride stride = choose_stride(search);
    search->try.strides[search->try.count++] = stride;
    search->try.step = 0;
}

static bool is_out_of_links(const PathSearch *search)
{
    return search->link_count > MOST_LINKS - 2 * LONGEST_TRY;
}

static SearchOutcome judge_limits(const PathSearch *search)
{
    if (!search->has_goal) {
        return search->steps >= STEPS_WITHOUT_A_GOAL || search->work >= WORK_WITHOUT_A_GOAL ? SEARCH_NO_GOAL
                                                                                            : SEARCH_GOES_ON;
    }
    int64_t idle = search->work - search->work_at_news;
    if (idle >= PATIENCE && idle >= search->work_at_news && search->work - search->work_at_latest >= GUIDE_PATIENCE) {
        return SEARCH_EXHAUSTED;
    }
    bool is_spent = search->steps >= MOST_STEPS || search->work >= MOST_WORK || is_out_of_links(search);
    return is_spent ? SEARCH_OUT_OF_WORK : SEARCH_GOES_ON;
}

static const Moment *choose_moment(PathSearch *search)
{
    Try *try = &search->try;
    bool is_guide_lost = search->work - search->work_at_record > GUIDE_PATIENCE;
    if (!is_chance(search, is_guide_lost ? RANDOM_TRIES_WHEN_LOST : RANDOM_TRIES)) {
        const Moment *moment = archive_choose_promising(&search->archive, &try->group);
        if (moment) {
            try->kind = TRY_GUIDED;
            return moment;
        }
    }
    try->kind = is_guide_lost && is_chance(search, WAITING_TRIES) ? TRY_WAITING : TRY_RANDOM;
    return try->kind == TRY_WAITING ? archive_choose_late(&search->archive)
                                    : archive_choose_fresh(&search->archive, &search->random);
}

// The more often a place has been tried, the more a try strays from the guide's way, and the likelier it is to begin
// with a pause, as for a lift or a guard. Every other try that lets time pass does so by standing still.
static void begin_try(PathSearch *search)
{
    const Moment *moment = choose_moment(search);
    snapshot_restore(&moment->snapshot, search->world);
    Try *try = &search->try;
    float tries = (float)moment->place->tries;
    try->straying = random_float(&search->random, 0, float_min(0.3F + 0.1F * tries, 1));
    bool pauses = moment->marks.is_steady && is_chance(search, float_min(0.05F * tries, 0.4F));
    try->pauses = pauses ? random_int(&search->random, 1, MOST_PAUSES) : 0;
    try->strides_left = STRIDES_IN_A_TRY;
    if (try->kind == TRY_WAITING) {
        bool stands_still = moment->situation->tries % 2 == 1;
        try->pauses = stands_still ? STRIDES_IN_A_WAIT : 0;
        try->strides_left = stands_still ? 1 : STRIDES_IN_A_WAIT;
    }
    try->link = moment->link;
    try->marks = moment->marks;
    try->count = 0;
    try->has_died = false;
    begin_stride(search);
}

static void end_stride(PathSearch *search)
{
    Try *try = &search->try;
    Landmarks marks = landmarks_of(search->world);
    if (marks.life <= 0 && try->marks.life != ABSENT_HERO_LIFE) {
        try->kind = TRY_NONE;
        return;
    }
    marks.life = float_max(marks.life, ABSENT_HERO_LIFE);
    marks.choice = try->marks.choice;
    marks.lines = dialogue_awaits_answer(search->world) ? try->marks.lines + (try->marks.lines < MOST_LINES) : 0;
    try->has_died = false; // a rule may have revived the hero
    bool is_hurt = marks.life < try->marks.life;
    try->marks = marks;
    try->strides_left = note_moment(search, marks) ? STRIDES_IN_A_TRY : try->strides_left - 1;
    if (try->strides_left == 0 || is_hurt || is_out_of_links(search)) {
        try->kind = TRY_NONE;
    } else {
        begin_stride(search);
    }
}

// Ends a try in which the game has ended, or a rule has asked for a change of scene.
static void leave_scene(PathSearch *search)
{
    const SceneState *state = scene_state(search->world);
    const bool *visited = search->request.visited;
    int32_t scene = state->next != NONE ? state->next : state->scene;
    bool is_new = !game_is_over(search->request.copy) && scene != search->scene && !(visited && visited[scene]);
    search->try.strides[search->try.count - 1].steps = search->try.step;
    search->try.kind = TRY_NONE;
    if (search->world->state->status == STATUS_WON ||
        (is_new && !search->goals.is_earlier[scene] && !search->try.has_died)) {
        search->best_link = link_strides(search);
        search->outcome = SEARCH_FOUND;
    } else if (is_new && search->way_back == NONE) {
        search->way_back = link_strides(search);
    }
}

static int64_t work_of_step(const World *world)
{
    int64_t counted = 0;
    for (WorkKind kind = 0; kind < WORK_KIND_COUNT; kind++) {
        counted += world->work->done[kind];
    }
    int64_t usual = STEP_WORK + world->object_pool->count + bullets_count(world) / BULLETS_PER_WORK;
    return counted / COUNTED_PER_WORK > usual ? counted / COUNTED_PER_WORK : usual;
}

static bool has_hero_just_died(const World *world)
{
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        if (event->type == &died_event && strcmp(event->object_name, "hero") == 0) {
            return true;
        }
    }
    return false;
}

// A rule may still win the game just after the hero has died, so a stride is played to its end.
static void play_step(PathSearch *search)
{
    Try *try = &search->try;
    World *world = search->world;
    Stride *stride = &try->strides[try->count - 1];
    InputState wanted = stride_input(stride, try->step++);
    InputState inputs[WORLD_MAX_PLAYERS] = {dialogue_awaits_answer(world) ? (InputState){.answer = wanted.answer}
                                                                          : wanted};
    game_step(search->request.copy, inputs);
    if (dialogue_awaits_answer(world) && dialogue_speech(world).opened == world->state->step) {
        stride->steps = try->step + ANSWERS_READING_STEPS; // the next stride answers
    }
    search->steps++;
    search->work += work_of_step(world) + search->guide.grid.visits / VISITS_PER_WORK;
    search->guide.grid.visits = 0;
    bool dies = !try->has_died && has_hero_just_died(world);
    try->has_died |= dies;
    bool is_here = scene_state(world)->began == search->began;
    if (search->request.watch && is_here) {
        search->request.watch(search->request.context, world, dies);
    }
    if (game_is_over(search->request.copy) || scene_state(world)->next != NONE || !is_here) {
        leave_scene(search);
    } else if (try->step == stride->steps) {
        end_stride(search);
    }
}

SearchOutcome path_search_advance(PathSearch *search)
{
    if (search->outcome != SEARCH_GOES_ON) {
        return search->outcome;
    }
    if (search->archive.count == 0) {
        prepare(search);
    } else if (search->try.kind != TRY_NONE) {
        play_step(search);
    } else if (judge_limits(search) == SEARCH_GOES_ON) {
        begin_try(search);
    } else {
        search->outcome = judge_limits(search);
    }
    return search->outcome;
}

SearchProgress path_search_progress(const PathSearch *search)
{
    float share = search->first_remainder > 0 ? 1 - search->least_remainder / search->first_remainder : 0;
    return (SearchProgress){search->steps, search->outcome == SEARCH_FOUND ? 1 : float_min(share, 0.99F)};
}

bool path_search_is_walled_off(const PathSearch *search)
{
    return guide_is_walled_off(&search->guide, search->start);
}

const SceneGoals *path_search_goals(const PathSearch *search)
{
    return &search->goals;
}

static ScenePath path_to(const PathSearch *search, int32_t last, Arena *arena)
{
    ScenePath path = {0};
    for (int32_t link = last; link != NONE; link = search->links[link].before) {
        path.count++;
    }
    path.strides = ARENA_NEW(arena, Stride, path.count);
    for (int32_t link = last, i = path.count; link != NONE; link = search->links[link].before) {
        path.strides[--i] = search->links[link].stride;
    }
    return path;
}

ScenePath path_search_result(const PathSearch *search, Arena *arena)
{
    return path_to(search, search->best_link, arena);
}

ScenePath path_search_retreat(const PathSearch *search, Arena *arena)
{
    return path_to(search, search->way_back, arena);
}

// Times the frames of the built-in game's busiest fights, in the real App, on SDL's software renderer.
//
// The autopilot's input is recorded first. A sample of every fight's frames is then timed, and the fight whose slow
// frames are slowest is played whole. Now and then the baseline takes a turn in the same window: bare SDL copies one
// opaque texture over all of it, and presents it.
#include "app/app_state.h"
#include "app/loop.h"
#include "app/screen.h"
#include "bench/process.h"
#include "bench/recording.h"
#include "bench/table.h"
#include "bench/timing.h"
#include "modes/dungeon/dungeon.h"
#include "modes/shooter/shooter.h"
#include "world/state.h"

#include <string.h>

#define BUDGET_SECONDS (1.0 / STEPS_PER_SECOND)

enum {
    SHORTEST_FIGHT = 5 * STEPS_PER_SECOND, // a shorter one has too few frames for a percentile
    LONGEST_FIGHT = 10 * 60 * STEPS_PER_SECOND,
    QUICK_FIGHT = 5,
    SAMPLE_GAP = 90,
    SAMPLE_PASSES = 3, // so that a stall of the machine does not make a quiet fight seem the busiest
    WIDTH = 1280,
    HEIGHT = 720,
    BASELINE_BYTES = WIDTH * HEIGHT * 4,
    BASELINE_TRIES = 4, // in each turn; the first ones bring the texture back into the processor's cache
};

// The highest ratios to the baseline that meet a target, or 0 where there is none.
typedef struct {
    double median, slow;
} FrameTargets;

// These are half of the ratios that SDL's own software blitting has on an AMD EPYC, which are 68 and 105.
#define BOSS_TARGETS ((FrameTargets){34, 52})

// A Fight is passed between processes, so it holds no pointers.
typedef struct {
    char place[128]; // the option that starts its game
    char input[64];  // the name of its file of input
    char title[128];
    int32_t first, last; // the numbers of steps played at its start and at its end
    uint64_t hash;       // the state's hash at its end
    double load;         // a slow frame's seconds
} Fight;

typedef struct {
    Fight fight;
    int32_t rivals;                                        // the fights that were compared
    double times[LONGEST_FIGHT];                           // each frame's best, or 0 before the first pass
    double baseline_times[LONGEST_FIGHT / SAMPLE_GAP + 1]; // the same for each turn of the baseline
} Busiest;

// The App keeps pointers into its arguments.
static App *open_app(Bench *bench, const Fight *fight)
{
    Arena *arena = &bench->arena;
    char *arguments[] = {
        arena_format(arena, "starcrypt"),
        arena_format(arena, "%s", fight->place),
        arena_format(arena, "--size=%dx%d", WIDTH, HEIGHT),
        arena_format(arena, "--language=en"),
        arena_format(arena, "--seed=%d", RECORDING_SEED),
        arena_format(arena, "--input=%s", bench_scratch_path(bench, fight->input)),
        arena_format(arena, "--save-dir=%s", bench_scratch_path(bench, "saves")),
        NULL,
    };
    int status = 0;
    App *app =
        app_open(COUNT_OF(arguments) - 1, arena_copy(arena, arguments, sizeof arguments), &bench->schema, &status);
    BENCH_CHECK(app && app->session.game, "the game did not start with %s", fight->place);
    return app;
}

// Returns the seconds that one frame takes. The game's clock advances by one step, however long the last frame took.
static double time_frame(App *app)
{
    int32_t step = app->session.game->world->state->step;
    app->ui.frame_seconds = 0; // drawing adds to this, which shows that the frame was drawn
    double began = thread_seconds();
    app_frame(app, app->now + BUDGET_SECONDS);
    double seconds = thread_seconds() - began;
    BENCH_CHECK(app->session.game->world->state->step == step + 1 && app->ui.frame_seconds > 0,
                "the frame after step %d did not play one step and draw it", step);
    return seconds;
}

// Plays without drawing, as --screenshot does.
static void skip_to(App *app, int32_t step)
{
    while (app->session.game->world->state->step < step) {
        BENCH_CHECK(screens_stepping(app) && !game_is_over(app->session.game),
                    "the recorded input ended the game early");
        screens_stepping(app)->type->step(app);
    }
}

static void check_end(App *app, const Fight *fight)
{
    skip_to(app, fight->last);
    BENCH_CHECK(state_hash(app->session.game->world) == fight->hash, "%s played out differently in the window",
                fight->title);
}

// Collects the fights of one game while that game is being recorded.
typedef struct {
    Bench *bench;
    Fight *fights;
    int32_t count;
    Fight current;
    int32_t wave;
} Scout;

// Ends the current fight, and returns whether to look for more fights.
static bool end_fight(Scout *scout, const World *world)
{
    Fight *fight = &scout->current;
    fight->last = world->state->step;
    fight->hash = state_hash(world);
    if (scout->bench->quick || fight->last - fight->first >= SHORTEST_FIGHT) {
        ARENA_PUSH(&scout->bench->arena, scout->fights, scout->count, *fight);
    }
    fight->first = NONE;
    return !scout->bench->quick;
}

static bool is_out_of_time(const Scout *scout, const World *world)
{
    return world->state->status != STATUS_PLAYING ||
           world->state->step - scout->current.first == (scout->bench->quick ? QUICK_FIGHT : LONGEST_FIGHT);
}

static bool watch_wave(const World *world, void *context)
{
    Scout *scout = context;
    bool is_over = shooter_state(world)->wave != scout->wave || is_out_of_time(scout, world);
    if (is_over) {
        end_fight(scout, world);
    }
    return !is_over;
}

static bool watch_dungeon(const World *world, void *context)
{
    Scout *scout = context;
    Fight *fight = &scout->current;
    const Room *room = dungeon_here(world);
    if (fight->first != NONE) {
        return (!room->is_cleared && !is_out_of_time(scout, world)) || end_fight(scout, world);
    }
    if (!room->is_cleared) {
        fight->first = world->state->step;
        snprintf(fight->title, sizeof fight->title, "floor %d, room %s", dungeon_state(world)->floor,
                 content_id(world->content, &layout_table, room->layout));
    }
    return true;
}

// The first frame of a fight is not timed. It decodes pictures that an earlier wave or room would have decoded.
static void begin_fight(App *app, const Fight *fight)
{
    skip_to(app, fight->first);
    time_frame(app);
}

static void keep_best(double *best, double seconds)
{
    *best = *best > 0 ? fmin(*best, seconds) : seconds;
}

static double sample_load(Bench *bench, App *app, const Fight *fight)
{
    double *times = ARENA_NEW(&bench->arena, double, LONGEST_FIGHT / SAMPLE_GAP + 1);
    int32_t count = 0;
    begin_fight(app, fight);
    for (int32_t step = fight->first + 1; step < fight->last; step += SAMPLE_GAP) {
        skip_to(app, step);
        times[count++] = time_frame(app);
    }
    check_end(app, fight);
    sort_times(times, count);
    // The slowest frames are left out, because they may have decoded pictures in place of the skipped frames.
    return percentile(times, count, 0.75);
}

static void scout_game(Scout *scout, const Content *content, GameOptions options, Busiest *busiest)
{
    Bench *bench = scout->bench;
    Game *game = game_create(content, options);
    Recording recording =
        recording_make(bench, game, game_mode(game->world) == &dungeon_mode ? watch_dungeon : watch_wave, scout);
    recording_write(recording, content, bench_scratch_path(bench, scout->current.input));
    game_destroy(game);

    for (int32_t pass = 0; pass < (bench->quick ? 1 : SAMPLE_PASSES); pass++) {
        App *app = open_app(bench, &scout->current);
        for (int32_t i = 0; i < scout->count; i++) {
            keep_best(&scout->fights[i].load, sample_load(bench, app, &scout->fights[i]));
        }
        app_close(app);
    }
    for (int32_t i = 0; i < scout->count; i++) {
        busiest->fight = scout->fights[i].load > busiest->fight.load ? scout->fights[i] : busiest->fight;
        busiest->rivals++;
    }
}

static GameOptions options_at(int32_t mode, int32_t place)
{
    GameOptions options = GAME_OPTIONS(RECORDING_SEED);
    options.mode = mode;
    options.place = place;
    return options;
}

static void scout_bosses(Bench *bench, void *context)
{
    Busiest *busiest = context;
    Content *content = bench_load(bench, NULL);
    for (int32_t wave = 0; wave < content_count(content, &wave_table) && !(bench->quick && busiest->rivals); wave++) {
        if (wave_get(content, wave)->has_boss) {
            const char *id = content_id(content, &wave_table, wave);
            Scout scout = {.bench = bench, .wave = wave};
            snprintf(scout.current.place, sizeof scout.current.place, "--wave=%s", id);
            snprintf(scout.current.input, sizeof scout.current.input, "wave-%d.json", wave);
            snprintf(scout.current.title, sizeof scout.current.title, "wave %s", id);
            scout_game(&scout, content, options_at(mode_index(content, &shooter_mode), wave), busiest);
        }
    }
    content_free(content);
}

static void scout_dungeon(Bench *bench, void *busiest)
{
    Content *content = bench_load(bench, NULL);
    int32_t dungeon = dungeon_mode.first_place(content);
    Scout scout = {.bench = bench, .current = {.input = "dungeon.json", .first = NONE}};
    snprintf(scout.current.place, sizeof scout.current.place, "--dungeon=%s",
             content_id(content, &dungeon_table, dungeon));
    scout_game(&scout, content, options_at(mode_index(content, &dungeon_mode), dungeon), busiest);
    content_free(content);
}

static int32_t frames_of(const Fight *fight)
{
    return fight->last - fight->first - 1;
}

// The texture has the window's own format, so SDL only copies its rows.
static SDL_Texture *make_baseline_texture(const Display *display)
{
    SDL_Texture *texture = SDL_CreateTexture(display->renderer, SDL_GetWindowPixelFormat(display->window),
                                             SDL_TEXTUREACCESS_STREAMING, WIDTH, HEIGHT);
    void *pixels = NULL;
    int pitch = 0;
    BENCH_CHECK(texture && SDL_LockTexture(texture, NULL, &pixels, &pitch) == 0, "cannot make a texture: %s",
                SDL_GetError());
    memset(pixels, 0x80, (size_t)pitch * HEIGHT);
    SDL_UnlockTexture(texture);
    return texture;
}

static void time_baseline(SDL_Renderer *renderer, SDL_Texture *texture, double *best)
{
    SDL_RenderSetClipRect(renderer, NULL);
    for (int32_t i = 0; i < BASELINE_TRIES; i++) {
        double began = thread_seconds();
        BENCH_CHECK(SDL_RenderCopy(renderer, texture, NULL, NULL) == 0, "cannot copy a texture: %s", SDL_GetError());
        SDL_RenderPresent(renderer);
        keep_best(best, thread_seconds() - began);
    }
}

// Every pass draws the same frames in a new process. Keeping each frame's best time therefore removes the stalls of the
// machine, but not those of the game.
static void play_pass(Bench *bench, void *context)
{
    Busiest *busiest = context;
    App *app = open_app(bench, &busiest->fight);
    begin_fight(app, &busiest->fight);
    SDL_Texture *texture = make_baseline_texture(&app->display);
    for (int32_t i = 0; i < frames_of(&busiest->fight); i++) {
        keep_best(&busiest->times[i], time_frame(app));
        if (i % SAMPLE_GAP == 0) {
            time_baseline(app->display.renderer, texture, &busiest->baseline_times[i / SAMPLE_GAP]);
        }
    }
    SDL_DestroyTexture(texture);
    check_end(app, &busiest->fight);
    app_close(app);
}

static double share_within(const Busiest *busiest, double seconds)
{
    int32_t within = 0;
    for (int32_t i = 0; i < frames_of(&busiest->fight); i++) {
        within += busiest->times[i] <= seconds;
    }
    return (double)within / frames_of(&busiest->fight);
}

static void run_fight(Bench *bench, const char *kind, ProcessWork *scout, FrameTargets targets)
{
    Arena *arena = &bench->arena;
    Busiest *busiest = process_share(sizeof *busiest);
    process_do(bench, scout, busiest);
    BENCH_CHECK(busiest->rivals > 0, "there is no %s fight", kind);
    double peak = process_do(bench, play_pass, busiest).peak_bytes - BASELINE_BYTES;
    // If most frames are far over the budget, a second pass takes minutes and changes no result.
    if (!bench->quick && share_within(busiest, 1.5 * BUDGET_SECONDS) > 0.5) {
        process_do(bench, play_pass, busiest);
    }

    int32_t count = frames_of(&busiest->fight);
    sort_times(busiest->times, count);
    int32_t turns = (count + SAMPLE_GAP - 1) / SAMPLE_GAP;
    sort_times(busiest->baseline_times, turns);
    double baseline = percentile(busiest->baseline_times, turns, 0.5) * 1e3;
    double median = percentile(busiest->times, count, 0.5) * 1e3;
    double slow = percentile(busiest->times, count, 0.99) * 1e3;
    const char *fight = arena_format(arena, "the busiest %s fight at %dx%d, with no GPU", kind, WIDTH, HEIGHT);
    const char *bare = "bare SDL copying and presenting one texture";
    table_add_row(bench, (TableRow){arena_format(arena, "%s: the median frame", fight), median, baseline, "ms", bare,
                                    .most = targets.median});
    table_add_row(bench,
                  (TableRow){"the same fight: the 99th percentile", slow, baseline, "ms", bare, .most = targets.slow});
    table_add_row(bench, (TableRow){"the same percentile, at 60 frames a second", slow, BUDGET_SECONDS * 1e3, "ms",
                                    "a frame", .most = 1, .target = "99% of frames within it",
                                    .detail = arena_format(arena, "; %.1f%% within",
                                                           100 * share_within(busiest, BUDGET_SECONDS))});
    table_add_figure(bench, arena_format(arena, "peak memory in that %s fight", kind), "%.0f MiB", peak / MEBIBYTE);
    table_add_note(bench, "The busiest of %d %s fights is %s: steps %d to %d of `%s --seed=%d --autopilot`.",
                   busiest->rivals, kind, busiest->fight.title, busiest->fight.first, busiest->fight.last,
                   busiest->fight.place, RECORDING_SEED);
}

void run_boss(Bench *bench)
{
    run_fight(bench, "boss", scout_bosses, BOSS_TARGETS);
}

void run_dungeon(Bench *bench)
{
    run_fight(bench, "dungeon", scout_dungeon, (FrameTargets){0});
}

// Opens Sessions for the tests, and notes what their listener hears.
#include "session/fixture.h"

#include "storage/replays/replay_folder.h"
#include "support/packs.h"
#include "support/play.h"

#include <string.h>

static Session the_session;
Session *const session = &the_session;
InputState held_input;

static const char *save_folder;
static uint64_t openings;
static Content *replay_content;
static char notices[512], changes[512];

const Content *fixture_content(const char *pack, const char *mod)
{
    static struct {
        const char *key;
        Content *content;
    } loaded[32];
    const char *key = formatted("%s+%s", pack, mod ? mod : "");
    int32_t i = 0;
    while (loaded[i].key && strcmp(loaded[i].key, key) != 0) {
        i++;
        assert_in_range(i, 0, COUNT_OF(loaded) - 1);
    }
    if (!loaded[i].key) {
        loaded[i].key = key;
        loaded[i].content = content_share(packs_content(LOAD_AS_GAME(pack, mod)));
    }
    return loaded[i].content;
}

static int32_t today(void)
{
    return FIXTURE_DATE;
}

static bool read_devices(void *input, const Game *game, int32_t seat, InputState *result)
{
    assert_ptr_equal(game, session->game);
    *result = *(const InputState *)input;
    result->aim_x = seat;
    return true;
}

static void note_notice(void *context, NoticeKind kind, const char *key, Diagnostics *problems)
{
    (void)context, (void)problems;
    if (kind != NOTICE_REPEAT) {
        snprintf(notices + strlen(notices), sizeof notices - strlen(notices), "%s ", key);
    }
}

static void note_change(void *context, SessionChange change)
{
    static const char *const words[] = {
        [CHANGE_STATE] = "state", [CHANGE_NEW_GAME] = "game", [CHANGE_STEP] = "step", [CHANGE_JUMP] = "jump"};
    (void)context;
    snprintf(changes + strlen(changes), sizeof changes - strlen(changes), "%s ", words[change]);
}

static const char *take(char *words)
{
    const char *copy = formatted("%s", words);
    words[0] = '\0';
    return copy;
}

const char *take_notices(void)
{
    return take(notices);
}

const char *take_changes(void)
{
    return take(changes);
}

const char *fixture_save_folder(void)
{
    save_folder = save_folder ? save_folder : scratch_folder();
    return save_folder;
}

SessionOptions fixture_options(void)
{
    return (SessionOptions){.first_game = GAME_OPTIONS(1),
                            .entropy = ++openings,
                            .today = today,
                            .devices = {.read = read_devices, .context = &held_input},
                            .listener = {.notice = note_notice, .change = note_change},
                            .save_folder = fixture_save_folder()};
}

static void close_session(void)
{
    session_close(session);
    content_free(replay_content);
    replay_content = NULL;
    held_input = IDLE;
    notices[0] = changes[0] = '\0';
}

void fixture_open_with(const Content *content, SessionOptions options)
{
    close_session();
    Diagnostics diagnostics = {0};
    session_open(session, content, &options, &diagnostics);
    assert_int_equal(diagnostics.count, 0);
}

void fixture_open(const Content *content)
{
    fixture_open_with(content, fixture_options());
}

void fixture_watch(const char *path)
{
    static Schema schema;
    schema = game_schema();
    Diagnostics diagnostics = {0};
    ContentRequest request = {
        .schema = &schema, .home = TEST_HOME, .pack = sample_pack(), .missing_asset = SEVERITY_WARNING};
    WatchedReplay *watched = watched_replay_open(path, request, &diagnostics);
    diagnostics_flush(&diagnostics, stderr);
    assert_non_null(watched);
    fixture_open(watched->playback.first_content);
    replay_content = content_share(session->content);
    session_watch(session, watched);
}

int fixture_teardown(void **state)
{
    (void)state;
    close_session();
    save_folder = NULL;
    openings = 0;
    return 0;
}

static GameOptions find_game(const char *mode, const char *place)
{
    const Content *content = session->content;
    GameOptions options = GAME_OPTIONS(1);
    for (int32_t i = 0; i < mode_count(content); i++) {
        options.mode = strcmp(mode_get(content, i)->name, mode) == 0 ? i : options.mode;
    }
    assert_int_not_equal(options.mode, NONE);
    if (place) {
        options.place = content_find(content, mode_get(content, options.mode)->places, place);
        assert_int_not_equal(options.place, NONE);
    }
    return options;
}

void start_from_menu(const char *mode, const char *place, bool is_trial)
{
    GameOptions options = find_game(mode, place);
    session_start_at(session, options.mode, options.place, is_trial);
}

void start_from_command_line(const char *mode, const char *place)
{
    GameOptions options = find_game(mode, place);
    new_game_choose(&session->new_game, options.mode, options.place);
    session_start_beside(session);
}

void run_steps(int32_t count)
{
    if (session->state == SESSION_PAUSED) {
        session_resume(session);
    }
    for (int32_t i = 0; i < count; i++) {
        session_step(session, false);
    }
}

void score(int32_t points)
{
    run_steps(3);
    player_add_score(session->game->world, 0, points);
}

void lose(void)
{
    World *world = session->game->world;
    health_kill(world, component_get(world, player_hero(world, 0), &health_component), NO_OBJECT);
    for (int32_t i = 0; i < 300 && session->state != SESSION_ENDED; i++) {
        run_steps(1);
    }
    assert_int_equal(session->state, SESSION_ENDED);
}

int32_t step_now(void)
{
    return session->game->world->state->step;
}

int64_t score_now(void)
{
    return players_score(session->game->world);
}

bool is_practice(void)
{
    return session->game->world->state->practice;
}

const Records *records_now(void)
{
    assert_true(records_refresh(&session->records));
    return &session->records;
}

const char *replay_of(const HistoryEntry *entry)
{
    return replay_folder_find(session->records.folder, entry->replay, testing_arena());
}

void continue_latest(void)
{
    const SavedGame *latest = slots_latest(&records_now()->saves, session->content);
    assert_non_null(latest);
    session_load(session, latest->slot);
    assert_int_equal(session->state, SESSION_PAUSED);
}

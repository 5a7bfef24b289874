// Moves a Session from state to state, and decides when a run is real and when it is saved.
#include "session/session.h"

#include "content/translate.h"
#include "game/reload.h"
#include "kit/health.h"
#include "modes/duel.h"
#include "storage/replays/replay_file.h"
#include "world/player.h"

#include <assert.h>
#include <string.h>

static void announce(const Session *session, SessionChange change)
{
    const SessionListener *listener = &session->options.listener;
    if (listener->change) {
        listener->change(listener->context, change);
    }
}

static void enter_state(Session *session, SessionState state)
{
    if (session->state != state) {
        session->state = state;
        announce(session, CHANGE_STATE);
    }
}

static InputSource usual_source(const Session *session)
{
    return session_has_stand_in(session) ? session->stand_in_source : session->options.devices;
}

void session_open(Session *session, const Content *content, const SessionOptions *options, Diagnostics *diagnostics)
{
    assert(content);
    assert(options->today);
    *session = (Session){
        .options = *options,
        .content = content,
        .stand_in = {.autopilot = NONE},
        .new_game = {.options = options->first_game,
                     .menu_difficulty = options->first_game.difficulty,
                     .seed_policy = options->seed_policy,
                     .first_seed = options->first_game.seed,
                     .entropy = options->entropy,
                     .today = options->today},
        .records = {.listener = options->listener,
                    .save_folder = options->save_folder,
                    .is_in_page = options->is_in_page,
                    .entropy = options->entropy},
    };
    records_use_content(&session->records, content, diagnostics);
}

static bool open_stand_in(Session *session, Diagnostics *diagnostics)
{
    input_source_close(&session->stand_in_source);
    return input_source_open(&session->stand_in_source, session->stand_in, session->content,
                             session->new_game.options.seed, diagnostics);
}

// The autopilot may have been stopped at any point of its planning, and what it does next must not depend on where.
static void reset_autopilot(const Session *session)
{
    if (session->stand_in_source.autopilot) {
        autopilot_reset(session->stand_in_source.autopilot);
    }
}

bool session_use_stand_in(Session *session, StandIn stand_in, Diagnostics *diagnostics)
{
    assert(session->state == SESSION_IDLE);
    session->stand_in = stand_in;
    return open_stand_in(session, diagnostics);
}

void session_close(Session *session)
{
    session_end(session);
    records_close(&session->records);
    input_source_close(&session->stand_in_source);
    *session = (Session){0};
}

bool session_keeps_run(const Session *session)
{
    return session_has_run(session) && session->records.folder && !session->options.forgets_runs &&
           !duel_is_on(session->game->world) && !game_is_toy(session->game->world);
}

static void autosave(Session *session)
{
    if (session_keeps_run(session) && !game_is_over(session->game)) {
        records_autosave(&session->records, session->game);
    }
}

static void remember_run(Session *session)
{
    if (session_has_run(session) && session->options.record_file) {
        Diagnostics problems = {0};
        bool is_written =
            replay_write(&session->run.replay, session->game->world, session->options.record_file, &problems);
        listener_report(&session->options.listener, is_written ? NOTICE_PROBLEMS : NOTICE_FAILURE,
                        "notice.rememberFailed", &problems);
    }
    if (session_keeps_run(session)) {
        records_remember_run(&session->records, &session->run);
    }
}

void session_save_run(Session *session)
{
    autosave(session);
    remember_run(session);
}

bool session_make_safe(Session *session)
{
    saver_wait(&session->records.saver); // an earlier autosave may yet fail, and must then be tried again
    autosave(session);
    saver_wait(&session->records.saver);
    return !session_keeps_run(session) || game_is_over(session->game) || session->records.autosave_step != NONE;
}

void session_store(Session *session, const char *slot)
{
    assert(session_has_run(session));
    records_store(&session->records, session->game, slot);
}

void session_end(Session *session)
{
    session_save_run(session);
    run_end(&session->run);
    input_log_free(&session->input_log);
    watched_replay_close(session->watched);
    session->watched = NULL;
    session->game = NULL;
    session->is_taken_over = false;
    session->source = (InputSource){0};
    reset_autopilot(session);
    enter_state(session, SESSION_IDLE);
}

// Acts on the events of the run's last step, or of its start.
static void follow_events(Session *session)
{
    const World *world = session->game->world;
    for (int32_t i = 0; i < world->event_count && !game_is_over(session->game); i++) {
        if (world->events[i].type == game_mode(world)->place_event) {
            input_log_close(&session->input_log);
        }
        if (game_is_milestone(world, &world->events[i])) {
            autosave(session);
            if (session_keeps_run(session) && !session_has_stand_in(session) && !session->is_taken_over) {
                records_note_progress(&session->records, session->game);
            }
        }
    }
}

// Puts the run's game on show, after that game has begun or has been replaced.
static void show_run(Session *session)
{
    session->game = session->run.game;
    session->source = usual_source(session);
    reset_autopilot(session);
    session->state = game_is_over(session->game) ? SESSION_ENDED : SESSION_PLAYING;
    records_note_start(&session->records, session->game);
    announce(session, CHANGE_NEW_GAME);
    follow_events(session);
}

// An input file that plays counts as help, as the autopilot does.
static void mark_if_stand_in_plays(const Session *session, Game *game)
{
    if (session_has_stand_in(session)) {
        game_mark_practice(game);
    }
}

// Starts a new run, which takes over `game`. A run that has help from its first step is always a trial.
static void begin_run(Session *session, Game *game, bool is_trial)
{
    session_end(session);
    mark_if_stand_in_plays(session, game);
    GameOptions options = session->new_game.options;
    const Mode *mode = game_mode(game->world);
    int32_t start =
        !mode->starting_place && mode == game_options_mode(session->content, options) ? options.place : NONE;
    run_begin(&session->run, game, options);
    new_game_follow(&session->new_game, game->world, start);
    records_begin_period(&session->records,
                         (PlayPeriod){.start = start, .is_trial = is_trial || game->world->state->practice});
    show_run(session);
}

// Goes on with `game` as a new segment of the current run, which takes the game over.
static void switch_game(Session *session, Game *game)
{
    mark_if_stand_in_plays(session, game);
    remember_run(session);
    run_switch_game(&session->run, game);
}

void session_start_at(Session *session, int32_t mode, int32_t place, bool is_trial)
{
    assert(mode >= 0 && mode < mode_count(session->content));
    new_game_choose(&session->new_game, mode, place);
    begin_run(session, new_game_create(&session->new_game, session->content), is_trial);
}

// A replay's content may be old or modded, so a score on it is practice.
static Game *create_game(Session *session)
{
    Game *game = new_game_create(&session->new_game, session->content);
    if (session->has_recorded_content) {
        game_mark_practice(game);
    }
    return game;
}

void session_start_beside(Session *session)
{
    Game *game = create_game(session);
    session_end(session);
    records_refresh(&session->records);
    Arena scratch = {0};
    bool gives_way = slots_under_way(&session->records.saves, session->content, game_key(game->world, &scratch));
    arena_free(&scratch);
    begin_run(session, game, gives_way);
    if (gives_way && !game->world->state->practice) {
        listener_notify(&session->options.listener, NOTICE_NEWS, "notice.savedApart");
    }
}

void session_start_again(Session *session)
{
    if (session->records.period.is_trial) {
        session_start_beside(session);
    } else {
        begin_run(session, create_game(session), false);
    }
}

void session_start_with(Session *session, Game *game)
{
    assert(game->world->content == session->content);
    begin_run(session, game, true);
}

void session_retry(Session *session)
{
    assert(session_has_run(session));
    Game *game = game_retry(session->game);
    if (game_mode(game->world)->has_one_life) {
        begin_run(session, game, true);
    } else {
        input_log_free(&session->input_log);
        switch_game(session, game);
        show_run(session);
    }
}

// Makes the game the run's own. The run's replay goes on from that of its earlier play, if that has been kept.
static void resume_earlier_run(Session *session, Game *game, const char *run_id)
{
    const char *folder = session->records.folder;
    session_end(session);
    saver_wait(&session->records.saver);
    mark_if_stand_in_plays(session, game);
    Replay earlier;
    if (folder && history_read_replay(folder, session->content, run_id, &earlier)) {
        run_resume(&session->run, game, &earlier);
    } else {
        run_begin(&session->run, game, session->new_game.options);
    }
}

void session_continue(Session *session, Game *game, PlayPeriod period, bool has_help)
{
    assert(game->world->content == session->content);
    if (has_help || session_has_stand_in(session)) {
        period = (PlayPeriod){.start = period.start, .is_trial = true};
    }
    new_game_follow(&session->new_game, game->world, period.start);
    session->new_game.typed_seed[0] = '\0';
    if (session_has_run(session) && strcmp(period.run, session->records.period.run) == 0) {
        autosave(session);
        input_log_free(&session->input_log);
        switch_game(session, game);
    } else {
        resume_earlier_run(session, game, period.run);
    }
    records_begin_period(&session->records, period);
    show_run(session);
}

void session_load(Session *session, const char *slot)
{
    PlayPeriod period;
    Game *game = records_load(&session->records, slot, &period);
    if (game) {
        session_continue(session, game, period, false);
        session_pause(session);
    }
}

// Goes on with `game`, which is the run's game under other content.
static void carry_run_over(Session *session, Game *game)
{
    const Content *from = session->content;
    const Content *to = game->world->content;
    Records *records = &session->records;
    input_log_reload(&session->input_log, from, to);
    if (summary_mod_set(to) != summary_mod_set(from)) {
        // The run is kept as it was with its own mods, and goes on with the other mods as a trial.
        session_save_run(session);
        records_begin_period(records, (PlayPeriod){.start = records->period.start, .is_trial = true});
        session->is_taken_over = false;
        game_mark_practice(game);
    }
    records->period.start = translate_index(from, to, game_mode(game->world)->places, records->period.start);
    run_change_content(&session->run, game);
    session->game = game;
}

void session_change_content(Session *session, const Content *content)
{
    assert(session->content);
    assert(!session->watched || session->game->world->content == content);
    Game *game = session_has_run(session) ? game_reload(session->game, content) : NULL;
    if (game) {
        carry_run_over(session, game);
    } else if (!session->watched) {
        session_end(session);
    }
    new_game_translate(&session->new_game, session->content, content);
    session->content = content;

    Diagnostics problems = {0};
    records_use_content(&session->records, content, &problems);
    listener_report(&session->options.listener, NOTICE_PROBLEMS, "notice.readFailed", &problems);

    // The input file's problems were reported when it was first read.
    open_stand_in(session, &problems);
    diagnostics_free(&problems);
    if (game && !session_is_playing_again(session)) {
        session->source = usual_source(session);
    }
}

void session_pause(Session *session)
{
    if (session_is_in_play(session)) {
        enter_state(session, SESSION_PAUSED);
        autosave(session);
    } else if (session->watched) {
        enter_state(session, SESSION_WATCHING_PAUSED);
    }
}

void session_hold(Session *session)
{
    if (session->state == SESSION_PLAYING || session->state == SESSION_PAUSED) {
        enter_state(session, SESSION_HELD);
    } else if (session->watched) {
        enter_state(session, SESSION_WATCHING_PAUSED);
    }
}

void session_resume(Session *session)
{
    if (session_stands_still(session)) {
        enter_state(session, session->watched ? SESSION_WATCHING : SESSION_PLAYING);
    }
}

bool session_needs_player(const Session *session)
{
    if (!session_has_run(session)) {
        return true;
    }
    const World *world = session->game->world;
    bool is_at_risk = false;
    for (int32_t player = 0; player < player_count(world); player++) {
        const Health *health = component_get(world, player_hero(world, player), &health_component);
        is_at_risk |= !health || !health->immortal;
    }
    return is_at_risk && !game_mode(world)->is_tool && !session_has_stand_in(session) &&
           !session_is_playing_again(session);
}

void session_play_again(Session *session)
{
    Game *game = session_has_run(session) ? input_log_rewind(&session->input_log, session->content) : NULL;
    if (game) {
        game_mark_practice(game);
        switch_game(session, game);
        show_run(session);
        session->source = input_source_of_log(&session->input_log);
    }
}

void session_take_control(Session *session)
{
    if (session_is_playing_again(session)) {
        session->source = usual_source(session);
    }
}

void session_dismiss_stand_in(Session *session)
{
    assert(session_has_run(session));
    session->stand_in = (StandIn){.autopilot = NONE};
    input_source_close(&session->stand_in_source);
    session->source = usual_source(session);
    session->is_taken_over = true;
}

bool session_think(Session *session)
{
    return !session->source.autopilot || autopilot_think(session->source.autopilot, session->game);
}

AutopilotActivity session_autopilot_activity(const Session *session, SearchProgress *progress)
{
    *progress = (SearchProgress){0};
    return session->source.autopilot ? autopilot_activity(session->source.autopilot, progress) : AUTOPILOT_PLAYS;
}

static void read_run_input(Session *session, InputState inputs[WORLD_MAX_PLAYERS])
{
    if (session->source.context != session->options.devices.context) {
        input_source_read(&session->options.devices, session->game, inputs); // so that presses don't pile up meanwhile
    }
    input_source_read(&session->source, session->game, inputs);
    if (!session_is_playing_again(session) && game_can_step(session->game)) {
        input_log_note(&session->input_log, session->game->world, inputs);
    }
}

static void step_run(Session *session, bool is_slowed)
{
    const SessionListener *listener = &session->options.listener;
    Game *game = session->game;
    bool was_over = game_is_over(game);
    InputState inputs[WORLD_MAX_PLAYERS];
    read_run_input(session, inputs);
    session->records.is_remembered &= was_over;
    if (!was_over && (is_slowed || session->state == SESSION_HELD)) {
        game_mark_practice(game);
    }
    if (game_can_step(game) && listener->profile_step && listener->profile_step(listener->context, game, inputs)) {
        run_note_step(&session->run);
    } else {
        run_step(&session->run, inputs);
    }
    announce(session, CHANGE_STEP);
    follow_events(session);
    if (game_is_over(game) && session->state != SESSION_ENDED) {
        session_take_control(session);
        enter_state(session, SESSION_ENDED);
        remember_run(session);
    } else if (session_is_playing_again(session) && !input_source_read(&session->source, game, inputs)) {
        // The player's hands are not ready, so the game waits for them.
        session_take_control(session);
        session_hold(session);
    }
}

void session_rewind(Session *session, int32_t steps)
{
    assert(session_is_in_play(session) || session->state == SESSION_ENDED);
    bool was_practice = session->game->world->state->practice;
    if (run_rewind(&session->run, steps) == 0) {
        return;
    }
    if (!was_practice) {
        listener_notify(&session->options.listener, NOTICE_NEWS, "notice.rewindMarks");
    }
    session->records.autosave_step = NONE;
    reset_autopilot(session);
    announce(session, CHANGE_JUMP);
    if (session->state == SESSION_ENDED) {
        enter_state(session, SESSION_PLAYING);
    }
}

// Shows where the watched replay stands now.
static void show_playback(Session *session, SessionChange change)
{
    WatchedReplay *watched = session->watched;
    session->game = watched->playback.game;
    announce(session, change);
    if (change == CHANGE_NEW_GAME && watched_replay_warning(watched)) {
        listener_notify(&session->options.listener, NOTICE_WARNING, watched_replay_warning(watched));
    }
    if (watched->playback.diverged && !watched->told_of_divergence) {
        Diagnostics problems = {0};
        playback_report_divergence(&watched->playback, &problems);
        listener_report(&session->options.listener, NOTICE_FAILURE, "notice.replayDiverged", &problems);
        watched->told_of_divergence = true;
    }
}

void session_watch(Session *session, WatchedReplay *watched)
{
    assert(watched->playback.first_content == session->content);
    session_end(session);
    session->watched = watched;
    session->has_recorded_content = true;
    session->source = input_source_of_playback(&watched->playback);
    session->state = SESSION_WATCHING;
    show_playback(session, CHANGE_NEW_GAME);
}

static void step_playback(Session *session)
{
    Playback *playback = &session->watched->playback;
    if (playback->position < playback->length) {
        InputState inputs[WORLD_MAX_PLAYERS];
        playback_advance(playback, input_source_read(&session->source, session->game, inputs) ? inputs : NULL);
        show_playback(session, CHANGE_STEP);
    }
}

void session_step(Session *session, bool is_slowed)
{
    assert(session->state != SESSION_IDLE);
    assert(session->state != SESSION_PAUSED);
    if (session->watched) {
        step_playback(session);
    } else {
        step_run(session, is_slowed);
    }
}

int64_t session_seek(Session *session, int64_t position, int64_t most_steps)
{
    assert(session->watched);
    int64_t steps = playback_seek_toward(&session->watched->playback, position, most_steps);
    show_playback(session, CHANGE_JUMP);
    return steps;
}

void session_take_over(Session *session, int32_t history)
{
    assert(session->watched);
    run_take_over(&session->run, &session->watched->replay, &session->watched->playback, history);
    watched_replay_close(session->watched);
    session->watched = NULL;
    session->is_taken_over = true;
    const World *world = session->run.game->world;
    const Mode *mode = game_mode(world);
    const char *id = json_string_value(json_object_get(session->run.replay.options, mode->place_key));
    int32_t start = id && !mode->starting_place ? content_find(session->content, mode->places, id) : NONE;
    new_game_follow(&session->new_game, world, start);
    records_begin_period(&session->records, (PlayPeriod){.start = start, .is_trial = true});
    show_run(session);
}

// Steps and seeks through a replay's segments, and finds where a game diverges from its recording.
#include "storage/replays/playback.h"

#include "storage/migration.h"
#include "storage/replays/replay_file.h"
#include "world/state.h"

enum { CLOSEST_SPACING = 5 * STEPS_PER_SECOND };

// Makes sure that the playback's game has the content of a segment. Returns false if that content does not load.
static bool use_content(Playback *playback, int32_t segment, Diagnostics *diagnostics)
{
    while (segment > 0 && !playback->replay->segments[segment].changes) {
        segment--;
    }
    if (playback->game && segment == playback->content_segment) {
        return true;
    }
    Content *content = segment == 0 ? content_share(playback->first_content)
                                    : replay_load_content(playback->replay, segment, playback->request, diagnostics);
    if (content) {
        game_destroy(playback->game);
        content_free(playback->content);
        playback->content = content;
        playback->content_segment = segment;
        playback->game = game_create_empty(content);
    }
    return content;
}

// This cannot fail, since the segment's content has loaded before and needs no file.
static void restore(Playback *playback, const Snapshot *snapshot, int32_t segment)
{
    use_content(playback, segment, NULL);
    snapshot_restore(snapshot, playback->game->world);
    playback->segment = segment;
}

static bool read_start(Loader *loader, Playback *playback, int32_t index)
{
    const Source source = {.name = playback->replay->name ? playback->replay->name : "replay"};
    const Origin top = {.source = &source};
    const Origin list = {.source = &source, .parent = &top, .key = "segments"};
    const Origin segment = {.source = &source, .parent = &list, .index = index};
    const Origin state = {.source = &source, .parent = &segment, .key = "state"};
    json_t *migrated = migration_apply(playback->replay->segments[index].state, loader->content);
    Node node = node_from_json(loader->arena, migrated, &state);
    json_decref(migrated);
    Game *game = game_create_empty(loader->content);
    bool read = state_read(loader, &node, game->world);
    if (read) {
        if (playback->replay->segments[index].practice) {
            game_mark_practice(game);
        }
        snapshot_take(&playback->starts[index], game->world);
    }
    game_destroy(game);
    return read;
}

// Compares the state's hash with a recorded one. `since` is the number of steps since a hash last agreed.
static bool check(Playback *playback, uint64_t recorded, int32_t since)
{
    if (playback->diverged || state_hash(playback->game->world) == recorded) {
        return true;
    }
    playback->diverged = true;
    playback->diverged_segment = playback->segment;

    // The game's own count of steps stops if the game has ended early, so the step is counted from the segment's start.
    snapshot_restore(&playback->starts[playback->segment], playback->game->world);
    int64_t differing = (int64_t)playback->game->world->state->step + playback->offset;
    playback->differing_step = differing < WORLD_LAST_STEP ? (int32_t)differing : WORLD_LAST_STEP;
    playback->agreed_step = playback->differing_step - since;
    playback->length = playback->position - (since > 0 ? since : playback->position > 0);
    playback_seek(playback, playback->length);
    return false;
}

// The hashes of a segment from an earlier release are of state in another shape, so only the replay's end can be
// checked.
static bool check_result(Playback *playback)
{
    const Replay *replay = playback->replay;
    if (playback->diverged || playback->position < playback->length) {
        return true;
    }
    Diagnostics ignored = {0};
    playback->diverged = playback->has_other_result = !replay_check_result(replay, playback->game->world, &ignored);
    diagnostics_free(&ignored);
    return !playback->diverged;
}

// Checks the hashes that are due at the current position.
static bool check_position(Playback *playback)
{
    const Segment *segment = &playback->replay->segments[playback->segment];
    if (migration_is_needed(segment->state)) {
        return check_result(playback);
    }
    int32_t offset = playback->offset;
    int32_t past = offset % REPLAY_HASH_INTERVAL;
    int32_t since = past > 0 || offset == 0 ? past : REPLAY_HASH_INTERVAL;
    return (past > 0 || check(playback, segment->hashes[offset / REPLAY_HASH_INTERVAL], since)) &&
           (offset < segment->steps || check(playback, segment->end_hash, since));
}

static void enter_segment(Playback *playback, int32_t segment)
{
    restore(playback, &playback->starts[segment], segment);
    playback->offset = 0;
}

bool playback_open(Playback *playback, const Replay *replay, const Content *content, ContentRequest request,
                   Diagnostics *diagnostics)
{
    *playback = (Playback){.replay = replay, .request = request, .first_content = content_share(content), .length = -1};
    playback->starts = ARENA_NEW(&playback->arena, Snapshot, replay->segment_count);
    Arena arena = {0};
    Loader loader = loader_begin(&arena, content, diagnostics);
    bool read = true;
    for (int32_t i = 0; i < replay->segment_count && read; i++) {
        read = use_content(playback, i, diagnostics);
        loader.content = playback->content;
        read = read && read_start(&loader, playback, i);
        playback->length += 1 + replay->segments[i].steps;
    }
    loader_end(&loader);
    arena_free(&arena);
    playback->bookmarks = ARENA_NEW(&playback->arena, Bookmark, PLAYBACK_BOOKMARKS);
    playback->spacing = playback->length / PLAYBACK_BOOKMARKS + 1;
    playback->spacing = playback->spacing > CLOSEST_SPACING ? playback->spacing : CLOSEST_SPACING;
    if (read) {
        enter_segment(playback, 0);
        check_position(playback);
    }
    return read;
}

void playback_close(Playback *playback)
{
    for (int32_t i = 0; playback->replay && i < playback->replay->segment_count; i++) {
        snapshot_free(&playback->starts[i]);
    }
    for (int32_t i = 0; playback->bookmarks && i < PLAYBACK_BOOKMARKS; i++) {
        snapshot_free(&playback->bookmarks[i].snapshot);
    }
    game_destroy(playback->game);
    content_free(playback->content);
    content_free(playback->first_content);
    arena_free(&playback->arena);
    *playback = (Playback){0};
}

static void leave_bookmark(Playback *playback)
{
    Bookmark *bookmark = &playback->bookmarks[playback->position / playback->spacing];
    size_t bytes = playback->bookmark_bytes + snapshot_capacity_for(playback->game->world);
    if (bookmark->snapshot.size == 0 && bytes <= (size_t)PLAYBACK_BUDGET_MIB << 20) {
        *bookmark = (Bookmark){.segment = playback->segment, .offset = playback->offset};
        snapshot_take(&bookmark->snapshot, playback->game->world);
        playback->bookmark_bytes = bytes;
    }
}

// Jumps ahead to the last bookmark before `position`, if there is one. At least one step is left to play, so that its
// events are there.
static void skip_toward(Playback *playback, int64_t position)
{
    for (int64_t i = (position - 1) / playback->spacing; i * playback->spacing > playback->position; i--) {
        const Bookmark *bookmark = &playback->bookmarks[i];
        if (bookmark->snapshot.size > 0) {
            restore(playback, &bookmark->snapshot, bookmark->segment);
            playback->offset = bookmark->offset;
            playback->position = i * playback->spacing;
        }
    }
}

bool playback_input(const Playback *playback, InputState *input)
{
    const Segment *segment = &playback->replay->segments[playback->segment];
    *input = segment_input(segment, playback->offset);
    return playback->offset < segment->steps;
}

bool playback_advance(Playback *playback, const InputState *input)
{
    if (playback->position % playback->spacing == 0) {
        leave_bookmark(playback);
    }
    if (input) {
        game_step(playback->game, input);
        playback->offset++;
    } else {
        enter_segment(playback, playback->segment + 1);
    }
    playback->position++;
    return check_position(playback);
}

bool playback_step(Playback *playback)
{
    InputState inputs[WORLD_MAX_PLAYERS] = {0}; // a replay has the input of the first player only
    return playback->position < playback->length &&
           playback_advance(playback, playback_input(playback, inputs) ? inputs : NULL);
}

int64_t playback_seek_toward(Playback *playback, int64_t position, int64_t most_steps)
{
    position = position > playback->length ? playback->length : position;
    position = position < 0 ? 0 : position;
    if (position < playback->position) {
        int32_t segment = 0;
        for (playback->position = 0; playback->position + playback->replay->segments[segment].steps < position;) {
            playback->position += playback->replay->segments[segment++].steps + 1;
        }
        enter_segment(playback, segment);
    }
    skip_toward(playback, position);
    int64_t steps = 0;
    while (steps < most_steps && playback->position < position && playback_step(playback)) {
        steps++;
    }
    return steps;
}

void playback_seek(Playback *playback, int64_t position)
{
    playback_seek_toward(playback, position, INT64_MAX);
}

static const char *describe_divergence(const Playback *playback, Arena *arena)
{
    const char *part = playback->replay->segment_count > 1
                           ? arena_format(arena, ", in segment %d of %d", playback->diverged_segment + 1,
                                          playback->replay->segment_count)
                           : "";
    if (playback->agreed_step == playback->differing_step) {
        return arena_format(arena, "the replay diverges at step %d%s: its starting state is not the recorded one",
                            playback->agreed_step, part);
    }
    return arena_format(arena, "the replay diverges between steps %d and %d%s", playback->agreed_step,
                        playback->differing_step, part);
}

void playback_report_divergence(const Playback *playback, Diagnostics *diagnostics)
{
    const Replay *replay = playback->replay;
    const char *message = playback->has_other_result ? "the replay does not end as it was recorded"
                                                     : describe_divergence(playback, &diagnostics->arena);
    if (replay->rules < GAME_RULES_VERSION) {
        message = arena_format(&diagnostics->arena,
                               "%s; it was played by version %d of the rules, which version %d has corrected", message,
                               replay->rules, GAME_RULES_VERSION);
    }
    diagnostics_add(
        diagnostics,
        (Diagnostic){.severity = SEVERITY_ERROR, .code = "replay-diverged", .file = replay->name, .message = message});
}

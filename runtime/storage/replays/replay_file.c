// Converts a replay to and from JSON, loads the content that it carries, and checks its result.
#include "storage/replays/replay_file.h"

#include "content/decode.h"
#include "content/encode.h"
#include "content/export.h"
#include "content/json/parse.h"
#include "storage/quota.h"
#include "storage/replays/input_text.h"
#include "storage/replays/replay_folder.h"
#include "storage/summary.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SEGMENTS = 10000 };

static json_t *write_segment(const Segment *segment, Arena *arena)
{
    json_t *hashes = json_array();
    for (int32_t i = 0; i <= segment->steps / REPLAY_HASH_INTERVAL; i++) {
        json_array_append_new(hashes, encode_bits(segment->hashes[i]));
    }
    return json_pack("{si sb ss so so sO* sO}", "steps", segment->steps, "practice", segment->practice, "inputs",
                     input_text_write(segment, arena), "hashes", hashes, "endHash", encode_bits(segment->end_hash),
                     "changes", segment->changes, "state", segment->state);
}

json_t *replay_to_json(Replay *replay, const World *world)
{
    if (replay->segment_count > MOST_SEGMENTS) {
        errno = EOVERFLOW;
        return NULL;
    }
    Arena arena = {0};
    replay_seal(replay, world);
    replay->content = replay->content ? replay->content : content_export(world->content);
    json_t *segments = json_array();
    for (int32_t i = 0; i < replay->segment_count; i++) {
        json_array_append_new(segments, write_segment(&replay->segments[i], &arena));
    }
    json_t *file = json_pack("{si si ss sO* so so sO}", "format", REPLAY_FORMAT, "rules", replay->rules, "seed",
                             arena_format(&arena, "%" PRIu64, replay->seed), "options", replay->options, "result",
                             summary_write(world), "segments", segments, "content", replay->content);
    arena_free(&arena);
    return file;
}

void replay_report_unwritten(const char *path, Diagnostics *diagnostics)
{
    int cause = errno;
    const char *reason = strerror(cause);
    if (cause == QUOTA_FULL) {
        reason = "the storage is full";
    } else if (cause == EOVERFLOW) {
        reason = arena_format(&diagnostics->arena, "it would pass the limit of %d MiB or %d loads", LOADER_MAX_FILE_MIB,
                              MOST_SEGMENTS);
    }
    diagnostics_add(diagnostics,
                    (Diagnostic){.severity = SEVERITY_ERROR,
                                 .code = cause == QUOTA_FULL ? "storage-full" : "save-failed",
                                 .file = path,
                                 .message = arena_format(&diagnostics->arena, "cannot write the replay: %s", reason)});
}

bool replay_write(Replay *replay, const World *world, const char *path, Diagnostics *diagnostics)
{
    json_t *file = replay_to_json(replay, world);
    bool written = file && replay_folder_write_whole(path, file);
    if (!written) {
        replay_report_unwritten(path, diagnostics);
    }
    json_decref(file);
    return written;
}

typedef struct {
    int32_t steps;
    Flag practice;
    Text inputs;
    LIST(Bits64) hashes;
    Bits64 end_hash;
} SegmentText;

typedef struct {
    int32_t rules;
    Text seed;
    LIST(SegmentText) segments;
} ReplayText;

static const Field segment_fields[] = {
    FIELD_INT(SegmentText, steps, "steps", .required = true, .max = WORLD_LAST_STEP,
              .help = "The number of steps in the segment."),
    FIELD_FLAG(SegmentText, practice, "practice", .help = "Whether the segment was rewound or taken over."),
    FIELD_TEXT(SegmentText, inputs, "inputs", .required = true, .help = "The changes of input during the segment."),
    FIELD_LIST(SegmentText, hashes, "hashes", .of = FIELD_KIND_BITS, .required = true,
               .help = "The hashes of the state at the segment's start, and after each second."),
    FIELD_BITS(SegmentText, end_hash, "endHash", .required = true,
               .help = "The hash of the state at the segment's end."),
};

static const Shape segment_shape = {SHAPE(SegmentText, segment_fields)};

static const Field replay_fields[] = {
    FIELD_INT(ReplayText, rules, "rules", .required = true, .min = 1,
              .help = "The version of the rules that the replay was played by."),
    FIELD_TEXT(ReplayText, seed, "seed", .help = "The seed that the run began with."),
    FIELD_LIST(ReplayText, segments, "segments", .shape = &segment_shape, .required = true, .least = 1,
               .most = MOST_SEGMENTS, .help = "The segments, each with a starting state and the inputs that followed."),
};

static const Shape replay_shape = {SHAPE(ReplayText, replay_fields)};

static void read_segment(Loader *loader, Replay *replay, const SegmentText *read, const Node *node, json_t *json)
{
    Segment segment = {.state = json_incref(json_object_get(json, "state")),
                       .changes = json_incref(json_object_get(json, "changes")),
                       .steps = read->steps,
                       .end_hash = read->end_hash,
                       .practice = read->practice};
    int32_t wanted = read->steps / REPLAY_HASH_INTERVAL + 1;
    const char *wrong = input_text_read(&segment, &replay->arena, read->inputs);
    if (!json_is_object(segment.state)) {
        loader_error(loader, node, "bad-replay", "this segment has no \"state\"");
    } else if (read->hashes.count != wanted) {
        loader_error(loader, node_at(node, "hashes"), "bad-replay", "there are %d hashes, but %d steps need %d",
                     read->hashes.count, read->steps, wanted);
    } else if (wrong) {
        loader_error(loader, node_at(node, "inputs"), "bad-replay", "the inputs are damaged at character %d",
                     (int)(wrong - read->inputs) + 1);
    }
    for (int32_t i = 0; i < read->hashes.count; i++) {
        ARENA_PUSH(&replay->arena, segment.hashes, segment.hash_capacity, read->hashes.items[i]);
    }
    ARENA_PUSH(&replay->arena, replay->segments, replay->segment_count, segment);
}

static void read_replay(Loader *loader, Replay *replay, json_t *json, const Origin *top)
{
    double format = json_number_value(json_object_get(json, "format"));
    if (format > REPLAY_FORMAT) {
        loader_report_file(loader, SEVERITY_ERROR, replay->name, "newer-replay",
                           "this replay is from a newer version of Starcrypt (format %g; this one reads %d)", format,
                           REPLAY_FORMAT);
        return;
    }
    replay->content = json_incref(json_object_get(json, "content"));
    replay->options = json_incref(json_object_get(json, "options"));
    replay->result = json_incref(json_object_get(json, "result"));
    if (format < 1 || !json_is_object(replay->content)) {
        loader_report_file(loader, SEVERITY_ERROR, replay->name, "bad-replay",
                           "this is not a replay: it needs a number for \"format\" and an object for \"content\"");
        return;
    }
    Node node = node_from_json(loader->arena, json, top);
    ReplayText read;
    if (!decode_struct(loader, &node, &replay_shape, &read)) {
        return;
    }
    replay->rules = read.rules;
    replay->seed = strtoull(read.seed, NULL, 10);
    const Node *segments = node_get(&node, "segments");
    json_t *list = json_object_get(json, segments->key);
    for (int32_t i = 0; i < read.segments.count; i++) {
        read_segment(loader, replay, &read.segments.items[i], &segments->children[i], json_array_get(list, (size_t)i));
    }
    if (read.rules > GAME_RULES_VERSION) {
        loader_report_file(loader, SEVERITY_WARNING, replay->name, "other-rules",
                           "this replay was played by version %d of the rules, and these are version %d; it plays as "
                           "far as they agree",
                           read.rules, GAME_RULES_VERSION);
    }
}

bool replay_parse(Replay *replay, const char *name, const char *text, size_t size, Diagnostics *diagnostics)
{
    *replay = (Replay){0};
    replay->name = arena_text(&replay->arena, name, strlen(name));
    Arena arena = {0};
    Loader loader = loader_begin(&arena, NULL, diagnostics);
    const Origin *top = NULL;
    json_t *json = parse_json(&loader, (Source){.name = replay->name}, text, size, 0, &top);
    if (json && loader.failures == 0) {
        read_replay(&loader, replay, json, top);
    }
    json_decref(json);
    loader_end(&loader);
    arena_free(&arena);
    return loader.failures == 0;
}

bool replay_read(Replay *replay, const char *path, Diagnostics *diagnostics)
{
    *replay = (Replay){0};
    Arena arena = {0};
    size_t size = 0;
    const char *text = replay_folder_read(&arena, path, &size);
    if (!text) {
        const char *message =
            errno == EFBIG ? arena_format(&arena, "this file is larger than the limit of %d MiB", LOADER_MAX_FILE_MIB)
                           : arena_format(&arena, "cannot read this replay: %s", strerror(errno));
        diagnostics_add(
            diagnostics,
            (Diagnostic){.severity = SEVERITY_ERROR, .code = "unreadable", .file = path, .message = message});
    }
    bool read = text && replay_parse(replay, path, text, size, diagnostics);
    arena_free(&arena);
    return read;
}

// Loads content and keeps only its errors. The warnings were shown when the replay was recorded, and missing art is
// expected, since a replay carries none.
static Content *load_quietly(const ContentRequest *request, Diagnostics *diagnostics)
{
    Diagnostics all = {0};
    Content *content = content_load(request, &all);
    for (int32_t i = 0; i < all.count && diagnostics; i++) {
        if (all.items[i].severity == SEVERITY_ERROR) {
            diagnostics_add(diagnostics, all.items[i]);
        }
    }
    diagnostics_free(&all);
    return content;
}

Content *replay_load_content(const Replay *replay, int32_t segment, ContentRequest request, Diagnostics *diagnostics)
{
    Arena arena = {0};
    json_t *recorded = replay_content_at(replay, segment);
    char *text = json_dumps(recorded, JSON_COMPACT | ENCODE_PRECISION);
    json_decref(recorded);
    request.recorded = &(ContentText){arena_format(&arena, "%s (its content)", replay->name), text ? text : ""};
    request.missing_asset = SEVERITY_WARNING;
    // The packs may be broken or gone by now, so each attempt uses less of them.
    Content *content = NULL;
    for (PackUse use = request.home ? PACKS_WHOLE : PACKS_LEFT_OUT; !content && use <= PACKS_LEFT_OUT; use++) {
        request.packs = use;
        content = load_quietly(&request, use == PACKS_LEFT_OUT ? diagnostics : NULL);
    }
    free(text);
    arena_free(&arena);
    return content;
}

static bool contradicts(const char *key, const json_t *claimed, const json_t *actual)
{
    // Inputs do not show every kind of help, so a result may be marked as practice even if the played game is not.
    if (strcmp(key, "practice") == 0) {
        return json_is_true(actual) && !json_is_true(claimed);
    }
    bool is_same = json_is_number(claimed) && json_is_number(actual)
                       ? json_number_value(claimed) == json_number_value(actual)
                       : json_equal(claimed, actual);
    return !is_same && strcmp(key, "date") != 0 && strcmp(key, "mods") != 0;
}

bool replay_check_result(const Replay *replay, const World *world, Diagnostics *diagnostics)
{
    json_t *result = summary_write(world);
    json_object_set_new(result, "time", json_integer(world_time_played(world)));
    bool agrees = true;
    for (void *member = json_object_iter(result); member; member = json_object_iter_next(result, member)) {
        const char *key = json_object_iter_key(member);
        const json_t *claimed = json_object_get(replay->result, key);
        if (claimed && contradicts(key, claimed, json_object_iter_value(member))) {
            char *said = json_dumps(claimed, JSON_ENCODE_ANY | JSON_COMPACT);
            char *played = json_dumps(json_object_iter_value(member), JSON_ENCODE_ANY | JSON_COMPACT);
            const char *message = arena_format(&diagnostics->arena,
                                               "the replay's result says that \"%s\" is %.80s, but its inputs give %s",
                                               key, said, played);
            diagnostics_add(diagnostics, (Diagnostic){.severity = SEVERITY_ERROR,
                                                      .code = "wrong-result",
                                                      .file = replay->name,
                                                      .message = message});
            free(said);
            free(played);
            agrees = false;
        }
    }
    json_decref(result);
    return agrees;
}

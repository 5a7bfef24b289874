// Implements the fuzz targets for content, expressions, BulletML, atlases, saves and replays.
#include "fuzz/targets.h"

#include "autopilot/autopilot.h"
#include "base/file.h"
#include "content/assets/image_cache.h"
#include "content/encode.h"
#include "content/export.h"
#include "content/load.h"
#include "fuzz/archive_target.h"
#include "look/sprites.h"
#include "storage/history.h"
#include "storage/replays/replay_file.h"
#include "storage/replays/run.h"
#include "storage/saves/saves.h"
#include "support/modes.h"
#include "support/stored.h"
#include "support/testing.h"
#include "validator/shooter/reach.h"
#include "world/state.h"
#include "world/work.h"

#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>

// Larger pools only make a run slow.
enum { STEPS = 90, MOST_BULLETS = 2000, MOST_OBJECTS = 400, MOST_FRAMES_CUT = 32, MOST_PIXELS_DECODED = 1 << 18 };

static void require(bool holds, const char *what)
{
    if (!holds) {
        fprintf(stderr, "broken promise: %s\n", what);
        abort();
    }
}

static const Schema *schema(void)
{
    static Schema made;
    made = made.table_count > 0 ? made : game_schema();
    return &made;
}

// Returns the sample that has one of everything.
static ContentText sample(void)
{
    static const char *text;
    text = text ? text : read_text(TEST_HOME "/tests/fuzz/inputs/content/everything.json");
    return (ContentText){"everything.json", text};
}

// Loads content and prints its problems, as every program does.
static Content *load(ContentRequest request)
{
    Diagnostics diagnostics = {0};
    request.schema = schema();
    Content *content = content_load(&request, &diagnostics);
    json_t *printed = diagnostics_to_json(&diagnostics);
    require(json_array_size(json_object_get(printed, "diagnostics")) == (size_t)diagnostics.count,
            "problems can be printed");
    json_decref(printed);
    diagnostics_free(&diagnostics);
    return content;
}

static bool is_worth_playing(const Content *content)
{
    return content && game_first_mode(content) && game_def(content)->limits.bullets <= MOST_BULLETS &&
           game_def(content)->limits.objects <= MOST_OBJECTS;
}

// A pattern that runs away uses up the budget of every step, which takes minutes under the fuzzer's instruments. So the
// play ends at the first such step.
static uint64_t play(Game *game, int32_t steps)
{
    for (int32_t i = 0; i < steps && (i == 0 || work_is_within_budget(game->world, WORK_PATTERNS)); i++) {
        int32_t step = game->world->state->step;
        InputState input = {.move_x = (step / 16 % 3 - 1) * INPUT_AXIS_FULL, .held = action_bit(ACTION_FIRE)};
        input.pressed = step % 70 == 69   ? action_bit(ACTION_NEXT_WAVE)
                        : step % 50 == 20 ? action_bit(ACTION_EXTRA_LIFE)
                                          : 0;
        game_step(game, (InputState[WORLD_MAX_PLAYERS]){input});
    }
    return state_hash(game->world);
}

// Plays on, both with this game and with a copy that has been through a save.
static void play_with_saved_copy(Game *game)
{
    static const Source source = {.name = "state"};
    static const Origin top = {.source = &source};
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Loader loader = loader_begin(&arena, game->world->content, &diagnostics);
    json_t *state = state_write(game->world);
    Node node = node_from_json(&arena, state, &top);
    Game *copy = game_create_empty(game->world->content);
    bool read = state_read(&loader, &node, copy->world);
    loader_end(&loader);
    diagnostics_flush(&diagnostics, stderr);
    require(read, "a game's own state can be loaded");
    require(play(copy, STEPS / 3) == play(game, STEPS / 3), "a loaded game goes on as it would have");
    game_destroy(copy);
    json_decref(state);
    arena_free(&arena);
}

// Plays the content and takes ownership of it. The content may be NULL.
static bool play_content(Content *content)
{
    bool plays = is_worth_playing(content);
    if (plays) {
        Game *game = game_create(content, GAME_OPTIONS(1));
        uint64_t hash = play(game, STEPS);
        play_with_saved_copy(game);
        game_destroy(game);

        Replay carrier = {.name = "replay", .content = content_export(content)};
        Diagnostics diagnostics = {0};
        Content *carried = replay_load_content(&carrier, 0, (ContentRequest){.schema = schema()}, &diagnostics);
        diagnostics_flush(&diagnostics, stderr);
        require(carried != NULL, "the content in a replay loads");
        game = game_create(carried, GAME_OPTIONS(1));
        require(play(game, STEPS) == hash, "the content in a replay plays the same");
        game_destroy(game);
        content_free(carried);

        if (mode_index(content, game_first_mode(content)) == MODE_SHOOTER) {
            reach_find_obstacle(content, 0, 1, &carrier.arena);
        }
        replay_free(&carrier);
    }
    content_free(content);
    return plays;
}

static bool run_content(const char *text, size_t size)
{
    (void)size;
    return play_content(load((ContentRequest){.texts = &(ContentText){"input", text}, .text_count = 1}));
}

static void put_file(const char *folder, const char *name, const char *text, size_t size)
{
    Arena arena = {0};
    FILE *file = fopen(arena_format(&arena, "%s/%s", folder, name), "wb");
    require(file && fwrite(text, 1, size, file) == size && fclose(file) == 0, "the scratch folder can be written");
    arena_free(&arena);
}

// The input stands wherever a game has an @. There are several games, since each place knows other names.
static bool run_expression(const char *text, size_t size)
{
    static const char *const places[] = {
        "'prefabs': {'it': {'components': {'rules': {'step': [{'set': 'a', 'to': @}, {'set': 'motion.gravity', 'to': "
        "@},"
        "  {'if': @, 'then': {'damage': @, 'target': 'hero'}}, {'tween': 'x', 'to': @, 'over': @}]}, 'motion': {}}}}",
        "'prefabs': {'it': {'components': {'rules': {'start': {'repeat': @, 'do': {'call': 'f', 'with': {'i': @}}}}}}},"
        " 'scripts': {'f': {'with': {'i': 1}, 'do': [{'score': @}, {'waitUntil': @, 'atMost': 3}, {'wait': 2}]}}",
        "'prefabs': {'it': {'components': {'rules': {'step': {'fire': 'gun'}}}}}, 'enemyWeapons': {'gun': {'pattern': "
        "'p'}}, 'patterns': {'p': {'repeat': 3, 'do': {'fire': true, 'then': [{'turnTo': @, 'over': 2, 'waits': false},"
        "  {'speedTo': @, 'over': @}, {'fire': true, 'sequenceDegrees': @, 'speed': @, 'radius': @, 'scale': @}]}}}",
        "'prefabs': {'it': {}}, 'screens': {'hud': {'texts': {'line': {'text': @}}}}"};
    json_t *string = json_stringn(text, size);
    char *json = json_dumps(string, JSON_ENCODE_ANY);
    bool played = false;
    for (int32_t i = 0; json && i < COUNT_OF(places); i++) {
        Arena arena = {0};
        char *game = arena_format(
            &arena,
            "{'game': {'limits': {'bullets': 50, 'objects': 10}}, 'variables': {'a': 1, 'b': -2.5, 'two words': 0}, %s,"
            " 'scenes': {'here': {'objects': [{'prefab': 'it', 'name': 'boss'}, {'tags': ['hero'], 'position': [30, "
            "40],"
            "  'components': {'health': {'life': 9}, 'motion': {}}}]}}}",
            places[i]);
        for (char *quote = strchr(game, '\''); quote; quote = strchr(quote, '\'')) {
            *quote = '"';
        }
        const char *filled = "";
        for (char *at = strchr(game, '@'); at; game = at + 1, at = strchr(game, '@')) {
            filled = arena_format(&arena, "%s%.*s%s", filled, (int)(at - game), game, json);
        }
        played |= run_content(arena_format(&arena, "%s%s", filled, game), 0);
        arena_free(&arena);
    }
    free(json);
    json_decref(string);
    return played;
}

// Writes a pack with this game, and a home with nothing in it. The result is a request to load them.
static ContentRequest write_small_pack(const char *game)
{
    ContentRequest request = {.home = scratch_folder(), .pack = scratch_folder()};
    write_text(request.home, "base/content/empty.json", "{}");
    write_text(request.pack, "content/game.json", quoted(game));
    return request;
}

static bool run_bulletml(const char *text, size_t size)
{
    static ContentRequest request;
    if (!request.pack) {
        request = write_small_pack(
            "{'game': {'limits': {'bullets': 200, 'objects': 10}}, 'patterns': {'a': {'bulletml': 'a.xml'}},"
            " 'enemyWeapons': {'gun': {'pattern': 'a'}}, 'scenes': {'here': {'objects': ["
            "  {'components': {'rules': {'step': {'fire': 'gun'}}}},"
            "  {'tags': ['hero'], 'position': [10, 60], 'components': {'health': {'life': 99}, 'hurtbox': {}}}]}}}");
    }
    put_file(request.pack, "content/a.xml", text, size);
    return play_content(load(request));
}

// The start of an input says what it is: an XML atlas, a JPEG, the `sprites` entries of grids, or a JSON atlas.
static const char *file_for_atlas_input(const char *text)
{
    if (strncmp(text, "\xff\xd8", 2) == 0) {
        return "images/a.jpg";
    }
    if (text[0] == '<' || strncmp(text, "\xff\xfe", 2) == 0) {
        return "images/sheet.xml";
    }
    return strstr(text, "\"sprites\"") ? "content/sheet.json" : "images/sheet.json";
}

// Cuts out some frames of every sprite. Decoding a large image would only make a run slow.
static void cut_sprites(const Content *content)
{
    Diagnostics diagnostics = {0};
    ImageCache images = image_cache_open(content->assets, &diagnostics);
    for (int32_t n = 0; n < content_count(content, &sprite_table); n++) {
        const SpriteDef *sprite = sprite_get(content, n);
        for (int32_t i = 0; i < sprite->frames.count && i < MOST_FRAMES_CUT; i++) {
            const Frame *frame = i % 2 ? sprite_frame(sprite, i * i * i) : &sprite->frames.items[i];
            const Image *image = frame->image == NONE ? NULL : &content->assets->images[frame->image];
            if (image && image->width * image->height <= MOST_PIXELS_DECODED) {
                image_cache_cut(&images, frame, i % 3, &images.arena);
            }
        }
    }
    image_cache_close(&images);
    diagnostics_free(&diagnostics);
}

// The game and its home are as small as they can be, so that most of a run is spent on the input.
static bool run_atlas(const char *text, size_t size)
{
    static const char game[] =
        "{'game': {'logo': 'a.jpg', 'icon': 'sheet/1', 'limits': {'bullets': 10, 'objects': 10}},"
        " 'scenes': {'here': {'objects': [{'sprite': 'a'}, {'sprite': 'ship.png'}, {'sprite': 'sheet/a'},"
        "  {'sprite': 'spin', 'components': {'animator': {'clips': {'own': 'spin'}}}},"
        "  {'sprite': 'sheet', 'tags': ['hero'], 'components': {'controls': {}, 'motion': {},"
        "   'rules': {'step': {'if': {'every': 40}, 'then': {'play': 'listed'}}},"
        "   'animator': {'clips': {'listed': {'sprite': 'sheet/spin', 'rootMotion': [[1, 0]], 'events': {'do': "
        "'aim'}}},"
        "    'choose': [{'clip': 'listed', 'if': 'moving'}]}}}]}}}";
    static ContentRequest request;
    if (!request.pack) {
        static const unsigned char pixels[32][32][4];
        request = write_small_pack(game);
        stbi_write_png(write_text(request.pack, "images/sheet.png", ""), 32, 32, 4, pixels, 0);
    }
    const char *name = file_for_atlas_input(text);
    put_file(request.pack, name, text, size);
    Content *content = load(request);
    if (content) {
        cut_sprites(content);
    }
    Arena arena = {0};
    remove(file_join(&arena, request.pack, name));
    arena_free(&arena);
    return play_content(content);
}

static bool run_save(const char *text, size_t size)
{
    static const char *folder;
    static const char *set_aside;
    static Content *content;
    if (!folder) {
        ContentText file = sample();
        folder = scratch_folder();
        set_aside = formatted("%s/save.json.damaged-1", folder);
        content = load((ContentRequest){.texts = &file, .text_count = 1});
    }
    put_file(folder, "save.json", text, size);
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Game *game = saves_read(folder, "1", content, NULL, &diagnostics);
    require(game || diagnostics.errors > 0, "a save that doesn't load says why");
    saves_list(folder, content, &arena, &diagnostics);
    history_read(folder, content, &arena, &diagnostics);
    if (game) {
        Autopilot *autopilot = autopilot_create(content, SKILL_HUMAN, 1);
        autopilot_input(autopilot, game);
        autopilot_destroy(autopilot);
        play(game, STEPS);
        play_with_saved_copy(game);
    }
    game_destroy(game);
    diagnostics_free(&diagnostics);
    arena_free(&arena);
    remove(set_aside);
    return game != NULL;
}

static bool run_replay(const char *text, size_t size)
{
    Diagnostics diagnostics = {0};
    Replay replay;
    Playback playback = {0};
    bool read = replay_parse(&replay, "input", text, size, &diagnostics);
    Content *content =
        read ? replay_load_content(&replay, 0, (ContentRequest){.schema = schema()}, &diagnostics) : NULL;
    require(content || diagnostics.errors > 0, "a replay that doesn't load says why");
    bool plays = is_worth_playing(content) &&
                 playback_open(&playback, &replay, content, (ContentRequest){.schema = schema()}, &diagnostics);
    if (plays) {
        playback_seek(&playback, 2 * STEPS);
        playback_seek(&playback, playback.position / 2);
        Run run;
        run_take_over(&run, &replay, &playback, REWIND_STEPS);
        for (int32_t i = 0; i < STEPS / 2; i++) {
            run_step(&run, &(InputState){.held = action_bit(ACTION_FIRE)});
        }
        run_rewind(&run, STEPS);
        run_end(&run);
    }
    playback_close(&playback);
    content_free(content);
    replay_free(&replay);
    diagnostics_free(&diagnostics);
    return plays;
}

const FuzzTarget fuzz_targets[FUZZ_TARGET_COUNT] = {
    {"content", run_content}, {"expression", run_expression}, {"bulletml", run_bulletml},     {"atlas", run_atlas},
    {"save", run_save},       {"replay", run_replay},         {"archive", archive_target_run}};

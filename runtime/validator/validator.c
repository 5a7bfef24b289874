// Implements starcrypt-validate: its options, the order of its checks, and its summary.
#include "validator/validator.h"

#include "audio/decoder.h"
#include "cli/launch.h"
#include "combat/enemy_controller.h"
#include "content/assets/asset_check.h"
#include "content/encode.h"
#include "content/load.h"
#include "input/bindings.h"
#include "look/sounds.h"
#include "typeset/font_check.h"
#include "validator/checkpoints.h"
#include "validator/report_page.h"

#include <SDL.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const Program program = {
    .name = "starcrypt-validate",
    .operands = 1,
    .usage = "[PACK] [--mod DIR]... [options]",
    .summary =
        "Checks the built-in pack, or PACK, with any mods over it, and decodes every image and sound.\n"
        "Each problem is shown with its file, line and column. With --play, the autopilot then plays every wave,\n"
        "scene and dungeon, to find those that cannot end, that it cannot clear, or that are suddenly much harder.",
    .examples = "  starcrypt-validate\n"
                "  starcrypt-validate --mod my-mod --strict\n"
                "  starcrypt-validate my-pack --format json\n"
                "  starcrypt-validate --play --report report.html\n"
                "  starcrypt-validate --wave 12 --replays replays\n",
};

typedef struct {
    ContentOptions content;
    const char *places[SCHEMA_ITEM_CAPACITY]; // for each mode, the only place to play, or NULL
    const char *report, *replay_folder;
    int32_t jobs; // 0 if not given
    bool play, strict, as_json;
} ValidatorOptions;

static const char *read_format(void *member, const char *value)
{
    bool *as_json = member;
    *as_json = strcmp(value, "json") == 0;
    return *as_json || strcmp(value, "text") == 0 ? NULL : "text or json";
}

#define SETS(member) .offset = offsetof(ValidatorOptions, member)

static const OptionDef table[] = {
    {"--play", NULL, "have the autopilot play every wave, scene and dungeon", SETS(play)},
    {"--report", "FILE.html", "play, and write a page with the results, charts and maps", SETS(report)},
    {"--replays", "DIR", "play, and write a replay of each place into this folder", SETS(replay_folder)},
    {"--jobs", "N", "play on N threads, rather than on every core", SETS(jobs), options_read_count},
    {"--strict", NULL, "fail on warnings too", SETS(strict)},
    {"--format", "text|json", "how to print the result", SETS(as_json), read_format},
    {0},
};

static void add_place_options(OptionParser *parser, const Schema *schema, ValidatorOptions *options)
{
    const char **place = options->places;
    int32_t cursor = 0;
    for (const Mode *mode; (mode = mode_next(schema, &cursor)); place++) {
        const TrialType *type = trial_type_find(schema, mode);
        if (type && type->single_place_help) {
            const char *name = arena_format(&parser->arena, "--%s", mode->place_key);
            options_add_one(parser, (OptionDef){name, "ID", type->single_place_help, .before = "--report"},
                            (void *)place);
        }
    }
}

static void decode_sounds(const Content *content, Diagnostics *diagnostics)
{
    Arena arena = {0};
    const Assets *assets = content->assets;
    const bool *is_music = sounds_find_music(&arena, content);
    for (int32_t i = 0; i < assets->sound_names.count; i++) {
        if (assets->sounds[i].path) {
            decoder_check(&assets->sounds[i], is_music[i], (SoundReport){diagnostics, SEVERITY_ERROR});
        }
    }
    arena_free(&arena);
}

// After any other error, a table may not have been read.
static bool lacks_only_fonts(const Diagnostics *diagnostics)
{
    int32_t count = 0;
    for (int32_t i = 0; i < diagnostics->count; i++) {
        const Diagnostic *problem = &diagnostics->items[i];
        count += problem->severity == SEVERITY_ERROR && strcmp(problem->code, "missing-font") == 0;
    }
    return count == diagnostics->errors;
}

static void check_fonts(Home home, const Content *content, Diagnostics *diagnostics)
{
    const char *problem = NULL;
    FontSet *fonts = font_set_open(home.fonts, &diagnostics->arena, &problem);
    if (fonts) {
        font_check(fonts, content, SEVERITY_ERROR, diagnostics);
    } else {
        diagnostics_add(
            diagnostics,
            (Diagnostic){.severity = SEVERITY_ERROR, .code = "bad-font", .file = home.fonts, .message = problem});
    }
    font_set_close(fonts);
}

static const char *counted(Arena *arena, int32_t count, const char *one, const char *many)
{
    return arena_format(arena, "%d %s", count, count == 1 ? one : many);
}

// Lists how many places each mode has. A mode without any is left out, unless it is the first.
static const char *count_places(Arena *arena, const Content *content)
{
    const char *text = "";
    int32_t cursor = 0;
    for (const Mode *mode; (mode = mode_next(&content->schema, &cursor));) {
        int32_t count = content_count(content, mode->places);
        if (!mode->is_tool && (count > 0 || !text[0])) {
            text = arena_format(arena, "%s%d %s%s, ", text, count, mode->place_key, count == 1 ? "" : "s");
        }
    }
    return text;
}

static void print_text(Played *played, const Diagnostics *diagnostics)
{
    const Content *content = played->content;
    Arena *arena = &played->arena;
    played_print(played, stdout);
    diagnostics_print(diagnostics, stdout);
    printf("%s%s, %s in %s%s, %s and %s\n", diagnostics->count > 0 ? "\n" : "",
           counted(arena, diagnostics->errors, "error", "errors"),
           counted(arena, diagnostics->warnings, "warning", "warnings"), count_places(arena, content),
           counted(arena, content_count(content, &enemy_table), "enemy", "enemies"),
           counted(arena, content->assets->image_count, "image", "images"),
           counted(arena, content->assets->sound_names.count, "sound", "sounds"));
}

// A mod that is checked as if it were a pack lacks the names that it takes from the pack beneath.
static bool looks_like_mod(const ValidatorOptions *options, const Content *content, const Diagnostics *diagnostics)
{
    bool lacks_names = false;
    for (int32_t i = 0; i < diagnostics->count; i++) {
        lacks_names |= strcmp(diagnostics->items[i].code, "unknown-name") == 0;
    }
    bool has_game = false;
    int32_t cursor = 0;
    for (const Mode *mode; (mode = mode_next(&content->schema, &cursor));) {
        const TrialType *type = trial_type_find(&content->schema, mode);
        has_game |=
            !mode->is_tool && content_count(content, type && type->foundation ? type->foundation : mode->places) > 0;
    }
    return lacks_names && !has_game && options->content.pack && options->content.mod_count == 0;
}

static void print_json(Played *played, const Diagnostics *diagnostics)
{
    json_t *result = diagnostics_to_json(diagnostics);
    json_object_set_new(result, "played", played_to_json(played));
    json_dumpf(result, stdout, JSON_COMPACT | ENCODE_PRECISION);
    putchar('\n');
    json_decref(result);
}

// Returns the index of the mode of which the options name a single place, or NONE.
static int32_t single_mode(const ValidatorOptions *options)
{
    for (int32_t i = 0; i < COUNT_OF(options->places); i++) {
        if (options->places[i]) {
            return i;
        }
    }
    return NONE;
}

// Returns false if the options name a place that the content does not have.
static bool play(const ValidatorOptions *options, Played *played, Diagnostics *diagnostics)
{
    int32_t mode = single_mode(options);
    PlayRequest request = {mode == NONE ? NULL : mode_get(played->content, mode), NONE,
                           options->jobs > 0 ? options->jobs : SDL_GetCPUCount(), options->replay_folder,
                           .progress = stderr};
    if (request.mode &&
        !launch_find_place(&program, played->content, request.mode, options->places[mode], &request.place)) {
        return false;
    }
    played_run(played, request, diagnostics);
    int32_t cursor = 0;
    for (const Mode *other; !request.mode && (other = mode_next(&played->content->schema, &cursor));) {
        if (!other->is_tool && !trial_type_find(&played->content->schema, other) &&
            content_count(played->content, other->places) > 0) {
            fprintf(stderr, "%s: the %s are not played; to try one, use starcrypt-sim run --%s ID --autopilot\n",
                    program.name, other->places->name, other->place_key);
        }
    }
    return true;
}

static int check(const ValidatorOptions *options, const Content *content, Played *played, Diagnostics *diagnostics)
{
    bool is_sound = diagnostics->errors == 0;
    bool has_texts = lacks_only_fonts(diagnostics);
    bool wants_play = options->play || single_mode(options) != NONE || options->report || options->replay_folder;
    bool can_play = is_sound && launch_check_playable(&options->content, content, SEVERITY_WARNING, diagnostics);
    if (is_sound) {
        bindings_check(content, diagnostics);
        checkpoints_check(content, diagnostics);
    }
    if (has_texts) {
        check_fonts(options->content.home, content, diagnostics);
    }
    asset_check_images(content->assets, NULL, diagnostics);
    decode_sounds(content, diagnostics);
    if (wants_play && can_play && !play(options, played, diagnostics)) {
        return EXIT_USAGE;
    }
    if (wants_play && !is_sound) {
        fprintf(stderr, "%s: nothing is played until the errors are fixed\n", program.name);
    }
    diagnostics_sort(diagnostics);
    if (options->report && !report_page_write(options->report, played, diagnostics)) {
        const char *message = arena_format(&diagnostics->arena, "cannot write the report: %s", strerror(errno));
        diagnostics_add(diagnostics, (Diagnostic){.severity = SEVERITY_ERROR,
                                                  .code = "save-failed",
                                                  .file = options->report,
                                                  .message = message});
    }
    (options->as_json ? print_json : print_text)(played, diagnostics);
    if (!options->as_json && looks_like_mod(options, content, diagnostics)) {
        puts("This was checked as a whole pack. If it is a mod, name it with --mod.");
    }
    return diagnostics->errors == 0 && (diagnostics->warnings == 0 || !options->strict) ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

int validator_main(int argc, char **argv, const Schema *schema)
{
    ValidatorOptions options = {0};
    OptionParser parser = {.program = &program};
    content_options_add(&parser, &options.content);
    options_add(&parser, table, &options, NULL);
    add_place_options(&parser, schema, &options);
    int status = options_parse(&parser, argc, argv);
    if (status != NONE) {
        return status;
    }
    const char *pack = parser.operands[0];
    if (pack && options.content.pack) {
        return options_misuse(&program, "there are two packs, \"%s\" and \"%s\"; name one", pack, options.content.pack);
    }
    options.content.pack = pack ? pack : options.content.pack;

    Diagnostics diagnostics = {0};
    ContentRequest request = launch_request(&options.content, schema, SEVERITY_ERROR);
    Content *content = content_load_anyway(&request, &diagnostics);
    Played played = played_open(content);
    status = check(&options, content, &played, &diagnostics);
    played_close(&played);
    diagnostics_free(&diagnostics);
    content_free(content);
    SDL_Quit();
    return options_finish(&program, status);
}

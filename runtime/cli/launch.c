#include "cli/launch.h"

#include "base/file.h"
#include "base/text.h"
#include "kit/rules/signals.h"
#include "look/string_table.h"
#include "modes/scene/scenes.h"
#include "modes/shooter/waves.h"
#include "storage/saves.h"

#include <string.h>

ContentRequest launch_request(const Options *options, const Schema *schema, Severity missing_asset)
{
    return (ContentRequest){
        .schema = schema,
        .home = STARCRYPT_HOME,
        .pack = options->pack,
        .mods = options->mods,
        .mod_count = options->mod_count,
        .missing_asset = missing_asset,
    };
}

bool launch_check_playable(const Options *options, const Content *content, Severity severity, Diagnostics *diagnostics)
{
    if (!game_first_mode(content)) {
        diagnostics_add(diagnostics,
                        (Diagnostic){.severity = severity,
                                     .code = "nothing-to-play",
                                     .file = options->pack ? options->pack : "content",
                                     .message = "this pack has no waves or scenes, so there is nothing to play; if "
                                                "it is a mod, name it with --mod"});
    }
    return game_first_mode(content);
}

Content *launch_content(const Options *options, const Schema *schema, Diagnostics *diagnostics)
{
    ContentRequest request = launch_request(options, schema, SEVERITY_WARNING);
    Content *content = content_load(&request, diagnostics);
    if (content && !launch_check_playable(options, content, SEVERITY_ERROR, diagnostics)) {
        content_free(content);
        return NULL;
    }
    return content;
}

// `listed` has the same ids as `table`, in the order in which to show them.
static bool find_entry(const Options *options, const Content *content, const TableType *table, const TableType *listed,
                       const char *id, int32_t *index)
{
    enum { MOST_LISTED = 6 };
    *index = id ? content_find(content, table, id) : NONE;
    if (!id || *index != NONE) {
        return true;
    }
    Arena arena = {0};
    int32_t count = content_count(content, listed);
    const char *known = count > 0 ? content_id(content, listed, 0) : "none";
    for (int32_t i = 1; i < count; i++) {
        if (i < MOST_LISTED - 1 || i == count - 1) {
            bool after_gap = i >= MOST_LISTED;
            known = arena_format(&arena, "%s%s%s", known, after_gap ? " ... " : ", ", content_id(content, listed, i));
        }
    }
    options_misuse(options->program, "no %s is named \"%s\"; the pack has %s", table->noun, id, known);
    arena_free(&arena);
    return false;
}

bool launch_find_wave(const Options *options, const Content *content, int32_t *wave)
{
    return find_entry(options, content, &wave_table, &wave_order_table, options->wave, wave);
}

bool launch_check_language(const Options *options, const Content *content)
{
    int32_t language = NONE;
    return find_entry(options, content, &language_table, &language_table, options->language, &language);
}

bool launch_game_options(const Options *options, const Content *content, uint64_t usual_seed, GameOptions *result)
{
    *result = GAME_OPTIONS(options->has_seed ? options->seed : usual_seed);
    result->life = options->life;
    result->invulnerable = options->invulnerable;
    result->mode = options->wave ? MODE_SHOOTER : options->scene ? MODE_SCENE : NONE;
    if (options->wave && options->scene) {
        options_misuse(options->program, "--wave and --scene each say where to start; give only one");
        return false;
    }
    return (options->scene ? find_entry(options, content, &scene_table, &scene_table, options->scene, &result->place)
                           : launch_find_wave(options, content, &result->place)) &&
           find_entry(options, content, &difficulty_table, &difficulty_table, options->difficulty, &result->difficulty);
}

const char *launch_save_folder(const Options *options, Arena *arena)
{
    const char *folder = options->save_dir ? options->save_dir : file_user_folder(arena);
    return folder ? folder : ".";
}

Game *launch_game(const Options *options, const Content *content, GameOptions game_options, Diagnostics *diagnostics)
{
    if (!options->load) {
        return game_create(content, game_options);
    }
    Arena arena = {0};
    Game *game = saves_read(launch_save_folder(options, &arena), options->load, content, diagnostics);
    if (game && options->invulnerable) {
        game_make_invulnerable(game);
    }
    arena_free(&arena);
    return game;
}

void launch_warn_of_limits(const Options *options, const World *world)
{
    for (int32_t i = 0; i < world->event_count; i++) {
        const Event *event = &world->events[i];
        if (event->type == &pool_full_event) {
            fprintf(stderr,
                    "%s: warning: at step %d the pool of %s is full, so spawns are dropped; raise game.limits.%s\n",
                    options->program->name, world->state->step, event->detail,
                    strcmp(event->detail, "bullets") == 0 ? "bullets" : "objects");
        }
        if (event->type == &rules_cut_event) {
            fprintf(stderr,
                    "%s: warning: at step %d the rules of \"%s\" were cut short; do they set each other off without "
                    "end, or "
                    "search thousands of objects in each step?\n",
                    options->program->name, world->state->step, event->object_name);
        }
    }
}

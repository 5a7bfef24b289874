// Loads the content that the options name, and looks up in it where the game starts.
#include "cli/launch.h"

#include "autopilot/autopilot.h"
#include "base/file.h"
#include "base/text.h"
#include "cli/mode_cli.h"
#include "combat/enemy_controller.h"
#include "combat/patterns/emitters.h"
#include "combat/patterns/scripted_bullets.h"
#include "combat/shots/tails.h"
#include "kit/rules/signals.h"
#include "kit/scripts/rule_scripts.h"
#include "storage/pack_folder.h"
#include "world/work.h"

#include <string.h>
#include <time.h>

ContentRequest launch_request(const ContentOptions *options, const Schema *schema, Severity missing_asset)
{
    return (ContentRequest){
        .schema = schema,
        .home = options->home.folder,
        .pack = options->pack,
        .mods = options->mods,
        .mod_count = options->mod_count,
        .menu_mod_count = options->menu_mod_count,
        .missing_asset = missing_asset,
    };
}

bool launch_check_playable(const ContentOptions *options, const Content *content, Severity severity,
                           Diagnostics *diagnostics)
{
    bool is_playable = options->needs_no_game || game_first_mode(content);
    if (!is_playable) {
        const char *message = "this pack has no waves, scenes or dungeons, so there is nothing to play; if it is a "
                              "mod, name it with --mod";
        const char *file = options->pack ? options->pack : "content";
        diagnostics_add(diagnostics, (Diagnostic){severity, "nothing-to-play", file, .message = message});
    }
    return is_playable;
}

Content *launch_content(const ContentOptions *options, const Schema *schema, Diagnostics *diagnostics)
{
    ContentRequest request = launch_request(options, schema, SEVERITY_WARNING);
    return launch_load(options, &request, diagnostics);
}

Content *launch_load(const ContentOptions *options, const ContentRequest *request, Diagnostics *diagnostics)
{
    Content *content = content_load(request, diagnostics);
    if (content && !launch_check_playable(options, content, SEVERITY_ERROR, diagnostics)) {
        content_free(content);
        return NULL;
    }
    return content;
}

// `listed` has the same ids as `table`, in the order in which to show them.
static bool find_entry(const Program *program, const Content *content, const TableType *table, const TableType *listed,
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
    Suggestion suggestion = {.word = id};
    for (int32_t i = 0; i < count && count > MOST_LISTED && !table->numbered; i++) {
        suggestion_offer(&suggestion, content_id(content, listed, i));
    }
    options_misuse(program, "no %s is named \"%s\"%s", table->noun, id,
                   suggestion.best ? suggestion_phrase(&suggestion, &arena)
                                   : arena_format(&arena, "; the pack has %s", known));
    arena_free(&arena);
    return false;
}

bool launch_find_entry(const Program *program, const Content *content, const TableType *table, const char *id,
                       int32_t *index)
{
    return find_entry(program, content, table, table, id, index);
}

bool launch_find_place(const Program *program, const Content *content, const Mode *mode, const char *id, int32_t *index)
{
    return find_entry(program, content, mode->places, mode->place_order ? mode->place_order : mode->places, id, index);
}

int32_t launch_today(void)
{
    struct tm today;
    gmtime_r(&(time_t){time(NULL)}, &today);
    return (today.tm_year + 1900) * 10000 + (today.tm_mon + 1) * 100 + today.tm_mday;
}

static void report_several_places(const Program *program, const Content *content)
{
    Arena arena = {0};
    const char *names = NULL;
    for (int32_t i = 0; i < mode_count(content); i++) {
        names = options_join(&arena, names, arena_format(&arena, "--%s", mode_get(content, i)->place_key),
                             i == mode_count(content) - 1);
    }
    options_misuse(program, "%s each say where to start; give only one", names);
    arena_free(&arena);
}

static bool find_place(const StartOptions *options, const Content *content, GameOptions *result)
{
    if (start_options_count_places(options) > 1) {
        report_several_places(options->program, content);
        return false;
    }
    for (int32_t i = 0; i < mode_count(content); i++) {
        const char *id = start_options_get(options, mode_get(content, i)->place_key).text;
        if (id) {
            result->mode = i;
            return launch_find_place(options->program, content, mode_get(content, i), id, &result->place);
        }
    }
    return true;
}

static bool apply_mode_options(const StartOptions *options, const Content *content, GameOptions *result)
{
    for (int32_t i = 0; i < mode_count(content); i++) {
        const ModeCli *cli = mode_cli_find(&content->schema, mode_get(content, i));
        if (cli->apply && !cli->apply(options, content, result)) {
            return false;
        }
    }
    return true;
}

static bool find_duel(const StartOptions *options, const Content *content, GameOptions *result)
{
    if (options->phase > 0 && !options->enemy) {
        options_misuse(options->program, "--phase needs an enemy: --enemy ID");
        return false;
    }
    if (!launch_find_entry(options->program, content, &enemy_table, options->enemy, &result->duel.enemy)) {
        return false;
    }
    if (!options->enemy) {
        return true;
    }
    int32_t phases = enemy_get(content, result->duel.enemy)->phases.count + 1;
    if (options->phase > phases) {
        options_misuse(options->program, "--phase must be at most %d, the last phase of \"%s\"", phases,
                       options->enemy);
        return false;
    }
    result->duel.phase = options->phase > 0 ? options->phase : 1;
    // The duel is staged where the enemy is met, in the first mode that has such a place.
    for (int32_t i = 0; i < mode_count(content); i++) {
        const ModeCli *cli = mode_cli_find(&content->schema, mode_get(content, i));
        if (cli->find_enemy && (result->mode == NONE || result->mode == i)) {
            cli->find_enemy(options, content, result);
        }
    }
    return true;
}

bool launch_game_options(const StartOptions *options, const Content *content, uint64_t usual_seed, GameOptions *result)
{
    *result = GAME_OPTIONS(options->has_seed ? options->seed : usual_seed);
    result->life = options->life;
    result->invulnerable = options->invulnerable;
    if (!find_place(options, content, result) || !apply_mode_options(options, content, result) ||
        !find_duel(options, content, result)) {
        return false;
    }
    const Mode *mode = game_options_mode(content, *result);
    if (options->autopilot != NONE && !options->load && !pilot_find(&content->schema, mode)) {
        options_misuse(options->program, "the autopilot cannot play the mode \"%s\"", mode->name);
        return false;
    }
    if (!options->has_seed && mode->place_seed) {
        int32_t place = result->place != NONE ? result->place : mode->first_place(content);
        result->seed = mode->place_seed(content, place, usual_seed, launch_today());
    }
    return launch_find_entry(options->program, content, &difficulty_table, options->difficulty, &result->difficulty);
}

const char *launch_save_folder(const StartOptions *options, Arena *arena)
{
    const char *folder = options->save_dir ? options->save_dir : file_user_folder(arena);
    return folder ? folder : ".";
}

const char *launch_pack_folder(const StartOptions *options, const Content *content, Arena *arena,
                               Diagnostics *diagnostics)
{
    return pack_folder_open(launch_save_folder(options, arena), game_def(content)->id, arena, diagnostics);
}

Game *launch_game(const StartOptions *options, const Content *content, GameOptions game_options, PlayPeriod *period,
                  Diagnostics *diagnostics)
{
    if (!options->load) {
        return game_create(content, game_options);
    }
    Arena arena = {0};
    Game *game = saves_read(launch_pack_folder(options, content, &arena, diagnostics), options->load, content, period,
                            diagnostics);
    if (game && options->invulnerable) {
        game_make_invulnerable(game);
    }
    arena_free(&arena);
    return game;
}

// A higher limit on objects makes none of these larger.
static bool is_pool_of_patterns(const char *name)
{
    return name == scripted_bullet_pool.name || name == pattern_thread_pool.name || name == pattern_frame_pool.name ||
           name == helper_pool.name || name == barrage_pool.name || name == tail_pool.name;
}

const char *launch_explain_limit(const Event *event, Arena *arena)
{
    if (event->type == &pool_full_event &&
        (event->detail == rule_thread_pool.name || event->detail == rule_frame_pool.name)) {
        return "too many scripts are running, so some were stopped; does a script start or call itself without end? If "
               "not, raise game.limits.objects";
    }
    if (event->type == &pool_full_event && is_pool_of_patterns(event->detail)) {
        return arena_format(arena,
                            "patterns have filled the pool of %s, so some of their bullets or scripts were left out; "
                            "does a pattern fire or call itself without end?",
                            event->detail);
    }
    if (event->type == &pool_full_event) {
        return arena_format(arena, "the pool of %s is full, so spawns are dropped; raise game.limits.%s", event->detail,
                            strcmp(event->detail, "bullets") == 0 ? "bullets" : "objects");
    }
    if (event->type == &rules_cut_event) {
        return arena_format(arena,
                            "the rules of \"%s\" were cut short; do they repeat without a wait, set each other off "
                            "without end, or search "
                            "thousands of objects in each step?",
                            event->object_name);
    }
    return event->type == &work_cut_event ? work_explain_cut(event) : NULL;
}

void launch_warn_of_limits(const StartOptions *options, const World *world)
{
    for (int32_t i = 0; i < world->event_count; i++) {
        Arena scratch = {0};
        const char *limit = launch_explain_limit(&world->events[i], &scratch);
        if (limit) {
            fprintf(stderr, "%s: warning: at step %d %s\n", options->program->name, world->state->step, limit);
        }
        arena_free(&scratch);
    }
}

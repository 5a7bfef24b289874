#include "cli/launch.h"

#include "base/file.h"
#include "base/text.h"
#include "kit/rules/signals.h"
#include "look/string_table.h"
#include "modes/dungeon/monsters.h"
#include "modes/dungeon/presets.h"
#include "modes/shooter/waves.h"
#include "storage/pack_folder.h"

#include <string.h>
#include <time.h>

ContentRequest launch_request(const Options *options, const Schema *schema, Severity missing_asset)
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

bool launch_check_playable(const Options *options, const Content *content, Severity severity, Diagnostics *diagnostics)
{
    if (!game_first_mode(content)) {
        diagnostics_add(diagnostics,
                        (Diagnostic){.severity = severity,
                                     .code = "nothing-to-play",
                                     .file = options->pack ? options->pack : "content",
                                     .message =
                                         "this pack has no waves, scenes or dungeons, so there is nothing to play; if "
                                         "it is a mod, name it with --mod"});
    }
    return game_first_mode(content);
}

Content *launch_content(const Options *options, const Schema *schema, Diagnostics *diagnostics)
{
    ContentRequest request = launch_request(options, schema, SEVERITY_WARNING);
    return launch_load(options, &request, diagnostics);
}

Content *launch_load(const Options *options, const ContentRequest *request, Diagnostics *diagnostics)
{
    Content *content = content_load(request, diagnostics);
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
    Suggestion suggestion = {.word = id};
    for (int32_t i = 0; i < count && count > MOST_LISTED && !table->numbered; i++) {
        suggestion_offer(&suggestion, content_id(content, listed, i));
    }
    options_misuse(options->program, "no %s is named \"%s\"%s", table->noun, id,
                   suggestion.best ? suggestion_phrase(&suggestion, &arena)
                                   : arena_format(&arena, "; the pack has %s", known));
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

uint64_t launch_dungeon_seed(const Content *content, int32_t dungeon, uint64_t usual)
{
    struct tm today;
    gmtime_r(&(time_t){time(NULL)}, &today);
    return dungeon_seed(dungeon_get(content, dungeon), usual,
                        (today.tm_year + 1900) * 10000 + (today.tm_mon + 1) * 100 + today.tm_mday);
}

static bool find_place(const Options *options, const Content *content, GameOptions *result)
{
    if ((options->wave != NULL) + (options->scene != NULL) + (options->dungeon != NULL) > 1) {
        options_misuse(options->program, "--wave, --scene and --dungeon each say where to start; give only one");
        return false;
    }
    if (options->room && (!options->edit || options->wave || options->scene)) {
        options_misuse(options->program, "--room says where the editor starts: --edit --room ID");
        return false;
    }
    int32_t room = NONE;
    if (!find_entry(options, content, &layout_table, &layout_table, options->room, &room)) {
        return false;
    }
    if (options->floor > 0 && !options->dungeon) {
        options_misuse(options->program, "--floor needs a dungeon: --dungeon PRESET");
        return false;
    }
    result->mode = options->wave ? MODE_SHOOTER : options->scene ? MODE_SCENE : options->dungeon ? MODE_DUNGEON : NONE;
    if (!options->scene && !options->dungeon) {
        result->mode = options->room && dungeon_ranked(content, 0) != NONE ? MODE_DUNGEON : result->mode;
        return launch_find_wave(options, content, &result->place);
    }
    const TableType *places = game_modes[result->mode]->places;
    return find_entry(options, content, places, places, options->scene ? options->scene : options->dungeon,
                      &result->place);
}

// Where the enemy is met: its first wave, or else the first floor that may draw it.
static void find_home(const Options *options, const Content *content, GameOptions *result)
{
    enum { FLOORS_TRIED = 16 };
    for (int32_t place = 0; place < content_count(content, &wave_table) && result->mode == NONE; place++) {
        if (wave_find_enemy(wave_get(content, wave_at_place(content, place)), result->duel.enemy)) {
            result->mode = MODE_SHOOTER;
            result->place = wave_at_place(content, place);
        }
    }
    int32_t dungeon = options->dungeon ? result->place : result->mode == NONE ? dungeon_ranked(content, 0) : NONE;
    for (int32_t floor = 1; dungeon != NONE && floor <= FLOORS_TRIED && options->floor == 0; floor++) {
        if (monsters_suit(content, result->duel.enemy, dungeon_rules(dungeon_get(content, dungeon), floor).theme)) {
            result->mode = MODE_DUNGEON;
            result->place = dungeon;
            result->depth = floor - 1;
            return;
        }
    }
}

static bool find_duel(const Options *options, const Content *content, GameOptions *result)
{
    if (options->phase > 0 && !options->enemy) {
        options_misuse(options->program, "--phase needs an enemy: --enemy ID");
        return false;
    }
    if (!find_entry(options, content, &enemy_table, &enemy_table, options->enemy, &result->duel.enemy)) {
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
    find_home(options, content, result);
    return true;
}

bool launch_game_options(const Options *options, const Content *content, uint64_t usual_seed, GameOptions *result)
{
    *result = GAME_OPTIONS(options->has_seed ? options->seed : usual_seed);
    result->life = options->life;
    result->invulnerable = options->invulnerable;
    result->depth = options->floor > 0 ? options->floor - 1 : 0;
    if (!find_place(options, content, result) || !find_duel(options, content, result)) {
        return false;
    }
    const Mode *mode = game_options_mode(content, *result);
    if (mode->kind == MODE_DUNGEON) {
        int32_t dungeon = result->place != NONE ? result->place : mode->first_place(content);
        int32_t floors = dungeon_get(content, dungeon)->floors;
        if (floors > 0 && options->floor > floors) {
            options_misuse(options->program, "--floor must be at most %d, the last floor of \"%s\"", floors,
                           options->dungeon);
            return false;
        }
        result->seed = options->has_seed ? result->seed : launch_dungeon_seed(content, dungeon, usual_seed);
    }
    return find_entry(options, content, &difficulty_table, &difficulty_table, options->difficulty, &result->difficulty);
}

const char *launch_save_folder(const Options *options, Arena *arena)
{
    const char *folder = options->save_dir ? options->save_dir : file_user_folder(arena);
    return folder ? folder : ".";
}

const char *launch_pack_folder(const Options *options, const Content *content, Arena *arena, Diagnostics *diagnostics)
{
    return pack_folder_open(launch_save_folder(options, arena), game_def(content)->id, arena, diagnostics);
}

Game *launch_game(const Options *options, const Content *content, GameOptions game_options, Sitting *sitting,
                  Diagnostics *diagnostics)
{
    if (!options->load) {
        return game_create(content, game_options);
    }
    Arena arena = {0};
    Game *game = saves_read(launch_pack_folder(options, content, &arena, diagnostics), options->load, content, sitting,
                            diagnostics);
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

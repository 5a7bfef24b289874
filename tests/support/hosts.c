// Builds the smallest game for each host, lays a trial's content over it, and plays it.
#include "support/hosts.h"

#include "combat/weapons.h"
#include "content/load.h"
#include "support/packs.h"
#include "world/prefabs.h"

#include <string.h>

static const char common[] =
    "{'game': {'limits': {'bullets': 200, 'objects': 40}}, 'gameArea': {'enemyBottom': 0, 'heroTop': 480},"
    " 'variables': {'counter': 0}, 'effects': {'puff': {'shake': 1}}, 'sounds': {'zap': {'file': 'zap.wav'}},"
    " 'heroWeapons': {'gun': {}, 'piece': {'speed': 1}}, 'enemyWeapons': {'gun': {}, 'piece': {'speed': 1}, 'quick': "
    "{'intensity': 9}, 'dancer': {'pattern': 'dance'}},"
    " 'patterns': {'single': ['fire', 'wait']},"
    " 'scripts': {'reward': {'with': {'points': 1}, 'do': [{'wait': 3}, {'score': 'points'}]}},"
    " 'movements': {'circle': {'movements': [{'type': 'orbit'}]}},"
    " 'enemies': {'guest': {}, 'post': {'components': {'hurtbox': {'active': false}}}, 'moody': {'phases': [{'after': "
    "5}]}},"
    " 'prefabs': {'guest': {}, 'prop': {},"
    "  'floor': {'position': [0, 15], 'body': {'type': 'static', 'width': 80, 'height': 10},"
    "   'components': {'solid': {'oneWay': true}}},"
    "  'partner': {'position': [80, 0], 'body': {'width': 20, 'height': 20},"
    "   'components': {'health': {'life': 50}, 'hurtbox': {}, 'motion': {}, 'respawn': {}}}}}";

static const char host_members[] = "'forward': 'right', 'body': {'width': 20, 'height': 20},"
                                   " 'components': {'health': {'life': 10}, 'hurtbox': {}, 'motion': {'speed': 2}}";

#define HOSTILE_PARTNER "'partner': {'components': {'health': {'team': 1}}}"
#define HEROIC_PARTNER "'partner': {'tags': ['hero']}"
#define OPEN_ROW "'...............'"
#define OPEN_ROWS OPEN_ROW "," OPEN_ROW "," OPEN_ROW "," OPEN_ROW
#define ROOM(kind, middle) "'" kind "': {'kind': '" kind "', 'rows': [" OPEN_ROWS ", '" middle "', " OPEN_ROWS "]}"
#define EMPTY_ROOM(kind) ROOM(kind, "...............") ", "

typedef struct {
    const char *name, *object_name;
    const char *opening, *closing; // of the JSON around the host's members
    const char *stage;
    const char *own_gun, *own_gun_table;
} HostSetting;

static const HostSetting settings[] = {
    {"a wave's hero", "hero", "{'hero': {", "}}",
     "{'hero': {'position': [240, 144], 'invulnerability': 0}, 'prefabs': {" HOSTILE_PARTNER "},"
     " 'waves': {'1': {'enemies': [{'id': 'post', 'position': [600, 440]}]}}}",
     "{'ladder': {'1': {'weapons': [{'weapon': 'gun'}]}}}", "heroWeapons"},
    {"a wave's enemy", "host", "{'enemies': {'host': {", "}}}",
     "{'prefabs': {" HEROIC_PARTNER "},"
     " 'waves': {'1': {'enemies': [{'id': 'host', 'position': [240, 144]}, {'id': 'post', 'position': [600, 440]}]}}}",
     "{'enemies': {'host': {'weapons': [{'weapon': 'gun'}]}}}", "enemyWeapons"},
    {"a scene's object", "host", "{'prefabs': {'host': {", "}}}",
     "{'prefabs': {'host': {'components': {'health': {'team': 1}}}, " HEROIC_PARTNER "},"
     " 'scenes': {'here': {'objects': [{'prefab': 'host', 'position': [240, 144]}]}}}",
     "{'prefabs': {'host': {'components': {'weapons': {'weapons': [{'weapon': 'gun'}]}}}}}", "enemyWeapons"},
    {"a dungeon's hero", "host", "{'prefabs': {'host': {", "}}}",
     "{'prefabs': {'host': {'tags': ['hero'], 'components': {'controls': {}, 'motion': {'mode': 'topDown'}}},"
     "  " HOSTILE_PARTNER "},"
     " 'items': {'first': {'weapon': 'piece'}, 'second': {'weapon': 'piece'}}, 'themes': {'plain': {}},"
     " 'enemies': {'rat': {'components': {'monster': 'melee'}}, 'king': {'components': {'monster': 'boss'}}},"
     " 'rooms': {" EMPTY_ROOM("start") EMPTY_ROOM("normal") EMPTY_ROOM("treasure") EMPTY_ROOM("shop")
         EMPTY_ROOM("secret") ROOM("boss", ".......B.......") "},"
                                                              " 'dungeons': {'pit': {'themes': ['plain'], 'hero': "
                                                              "'host', 'weapons': ['first', 'second']}}}",
     "{'items': {'first': {'weapon': 'gun'}}}", "heroWeapons"},
};

static const HostSetting *setting_of(Host host)
{
    return &settings[__builtin_ctz((unsigned)host)];
}

const char *host_name(Host host)
{
    return setting_of(host)->name;
}

static const char *or_empty(const char *members)
{
    return members ? members : "";
}

static const char *on_host(Host host, const char *members)
{
    return formatted("%s%s%s", setting_of(host)->opening, or_empty(members), setting_of(host)->closing);
}

static int32_t period_of(const Trial *trial)
{
    return trial->period > 0 ? trial->period : 2 * TRIAL_STEPS;
}

// This is the one difference between the ways to fire. A mount takes a step to fire and then waits for its `intensity`,
// but a weapon in the hand counts that step as part of the wait.
static const char *on_weapon(const Trial *trial, Host host, Armament armament, const char *members)
{
    const char *intensity = formatted("%d", period_of(trial) - (host == DUNGEON_HERO ? 0 : 1));
    members = strchr(or_empty(members), '#') ? packs_edit(members, "#", intensity) : or_empty(members);
    return formatted("{'%s': {'gun': {%s}}}", armament == OWN_GUN ? setting_of(host)->own_gun_table : "enemyWeapons",
                     members);
}

static const char *arming(const Trial *trial, Host host, Armament armament)
{
    if (armament == FIRE_ACTION) {
        return on_host(host, formatted("'components': {'stateMachine': {'states': {'firing': {'enter': {'fire': 'gun', "
                                       "'offset': [10, 0]}, 'transitions': {'to': 'firing', 'after': %d}}}}}",
                                       period_of(trial)));
    }
    return armament == OWN_GUN ? setting_of(host)->own_gun : "{}";
}

// The home has an empty base pack, so that thousands of loads take little time.
static Content *load(const ContentText *texts, int32_t count, Diagnostics *diagnostics)
{
    static Schema schema;
    static const char *home;
    if (!home) {
        schema = game_schema();
        home = packs_create("{}").folder;
        write_text(home, "base/content/empty.json", "{}");
    }
    return content_load(&(ContentRequest){.schema = &schema, .home = home, .texts = texts, .text_count = count},
                        diagnostics);
}

static Content *load_trial(const Trial *trial, Host host, Armament armament, bool has_thing, Diagnostics *diagnostics)
{
    const char *thing = has_thing ? trial->thing : trial->instead;
    const char *pattern = trial->pattern ? trial->pattern : "'fire'";
    if (trial->is_pattern) {
        pattern = thing;
        thing = "'pattern': 'dance'";
    }
    bool is_weapon = armament != UNARMED;
    ContentText texts[] = {
        {"common.json", common},
        {"pattern.json", formatted("{'patterns': {'dance': {'with': {'pace': 1}, 'do': [%s]}}}", pattern)},
        {"host.json", on_host(host, host_members)},
        {"stage.json", setting_of(host)->stage},
        {"props.json",
         formatted("{'prefabs': {'partner': {%s}, 'prop': {%s}}}", or_empty(trial->partner), or_empty(trial->prop))},
        {"arming.json", arming(trial, host, armament)},
        {"timing.json",
         armament == OWN_GUN && !trial->needs_gun ? on_weapon(trial, host, armament, "'intensity': #") : "{}"},
        {"given.json", is_weapon ? on_weapon(trial, host, armament, trial->given) : on_host(host, trial->given)},
        {"enabler.json", on_host(host, trial->refused & (int32_t)host ? NULL : trial->enabler)},
        {"thing.json", is_weapon ? on_weapon(trial, host, armament, thing) : on_host(host, thing)},
    };
    for (int32_t i = 0; i < COUNT_OF(texts); i++) {
        texts[i].text = quoted(texts[i].text);
    }
    return load(texts, COUNT_OF(texts), diagnostics);
}

static ObjectId spawn(World *world, const char *id)
{
    const Blueprint *prefab = prefab_get(world->content, content_find(world->content, &prefab_table, id));
    return blueprint_spawn(world, prefab, NO_OBJECT, vec_add(HOST_PLACE, prefab->traits.position));
}

static void play_trial(const Trial *trial, const Content *content, Host host, Armament armament, Vec2 *seen)
{
    Game *game = game_create(content, GAME_OPTIONS(1));
    World *world = game->world;
    if (host == WAVE_ENEMY) {
        object_destroy(world, player_hero(world, 0)); // the partner is the hero instead
    }
    Observed observed = {trial, world, play_object(game, setting_of(host)->object_name), spawn(world, "partner")};
    spawn(world, "prop");
    if (trial->has_floor) {
        spawn(world, "floor");
    }
    // A gun that needs no trigger begins with a wait. Without that wait, every way to fire begins in the first step.
    const Pool *guns = world_pool(world, &gun_pool);
    for (int32_t i = 0; i < guns->count; i++) {
        ((Gun *)pool_at(guns, i))->clock.wait = 0;
    }
    game_settle(game);
    for (int32_t step = 1; step <= TRIAL_STEPS; step++) {
        InputState input = step >= 10 && step < 20 ? trial->input : IDLE;
        play_steps(game, 1, armament == OWN_GUN ? FIRING : input);
        seen[step - 1] = trial->observe(&observed);
    }
    game_destroy(game);
}

static bool is_at_key(const Diagnostic *diagnostic, const char *key)
{
    const char *marked = diagnostic->excerpt + diagnostic->mark_start;
    return strcmp(diagnostic->file, "thing.json") == 0 && text_after_folded(marked, formatted("\"%s\"", key));
}

TrialResult trial_run(const Trial *trial, Host host, Armament armament, bool has_thing)
{
    TrialResult result = {.problems = ""};
    Diagnostics diagnostics = {0};
    Content *content = load_trial(trial, host, armament, has_thing, &diagnostics);
    for (int32_t i = 0; i < diagnostics.count; i++) {
        const Diagnostic *problem = &diagnostics.items[i];
        if (strcmp(problem->code, "unused") != 0) {
            result.problems =
                formatted("%s\n  %s: %s: %s", result.problems, problem->file, problem->path, problem->message);
            result.is_refused |= is_at_key(problem, trial->name) && strcmp(problem->code, "unknown-key") != 0;
        }
    }
    result.has_error = !content;
    if (content) {
        play_trial(trial, content, host, armament, result.seen);
    }
    content_free(content);
    diagnostics_free(&diagnostics);
    return result;
}

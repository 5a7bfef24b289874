// Tests the warning `no-effect`: each cause that the loader reports, and the content that it must leave alone.
#include "kit/rules/language.h"
#include "support/packs.h"

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#define SCENE(objects) "'scenes': {'here': {'objects': [" objects "]}}"
#define OBJECT(components) "{" SCENE("{'components': {" components "}}") "}"
#define WAVE "'waves': {'1': {'enemies': [{'id': 'foe', 'position': [100, 100]}]}}"
#define ENEMY(tables, members) "{" tables "'enemies': {'foe': {" members "}}, " WAVE "}"
#define ARMED(members) ENEMY("'enemyWeapons': {'gun': {" members "}}, ", "'weapons': [{'weapon': 'gun'}]")
#define MOVEMENT(move) "'movements': {'way': {'movements': [{" move "}]}}, "
#define MOVING(move) ENEMY(MOVEMENT(move), "'movement': 'way'")
#define GUN "'enemyWeapons': {'gun': {}}, "
#define TURRET(members, key, mount) \
    "{" GUN SCENE("{" members "'components': {'rules': {'step': {'face': 'hero'}}, 'weapons': {" key \
                  "'weapons': [{'weapon': 'gun'" mount "}]}}}") "}"

typedef struct {
    const char *json;   // an @ marks the place of the one warning
    const char *reason; // a part of its message
} Case;

#define PATTERNED(patterns, members) \
    ENEMY("'patterns': {" patterns "}, 'enemyWeapons': {'ball': {}, 'gun': {'pattern': 'p', " members "}}, ", \
          "'weapons': [{'weapon': 'gun'}]")

static const Case reported[] = {
    {PATTERNED("'p': {'fire': 'ball', 'then': 'fire'}", "@'hitPoints': 5"), "weapons that it names"},
    {PATTERNED("'p': {'fire': true, 'hidden': true, 'then': {'call': 'q'}}, 'q': [{'fire': 'ball'}]", "@'turns': true"),
     "weapons that it names"},
    {OBJECT("'rules': {'start': @'jump'}"), "not a platformer"},
    {OBJECT("'motion': {'mode': 'topDown'}, 'rules': {@'landed': 'win'}"), "only a platformer"},
    {OBJECT("'rules': {'start': {'if': {'chance': 1}, 'else': {@'heal': 1}}}"), "\"health\""},
    {OBJECT("'rules': {'start': {'if': {@'life': 0}, 'then': 'win'}}"), "\"health\""},
    {OBJECT("'rules': {'start': {@'move': [1, 0]}}"), "cannot move"},
    {OBJECT("'rules': {'start': @'respawn'}"), "\"respawn\""},
    {OBJECT("'rules': {'start': {@'disable': 'drift'}}"), "does not have this component"},
    {OBJECT("'motion': {}, 'rules': {@'hitWall': 'win'}"), "never meets a wall"},
    {OBJECT("'stateMachine': {'states': {'a': {'transitions': {'to': 'a', 'on': @'entered'}}}}"), "\"sensor\""},
    {OBJECT("'stateMachine': {'states': {'a': null, 'b': {'exit': @'pulse'}}}"), "no \"hitbox\""},
    {OBJECT("'animator': {'clips': {'a': {'events': {'do': @'kill'}}}}"), "\"health\""},
    {OBJECT("'motion': {@'acceleration': 1}"), "free mover"},
    {OBJECT("'motion': {'mode': 'topDown', @'jumpHeight': 9}"), "only a platformer"},
    {OBJECT("'motion': {'mode': 'platformer', @'area': 'field'}"), "keep to an area"},
    {OBJECT("'motion': {@'turnDegrees': 5}"), "\"facesMovement\""},
    {OBJECT("'controls': {@'pointerSpeed': 2}"), "\"followsPointer\""},
    {OBJECT("'motion': {'mode': 'topDown'}, 'controls': {'followsPointer': true, @'pointerSpeed': 99}"),
     "raise that speed"},
    {OBJECT("'hitbox': {@'period': 2}"), "\"periodic\""},
    {OBJECT("@'bounty': 5"), "own \"health\""},
    {OBJECT("@'bounty': 5, 'health': {'destroyOnDeath': false}"), "\"destroyOnDeath\""},
    {OBJECT("'rules': {'start': {@'spawn': 'pickup', 'velocity': [1, 0]}}"), "\"velocity\" needs"},
    {ENEMY("", "'components': {'rules': {'start': {@'jump': 'hero'}}}"), "not a platformer"},
    {"{" SCENE("{'body': {'type': 'static'}, 'components': {@'path': {'points': [[9, 0]]}}}") "}", "static body"},
    {"{" SCENE("{'children': [{'components': {'motion': {@'area': 'field'}}}]}") "}", "keep to an area"},
    {"{" SCENE("{'children': [{'components': {'rules': {'start': {@'kill': 'parent'}}}}]}") "}", "\"health\""},
    {"{" SCENE("{'children': [{'name': 'arm'}], 'components': {'rules': {'start': {@'pulse': 'arm'}}}}") "}",
     "no \"hitbox\""},
    {"{'prefabs': {'frog': {'components': {'rules': {'start': @'jump'}}}}, " SCENE("'frog', {'prefab': 'frog'}") "}",
     "not a platformer"},
    {ENEMY("'prefabs': {'exit': {'components': {'rules': {'start': @'changeScene'}}}}, ",
           "'components': {'rules': {'died': {'spawn': 'exit'}}}"),
     "only in a scene"},
    {"{'enemies': {'foe': {'components': {'rules': {'start': @'release'}}}}, " SCENE(
         "{'components': {'rules': {'start': {'summon': 'foe'}}}}") "}",
     "only a dungeon's"},
    {ENEMY("", "'components': {'rules': {@'hit': 'win'}}"), "its shots do not"},
    {ENEMY("", "@'position': [1, 2]"), "gives it its position"},
    {ENEMY("", "'phases': [{'after': 5, @'isSyncWeapon': true}]"), "\"weapons\" beside it"},
    {ENEMY("", "'phases': [{'after': 5}], 'components': {'rules': {'start': {@'go': 'b'}}}, "
               "'children': [{'components': {'stateMachine': {'states': {'b': {}}}}}]"),
     "with this state"},
    {ENEMY(MOVEMENT(""), "@'movement': 'way', 'components': {'motion': {'mode': 'topDown'}}"), "mode \"free\""},
    {ENEMY(MOVEMENT(""),
           "'phases': [{'after': 5, @'movement': 'way'}], 'components': {'motion': {'mode': 'platformer'}}"),
     "mode \"free\""},
    {"{" MOVEMENT("") "'enemies': {'foe': {'components': {'motion': {'mode': 'topDown'}}}}, "
                      "'waves': {'1': {'enemies': [{'id': 'foe', 'position': [100, 100], @'movement': 'way'}]}}}",
     "mode \"free\""},
    {ENEMY(MOVEMENT("'type': 'dive'"), "'children': [{'components': {@'movement': 'way'}}]"),
     "cannot leave its parent"},
    {MOVING("'intensity': [{'min': 1, 'max': 2, @'repeat': 2}]"), "only a weapon's slot"},
    {MOVING("'intensity': {'min': 1, 'max': 2, @'type': 'pause'}"), "only a weapon's slot"},
    {MOVING("@'speed': 2"), "\"speedDelta\""},
    {MOVING("'type': 'hold', @'size': 2"), "\"weave\""},
    {MOVING("'type': 'dive', @'intensity': 2"), "until the ship is back"},
    {ARMED("'type': 'laser', @'homingDegrees': 2"), "is a laser"},
    {ARMED("'type': 'laser', @'speed': 2"), "is a laser"},
    {ARMED("'type': 'laser', @'shards': 2"), "is a laser"},
    {ARMED("@'hitMax': 2"), "\"pulsePlasma\""},
    {ARMED("@'warning': 2"), "only a laser"},
    {ARMED("@'timeToLive': 2"), "only a laser"},
    {ARMED("@'spreadDegrees': 20"), "\"count\""},
    {ARMED("'acceleration': 1, @'minSpeed': 2"), "never slows"},
    {ENEMY("'enemyWeapons': {'gun': {'lifetime': 9, 'splitInto': 'piece'}, 'piece': {@'burst': 2}}, ",
           "'weapons': [{'weapon': 'gun'}]"),
     "one volley"},
    {ENEMY("'patterns': {'p': [{'fire': 'pea'}]}, 'enemyWeapons': {'gun': {'pattern': 'p'}, 'pea': {@'spinDegrees': "
           "2}}, ",
           "'weapons': [{'weapon': 'gun'}]"),
     "\"sequenceDegrees\""},
    {TURRET("", "@", ""), "\"forward\""},
};

static const char *const clean[] = {
    PATTERNED("'p': ['fire', {'fire': 'ball'}]", "'hitPoints': 5"),
    PATTERNED("'p': [{'fire': 'ball'}, {'call': 'q'}], 'q': {'fire': true, 'hidden': true, 'then': 'fire'}",
              "'hitPoints': 5"),
    ENEMY("'patterns': {'p': [{'fire': 'gun'}]}, 'enemyWeapons': {'gun': {'pattern': 'p', 'spinDegrees': 2}}, ",
          "'weapons': [{'weapon': 'gun'}]"),
    ARMED("'type': 'laser', 'speed': 0"),
    TURRET("'forward': 'down', ", "", ""),
    TURRET("", "", ", 'angle': 0"),
    ENEMY(GUN, "'weapons': [{'weapon': 'gun'}], 'components': {'rules': {'step': {'face': 'hero'}}}"),
    // Only play can tell what these targets are.
    OBJECT("'rules': {'start': [{'jump': 'hero'}, {'kill': 'other'}]}"),
    "{" SCENE("{'tags': ['hero']}, {'components': {'motion': {'mode': 'platformer'}, 'rules': {'start': [{'addTag': "
              "'hero'}, {'jump': 'hero'}]}}}") "}",
    // The name also fits a child that is attached in play.
    "{'prefabs': {'arm': {'components': {'hitbox': {}}}}, " SCENE(
        "{'children': [{'name': 'arm'}], 'components': {'rules': {'start': [{'spawn': 'arm', 'attached': true}, "
        "{'pulse': 'arm'}]}}}") "}",
    // The hero of this mode can jump.
    "{" SCENE("'platformerCharacter', {'components': {'rules': {'start': {'jump': 'hero'}}}}") "}",
    // A falling body is a platformer, and `path` brings `motion`.
    "{" SCENE("{'body': {'type': 'dynamic'}, 'components': {'rules': {'landed': 'jump'}}}") "}",
    OBJECT("'path': {'points': [[9, 0]]}, 'rules': {'start': 'stop'}"),
    // The object gains the component in play.
    "{" MOVEMENT("") SCENE("{'components': {'rules': {'start': [{'setMovement': 'way'}, 'stop']}}}") "}",
    ENEMY(GUN, "'phases': [{'after': 5, 'weapons': [{'weapon': 'gun'}]}], 'components': {'rules': {'phase': "
               "{'disable': 'weapons'}}}"),
    // Another object's rule gives it the component.
    "{" MOVEMENT("") SCENE("{'components': {'sensor': {}, 'rules': {'entered': {'setMovement': 'way', 'target': "
                           "'other'}}}}, {'components': {'rules': {'step': 'stop'}}}") "}",
    "{" GUN SCENE("{'components': {'sensor': {}, 'rules': {'entered': {'setWeapons': [{'weapon': 'gun'}], 'target': "
                  "'other'}}}}, {'components': {'rules': {'step': {'enable': 'weapons'}}}}") "}",
    // The key is inherited from where it works.
    ENEMY("'enemyWeapons': {'base': {'speed': 2}, 'gun': {'extends': 'base', 'type': 'laser'}}, ",
          "'weapons': [{'weapon': 'gun'}]"),
    "{'prefabs': {'frog': {'components': {'motion': {'mode': 'platformer', 'gravity': 1}, 'rules': {'landed': "
    "'jump'}}}}, " SCENE("{'prefab': 'frog', 'components': {'motion': {'mode': 'topDown'}}}") "}",
    // The place supplies what the prefab lacks.
    "{'prefabs': {'base': {'components': {'rules': {'start': 'jump'}}}, 'frog': {'extends': 'base', 'components': "
    "{'motion': {'mode': 'platformer'}}}}, " SCENE("'frog'") "}",
    "{'prefabs': {'feet': {'components': {'rules': {'start': 'jump'}}}}, " SCENE(
        "{'components': {'motion': {'mode': 'platformer'}, 'rules': {'start': {'spawn': 'feet', 'attached': "
        "true}}}}") "}",
    // One of the two modes that use the enemy has the action.
    ENEMY(SCENE("{'components': {'rules': {'start': {'summon': 'foe'}}}}") ", ",
          "'components': {'rules': {'died': 'changeScene'}}"),
};

TEST(each_cause_is_reported_once_at_its_key)
{
    for (const Case *row = reported; row < reported + COUNT_OF(reported); row++) {
        TestPack pack = packs_create(row->json);
        assert_problems(LOAD(pack.folder), A_WARNING("no-effect", pack.mark, NULL, row->reason));
    }
}

TEST(a_key_that_works_somewhere_is_not_reported)
{
    for (int32_t i = 0; i < COUNT_OF(clean); i++) {
        assert_clean(LOAD(packs_create(clean[i]).folder));
    }
}

TEST(a_mod_is_blamed_for_its_own_keys_and_not_for_the_packs)
{
    TestPack pack = packs_create(ARMED("'speed': 2"));
    TestPack mod = packs_mod("{'enemyWeapons': {'gun': {'type': 'laser', @'bounces': 1}}}");
    assert_problems(LOAD(pack.folder, mod.folder), A_WARNING("no-effect", mod.mark, NULL, "is a laser"));
}

TEST(the_items_and_the_hero_of_a_dungeon_are_checked)
{
    static const Case mods[] = {
        {"{'prefabs': {'delver': {'components': {'rules': {@'hit': 'win'}}}}}", "its shots do not"},
        {"{'items': {'mine': {'found': @'jump'}}}", "not a platformer"},
        {"{'items': {'mine': {'weapon': 'starlockShot', @'hero': {'maxLife': 1}}}}", "only holds a weapon"},
        {"{'items': {'mine': {'weapon': 'starlockShot', @'cleared': 'win'}}}", "only holds a weapon"},
        {"{'items': {'mine': {'weapon': 'starlockShot', @'companion': 'crate'}}}", "only holds a weapon"},
    };
    for (const Case *row = mods; row < mods + COUNT_OF(mods); row++) {
        TestPack mod = packs_mod(row->json);
        assert_problems(LOAD(NULL, mod.folder), A_WARNING("no-effect", mod.mark, NULL, row->reason));
    }
}

TEST(an_enemy_with_phases_may_go_only_to_its_phases_and_its_states)
{
    TestPack pack =
        packs_create(ENEMY("", "'phases': [{'after': 5}], 'components': {'stateMachine': {'states': {'a': {'enter': "
                               "[{'go': 'phase2'}, {'go': 'a'}, {'go': @'b'}]}}}}"));
    assert_problems(LOAD(pack.folder),
                    AN_ERROR("unknown-name", pack.mark, NULL, "this object has no state named \"b\""));
}

TEST(a_pattern_cannot_give_a_target_to_a_value_of_its_bullet)
{
    TestPack pack = packs_create(ENEMY("'patterns': {'p': [{'set': 'x', 'to': 9, 'target': @'hero'}]}, "
                                       "'enemyWeapons': {'gun': {'pattern': 'p'}}, ",
                                       "'weapons': [{'weapon': 'gun'}]"));
    assert_problems(LOAD(pack.folder), AN_ERROR("ambiguous", pack.mark, NULL, "\"hero.x\""));
}

TEST(a_word_whose_settings_do_not_start_with_its_target_ends_the_program)
{
    typedef struct {
        float height;
        int32_t who;
    } Backwards;
    const ActionType hop =
        ACTION(Backwards, NULL, FIELD_FLOAT(Backwards, height, "hop", .help = "How high."), FIELD_TARGET(Backwards));
    const char *log = formatted("%s/log", scratch_folder());
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        Schema schema = {0};
        if (freopen(log, "w", stderr)) {
            setvbuf(stderr, NULL, _IONBF, 0);
            actions_declare(&schema, &hop, 1);
        }
        _Exit(0);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_not_equal(status, 0);
    assert_contains(read_text(log), "the settings of the action \"hop\" must start with");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_cause_is_reported_once_at_its_key),
        cmocka_unit_test(a_key_that_works_somewhere_is_not_reported),
        cmocka_unit_test(a_mod_is_blamed_for_its_own_keys_and_not_for_the_packs),
        cmocka_unit_test(the_items_and_the_hero_of_a_dungeon_are_checked),
        cmocka_unit_test(an_enemy_with_phases_may_go_only_to_its_phases_and_its_states),
        cmocka_unit_test(a_pattern_cannot_give_a_target_to_a_value_of_its_bullet),
        cmocka_unit_test(a_word_whose_settings_do_not_start_with_its_target_ends_the_program),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Walks the schema, to test every number of every rule word, and every setting of every component that rules can set.
#include "kit/expressions/component_fields.h"
#include "language/scripted.h"

#include <stdlib.h>
#include <string.h>

// Each word has the keys that it needs beside the one that is being tried.
static const char *const usual_words[][2] = {
    {"waitUntil", "'waitUntil': 'n'"},
    {"repeat", "'repeat': 1, 'do': []"},
    {"set", "'set': 'n'"},
    {"add", "'to': 'n'"},
    {"tween", "'tween': 'n', 'to': 1"},
    {"say", "'say': 'Hello'"},
    {"dropItem", "'dropItem': 'pickup'"},
    {"spawn", "'spawn': 'crate'"},
    {"sprite", "'sprite': 'effects/ring.png'"},
    {"effect", "'effect': 'sparks'"},
    {"moveToward", "'moveToward': 'hero'"},
    {"summon", "'summon': 'post'"},
    {"fire", "'fire': 'gun'"},
    {"changeScene", "'changeScene': 'here'"},
    {"count", "'tag': 'hero'"},
    {"variable", "'variable': 'n'"},
    {"dash", "'dash': [1, 0]"},
    {"clearShots", "'clearShots': true"},
    {"chase", "'chase': true"},
};

typedef struct {
    const SchemaChoice *word;
    const char *actions, *variables;
    int32_t count;
} Trial;

static void add_word(Trial *trial, const char *key, const char *value)
{
    const char *name = trial->word->shape->fields->name;
    const char *keys = "";
    for (int32_t i = 0; i < COUNT_OF(usual_words); i++) {
        keys = name && strcmp(usual_words[i][0], name) == 0 ? usual_words[i][1] : keys;
    }
    json_t *word = json_loads(quoted(formatted("{%s}", keys)), 0, NULL);
    json_object_set_new(word, key, json_loads(quoted(value), JSON_DECODE_ANY, NULL));
    char text[300] = "";
    json_dumpb(word, text, sizeof text - 1, 0);
    json_decref(word);
    trial->actions = formatted(trial->word->family == &action_family ? "%s%s," : "%s{'if': %s},", trial->actions, text);
}

// Each number gets a variable of its own. `key` is NULL for the fields of the word itself.
static void try_numbers(Trial *trial, const Shape *shape, const char *key)
{
    for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
        if (field->kind == FIELD_KIND_EMBED || field->kind == FIELD_KIND_STRUCT) {
            try_numbers(trial, field->shape, field->name ? field->name : key);
        } else if (field->kind == FIELD_KIND_INT || field->kind == FIELD_KIND_FLOAT) {
            const char *name = formatted("v%d_%s_%s", trial->count++, trial->word->shape->fields->name, field->name);
            trial->variables = formatted("%s'%s': 1,", trial->variables, name);
            add_word(trial, key ? key : field->name,
                     key ? formatted("{'%s': '%s * 1'}", field->name, name) : formatted("'%s * 1'", name));
        }
    }
}

// The compiler marks a variable as used when it compiles an expression that names it.
TEST(every_number_of_every_word_takes_an_expression)
{
    Schema schema = game_schema();
    Trial trial = {.actions = "", .variables = ""};
    for (trial.word = schema.choices; trial.word < schema.choices + schema.choice_count; trial.word++) {
        if (trial.word->family == &action_family || trial.word->family == &condition_family) {
            try_numbers(&trial, trial.word->shape, NULL);
        }
    }
    assert_true(trial.count > 100);
    const Content *content =
        play_content(NULL, formatted("{'variables': {%s 'n': 0}, 'enemyWeapons': {'gun': {}}, 'scenes': {'here': {}},"
                                     " 'scripts': {'all': [%s]}}",
                                     trial.variables, trial.actions));
    const Table *variables = content_table(content, &variable_table);
    for (int32_t i = 0; i < variables->ids.count; i++) {
        if (variables->ids.items[i][0] == 'v' && !variables->entries[i].used) {
            fail_msg("the expression with %s was not compiled", variables->ids.items[i]);
        }
    }
}

// Returns the hash after a hero has run some actions, in which each # stands for `two`.
static uint64_t hash_after(const char *actions, const char *two)
{
    Game *game =
        scripted_game("'enemyWeapons': {'gun': {'speed': 1}},", "",
                      runner(0, 400, "",
                             formatted("'health': {'life': 9, 'maxLife': 20}, 'rules': {'start': [{'wait': 2}, %s]}",
                                       packs_edit(actions, "#", two))));
    play_steps(game, 4, IDLE);
    return state_hash(game->world);
}

TEST(an_expression_plays_as_the_number_that_it_gives)
{
    static const char *const actions[] = {"{'damage': #}",
                                          "{'heal': #}",
                                          "{'setInvulnerable': #}",
                                          "{'bounce': #}",
                                          "{'addVelocity': [#, 0]}",
                                          "{'dash': [#, 0]}",
                                          "{'dash': [1, 0], 'steps': #}",
                                          "{'displace': {'x': #}}",
                                          "{'teleport': [#, #], 'at': 'it'}",
                                          "{'rotateDegrees': #}",
                                          "{'score': #}",
                                          "{'spawn': 'crate', 'offset': [#, -50]}",
                                          "'turnRound', {'spawn': 'crate', 'offset': [0, -50], 'velocity': [#, 0]}",
                                          "{'summon': 'post', 'offset': [#, -90]}",
                                          "{'fire': 'gun', 'direction': [#, -1]}",
                                          "{'dropItem': 'pickup', 'count': #, 'offset': [0, -90]}",
                                          "{'if': {'variable': 'two', 'equals': #}, 'then': {'score': 1}}"};
    for (int32_t i = 0; i < COUNT_OF(actions); i++) {
        uint64_t hash = hash_after(actions[i], "2");
        if (hash != hash_after(actions[i], "'two'") || hash == hash_after(actions[i], "'two + 1'")) {
            fail_msg("%s plays differently with an expression", actions[i]);
        }
    }
}

TEST(a_rule_changes_a_setting_and_a_save_keeps_it)
{
    Game *game = scripted_game("",
                               "'rules': {'start': [{'set': 'hero.motion.gravity', 'to': 0}, {'add': 2, 'to': "
                               "'motion.speed', 'target': 'hero'}]}",
                               runner(0, 100, "", ""));
    play_steps(game, 1, IDLE);
    game = play_keep(through_save(game, game->world->content));
    play_steps(game, 60, RIGHT);
    Vec2 before = feet(game);
    play_steps(game, 1, RIGHT);
    assert_at(feet(game), before.x + 5, 100);
}

TEST(setting_life_to_0_is_a_death)
{
    static const char *const names[] = {"life", "health.life"};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        assert_changes(
            scripted_game("",
                          formatted("'health': {'life': 3}, 'rules': {'start': {'set': '%s', 'to': 0}, 'died': " COUNT
                                    "}",
                                    names[i]),
                          ""),
            2, "1:1");
    }
}

// Returns the names of the settings that `set` takes, each after a space.
static const char *settable(Loader *loader, const Shape *shape, const char **path, int32_t depth)
{
    const char *names = "";
    for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
        path[depth] = field->name;
        const Property *property = field->name ? component_field_property(loader, path, depth + 1) : NULL;
        if (property && property->write) {
            names = formatted("%s %s.%s%s%s", names, path[0], path[1], depth > 1 ? "." : "", depth > 1 ? path[2] : "");
        } else if (field->kind == FIELD_KIND_EMBED || (field->kind == FIELD_KIND_STRUCT && depth == 1)) {
            names = formatted("%s%s", names, settable(loader, field->shape, path, depth + (field->name != NULL)));
        }
    }
    return names;
}

// The objects have every component between them, and touch each other.
static void try_extremes(const char *name)
{
    static const char *const values[] = {"-1e30", "0", "1e-30", "1", "1e30"};
    const char *rules = formatted("'rules': {'step': {'set': '%s', 'to': 'm'}}", name);
    const char *zones = "'hitbox': {}, 'killZone': {}, 'checkpoint': {}, 'pickup': {}, 'sensor': {}, 'lifetime': 99, "
                        "'drift': {}, 'bob': {}";
    const Game *model = scripted_game(
        "'enemyWeapons': {'gun': {'intensity': 2}}, 'movements': {'slide': {'movements': [{'type': 'orbit', 'size': "
        "40, 'period': 100}]}},",
        formatted("%s, 'solid': {}, 'path': {'points': [[0, 0], [9, 9]]}, 'animator': {'clips': {'a': {}}}, "
                  "'stateMachine': {'states': {'A': {}}}",
                  rules),
        formatted("%s, %s, %s, %s",
                  runner(0, 400, "", formatted("%s, 'health': {}, 'hurtbox': {}, 'respawn': {'delay': 1}", rules)),
                  thing("zone", 30, 390, formatted("%s, %s", rules, zones), ""),
                  thing("ball", -20, 390, formatted("%s, 'dynamics': {}", rules),
                        "'body': {'type': 'dynamic', 'width': 9, 'height': 9}"),
                  formatted("{'prefab': 'enemy', 'position': [90, 388], 'components': {%s, 'weapons': {'weapons': "
                            "[{'weapon': 'gun'}]}, 'movement': {'pattern': 'slide'}, 'bounty': {}}}",
                            rules)));
    const Content *content = model->world->content;
    for (int32_t i = 0; i < COUNT_OF(values); i++) {
        Game *game = game_retry(model);
        variable_set(game->world, content_find(content, &variable_table, "m"), NO_OBJECT, strtof(values[i], NULL));
        play_steps(game, 12, JUMPING_RIGHT);
        json_t *saved = state_write(game->world);
        const char *problem = NULL;
        Game *opened = open_state(content, saved, &problem);
        if (!opened) {
            fail_msg("after setting %s to %s, the save is refused: %s", name, values[i], problem);
        }
        json_decref(saved);
        game_destroy(opened);
        game_destroy(game);
    }
}

TEST(no_value_of_any_setting_breaks_the_game_or_its_save)
{
    const Content *content = scripted("", "")->world->content;
    Diagnostics diagnostics = {0};
    Loader loader = loader_begin(testing_arena(), content, &diagnostics);
    const char *names = "";
    for (int32_t i = 0; i < content->schema.part_count; i++) {
        const char *path[3] = {content->schema.parts[i]->name};
        if (!content->schema.parts[i]->internal) {
            names = formatted("%s%s", names, settable(&loader, content->schema.parts[i]->settings, path, 1));
        }
    }
    loader_end(&loader);
    assert_contains(names, " motion.gravity ");
    for (const char *name = strchr(names, ' '); name; name = strchr(name + 1, ' ')) {
        try_extremes(arena_text(testing_arena(), name + 1, strcspn(name + 1, " ")));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_number_of_every_word_takes_an_expression),
        cmocka_unit_test(an_expression_plays_as_the_number_that_it_gives),
        cmocka_unit_test(a_rule_changes_a_setting_and_a_save_keeps_it),
        cmocka_unit_test(setting_life_to_0_is_a_death),
        cmocka_unit_test(no_value_of_any_setting_breaks_the_game_or_its_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

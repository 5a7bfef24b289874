// Checks that the manual's cookbook shows the files of examples/cookbook as they are, and plays each of its patterns.
#include "base/file.h"
#include "combat/patterns/pattern_def.h"
#include "combat/shots/bullets_controller.h"
#include "support/modes.h"
#include "support/packs.h"
#include "support/play.h"

#include <stdlib.h>
#include <string.h>

#define MOD TEST_HOME "/examples/cookbook"
#define PAGE TEST_HOME "/docs/making/cookbook.md"

enum { RECIPE_COUNT = 20, FIRST_STEPS = 600, MOST_BULLETS = 1500 };

// A recipe's file has a name such as 01-halo.json.
static struct {
    const char *id, *json;
} recipes[RECIPE_COUNT];

// The page leaves out the line that leads an editor to the schema.
static const char *as_on_the_page(const char *name)
{
    return packs_edit(read_text(formatted(MOD "/content/%s", name)),
                      "\"$schema\": \"../../../schema/content.json\",\n  ", "");
}

static int read_recipes(void **state)
{
    (void)state;
    FileList files = {0};
    assert_true(file_list(testing_arena(), MOD "/content", &files));
    int32_t count = 0;
    for (int32_t i = 0; i < files.count; i++) {
        char *rest = NULL;
        long number = strtol(files.names[i], &rest, 10);
        if (number > 0) {
            assert_in_range(number, 1, RECIPE_COUNT);
            recipes[number - 1].id = arena_text(testing_arena(), rest + 1, strcspn(rest + 1, "."));
            recipes[number - 1].json = as_on_the_page(files.names[i]);
            count++;
        }
    }
    assert_int_equal(count, RECIPE_COUNT);
    return 0;
}

TEST(the_page_shows_each_file_under_its_picture)
{
    const char *page = read_text(PAGE);
    assert_contains(page, formatted("```json\n%s```", as_on_the_page("bullets.json")));
    for (int32_t i = 0; i < RECIPE_COUNT; i++) {
        assert_contains(page,
                        formatted("(../images/cookbook/%s.webp)\n\n```json\n%s```", recipes[i].id, recipes[i].json));
        assert_contains(read_text(TEST_HOME "/tools/build-pictures"), formatted("%s:", recipes[i].id));
    }
}

static bool is_in_a_recipe(const char *text)
{
    bool found = false;
    for (int32_t i = 0; i < RECIPE_COUNT; i++) {
        found |= strstr(recipes[i].json, text) != NULL;
    }
    return found;
}

TEST(the_recipes_use_every_pattern_action)
{
    Schema schema = game_schema();
    int32_t count = 0;
    for (const SchemaChoice *choice = schema.choices; choice < schema.choices + schema.choice_count; choice++) {
        const char *word = choice->shape->fields->name;
        if (choice->family == &pattern_family && !is_in_a_recipe(formatted("\"%s\"", word))) {
            fail_msg("no recipe uses \"%s\"", word);
        }
        count += choice->family == &pattern_family;
    }
    assert_true(count > 10);
}

// A pattern must keep firing, and must not leave its bullets lying about.
static void assert_plays(const Content *content, const char *id, InputState input)
{
    GameOptions options = GAME_OPTIONS(1);
    options.mode = MODE_SHOOTER;
    options.place = content_find(content, &wave_table, id);
    options.invulnerable = true;
    assert_int_not_equal(options.place, NONE);
    Game *game = play_keep(game_create(content, options));
    int32_t late_shots = 0;
    for (int32_t step = 0; step < SWEEP(FIRST_STEPS, 6 * FIRST_STEPS); step++) {
        play_steps(game, 1, input);
        late_shots += step > FIRST_STEPS / 2 ? play_events(game, "shot", NULL) : 0;
        assert_int_equal(play_events(game, "workCut", NULL) + play_events(game, "poolFull", NULL), 0);
        assert_in_range(bullets_count(game->world), 0, MOST_BULLETS);
    }
    if (late_shots < 8) {
        fail_msg("\"%s\" fired only %d shots after its first seconds", id, late_shots);
    }
}

TEST(the_mod_loads_without_a_warning_and_each_pattern_keeps_firing)
{
    const Loaded *loaded = LOAD(NULL, MOD);
    assert_clean(loaded);
    for (int32_t i = 0; i < RECIPE_COUNT; i++) {
        assert_plays(packs_content(loaded), recipes[i].id, strstr(recipes[i].json, "heroWeapons") ? FIRING : IDLE);
    }
}

TEST(the_autopilot_dodges_each_pattern)
{
    skip_unless_long();
    for (int32_t i = 0; i < RECIPE_COUNT; i++) {
        const char *mod = MOD;
        Outcome outcome = RUN("starcrypt-sim", "run", "--mod", mod, "--wave", recipes[i].id, "--autopilot", "--steps",
                              "900", "--events");
        assert_int_equal(outcome.status, 0);
        if (strstr(outcome.out, quoted("'event':'damaged','target':'hero'"))) {
            fail_msg("\"%s\" hit the hero", recipes[i].id);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_page_shows_each_file_under_its_picture),
        cmocka_unit_test(the_recipes_use_every_pattern_action),
        cmocka_unit_test(the_mod_loads_without_a_warning_and_each_pattern_keeps_firing),
        cmocka_unit_test(the_autopilot_dodges_each_pattern),
    };
    return cmocka_run_group_tests(tests, read_recipes, NULL);
}

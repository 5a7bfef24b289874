// Checks that the loader reports or accepts whatever a file holds, and that accepted content can be played.
#include "base/random.h"
#include "support/packs.h"

#include <string.h>

static const char extras[] =
    "{ // every table that the sample leaves out\n"
    "'sprites': {'hero.png': {'frames': 2, 'width': 12, 'anchor': {'x': 0.5, 'y': 1}}, 'spin': {'stepsPerFrame': 2}},\n"
    "'effects': {'pop': {'extends': 'burst', 'layers+': [{'sprite': 'spin', 'count': 3, 'tint': '#f80'}]}},\n"
    "'game': {'difficulties': {'hard': {'enemyLife': 2, 'enemyWait': 0.5}}, 'difficulty': 'hard'},\n"
    "'gameArea': {'left': 10, 'enemyBottom': 160, 'padding': 4}, 'strings': {'hello': 'Hello'},\n"
    "'enemyWeapons': {'ray': {'type': 'laser', 'timeToLive': 9, 'warning': 2, 'intensity': 5, 'count': 2}},\n"
    "'enemies': {'ace': {'extends': 'raider', 'weapons+': [{'weapon': 'ray', 'angle': 1.5}], 'movement': null,\n"
    "  'scale': 2, 'tags': ['big'], 'children': [{'sprite': 'a', 'components': {'health': {'life': 3}}}]}},\n"
    "'upgrades': {'up': {'speed': 9}}, 'bonusShips': {'mule': {'upgradeBonus': {'type': 'up'}}},\n"
    "'ladder': {'2': {'automatedWeapons': [{'weapon': 'gun', 'position': {'x': 5, 'y': 0}}]}},\n"
    "'levels': {'belt': {'background': 'b', 'layers': [{'sprite': 'b', 'speed': 1}], 'soundTrack': 'zap.wav'}},\n"
    "'screens': {'mainScreen': {'texts': {'t': {'text': '{score}', 'size': '12px'}}, 'images': [{'sprite': 'a'}]}},\n"
    "'waves': {'1': {'effect': 'pop', 'enemies+': [{'id': 'ace', 'position': {'x': 99, 'y': 50}}],\n"
    "  'bonuses': [{'id': 'mule', 'position': {'x': 320, 'y': 300}}]}, 'last': {'after': 1, 'delay': 3}}}\n";

static const char atlas[] =
    "{'frames': {'a': {'frame': {'x': 0, 'y': 0, 'w': 8, 'h': 4}, 'rotated': true, 'pivot': {'x': 0, 'y': 0}},\n"
    "  'b': {'frame': {'x': 8, 'y': 0, 'w': 4, 'h': 4}, 'spriteSourceSize': {'x': 1, 'y': 1, 'w': 4, 'h': 4},\n"
    "    'sourceSize': {'w': 6, 'h': 6}}},\n"
    "'animations': {'spin': ['a', 'b']}, 'meta': {'image': 'sheet.png', 'scale': '2', 'size': {'w': 16, 'h': 16}}}\n";

typedef struct {
    const char *folder, *name, *text;
} Original;

typedef struct {
    const char *pack, *mod;
    Original files[3];
} Subject;

static Subject make_subject(void)
{
    const char *pack = packs_create(packs_sample).folder;
    const char *mod = packs_mod(extras).folder;
    packs_write_png(mod, "images/sheet.png", 16, 16);
    packs_write(mod, "images/sheet.json", atlas);
    assert_clean(LOAD(pack, mod));
    return (Subject){pack,
                     mod,
                     {{pack, "content/game.json", packs_sample},
                      {mod, "content/mod.json", extras},
                      {mod, "images/sheet.json", atlas}}};
}

// Returns whether the text loaded.
static bool try_text(const Subject *subject, const Original *file, const char *text)
{
    write_text(file->folder, file->name, quoted(text));
    const Loaded *loaded = LOAD_AS_GAME(subject->pack, subject->mod);
    write_text(file->folder, file->name, quoted(file->text));
    assert_int_equal(loaded->content == NULL, loaded->diagnostics.errors > 0);
    json_t *json = diagnostics_to_json(&loaded->diagnostics);
    assert_int_equal(json_array_size(json_object_get(json, "diagnostics")), loaded->diagnostics.count);
    json_decref(json);
    if (loaded->content && game_first_mode(loaded->content)) {
        Game *game = game_create(loaded->content, GAME_OPTIONS(1));
        for (int32_t step = 0; step < 40; step++) {
            game_step(game, &(InputState){.held = action_bit(ACTION_FIRE)});
        }
        game_destroy(game);
    }
    return loaded->content != NULL;
}

static const char *spliced(const char *text, size_t start, size_t end, const char *insert)
{
    return formatted("%.*s%s%s", (int)start, text, insert, text + end);
}

static size_t random_place(Random *random, const char *text)
{
    return (size_t)random_int(random, 0, (int32_t)strlen(text) - 1);
}

// Keeps the syntax, so that the change reaches the tables.
static const char *swap_value(Random *random, const char *text)
{
    static const char *const values[] = {
        "null",
        "0",
        "1",
        "-1",
        "2",
        "0.001",
        "1e-30",
        "1000",
        "8192",
        "100000",
        "1e30",
        "true",
        "''",
        "[]",
        "{}",
        "[null]",
        "[[]]",
        "'raider'",
        "'ace'",
        "'spin'",
        "'a'",
        "'x.png'",
        "'1'",
        "'last'",
        "{'extends': 'ace'}",
        "{'min': 0, 'max': 0}",
    };
    const char *colon = strstr(text + random_place(random, text), "': ");
    if (!colon) {
        return text;
    }
    size_t start = (size_t)(colon - text) + 3;
    size_t end = start;
    for (int32_t depth = 0; depth > 0 || !strchr(",}]", text[end]); end++) {
        depth += (text[end] == '{' || text[end] == '[') - (text[end] == '}' || text[end] == ']');
    }
    return spliced(text, start, end, values[random_int(random, 0, COUNT_OF(values) - 1)]);
}

TEST(any_value_in_any_place_is_reported_or_played)
{
    int32_t rounds = SWEEP(60, 600);
    Subject subject = make_subject();
    Random random = random_stream(1, "values");
    int32_t played = 0;
    for (int32_t round = 0; round < rounds; round++) {
        const Original *file = &subject.files[round % COUNT_OF(subject.files)];
        const char *text = swap_value(&random, file->text);
        played += try_text(&subject, file, round % 4 == 0 ? swap_value(&random, text) : text);
    }
    assert_in_range(played, rounds / 10, rounds * 9 / 10);
}

TEST(damaged_text_is_reported_or_played)
{
    static const char *const scraps[] = {"",  "'", "\\", "/*",   "//", "{", "]",      ",",
                                         ":", "+", "_",  "\xff", "\r", "é", "\\u0000"};
    Subject subject = make_subject();
    Random random = random_stream(1, "text");
    for (int32_t round = 0; round < SWEEP(30, 300); round++) {
        const Original *file = &subject.files[round % COUNT_OF(subject.files)];
        size_t start = random_place(&random, file->text);
        size_t end = start + (size_t)random_int(&random, 0, 1);
        try_text(&subject, file, spliced(file->text, start, end, scraps[random_int(&random, 0, COUNT_OF(scraps) - 1)]));
    }
}

TEST(a_file_cut_short_is_an_error)
{
    Subject subject = make_subject();
    for (const Original *file = subject.files; file < subject.files + COUNT_OF(subject.files); file++) {
        for (int length = 1; length < (int)strlen(file->text) - 1; length += SWEEP(131, 17)) {
            assert_false(try_text(&subject, file, formatted("%.*s", length, file->text)));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_value_in_any_place_is_reported_or_played),
        cmocka_unit_test(damaged_text_is_reported_or_played),
        cmocka_unit_test(a_file_cut_short_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

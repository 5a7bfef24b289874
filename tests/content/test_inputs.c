// Tests the forms in which people write and save content, and what each of them gives: see
// docs/reference/diagnostics.md.
#include "support/packs.h"

#include <string.h>
#include <unistd.h>

typedef struct {
    const char *from, *to; // an edit to the sample
    const char *code, *path, *message;
} Case;

static uint64_t clean_hash(void)
{
    static uint64_t hash;
    hash = hash ? hash : packs_hash(LOAD(packs_create(packs_sample).folder));
    return hash;
}

static void assert_same_as_clean(TestPack pack)
{
    uint64_t clean = clean_hash();
    const Loaded *loaded = LOAD(pack.folder);
    assert_clean(loaded);
    assert_int_equal(packs_hash(loaded), clean);
}

static void assert_same_with_warnings(const Case *cases, int32_t count)
{
    uint64_t clean = clean_hash();
    for (const Case *it = cases; it < cases + count; it++) {
        TestPack pack = packs_edited(it->from, it->to);
        const Loaded *loaded = LOAD(pack.folder);
        assert_problems(loaded, A_WARNING(it->code, pack.mark, it->path, it->message));
        assert_int_equal(packs_hash(loaded), clean);
    }
}

static void assert_errors(const Case *cases, int32_t count)
{
    for (const Case *it = cases; it < cases + count; it++) {
        TestPack pack = packs_edited(it->from, it->to);
        assert_problems(LOAD_AS_GAME(pack.folder), AN_ERROR(it->code, pack.mark, it->path, it->message));
    }
}

TEST(the_hash_that_stands_for_sameness_notices_a_change)
{
    uint64_t clean = clean_hash();
    assert_int_not_equal(packs_hash(LOAD(packs_edited("'vx': 2", "'vx': 3").folder)), clean);
    assert_int_not_equal(packs_hash(LOAD(packs_edited("ships/raider.png", "hero.png").folder)), clean);
    assert_int_not_equal(packs_hash(LOAD(packs_edited("'life': 35", "'life': 36").folder)), clean);
}

TEST(comments_and_trailing_commas_change_nothing)
{
    assert_same_as_clean(packs_edited("\n", " // a 'note', with { and /*\n"));
    assert_same_as_clean(packs_edited(": ", " /* two\n lines // ' */ :/**/"));
    assert_same_as_clean(packs_edited(" }", ", }"));
    assert_same_as_clean(packs_edited("}]", "}, /* last */ ]"));
    assert_same_as_clean(packs_create(formatted("%s// no line end", packs_sample)));
}

TEST(what_looks_like_a_comment_inside_a_text_is_kept)
{
    const Loaded *loaded = LOAD(packs_edited("'Sample'", "'a//b /* \\'c,] */\\\\'").folder);
    assert_clean(loaded);
    assert_string_equal(game_def(loaded->content)->title, "a//b /* \"c,] */\\");
}

TEST(a_byte_order_mark_line_ends_and_decimal_points_change_nothing)
{
    assert_same_as_clean(packs_create(formatted("\xef\xbb\xbf%s", packs_sample)));
    assert_same_as_clean(packs_edited("\n", " // note\r\n"));
    assert_same_as_clean(packs_edited("\n", " // note\r"));
    assert_same_as_clean(packs_edited("35", "35.0"));
    assert_same_as_clean(packs_edited("'min': 20, 'max': 40", "'min': 20.0, 'max': 4e1"));
}

TEST(places_survive_comments_line_ends_and_other_scripts)
{
    const char *broken = packs_edit(packs_sample, "'life': 40", "/* жизнь\n 命 */ '_é': 1, 'l\\u0069fe': @-1");
    TestPack pack = packs_create(packs_edit(broken, "\n", "\r\n"));
    assert_problems(LOAD(pack.folder), AN_ERROR("out-of-range", pack.mark, "enemies.raider.life", NULL));

    TestPack mod = packs_mod("\xef\xbb\xbf{'hero': 1}");
    assert_problems(LOAD(packs_create(packs_sample).folder, mod.folder),
                    AN_ERROR("wrong-type", formatted("%s:1:10", mod.mark), "hero", NULL));
}

TEST(keys_that_start_with_an_underscore_or_a_dollar_are_ignored_everywhere)
{
    assert_same_as_clean(packs_edited("{", "{ '_note': [1], '_note': 2, '$schema': 'x',"));
}

TEST(empty_files_and_litter_are_ignored)
{
    static const char *const litter[] = {
        "content/.hidden.json",  "content/._game.json",     "content/.git/x.json",        "content/game.json~",
        "content/game.json.bak", "content/#game.json#",     "content/.game.json.swp",     "content/~$game.json",
        "content/notes.txt",     "__MACOSX/content/x.json", "content/__MACOSX/game.json", "images/._hero.png",
        "images/Thumbs.db",      "sounds/.DS_Store",
    };
    TestPack pack = packs_create(packs_sample);
    for (int32_t i = 0; i < COUNT_OF(litter); i++) {
        write_text(pack.folder, litter[i], "\xff not JSON");
    }
    write_text(pack.folder, "content/empty.json", "");
    write_text(pack.folder, "content/blank.json", "\xef\xbb\xbf \r\n// nothing yet\n");
    assert_same_as_clean(pack);
}

TEST(paths_and_texts_may_have_spaces_and_any_script)
{
    const char *folder = formatted("%s/моя игра 1", scratch_folder());
    const char *json = packs_edit(packs_edit(packs_sample, "ships/raider", "宇宙 船/λ 1"), "Sample", "Étoile ★");
    packs_write(folder, "content/الكل معا/файл 1.json", packs_edit(json, "zap", "звук 1"));
    packs_write_png(folder, "images/hero.png", 20, 10);
    packs_write_png(folder, "images/宇宙 船/λ 1.png", 32, 16);
    packs_write_wav(folder, "sounds/звук 1.wav");
    assert_same_as_clean((TestPack){folder, NULL});
    assert_string_equal(game_def(LOAD(folder)->content)->title, "Étoile ★");
}

TEST(ids_may_have_spaces_and_any_script_in_either_case)
{
    const char *json = packs_edit(packs_sample, "'raider'", "'злой 敵'");
    const Loaded *loaded = LOAD(packs_create(json).folder);
    assert_clean(loaded);
    uint64_t hash = packs_hash(loaded);

    TestPack pack = packs_create(packs_edit(json, "'id': 'злой", "'id': @'ЗЛОЙ"));
    loaded = LOAD(pack.folder);
    assert_problems(loaded, A_WARNING("letter-case", pack.mark, "waves.1.enemies[0].id", NULL));
    assert_int_equal(packs_hash(loaded), hash);
}

TEST(another_letter_case_gives_the_same_game_with_a_warning)
{
    static const Case cases[] = {
        {"'life': 40", "@'Life': 40", "letter-case", "enemies.raider.Life", "\"Life\" is read as \"life\""},
        {"'movements': {", "@'MOVEMENTS': {", "letter-case", "MOVEMENTS", NULL},
        {"'freeMovement'", "@'FreeMovement'", "letter-case", "movements.horizontalFast.movements[0].type", NULL},
        {"'id': 'raider'", "'id': @'RAIDER'", "letter-case", "waves.1.enemies[0].id", NULL},
        {"'sound': 'zap'", "'sound': @'Zap'", "letter-case", "heroWeapons.gun.sound", NULL},
        {"'ships/raider.png'", "@'Ships/Raider.PNG'", "letter-case", "enemies.raider.sprite", NULL},
        {"'zap.wav'", "@'ZAP.wav'", "letter-case", "sounds.zap.file", NULL},
    };
    assert_same_with_warnings(cases, COUNT_OF(cases));
}

TEST(a_folder_or_an_ending_in_capitals_is_read)
{
    uint64_t clean = clean_hash();
    TestPack pack = packs_create("");
    packs_write(pack.folder, "Data/GAME.JSON", packs_sample);
    const Loaded *loaded = LOAD(pack.folder);
    assert_problems(loaded, A_WARNING("letter-case", formatted("%s/Data", pack.folder), "", NULL));
    assert_int_equal(packs_hash(loaded), clean);
}

TEST(backslashes_and_quoted_numbers_give_the_same_game_with_a_warning)
{
    static const Case cases[] = {
        {"'ships/raider.png'", "@'ships\\\\raider.png'", "backslash", "enemies.raider.sprite", NULL},
        {"'zap.wav'", "@'sounds\\\\zap.wav'", "backslash", "sounds.zap.file", NULL},
        {"'life': 35", "'life': @'35'", "quoted-value", "hero.life", "write 35"},
        {"'speed': 8", "'speed': @'8.0'", "quoted-value", "heroWeapons.gun.speed", "write 8"},
        {"'speed': 8", "'speed': 8, 'turns': @'true'", "quoted-value", "heroWeapons.gun.turns", "write true"},
    };
    assert_same_with_warnings(cases, COUNT_OF(cases));
}

TEST(an_unknown_key_or_table_is_a_warning_with_the_nearest_name)
{
    static const Case cases[] = {
        {"'life': 40", "'life': 40, @'killPionts': 5", "unknown-key", "enemies.raider.killPionts",
         "did you mean \"killPoints\"?"},
        {"'life': 40", "'life': 40, @'extend': 'x'", "unknown-key", NULL, "did you mean \"extends\"?"},
        {"'life': 40", "'life': 40, 'components': { @'helth': {} }", "unknown-key", "enemies.raider.components.helth",
         "did you mean \"health\"?"},
        {"'vx': 2", "'vx': 2, @'zzzzzz': 1", "unknown-key", NULL, "unknown key \"zzzzzz\" is ignored"},
        {"'waves'", "@'levles': {}, 'waves'", "unknown-table", "levles", "did you mean \"levels\"?"},
    };
    assert_same_with_warnings(cases, COUNT_OF(cases));
}

TEST(an_unused_entry_is_a_warning)
{
    static const Case cases[] = {
        {"'raider': {", "@'idler': {}, 'raider': {", "unused", "enemies.idler", "the enemy \"idler\" is never used"},
        {"'dart': {", "@'arrow': {}, 'dart': {", "unused", "enemyWeapons.arrow", NULL},
        {"'zap': {", "@'zip': 'zap.wav', 'zap': {", "unused", "sounds.zip", NULL},
    };
    assert_same_with_warnings(cases, COUNT_OF(cases));
}

TEST(a_retired_entry_may_be_unused)
{
    TestPack pack = packs_create(packs_sample);
    packs_write(pack.folder, "content/retired.json", "{'enemies': {'idler': {}}}");
    assert_clean(LOAD(pack.folder));
    const char *mark = packs_write(pack.folder, "content/not-retired.json", "{'enemies': {@'loafer': {}}}");
    assert_problems(LOAD(pack.folder), A_WARNING("unused", mark, "enemies.loafer", NULL));
}

TEST(a_placement_outside_its_area_is_a_warning_and_is_moved_inside)
{
    uint64_t at_the_edge = packs_hash(LOAD(packs_edited("'x': 320", "'x': 624").folder));
    TestPack pack = packs_edited("{ 'x': 320", "@{ 'x': 900");
    const Loaded *loaded = LOAD(pack.folder);
    assert_problems(loaded, A_WARNING("outside-area", pack.mark, "waves.1.enemies[0].position", "moved inside"));
    assert_int_equal(packs_hash(loaded), at_the_edge);
}

TEST(a_file_that_is_not_utf8_is_one_error_that_says_how_to_save_it)
{
    static const Case cases[] = {
        {"Sample", "Caf@\xe9", "not-utf8", "", "save it as UTF-8"},
        {"Sample", "@\xed\xa0\x80", "not-utf8", "", "save it as UTF-8"},
        {"'life': 40,", "'life': 40, // @\xe6\xe8\xe7\xed\xfc", "not-utf8", "", "save it as UTF-8"},
    };
    assert_errors(cases, COUNT_OF(cases));

    static const char utf16[] = "\xff\xfe{\0}\0";
    for (size_t skipped = 0; skipped <= 2; skipped += 2) {
        TestPack pack = packs_create(packs_sample);
        write_bytes(pack.folder, "content/wide.json", utf16 + skipped, sizeof utf16 - 1 - skipped);
        assert_problems(LOAD(pack.folder), AN_ERROR("not-utf8", NULL, "", "save it as UTF-8"));
    }
}

TEST(bad_syntax_is_an_error_with_its_likely_cause)
{
    static const Case cases[] = {
        {"40,\n      ", "40\n      @", "syntax", "", "is a comma missing"},
        {"'life': 40,", "'life': 40,@,", "syntax", "", "a comma too many"},
        {"'life': 40", "@life: 40", "syntax", "", "a key goes in double quotes"},
        {"'life': 40", "'life': 40,@5", "syntax", "", "write 1.5"},
        {"'life': 40", "'life': @.5", "syntax", "", "0.5"},
        {"'life': 40", "'life': @NaN", "syntax", "", "a number is written like"},
        {"'Sample'", "@'a\\u0000'", "syntax", "", "a text cannot have"},
        {"'life': 40", "'life': @True", "syntax", "", "small letters"},
        {"'life': 40", "'life':@\xc2\xa0 40", "syntax", "", "non-breaking space"},
        {"'life': 40", "@“life”: 40", "syntax", "", "plain double quotes"},
        {"'life': 40", "@# note\n'life': 40", "syntax", "", "a comment starts with //"},
        {"'life': 40", "@/* 'life': 40", "syntax", "", "never closed"},
        {"'dart' }]", "'dart' }@}", "syntax", "", "brackets don't match"},
        {"'ships/raider.png',", "@'ships/raider.png,", "syntax", "", "closing quote"},
        {"'ships/raider.png',", "@'ships/raider.png,\r", "syntax", "", "closing quote"},
        {"'ships/raider.png'", "@'ships\\x.png'", "syntax", "", "write / in a path"},
        {"  }\n}\n", "  }@\n", "syntax", "", "the file ends before"},
        {"  }\n}\n", "  }\n}\n@{}", "syntax", "", "one pair of brackets"},
    };
    assert_errors(cases, COUNT_OF(cases));
}

TEST(a_duplicate_key_is_an_error)
{
    static const Case cases[] = {
        {"'y': 60", "'y': 60, @'y': 61", "duplicate-key", "waves.1.enemies[0].position.y", "game.json:22:66"},
        {"'life': 40", "'life': 40, @'life': 40", "duplicate-key", "enemies.raider.life", "game.json:16:7"},
        {"'waves'", "@'enemies': {}, 'waves'", "duplicate-key", "enemies", "game.json:13:3"},
        {"'life': 35", "'life': 35, @'animatedSprite': 'hero.png'", "duplicate", "hero.animatedSprite",
         "as \"sprite\""},
    };
    assert_errors(cases, COUNT_OF(cases));
}

TEST(a_wrong_type_is_an_error)
{
    static const Case cases[] = {
        {"'life': 40", "'life': @'many'", "wrong-type", "enemies.raider.life", "\"life\" must be a number, not text"},
        {"'life': 40", "'life': @true", "wrong-type", NULL, "not true or false"},
        {"'life': 40", "'life': @'1,5'", "wrong-type", NULL, "must be a number"},
        {"'min': 20", "'min': @20.5", "wrong-type", "enemyWeapons.dart.intensity[0].min", "a whole number"},
        {"[{ 'weapon': 'dart' }]", "@{ 'weapon': 'dart' }", "wrong-type", NULL, "must be a list, not an object"},
        {"[{ 'weapon': 'dart' }]", "[{ 'weapon': 'dart' }, @null]", "wrong-type", "enemies.raider.weapons[1]",
         "an item of \"weapons\""},
        {"'Sample'", "@7", "wrong-type", "game.title", "text in quotes"},
        {"'life': 40", "'life': 40, 'tint': @'red'", "wrong-type", NULL, "a colour such as"},
        {"'waves'", "'levels': @[], 'waves'", "wrong-type", "levels", "must be an object, not a list"},
    };
    assert_errors(cases, COUNT_OF(cases));
}

TEST(a_value_that_cannot_be_is_an_error)
{
    static const Case cases[] = {
        {"'life': 40", "'life': @1000001", "out-of-range", "enemies.raider.life", "to 1000000, not 1000001"},
        {"'speed': 8", "'speed': @1001", "out-of-range", "heroWeapons.gun.speed", "from 0 to 1000"},
        {"'min': 20", "'min': @99999999999999999999", "out-of-range", NULL, NULL},
        {"'min': 20", "'min': @41", "min-above-max", "enemyWeapons.dart.intensity[0].min",
         "(41) is above \"max\" (40)"},
        {"'min': 2,", "'min': @4.5,", "min-above-max", "enemyWeapons.dart.speed.min", NULL},
        {"[{ 'min': 20, 'max': 40 }]", "@[]", "empty-list", "enemyWeapons.dart.intensity", NULL},
        {"{ 'weapon': 'dart' }", "{ 'weapon': 'dart' }, @{}", "missing-key", NULL, "\"weapon\" is missing"},
    };
    assert_errors(cases, COUNT_OF(cases));
}

TEST(an_unknown_name_is_an_error_with_the_nearest_name)
{
    static const Case cases[] = {
        {"'id': 'raider'", "'id': @'radier'", "unknown-name", "waves.1.enemies[0].id", "did you mean \"raider\"?"},
        {"'bullet'", "@'lazer'", "unknown-name", "enemyWeapons.dart.type", "did you mean \"laser\"?"},
        {"'sound': 'zap'", "'sound': @'zop'", "unknown-name", NULL, "did you mean \"zap\"?"},
        {"'life': 40", "'extends': @'_plain'", "unknown-name", NULL, "starts with _ or $ is ignored"},
        {"'life': 40", "'extends': @'raider'", "extends-cycle", "enemies.raider.extends", "raider -> raider"},
    };
    assert_errors(cases, COUNT_OF(cases));
}

TEST(a_path_that_is_absolute_or_climbs_is_an_error)
{
    static const Case cases[] = {
        {"'hero.png'", "@'/art/hero.png'", "bad-path", "hero.sprite", "is absolute"},
        {"'hero.png'", "@'C:\\\\art\\\\hero.png'", "bad-path", "hero.sprite", "is absolute"},
        {"'hero.png'", "@'ships/../hero.png'", "bad-path", "hero.sprite", "has \"..\""},
        {"'zap.wav'", "@'..\\\\zap.wav'", "bad-path", "sounds.zap.file", "has \"..\""},
        {"'waves'", "'sprites': { @'../hero.png': {} }, 'waves'", "bad-path", NULL, "has \"..\""},
    };
    assert_errors(cases, COUNT_OF(cases));
}

TEST(a_link_that_leaves_the_pack_is_one_error)
{
    static const char *const names[] = {"content/game.json", "images/hero.png", "images/ships", "sounds"};
    TestPack other = packs_create(packs_sample);
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        TestPack pack = packs_create(packs_sample);
        const char *link = formatted("%s/%s", pack.folder, names[i]);
        assert_int_equal(rename(link, formatted("%s/aside", pack.folder)), 0);
        assert_int_equal(symlink(formatted("%s/%s", other.folder, names[i]), link), 0);
        assert_problems(LOAD_AS_GAME(pack.folder), AN_ERROR("bad-path", link, "", "leads outside its pack"));
    }
}

TEST(links_within_the_pack_are_followed_and_hide_nothing)
{
    static const char *const names[] = {"ships/raider.png", "alias/raider.png"};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        TestPack pack = packs_edited("ships/raider.png", names[i]);
        assert_int_equal(symlink("ships", formatted("%s/images/alias", pack.folder)), 0);
        assert_int_equal(symlink("../alias", formatted("%s/images/ships/loop", pack.folder)), 0);
        assert_int_equal(symlink("..", formatted("%s/content/up", pack.folder)), 0);
        assert_same_as_clean(pack);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hash_that_stands_for_sameness_notices_a_change),
        cmocka_unit_test(comments_and_trailing_commas_change_nothing),
        cmocka_unit_test(what_looks_like_a_comment_inside_a_text_is_kept),
        cmocka_unit_test(a_byte_order_mark_line_ends_and_decimal_points_change_nothing),
        cmocka_unit_test(places_survive_comments_line_ends_and_other_scripts),
        cmocka_unit_test(keys_that_start_with_an_underscore_or_a_dollar_are_ignored_everywhere),
        cmocka_unit_test(empty_files_and_litter_are_ignored),
        cmocka_unit_test(paths_and_texts_may_have_spaces_and_any_script),
        cmocka_unit_test(ids_may_have_spaces_and_any_script_in_either_case),
        cmocka_unit_test(another_letter_case_gives_the_same_game_with_a_warning),
        cmocka_unit_test(a_folder_or_an_ending_in_capitals_is_read),
        cmocka_unit_test(backslashes_and_quoted_numbers_give_the_same_game_with_a_warning),
        cmocka_unit_test(an_unknown_key_or_table_is_a_warning_with_the_nearest_name),
        cmocka_unit_test(an_unused_entry_is_a_warning),
        cmocka_unit_test(a_retired_entry_may_be_unused),
        cmocka_unit_test(a_placement_outside_its_area_is_a_warning_and_is_moved_inside),
        cmocka_unit_test(a_file_that_is_not_utf8_is_one_error_that_says_how_to_save_it),
        cmocka_unit_test(bad_syntax_is_an_error_with_its_likely_cause),
        cmocka_unit_test(a_duplicate_key_is_an_error),
        cmocka_unit_test(a_wrong_type_is_an_error),
        cmocka_unit_test(a_value_that_cannot_be_is_an_error),
        cmocka_unit_test(an_unknown_name_is_an_error_with_the_nearest_name),
        cmocka_unit_test(a_path_that_is_absolute_or_climbs_is_an_error),
        cmocka_unit_test(a_link_that_leaves_the_pack_is_one_error),
        cmocka_unit_test(links_within_the_pack_are_followed_and_hide_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Tests starcrypt-mod bundle, and the programs in the home that it makes.
#include "base/file.h"
#include "support/packs.h"

#include <jansson.h>
#include <stb_image.h>
#include <string.h>
#include <unistd.h>

static const char *bundle_of(const char *const *options)
{
    const char *arguments[16] = {"starcrypt-mod", "bundle", formatted("%s/home", scratch_folder())};
    for (int32_t i = 0; options[i]; i++) {
        arguments[3 + i] = options[i];
    }
    Outcome outcome = child_wait(child_start(arguments));
    assert_string_equal(outcome.err, "");
    assert_int_equal(outcome.status, 0);
    return arguments[2];
}

static const char *named_mod(const char *manifest, const char *json)
{
    const char *folder = packs_mod(json).folder;
    packs_write(folder, "mod.json", manifest);
    return folder;
}

// This holds the sample pack, with stray files, music, and two mods that both set the tagline.
static struct {
    const char *pack, *first, *second, *home;
} own;

static int bundle_own_game(void **state)
{
    (void)state;
    own.pack = packs_create(packs_sample).folder;
    const char *const litter[] = {".git/config", ".schema/content.json", "content/game.json~",  "content/.game.json",
                                  "notes.txt",   "images/hero.xcf",      "content/a.json.mine", "LICENSE~"};
    for (int32_t i = 0; i < COUNT_OF(litter); i++) {
        write_text(own.pack, litter[i], "litter");
    }
    write_text(own.pack, "CREDITS.md", "by Ada");
    own.first = named_mod("{'name': 'zebra', 'version': '2'}",
                          "{'game': {'tagline': 'first', 'titleMusic': 'tune.wav', 'icon': 'hero.png'},"
                          " 'waves': {'1': {'soundTrack': 'both'}}, 'sounds': {'both': 'both.wav'}}");
    packs_write_wav(own.first, "sounds/tune.wav");
    packs_write_wav(own.first, "sounds/both.wav");
    own.second = named_mod("{'name': 'aardvark', 'requires': 'zebra'}",
                           "{'game': {'tagline': 'second', 'menuSounds': {'move': 'both.wav'}}}");
    own.home = bundle_of(ARGUMENTS("--pack", own.pack, "--mod", own.first, "--mod", own.second));
    return 0;
}

static const char *about(const char *home, const char *key)
{
    json_t *json = json_load_file(formatted("%s/about.json", home), 0, NULL);
    char text[1024] = "";
    json_dumpb(json_object_get(json, key), text, sizeof text - 1, JSON_ENCODE_ANY);
    json_decref(json);
    return formatted("%s", text);
}

static const char *shown(const char *home, const char *path)
{
    return RUN("starcrypt-mod", "show", path, "--home", home).out;
}

// Returns the red, green, blue and alpha of a pixel of the icon.
static Color icon_pixel(const char *home, int32_t x, int32_t y)
{
    int size[2] = {0};
    unsigned char *rgba = stbi_load(formatted("%s/icon.png", home), &size[0], &size[1], NULL, 4);
    assert_true(rgba);
    assert_true(size[0] == 256);
    assert_true(size[1] == 256);
    Color color = 0;
    for (int32_t i = 0; i < 4; i++) {
        color = color << 8 | rgba[(y * 256 + x) * 4 + i];
    }
    stbi_image_free(rgba);
    return color;
}

TEST(a_bundle_plays_as_its_pack_and_mods_do)
{
    Outcome bundled = RUN("starcrypt-sim", "run", "--home", own.home, "--autopilot", "--steps", "200");
    assert_string_equal(bundled.err, "");
    assert_contains(bundled.out, "\"hash\"");
    assert_string_equal(bundled.out, RUN("starcrypt-sim", "run", "--pack", own.pack, "--mod", own.first, "--mod",
                                         own.second, "--autopilot", "--steps", "200")
                                         .out);
    assert_contains(shown(own.home, "game.tagline"), "second");
}

TEST(it_has_only_what_the_game_reads_and_the_notices)
{
    assert_string_equal(RUN("grep", "-rlx", "litter", own.home).out, "");
    assert_string_equal(read_text(formatted("%s/CREDITS.md", own.home)), "by Ada");
    assert_contains(read_text(formatted("%s/base/LICENSE", own.home)), "MIT License");
    assert_contains(read_text(formatted("%s/default-font/LICENSE", own.home)), "Copyright");
    assert_string_equal(RUN("ls", formatted("%s/content", own.home)).out, "game.json\n");
}

TEST(music_is_what_nothing_else_plays)
{
    assert_string_equal(about(own.home, "music"), "[\"layers/001/sounds/tune.wav\"]");
}

TEST(the_icon_keeps_its_proportions)
{
    assert_int_equal(icon_pixel(own.home, 128, 60) & 0xff, 0);
    assert_int_equal(icon_pixel(own.home, 2, 70) & 0xff, 0xff);
}

TEST(a_game_named_by_its_folder_keeps_that_name_for_its_saves_and_gets_an_icon)
{
    const char *pack = formatted("%s/Ёж \"%%s\"", scratch_folder());
    assert_int_equal(RUN("cp", "-r", formatted("%s/starters/platformer", TEST_HOME), pack).status, 0);
    const char *home = bundle_of(ARGUMENTS("--pack", pack));
    assert_string_equal(about(home, "id"), "\"Ёж \\\"%s\\\"\"");
    const char *saves = scratch_folder();
    Outcome saved = RUN("starcrypt-sim", "run", "--home", home, "--steps", "9", "--save-dir", saves, "--save", "a");
    assert_contains(read_text(saved_store(saves)), about(home, "id"));
    assert_string_equal(
        RUN("starcrypt-sim", "run", "--pack", pack, "--steps", "0", "--save-dir", saves, "--load", "a").out, saved.out);
    assert_int_equal(icon_pixel(home, 20, 128), 0xffc860ff);
    assert_contains(shown(home, "game.icon"), "bundle-icon.png");
}

TEST(a_new_games_packages_are_named_without_the_ending_of_its_id)
{
    const char *pack = formatted("%s/moon.hop", scratch_folder());
    assert_int_equal(RUN("starcrypt-mod", "new", pack, "--example", "shooter").status, 0);
    const char *home = bundle_of(ARGUMENTS("--pack", pack));
    assert_contains(about(home, "id"), "\"moon.hop.");
    assert_string_equal(about(home, "name"), "\"moon.hop\"");
}

TEST(two_new_mods_of_one_name_are_packaged_as_different_games)
{
    skip_unless_long();
    const char *ids[2];
    for (int32_t i = 0; i < COUNT_OF(ids); i++) {
        const char *mod = formatted("%s/my-mod", scratch_folder());
        assert_int_equal(RUN("starcrypt-mod", "new", mod).status, 0);
        const char *home = bundle_of(ARGUMENTS("--mod", mod));
        assert_string_equal(about(home, "name"), "\"my-mod\"");
        ids[i] = about(home, "id");
    }
    assert_string_not_equal(ids[0], ids[1]);
}

TEST(a_mod_of_the_home_is_a_game_of_its_own_name_and_keeps_the_layers_beneath)
{
    const char *mod = named_mod("{'name': 'Hard Mode'}", "{'hero': {'speed': 1}}");
    const char *home = bundle_of(ARGUMENTS("--home", own.home, "--mod", mod));
    assert_string_equal(about(home, "id"), "\"Hard Mode\"");
    assert_contains(shown(home, "game.title"), "\"Hard Mode\"");
    assert_contains(shown(home, "game.icon"), "bundle-icon.png");
    assert_contains(shown(home, "game.tagline"), "second");
}

TEST(a_game_that_would_share_the_saves_of_the_built_in_one_is_refused)
{
    const char *mod = packs_mod("{'game': {'id': 'StarCrypt'}}").folder;
    Outcome outcome = RUN("starcrypt-mod", "bundle", scratch_folder(), "--mod", mod);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "set game.id");
}

TEST(broken_content_and_a_folder_in_use_are_refused_and_nothing_is_written)
{
    const char *folder = formatted("%s/new", scratch_folder());
    Outcome outcome = RUN("starcrypt-mod", "bundle", folder, "--pack", packs_edited("hero.png", "gone.png").folder);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "\"gone.png\" is missing");
    assert_int_equal(file_kind(folder, NULL), FILE_MISSING);

    write_text(folder, "mine", "");
    outcome = RUN("starcrypt-mod", "bundle", folder, "--pack", own.pack);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "is not empty");
    assert_string_equal(RUN("ls", folder).out, "mine\n");
}

TEST(a_players_mod_lies_over_the_layers_may_require_one_and_is_all_that_a_save_names)
{
    const char *mod =
        named_mod("{'name': 'mine', 'requires': {'name': 'zebra', 'version': '2'}}", "{'game': {'tagline': 'third'}}");
    Outcome outcome = RUN("starcrypt-mod", "show", "game.tagline", "--home", own.home, "--mod", mod);
    assert_contains(outcome.out, "third");
    assert_string_equal(outcome.err, "");

    const char *saves = scratch_folder();
    RUN("starcrypt-sim", "run", "--home", own.home, "--mod", mod, "--steps", "9", "--save-dir", saves, "--save", "a");
    const char *save = read_text(saved_store(saves));
    assert_contains(save, "\"mine\"");
    assert_null(strstr(save, "zebra"));
}

TEST(another_pack_is_played_without_the_layers)
{
    Outcome outcome = RUN("starcrypt-mod", "show", "game.tagline", "--home", own.home, "--pack", own.pack);
    assert_int_equal(outcome.status, 0);
    assert_null(strstr(outcome.out, "second"));
}

TEST(its_replays_verify_anywhere)
{
    const char *replay = formatted("%s/run.json", scratch_folder());
    Outcome played =
        RUN("starcrypt-sim", "run", "--home", own.home, "--autopilot", "--steps", "99", "--record", replay);
    assert_contains(played.out, "\"hash\"");
    assert_string_equal(RUN("starcrypt-sim", "verify", replay, "--home", own.home).out, played.out);
    assert_string_equal(RUN("starcrypt-sim", "verify", replay).out, played.out);
}

TEST(a_new_mod_suits_the_game_of_the_home)
{
    const char *mod = formatted("%s/fresh", scratch_folder());
    assert_int_equal(RUN("starcrypt-mod", "new", mod, "--home", own.home).status, 0);
    Outcome outcome = RUN("starcrypt-mod", "show", "game.tagline", "--home", own.home, "--mod", mod);
    assert_contains(outcome.out, "With fresh");
    assert_string_equal(outcome.err, "");
}

TEST(the_editor_says_that_a_bundle_is_read_only_and_opens_on_a_mod)
{
    const char *picture = formatted("%s/editor.png", scratch_folder());
    const char *const *const refused[] = {
        ARGUMENTS("starcrypt", "--home", own.home, "--edit", "--screenshot", picture),
        ARGUMENTS("starcrypt", "--home", own.home, "--edit", "--screenshot", picture, "--pack", own.home),
    };
    for (int32_t i = 0; i < COUNT_OF(refused); i++) {
        Outcome outcome = child_wait(child_start(refused[i]));
        assert_int_equal(outcome.status, 2);
        assert_contains(outcome.err, "read-only");
    }
    assert_int_equal(RUN("starcrypt", "--home", own.home, "--edit", "--screenshot", picture, "--size", "320x240",
                         "--save-dir", scratch_folder(), "--mod", packs_mod("{}").folder)
                         .status,
                     0);
}

TEST(a_program_finds_the_home_beside_it_even_through_a_link_and_says_if_it_is_gone)
{
    const char *prefix = scratch_folder();
    const char *program = formatted("%s/bin/sim", prefix);
    const char *link = formatted("%s/link", scratch_folder());
    assert_int_equal(RUN("install", "-D", formatted("%s/starcrypt-sim", TEST_BIN), program).status, 0);
    assert_int_equal(symlink(program, link), 0);
    Outcome outcome = RUN(link, "run", "--steps", "9");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "/share/starcrypt; keep them and the program together");

    assert_true(file_make_folders(formatted("%s/share", prefix)));
    assert_int_equal(symlink(own.home, formatted("%s/share/starcrypt", prefix)), 0);
    outcome = RUN(link, "run", "--steps", "9");
    assert_int_equal(outcome.status, 0);
    assert_string_equal(outcome.out, RUN("starcrypt-sim", "run", "--steps", "9", "--home", own.home).out);
    assert_contains(RUN("starcrypt-sim", "run", "--home", prefix).err, "--home must be a folder that");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bundle_plays_as_its_pack_and_mods_do),
        cmocka_unit_test(it_has_only_what_the_game_reads_and_the_notices),
        cmocka_unit_test(music_is_what_nothing_else_plays),
        cmocka_unit_test(the_icon_keeps_its_proportions),
        cmocka_unit_test(a_game_named_by_its_folder_keeps_that_name_for_its_saves_and_gets_an_icon),
        cmocka_unit_test(a_new_games_packages_are_named_without_the_ending_of_its_id),
        cmocka_unit_test(two_new_mods_of_one_name_are_packaged_as_different_games),
        cmocka_unit_test(a_mod_of_the_home_is_a_game_of_its_own_name_and_keeps_the_layers_beneath),
        cmocka_unit_test(a_game_that_would_share_the_saves_of_the_built_in_one_is_refused),
        cmocka_unit_test(broken_content_and_a_folder_in_use_are_refused_and_nothing_is_written),
        cmocka_unit_test(a_players_mod_lies_over_the_layers_may_require_one_and_is_all_that_a_save_names),
        cmocka_unit_test(another_pack_is_played_without_the_layers),
        cmocka_unit_test(its_replays_verify_anywhere),
        cmocka_unit_test(a_new_mod_suits_the_game_of_the_home),
        cmocka_unit_test(the_editor_says_that_a_bundle_is_read_only_and_opens_on_a_mod),
        cmocka_unit_test(a_program_finds_the_home_beside_it_even_through_a_link_and_says_if_it_is_gone),
    };
    return cmocka_run_group_tests(tests, bundle_own_game, NULL);
}

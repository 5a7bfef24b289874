// Tests `starcrypt-mod zip`, and the other programs with the zips that it writes.
#include "base/file.h"
#include "support/packs.h"
#include "support/zips.h"

#include <string.h>
#include <unistd.h>
#include <utime.h>

static const char *make_mod(void)
{
    const char *folder = formatted("%s/Моль", scratch_folder());
    packs_write(folder, "mod.json", "{'name': 'Moths', 'version': '1.2'}");
    packs_write(folder, "content/a.json", "{\n'hero': {'life': 9}}");
    packs_write_png(folder, "images/cafe\xcc\x81.png", 4, 4);
    static const char *const others[] = {"README.md",           "LICENSE",  "LICENSES/CC0-1.0.txt",
                                         "images/CREDITS.txt",  "todo.org", ".git/HEAD",
                                         "content/.a.json.swp", "LICENSE~", "src/art.xcf"};
    for (int32_t i = 0; i < COUNT_OF(others); i++) {
        write_text(folder, others[i], "text");
    }
    return folder;
}

static const char *new_zip(void)
{
    return formatted("%s/out.zip", scratch_folder());
}

static const char *zip_of(const char *folder)
{
    const char *zip = new_zip();
    Outcome outcome = RUN("starcrypt-mod", "zip", folder, "--output", zip);
    assert_string_equal(outcome.err, "");
    assert_int_equal(outcome.status, 0);
    return zip;
}

TEST(the_zip_has_what_is_read_with_the_licences_and_the_readme)
{
    const char *zip = new_zip();
    Outcome outcome = RUN("starcrypt-mod", "zip", make_mod(), "--output", zip);
    assert_contains(outcome.out, "does not read it: todo.org");
    assert_contains(outcome.out, "Wrote 7 files");
    assert_contains(outcome.out, "starcrypt --mod");

    // Python reads a name as UTF-8 only if the zip says that it is.
    outcome = RUN("python3", "-X", "utf8", "-c",
                  "import sys, zipfile; print(*sorted(zipfile.ZipFile(sys.argv[1]).namelist()))", zip);
    assert_string_equal(outcome.out, "Моль/LICENSE Моль/LICENSES/CC0-1.0.txt Моль/README.md Моль/content/a.json "
                                     "Моль/images/CREDITS.txt Моль/images/café.png Моль/mod.json\n");
}

TEST(the_same_files_give_the_same_bytes_at_any_time_and_place)
{
    const char *first = zip_of(make_mod());
    const char *folder = make_mod();
    assert_int_equal(utime(formatted("%s/mod.json", folder), &(struct utimbuf){1000000000, 1000000000}), 0);
    const char *second = new_zip();
    const char *program = TEST_BIN "/starcrypt-mod";
    assert_int_equal(RUN("env", "TZ=XXX-13", program, "zip", folder, "--output", second).status, 0);
    assert_int_equal(RUN("cmp", first, second).status, 0);
}

TEST(a_failure_leaves_the_earlier_zip_as_it_was)
{
    const char *zip = write_text(scratch_folder(), "out.zip", "earlier");
    static const char *const faults[][3] = {
        {"content/b.json", "{\"hero\": {\"sprite\": \"absent.png\"}}", "content/b.json:1:"},
        {"mod.json", "{\"requires\": \"Core\"}", "requires the mod"},
        {"content/a\\b.json", "{}", "rename this file"},
        {"content/a\x01.json", "{}", "rename this file"},
    };
    for (int32_t i = 0; i < COUNT_OF(faults); i++) {
        const char *folder = make_mod();
        write_text(folder, faults[i][0], faults[i][1]);
        Outcome outcome = RUN("starcrypt-mod", "zip", folder, "--output", zip);
        assert_int_equal(outcome.status, 1);
        assert_contains(outcome.err, faults[i][2]);
        assert_string_equal(read_text(zip), "earlier");
    }
    const char *own = zip_of(make_mod());
    assert_contains(RUN("starcrypt-mod", "zip", own, "--output", own).err, "what is being zipped");
    assert_int_equal(RUN("starcrypt-mod", "zip", own, "--output", "notes.txt").status, 2);
}

// Both commands must fail with the message, and write nothing.
static void assert_not_shipped(const char *mod, const char *message)
{
    const char *zip = new_zip();
    const char *home = formatted("%s/home", scratch_folder());
    const Outcome outcomes[] = {RUN("starcrypt-mod", "zip", mod, "--output", zip),
                                RUN("starcrypt-mod", "bundle", home, "--mod", mod)};
    for (int32_t i = 0; i < COUNT_OF(outcomes); i++) {
        assert_contains(outcomes[i].err, message);
        assert_int_equal(outcomes[i].status, 1);
    }
    assert_int_equal(file_kind(zip, NULL), FILE_MISSING);
    assert_int_equal(file_kind(home, NULL), FILE_MISSING);
}

TEST(a_damaged_sound_image_or_font_is_neither_zipped_nor_bundled)
{
    const char *mod = make_mod();
    assert_int_equal(truncate(packs_write_wav(mod, "sounds/a.wav"), 48), 0);
    assert_not_shipped(mod, "a.wav: error: this sound is cut short");

    static const char mp3_in_wav[] = "RIFF\x24\0\0\0WAVEfmt \x10\0\0\0\x55\0\1\0\x44\xac\0\0\0\0\0\0\1\0\0\0data\0\0\0";
    write_bytes(mod, "sounds/a.wav", mp3_in_wav, sizeof mp3_in_wav);
    assert_not_shipped(mod, "ffmpeg -i");

    mod = make_mod();
    assert_int_equal(truncate(packs_write_png(mod, "images/a.png", 40, 40), 50), 0);
    assert_not_shipped(mod, "a.png: error: cannot decode this image");

    mod = make_mod();
    packs_write(mod, "content/b.json", "{'game': {'fonts': ['a.ttf']}}");
    write_text(mod, "fonts/a.ttf", "This is no font.");
    assert_not_shipped(mod, "[bad-font]");
}

TEST(a_folder_that_is_no_mod_is_told_every_part_that_a_mod_can_have)
{
    assert_contains(RUN("starcrypt-mod", "zip", scratch_folder()).err, "sounds/ or fonts/ folder, and no mod.json");
}

TEST(a_mod_is_checked_over_the_mods_that_it_requires)
{
    const char *folder = make_mod();
    packs_write(folder, "mod.json", "{'requires': 'Core'}");
    const char *core = ZIP("core.zip", {.name = "mod.json", "{\"name\": \"Core\"}"});
    assert_int_equal(RUN("starcrypt-mod", "zip", folder, "--mod", core, "--output", new_zip()).status, 0);
}

TEST(a_zipped_game_plays_the_same_and_its_replay_is_verified_without_it)
{
    const char *folder = formatted("%s/game", scratch_folder());
    const char *zip = new_zip();
    const char *replay = formatted("%s/run.json", scratch_folder());
    assert_int_equal(RUN("starcrypt-mod", "new", folder, "--example", "shooter").status, 0);
    assert_contains(RUN("starcrypt-mod", "zip", folder, "--output", zip).out, "starcrypt --pack");
    assert_int_equal(RUN("starcrypt-validate", zip, "--strict").status, 0);
    Outcome zipped = RUN("starcrypt-sim", "run", "--pack", zip, "--steps", "200", "--record", replay);
    assert_int_equal(zipped.status, 0);
    assert_string_equal(zipped.out, RUN("starcrypt-sim", "run", "--pack", folder, "--steps", "200").out);
    assert_true(file_remove(zip));
    assert_int_equal(RUN("starcrypt-sim", "verify", replay).status, 0);
}

TEST(show_and_bundle_read_a_zip_and_the_editor_declines_it)
{
    const char *zip = zip_of(make_mod());
    const char *pack = packs_create(packs_sample).folder;
    assert_contains(RUN("starcrypt-mod", "show", "hero.life", "--mod", zip).out, "out.zip/Моль/content/a.json:2");

    const char *bundle = scratch_folder();
    assert_int_equal(RUN("starcrypt-mod", "bundle", bundle, "--pack", pack, "--mod", zip).status, 0);
    assert_contains(read_text(formatted("%s/layers/001/content/a.json", bundle)), "life");
    assert_contains(read_text(formatted("%s/layers/001/mod.json", bundle)), "Moths");
    assert_string_equal(read_text(formatted("%s/layers/001/LICENSE", bundle)), "text");

    Outcome outcome = RUN("starcrypt", "--mod", zip, "--edit");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "cannot write into the archive");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_zip_has_what_is_read_with_the_licences_and_the_readme),
        cmocka_unit_test(the_same_files_give_the_same_bytes_at_any_time_and_place),
        cmocka_unit_test(a_failure_leaves_the_earlier_zip_as_it_was),
        cmocka_unit_test(a_damaged_sound_image_or_font_is_neither_zipped_nor_bundled),
        cmocka_unit_test(a_folder_that_is_no_mod_is_told_every_part_that_a_mod_can_have),
        cmocka_unit_test(a_mod_is_checked_over_the_mods_that_it_requires),
        cmocka_unit_test(a_zipped_game_plays_the_same_and_its_replay_is_verified_without_it),
        cmocka_unit_test(show_and_bundle_read_a_zip_and_the_editor_declines_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

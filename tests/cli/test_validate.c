// Tests starcrypt-validate by running it as a script would.
#include "support/packs.h"

#include <string.h>
#include <unistd.h>

TEST(a_clean_pack_gives_only_a_summary)
{
    Outcome outcome = RUN("starcrypt-validate", packs_create(packs_sample).folder, "--strict");
    assert_int_equal(outcome.status, 0);
    assert_ptr_equal(strstr(outcome.out, "0 errors, 0 warnings in 1 wave, 1 enemy, "), outcome.out);
    assert_string_equal(outcome.err, "");
}

TEST(a_warning_fails_only_when_strict)
{
    TestPack pack = packs_edited("'life': 40", "@'lief': 40");
    Outcome outcome = RUN("starcrypt-validate", pack.folder);
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, formatted("%s: warning: ", pack.mark));
    assert_contains(outcome.out, "\n0 errors, 1 warning in ");
    assert_int_equal(RUN("starcrypt-validate", "--strict", "--pack", pack.folder).status, 1);
}

TEST(an_error_in_a_mod_fails_and_goes_to_standard_output)
{
    TestPack mod = packs_mod("{'hero': {'life': @0}}");
    Outcome outcome = RUN("starcrypt-validate", packs_create(packs_sample).folder, "--mod", mod.folder);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, formatted("%s: error: ", mod.mark));
    assert_string_equal(outcome.err, "");
}

TEST(the_json_format_has_every_field_and_names_files_as_they_were_reached)
{
    const char *program = TEST_BIN "/starcrypt-validate";
    TestPack pack = packs_edited("'horizontalFast',", "'horizontalFats',");
    Outcome outcome = RUN("env", "-C", pack.folder, program, ".", "--format", "json");
    assert_int_equal(outcome.status, 1);
    assert_string_equal(outcome.out,
                        quoted("{'errors':1,'warnings':0,'diagnostics':[{'severity':'error','code':'unknown-name',"
                               "'file':'content/game.json','line':17,'column':19,'path':'enemies.raider.movement',"
                               "'message':'no movement is named \\'horizontalFats\\'; did you mean "
                               "\\'horizontalFast\\'?'}],'played':[]}\n"));
}

TEST(every_image_and_sound_is_decoded_even_after_other_errors)
{
    TestPack pack = packs_edited("'hero.png'", "@'gone.png'");
    const char *image = packs_write_png(pack.folder, "images/unused.png", 9, 9);
    assert_int_equal(truncate(image, 45), 0);
    const char *wav = packs_write_wav(pack.folder, "sounds/short.wav");
    assert_int_equal(truncate(wav, 30), 0);
    const char *ogg = write_text(pack.folder, "sounds/music.ogg", "OggS and then no Vorbis at all");

    Outcome outcome = RUN("starcrypt-validate", pack.folder);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, formatted("%s: error: the image \"gone.png\" is missing", pack.mark));
    assert_contains(outcome.out, formatted("%s: error: cannot decode this image", image));
    assert_contains(outcome.out, formatted("%s: error: cannot decode this sound", wav));
    assert_contains(outcome.out, formatted("%s: error: cannot decode this sound", ogg));
    assert_contains(outcome.out, "\n4 errors, 0 warnings");
}

TEST(a_pack_that_is_not_there_is_an_error)
{
    Outcome outcome = RUN("starcrypt-validate", formatted("%s/absent", scratch_folder()));
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, "[not-a-pack]");
}

TEST(a_mod_that_is_named_as_a_pack_gets_a_hint)
{
    Outcome outcome = RUN("starcrypt-validate", packs_mod("{'enemies': {'ace': {'extends': 'raider'}}}").folder);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.out, "If it is a mod, name it with --mod.");
}

TEST(the_built_in_pack_passes_strictly)
{
    skip_unless_long();
    Outcome outcome = RUN("starcrypt-validate", "--strict");
    assert_ptr_equal(strstr(outcome.out, "0 errors, 0 warnings"), outcome.out);
    assert_int_equal(outcome.status, 0);
}

TEST(laseroid_has_only_three_unused_movements_and_five_ships_outside_their_area)
{
    enum { UNUSED = 3 };
    static const char *const waves[] = {"waves.17.", "waves.19.", "waves.51.", "waves.60.", "waves.81."};
    Outcome outcome = RUN("starcrypt-validate", laseroid_or_skip(), "--format", "json");
    assert_int_equal(outcome.status, 0);
    json_t *result = json_loads(outcome.out, 0, NULL);
    const json_t *list = json_object_get(result, "diagnostics");
    assert_int_equal(json_array_size(list), UNUSED + COUNT_OF(waves));
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i);
        assert_string_equal(json_string_value(json_object_get(item, "code")), i < UNUSED ? "unused" : "outside-area");
        assert_contains(json_string_value(json_object_get(item, "path")),
                        i < UNUSED ? "enemyMovementConfiguration." : waves[i - UNUSED]);
    }
    json_decref(result);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clean_pack_gives_only_a_summary),
        cmocka_unit_test(a_warning_fails_only_when_strict),
        cmocka_unit_test(an_error_in_a_mod_fails_and_goes_to_standard_output),
        cmocka_unit_test(the_json_format_has_every_field_and_names_files_as_they_were_reached),
        cmocka_unit_test(every_image_and_sound_is_decoded_even_after_other_errors),
        cmocka_unit_test(a_pack_that_is_not_there_is_an_error),
        cmocka_unit_test(a_mod_that_is_named_as_a_pack_gets_a_hint),
        cmocka_unit_test(the_built_in_pack_passes_strictly),
        cmocka_unit_test(laseroid_has_only_three_unused_movements_and_five_ships_outside_their_area),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

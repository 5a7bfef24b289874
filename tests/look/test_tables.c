// Tests the tables of sounds, effects, screens and strings.
#include "look/effects.h"
#include "look/readout_names.h"
#include "look/screens.h"
#include "look/sounds.h"
#include "look/string_table.h"
#include "support/packs.h"

static const void *entry(const Loaded *loaded, const TableType *table, const char *id)
{
    const Content *content = packs_content(loaded);
    int32_t index = content_find(content, table, id);
    assert_int_not_equal(index, NONE);
    return content_entry(content, table, index);
}

static const PackFile *file_of(const Loaded *loaded, const char *id)
{
    const SoundDef *sound = entry(loaded, &sound_table, id);
    assert_int_not_equal(sound->asset, NONE);
    return &loaded->content->assets->sounds[sound->asset];
}

static TestPack with_table(const char *table)
{
    return packs_edited("'waves'", formatted("%s, 'waves'", table));
}

TEST(a_sound_is_named_by_its_id_or_by_its_file)
{
    const Loaded *loaded = LOAD(packs_edited("'type': 'bullet'", "'sound': 'sounds/zap.wav'").folder);
    assert_clean(loaded);
    assert_ptr_equal(file_of(loaded, "zap"), file_of(loaded, "zap.wav"));
    assert_true(((const SoundDef *)entry(loaded, &sound_table, "zap"))->volume == 0.5F);
    assert_true(((const SoundDef *)entry(loaded, &sound_table, "zap.wav"))->volume == 1);
}

TEST(a_file_named_without_its_ending_is_suggested)
{
    TestPack pack = packs_edited("'type': 'bullet'", "'sound': @'pop'");
    packs_write_wav(pack.folder, "sounds/pop.wav");
    assert_problems(LOAD(pack.folder), AN_ERROR("unknown-name", pack.mark, NULL, "did you mean \"pop.wav\"?"));
}

TEST(a_mods_sound_replaces_the_one_beneath)
{
    const char *mod = scratch_folder();
    const char *path = packs_write_wav(mod, "sounds/zap.wav");
    assert_string_equal(file_of(LOAD(packs_create(packs_sample).folder, mod), "zap")->shown, path);
}

TEST(a_mod_may_name_the_files_beneath_it)
{
    TestPack mod = packs_mod("{'enemyWeapons': {'dart': {'sound': 'zap.wav', 'sprite': 'hero.png'}}}");
    assert_clean(LOAD(packs_create(packs_sample).folder, mod.folder));
}

TEST(a_missing_or_undecodable_sound_is_an_error_to_check_and_silence_to_play)
{
    TestPack pack = packs_edited("'zap.wav'", "@'zip.wav'");
    assert_problems(LOAD(pack.folder), AN_ERROR("missing-sound", pack.mark, "sounds.zap.file", "mean \"zap.wav\"?"));
    assert_int_equal(((const SoundDef *)entry(LOAD_AS_GAME(pack.folder), &sound_table, "zap"))->asset, NONE);

    const char *path = write_text(pack.folder, "sounds/zip.wav", "ID3 and the rest of an MP3 file");
    assert_problems(LOAD(pack.folder), AN_ERROR("bad-sound", path, "", "not WAV, Ogg Vorbis, MP3 or FLAC"));
    assert_null(file_of(LOAD_AS_GAME(pack.folder), "zap")->path);
}

TEST(an_effect_reads_ranges_and_colours_in_each_form)
{
    TestPack pack =
        with_table("'effects': {'pop': {'layers': [{'sprite': 'hero.png', 'tint': '#f80', 'speed': 2}, "
                   "{'sprite': 'hero.png', 'tint': '#12AB3480'}, {'sprite': 'hero.png', 'tint': '#12ab34'}]}}");
    const EffectLayer *layers = ((const EffectDef *)entry(LOAD(pack.folder), &effect_table, "pop"))->layers.items;
    assert_int_equal(layers[0].tint, 0xff8800ffU);
    assert_int_equal(layers[1].tint, 0x12ab3480U);
    assert_int_equal(layers[2].tint, 0x12ab34ffU);
    assert_true(layers[0].speed.min == 2);
    assert_true(layers[0].speed.max == 2);
    assert_true(layers[0].steps.min == 20);
    assert_true(layers[0].steps.max == 20);
}

TEST(a_screen_orders_its_images_by_depth_and_sizes_its_buttons)
{
    TestPack pack = with_table(
        "'screens': {'mainScreen': {'images': [{'sprite': 'hero.png', 'depth': -1}], "
        "'decorations': {'a': {'sprite': 'hero.png', 'depth': 5}, 'b': {'sprite': 'hero.png'}}, 'buttons': {'go': "
        "{'position': {'x': 10, 'y': 20}, 'size': '18px', 'border': {'type': 'circle', 'size': {'radius': 30}}}}}}");
    const Loaded *loaded = LOAD(pack.folder);
    assert_clean(loaded);
    const ScreenDef *screen = entry(loaded, &screen_table, "mainScreen");
    assert_int_equal(screen->all_images.count, 3);
    assert_int_equal(screen->all_images.items[0].depth, -1);
    assert_int_equal(screen->all_images.items[2].depth, 5);
    assert_true(screen->buttons.items[0].label.size == 18);
    Rect bounds = button_bounds(screen->buttons.items);
    assert_true(bounds.left == 10);
    assert_true(bounds.top == 20);
    assert_true(bounds.right == 40);
    assert_true(bounds.bottom == 50);
}

TEST(a_mistyped_readout_is_a_warning)
{
    TestPack pack = with_table("'screens': {'mainScreen': {'texts': {'a': {'text': @'{wave} {scroe} {:-)} {'}}}}");
    assert_problems(LOAD(pack.folder), A_WARNING("unknown-readout", pack.mark, NULL, "did you mean \"{score}\"?"));
    assert_string_equal(readout_name_at(testing_arena(), "{waves} left"), "waves");
    pack = with_table("'screens': {'mainScreen': {'texts': {'a': {'text': @'{floorTitel}'}}}}");
    assert_problems(LOAD(pack.folder), A_WARNING("unknown-readout", pack.mark, NULL, "\"{floorTitle}\"?"));
}

TEST(a_string_falls_back_to_its_key)
{
    const Loaded *loaded = LOAD(with_table("'strings': {'hello': 'Привет'}").folder);
    assert_clean(loaded);
    assert_string_equal(strings_translate(loaded->content, NONE, "hello"), "Привет");
    assert_string_equal(strings_translate(loaded->content, NONE, "absent"), "absent");
}

TEST(a_language_may_be_spread_over_files_that_agree)
{
    TestPack pack = with_table("'languages': {'xx': {'strings': {'a': '1', 'b': '2'}}}");
    packs_write(pack.folder, "content/more.json", "{'languages': {'xx': {'strings': {'b': '2', 'c': '3'}}}}");
    const Content *content = packs_content(LOAD(pack.folder));
    int32_t language = content_find(content, &language_table, "xx");
    assert_string_equal(strings_translate(content, language, "a"), "1");
    assert_string_equal(strings_translate(content, language, "c"), "3");
    const char *mark = packs_write(pack.folder, "content/more.json", "{'languages': {'xx': {'strings': {@'b': '4'}}}}");
    assert_problems(LOAD(pack.folder), AN_ERROR("duplicate", mark, NULL, "defined twice"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_is_named_by_its_id_or_by_its_file),
        cmocka_unit_test(a_file_named_without_its_ending_is_suggested),
        cmocka_unit_test(a_mods_sound_replaces_the_one_beneath),
        cmocka_unit_test(a_mod_may_name_the_files_beneath_it),
        cmocka_unit_test(a_missing_or_undecodable_sound_is_an_error_to_check_and_silence_to_play),
        cmocka_unit_test(an_effect_reads_ranges_and_colours_in_each_form),
        cmocka_unit_test(a_screen_orders_its_images_by_depth_and_sizes_its_buttons),
        cmocka_unit_test(a_mistyped_readout_is_a_warning),
        cmocka_unit_test(a_string_falls_back_to_its_key),
        cmocka_unit_test(a_language_may_be_spread_over_files_that_agree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Tests sprites from PNGs, strips and atlases, and what mods do to them.
#include "content/assets/pixels.h"
#include "look/sprites.h"
#include "support/packs.h"

#include <unistd.h>

#define assert_size(size, width, height) \
    assert_string_equal(formatted("%gx%g", (double)(size).x, (double)(size).y), \
                        formatted("%gx%g", (double)(width), (double)(height)))

static const char *rect_text(Rect rect)
{
    return formatted("%g %g %g %g", (double)rect.left, (double)rect.top, (double)rect.right, (double)rect.bottom);
}

static const SpriteDef *sprite(const Loaded *loaded, const char *name)
{
    const Content *content = packs_content(loaded);
    int32_t index = content_find(content, &sprite_table, name);
    assert_int_not_equal(index, NONE);
    return sprite_get(content, index);
}

static const char *file_of(const Loaded *loaded, const Frame *frame)
{
    assert_int_not_equal(frame->image, NONE);
    return loaded->content->assets->images[frame->image].file.shown;
}

static TestPack with_sprites(const char *entries)
{
    return packs_edited("'waves'", formatted("'sprites': {%s}, 'waves'", entries));
}

static const char hash_form[] =
    "{'frames': {\n"
    " 'plain.png': {'frame': {'x': 0, 'y': 0, 'w': 16, 'h': 8}, 'trimmed': false},\n"
    " 'turned.png': {'frame': {'x': 16, 'y': 0, 'w': 16, 'h': 8}, 'rotated': true, 'pivot': {'x': 0, 'y': 1}},\n"
    " 'cut.png': {'frame': {'x': 32, 'y': 16, 'w': 8, 'h': 4}, 'trimmed': true,\n"
    "   'spriteSourceSize': {'x': 4, 'y': 2, 'w': 8, 'h': 4}, 'sourceSize': {'w': 16, 'h': 16}}},\n"
    " 'animations': {'spin': ['cut.png', 'plain.png', 'turned.png']},\n"
    " 'meta': {'app': 'TexturePacker', 'image': 'sheet.png', 'scale': '1'}}";

// Writes a pack whose screen shows everything in an atlas over a sheet of 64x32.
static TestPack with_atlas(const char *atlas)
{
    TestPack pack = packs_edited("'waves'", "'screens': {'mainScreen': {'images': [{'sprite': 'plain.png'}, {'sprite': "
                                            "'turned.png'}, {'sprite': 'cut.png'}, {'sprite': 'spin'}]}}, 'waves'");
    packs_write_png(pack.folder, "images/art/sheet.png", 64, 32);
    pack.mark = packs_write(pack.folder, "images/art/atlas.json", atlas);
    return pack;
}

TEST(a_png_is_a_sprite_of_its_own_size)
{
    const SpriteDef *raider = sprite(LOAD(packs_create(packs_sample).folder), "ships/raider.png");
    assert_size(raider->size, 32, 16);
    assert_int_equal(raider->frames.count, 1);
    assert_size(raider->frames.items[0].anchor, 0.5, 0.5);
    assert_string_equal(rect_text(raider->frames.items[0].source), "0 0 1 1");
}

TEST(an_entry_gives_dense_art_its_logical_size)
{
    assert_size(sprite(LOAD(with_sprites("'hero.png': {'scale': 2}").folder), "hero.png")->size, 10, 5);
    assert_size(sprite(LOAD(with_sprites("'hero.png': {'width': 5}").folder), "hero.png")->size, 5, 2.5);
    assert_size(sprite(LOAD(with_sprites("'hero.png': {'height': 5}").folder), "hero.png")->size, 10, 5);
    assert_size(sprite(LOAD(with_sprites("'hero.png': {'width': 7, 'height': 9}").folder), "hero.png")->size, 7, 9);
    TestPack pack = with_sprites("'hero.png': @{'height': 9000}");
    assert_problems(LOAD(pack.folder), AN_ERROR("limit", pack.mark, NULL, "18000x9000; the limit is 16384"));
}

TEST(an_entry_applies_however_its_path_is_spelled)
{
    static const char *const ids[] = {"images/ships/raider.png", "./ships/raider.png", "ships\\\\raider.png",
                                      "SHIPS/raider.png"};
    for (int32_t i = 0; i < COUNT_OF(ids); i++) {
        const char *entry = formatted("'%s': {'width': 8}", ids[i]);
        assert_size(sprite(LOAD(with_sprites(entry).folder), "ships/raider.png")->size, 8, 4);
        const Loaded *loaded = LOAD(with_sprites("'ships/raider.png': {'height': 3}").folder,
                                    packs_mod(formatted("{'sprites': {%s}}", entry)).folder);
        assert_size(sprite(loaded, "ships/raider.png")->size, 8, 3);
        loaded = LOAD(with_sprites(formatted("%s, 'hero.png': {'extends': '%s'}", entry, ids[i])).folder);
        assert_size(sprite(loaded, "hero.png")->size, 8, 4);
    }
}

TEST(a_strip_is_cut_into_equal_frames_that_loop)
{
    TestPack pack = with_sprites("'ships/raider.png': {'frames': 4, 'stepsPerFrame': 3, 'anchor': {'x': 0, 'y': 1}}");
    const SpriteDef *strip = sprite(LOAD(pack.folder), "ships/raider.png");
    assert_size(strip->size, 8, 16);
    assert_int_equal(strip->frames.count, 4);
    assert_string_equal(rect_text(sprite_frame(strip, 2)->source), "0 0 0.25 1");
    assert_string_equal(rect_text(sprite_frame(strip, 9)->source), "0.75 0 1 1");
    assert_ptr_equal(sprite_frame(strip, 12), sprite_frame(strip, 0));
    assert_size(sprite_frame(strip, 9)->anchor, 0, 1);
}

static void assert_atlas_is_read(const char *atlas)
{
    const Loaded *loaded = LOAD(with_atlas(atlas).folder);
    assert_clean(loaded);
    const Frame *plain = sprite(loaded, "plain.png")->frames.items;
    assert_size(plain->size, 16, 8);
    assert_string_equal(rect_text(plain->source), "0 0 0.25 0.25");
    assert_contains(file_of(loaded, plain), "images/art/sheet.png");

    const Frame *turned = sprite(loaded, "turned.png")->frames.items;
    assert_true(turned->rotated);
    assert_size(turned->size, 16, 8);
    assert_size(turned->anchor, 0, 1);
    assert_string_equal(rect_text(turned->source), "0.25 0 0.375 0.5");

    const Frame *cut = sprite(loaded, "cut.png")->frames.items;
    assert_size(cut->size, 16, 16);
    assert_string_equal(rect_text(cut->source), "0.5 0.5 0.625 0.625");
    assert_string_equal(rect_text(cut->placed), "0.25 0.125 0.75 0.375");

    const SpriteDef *spin = sprite(loaded, "spin");
    assert_int_equal(spin->frames.count, 3);
    assert_size(spin->size, 16, 16);
    assert_string_equal(rect_text(spin->frames.items[1].source), rect_text(plain->source));
}

TEST(an_atlas_in_hash_form_gives_plain_rotated_and_trimmed_frames_and_animations)
{
    assert_atlas_is_read(hash_form);
}

TEST(an_atlas_in_array_form_gives_the_same)
{
    const char *atlas = packs_edit(packs_edit(hash_form, "'frames': {", "'frames': ["), "16}}},", "16}}],");
    static const char *const names[] = {"plain.png", "turned.png", "cut.png"};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        atlas = packs_edit(atlas, formatted("'%s': {", names[i]), formatted("{'filename': '%s', ", names[i]));
    }
    assert_atlas_is_read(atlas);
}

TEST(meta_scale_divides_the_logical_size)
{
    assert_size(sprite(LOAD(with_atlas(packs_edit(hash_form, "'1'", "'2'")).folder), "cut.png")->size, 8, 8);
    assert_size(sprite(LOAD(with_atlas(packs_edit(hash_form, "'1'", "0.5")).folder), "plain.png")->size, 32, 16);
}

TEST(a_fault_in_an_atlas_is_one_problem_at_its_place)
{
    TestPack pack = with_atlas(packs_edit(hash_form, "{'x': 32,", "@{'x': 60,"));
    assert_problems(LOAD(pack.folder), AN_ERROR("bad-image", pack.mark, "frames.cut.png.frame", "which is 64x32"));
    pack = with_atlas(packs_edit(hash_form, "'sheet.png'", "@'shete.png'"));
    assert_problems(LOAD(pack.folder), AN_ERROR("missing-image", pack.mark, "meta.image", "\"art/sheet.png\"?"));
    assert_size(sprite(LOAD_AS_GAME(pack.folder), "plain.png")->size, 16, 8);
    pack = with_atlas(packs_edit(hash_form, "'sheet.png'", "@'../../../hero.png'"));
    assert_problems(LOAD(pack.folder), AN_ERROR("missing-image", pack.mark, "meta.image", "art/hero.png"));
    pack = with_atlas(packs_edit(hash_form, "['cut.png'", "[@'cat.png'"));
    assert_problems(LOAD(pack.folder), AN_ERROR("missing-image", pack.mark, "animations.spin[0]", NULL));
    pack = with_atlas(packs_edit(hash_form, "['cut.png'", "[@'Cut.png'"));
    assert_problems(LOAD(pack.folder), A_WARNING("letter-case", pack.mark, "animations.spin[0]", NULL));
    pack = with_atlas(packs_edit(hash_form, "'1'}}", "'1'}@"));
    assert_problems(LOAD(pack.folder), AN_ERROR("syntax", pack.mark, "", NULL));
}

TEST(json_under_images_that_is_no_atlas_is_a_warning)
{
    TestPack pack = packs_create(packs_sample);
    const char *path = packs_write(pack.folder, "images/sprites.json", "{'sprites': {}}");
    assert_problems(LOAD(pack.folder), A_WARNING("not-an-atlas", path, "", "tables go under content/"));
}

TEST(a_rotated_frame_cannot_be_a_strip)
{
    TestPack mod = packs_mod("{'sprites': {'turned.png': {'frames': @2}}}");
    assert_problems(LOAD(with_atlas(hash_form).folder, mod.folder), AN_ERROR("bad-strip", mod.mark, NULL, NULL));
}

TEST(a_mods_png_replaces_a_sprite_without_changing_the_game)
{
    TestPack pack = with_sprites("'ships/raider.png': {'frames': 2}");
    uint64_t before = packs_hash(LOAD(pack.folder));
    const char *mod = scratch_folder();
    const char *path = packs_write_png(mod, "images/ships/raider.png", 100, 90);
    packs_write_png(mod, "images/hero.png", 3, 3);
    const Loaded *loaded = LOAD(pack.folder, mod);
    assert_clean(loaded);
    assert_size(sprite(loaded, "ships/raider.png")->size, 16, 16);
    assert_string_equal(file_of(loaded, sprite(loaded, "ships/raider.png")->frames.items), path);
    assert_int_equal(packs_hash(loaded), before);
}

TEST(a_mods_png_replaces_an_atlas_frame_in_its_size_and_in_animations)
{
    const char *mod = scratch_folder();
    const char *path = packs_write_png(mod, "images/turned.png", 64, 64);
    const Loaded *loaded = LOAD(with_atlas(hash_form).folder, mod);
    assert_clean(loaded);
    const Frame *frame = &sprite(loaded, "spin")->frames.items[2];
    assert_string_equal(file_of(loaded, frame), path);
    assert_size(frame->size, 16, 8);
    assert_size(frame->anchor, 0, 1);
    assert_false(frame->rotated);
    assert_string_equal(rect_text(frame->source), "0 0 1 1");
}

TEST(a_mods_denser_sheet_is_cut_by_the_atlas_beneath)
{
    const char *mod = scratch_folder();
    const char *path = packs_write_png(mod, "images/art/sheet.png", 128, 64);
    const Loaded *loaded = LOAD(with_atlas(hash_form).folder, mod);
    assert_clean(loaded);
    const Frame *plain = sprite(loaded, "plain.png")->frames.items;
    assert_string_equal(file_of(loaded, plain), path);
    assert_size(plain->size, 16, 8);
    assert_string_equal(rect_text(plain->source), "0 0 0.25 0.25");
}

TEST(a_missing_image_is_an_error_to_check_and_a_stand_in_to_play)
{
    TestPack pack = packs_edited("'hero.png'", "@'hreo.png'");
    assert_problems(LOAD(pack.folder), AN_ERROR("missing-image", pack.mark, "hero.sprite", "mean \"hero.png\"?"));
    const Loaded *loaded = LOAD_AS_GAME(pack.folder);
    assert_problems(loaded, A_WARNING("missing-image", pack.mark, "hero.sprite", NULL));
    assert_int_equal(sprite(loaded, "hreo.png")->frames.items[0].image, NONE);
    assert_size(sprite(loaded, "hreo.png")->size, SPRITE_STAND_IN_SIDE, SPRITE_STAND_IN_SIDE);
}

TEST(a_mods_undecodable_image_is_a_stand_in_of_the_old_size)
{
    const char *mod = scratch_folder();
    const char *path = write_text(mod, "images/hero.png", "\x89PNG\r\n\x1a\nand then nothing like an image");
    const Loaded *loaded = LOAD_AS_GAME(packs_create(packs_sample).folder, mod);
    assert_problems(loaded, A_WARNING("bad-image", path, "", "not a PNG"));
    assert_int_equal(sprite(loaded, "hero.png")->frames.items[0].image, NONE);
    assert_size(sprite(loaded, "hero.png")->size, 20, 10);
}

TEST(a_dangling_link_to_an_image_does_not_stop_the_game)
{
    TestPack pack = packs_create(packs_sample);
    const char *link = formatted("%s/images/old.png", pack.folder);
    assert_int_equal(symlink("gone.png", link), 0);
    assert_problems(LOAD_AS_GAME(pack.folder), A_WARNING("unreadable", link, "", NULL));
}

TEST(damage_past_the_header_shows_when_pixels_are_decoded)
{
    const char *path = packs_write_png(scratch_folder(), "a.png", 5, 3);
    Image image = {.file = {.path = path, .shown = "a.png"}};
    Loaded decoded = {0};
    Pixels pixels = pixels_decode(&image, &decoded.diagnostics, SEVERITY_ERROR);
    assert_int_equal(pixels.width * pixels.height, 15);
    assert_memory_equal(pixels.rgba, "\0\0\0\xff", 4);
    pixels_free(&pixels);

    assert_int_equal(truncate(path, 40), 0);
    assert_null(pixels_decode(&image, &decoded.diagnostics, SEVERITY_ERROR).rgba);
    assert_problems(&decoded, AN_ERROR("bad-image", "a.png", "", "damaged"));
    diagnostics_free(&decoded.diagnostics);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_png_is_a_sprite_of_its_own_size),
        cmocka_unit_test(an_entry_gives_dense_art_its_logical_size),
        cmocka_unit_test(an_entry_applies_however_its_path_is_spelled),
        cmocka_unit_test(a_strip_is_cut_into_equal_frames_that_loop),
        cmocka_unit_test(an_atlas_in_hash_form_gives_plain_rotated_and_trimmed_frames_and_animations),
        cmocka_unit_test(an_atlas_in_array_form_gives_the_same),
        cmocka_unit_test(meta_scale_divides_the_logical_size),
        cmocka_unit_test(a_fault_in_an_atlas_is_one_problem_at_its_place),
        cmocka_unit_test(json_under_images_that_is_no_atlas_is_a_warning),
        cmocka_unit_test(a_rotated_frame_cannot_be_a_strip),
        cmocka_unit_test(a_mods_png_replaces_a_sprite_without_changing_the_game),
        cmocka_unit_test(a_mods_png_replaces_an_atlas_frame_in_its_size_and_in_animations),
        cmocka_unit_test(a_mods_denser_sheet_is_cut_by_the_atlas_beneath),
        cmocka_unit_test(a_missing_image_is_an_error_to_check_and_a_stand_in_to_play),
        cmocka_unit_test(a_mods_undecodable_image_is_a_stand_in_of_the_old_size),
        cmocka_unit_test(a_dangling_link_to_an_image_does_not_stop_the_game),
        cmocka_unit_test(damage_past_the_header_shows_when_pixels_are_decoded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

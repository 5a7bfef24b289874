// Tests the sprites that come from Aseprite's sheets, grids, TexturePacker's multipacks and XML atlases.
#include "base/file.h"
#include "base/random.h"
#include "content/assets/image_cache.h"
#include "look/sprites.h"
#include "support/sheets.h"

#include <string.h>

#define TAG(name, from, to, more) "{'name': '" name "', 'from': " #from ", 'to': " #to ", " more "},"
#define FRAME(name, x) "'" name "': {'frame': {'x': " #x ", 'y': 0, 'w': 8, 'h': 8}},"

static const SpriteDef *sprite(const Loaded *loaded, const char *name)
{
    int32_t index = content_find(packs_content(loaded), &sprite_table, name);
    assert_int_not_equal(index, NONE);
    return sprite_get(loaded->content, index);
}

// Returns the objects that show some sprites, whose names have commas between them.
static const char *showing(const char *names)
{
    return formatted("{'sprite': '%s'}", strchr(names, ',') ? packs_edit(names, ",", "'}, {'sprite': '") : names);
}

// Writes a pack that shows some sprites, and has one more file under images/. Its mark is that file's.
static TestPack with_file(const char *names, const char *file, const char *text)
{
    TestPack pack = sheets_pack("", showing(names));
    pack.mark = packs_write(pack.folder, formatted("images/%s", file), text);
    return pack;
}

static TestPack with_tags(const char *names, const char *durations, const char *tags)
{
    return with_file(names, "hero.json", sheets_aseprite(durations, formatted("'frameTags': [%s]", tags)));
}

// Returns the number of the 8x8 cell of hero.png that a frame shows.
static int32_t cell_of(const Frame *frame)
{
    return (int32_t)lroundf(frame->source.left * 8) + 8 * (int32_t)lroundf(frame->source.top * 4);
}

static const char *cells_of(const SpriteDef *def)
{
    const char *cells = "";
    for (int32_t i = 0; i < def->frames.count; i++) {
        cells = formatted("%s%s%d", cells, i > 0 ? " " : "", cell_of(&def->frames.items[i]));
    }
    return cells;
}

// Returns a frame's size, its rectangle in the pixels of hero.png, and where that lies within its size.
static const char *describe(const Frame *frame)
{
    Rect source = frame->source;
    Vec2 size = frame->size;
    return formatted("%gx%g from %.4g,%.4g-%.4g,%.4g at %.4g,%.4g", (double)size.x, (double)size.y,
                     (double)source.left * 64, (double)source.top * 32, (double)source.right * 64,
                     (double)source.bottom * 32, (double)(frame->placed.left * size.x),
                     (double)(frame->placed.top * size.y));
}

static const char *anchor_of(const Frame *frame)
{
    return formatted("%g %g", (double)frame->anchor.x, (double)frame->anchor.y);
}

#define assert_cells(loaded, name, cells) assert_string_equal(cells_of(sprite(loaded, name)), cells)
#define assert_frame(loaded, name, text) assert_string_equal(describe(sprite(loaded, name)->frames.items), text)

TEST(a_tag_plays_in_its_direction_as_often_as_it_repeats)
{
    static const char *const cases[][3] = {
        {"forward", "", "1 2 3"},           {"reverse", "", "3 2 1"},
        {"pingpong", "", "1 2 3 2"},        {"pingpong_reverse", "", "3 2 1 2"},
        {"forward", "'2'", "1 2 3 1 2 3"},  {"reverse", "1", "3 2 1"},
        {"pingpong", "'1'", "1 2 3"},       {"pingpong", "'2'", "1 2 3 2 1"},
        {"pingpong", "3", "1 2 3 2 1 2 3"}, {"pingpong_reverse", "'2'", "3 2 1 2 3"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        bool repeats = cases[i][1][0];
        const char *tag =
            formatted(TAG("Go", 1, 3, "'direction': '%s', 'repeat': %s"), cases[i][0], repeats ? cases[i][1] : "null");
        const Loaded *loaded = LOAD(with_tags("hero/Go", "100 100 100 100 100", tag).folder);
        assert_clean(loaded);
        assert_cells(loaded, "hero/Go", cases[i][2]);
        const SpriteDef *go = sprite(loaded, "hero/Go");
        assert_ptr_equal(sprite_frame(go, 60 * go->frames.count),
                         &go->frames.items[repeats ? go->frames.count - 1 : 0]);
    }
}

TEST(a_sheet_is_an_animation_in_the_order_of_its_file_and_has_other_names_for_its_parts)
{
    const Loaded *loaded = LOAD(with_tags("hero,hero.json,hero/10,Go,hero.png/Go,Sprite-0001 2.aseprite",
                                          repeated(" 100", 11), TAG("Go", 9, 9, "'direction': 'pingpong'"))
                                    .folder);
    assert_clean(loaded);
    assert_cells(loaded, "hero", "0 1 2 3 4 5 6 7 8 9 10");
    assert_cells(loaded, "hero.json", "0 1 2 3 4 5 6 7 8 9 10");
    assert_cells(loaded, "hero/10", "10");
    assert_cells(loaded, "Go", "9");
    assert_cells(loaded, "hero.png/Go", "9");
    assert_cells(loaded, "Sprite-0001 2.aseprite", "2");
}

TEST(each_step_shows_the_frame_that_a_clock_in_milliseconds_would)
{
    for (uint64_t seed = 0; seed < SWEEP(5, 200); seed++) {
        Random random = random_stream(seed, "durations");
        int32_t durations[6];
        const char *text = "";
        for (int32_t i = 0; i < COUNT_OF(durations); i++) {
            durations[i] = random_int(&random, 1, seed % 2 ? 30 : 400);
            text = formatted("%s %d", text, durations[i]);
        }
        const SpriteDef *hero = sprite(LOAD(with_file("hero", "hero.json", sheets_aseprite(text, "")).folder), "hero");
        int64_t frame = 0;
        int64_t next_begins = durations[0];
        for (int32_t step = 0; step < 20000; step++) {
            while (next_begins * 60 < ((int64_t)step + 1) * 1000) {
                next_begins += durations[++frame % COUNT_OF(durations)];
            }
            assert_int_equal(cell_of(sprite_frame(hero, step)), frame % COUNT_OF(durations));
        }
    }
}

TEST(the_entry_of_a_sheet_applies_to_its_tags_unless_they_have_their_own)
{
    TestPack pack = sheets_pack("'sprites': {'hero': {'width': 24, 'anchor': [0.5, 1], 'smooth': false},"
                                "'hero/B': {'scale': 2, 'stepsPerFrame': 2}, 'A': {'anchor': [0, 0]}},",
                                showing("hero/A,hero/B,A"));
    packs_write(pack.folder, "images/hero.json",
                sheets_aseprite("100 100", "'frameTags': [" TAG("A", 0, 1, "") TAG("B", 0, 1, "") "]"));
    const Loaded *loaded = LOAD(pack.folder);
    assert_clean(loaded);
    assert_frame(loaded, "hero/A", "24x24 from 0,0-8,8 at 0,0");
    assert_string_equal(anchor_of(&sprite(loaded, "hero/A")->frames.items[1]), "0.5 1");
    assert_int_equal(sprite(loaded, "hero/A")->frames.items->smoothing, SMOOTHING_OFF);
    assert_frame(loaded, "hero/B", "4x4 from 0,0-8,8 at 0,0");
    assert_int_equal(cell_of(sprite_frame(sprite(loaded, "hero/B"), 2)), 1);
    assert_frame(loaded, "A", "24x24 from 0,0-8,8 at 0,0");
    assert_string_equal(anchor_of(sprite(loaded, "A")->frames.items), "0 0");
}

TEST(a_slice_is_a_sprite_and_the_only_pivot_anchors_the_sheet)
{
    const char *slices = "'slices': [{'name': 'Feet', 'keys': ["
                         "{'frame': 0, 'bounds': {'x': 2, 'y': 4, 'w': 4, 'h': 4}, 'pivot': {'x': 2, 'y': 4}},"
                         "{'frame': 2, 'bounds': {'x': 0, 'y': 4, 'w': 4, 'h': 4}, 'pivot': {'x': 2, 'y': 2}}]},"
                         "{'name': 'Eye', 'keys': [{'frame': 1, 'bounds': {'x': 1, 'y': 2, 'w': 3, 'h': 2}}]}]";
    const Loaded *loaded = LOAD(with_file("hero,hero/Eye", "hero.json", sheets_aseprite("9 9 9", slices)).folder);
    assert_clean(loaded);
    assert_frame(loaded, "hero/Eye", "3x2 from 9,2-12,4 at 0,0");
    assert_string_equal(anchor_of(&sprite(loaded, "hero")->frames.items[1]), "0.5 1");
    assert_string_equal(anchor_of(&sprite(loaded, "hero")->frames.items[2]), "0.25 0.75");
}

TEST(a_tag_that_cannot_be_used_is_a_warning_at_its_place)
{
    static const char *const cases[][3] = {
        {"{'name': 'A', 'from': 0, 'to': @2}", "bad-animation", "from 0 to 1"},
        {"{'name': 'A', 'from': 0, 'to': 1, 'direction': @'sideways'}", "bad-animation", "plays forward"},
        {"{'name': 'A', 'from': 0, 'to': 1, 'repeat': @'65535'}", "bad-animation", "at most 10000"},
        {"{'name': @'../A', 'from': 0, 'to': 1}", "bad-animation", "no backslash"},
        {TAG("A", 0, 0, "") "{'name': @'a', 'from': 1, 'to': 1}", "duplicate-picture", "also named"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        TestPack pack = with_tags("hero", "100 100", cases[i][0]);
        assert_problems(LOAD(pack.folder), A_WARNING(cases[i][1], pack.mark, NULL, cases[i][2]));
    }
}

TEST(two_aseprite_sheets_share_names_until_content_uses_one)
{
    const char *sheet = sheets_aseprite("100 100", "'frameTags': [" TAG("Walk", 1, 1, "") "]");
    static const char *const uses[] = {"'hero/Walk'", "@'Walk'", "@'Sprite-0001 0.aseprite'"};
    for (int32_t i = 0; i < COUNT_OF(uses); i++) {
        TestPack pack = sheets_pack("", formatted("{'sprite': 'bats/hero/Walk'}, {'sprite': %s}", uses[i]));
        packs_write(pack.folder, "images/hero.json", sheet);
        packs_write(pack.folder, "images/bats/hero.json", sheet);
        packs_write_png(pack.folder, "images/bats/hero.png", 16, 8);
        const Loaded *loaded = LOAD(pack.folder);
        if (i > 0) {
            assert_problems(loaded, A_WARNING("duplicate-picture", pack.mark, NULL, "bats/hero.json"));
            continue;
        }
        assert_clean(loaded);
        assert_int_not_equal(sprite(loaded, "hero/Walk")->frames.items->image,
                             sprite(loaded, "bats/hero/Walk")->frames.items->image);
    }
}

TEST(a_mods_aseprite_sheet_keeps_the_old_size_and_the_tags_that_it_lacks)
{
    TestPack pack = with_tags("hero/A,hero/B,hero/1", "100 100", TAG("A", 0, 0, "") TAG("B", 1, 1, ""));
    const char *mod = scratch_folder();
    packs_write_png(mod, "images/hero.png", 64, 32);
    packs_write(mod, "images/hero.json",
                packs_edit(sheets_aseprite("50 50 50", "'frameTags': [" TAG("A", 1, 2, "") "]"), "'h': 8", "'h': 16"));
    const Loaded *loaded = LOAD(pack.folder, mod);
    assert_clean(loaded);
    assert_string_equal(describe(&sprite(loaded, "hero/A")->frames.items[1]), "8x8 from 16,0-24,16 at 0,0");
    assert_frame(loaded, "hero/B", "8x8 from 8,0-16,8 at 0,0");
    assert_frame(loaded, "hero/1", "8x8 from 8,0-16,16 at 0,0");
}

TEST(an_image_with_a_foreign_path_is_found_beside_its_atlas)
{
    static const char *const paths[] = {"D:\\\\art\\\\hero.png", "/home/me/hero.png", "../../out/hero.png",
                                        "export/hero.png",       "C:hero.png",        "renamed.png"};
    for (int32_t i = 0; i < COUNT_OF(paths); i++) {
        const char *sheet = packs_edit(sheets_aseprite("100", ""), "hero.png", paths[i]);
        const Loaded *loaded = LOAD(with_file("hero", "hero.json", sheet).folder);
        assert_clean(loaded);
        assert_frame(loaded, "hero", "8x8 from 0,0-8,8 at 0,0");
    }
    assert_clean(LOAD(
        with_file("a", "data/x.json", "{'frames': {" FRAME("a", 0) "}, 'meta': {'image': '../hero.png'}}").folder));
}

TEST(an_image_outside_the_pack_is_never_used)
{
    const char *outside = packs_write_png(scratch_folder(), "secret.png", 8, 8);
    TestPack pack =
        with_file("a", "x.json", formatted("{'frames': {" FRAME("a", 0) "}, 'meta': {'image': @'%s'}}", outside));
    assert_problems(LOAD(pack.folder), AN_ERROR("missing-image", pack.mark, "meta.image", "\"secret.png\""));
}

static TestPack with_grid(const char *names, const char *keys)
{
    return sheets_pack(formatted("'sprites': {'hero.png': {%s}},", keys), showing(names));
}

TEST(a_grid_has_cells_and_animations_that_run_along_its_rows)
{
    const Loaded *loaded = LOAD(with_grid("hero/run,hero/rest,hero.png/long,hero/blink,hero/31,hero",
                                          "'grid': [8, 8], 'frames': 3, 'stepsPerFrame': 5, 'animations': {"
                                          "'run': {'row': 1, 'frames': 3, 'stepsPerFrame': 2}, 'rest': {'row': 2, "
                                          "'column': 6}, 'long': {'column': 7, 'frames': 3}, 'blink': {'cells': [4, 0, "
                                          "9], 'loop': false}}")
                                    .folder);
    assert_clean(loaded);
    assert_cells(loaded, "hero/run", "8 9 10");
    assert_cells(loaded, "hero/rest", "22 23");
    assert_cells(loaded, "hero.png/long", "7 8 9");
    assert_cells(loaded, "hero/blink", "4 0 9");
    assert_cells(loaded, "hero/31", "31");
    assert_cells(loaded, "hero", "0 1 2");
    assert_int_equal(cell_of(sprite_frame(sprite(loaded, "hero/run"), 2)), 9);
    assert_int_equal(cell_of(sprite_frame(sprite(loaded, "hero/rest"), 5)), 23);
    assert_int_equal(cell_of(sprite_frame(sprite(loaded, "hero/blink"), 15)), 9);
}

TEST(a_grid_leaves_out_its_margin_and_spacing_on_any_density_of_image)
{
    TestPack pack = with_grid("hero/5", "'grid': [14, 9], 'margin': 1, 'spacing': [2, 1], 'scale': 0.5");
    const char *mod = scratch_folder();
    packs_write_png(mod, "images/hero.png", 256, 128);
    for (int32_t i = 0; i < 2; i++) {
        const Loaded *loaded = LOAD(pack.folder, i == 0 ? NULL : mod);
        assert_clean(loaded);
        assert_int_equal(sprite(loaded, "hero.png")->frames.count, 4 * 3);
        assert_frame(loaded, "hero/5", "28x18 from 17,11-31,20 at 0,0");
    }
}

TEST(a_grid_cuts_a_rotated_and_trimmed_frame_of_an_atlas)
{
    TestPack pack = sheets_pack("'sprites': {'tiles': {'grid': 8}},", showing("tiles/0,tiles/1,tiles/2"));
    packs_write(pack.folder, "images/hero.json",
                "{'frames': {'tiles': {'frame': {'x': 10, 'y': 0, 'w': 12, 'h': 6}, 'rotated': true,"
                "'spriteSourceSize': {'x': 4, 'y': 2}, 'sourceSize': {'w': 24, 'h': 8}}}}");
    const Loaded *loaded = LOAD(pack.folder);
    assert_frame(loaded, "tiles/0", "8x8 from 10,0-16,4 at 4,2");
    assert_frame(loaded, "tiles/1", "8x8 from 10,4-16,12 at 0,2");
    assert_true(vec_is_zero(rect_size(sprite(loaded, "tiles/2")->frames.items->placed)));
}

TEST(a_grid_that_does_not_fit_is_one_error_at_its_place)
{
    static const char *const cases[][3] = {
        {"'grid': @[8, 40]", "bad-grid", "which is 64x32"},
        {"'grid': 8, 'animations': {'a': {'row': @4}}", "bad-grid", "rows are numbered from 0 to 3"},
        {"'grid': 8, 'animations': {'a': {'column': @8}}", "bad-grid", "columns are numbered from 0 to 7"},
        {"'grid': 8, 'animations': {'a': {'row': 3, 'frames': @9}}", "bad-grid", "only 8 cells"},
        {"'grid': 8, 'animations': {'a': {'cells': [0, @32]}}", "bad-grid", "from 0 to 31"},
        {"'grid': 8, 'animations': {'a': {'row': 1, 'cells': @[0]}}", "bad-grid", "cannot go with"},
        {"'grid': 8, 'frames': @33", "bad-grid", "has 32 cells"},
        {"@'spacing': 1", "missing-key", "\"grid\": [16, 16]"},
        {"'recorded': @{'frames': 3}", "misplaced-key", "replay"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        TestPack pack = with_grid("hero.png", cases[i][0]);
        assert_problems(LOAD(pack.folder), AN_ERROR(cases[i][1], pack.mark, NULL, cases[i][2]));
    }
}

TEST(a_grid_whose_image_is_missing_is_one_warning_in_the_game)
{
    TestPack pack = sheets_pack(
        "'sprites': {'gone.png': @{'grid': 8, 'animations': {'run': {'row': 3, 'frames': 4}}}},", showing("gone/run"));
    const Loaded *loaded = LOAD_AS_GAME(pack.folder);
    assert_problems(loaded, A_WARNING("missing-image", pack.mark, NULL, NULL));
    assert_int_equal(sprite(loaded, "gone/run")->frames.count, 4);
}

TEST(a_list_of_textures_has_frames_on_several_images)
{
    TestPack pack = with_file("a,b", "all.json",
                              "{'textures': [{'image': 'hero.png', 'frames': {" FRAME(
                                  "a", 8) "}},"
                                          "{'image': 'more.png', 'scale': 2, 'frames': {" FRAME("b", 0) "}}]}");
    const char *more = packs_write_png(pack.folder, "images/more.png", 64, 32);
    const Loaded *loaded = LOAD(pack.folder);
    assert_clean(loaded);
    assert_frame(loaded, "a", "8x8 from 8,0-16,8 at 0,0");
    assert_frame(loaded, "b", "4x4 from 0,0-8,8 at 0,0");
    assert_string_equal(loaded->content->assets->images[sprite(loaded, "b")->frames.items->image].file.shown, more);
}

TEST(an_animation_of_a_multipack_has_the_frames_of_every_atlas)
{
    static const char *const lists[][2] = {
        {"'w1', 'w2', 'w10'", "'w2'"}, {"'w10'", "'w1', 'w2', 'w10'"}, {"'w1', 'w10'", "'w2'"}};
    static const char rest[] =
        "'animations': {'walk': [%s]}, 'meta': {'image': 'hero.png', 'related_multi_packs': []}}";
    for (int32_t i = 0; i < COUNT_OF(lists); i++) {
        TestPack pack = with_file(
            "walk", "s-0.json",
            formatted("{'frames': {" FRAME("w1", 8) FRAME("w10", 24) "}, %s", packs_edit(rest, "%s", lists[i][0])));
        packs_write(pack.folder, "images/s-1.json",
                    formatted("{'frames': {" FRAME("w2", 16) "}, %s", packs_edit(rest, "%s", lists[i][1])));
        const Loaded *loaded = LOAD(pack.folder);
        assert_clean(loaded);
        assert_cells(loaded, "walk", "1 2 3");
    }
}

TEST(a_scaled_frame_may_overhang_and_a_blank_frame_draws_nothing)
{
    const Loaded *loaded =
        LOAD(with_file("a,gap,none", "hero.json",
                       "{'frames': {'a': {'frame': {'x': 56, 'y': 24, 'w': 8.75, 'h': 8.25}},"
                       "'gap': {'frame': {'x': 0, 'y': 0, 'w': 1, 'h': 1}, 'spriteSourceSize': {'x': 4294967294, 'y': "
                       "4294967294, 'w': 1, 'h': 1}, 'sourceSize': {'w': 20, 'h': 10}},"
                       "'none': {'frame': {'x': 0, 'y': 0, 'w': 0, 'h': 0}, 'sourceSize': {'w': 20, 'h': 10}}}}")
                 .folder);
    assert_clean(loaded);
    assert_frame(loaded, "a", "8.75x8.25 from 56,24-64,32 at 0,0");
    for (int32_t i = 0; i < 2; i++) {
        const Frame *blank = sprite(loaded, i == 0 ? "gap" : "none")->frames.items;
        assert_true(blank->image != NONE && blank->size.x == 20 && vec_is_zero(rect_size(blank->placed)));
        Diagnostics diagnostics = {0};
        ImageCache images = image_cache_open(loaded->content->assets, &diagnostics);
        assert_int_equal(image_cache_cut(&images, blank, 0, testing_arena()).rgba[3], 0);
        image_cache_close(&images);
    }
}

TEST(two_frames_of_one_name_in_one_pack_are_a_warning_but_a_mod_may_replace_one)
{
    TestPack pack = with_file("a", "z.json", "{'frames': {@" FRAME("a", 8) "}, 'meta': {'image': 'hero.png'}}");
    const char *mod = scratch_folder();
    packs_write(mod, "images/hero.json", "{'frames': {" FRAME("a", 0) "}}");
    assert_clean(LOAD(pack.folder, mod));
    const char *first = packs_write(pack.folder, "images/hero.xml",
                                    "<TextureAtlas>\n @<SubTexture name='a' width='1' height='1'/></TextureAtlas>");
    assert_problems(LOAD(pack.folder), A_WARNING("duplicate-picture", pack.mark, "frames.a", first));
}

TEST(an_image_file_replaces_the_frame_of_its_name_in_the_same_pack)
{
    TestPack pack = with_file("a.png", "hero.json", "{'frames': {" FRAME("a.png", 8) "}}");
    packs_write_png(pack.folder, "images/a.png", 16, 16);
    const Loaded *loaded = LOAD(pack.folder);
    assert_clean(loaded);
    const SpriteDef *shown = sprite(loaded, "a.png");
    assert_string_equal(loaded->content->assets->images[shown->frames.items->image].file.name, "a.png");
    assert_int_equal((int)shown->size.x, 8);
}

TEST(polygon_packing_is_one_warning_for_an_atlas)
{
    TestPack pack = with_file("a", "hero.json",
                              "{'frames': {'a': {'frame': {'w': 8, 'h': 8}, @'vertices': [[0, 0], [8, 0], [0, 8]]},"
                              "'b': {'frame': {'w': 8, 'h': 8}, 'vertices': [[8, 8], [8, 0], [0, 8]]}}}");
    assert_problems(LOAD(pack.folder), A_WARNING("polygon-packing", pack.mark, NULL, "MaxRects"));
}

static const char starling[] =
    "<TextureAtlas imagePath='sprites.png'>\n"
    "<SubTexture name='fire_2.png' x='8' y='0' width='8' height='8' pivotX='2' pivotY='8'/>\n"
    "<SubTexture name='fire_10.png' x='16' y='0' width='8' height='8'/>\n"
    "<SubTexture name='turned' x='32' y='8' width='4' height='10' rotated='true'\n"
    "  frameX='-2' frameY='-1' frameWidth='16' frameHeight='12'/>\n"
    "<SubTexture name='fire_1.png' x='0' y='0' width='8' height='8'/>\n"
    "</TextureAtlas>\n";

TEST(an_xml_atlas_gives_frames_and_an_animation_for_each_run_of_numbers)
{
    TestPack pack = with_file("turned,hero/fire,fire", "hero.xml", starling);
    packs_write_png(pack.folder, "images/sprites.png", 2, 2);
    const Loaded *loaded = LOAD(pack.folder);
    assert_clean(loaded);
    assert_frame(loaded, "turned", "16x12 from 32,8-36,18 at 2,1");
    assert_true(sprite(loaded, "turned")->frames.items->rotated);
    assert_cells(loaded, "hero/fire", "0 1 2");
    assert_cells(loaded, "fire", "0 1 2");
    assert_string_equal(anchor_of(&sprite(loaded, "fire")->frames.items[2]), "0.25 1");
}

TEST(an_xml_atlas_may_be_utf_16)
{
    const char *text = formatted("<?xml version='1.0' encoding='UTF-16'?>%s", starling);
    unsigned char *wide = arena_array(testing_arena(), (int32_t)strlen(text) + 1, 2);
    wide[0] = 0xff;
    wide[1] = 0xfe;
    for (size_t i = 0; text[i]; i++) {
        wide[2 * i + 2] = (unsigned char)text[i];
    }
    TestPack pack = sheets_pack("", showing("fire"));
    write_bytes(pack.folder, "images/hero.xml", wide, 2 * strlen(text) + 2);
    assert_cells(LOAD(pack.folder), "fire", "0 1 2");
}

TEST(a_fault_in_an_xml_atlas_is_one_problem_at_its_line)
{
    static const char *const cases[][4] = {
        {"<SubTexture name='turned' x='32'", "@<SubTexture name='turned' x='62'", "bad-image", "which is 64x32"},
        {"<SubTexture name='turned' x='32'", "@<SubTexture name='turned' x='left'", "wrong-type", "\"x\" must be"},
        {"<SubTexture name='turned' x='32' y='8' width='4'", "@<SubTexture name='turned'", "missing-key", "width"},
        {"</TextureAtlas>", "</@Atlas>", "syntax", "mismatched tag"},
        {"<SubTexture name='turned'", "@<SubTexture name='&ship;'", "syntax", "undefined entity"},
        {"<TextureAtlas ", "<!DOCTYPE TextureAtlas @[<!ENTITY a 'b'>]><TextureAtlas ", "syntax", "cannot declare"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        TestPack pack = with_file("fire_1.png", "hero.xml", packs_edit(starling, cases[i][0], cases[i][1]));
        const Loaded *loaded = LOAD(pack.folder);
        const char *line = arena_text(testing_arena(), pack.mark, (size_t)(strrchr(pack.mark, ':') + 1 - pack.mark));
        assert_problems(loaded, AN_ERROR(cases[i][2], NULL, NULL, cases[i][3]));
        assert_contains(packs_printed(loaded), line);
    }
}

TEST(an_xml_atlas_never_reads_an_external_definition)
{
    const char *outside = write_text(scratch_folder(), "names.dtd", "<!ATTLIST SubTexture x CDATA '8'> not XML");
    const char *atlas = formatted("<!DOCTYPE TextureAtlas SYSTEM '%s'><TextureAtlas>"
                                  "<SubTexture name='a' width='8' height='8'/></TextureAtlas>",
                                  outside);
    const Loaded *loaded = LOAD(with_file("a", "hero.xml", atlas).folder);
    assert_clean(loaded);
    assert_cells(loaded, "a", "0");
}

TEST(a_file_that_is_no_atlas_is_a_warning)
{
    static const char *const cases[][2] = {{"font.xml", "<font><char id='65'/></font>"},
                                           {"hero.xml", "<TextureAtlas><sprite n='a'/></TextureAtlas>"},
                                           {"hero.json", "{'textures': ['a.png']}"},
                                           {"empty.json", ""}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        TestPack pack = with_file("hero.png", cases[i][0], cases[i][1]);
        assert_problems(LOAD(pack.folder), A_WARNING("not-an-atlas", pack.mark, "", NULL));
    }
}

TEST(real_exports_of_aseprite_and_kenney_load_as_they_are)
{
    static const char *const folders[] = {TEST_HOME "/../shared/editors/aseprite",
                                          TEST_HOME "/../shared/editors/kenney"};
    TestPack pack = sheets_pack("", showing("man/WalkDown,sound/Bounce,faces/Heart,spinner,sheet/fire,ufoRed.png"));
    for (int32_t i = 0; i < COUNT_OF(folders); i++) {
        FileList files = {0};
        if (!file_list(testing_arena(), folders[i], &files)) {
            skip();
        }
        for (int32_t f = 0; f < files.count; f++) {
            size_t size = 0;
            const char *bytes =
                file_read(testing_arena(), formatted("%s/%s", folders[i], files.names[f]), 1 << 20, &size);
            write_bytes(pack.folder, formatted("images/%s", files.names[f]), bytes, size);
        }
    }
    const Loaded *loaded = LOAD(pack.folder);
    assert_clean(loaded);
    assert_int_equal(sprite(loaded, "man/WalkDown")->frames.count, 2);
    assert_int_equal(sprite(loaded, "sound/Bounce")->frames.count, 30);
    assert_int_equal(sprite(loaded, "spinner")->frames.count, 9);
    assert_int_equal(sprite(loaded, "sheet/fire")->frames.count, 20);
    assert_true(sprite(loaded, "faces/Heart")->size.x == 32 && sprite(loaded, "ufoRed.png")->size.x == 91);
}

TEST(a_frame_whose_name_starts_with_the_images_folder_is_found_by_that_name)
{
    TestPack pack = with_file("images/a.png", "hero.json", "{'frames': {" FRAME("images/a.png", 16) "}}");
    const Loaded *loaded = LOAD(pack.folder);
    assert_clean(loaded);
    assert_int_equal(cell_of(sprite(loaded, "a.png")->frames.items), 2);
}

TEST(a_replay_is_verified_if_an_animation_is_named_like_a_path)
{
    TestPack pack = sheets_pack("", "{'sprite': 'hero', 'components': {'animator': {}}}");
    packs_write(pack.folder, "images/hero.json",
                "{'frames': {" FRAME("a", 0) "}, 'animations': {'/run': ['a'], 'C:/run': ['a'], './run': ['a', 'a'],"
                                             "'run': ['a'], 'images/run': ['a']}}");
    const char *replay = formatted("%s/replay.json", scratch_folder());
    assert_int_equal(RUN("starcrypt-sim", "run", "--pack", pack.folder, "--steps", "30", "--record", replay).status, 0);
    Outcome outcome = RUN("starcrypt-sim", "verify", replay);
    assert_string_equal(outcome.err, "");
    assert_int_equal(outcome.status, 0);
}

TEST(a_clip_that_is_not_there_or_is_never_played_is_told_the_tags_of_its_sheet)
{
    static const char *const animators[] = {
        "'animator': {'default': @'fall'}", "'animator': {}, 'rules': {'start': {'play': @'fall'}}",
        "'animator': {'clips': {@'fall': {'frames': 2}}}",
        "'rules': {'start': {'play': 'fall'}}, 'animator': {'clips': {'fall': {'frames': 2}}}"};
    static const char told[] = "sheet \"hero\" has only \"Run\" and \"Jump\"";
    for (int32_t i = 0; i < COUNT_OF(animators); i++) {
        TestPack pack = sheets_pack("", formatted("{'sprite': 'hero', 'components': {%s}}", animators[i]));
        packs_write(pack.folder, "images/hero.json",
                    sheets_aseprite("50 50", "'frameTags': [" TAG("Run", 0, 0, "") TAG("Jump", 1, 1, "") "]"));
        if (i < 2) {
            assert_problems(LOAD(pack.folder), AN_ERROR("unknown-name", pack.mark, NULL, told));
        } else if (i == 2) {
            assert_problems(LOAD(pack.folder), A_WARNING("unused", pack.mark, NULL, told));
        } else {
            assert_clean(LOAD(pack.folder));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tag_plays_in_its_direction_as_often_as_it_repeats),
        cmocka_unit_test(a_sheet_is_an_animation_in_the_order_of_its_file_and_has_other_names_for_its_parts),
        cmocka_unit_test(each_step_shows_the_frame_that_a_clock_in_milliseconds_would),
        cmocka_unit_test(the_entry_of_a_sheet_applies_to_its_tags_unless_they_have_their_own),
        cmocka_unit_test(a_slice_is_a_sprite_and_the_only_pivot_anchors_the_sheet),
        cmocka_unit_test(a_tag_that_cannot_be_used_is_a_warning_at_its_place),
        cmocka_unit_test(two_aseprite_sheets_share_names_until_content_uses_one),
        cmocka_unit_test(a_mods_aseprite_sheet_keeps_the_old_size_and_the_tags_that_it_lacks),
        cmocka_unit_test(an_image_with_a_foreign_path_is_found_beside_its_atlas),
        cmocka_unit_test(an_image_outside_the_pack_is_never_used),
        cmocka_unit_test(a_grid_has_cells_and_animations_that_run_along_its_rows),
        cmocka_unit_test(a_grid_leaves_out_its_margin_and_spacing_on_any_density_of_image),
        cmocka_unit_test(a_grid_cuts_a_rotated_and_trimmed_frame_of_an_atlas),
        cmocka_unit_test(a_grid_that_does_not_fit_is_one_error_at_its_place),
        cmocka_unit_test(a_grid_whose_image_is_missing_is_one_warning_in_the_game),
        cmocka_unit_test(a_list_of_textures_has_frames_on_several_images),
        cmocka_unit_test(an_animation_of_a_multipack_has_the_frames_of_every_atlas),
        cmocka_unit_test(a_scaled_frame_may_overhang_and_a_blank_frame_draws_nothing),
        cmocka_unit_test(two_frames_of_one_name_in_one_pack_are_a_warning_but_a_mod_may_replace_one),
        cmocka_unit_test(an_image_file_replaces_the_frame_of_its_name_in_the_same_pack),
        cmocka_unit_test(polygon_packing_is_one_warning_for_an_atlas),
        cmocka_unit_test(an_xml_atlas_gives_frames_and_an_animation_for_each_run_of_numbers),
        cmocka_unit_test(an_xml_atlas_may_be_utf_16),
        cmocka_unit_test(a_fault_in_an_xml_atlas_is_one_problem_at_its_line),
        cmocka_unit_test(an_xml_atlas_never_reads_an_external_definition),
        cmocka_unit_test(a_file_that_is_no_atlas_is_a_warning),
        cmocka_unit_test(real_exports_of_aseprite_and_kenney_load_as_they_are),
        cmocka_unit_test(a_frame_whose_name_starts_with_the_images_folder_is_found_by_that_name),
        cmocka_unit_test(a_replay_is_verified_if_an_animation_is_named_like_a_path),
        cmocka_unit_test(a_clip_that_is_not_there_or_is_never_played_is_told_the_tags_of_its_sheet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

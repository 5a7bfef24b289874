// Plays the game with fonts from a mod, and measures the text that it draws.
#include "support/tiny_font.h"
#include "ui/inspection.h"

#include <string.h>

#define WHITE 0xffffffffU

static const char *mod;

// Returns a mod whose HUD has one text with these keys, and that has the further tables.
static const char *label_mod(const char *keys, const char *tables)
{
    mod = sample_mod(
        formatted("{%s 'screens': {'mainScreen': {'texts': {'t': {'position': [200, 200], %s}}}}}", tables, keys));
    return mod;
}

static void open_wave(void)
{
    RIG_OPEN("--mod", mod, "--wave", "1", "--seed", "1");
}

static Rect box_of(const char *text)
{
    const Drawn *drawn = drawing_find_text(drawing_now(), text);
    assert_non_null(drawn);
    return drawn->mark.box;
}

// Checks that the texts with `part` in them are no wider than `width`, and returns their number.
static int32_t count_lines(const char *part, float width)
{
    Drawing drawing = drawing_now();
    int32_t count = 0;
    for (int32_t i = 0; i < drawing.count; i++) {
        const CanvasMark *mark = &drawing.items[i].mark;
        if (mark->kind == MARK_TEXT && strstr(mark->text, part)) {
            assert_true(rect_size(mark->box).x <= width + 2);
            count++;
        }
    }
    return count;
}

TEST(a_label_shrinks_a_little_to_its_width_and_wraps_if_that_is_not_enough)
{
    static const struct {
        const char *keys;
        int32_t lines;
    } cases[] = {{"'text': '日日日日日日'", 1},
                 {"'text': '日日日日日日日日日日日日'", 3},
                 {"'text': '日日日日日日', 'overflow': 'wrap'", 2},
                 {"'text': '日日日日日日日日日日日日', 'overflow': 'shrink'", 1},
                 {"'text': '日1234567890123456789', 'overflow': 'wrap'", 1}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        label_mod(formatted("%s, 'size': 20, 'width': 101, 'font': 'a.ttf'", cases[i].keys), "");
        WRITE_FONT(mod, "a.ttf", .letters = "日");
        open_wave();
        assert_int_equal(count_lines("日", 101), cases[i].lines);
        assert_in_range(count_lines("1234567890123456789", 101), i == 4, 1);
    }
}

TEST(the_text_of_an_object_wraps_to_its_width_in_its_own_font_around_its_centre)
{
    mod = sample_mod("{'scenes': {'s': {'objects': [{'tags': ['hero'], 'position': [320, 240], 'render':"
                     " {'text': '日日日日日日日日日日本', 'font': 'a.ttf', 'height': 20, 'width': 101}}]}}}");
    WRITE_FONT(mod, "a.ttf", .letters = "日本");
    RIG_OPEN("--mod", mod, "--scene", "s");
    assert_int_equal(count_lines("日", 101), 2 * 2); // each line has a shadow
    assert_float_equal(box_of("本").top - box_of("日").top, 2 * 26, 1);
    assert_float_equal((box_of("本").bottom + box_of("日").top) / 2, 240, 6);
}

TEST(a_wrapped_paragraph_that_is_read_from_the_right_lines_up_on_its_right)
{
    label_mod("'text': 'אאאא ב', 'size': 20, 'width': 101, 'overflow': 'wrap', 'font': 'a.ttf'", "");
    WRITE_FONT(mod, "a.ttf", .letters = "אב");
    open_wave();
    assert_float_equal(box_of("א").left, 200, 1);
    assert_true(box_of("ב").top > box_of("א").bottom);
    assert_float_equal(box_of("ב").right, box_of("א").right, 1);
}

TEST(the_lines_of_a_tall_font_move_apart_and_stay_inside_a_box)
{
    label_mod("'text': '日\\n本', 'size': 20", "'game': {'fonts': 'a.ttf'}, 'strings': {'title.play': '日'},");
    WRITE_FONT(mod, "a.ttf", .letters = "日本", .height = 1900);
    open_wave();
    assert_true(box_of("日").top >= 199 && box_of("日").bottom <= box_of("本").top);
    RIG_OPEN("--mod", mod);
    Rect button = item_box("title.play");
    assert_true(box_of("日").top >= button.top - 1 && box_of("日").bottom <= button.bottom + 1);
}

TEST(a_pixel_font_has_only_whole_white_dots_in_a_window_of_any_size)
{
    mod = sample_mod("{'screens': {'mainScreen': {'texts': {'t':"
                     " {'position': [200.3, 200.6], 'text': '日日日', 'size': 21, 'font': 'a.ttf'}}}}}");
    WRITE_FONT(mod, "a.ttf", .letters = "日", .dots = 8);
    const char *const sizes[] = {"640x480", "777x583", "1001x751"};
    for (int32_t i = 0; i < COUNT_OF(sizes); i++) {
        rig_open(ARGUMENTS("--pack", sample_pack(), "--mod", mod, "--wave", "1", "--size", sizes[i]));
        Rect box = box_of("日");
        int32_t dot = (int32_t)rect_size(box).y / 6;
        int32_t white = 0;
        for (int32_t y = (int32_t)box.top - 1; y <= (int32_t)box.bottom; y++) {
            for (int32_t x = (int32_t)box.left - 1; x <= (int32_t)box.right; x++) {
                white += pixel_at(x, y) == WHITE;
                assert_true(pixel_at(x, y) == WHITE || pixel_at(x, y) == SAMPLE_SKY_COLOR);
            }
        }
        assert_int_equal(white, 3 * 11 * dot * dot);
    }
}

TEST(a_shortened_text_keeps_whole_clusters_and_its_direction)
{
    label_mod("'text': ''", "'game': {'fonts': 'a.ttf'},");
    WRITE_FONT(mod, "a.ttf", .letters = "x\u0301אב…");
    open_wave();
    TextStyle style = {.size = 10};
    const Font *font = rig_ui()->font;
    assert_string_equal(font_shorten(font, testing_arena(), "xx", 21, style), "xx");
    assert_string_equal(font_shorten(font, testing_arena(), "xx\u0301xxx", 31, style), "xx\u0301…");
    assert_string_equal(font_shorten(font, testing_arena(), "אבאב", 31, style), "\u200fאב…");
    assert_string_equal(font_shorten(font, testing_arena(), "xxx", 5, style), "");
}

static float label_width(void)
{
    return rect_size(box_of("日")).x;
}

TEST(a_font_that_is_saved_shows_at_once_even_after_a_damaged_one)
{
    label_mod("'text': '日', 'size': 40", "'game': {'fonts': 'a.ttf'},");
    WRITE_FONT(mod, "a.ttf", .letters = "日");
    open_wave();
    assert_float_equal(label_width(), 30, 1);
    write_text(mod, "fonts/a.ttf", "damaged");
    RIG_AWAIT(label_width() == 20); // a box
    WRITE_FONT(mod, "a.ttf", .letters = "日", .advance = 2000);
    RIG_AWAIT(label_width() >= 60);
}

TEST(a_later_mod_replaces_a_font_by_its_name)
{
    label_mod("'text': '日', 'size': 40", "'game': {'fonts+': ['a.ttf']},");
    WRITE_FONT(mod, "a.ttf", .letters = "日");
    const char *later = scratch_folder();
    WRITE_FONT(later, "a.ttf", .letters = "日", .advance = 2000);
    RIG_OPEN("--mod", mod, "--mod", later, "--wave", "1");
    assert_float_equal(label_width(), 60, 1);
}

TEST(a_bundle_has_the_fonts_of_its_mods_with_their_licences)
{
    label_mod("'text': '日', 'size': 40", "'game': {'fonts': 'regular.ttf'},");
    WRITE_FONT(mod, "regular.ttf", .letters = "日", .advance = 2000);
    write_text(mod, "fonts/OFL.txt", "Its licence");
    const char *bundle = formatted("%s/bundle", scratch_folder());
    assert_int_equal(RUN("starcrypt-mod", "bundle", bundle, "--pack", sample_pack(), "--mod", mod).status, 0);
    assert_string_equal(read_text(formatted("%s/layers/001/fonts/OFL.txt", bundle)), "Its licence");
    rig_open(ARGUMENTS("--home", bundle, "--size", "640x480", "--wave", "1"));
    assert_float_equal(label_width(), 60, 1);
}

TEST(the_language_chooses_the_face_even_after_the_fonts_are_read_again)
{
    label_mod("'text': '日', 'size': 40", "'game': {'fonts': 'a.ttc'}, 'languages': {'ko': {}, 'zh': {}},");
    tiny_font_write(mod, "a.ttc", (TinyFont[]){{"日", .code_page = 17}, {"日", .advance = 2000, .code_page = 19}}, 2);
    RIG_OPEN("--mod", mod, "--wave", "1", "--language", "ko");
    assert_float_equal(label_width(), 60, 1);
    Diagnostics warnings = {0};
    font_use_content((Font *)rig_ui()->font, rig_content(), rig_ui()->canvas, &warnings);
    assert_float_equal(label_width(), 60, 1);
    diagnostics_free(&warnings);
}

static const char *record(const char *const *mods, const char *replay)
{
    Outcome run = RUN("starcrypt-sim", "run", "--pack", sample_pack(), "--wave", "1", "--steps", "30", "--seed", "1",
                      "--record", replay, mods[0], mods[1]);
    assert_int_equal(run.status, 0);
    return strstr(run.out, "\"hash\"");
}

TEST(a_replay_is_the_same_with_any_fonts_and_is_watched_with_the_fonts_at_hand)
{
    const char *with = formatted("%s/with.json", scratch_folder());
    const char *without = formatted("%s/without.json", scratch_folder());
    const char *texts = label_mod("'text': '日', 'size': 40", "");
    label_mod("'text': '日', 'size': 40, 'font': 'bold wide'",
              "'game': {'fonts': 'a.ttf'}, 'fonts': {'wide': 'a.ttf'},");
    WRITE_FONT(mod, "a.ttf", .letters = "日", .advance = 2000);
    const char *hash = record(ARGUMENTS("--mod", mod), with);
    assert_non_null(hash);
    assert_memory_equal(record(ARGUMENTS("--mod", texts), without), hash, 24);
    RIG_OPEN("--replay", with);
    assert_float_equal(label_width(), 20, 1);
    RIG_OPEN("--replay", without, "--mod", mod);
    assert_float_equal(label_width(), 60, 1);
}

int main(void)
{
    rig_isolate();
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_label_shrinks_a_little_to_its_width_and_wraps_if_that_is_not_enough),
        RIG_TEST(the_text_of_an_object_wraps_to_its_width_in_its_own_font_around_its_centre),
        RIG_TEST(a_wrapped_paragraph_that_is_read_from_the_right_lines_up_on_its_right),
        RIG_TEST(the_lines_of_a_tall_font_move_apart_and_stay_inside_a_box),
        RIG_TEST(a_pixel_font_has_only_whole_white_dots_in_a_window_of_any_size),
        RIG_TEST(a_shortened_text_keeps_whole_clusters_and_its_direction),
        RIG_TEST(a_font_that_is_saved_shows_at_once_even_after_a_damaged_one),
        RIG_TEST(a_later_mod_replaces_a_font_by_its_name),
        RIG_TEST(a_bundle_has_the_fonts_of_its_mods_with_their_licences),
        RIG_TEST(the_language_chooses_the_face_even_after_the_fonts_are_read_again),
        RIG_TEST(a_replay_is_the_same_with_any_fonts_and_is_watched_with_the_fonts_at_hand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

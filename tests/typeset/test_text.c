// Tests which face each letter comes from, and how text is shaped, ordered and broken into lines.
#include "base/file.h"
#include "base/random.h"
#include "look/font_table.h"
#include "support/packs.h"
#include "support/tiny_font.h"
#include "typeset/clusters.h"
#include "typeset/lines.h"
#include "typeset/shape_cache.h"

#include <string.h>

#define DEJAVU "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"
#define HEBREW "אבגדהו"
#define JAPANESE "日本語のゲームっ「」、。"
#define LATIN "abcdefgh0123456789-.,!()/"

static const TextScale one_em = {1, 1};

static FontSet *set;
static const Content *content;
static const char *mod;

static int begin(void **state)
{
    (void)state;
    const char *problem = NULL;
    set = font_set_open(TEST_BIN "/../share/starcrypt/default-font", testing_arena(), &problem);
    mod = scratch_folder();
    return set ? 0 : 1;
}

static int end(void **state)
{
    (void)state;
    font_set_close(set);
    return 0;
}

#define FONT_TEST(name) cmocka_unit_test_setup_teardown(name, begin, end)

static void load(const char *json)
{
    packs_write(mod, "content/mod.json", json);
    content = packs_content(LOAD(packs_create(packs_sample).folder, mod));
    Diagnostics diagnostics = {0};
    Loader loader = loader_begin(testing_arena(), content, &diagnostics);
    font_set_load(set, &loader);
    loader_end(&loader);
    assert_int_equal(diagnostics.count, 0);
    diagnostics_free(&diagnostics);
}

// Every letter of this font is one em wide.
static void load_even_font(void)
{
    WRITE_FONT(mod, "even.ttf", .letters = LATIN HEBREW JAPANESE "한글말กขเ\u00a0");
    load("{'game': {'fonts': 'even.ttf'}, 'languages': {'he': {'title': 'he'}, 'own': {'title': 'own', 'rightToLeft': "
         "true}}}");
}

static const ShapedText *shaped_in(int32_t font, bool bold, const char *text)
{
    ShapedText shaped = shape_text(testing_arena(), font_set_chain(set, font, bold), text);
    return arena_copy(testing_arena(), &shaped, sizeof shaped);
}

static const ShapedText *shaped(const char *text)
{
    return shaped_in(NONE, false, text);
}

// Returns the first letter of each glyph's family, with # for a box and + for the built-in font.
static const char *families(const ShapedText *text)
{
    char *initials = arena_array(testing_arena(), text->count + 1, 1);
    for (int32_t i = 0; i < text->count; i++) {
        const Face *face = text->glyphs[i].face;
        const char *family = face->is_built_in ? "+" : face->family;
        initials[i] = (text->glyphs[i].id == GLYPH_MISSING ? "#" : family)[0];
    }
    return initials;
}

// Returns the lines of a text as they are drawn, each from left to right, with | between them.
static const char *drawn(const char *text, float width, BreakKind least)
{
    const char *result = "";
    for (Line rest = line_of(shaped(text)); rest.start < rest.end;) {
        result = rest.start > 0 ? formatted("%s|", result) : result;
        Line line = line_take(&rest, width + 0.01F, one_em, least);
        const int32_t *order = line_order(line, testing_arena());
        for (int32_t i = line.start; i < line.end; i++) {
            int32_t glyph = order ? order[i - line.start] : i;
            int32_t start = line_offset(line.text, glyph);
            result = formatted("%s%.*s", result, line_offset(line.text, glyph + 1) - start, text + start);
        }
    }
    return result;
}

#define assert_drawn(text, width, expected) assert_string_equal(drawn(text, width, BREAK_IF_FORCED), expected)

TEST(each_letter_comes_from_the_first_font_that_has_it_and_the_built_in_font_comes_last)
{
    WRITE_FONT(mod, "one.ttf", .letters = "a日", .blanks = "b", .family = "One");
    WRITE_FONT(mod, "two.otf", .letters = "ab日本", .family = "Two");
    load("{'game': {'fonts': ['one.ttf', 'two.otf']}}");
    assert_string_equal(families(shaped("abc日本語")), "OT+OT#");
}

TEST(a_cluster_and_a_joined_word_stay_in_one_font)
{
    WRITE_FONT(mod, "one.ttf", .letters = "xب", .family = "One");
    WRITE_FONT(mod, "two.ttf", .letters = "x\u0301بت", .family = "Two");
    load("{'game': {'fonts': ['one.ttf', 'two.ttf']}}");
    assert_string_equal(families(shaped("xx\u0301")), "OTT");
    assert_string_equal(families(shaped("بتب بب")), "TTTOOO");
}

TEST(a_font_key_puts_its_file_first_and_may_ask_for_bold)
{
    WRITE_FONT(mod, "one.ttf", .letters = "ab", .family = "One");
    WRITE_FONT(mod, "two.ttf", .letters = "a", .family = "Two");
    load("{'game': {'fonts': 'one.ttf'}, 'screens': {'s': {'texts': {'t': {'font': 'bold two.ttf'}}}}}");
    const ShapedText *text = shaped_in(content_find(content, &font_table, "bold two.ttf"), false, "abc");
    assert_string_equal(families(text), "TO+");
    assert_true(text->chain->bold);
}

static int32_t ink_of(const ShapedText *text, float em)
{
    GlyphImage image = face_draw(text->glyphs->face, testing_arena(), text->glyphs->id, em, 0, text->chain->bold);
    int32_t ink = 0;
    for (int32_t i = 0; i < image.width * image.height; i++) {
        ink += image.coverage[i];
    }
    return ink;
}

TEST(bold_text_takes_the_bold_file_of_its_family_or_else_is_thickened)
{
    WRITE_FONT(mod, "bold.ttf", .letters = "a", .family = "One", .weight = 700);
    WRITE_FONT(mod, "two.ttf", .letters = "ab", .family = "Two");
    WRITE_FONT(mod, "regular.ttf", .letters = "a", .family = "One");
    load("{'game': {'fonts': ['bold.ttf', 'two.ttf', 'regular.ttf']}}");
    assert_string_equal(families(shaped("ab")), "OT");
    assert_int_equal(shaped("a")->glyphs->face->weight, 400);
    assert_int_equal(shaped_in(NONE, true, "a")->glyphs->face->weight, 700);
    assert_int_equal(ink_of(shaped_in(NONE, true, "a"), 40), ink_of(shaped("a"), 40));
    assert_true(ink_of(shaped_in(NONE, true, "b"), 40) > ink_of(shaped("b"), 40) * 21 / 20);
}

TEST(the_language_chooses_among_the_faces_of_a_collection_unless_content_names_one)
{
    const TinyFont faces[] = {{"日", .family = "Japan", .code_page = 17},
                              {"日", .family = "Korea KR", .code_page = 17},
                              {"日", .family = "Mainland", .code_page = 18},
                              {"日", .family = "Taiwan", .code_page = 20}};
    tiny_font_write(mod, "all.ttc", faces, COUNT_OF(faces));
    load("{'game': {'fonts': 'all.ttc'}}");
    const char *const expected[][2] = {{"", "J"},      {"ko", "K"},      {"zh", "M"},
                                       {"zh-TW", "T"}, {"zh-Hant", "T"}, {"ja", "J"}};
    for (int32_t i = 0; i < COUNT_OF(expected); i++) {
        font_set_use_language(set, expected[i][0]);
        assert_string_equal(families(shaped("日")), expected[i][1]);
    }
    load("{'game': {'fonts': 'all.ttc'}, 'fonts': {'all.ttc': {'face': 'taiwan'}}}");
    assert_string_equal(families(shaped("日")), "T");
}

TEST(a_font_for_some_languages_steps_back_in_the_others)
{
    WRITE_FONT(mod, "ja.ttf", .letters = "日の", .family = "Japan");
    WRITE_FONT(mod, "zh.ttf", .letters = "日", .family = "China");
    load("{'game': {'fonts': ['ja.ttf', 'zh.ttf']}, 'fonts': {'ja.ttf': {'languages': 'ja'}}}");
    font_set_use_language(set, "ja-JP");
    assert_string_equal(families(shaped("日の")), "JJ");
    font_set_use_language(set, "zh");
    assert_string_equal(families(shaped("日の")), "CJ");
}

TEST(a_letter_that_no_font_has_is_a_box_and_an_invisible_one_is_nothing)
{
    WRITE_FONT(mod, "one.ttf", .letters = "a", .blanks = "語");
    load("{'game': {'fonts': 'one.ttf'}}");
    assert_true(ink_of(shaped("語"), 12) > 0);
    assert_true(ink_of(shaped("本"), 12) > 0);
    assert_true(line_width(line_of(shaped("本")), one_em) > 0.5F);
    assert_float_equal(line_width(line_of(shaped("a\u200b\u200d\u200f\ufe0fa")), one_em), 2, 0.001);
}

TEST(a_pixel_font_is_found_and_drawn_in_whole_dots_without_grey)
{
    WRITE_FONT(mod, "dots.ttf", .letters = "A", .dots = 8);
    load("{'game': {'fonts': 'dots.ttf'}}");
    const Glyph *glyph = shaped("A")->glyphs;
    assert_float_equal(glyph->face->pixel_size, 8, 0);
    for (int32_t size = 1; size < 70; size++) {
        float em = face_size(glyph->face, (float)size, 1);
        int32_t times = (int32_t)em / 8;
        assert_true(em == 8.0F * (float)times && times >= 1 && fabsf(em - (float)size) < 8);
        GlyphImage image = face_draw(glyph->face, testing_arena(), glyph->id, em, 0.4F, true);
        assert_int_equal(image.width, 6 * times);
        assert_int_equal(ink_of(shaped_in(NONE, true, "A"), em), 11 * times * times * 0xff);
    }
}

TEST(content_can_state_a_pixel_size_or_have_a_pixel_font_drawn_smooth)
{
    WRITE_FONT(mod, "dots.ttf", .letters = "A", .dots = 8);
    WRITE_FONT(mod, "round.ttf", .letters = "B");
    load("{'game': {'fonts': ['dots.ttf', 'round.ttf']}}");
    assert_float_equal(shaped("B")->glyphs->face->pixel_size, 0, 0);
    load("{'game': {'fonts': ['dots.ttf', 'round.ttf']},"
         " 'fonts': {'dots.ttf': {'smooth': true}, 'round.ttf': {'pixelSize': 12}}}");
    assert_float_equal(shaped("A")->glyphs->face->pixel_size, 0, 0);
    assert_float_equal(shaped("B")->glyphs->face->pixel_size, 12, 0);
}

TEST(latin_text_breaks_at_spaces_and_hyphens_and_inside_a_word_only_if_it_must)
{
    load_even_font();
    assert_drawn("ab cd ef", 5, "ab cd|ef");
    assert_drawn("ab\n\ncd\r\nef\n", 99, "ab||cd|ef");
    assert_drawn("abc-def", 5, "abc-|def");
    assert_drawn("a -12 --bc", 4, "a|-12|--bc");
    assert_drawn("a b\u00a0cd", 4, "a|b\u00a0cd");
    assert_drawn("a bc !", 4, "a|bc !");
    assert_drawn("abcdefg", 3, "abc|def|g");
    assert_string_equal(drawn("abcdefg a", 3, BREAK_UNMARKED), "abcdefg|a");
}

TEST(japanese_breaks_between_letters_but_no_line_starts_with_a_stop_or_ends_with_an_opening_bracket)
{
    load_even_font();
    assert_drawn("日本語の日本語", 3, "日本語|の日本|語");
    assert_drawn("日本語。日本", 3, "日本|語。日|本");
    assert_drawn("日本「語」の", 3, "日本|「語」|の");
    assert_drawn("日のゲーム", 3, "日の|ゲーム");
    assert_drawn("日本のっ", 3, "日本|のっ");
    assert_drawn("日本abc", 3, "日本|abc");
}

TEST(korean_breaks_at_spaces_and_thai_between_its_letters)
{
    load_even_font();
    assert_drawn("한글 한글말", 4, "한글|한글말");
    assert_string_equal(drawn("กขเกข", 3, BREAK_UNMARKED), "กข|เกข");
}

TEST(right_to_left_text_wraps_in_the_order_of_reading_and_keeps_numbers_and_latin_words_as_they_are)
{
    load_even_font();
    assert_drawn("אב גד הו", 5, "דג בא|וה");
    assert_drawn("אב 123 abc גד!", 99, "!דג abc 123 בא");
    assert_drawn("ab אב גד.", 99, "ab דג בא.");
    assert_drawn("אב abc def", 6, "abc בא|def");
    assert_drawn("אב.\nab.", 99, ".בא|ab.");
    font_set_use_language(set, "he");
    assert_drawn("ab אב גד.", 99, ".דג בא ab");
    assert_drawn("1 / 20", 99, "1 / 20");
    font_set_use_language(set, "own");
    assert_drawn("ab אב גד.", 99, ".דג בא ab");
}

TEST(arabic_letters_join_and_brackets_turn_round)
{
    size_t size = 0;
    const char *bytes = file_read(testing_arena(), DEJAVU, (size_t)8 << 20, &size);
    if (!bytes) {
        skip();
    }
    write_bytes(mod, "fonts/sans.ttf", bytes, size);
    load("{'game': {'fonts': 'sans.ttf'}}");
    const Glyph *word = shaped("ببب")->glyphs;
    uint32_t alone = shaped("ب")->glyphs->id;
    assert_true(word[0].id != alone && word[1].id != alone && word[2].id != alone && word[0].id != word[2].id);
    assert_int_equal(shaped("لا")->count, 1);
    assert_int_equal(shaped("ب (ب)")->glyphs[2].id, shaped(")")->glyphs->id);
}

TEST(a_caret_steps_over_whole_clusters_and_stands_on_the_side_where_the_text_goes_on)
{
    const char *text = "ae\u0301🇯🇵b";
    assert_int_equal(cluster_end(text, 1), 4);
    assert_int_equal(cluster_end(text, 4), 12);
    assert_int_equal(cluster_end(text, 13), 13);
    assert_int_equal(cluster_start(text, 12), 4);
    assert_int_equal(cluster_start(text, 0), 0);
    load_even_font();
    assert_float_equal(line_caret(line_of(shaped("abc")), 1, one_em), 1, 0.001);
    assert_float_equal(line_caret(line_of(shaped("אבג")), 0, one_em), 3, 0.001);
    assert_float_equal(line_caret(line_of(shaped("אבג")), 2, one_em), 2, 0.001);
    assert_float_equal(line_caret(line_of(shaped("")), 0, one_em), 0, 0.001);
}

static const char *random_text(Random *random)
{
    static const char *const parts[] = {
        "a",  "bc",     " ",      "\n",     "-", "1", "אב", "日",   "。",           "「",
        "한", "\u0301", "\u200b", "\u200f", "ب", "(", "ก",  "\xff", "\u2067\u2069", "🇯"};
    const char *text = "";
    for (int32_t count = random_int(random, 0, 30); count > 0; count--) {
        text = formatted("%s%s", text, parts[random_int(random, 0, COUNT_OF(parts) - 1)]);
    }
    return text;
}

static bool starts_cluster(const char *text, int32_t offset)
{
    return offset == 0 || cluster_end(text, cluster_start(text, (size_t)offset)) == (size_t)offset;
}

TEST(the_lines_of_any_text_lose_only_spaces_split_no_cluster_and_fit_unless_they_are_one_cluster)
{
    load_even_font();
    Random random = random_stream(1, "text");
    for (int32_t round = 0; round < SWEEP(1000, 50000); round++) {
        const char *text = random_text(&random);
        float width = (float)random_int(&random, 0, 12);
        for (Line rest = line_of(shaped(text)); rest.start < rest.end;) {
            int32_t start = rest.start;
            Line line = line_take(&rest, width, one_em, BREAK_IF_FORCED);
            assert_true(line.start == start && rest.start > start);
            assert_true(starts_cluster(text, line_offset(line.text, rest.start)));
            for (int32_t i = line.end; i < rest.start; i++) {
                assert_true(line.text->glyphs[i].is_space);
            }
            int32_t clusters = 0;
            for (int32_t i = line.start; i < line.end; i++) {
                clusters += line.text->glyphs[i].before != BREAK_NEVER && !line.text->glyphs[i].is_space;
            }
            assert_true(clusters <= 1 || rest.start == rest.end || line_width(line, one_em) <= width + 0.01F);
            Line cut = line_cut(line, width / 2, one_em);
            assert_true(line_width(cut, one_em) <= width / 2 + 0.01F);
        }
    }
}

TEST(a_text_is_shaped_once_and_the_cache_outlasts_any_number_of_texts)
{
    ShapeCache cache = {0};
    const FontChain *chain = font_set_chain(set, NONE, false);
    const ShapedText *first = shape_cache_get(&cache, chain, "Score");
    assert_ptr_not_equal(shape_cache_get(&cache, font_set_chain(set, NONE, true), "Score"), first);
    assert_ptr_equal(shape_cache_get(&cache, chain, "Score"), first);
    for (int32_t i = 0; i < 20000; i++) {
        char text[16];
        snprintf(text, sizeof text, "%d", i);
        assert_string_equal(shape_cache_get(&cache, chain, text)->text, text);
    }
    assert_true(cache.count < 20000);
    shape_cache_clear(&cache);
}

static void use_damaged(const unsigned char *bytes, size_t size, int32_t *opened)
{
    Arena arena = {0};
    FaceFile file;
    if (!face_file_open(&file, &arena, arena_copy(&arena, bytes, size), size)) {
        const Face *faces[] = {file.faces, font_set_chain(set, NONE, false)->faces[0]};
        ShapedText text = shape_text(&arena, &(FontChain){faces, 2, .language = "he"}, "AB אב 日");
        for (int32_t i = 0; i < text.count; i++) {
            GlyphImage image = face_draw(text.glyphs[i].face, &arena, text.glyphs[i].id, 24, 0, true);
            assert_in_range(image.width, 0, 4096);
        }
        (*opened)++;
    }
    face_file_close(&file);
    arena_free(&arena);
}

TEST(a_font_with_random_damage_is_refused_or_drawn)
{
    const TinyFont fonts[] = {{.letters = "ABאב", .dots = 8}, {.letters = "AB日"}};
    Random random = random_stream(2, "text");
    int32_t opened = 0;
    int32_t rounds = SWEEP(600, 60000);
    const FontBytes files[] = {tiny_font_bytes(fonts, 1), tiny_font_bytes(fonts + 1, 1), tiny_font_bytes(fonts, 2)};
    for (int32_t round = 0; round < rounds; round++) {
        FontBytes file = files[round % COUNT_OF(files)];
        unsigned char bytes[4096];
        memcpy(bytes, file.bytes, file.size);
        for (int32_t count = random_int(&random, 1, 8); count > 0; count--) {
            int32_t at = random_int(&random, 0, (int32_t)file.size - 1);
            bytes[at] = (unsigned char)random_int(&random, 0, 255);
        }
        use_damaged(bytes, round % 10 == 0 ? (size_t)random_int(&random, 0, (int32_t)file.size - 1) : file.size,
                    &opened);
    }
    assert_in_range(opened, rounds / 10, rounds * 9 / 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FONT_TEST(each_letter_comes_from_the_first_font_that_has_it_and_the_built_in_font_comes_last),
        FONT_TEST(a_cluster_and_a_joined_word_stay_in_one_font),
        FONT_TEST(a_font_key_puts_its_file_first_and_may_ask_for_bold),
        FONT_TEST(bold_text_takes_the_bold_file_of_its_family_or_else_is_thickened),
        FONT_TEST(the_language_chooses_among_the_faces_of_a_collection_unless_content_names_one),
        FONT_TEST(a_font_for_some_languages_steps_back_in_the_others),
        FONT_TEST(a_letter_that_no_font_has_is_a_box_and_an_invisible_one_is_nothing),
        FONT_TEST(a_pixel_font_is_found_and_drawn_in_whole_dots_without_grey),
        FONT_TEST(content_can_state_a_pixel_size_or_have_a_pixel_font_drawn_smooth),
        FONT_TEST(latin_text_breaks_at_spaces_and_hyphens_and_inside_a_word_only_if_it_must),
        FONT_TEST(japanese_breaks_between_letters_but_no_line_starts_with_a_stop_or_ends_with_an_opening_bracket),
        FONT_TEST(korean_breaks_at_spaces_and_thai_between_its_letters),
        FONT_TEST(right_to_left_text_wraps_in_the_order_of_reading_and_keeps_numbers_and_latin_words_as_they_are),
        FONT_TEST(arabic_letters_join_and_brackets_turn_round),
        FONT_TEST(a_caret_steps_over_whole_clusters_and_stands_on_the_side_where_the_text_goes_on),
        FONT_TEST(the_lines_of_any_text_lose_only_spaces_split_no_cluster_and_fit_unless_they_are_one_cluster),
        FONT_TEST(a_text_is_shaped_once_and_the_cache_outlasts_any_number_of_texts),
        FONT_TEST(a_font_with_random_damage_is_refused_or_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Tests zips as packs and mods: those that other systems make, those that are refused, and one mod that is on twice.
#include "base/file.h"
#include "base/random.h"
#include "content/archive/archive.h"
#include "content/archive/archive_names.h"
#include "content/assets/assets.h"
#include "content/pack.h"
#include "support/packs.h"
#include "support/zips.h"

#include <pthread.h>
#include <string.h>

static const char tough[] = "{\"hero\": {\"life\": 9}}";

#define TOUGH(its_name, ...) \
    { \
        .name = its_name, .text = tough, __VA_ARGS__ \
    }

static const char *sample(void)
{
    static const char *folder;
    folder = folder ? folder : packs_create(packs_sample).folder;
    return folder;
}

static Pack open_pack(const char *path)
{
    Diagnostics diagnostics = {0};
    Loader loader = loader_begin(testing_arena(), NULL, &diagnostics);
    Pack pack;
    bool is_open = pack_open(&loader, path, "", &pack);
    loader_end(&loader);
    diagnostics_flush(&diagnostics, stderr);
    assert_true(is_open);
    return pack;
}

static const char *text_of(const PackFile *file)
{
    return pack_file_read(testing_arena(), file, &(size_t){0});
}

static const char *listing(const Pack *pack)
{
    const PackFiles lists[] = {pack->content, pack->images, pack->sounds, pack->fonts, pack->strays, pack->extras};
    const char *text = pack->name;
    for (int32_t list = 0; list < COUNT_OF(lists); list++) {
        for (const PackFile *file = lists[list].items; file && file < lists[list].items + lists[list].count; file++) {
            text = formatted("%s\n%d %s %s %d %s", text, list, file->name, file->place, (int)file->size, text_of(file));
        }
    }
    return text;
}

#define assert_refused(path, part) \
    do { \
        const char *refused = path; \
        assert_problems(LOAD(sample(), refused), AN_ERROR("bad-archive", refused, "", part)); \
    } while (0)

TEST(a_zipped_pack_plays_as_its_folder_does_under_the_same_name)
{
    static const char *const names[] = {"content/game.json", "images/hero.png", "images/ships/raider.png",
                                        "sounds/zap.wav"};
    uint64_t hash = packs_hash(LOAD(sample()));
    const char *name = file_base_name(sample());
    const char *const wrappings[] = {"", formatted("%s/", name), formatted("download/v2/%s/", name)};
    for (int32_t w = 0; w < COUNT_OF(wrappings); w++) {
        ZipEntry entries[COUNT_OF(names)] = {0};
        for (int32_t i = 0; i < COUNT_OF(names); i++) {
            entries[i] = (ZipEntry){.name = formatted("%s%s", wrappings[w], names[i]), .method = 8};
            entries[i].text =
                file_read(testing_arena(), formatted("%s/%s", sample(), names[i]), 1 << 20, &entries[i].size);
        }
        const char *file = w == 0 ? formatted("%s (1).ZIP", name) : "other.zip";
        const Loaded *loaded = LOAD(zips_write(scratch_folder(), file, entries, COUNT_OF(entries)));
        assert_clean(loaded);
        assert_string_equal(loaded->content->pack_name, name);
        assert_int_equal(packs_hash(loaded), hash);
    }
}

TEST(any_zip_lists_the_same_files_in_the_same_order_as_its_folder)
{
    static const char *const tops[] = {"content", "images", "sounds", "fonts", "data", "docs", "LICENSES", ".git"};
    static const char *const folders[] = {"", "a/", "a-b/", "a/b/", "a.b/", "é/", "__MACOSX/", ".old/"};
    static const char *const endings[] = {".json", ".png", ".PNG", ".ogg", ".ttf", ".txt", ".json~", ""};
    for (uint64_t seed = 0; seed < SWEEP(12U, 200U); seed++) {
        Random random = random_stream(seed, "zips");
        const char *folder = formatted("%s/moths", scratch_folder());
        bool is_wrapped = random_int(&random, 0, 1);
        ZipEntry entries[30];
        for (int32_t i = 0; i < COUNT_OF(entries); i++) {
            const char *top = tops[random_int(&random, 0, COUNT_OF(tops) - 1)];
            const char *inner = folders[random_int(&random, 0, COUNT_OF(folders) - 1)];
            const char *ending = endings[random_int(&random, 0, COUNT_OF(endings) - 1)];
            char *name = i == 0 ? formatted("mod.json") : formatted("%s/%sa%d%s", top, inner, i, ending);
            write_text(folder, name, name);
            entries[i] =
                (ZipEntry){.name = formatted("%s%s", is_wrapped ? "moths/" : "./", name), formatted("%s", name)};
            entries[i].method = random_int(&random, 0, 1) ? 8 : 0;
            entries[i].flags = random_int(&random, 0, 1) ? 8 : 0;
            entries[i].is_zip64 = random_int(&random, 0, 40) == 0;
            for (char *slash = strchr(entries[i].name, '/'); slash && seed % 2; slash = strchr(slash, '/')) {
                *slash = '\\';
            }
        }
        Pack zipped = open_pack(zips_write(scratch_folder(), "moths.zip", entries, COUNT_OF(entries)));
        Pack unzipped = open_pack(folder);
        assert_string_equal(listing(&zipped), listing(&unzipped));
    }
}

TEST(the_number_of_a_second_download_is_no_part_of_the_name)
{
    static const char *const cases[][2] = {{"moths (1).zip", "moths"},           {"moths(12).zip", "moths"},
                                           {"moths (1) (2).zip", "moths"},       {"moths-1.2.zip", "moths-1.2"},
                                           {"moths (2024).zip", "moths (2024)"}, {"(1).zip", "(1)"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(archive_names_folder(testing_arena(), cases[i][0]), cases[i][1]);
    }
}

TEST(a_problem_is_shown_with_its_file_and_line_inside_the_zip)
{
    const char *zip = ZIP("a.zip", {.name = "moths/content/a.json", "{\n  \"hero\": {\"life\": \"lots\"}}"},
                          {.name = "moths/mod.json", "{\n\n\"version\": []}"});
    assert_problems(LOAD(sample(), zip),
                    AN_ERROR("wrong-type", formatted("%s/moths/content/a.json:2:20", zip), NULL, NULL),
                    AN_ERROR("wrong-type", formatted("%s/moths/mod.json:3:12", zip), NULL, NULL));
}

TEST(names_from_windows_and_macos_become_composed_utf8)
{
    static const char *const cases[][2] = {
        {"caf\x82", "café"},
        {"\x8c\xae\xab\xec", "Моль"},
        {"\xaf\xe3\xab\xef", "пуля"},
        {"explos\xc6o", "explosão"},
        {"gr\x94\xe1"
         "e",
         "größe"},
        {"cafe\xcc\x81", "café"},
        {"蛾", "蛾"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Pack pack = open_pack(ZIP("a.zip", {.name = formatted("m\\images\\%s.png", cases[i][0])},
                                  {.name = "__MACOSX/m/images/._a.png"}, {.name = "m/images/._b.png"},
                                  {.name = "m/.DS_Store"}));
        assert_int_equal(pack.images.count + pack.strays.count + pack.extras.count, 1);
        assert_string_equal(pack.images.items[0].name, formatted("%s.png", cases[i][1]));
    }
}

TEST(a_path_that_leaves_the_zip_is_refused)
{
    static const char *const names[] = {"../x.json", "content/../../x.json", "content\\..\\x", "/etc/x", "\\x",
                                        "C:\\x",     ".git/../../x",         "content/.."};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        assert_refused(ZIP("a.zip", TOUGH("content/a.json"), {.name = names[i]}), "leads outside the zip");
    }
}

TEST(a_file_that_cannot_be_trusted_or_read_everywhere_is_named)
{
    static const struct {
        ZipEntry entry;
        const char *message;
    } cases[] = {
        {TOUGH("content/b.json", .mode = 0120777), "\"content/b.json\" is a symbolic link"},
        {TOUGH("content\\é.json"), "\"content/é.json\" is in the zip twice"},
        {TOUGH("content/e\xcc\x81.json"), "is in the zip twice"},
        {TOUGH("content"), "\"content\" is in the zip twice"},
        {TOUGH("content/b.json", .flags = 1), "is encrypted"},
        {TOUGH("content/b.json", .method = 12), "compressed with bzip2"},
        {TOUGH("content/b.json", .method = 9), "compressed with Deflate64"},
        {TOUGH("content/b.json", .method = 777), "compressed with a rare method"},
        {TOUGH("images/b.png", .crc_error = 1), "\"images/b.png\" is damaged"},
        {TOUGH("images/b.png", .method = 8, .size_error = -1), "is damaged"},
        {TOUGH("images/b.png", .method = 8, .size_error = 1), "is damaged"},
        {TOUGH("images/b.png", .size_error = -21), "is damaged"},
        {TOUGH("images/b.png", .method = 8, .size_error = ARCHIVE_MAX_MIB << 20), "limit of 512 MiB"},
        {TOUGH("images/b.png", .method = 8, .size_error = -100, .is_zip64 = true), "limit of 512 MiB"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(ZIP("a.zip", TOUGH("content/é.json"), cases[i].entry), cases[i].message);
    }
    assert_refused(ZIP("a.zip", TOUGH(formatted("content/%s.json", repeated("a", 1024)))), "limit of 1024 bytes");
}

TEST(a_zip_may_have_as_many_files_as_the_limit_says_and_no_more)
{
    ZipEntry *entries = ARENA_NEW(testing_arena(), ZipEntry, ARCHIVE_MAX_FILES + 1);
    for (int32_t i = 0; i <= ARCHIVE_MAX_FILES; i++) {
        entries[i].name = formatted("images/%d.png", i);
    }
    assert_refused(zips_write(scratch_folder(), "a.zip", entries, ARCHIVE_MAX_FILES + 1), "100000 files");
    int32_t count = SWEEP(2000, ARCHIVE_MAX_FILES);
    assert_int_equal(open_pack(zips_write(scratch_folder(), "a.zip", entries, count)).images.count, count);
}

TEST(a_zip_that_is_cut_anywhere_is_refused)
{
    Bytes zip = zips_make(testing_arena(), &(ZipEntry)TOUGH("content/a.json", .method = 8), 1);
    for (size_t size = 4; size < zip.size; size += SWEEP(13, 1)) {
        assert_refused(write_bytes(scratch_folder(), "a.zip", zip.data, size), "cut short");
    }
}

TEST(other_kinds_of_file_are_named_whatever_their_ending)
{
    const char *const cases[][3] = {
        {"a.7z", "7z\xbc\xaf\x27\x1c", "a 7z archive"},
        {"a.zip", "Rar!\x1a\x07\x01", "a RAR archive"},
        {"a.tar.gz", "\x1f\x8b\x08", "a gzip archive"},
        {"download", formatted("%sustar", repeated("x", 257)), "a tar archive"},
        {"a.zip", "\n<!DOCTYPE html><title>404</title>", "a web page"},
        {"a.zip", "", "is empty"},
        {"a.zip", "hello", "not a zip"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(write_text(scratch_folder(), cases[i][0], cases[i][1]), cases[i][2]);
    }
    assert_refused(ZIP("a.zip", {.name = "readme.txt"}, {.name = "moths.zip", "PK"}), "another archive, \"moths.zip\"");
    const char *photos = ZIP("a.zip", {.name = "cat.png"});
    assert_problems(LOAD(sample(), photos), AN_ERROR("not-a-pack", photos, "", "no content/"));
}

TEST(several_mods_in_a_zip_get_a_message_but_a_mods_own_examples_do_not)
{
    assert_refused(ZIP("a.zip", TOUGH("all/a/content/a.json"), {.name = "all/b/mod.json"}),
                   "2 mods, in \"all/a/\", \"all/b/\"");
    assert_refused(ZIP("a.zip", {.name = "a/images/a.png"}, {.name = "b/sounds/a.wav"}), "2 mods");
    assert_clean(LOAD(sample(), ZIP("a.zip", TOUGH("a/content/a.json"), {.name = "a/examples/b/content/b.json", "{"})));
    const char *zip = ZIP("a.zip", TOUGH("a/content/a.json"), {.name = "docs/images/shot.png"});
    assert_problems(LOAD(sample(), zip), A_WARNING("outside-mod", zip, "", "\"docs/\""));
}

TEST(replacing_a_zip_changes_only_the_stamps_of_the_files_that_changed)
{
    const char *folder = scratch_folder();
    const char *path = ZIP_IN(folder, "a.zip", {.name = "images/a.png", "same"}, {.name = "images/b.png", "same"},
                              {.name = "images/c.png"});
    Pack before = open_pack(path);
    uint64_t fingerprint = pack_fingerprint(path);
    assert_int_not_equal(before.images.items[0].stamp, before.images.items[1].stamp);
    assert_string_not_equal(before.images.items[0].path, before.images.items[1].path);

    ZIP_IN(folder, "a.zip", {.name = "images/b.png", "other"}, {.name = "images/a.png", "same", .method = 8});
    Pack after = open_pack(path);
    assert_int_not_equal(pack_fingerprint(path), fingerprint);
    assert_int_equal(after.images.items[0].stamp, before.images.items[0].stamp);
    assert_int_not_equal(after.images.items[1].stamp, before.images.items[1].stamp);

    // Content that is still in use reads the new files, as it would in a folder.
    assert_string_equal(text_of(&before.images.items[1]), "other");
    assert_null(text_of(&before.images.items[2]));
    write_text(folder, "a.zip", "PK");
    assert_null(text_of(&before.images.items[0]));
    ZIP_IN(folder, "a.zip", {.name = "images/a.png", "mended"});
    assert_string_equal(text_of(&before.images.items[0]), "mended");
}

TEST(a_zip_is_not_open_between_reads)
{
    FileList before;
    FileList after;
    const char *path = ZIP("a.zip", TOUGH("content/a.json"));
    assert_true(file_list(testing_arena(), "/dev/fd", &before));
    assert_string_equal(text_of(open_pack(path).content.items), tough);
    assert_true(file_list(testing_arena(), "/dev/fd", &after));
    assert_int_equal(after.count, before.count);
}

// Returns its argument if every read gave the file's own name.
static void *read_often(void *context)
{
    const PackFile *file = context;
    Arena arena = {0};
    bool is_right = true;
    for (int32_t i = 0; i < 200; i++) {
        const char *text = pack_file_read(&arena, file, &(size_t){0});
        is_right &= text && strcmp(text, file->name) == 0;
    }
    arena_free(&arena);
    return is_right ? context : NULL;
}

TEST(threads_read_one_zip_at_once)
{
    Pack pack =
        open_pack(ZIP("a.zip", {.name = "images/a.png", "a.png", .method = 8}, {.name = "images/b.png", "b.png"}));
    pthread_t threads[2];
    for (int32_t i = 0; i < COUNT_OF(threads); i++) {
        assert_int_equal(pthread_create(&threads[i], NULL, read_often, &pack.images.items[i]), 0);
    }
    for (int32_t i = 0; i < COUNT_OF(threads); i++) {
        void *result = NULL;
        pthread_join(threads[i], &result);
        assert_non_null(result);
    }
}

// Writes a mod that adds an enemy to the first wave. `manifest` may be NULL.
static const char *adding_mod(const char *name, const char *file, const char *manifest)
{
    const char *folder = formatted("%s/%s", scratch_folder(), name);
    packs_write(folder, file, "{'waves': {'1': {'enemies+': [{'id': 'raider', 'position': [100, 100]}]}}}");
    if (manifest) {
        packs_write(folder, "mod.json", manifest);
    }
    return folder;
}

TEST(a_mod_that_is_on_twice_is_named_and_applied_once)
{
    const char *old = adding_mod("one", "content/a.json", "{'name': 'Moths', 'version': '1.0'}");
    const char *plain = adding_mod("moths", "content/a.json", NULL);
    const char *const pairs[][2] = {
        {old, adding_mod("two", "content/b.json", "{'name': 'moths', 'version': '1.1'}")},
        {plain, plain},
        {plain, ZIP("moths (1).zip", {.name = "content/a.json", read_text(formatted("%s/content/a.json", plain))})},
    };
    uint64_t once = packs_hash(LOAD(sample(), old));
    for (int32_t i = 0; i < COUNT_OF(pairs); i++) {
        const Loaded *loaded = LOAD(sample(), pairs[i][0], pairs[i][1]);
        assert_problems(loaded, A_WARNING("mod-twice", pairs[i][0], "", formatted("\"%s\", is applied", pairs[i][1])));
        assert_int_equal(loaded->content->mod_count, 1);
        assert_int_equal(packs_hash(loaded), once);
    }
}

TEST(unrelated_mods_may_have_folders_of_one_name)
{
    const Loaded *loaded =
        LOAD(sample(), adding_mod("mod", "content/a.json", NULL), adding_mod("mod", "content/b.json", NULL));
    assert_clean(loaded);
    assert_int_equal(loaded->content->mod_count, 2);
}

TEST(a_requirement_is_met_by_the_copy_that_is_applied)
{
    const char *old = adding_mod("a", "content/a.json", "{'name': 'Core', 'version': '1'}");
    const char *new = adding_mod("b", "content/a.json", "{'name': 'Core', 'version': '2'}");
    const char *addon = adding_mod("c", "content/a.json", "{'requires': {'name': 'Core', 'version': '2'}}");
    assert_problems(LOAD(sample(), old, addon, new), A_WARNING("mod-twice", old, "", NULL));
    assert_contains(packs_printed(LOAD(sample(), new, old, addon)), "but it is 1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_zipped_pack_plays_as_its_folder_does_under_the_same_name),
        cmocka_unit_test(any_zip_lists_the_same_files_in_the_same_order_as_its_folder),
        cmocka_unit_test(the_number_of_a_second_download_is_no_part_of_the_name),
        cmocka_unit_test(a_problem_is_shown_with_its_file_and_line_inside_the_zip),
        cmocka_unit_test(names_from_windows_and_macos_become_composed_utf8),
        cmocka_unit_test(a_path_that_leaves_the_zip_is_refused),
        cmocka_unit_test(a_file_that_cannot_be_trusted_or_read_everywhere_is_named),
        cmocka_unit_test(a_zip_may_have_as_many_files_as_the_limit_says_and_no_more),
        cmocka_unit_test(a_zip_that_is_cut_anywhere_is_refused),
        cmocka_unit_test(other_kinds_of_file_are_named_whatever_their_ending),
        cmocka_unit_test(several_mods_in_a_zip_get_a_message_but_a_mods_own_examples_do_not),
        cmocka_unit_test(replacing_a_zip_changes_only_the_stamps_of_the_files_that_changed),
        cmocka_unit_test(a_zip_is_not_open_between_reads),
        cmocka_unit_test(threads_read_one_zip_at_once),
        cmocka_unit_test(a_mod_that_is_on_twice_is_named_and_applied_once),
        cmocka_unit_test(unrelated_mods_may_have_folders_of_one_name),
        cmocka_unit_test(a_requirement_is_met_by_the_copy_that_is_applied),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

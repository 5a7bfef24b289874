// Tests undoing, and saving without losing anyone's work.
#include "base/file.h"
#include "edit/desk.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *pack, *path;

static void open_sample(void)
{
    TestPack sample = packs_create(packs_sample);
    pack = sample.folder;
    path = sample.mark;
    DESK_OPEN(pack);
}

static const char *with_life(const char *life)
{
    return quoted(packs_edit(packs_sample, "'life': 40", formatted("'life': %s", life)));
}

static float life(void)
{
    assert_null(desk_load());
    return (float)address_at("enemies.raider.life")->node->number;
}

static void write_elsewhere(const char *text)
{
    write_text(pack, "content/game.json", text);
}

TEST(a_gesture_of_many_writes_is_one_step)
{
    open_sample();
    SET("enemies.raider.life", "1");
    EDIT(write_point(&desk.drafts, address_at("waves.1.enemies[0].position"), (Vec2){1, 2}));
    assert_true(drafts_undo(&desk.drafts));
    assert_string_equal(desk_saved(pack, "game.json"), with_life("1"));
    assert_true(drafts_undo(&desk.drafts));
    assert_false(drafts_undo(&desk.drafts));
    assert_string_equal(desk_saved(pack, "game.json"), with_life("40"));
    assert_true(drafts_redo(&desk.drafts));
    assert_true(drafts_redo(&desk.drafts));
    assert_false(drafts_redo(&desk.drafts));
    assert_contains(desk_saved(pack, "game.json"), quoted("{ 'x': 1, 'y': 2 }"));
}

TEST(only_an_edit_that_changes_something_ends_what_could_be_redone)
{
    open_sample();
    SET("enemies.raider.life", "1");
    drafts_undo(&desk.drafts);
    assert_float_equal(life(), 40, 0);
    SET("enemies.raider.life", "40");
    drafts_begin(&desk.drafts);
    assert_contains(desk_commit(write_value(&desk.drafts, address_at("enemies.raider.life"), "\"lots\"")), "number");
    assert_int_equal(drafts_unsaved(&desk.drafts), 0);
    assert_true(drafts_redo(&desk.drafts));
    assert_float_equal(life(), 1, 0);

    drafts_undo(&desk.drafts);
    assert_float_equal(life(), 40, 0);
    SET("enemies.raider.life", "2");
    assert_false(drafts_redo(&desk.drafts));
}

// A second name for the old file shows that it was never written to.
TEST(saving_replaces_a_file_whole_and_keeps_its_permissions)
{
    open_sample();
    const char *old = formatted("%s/old", scratch_folder());
    assert_int_equal(link(path, old), 0);
    assert_int_equal(chmod(path, 0640), 0);
    SET("enemies.raider.life", "1");
    assert_string_equal(read_text(path), with_life("40"));
    assert_string_equal(desk_saved(pack, "game.json"), with_life("1"));
    assert_string_equal(read_text(old), with_life("40"));
    assert_string_equal(RUN("find", formatted("%s/content", pack), "-type", "f", "-printf", "%f %m\n").out,
                        "game.json 640\n");
}

TEST(a_save_that_fails_says_why_and_can_be_tried_again)
{
    open_sample();
    const char *mod = scratch_folder();
    packs_write(mod, "mod.json", "{'name': 'Bare'}");
    DESK_OPEN(pack, mod);
    SET("enemies.raider.life", "1");
    const char *obstacle = write_text(mod, "content", "");
    assert_contains(drafts_save(&desk.drafts, &desk.arena), formatted("cannot write %s/edits.json: ", obstacle));
    assert_int_equal(drafts_unsaved(&desk.drafts), 1);
    assert_int_equal(unlink(obstacle), 0);
    assert_contains(desk_saved(mod, "edits.json"), quoted("'life': 1"));
}

TEST(a_file_that_changed_on_disk_is_left_alone_and_the_draft_goes_beside_it)
{
    open_sample();
    SET("enemies.raider.life", "1");
    assert_null(drafts_clash(&desk.drafts));
    write_elsewhere(with_life("99"));
    drafts_follow_disk(&desk.drafts, false);
    assert_string_equal(drafts_clash(&desk.drafts), "game.json");
    assert_float_equal(life(), 1, 0);
    assert_contains(drafts_save(&desk.drafts, &desk.arena), "game.json.mine");
    assert_string_equal(read_text(path), with_life("99"));
    assert_string_equal(read_text(formatted("%s.mine", path)), with_life("1"));
    assert_int_equal(drafts_unsaved(&desk.drafts), 1);

    drafts_follow_disk(&desk.drafts, true);
    assert_null(drafts_clash(&desk.drafts));
    assert_float_equal(life(), 99, 0);
    assert_false(drafts_undo(&desk.drafts));
}

TEST(a_file_that_was_deleted_is_not_brought_back)
{
    open_sample();
    SET("enemies.raider.life", "1");
    assert_int_equal(unlink(path), 0);
    assert_contains(drafts_save(&desk.drafts, &desk.arena), "has changed on disk");
    assert_int_equal(file_kind(path, NULL), FILE_MISSING);
    assert_string_equal(read_text(formatted("%s.mine", path)), with_life("1"));
}

TEST(work_that_was_put_aside_earlier_is_not_overwritten)
{
    open_sample();
    const char *earlier = write_text(pack, "content/game.json.mine", "yesterday's");
    SET("enemies.raider.life", "1");
    write_elsewhere(with_life("99"));
    assert_contains(drafts_save(&desk.drafts, &desk.arena), "game.json.2.mine");
    SET("enemies.raider.life", "2");
    assert_contains(drafts_save(&desk.drafts, &desk.arena), "game.json.2.mine");
    assert_string_equal(read_text(earlier), "yesterday's");
    assert_string_equal(read_text(formatted("%s.2.mine", path)), with_life("2"));
}

TEST(a_saved_file_follows_what_others_write_to_it)
{
    open_sample();
    SET("enemies.raider.life", "1");
    desk_saved(pack, "game.json");
    drafts_follow_disk(&desk.drafts, false);
    assert_int_equal(desk.drafts.done, 1);

    write_elsewhere(formatted("// Theirs.\n%s", with_life("99")));
    drafts_follow_disk(&desk.drafts, false);
    assert_false(drafts_undo(&desk.drafts));
    assert_float_equal(life(), 99, 0);
    SET("enemies.raider.life", "2");
    assert_string_equal(desk_saved(pack, "game.json"), formatted("// Theirs.\n%s", with_life("2")));
}

TEST(an_edit_is_refused_while_the_content_is_older_than_its_file_or_draft)
{
    open_sample();
    write_elsewhere("{ broken");
    drafts_begin(&desk.drafts);
    assert_false(write_value(&desk.drafts, address_at("enemies.raider.life"), "1"));

    // This is what happens when undoing gives content that does not load.
    open_sample();
    SET("enemies.raider.killPoints", "1");
    drafts_undo(&desk.drafts);
    drafts_begin(&desk.drafts);
    assert_false(write_value(&desk.drafts, address_at("enemies.raider.killPoints"), "2"));
    assert_int_equal(drafts_unsaved(&desk.drafts), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(a_gesture_of_many_writes_is_one_step),
        DESK_TEST(only_an_edit_that_changes_something_ends_what_could_be_redone),
        DESK_TEST(saving_replaces_a_file_whole_and_keeps_its_permissions),
        DESK_TEST(a_save_that_fails_says_why_and_can_be_tried_again),
        DESK_TEST(a_file_that_changed_on_disk_is_left_alone_and_the_draft_goes_beside_it),
        DESK_TEST(a_file_that_was_deleted_is_not_brought_back),
        DESK_TEST(work_that_was_put_aside_earlier_is_not_overwritten),
        DESK_TEST(a_saved_file_follows_what_others_write_to_it),
        DESK_TEST(an_edit_is_refused_while_the_content_is_older_than_its_file_or_draft),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Clicks, drags and types at random in the editor. The editor must keep running, its saves must load, and undoing must
// restore every byte.
#include "app/editor/editor.h"
#include "app/rig.h"
#include "base/random.h"
#include "support/packs.h"

enum { MOVES = 150 };

static Random dice;

static int32_t one_of(int32_t count)
{
    return random_int(&dice, 0, count - 1);
}

static void click(Vec2 point)
{
    push_pointer(DEVICE_MOUSE, DEVICE_EVENT_PRESS, point);
    push_pointer(DEVICE_MOUSE, DEVICE_EVENT_RELEASE, point);
}

static Vec2 somewhere_on_the_board(void)
{
    Rect field = rig_ui()->field;
    float x = random_float(&dice, field.left, field.right);
    return in_window((Vec2){x, random_float(&dice, field.top, field.bottom)});
}

static void click_a_row(bool is_fixed)
{
    Panel panel = editor_panel(app);
    const Row *row = &panel.rows[is_fixed ? one_of(panel.fixed) : random_int(&dice, panel.fixed, panel.count - 1)];
    if (row >= panel.rows + panel.count || row->action == EDITOR_REVERT || row->action == EDITOR_PLAY) {
        return;
    }
    panel.state->scroll += is_fixed ? 0 : rect_centre(row->bounds).y - rect_centre(panel.scrolling).y;
    panel_lay_out(&panel);
    click(vec_scale(rect_centre(row->bounds), panel.scale));
}

static void type_something(void)
{
    static const char *const texts[] = {"",   " ",  "0",    "2",    "-7.5", "1e30",   "3, 4",       "[]",
                                        "{}", "\"", "null", "%s%n", "[[]]", "жёлтый", "{\"x\": 1}", "[1, 2, 3]"};
    SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
    SDL_strlcpy(event.text.text, texts[one_of(COUNT_OF(texts))], sizeof event.text.text);
    push_key(SDL_SCANCODE_BACKSPACE, true);
    SDL_PushEvent(&event);
    push_key(SDL_SCANCODE_RETURN, true);
}

static void make_a_move(void)
{
    static const SDL_Scancode keys[] = {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DELETE, SDL_SCANCODE_LEFT, SDL_SCANCODE_HOME};
    int32_t choice = one_of(20);
    if (rig_editor()->panel.typing && choice < 16) {
        type_something();
    } else if (choice < 14) {
        click_a_row(choice < 2);
    } else if (choice < 17) {
        push_pointer(DEVICE_MOUSE, DEVICE_EVENT_PRESS, somewhere_on_the_board());
        push_pointer(DEVICE_MOUSE, DEVICE_EVENT_RELEASE, somewhere_on_the_board());
    } else {
        push_key(keys[one_of(COUNT_OF(keys))], true);
    }
    run_frames(1);
    assert_screen("editor");
}

static void try_starter(const char *name)
{
    const char *original = formatted("%s/starters/%s", TEST_HOME, name);
    const char *pack = scratch_folder();
    assert_int_equal(RUN("cp", "-r", formatted("%s/.", original), pack).status, 0);
    rig_open(ARGUMENTS("--pack", pack, "--size", "480x360", "--edit"));
    dice = random_stream(1, name);
    for (int32_t i = 0; i < SWEEP(MOVES / 4, MOVES); i++) {
        make_a_move();
    }
    assert_true(rig_editor()->drafts.done > 0);
    editor_do(app, EDITOR_SAVE);
    packs_content(LOAD_AS_GAME(pack));
    while (drafts_undo(&rig_editor()->drafts)) {
    }
    editor_do(app, EDITOR_SAVE);
    assert_string_equal(RUN("diff", "-r", original, pack).out, "");
}

TEST(waves)
{
    try_starter("shooter");
}

TEST(scenes)
{
    try_starter("platformer");
    try_starter("topdown");
}

TEST(rooms)
{
    try_starter("dungeon");
}

int main(void)
{
    const struct CMUnitTest tests[] = {RIG_TEST(waves), RIG_TEST(scenes), RIG_TEST(rooms)};
    rig_isolate();
    rig_skip_pixels_unless_long();
    return cmocka_run_group_tests(tests, NULL, NULL);
}

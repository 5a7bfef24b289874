// Tests the editor, through the events of a mouse and a keyboard.
#include "app/editor/editor.h"
#include "app/window.h"
#include "base/file.h"
#include "support/packs.h"

#include <signal.h>
#include <string.h>

// This mod lies over the sample pack, whose target is 200 by 20.
static const char boards[] =
    "{\n"
    "  'waves': { '1': { 'enemies': [\n"
    "    { 'id': 'target', 'position': { 'x': 203, 'y': 101 } }, // off the grid\n"
    "    { 'id': 'killer', 'position': [320, 200], 'formation': { 'count': 2, 'spacing': 240 } }\n"
    "  ] }, '2': { 'enemies': [{ 'id': 'bystander', 'position': [9, 9] }] } },\n"
    "  'tilesets': { 'rock': { 'size': 40, 'tiles': { 'wall': { 'char': '#', 'solid': true } } } },\n"
    "  'prefabs': { 'trap': { 'sprite': 'target.png', 'components': { 'hitbox': { 'width': 96, 'height': 64 } } } },\n"
    "  'scenes': { 'cave': {\n"
    "    'tileMaps': [{ 'tileset': 'rock', 'rows': ['#.........', '..........', '', '', '', '', '', '##########'] }],\n"
    "    'objects': [\n"
    "      { 'tags': ['hero'], 'sprite': 'hero.png', 'position': [24, 248] },\n"
    "      { 'prefab': 'trap', 'position': [200, 200] },\n"
    "      { 'name': 'pit', 'position': [304, 96], 'components': { 'killZone': { 'width': 96, 'height': 64 } } }\n"
    "    ]\n"
    "  } }\n"
    "}\n";

static const char *mod, *file;

static void open_at(const char *option, const char *id)
{
    mod = sample_mod(boards);
    file = formatted("%s/content/mod.json", mod);
    RIG_OPEN("--edit", "--mod", mod, option, id);
    assert_screen("editor");
}

// Converts a point of the board to a point of the window.
static Vec2 spot(float x, float y)
{
    Projection view = editor_projection(app);
    Vec2 point = in_window(projection_to_screen(&view, (Vec2){x, y}));
    return (Vec2){roundf(point.x), roundf(point.y)};
}

static void click(Vec2 point)
{
    push_pointer(DEVICE_MOUSE, DEVICE_EVENT_POINT, point);
    tap_at(DEVICE_MOUSE, point);
}

static void hold_and_move(Vec2 from, Vec2 to)
{
    push_pointer(DEVICE_MOUSE, DEVICE_EVENT_PRESS, from);
    push_pointer(DEVICE_MOUSE, DEVICE_EVENT_POINT, vec_mix(from, to, 0.5F));
    push_pointer(DEVICE_MOUSE, DEVICE_EVENT_POINT, to);
    run_frames(1);
}

static void let_go(Vec2 point)
{
    push_pointer(DEVICE_MOUSE, DEVICE_EVENT_RELEASE, point);
    run_frames(1);
}

static void drag(Vec2 from, Vec2 to)
{
    hold_and_move(from, to);
    let_go(to);
}

static void press_with_ctrl(SDL_Scancode key)
{
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = key, .mod = KMOD_LCTRL}}});
    push_key(key, false);
    run_frames(1);
}

// Returns the first row of the panel with this label, or NULL.
static const Row *find_row(const Panel *panel, const char *label)
{
    for (int32_t i = 0; i < panel->count; i++) {
        if (panel->rows[i].kind != ROW_HEADING && strcmp(panel->rows[i].label, label) == 0) {
            return &panel->rows[i];
        }
    }
    return NULL;
}

// Scrolls to a row of the panel, and clicks it.
static void click_row(const char *label)
{
    Panel panel = editor_panel(app);
    const Row *row = find_row(&panel, label);
    if (!row) {
        fail_msg("the panel has no row %s", label);
        return;
    }
    if (row - panel.rows >= panel.fixed && !rect_contains(panel.scrolling, rect_centre(row->bounds))) {
        panel.state->scroll += rect_centre(row->bounds).y - rect_centre(panel.scrolling).y;
        panel_lay_out(&panel);
    }
    click(vec_scale(rect_centre(row->bounds), panel.scale));
}

static void type_into(const char *label, const char *text)
{
    click_row(label);
    SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    SDL_PushEvent(&event);
    run_frames(1);
}

static void assert_saved_with(const char *from, const char *to)
{
    press_with_ctrl(SDL_SCANCODE_S);
    assert_string_equal(read_text(file), quoted(packs_edit(boards, from, to)));
}

// This leaves the file as it was before the step.
static void assert_one_step_made(const char *from, const char *to)
{
    assert_saved_with(from, to);
    press_with_ctrl(SDL_SCANCODE_Z);
    assert_saved_with(from, from);
    press_with_ctrl(SDL_SCANCODE_Y);
    assert_saved_with(from, to);
    press_with_ctrl(SDL_SCANCODE_Z);
    assert_saved_with(from, from);
}

static void drag_target(void)
{
    drag(spot(203, 101), spot(257, 102));
}

static void ask_to_quit(void)
{
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    run_frames(1);
}

TEST(a_drag_snaps_along_its_own_axis_and_is_one_step)
{
    open_at("--wave", "1");
    drag_target();
    Vec2 end = spot(350, 101);
    assert_int_equal(pixel_at((int32_t)end.x, (int32_t)end.y), SAMPLE_TARGET_COLOR);
    assert_one_step_made("203", "256");
}

TEST(the_grid_can_be_changed_and_shift_leaves_it)
{
    open_at("--wave", "1");
    click_row("Snap 8");
    click_row("Snap 16");
    drag(spot(203, 101), spot(280, 101));
    assert_saved_with("203", "288");
    tap_key(SDL_SCANCODE_LEFT);
    SDL_SetModState(KMOD_LSHIFT);
    tap_key(SDL_SCANCODE_DOWN);
    SDL_SetModState(KMOD_NONE);
    assert_saved_with("203, 'y': 101", "256, 'y': 102");
}

TEST(a_click_and_a_drag_that_escape_ends_change_nothing)
{
    open_at("--wave", "1");
    click(spot(203, 101));
    hold_and_move(spot(203, 101), spot(300, 150));
    tap_key(SDL_SCANCODE_ESCAPE);
    let_go(spot(300, 150));
    assert_int_equal(rig_editor()->drafts.change_count, 0);
}

TEST(dragging_a_member_moves_its_formation)
{
    open_at("--wave", "1");
    drag(spot(440, 200), spot(456, 168));
    assert_one_step_made("[320, 200]", "[336, 168]");
}

TEST(the_palette_places_and_delete_deletes)
{
    open_at("--wave", "1");
    click_row("Place");
    type_into("find by name…", "byst");
    click_row("bystander");
    Panel panel = editor_panel(app);
    assert_null(find_row(&panel, "killer"));
    click(spot(401, 49));
    assert_one_step_made("240 } }\n", "240 } },\n    { 'id': 'bystander', 'position': [400, 48] }\n");
    tap_key(SDL_SCANCODE_ESCAPE);
    click(spot(203, 101));
    tap_key(SDL_SCANCODE_DELETE);
    assert_one_step_made("{ 'id': 'target', 'position': { 'x': 203, 'y': 101 } }, ", "");
}

TEST(a_stroke_paints_every_cell_that_it_crosses)
{
    open_at("--scene", "cave");
    click_row("Paint");
    click_row("wall");
    drag(spot(60, 60), spot(340, 60));
    assert_one_step_made("'..........'", "'.########.'");
    click_row("nothing");
    click(spot(20, 20));
    assert_one_step_made("'#.........'", "'..........'");
}

TEST(a_room_is_painted_in_perspective_and_refuses_a_blocked_door)
{
    mod = sample_mod("{}");
    const char *pack = TEST_HOME "/starters/dungeon";
    rig_open(ARGUMENTS("--pack", pack, "--mod", mod, "--size", "640x480", "--edit", "--room", "start"));
    const Layer *layer = rig_editor()->board->layers;
    float tile = layer->tile_size;
    drag(spot(2.5F * tile, 1.5F * tile), spot(4.5F * tile, 1.5F * tile));
    click(spot(7.5F * tile, 0.5F * tile));
    assert_contains(shown_notice(), "must be bare floor");
    press_with_ctrl(SDL_SCANCODE_S);
    assert_contains(read_text(formatted("%s/content/edits.json", mod)),
                    quoted("[\n        '#.............#',\n        '..###..........',\n"));
}

TEST(an_areas_corners_and_edges_are_dragged)
{
    open_at("--scene", "cave");
    click(spot(304, 96));
    drag(spot(352, 128), spot(368, 160));
    assert_one_step_made("'killZone': { 'width': 96, 'height': 64 }",
                         "'killZone': { 'width': 112, 'height': 96, 'offset': { 'x': 8, 'y': 16 } }");
    drag(spot(256, 96), spot(224, 140));
    assert_one_step_made("'killZone': { 'width': 96, 'height': 64 }",
                         "'killZone': { 'width': 128, 'height': 64, 'offset': { 'x': -16 } }");
}

TEST(an_object_with_a_picture_has_handles_when_asked_for_itself_or_its_kind)
{
    open_at("--scene", "cave");
    click(spot(200, 200));
    drag(spot(248, 200), spot(264, 200));
    assert_one_step_made("[200, 200]", "[216, 200]");
    click_row("hitbox");
    drag(spot(248, 200), spot(264, 200));
    assert_one_step_made("[200, 200]",
                         "[200, 200], 'components': { 'hitbox': { 'width': 112, 'offset': { 'x': 8 } } }");
    click_row("Its kind");
    drag(spot(248, 200), spot(264, 200));
    assert_one_step_made("'hitbox': { 'width': 96, 'height': 64",
                         "'hitbox': { 'width': 112, 'height': 64, 'offset': { 'x': 8 }");
}

TEST(typing_is_entered_by_return_by_a_click_elsewhere_and_by_saving_but_not_by_escape)
{
    open_at("--wave", "1");
    click(spot(203, 101));
    type_into("position", "50, 101");
    press_with_ctrl(SDL_SCANCODE_A);
    tap_key(SDL_SCANCODE_RETURN);
    assert_one_step_made("203", "50");
    type_into("position", "60, 101");
    tap_key(SDL_SCANCODE_ESCAPE);
    assert_saved_with("203", "203");
    type_into("position", "70, 1011");
    tap_key(SDL_SCANCODE_BACKSPACE);
    assert_one_step_made("203", "70");
    type_into("position", "80, 101");
    click_row("Place");
    assert_int_equal(rig_editor()->tool, TOOL_PLACE);
    assert_one_step_made("203", "80");
}

TEST(a_name_is_picked_from_those_that_match_and_a_wrong_one_is_explained)
{
    open_at("--wave", "1");
    click(spot(203, 101));
    type_into("id", "kil");
    click_row("killer");
    assert_one_step_made("'id': 'target'", "'id': 'killer'");
    type_into("id", "kiler");
    press_with_ctrl(SDL_SCANCODE_S);
    assert_contains(shown_notice(), "did you mean \"killer\"");
    assert_int_equal(drafts_unsaved(&rig_editor()->drafts), 0);
}

TEST(an_unarmed_enemy_is_given_a_weapon_by_its_name)
{
    open_at("--wave", "1");
    click(spot(203, 101));
    click_row("Its kind");
    Panel panel = editor_panel(app);
    const Row *more = panel.rows;
    while (!strstr(more->label, " more")) {
        more++;
    }
    click_row(formatted("%s", more->label));
    click_row("weapons");
    click_row("doom");
    press_with_ctrl(SDL_SCANCODE_S);
    assert_contains(read_text(formatted("%s/content/edits.json", mod)), quoted("'weapons': [{ 'weapon': 'doom' }]"));
}

TEST(a_component_is_added_with_what_it_requires_and_removed)
{
    open_at("--scene", "cave");
    click(spot(200, 200));
    click_row("Add a component");
    click_row("controls");
    assert_one_step_made("[200, 200]", "[200, 200], 'components': { 'motion': {}, 'controls': {} }");
    click_row("Add a component");
    click_row("Its kind");
    Panel panel = editor_panel(app);
    const Row *fold = &panel.rows[panel.count - 2];
    assert_string_equal(fold->label, "hitbox");
    click(vec_scale(rect_centre(fold->bounds), panel.scale));
    click_row("Remove hitbox");
    assert_saved_with("{ 'hitbox': { 'width': 96, 'height': 64 } }", "{}");
}

TEST(undo_goes_to_the_board_that_it_changes)
{
    open_at("--wave", "1");
    drag_target();
    click_row("Scenes");
    click_row("Undo");
    assert_string_equal(rig_editor()->id, "1");
    assert_int_equal(drafts_unsaved(&rig_editor()->drafts), 0);
}

TEST(one_key_plays_the_unsaved_scene_from_the_pointer_and_comes_back)
{
    open_at("--scene", "cave");
    drag(spot(200, 200), spot(160, 200));
    push_pointer(DEVICE_MOUSE, DEVICE_EVENT_POINT, spot(100, 100));
    tap_key(SDL_SCANCODE_F2);
    assert_screen("play");
    assert_true(vec_length(vec_subtract(hero_position(), (Vec2){100, 100})) < 2);
    assert_ptr_equal(rig_world()->content, rig_content());
    run_frames(3);
    assert_string_equal(read_text(file), quoted(boards));
    tap_key(SDL_SCANCODE_F2);
    assert_screen("editor");
    assert_string_equal(editor_selection(rig_editor())->name, "trap");
    assert_one_step_made("[200, 200]", "[160, 200]");
}

TEST(quitting_with_unsaved_work_asks_and_may_stay_save_or_discard)
{
    open_at("--wave", "1");
    drag_target();
    tap_key(SDL_SCANCODE_F2);
    ask_to_quit();
    choose_item(DEVICE_MOUSE, "Keep editing");
    assert_true(rig_is_running());
    assert_screen("editor");
    ask_to_quit();
    choose_item(DEVICE_KEYS, "Save and quit");
    assert_false(rig_is_running());
    assert_contains(read_text(file), "256");

    open_at("--wave", "1");
    drag_target();
    ask_to_quit();
    choose_item(DEVICE_MOUSE, "Quit without saving");
    assert_false(rig_is_running());
    rig_close();
    assert_string_equal(read_text(file), quoted(boards));
    assert_int_equal(file_kind(formatted("%s.mine", file), NULL), FILE_MISSING);
}

TEST(being_told_twice_to_quit_puts_the_work_aside)
{
    open_at("--wave", "1");
    drag_target();
    ask_to_quit();
    ask_to_quit();
    assert_false(rig_is_running());
    rig_close();
    assert_string_equal(read_text(file), quoted(boards));
    assert_string_equal(read_text(formatted("%s.mine", file)), quoted(packs_edit(boards, "203", "256")));
}

TEST(a_change_on_disk_is_pointed_out_kept_and_taken_up_by_reverting)
{
    open_at("--wave", "1");
    drag_target();
    const char *theirs = packs_edit(boards, "203", "400");
    packs_write(mod, "content/mod.json", theirs);
    for (Deadline deadline = deadline_start(); !drafts_clash(&rig_editor()->drafts); run_frames(1)) {
        deadline_wait(deadline, "the change to be noticed");
    }
    Panel panel = editor_panel(app);
    assert_non_null(find_row(
        &panel, "mod.json has changed on disk too. Save puts your version beside it, and Revert takes the disk's."));
    ask_to_quit();
    choose_item(DEVICE_MOUSE, "Save and quit");
    assert_true(rig_is_running());
    assert_contains(shown_notice(), "mod.json.mine");
    click_row("Revert");
    choose_item(DEVICE_MOUSE, "Throw them away");
    assert_float_equal(rig_editor()->board->pieces[0].anchor.x, 400, 0);
    assert_string_equal(read_text(file), quoted(theirs));
}

TEST(a_reload_waits_for_a_drag_to_end)
{
    open_at("--wave", "1");
    hold_and_move(spot(203, 101), spot(257, 102));
    packs_write(mod, "content/other.json", "{'waves': {'9': {'title': 'Nine'}}}");
    for (Deadline deadline = deadline_start(); !SDL_HasEvent(SDL_USEREVENT);) {
        deadline_wait(deadline, "the watcher");
    }
    run_frames(1);
    let_go(spot(257, 102));
    assert_one_step_made("203", "256");
}

static void drag_in_real_window(Vec2 from, Vec2 to)
{
    window_start(ARGUMENTS("--pack", sample_pack(), "--mod", mod, "--edit"), "Sample");
    for (Deadline deadline = deadline_start(); window_count_pixels(SAMPLE_TARGET_COLOR) == 0;) {
        deadline_wait(deadline, "the enemy to be drawn");
    }
    XDOTOOL("mousemove", formatted("%d", (int)from.x), formatted("%d", (int)from.y), "mousedown", "1");
    XDOTOOL("mousemove", formatted("%d", (int)to.x), formatted("%d", (int)to.y), "mouseup", "1");
}

// The rig's game has the same layout as the real program, so it tells the test where the enemy is.
TEST(dragging_an_enemy_in_the_real_window_changes_one_line)
{
    open_at("--wave", "1");
    Vec2 from = spot(203, 101);
    Vec2 to = spot(257, 102);
    rig_close();
    drag_in_real_window(from, to);
    XDOTOOL("key", "ctrl+s");
    for (Deadline deadline = deadline_start(); strcmp(read_text(file), quoted(boards)) == 0;) {
        deadline_wait(deadline, "the file to be saved");
    }
    assert_string_equal(RUN("diff", packs_mod(boards).mark, file).out,
                        quoted("3c3\n"
                               "<     { 'id': 'target', 'position': { 'x': 203, 'y': 101 } }, // off the grid\n"
                               "---\n"
                               ">     { 'id': 'target', 'position': { 'x': 256, 'y': 101 } }, // off the grid\n"));
}

static void reopen(void)
{
    RIG_OPEN("--edit", "--mod", mod, "--wave", "1");
}

// Returns the path of the first recovery file in a save folder, or NULL.
static const char *recovery_file(const char *save_folder)
{
    const char *folder = formatted("%s/editor", save_folder);
    FileList list = {0};
    file_list(testing_arena(), folder, &list);
    for (int32_t i = 0; i < list.count; i++) {
        if (text_ends_with_folded(list.names[i], ".drafts")) {
            return formatted("%s/%s", folder, list.names[i]);
        }
    }
    return NULL;
}

// Ends the editor as a kill would, with no chance to write anything.
static void crash(void)
{
    recovery_close(&rig_editor()->recovery);
    drafts_free(&rig_editor()->drafts);
    rig_close();
}

TEST(unsaved_work_comes_back_after_a_kill_or_a_closed_terminal)
{
    static const int signals[] = {SIGKILL, SIGHUP};
    signal(SIGHUP, SIG_DFL); // under nohup, the program would inherit an ignored one
    for (int32_t i = 0; i < COUNT_OF(signals); i++) {
        open_at("--wave", "1");
        Vec2 from = spot(203, 101);
        Vec2 to = spot(257, 102);
        rig_close();
        drag_in_real_window(from, to);
        for (Deadline deadline = deadline_start(); !recovery_file(window_save_folder());) {
            deadline_wait(deadline, "the edit");
        }
        window_kill(signals[i]);
        RIG_OPEN("--edit", "--mod", mod, "--wave", "1", "--save-dir", window_save_folder());
        assert_screen("unsaved");
        assert_string_equal(read_text(file), quoted(boards));
        choose_item(DEVICE_KEYS, "Keep editing");
        assert_one_step_made("203", "256");
        assert_null(recovery_file(window_save_folder()));
        assert_int_equal(file_kind(formatted("%s.mine", file), NULL), FILE_MISSING);
    }
}

TEST(restored_work_never_overwrites_a_file_that_has_changed_meanwhile)
{
    open_at("--wave", "1");
    drag_target();
    crash();
    const char *theirs = packs_edit(boards, "203", "400");
    packs_write(mod, "content/mod.json", theirs);
    reopen();
    take_picture("editor-restored");
    assert_contains(screens_menu(app).text, "mod.json has changed on disk");
    choose_item(DEVICE_KEYS, "Keep editing");
    assert_float_equal(rig_editor()->board->pieces[0].anchor.x, 256, 0);
    press_with_ctrl(SDL_SCANCODE_S);
    assert_string_equal(read_text(file), quoted(theirs));
    assert_string_equal(read_text(formatted("%s.mine", file)), quoted(packs_edit(boards, "203", "256")));
    reopen();
    assert_int_equal(file_kind(formatted("%s.mine", file), NULL), FILE_REGULAR);
}

TEST(restored_work_that_no_longer_loads_is_put_beside_its_file)
{
    open_at("--wave", "1");
    packs_write(mod, "content/mod.json", packs_edit(boards, "'target'", "'decoy'"));
    const char *other = packs_write(mod, "content/other.json", "{'enemies': {'decoy': {'extends': 'target'}}}");
    reopen();
    drag_target();
    crash();
    assert_int_equal(remove(other), 0);
    packs_write(mod, "content/mod.json", boards);
    reopen();
    assert_screen("editor");
    assert_contains(shown_notice(), ".mine");
    assert_int_equal(rig_problems()->errors, 0);
    assert_contains(read_text(formatted("%s.mine", file)), "decoy");
    drag_target();
    assert_int_equal(drafts_unsaved(&rig_editor()->drafts), 1);
}

TEST(work_that_was_undone_saved_or_thrown_away_does_not_come_back)
{
    open_at("--wave", "1");
    drag_target();
    press_with_ctrl(SDL_SCANCODE_Z);
    crash();
    reopen();
    assert_screen("editor");

    drag_target();
    for (int32_t i = 0; i < 2; i++) {
        crash(); // a second crash must not lose what the first one left
        reopen();
    }
    choose_item(DEVICE_KEYS, "Throw them away");
    assert_float_equal(rig_editor()->board->pieces[0].anchor.x, 203, 0);
    crash();
    reopen();
    assert_screen("editor");

    drag_target();
    press_with_ctrl(SDL_SCANCODE_S);
    crash();
    packs_write(mod, "content/mod.json", boards);
    reopen();
    assert_screen("editor");
}

TEST(work_that_was_put_aside_comes_back_too_with_a_file_that_was_never_saved)
{
    mod = sample_mod("{}");
    reopen();
    drag(spot(SAMPLE_TARGET_X, SAMPLE_TARGET_Y), spot(160, SAMPLE_TARGET_Y));
    const char *edits = formatted("%s/content/edits.json", mod);
    rig_close();
    const char *text = read_text(formatted("%s.mine", edits));
    reopen();
    choose_item(DEVICE_KEYS, "Keep editing");
    press_with_ctrl(SDL_SCANCODE_S);
    assert_string_equal(read_text(edits), text);
    assert_int_equal(file_kind(formatted("%s.mine", edits), NULL), FILE_MISSING);
}

TEST(a_second_editor_leaves_the_work_of_a_running_one_alone)
{
    open_at("--wave", "1");
    drag_target();
    Recovery second = {0};
    Drafts drafts = {0};
    assert_true(recovery_open(&second, rig_save_folder(), mod, &drafts, stderr));
    assert_int_equal(drafts_unsaved(&drafts), 0);
    assert_true(recovery_write(&second, &drafts));
    recovery_close(&second);
    crash();
    reopen();
    assert_screen("unsaved");
}

TEST(a_damaged_recovery_file_is_left_alone_and_new_work_is_still_kept)
{
    open_at("--wave", "1");
    drag_target();
    crash();
    const char *damaged = write_text(formatted("%s/editor", rig_save_folder()),
                                     file_base_name(recovery_file(rig_save_folder())), "half of it");
    reopen();
    assert_screen("editor");
    drag_target();
    crash();
    reopen();
    assert_screen("unsaved");
    assert_string_equal(read_text(damaged), "half of it");
}

TEST(the_editor_says_so_if_it_can_keep_no_recovery_file)
{
    write_text(rig_save_folder(), "editor", "a file where the folder should be");
    open_at("--wave", "1");
    assert_contains(shown_notice(), "can't be kept");
    drag_target();
    assert_one_step_made("203", "256");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_drag_snaps_along_its_own_axis_and_is_one_step),
        RIG_TEST(the_grid_can_be_changed_and_shift_leaves_it),
        RIG_TEST(a_click_and_a_drag_that_escape_ends_change_nothing),
        RIG_TEST(dragging_a_member_moves_its_formation),
        RIG_TEST(the_palette_places_and_delete_deletes),
        RIG_TEST(a_stroke_paints_every_cell_that_it_crosses),
        RIG_TEST(a_room_is_painted_in_perspective_and_refuses_a_blocked_door),
        RIG_TEST(an_areas_corners_and_edges_are_dragged),
        RIG_TEST(an_object_with_a_picture_has_handles_when_asked_for_itself_or_its_kind),
        RIG_TEST(typing_is_entered_by_return_by_a_click_elsewhere_and_by_saving_but_not_by_escape),
        RIG_TEST(a_name_is_picked_from_those_that_match_and_a_wrong_one_is_explained),
        RIG_TEST(an_unarmed_enemy_is_given_a_weapon_by_its_name),
        RIG_TEST(a_component_is_added_with_what_it_requires_and_removed),
        RIG_TEST(undo_goes_to_the_board_that_it_changes),
        RIG_TEST(one_key_plays_the_unsaved_scene_from_the_pointer_and_comes_back),
        RIG_TEST(quitting_with_unsaved_work_asks_and_may_stay_save_or_discard),
        RIG_TEST(being_told_twice_to_quit_puts_the_work_aside),
        RIG_TEST(a_change_on_disk_is_pointed_out_kept_and_taken_up_by_reverting),
        RIG_TEST(a_reload_waits_for_a_drag_to_end),
        RIG_TEST(restored_work_never_overwrites_a_file_that_has_changed_meanwhile),
        RIG_TEST(restored_work_that_no_longer_loads_is_put_beside_its_file),
        RIG_TEST(work_that_was_undone_saved_or_thrown_away_does_not_come_back),
        RIG_TEST(work_that_was_put_aside_comes_back_too_with_a_file_that_was_never_saved),
        RIG_TEST(a_second_editor_leaves_the_work_of_a_running_one_alone),
        RIG_TEST(a_damaged_recovery_file_is_left_alone_and_new_work_is_still_kept),
        RIG_TEST(the_editor_says_so_if_it_can_keep_no_recovery_file),
        WINDOW_TEST(unsaved_work_comes_back_after_a_kill_or_a_closed_terminal),
        WINDOW_TEST(dragging_an_enemy_in_the_real_window_changes_one_line),
    };
    rig_isolate();
    return cmocka_run_group_tests(tests, NULL, NULL);
}

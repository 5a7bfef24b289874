// Draws every screen on three phones in both languages, and checks that a player can read it and press its buttons.
//
// To look at them too, set STARCRYPT_PICTURES to a folder, which gets a PNG of each.
#include "app/arrange.h"
#include "app/loading.h"
#include "app/play.h"
#include "app/settings.h"
#include "kit/health.h"
#include "look/string_table.h"
#include "modes/scene/scenes.h"
#include "modes/shooter/waves.h"
#include "support/dungeons.h"
#include "support/modes.h"
#include "support/packs.h"
#include "ui/inspection.h"
#include "ui/menu/menu_layout.h"
#include "world/tags.h"

#include <glob.h>
#include <string.h>

#define OPEN(...) open_game(ARGUMENTS("--size", size, "--language", language, "--seed", "1", __VA_ARGS__))

static const Leeway strict = {0};
static const Leeway long_names = {.allows_ellipsis = true};
static const Leeway still_world = {.checks_world_text = true};

static const char *size, *language;
static const char *visited; // the names of the screens that have been looked at, each in quotes
static int32_t faults;

static void do_nothing_with(const char *path)
{
    (void)path;
}

static void do_nothing(void)
{
}

// A browser adds buttons to the lists, and this one adds a warning too.
static const WebPage browser = {
    .storage = PAGE_STORAGE_TEMPORARY, .download = do_nothing_with, .pick_file = do_nothing};

static void open_game(const char *const *options)
{
    rig_open(options);
    rig_skip_pixels();
    rig_ui()->device = DEVICE_TOUCH;
}

static const char *word(const char *key)
{
    return formatted("%s", ui_string(rig_ui(), key));
}

static Drawing look_with(Leeway leeway, const char *picture)
{
    const char *name = formatted("%s-%s-%s", size, language, picture);
    Drawing drawing = drawing_now();
    faults += drawing_faults(drawing, name, leeway);
    visited = formatted("%s\"%s\"", visited, screens_top(app)->type->name);
    take_picture(name);
    return drawing;
}

// A menu that scrolls is dragged to its end too. Each hint is shown.
static void look_at_menu(Leeway leeway, const char *picture)
{
    pause_between_taps();
    look_with(leeway, picture);
    Menu menu = screens_menu(app);
    MenuLayout layout = menu_lay_out(&menu, rig_ui());
    if (layout.most_scroll > 0) {
        Vec2 start = in_window(rect_centre(layout.list));
        for (int32_t i = 0; i <= (int32_t)(layout.most_scroll * canvas_scale(rig_ui()->canvas) / start.y); i++) {
            push_finger(1, DEVICE_EVENT_PRESS, start);
            push_finger(1, DEVICE_EVENT_RELEASE, (Vec2){start.x, 0});
        }
        look_with(leeway, formatted("%s-scrolled", picture));
        assert_float_equal(screens_top(app)->menu.scroll * layout.unit, layout.most_scroll, 0.1);
    }
    int32_t longest = NONE;
    for (int32_t i = 0; i < menu.item_count; i++) {
        menu = screens_menu(app);
        const char *hint = menu.items[i].hint;
        longest = hint && (longest == NONE || strlen(hint) > strlen(menu.items[longest].hint)) ? i : longest;
    }
    if (longest != NONE) {
        MenuState before = screens_top(app)->menu;
        screens_top(app)->menu.focus = longest;
        faults += drawing_faults(drawing_now(), formatted("%s-%s-%s-hint", size, language, picture), leeway);
        screens_top(app)->menu = before;
    }
}

static void go(const char *item, const char *picture)
{
    int64_t changes = rig_screens()->changes;
    choose_item(DEVICE_TOUCH, item);
    assert_true(rig_screens()->changes > changes);
    look_at_menu(strict, picture);
}

static void go_back(void)
{
    screens_pop(app);
    frame_after(0);
}

static const char *longest_string(const char *prefix, const char *suffix)
{
    const char *longest = "";
    for (int32_t i = 0; i < content_count(rig_content(), &string_table); i++) {
        const char *key = content_id(rig_content(), &string_table, i);
        bool is_wanted = text_after_folded(key, prefix) && text_ends_with_folded(key, suffix);
        longest = is_wanted && strlen(word(key)) > strlen(longest) ? word(key) : longest;
    }
    return longest;
}

// Shows the longest failure with the longest advice, which in English also quotes the cause.
static Drawing look_with_notice(const char *picture)
{
    const char *advice = longest_string("problem.", "");
    const char *after_cause = text_after_folded(advice, "{detail}");
    const char *cause = after_cause ? "Cannot write /home/player/saves/save.json: No space left on device" : "";
    app_notify(app,
               formatted("%s\n%s%s", longest_string("notice.", "Failed"), cause, after_cause ? after_cause : advice),
               true);
    Drawing drawing = look_with(strict, formatted("%s-notice", picture));
    assert_non_null(drawing_find_text(drawing, strrchr(advice, ' ') + 1));
    app_clear_notice(app);
    return drawing;
}

static void tour_title(void)
{
    OPEN("--no-mods");
    skip_steps(200);
    look_at_menu(strict, "title");
    go("title.load", "load-empty");
    go_back();
    go("title.history", "history-empty");
    go_back();
    go("practice.title", "waves");
    go_back();
    go("title.options", "options");
    look_with_notice("options");
    go("option.comfort", "comfort");
    go_back();
    go("option.controls", "controls");
    static const char *const devices[] = {"option.keyboard", "option.gamepad"};
    for (int32_t i = 0; i < COUNT_OF(devices); i++) {
        choose_item(DEVICE_TOUCH, devices[i]);
        for (int32_t mode = 0; mode < MODE_COUNT; mode++) {
            settings_use_mode(app, mode);
            look_at_menu(strict, formatted("%s-%s", devices[i], mode_get(rig_content(), mode)->name));
        }
        go("control.map", "capture");
        go_back();
        go_back();
    }
    screens_restart(app, &title_screen);
    go("title.play", "modes");
    go("mode.dungeon", "presets");
    snprintf(rig_session()->new_game.typed_seed, sizeof rig_session()->new_game.typed_seed, "18446744073709551615");
    look_at_menu(strict, "presets-seed");
    go("stat.seed", "seed");
}

// The card names every control of the mode, and says how to work it by touch. It leaves the hero in view.
static void look_at_card(const char *picture, const char *const *keys)
{
    skip_steps(60);
    look_with(strict, formatted("%s-banner", picture));
    skip_steps(200 - 60);
    Drawing drawing = look_with(strict, formatted("%s-card", picture));
    for (; *keys; keys++) {
        if (!drawing_find_text(drawing, word(*keys))) {
            fail_msg("the card of %s does not say \"%s\"", picture, word(*keys));
        }
    }
    Projection view = arrange_projection(app, 1);
    Vec2 hero = in_window(projection_to_screen(&view, hero_position()));
    for (const Drawn *drawn = drawing.items; drawn < drawing.items + drawing.count; drawn++) {
        if (drawn->mark.kind == MARK_PANEL && rect_contains(drawn->mark.box, hero)) {
            print_error("%s-%s-%s: the card hides the hero\n", size, language, picture);
            faults++;
        }
    }
    rig_ui()->device = DEVICE_KEYS;
    look_with(strict, formatted("%s-card-keys", picture));
    rig_ui()->device = DEVICE_TOUCH;
}

static void look_at_pause(const char *picture)
{
    tap_at(DEVICE_TOUCH, button_point(BUTTON_PAUSE));
    assert_screen("pause");
    look_at_menu(strict, formatted("%s-pause", picture));
}

// The bar must show, and nothing may overlap it: not the card, a notice or the sign of a rewind.
static void look_at_boss(const char *picture)
{
    rig_set_prompt_steps(STEPS_PER_SECOND);
    assert_true(drawing_count(look_with(strict, formatted("%s-boss", picture)), MARK_BOSS_BAR) > 0);
    assert_true(drawing_count(look_with_notice(formatted("%s-boss", picture)), MARK_BOSS_BAR) > 0);
    push_finger(1, DEVICE_EVENT_PRESS, button_point(BUTTON_REWIND));
    Drawing drawing = look_with(strict, formatted("%s-rewind", picture));
    assert_true(play_is_rewinding(app));
    assert_true(drawing_count(drawing, MARK_BOSS_BAR) > 0);
    push_finger(1, DEVICE_EVENT_RELEASE, button_point(BUTTON_REWIND));
    frame_after(0);
}

// The end screen says that Rewind can be held, so that button must stay in reach.
static void look_at_endings(const char *picture)
{
    rig_game()->world->state->status = STATUS_LOST;
    skip_steps(300);
    assert_screen("end");
    app_clear_notice(app);
    look_at_menu(strict, formatted("%s-lost", picture));
    push_finger(1, DEVICE_EVENT_PRESS, button_point(BUTTON_REWIND));
    frame_after(0);
    assert_true(play_is_rewinding(app));
    push_finger(1, DEVICE_EVENT_RELEASE, button_point(BUTTON_REWIND));
    rig_game()->world->state->status = STATUS_WON;
    screens_restart(app, &play_screen);
    screens_push(app, &end_screen, 0);
    rig_records()->place = 9;
    look_at_menu(strict, formatted("%s-won", picture));
}

static void tour_campaign(void)
{
    OPEN("--invulnerable");
    session_start_at(rig_session(), MODE_SHOOTER, NONE, false);
    look_at_card("shooter",
                 ARGUMENTS("prompt.touch.move", "prompt.touch.fire", "prompt.touch.holdThis", "control.pause"));
    look_at_pause("shooter");
    look_with_notice("shooter-pause");
    go("pause.store", "store");
    go_back();
    play_store(app, "2");
    records_refresh(rig_records());
    app_clear_notice(app);
    for (Question question = 0; question <= QUESTION_LEAVE; question++) {
        bool is_about_save = question >= QUESTION_LOAD && question <= QUESTION_DELETE;
        play_ask(app, question, is_about_save ? slots_find(&rig_records()->saves, "2") : NULL);
        assert_screen("question");
        look_at_menu(strict, formatted("question-%d", question));
        go_back();
    }
    go("pause.practice", "practice");
    screens_close_menus(app);

    // Each wave has its own title, in the HUD and on its banner.
    player_get(rig_game()->world, 0)->score = 12345678;
    for (int32_t place = 1; place < content_count(rig_content(), &wave_table); place++) {
        play_act(app, BUTTON_NEXT_WAVE);
        for (int32_t step = 0; step < 20; step++) {
            play_screen.step(app);
        }
        app_clear_notice(app);
        faults += drawing_faults(drawing_now(), formatted("%s-%s-wave-%d", size, language, place + 1), strict);
    }
    look_with(strict, "shooter-warning");
    skip_steps(300);
    look_at_boss("shooter");
    look_at_endings("shooter");
}

// Wakes the scene's boss wherever the hero is.
static bool show_boss(void)
{
    const Pool *healths = component_pool(rig_world(), &health_component)->pool;
    Health *health = component_get(rig_world(), player_hero(rig_world(), 0), &health_component);
    for (int32_t i = 0; i < healths->count; i++) {
        const Health *other = pool_at(healths, i);
        if (other->now.look.life_bar == LIFE_BAR_BOSS) {
            health->now.look = other->now.look;
            return true;
        }
    }
    return false;
}

static void tour_scenes(void)
{
    OPEN("--difficulty", "easy");
    int32_t bosses = 0;
    for (int32_t i = 0; i < content_count(rig_content(), &scene_table); i++) {
        const char *id = content_id(rig_content(), &scene_table, i);
        session_start_at(rig_session(), MODE_SCENE, i, false);
        app_clear_notice(app);
        look_with(still_world, formatted("%s-signs", id));
        if (strcmp(id, "deck") == 0 || strcmp(id, "gate") == 0) {
            look_at_card(id,
                         ARGUMENTS("prompt.touch.leftHalf", "control.attack",
                                   id[0] == 'd' ? "control.jump" : "control.lunge", "control.rewind", "control.pause"));
            look_at_pause(id);
            screens_close_menus(app);
            look_at_endings(id);
        } else {
            skip_steps(60);
            look_with(strict, formatted("%s-banner", id));
            skip_steps(80);
            if (show_boss()) {
                look_at_boss(id);
                bosses++;
            }
        }
    }
    assert_int_equal(bosses, 2);
}

static void enter_room(RoomKind kind)
{
    dungeon_enter(rig_game()->world, room_of_kind(rig_game(), kind), SIDE_DOWN);
    skip_steps(40);
}

static void tour_dungeon(void)
{
    snprintf(rig_session()->new_game.typed_seed, sizeof rig_session()->new_game.typed_seed, "18446744073709551615");
    session_start_at(rig_session(), MODE_DUNGEON, content_find(rig_content(), &dungeon_table, "standard"), false);
    app_clear_notice(app);
    look_at_card("dungeon", ARGUMENTS("prompt.touch.leftHalf", "prompt.touch.rightHalf", "control.roll", "control.swap",
                                      "prompt.touch.map", "control.rewind", "control.pause"));
    enter_room(ROOM_SHOP);
    Drawing shop = look_with(still_world, "shop");
    assert_true(shop.items[0].is_in_world);
    assert_true(shop.items[0].mark.kind == MARK_TEXT); // a price
    tap_at(DEVICE_TOUCH, button_point(BUTTON_MAP));
    look_with(strict, "map");
    look_with_notice("map");
    go_back();

    // Each item has a label, and each weapon a name in the HUD.
    enter_room(ROOM_BOSS);
    skip_steps(60);
    Equipment *equipment = component_get(rig_world(), player_hero(rig_world(), 0), &equipment_component);
    int32_t weapon = equipment->in_hand;
    for (int32_t i = 0; i < content_count(rig_content(), &item_table); i++) {
        equipment->found = i;
        equipment->found_at = rig_world()->state->step;
        equipment->in_hand = item_get(rig_content(), i)->weapon != NONE ? i : weapon;
        Drawing drawing = drawing_now();
        faults += drawing_faults(drawing, formatted("%s-%s-item-%d", size, language, i), strict);
        assert_non_null(drawing_find_text(drawing, ui_text(rig_ui(), item_get(rig_content(), i)->title)));
    }
    equipment->in_hand = weapon;
    look_at_boss("dungeon");
    look_at_pause("dungeon");
    for (int32_t i = 0; i < 12; i++) {
        play_store(app, formatted("%d", i + 1));
    }
    screens_close_menus(app);
    look_at_endings("dungeon");
}

// The runs of the tour so far fill these lists.
static void tour_lists(void)
{
    session_start_at(rig_session(), MODE_SHOOTER, NONE, false);
    skip_steps(300);
    player_get(rig_game()->world, 0)->score = 100;
    loading_leave_game(app);
    app_clear_notice(app);
    look_at_menu(strict, "title-full");
    look_with_notice("title");
    rig_use_page(&browser);
    go("title.load", "load");
    look_with_notice("load");
    go("delete.title", "delete");
    go(formatted("%s", screens_menu(app).items[0].label), "delete-question");
    screens_restart(app, &title_screen);
    screens_push(app, &download_screen, 0);
    look_at_menu(strict, "download");
    go_back();
    choose_item(DEVICE_TOUCH, "title.play");
    go("mode.shooter", "under-way");
    screens_restart(app, &title_screen);
    go("title.history", "history");
    screens_top(app)->topic = NONE;
    look_at_menu(strict, "recent");
    go("1", "run");
    rig_use_page(NULL);
    choose_item(DEVICE_TOUCH, "file.watch");
    assert_screen("viewer");
    skip_steps(60);
    look_with(strict, "viewer");
    session_pause(rig_session());
    look_with(strict, "viewer-paused");
    look_with_notice("viewer");
    OPEN("--mod", packs_mod("{'patterns': {'rings': [{'fire': true, 'count': 1000, 'spreadDegrees': 360}]}}").folder,
         "--pattern", "rings");
    skip_steps(20);
    look_with(strict, "pattern");
}

static void tour_mods(void)
{
    for (int32_t i = 0; i < 9; i++) {
        write_text(
            formatted("%s/mods/mod-%d", rig_save_folder(), i), "mod.json",
            quoted(formatted("{'name': '%s-%d', 'version': '10.20.30', 'description': '%s'}",
                             i % 2 ? "tiny" : "the-very-long-name-of-a-mod-that-changes-everything", i,
                             "It adds forty waves, a dozen bosses and a new ship, and it changes how every weapon "
                             "fires. It also has a description that goes on for rather longer than anyone reads.")));
    }
    OPEN("--mod",
         packs_mod("{'scenes': {'gate': {'menuTitle': 'The Remarkably Long Adventure of the Ember Forge, Part Two'}}}")
             .folder);
    choose_item(DEVICE_TOUCH, "title.load");
    look_at_menu(long_names, "load-long");
    go_back();
    go("title.play", "modes-long");
    go_back();
    session_start_at(rig_session(), MODE_SCENE, content_find(rig_content(), &scene_table, "gate"), false);
    skip_steps(60);
    player_get(rig_game()->world, 0)->score = 100;
    rig_game()->world->state->status = STATUS_LOST;
    loading_leave_game(app);
    choose_item(DEVICE_TOUCH, "title.history");
    for (int32_t topic = NONE; topic <= 1; topic++) {
        screens_top(app)->topic = topic;
        look_at_menu(long_names, formatted("history-long-%d", topic + 1));
    }
    go_back();
    write_text(rig_save_folder(), "mods/mod-1-update.7z", "7z\xbc\xaf\x27\x1c");
    choose_item(DEVICE_TOUCH, "title.mods");
    look_at_menu(long_names, "mods");
    screens_push(app, &mod_screen, 0);
    look_at_menu(long_names, "mod");

    // The question after a crash lists a few mods on lines of their own, and more than that as running text.
    for (int32_t i = 0; i < app->library.count; i++) {
        app->library.items[i].is_suspect = true;
        app->library.suspect_count++;
        screens_restart(app, &crash_screen);
        look_at_menu(long_names, formatted("crash-%d", i + 1));
    }
}

static void tour_problems(void)
{
    OPEN("--mod",
         packs_mod("{'hero': {'life': 'lots', 'sped': 3}, 'enemies': {'mine': {'extends': 'nothing at all'}}}").folder);
    assert_screen("problems");
    look_at_menu(long_names, "problems");
    OPEN("--replay", write_text(scratch_folder(), "replay.json", "{"));
    look_at_menu(strict, "problems-file");
}

// The editor is a tool for a mouse and a keyboard. Every other screen that the source defines must have been seen.
static void assert_every_screen_visited(void)
{
    glob_t sources;
    assert_int_equal(glob(TEST_HOME "/runtime/app/*.c", 0, NULL, &sources), 0);
    glob(TEST_HOME "/runtime/app/*/*.c", GLOB_APPEND, NULL, &sources);
    int32_t count = 0;
    for (size_t i = 0; i < sources.gl_pathc; i++) {
        for (const char *at = read_text(sources.gl_pathv[i]); (at = strstr(at, "const ScreenType ")); at++) {
            char name[64] = "";
            if (sscanf(at, "const ScreenType %*[a-z_] = {%1[^}]", name) == 1) {
                assert_int_equal(sscanf(strstr(at, ".name = "), ".name = \"%63[^\"]", name), 1);
                count++;
                if (!strstr(sources.gl_pathv[i], "/app/editor/") && !strstr(visited, formatted("\"%s\"", name))) {
                    print_error("the tour does not visit the screen \"%s\" of %s\n", name, sources.gl_pathv[i]);
                    faults++;
                }
            }
        }
    }
    globfree(&sources);
    assert_true(count > 20);
}

static void begin(const char *window, const char *tongue)
{
    size = window;
    language = tongue;
    visited = "";
    faults = 0;
}

static void tour(const char *window, const char *tongue)
{
#ifdef __SANITIZE_ADDRESS__
    // The sanitizers make a tour slow, so they get only the small phone in Russian and the sideways one in English.
    if ((strcmp(tongue, "ru") == 0) != (strcmp(window, "320x568") == 0) || strcmp(window, "390x844") == 0) {
        skip();
    }
#endif
    begin(window, tongue);
    tour_title();
    tour_problems();
    if (testing_is_long()) {
        tour_campaign();
        tour_scenes();
        tour_dungeon();
        tour_lists();
        tour_mods();
        assert_every_screen_visited();
    }
    assert_int_equal(faults, 0);
}

TEST(every_screen_suits_an_upright_phone_in_english)
{
    skip_unless_long();
    tour("390x844", "en");
}

TEST(every_screen_suits_an_upright_phone_in_russian)
{
    skip_unless_long();
    tour("390x844", "ru");
}

TEST(every_screen_suits_a_phone_on_its_side_in_english)
{
    skip_unless_long();
    tour("844x390", "en");
}

TEST(every_screen_suits_a_phone_on_its_side_in_russian)
{
    skip_unless_long();
    tour("844x390", "ru");
}

TEST(every_screen_suits_a_small_phone_in_english)
{
    skip_unless_long();
    tour("320x568", "en");
}

TEST(every_screen_suits_a_small_phone_in_russian)
{
    tour("320x568", "ru");
}

static const char *const phones[] = {"390x844", "844x390", "320x568"};

// The last pack has only the HUD that every scene gets, which is not made for a phone and so must grow by itself.
TEST(the_huds_of_the_starters_and_of_a_plain_scene_suit_phones)
{
    static const char *const starters[] = {"shooter", "platformer", "topdown", "dungeon"};
    int32_t all_faults = 0;
    for (int32_t phone = 0; phone < SWEEP(1, COUNT_OF(phones)); phone++) {
        begin(phones[phone], "ru");
        for (int32_t i = 0; i <= COUNT_OF(starters); i++) {
            const char *name = i < COUNT_OF(starters) ? starters[i] : "plain";
            if (i < COUNT_OF(starters)) {
                OPEN("--pack", formatted("%s/starters/%s", TEST_HOME, name));
            } else {
                OPEN("--pack", formatted("%s/starters/topdown", TEST_HOME), "--mod",
                     packs_mod("{'scenes': {'vault': {'screen': 'sceneScreen'}}}").folder);
            }
            look_at_menu(strict, formatted("starter-%s-title", name));
            session_start_at(rig_session(), mode_index(rig_content(), game_first_mode(rig_content())), NONE, false);
            app_clear_notice(app);
            look_at_card(formatted("starter-%s", name), ARGUMENTS("control.move", "control.pause"));
            look_at_pause(formatted("starter-%s", name));
        }
        all_faults += faults;
    }
    assert_int_equal(all_faults, 0);
}

static const char conversation[] =
    "{'scripts': {'talk': [{'say': 'Eight doors lead on from here, and each of them has swallowed somebody braver than "
    "you. Which will you take?', 'speaker': 'The Ferryman of the Lower Crypt', 'portrait': 'crypt/ferryman.png', "
    "'choices': ['The iron door', 'The door that drips, although it smells of something long dead', 'The red one', "
    "'The small one', 'None of them', 'Ask about the weather', 'Offer {life} lives', 'Run']},"
    "{'say': 'So be it.', 'speaker': 'The Ferryman'},"
    "{'say': 'Mind the step, and do not touch the water.', 'portrait': 'crypt/ferryman.png', 'steps': 600}]},"
    "'hero': {'components': {'rules': {'start': {'call': 'talk'}}}},"
    "'prefabs': {'delver': {'components': {'rules': {'start': {'call': 'talk'}}}},"
    "            'knight': {'components': {'rules': {'start': {'call': 'talk'}}}}}}";

// Taps through every page and every choice of the conversation, up to its caption. Pause must stay in reach.
static void look_at_conversation(const char *picture)
{
    skip_steps(40);
    bool has_seen_last_choice = false;
    for (int32_t page = 0; dialogue_box_waits(rig_world()); page++) {
        assert_in_range(page, 0, 15);
        const Drawn *last = drawing_find_text(look_with(strict, formatted("%s-dialogue-%d", picture, page)), "Run");
        has_seen_last_choice |= last != NULL;
        tap_at(DEVICE_TOUCH, last ? rect_centre(last->mark.box)
                                  : in_window(rect_centre(rig_dialogue()->layout.buttons[DIALOGUE_BUTTON_NEXT])));
        tap_at(DEVICE_TOUCH, button_point(BUTTON_PAUSE));
        assert_screen("pause");
        screens_close_menus(app);
        skip_steps(40);
    }
    assert_true(has_seen_last_choice);
    assert_non_null(drawing_find_text(look_with(strict, formatted("%s-caption", picture)), "Mind the step"));
}

TEST(dialogue_suits_phones_in_every_mode)
{
    static const char *const starts[][2] = {{"--wave", "1"}, {"--scene", "gate"}, {"--dungeon", "standard"}};
    const char *mod = packs_mod(conversation).folder;
    int32_t all_faults = 0;
    for (int32_t i = 0; i < COUNT_OF(phones) * COUNT_OF(starts); i++) {
        const char *const *start = starts[i % COUNT_OF(starts)];
        begin(phones[i / COUNT_OF(starts)], i % 2 == 0 ? "ru" : "en");
        OPEN("--mod", mod, start[0], start[1]);
        app_clear_notice(app);
        look_at_conversation(start[1]);
        all_faults += faults;
    }
    assert_int_equal(all_faults, 0);
}

TEST(a_boss_that_starts_asleep_has_no_bar_before_the_first_step)
{
    begin(phones[0], "en");
    OPEN("--scene", "vault");
    session_start_again(rig_session());
    session_hold(rig_session());
    assert_int_equal(drawing_count(look_with(strict, "asleep"), MARK_BOSS_BAR), 0);
    assert_int_equal(rig_world()->state->step, 0);
}

int main(void)
{
    rig_isolate();
    rig_skip_pixels_unless_long();
    const struct CMUnitTest tests[] = {
        RIG_TEST(every_screen_suits_an_upright_phone_in_english),
        RIG_TEST(every_screen_suits_an_upright_phone_in_russian),
        RIG_TEST(every_screen_suits_a_phone_on_its_side_in_english),
        RIG_TEST(every_screen_suits_a_phone_on_its_side_in_russian),
        RIG_TEST(every_screen_suits_a_small_phone_in_english),
        RIG_TEST(every_screen_suits_a_small_phone_in_russian),
        RIG_TEST(the_huds_of_the_starters_and_of_a_plain_scene_suit_phones),
        RIG_TEST(dialogue_suits_phones_in_every_mode),
        RIG_TEST(a_boss_that_starts_asleep_has_no_bar_before_the_first_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

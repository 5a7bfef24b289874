// Runs the game in this process, on SDL's dummy drivers, with a clock and a player that the test controls.
#pragma once

#include "app/loop.h"
#include "app/screen.h"
#include "support/sample_pack.h"
#include "support/testing.h"

// This is the open game, of which there is one at a time. Tests pass it to the app's functions, and only the rig uses
// its members.
extern App *app;

// Keeps this program and its children away from the user's saves, speakers and desktop. Call it first.
void rig_isolate(void);

// Opens the sample pack with these further options, and draws a frame. What was open is closed, but its saves stay.
#define RIG_OPEN(...) rig_open(ARGUMENTS("--pack", sample_pack(), "--size", "640x480", __VA_ARGS__))
#define RIG_OPEN_MENU() RIG_OPEN("--seed", "1")
void rig_open(const char *const *options);
void rig_close(void);

// Works like rig_open, but uses another of SDL's video drivers in place of the dummy driver.
void rig_open_on(const char *video_driver, const char *const *options);

// Works like rig_open, for a program that has added to the schema.
void rig_open_with(const Schema *schema, const char *const *options);

// Opens the built-in game at its last wave, and has the autopilot play until the end screen.
void rig_win_campaign(const char *size, const char *language);

// Closes the game and forgets its saves.
int rig_teardown(void **state);
#define RIG_TEST(name) cmocka_unit_test_teardown(name, rig_teardown)

const char *rig_save_folder(void);

// Makes the open game act as if it ran in this web page, or on a desktop if `page` is NULL.
void rig_use_page(const WebPage *page);

// Runs one frame this many seconds after the last, and waits for its saves. Returns the result of app_frame.
double frame_after(double seconds);

// The game measures its work by a clock that stands still, except for these seconds.
void rig_add_work(double seconds);

// Has `hook` called before each reading of that clock, until the game is closed.
void rig_on_work_clock(void (*hook)(void));

// Runs a frame of one step that does not wait for the saver.
void frame_while_saving(void);

// Runs frames of one step each.
void run_frames(int32_t count);

// Runs frames in which no time passes, until the game has noticed a change to its files and `condition` is true.
#define RIG_AWAIT(condition) \
    for (Deadline deadline = deadline_start(); !(condition);) { \
        deadline_wait(deadline, #condition); \
        frame_after(0); \
    }

// Plays steps without drawing, which is quicker, and then runs a frame. It stops early at a screen that plays no steps.
void skip_steps(int32_t count);

// These only queue an event. Points are in the window.
void push_key(SDL_Scancode key, bool down);
void push_pad_button(SDL_GameControllerButton button, bool down);
void push_axis(SDL_GameControllerAxis axis, float value);
void push_pointer(Device device, DeviceEventKind kind, Vec2 point);
void push_finger(SDL_FingerID finger, DeviceEventKind kind, Vec2 point);
void push_window_event(SDL_WindowEventID event);

// These press, release and run a frame.
void tap_key(SDL_Scancode key);
void tap_pad_button(SDL_GameControllerButton button);
void tap_at(Device device, Vec2 point);

// Taps a direction or COMMAND_CONFIRM, on the keyboard or the gamepad.
void tap_command(Device device, Command command);

// These find the item of the open menu whose label is `key`, which is an entry of `strings` or a plain text. They
// return the item, its box or a point of it in the window, or the next command that moves the focus towards it. That
// command is COMMAND_CONFIRM once the item has the focus.
MenuItem item_shown(const char *key);
Rect item_box(const char *key);
Vec2 item_point(const char *key);
Command item_direction(const char *key);
void focus_item(Device device, const char *key);
bool has_item(const char *key);
void choose_item(Device device, const char *key);

// Returns the middle of the HUD's button for an action, in the window.
Vec2 button_point(ButtonAction action);

#define assert_screen(expected) assert_string_equal(screens_top(app)->type->name, expected)
void run_until_screen(const char *name);

// Returns the figure that the open menu shows over this entry of `strings`.
const char *shown_fact(const char *key);

const World *rig_world(void);
Vec2 hero_position(void);
bool is_firing(void);

// Returns the text of the notice that is shown, or "".
const char *shown_notice(void);

// Returns a pixel of the last frame.
Color pixel_at(int32_t x, int32_t y);

// Converts a point of the game's screen to a point of the window.
Vec2 in_window(Vec2 point);

// Drawing in software is slow, so this cuts the open game's frames down to one pixel, unless pictures are being taken.
void rig_skip_pixels(void);

// Does the same for every game that the program opens, except in the long run. Call this if no test reads a pixel.
void rig_skip_pixels_unless_long(void);

// Writes the last frame into the folder that STARCRYPT_PICTURES names, if it is set.
void take_picture(const char *name);

// These return the open game's Session, and what it holds.
Session *rig_session(void);
Records *rig_records(void);
Game *rig_game(void);
const Content *rig_content(void);
const Diagnostics *rig_problems(void);

// These return the window's parts, for the tests of each part.
Ui *rig_ui(void);
Settings *rig_settings(void);
Inspector *rig_inspector(void);
struct Editor *rig_editor(void);
Audio *rig_audio(void);
Hud *rig_hud(void);
const DialogueBox *rig_dialogue(void);
const Display *rig_display(void);
const Controls *rig_controls(void);
const Screens *rig_screens(void);
const WorldView *rig_world_view(void);

// These return facts about the window's own state.
bool rig_is_running(void);
int rig_exit_status(void);
int32_t installed_mod_count(void);
bool has_given_up_quality(void);
bool is_notice_bad(void);
bool rig_shows_demo(void);

// Lets enough time pass that the next tap is not the second half of a double tap.
void pause_between_taps(void);

// Acts as if a person had played this many steps of the run, which decides whether the card of controls is shown.
void rig_set_prompt_steps(int32_t steps);

// Drops a file or a folder on the window, and runs a frame.
void drop(const char *path);

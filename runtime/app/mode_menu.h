// Describes what a mode adds to the menus, and to the title screen behind them.
//
// Every member of a ModeMenu is optional. A mode without one has a single item under "New game", which starts the mode
// at its first place. That item shows the strings "mode.NAME" and "mode.NAME.hint".
#pragma once

#include "app/screen_type.h"
#include "game/game.h"
#include "render/world_view.h"

// How a mode is played behind the title.
typedef struct {
    // Creates the next game to show. `*cursor` starts at 0, and keeps its value from one call to the next.
    Game *(*create_game)(const Content *content, int32_t *cursor);
    // Returns the sprite that lies behind a place, or NONE.
    int32_t (*background)(const Content *content, int32_t place);
    // Draws the world in its own coordinates, as world_view_draw does.
    void (*draw)(WorldView *world_view, const World *world, float between);
} DemoType;

// A game that has an item of its own under "New game".
typedef struct {
    int32_t place;
    const char *description; // in the content's language, or ""
} ListedGame;

typedef struct {
    // Lists the mode's games one by one, in place of its single item. Returns false if `rank` is past the last game.
    bool (*list_game)(const Content *content, int32_t rank, ListedGame *game);
    // The mode's item opens this screen, rather than starting a game.
    const ScreenType *start_screen;
    // "Practice" in the title menu opens this screen.
    const ScreenType *practice_screen;
    // The pause menu offers this screen, in place of a retry.
    const ScreenType *pause_practice_screen;
    // This screen steps and draws the mode's games, in place of the usual one.
    const ScreenType *play_screen;
    const DemoType *demo;
} ModeMenu;

// Gives menus to a mode that the program has registered. They must outlive the schema.
void mode_menu_register(Schema *schema, const Mode *mode, const ModeMenu *menu);

// Returns the menus of the mode at an index of mode_table. If it has none, or the content has nothing for the mode, all
// members are zero.
const ModeMenu *mode_menu_get(const Content *content, int32_t mode);

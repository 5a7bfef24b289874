// Declares the editor without its window. It holds a pack and its mods, their drafts, and the content loaded from them.
#pragma once

#include "edit/board.h"
#include "edit/writing.h"
#include "support/packs.h"

typedef struct {
    const char *const *folders;
    Drafts drafts;
    Content *content;
    Board *board;
    Arena arena; // of addresses; these and the board last until the next load
} Desk;

extern Desk desk;

// Opens a pack, followed by any mods.
#define DESK_OPEN(...) desk_open(ARGUMENTS(__VA_ARGS__))
void desk_open(const char *const *folders);

int desk_teardown(void **state);
#define DESK_TEST(name) cmocka_unit_test_teardown(name, desk_teardown)

// Loads the content from the drafts, and returns NULL. On failure, it keeps the old content and returns the first
// error.
const char *desk_load(void);

// Ends a gesture as the editor does. Returns NULL, or the reason why the gesture was undone.
const char *desk_commit(bool is_written);

// Makes one gesture, and fails the test if the editor refuses it.
#define EDIT(writes) (drafts_begin(&desk.drafts), desk_assert_made(desk_commit(writes), __FILE__, __LINE__))
void desk_assert_made(const char *refusal, const char *file, int line);

// Returns the address for a path such as "waves.1.enemies[0].position".
const Address *address_at(const char *path);

// Makes one gesture that writes JSON, given in single quotes.
#define SET(path, json) EDIT(write_value(&desk.drafts, address_at(path), quoted(json)))

const Board *desk_board(const Mode *mode, const char *id);

// Saves, which must succeed, and returns the text of a file in a folder's content/.
const char *desk_saved(const char *folder, const char *name);

// Saves, and checks that the file is `before` with `from` replaced by `to`. All three are given in single quotes.
#define assert_saved_with(folder, name, before, from, to) \
    assert_string_equal(desk_saved(folder, name), quoted(packs_edit(before, from, to)))

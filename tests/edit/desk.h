// The editor without its window: a pack and its mods, their drafts, and the content that those load to.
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

// A pack, and any mods.
#define DESK_OPEN(...) desk_open(ARGUMENTS(__VA_ARGS__))
void desk_open(const char *const *folders);

int desk_teardown(void **state);
#define DESK_TEST(name) cmocka_unit_test_teardown(name, desk_teardown)

// Loads the content as the drafts have it. Gives NULL, or the first error, and then keeps what it had.
const char *desk_load(void);

// Ends a gesture as the editor does. Gives NULL, or why it has been taken back.
const char *desk_commit(bool is_written);

// One gesture, which must be accepted.
#define EDIT(writes) (drafts_begin(&desk.drafts), desk_assert_made(desk_commit(writes), __FILE__, __LINE__))
void desk_assert_made(const char *refusal, const char *file, int line);

// Such as "waves.1.enemies[0].position".
const Address *address_at(const char *path);

// One gesture that writes JSON, given in single quotes.
#define SET(path, json) EDIT(write_value(&desk.drafts, address_at(path), quoted(json)))

const Board *desk_board(const Mode *mode, const char *id);

// Saves, which must succeed, and gives the text of a file in a folder's content/.
const char *desk_saved(const char *folder, const char *name);

// That file must be `before` with `from` turned into `to`. All three are given in single quotes.
#define assert_saved_with(folder, name, before, from, to) \
    assert_string_equal(desk_saved(folder, name), quoted(packs_edit(before, from, to)))

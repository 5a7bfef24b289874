// A wave, a scene or a room, laid out for editing: a game that shows it, and what can be moved, placed and painted.
#pragma once

#include "edit/address.h"
#include "edit/drafts.h"
#include "game/game.h"
#include "look/sprites.h"
#include "world/blueprint.h"

// Something that stands on the board. The members of a formation are pieces with one address.
typedef struct {
    const Address *address;
    const Address *kind; // the enemy or prefab that it is one of, or NULL
    const char *name, *note;
    int32_t key; // the same from one load to the next, until a piece before it is deleted
    ObjectId id; // no object for a solid
    Rect bounds; // of a solid
    Vec2 anchor; // the point that is written
} Piece;

typedef enum { STOCK_FOREMOST, STOCK_USUAL, STOCK_UNLIKELY, STOCK_RANK_COUNT } StockRank;

// What can be put on it: a piece, or a tile.
typedef struct {
    const char *name, *hint;
    const Frame *picture;  // or NULL
    StockRank rank;        // how likely it is to be wanted
    const char *character; // of a tile
    const Address *list;   // that a piece goes into
    const char *key;       // under which a piece names its kind; NULL for one that has none
} Stock;

typedef struct {
    const char *name;
    const Address *rows;
    Vec2 corner;
    float tile_size;
    int32_t columns, row_count;
    bool grows; // to the right and down
    Stock *brushes;
    int32_t brush_count;
} Layer;

typedef struct {
    Arena arena;
    ModeKind mode;
    const Address *entry;
    Game *game; // it stands still
    Rect extent;
    Piece *pieces; // from back to front
    int32_t piece_count;
    Stock *palette;
    int32_t palette_count;
    Layer *layers;
    int32_t layer_count;
} Board;

// The table whose entries are a mode's boards.
const TableType *board_table(ModeKind mode);

// How many of them can be shown, and the index of each in the order in which they are offered.
int32_t board_count(const Content *content, ModeKind mode);
int32_t board_at_rank(const Content *content, ModeKind mode, int32_t rank);

// A game that starts on a board. `options` give the rest, and their place is kept only as a room's dungeon.
Game *board_start_game(const Content *content, ModeKind mode, int32_t index, GameOptions options);

Board *board_open(const Content *content, ModeKind mode, int32_t index);
void board_close(Board *board); // takes NULL

// The first piece with a key, or NULL.
const Piece *board_find(const Board *board, int32_t key);

// These give false as write_value does. `key` is set to the new piece's.
bool board_place(const Board *board, Drafts *drafts, const Stock *stock, Vec2 point, int32_t *key);
bool board_move(Drafts *drafts, const Piece *piece, Vec2 anchor);

// Lays out a wave, a scene or a room for editing. A board has a game that shows the place, and lists what can be moved,
// placed and painted there.
#pragma once

#include "edit/address.h"
#include "edit/drafts.h"
#include "game/game.h"
#include "look/sprites.h"

// Something that stands on the board. The members of a formation are pieces with one address.
typedef struct {
    const Address *address;
    const Address *kind; // the piece's enemy or prefab, or NULL
    const char *name, *note;
    int32_t key; // the same from one load to the next, until a piece before it is deleted
    ObjectId id; // no object for a solid
    Rect bounds; // of a solid
    Vec2 anchor; // the point that is written
} Piece;

typedef enum { PALETTE_FOREMOST, PALETTE_USUAL, PALETTE_UNLIKELY, PALETTE_RANK_COUNT } PaletteRank;

// Something that can be put on the board: a piece or a tile.
typedef struct {
    const char *name, *hint;
    const Frame *picture;  // or NULL
    PaletteRank rank;      // how likely it is to be wanted
    const char *character; // of a tile
    const Address *list;   // that a piece goes into
    const char *key;       // under which a piece names its kind; NULL for one that has none
} PaletteItem;

typedef struct {
    const char *name;
    const Address *rows;
    Vec2 corner;
    float tile_size;
    int32_t columns, row_count;
    bool grows; // to the right and down
    PaletteItem *brushes;
    int32_t brush_count;
} Layer;

typedef struct Board Board;

enum { BOARD_MAX_LISTS = 2 };

// How a mode's places are edited. Every member is optional. A mode without a BoardType shows each place as it starts,
// and its fields can be edited in the panel. For drawing, see app/editor/board_view.h.
typedef struct {
    const char *title;      // of the mode's button; by default the mode's name
    const TableType *table; // whose entries are the boards; by default the mode's places
    const char *option;     // if `table` is set, the option that names the first board, without its dashes
    // The keys of an entry's lists that are edited on the board, and not in the panel. The array ends with NULL.
    const char *lists[BOARD_MAX_LISTS + 1];

    // Returns the index of the board that is offered at a rank. By default the two are equal.
    int32_t (*at_rank)(const Content *content, int32_t rank);
    // Sets where a game must start to show a board. `start->place` is the user's choice in this mode, or NONE.
    void (*choose_start)(const Content *content, int32_t index, GameOptions *start);
    // Adjusts such a game once it has been created.
    void (*adjust)(World *world, int32_t index);
    // Adds the pieces, the palette and the layers. It may change `extent`, which starts as AREA_FIELD.
    void (*lay_out)(Board *board);

    const ComponentType *own_component; // other modes' palettes offer what has this component last
    const char *hint;                   // replaces the panel's hints for the tools
    int32_t ids_per_row;                // in the list of boards; by default 2
    bool outlines_plain_pieces;         // a piece without a picture gets a box, and handles when it is selected
    bool starts_at_pointer;             // "Play" puts the hero under the pointer
} BoardType;

struct Board {
    Arena arena;
    const Mode *mode;
    const BoardType *type;
    const Address *entry;
    Game *game; // this game is never stepped
    Rect extent;
    Piece *pieces; // from back to front
    int32_t piece_count;
    PaletteItem *palette;
    int32_t palette_count;
    Layer *layers;
    int32_t layer_count;
};

// Gives boards to a mode that the program has registered. `type` must outlive the schema.
void board_type_register(Schema *schema, const Mode *mode, const BoardType *type);

// Never returns NULL.
const BoardType *board_type(const Content *content, const Mode *mode);

// Returns the table whose entries are a mode's boards.
const TableType *board_table(const Content *content, const Mode *mode);

// These return how many boards a mode has, and the index of each board in the order in which they are offered.
int32_t board_count(const Content *content, const Mode *mode);
int32_t board_at_rank(const Content *content, const Mode *mode, int32_t rank);

// Returns the index of a mode's board with an id, or NONE.
int32_t board_index(const Content *content, const Mode *mode, const char *id);

// Returns a practice game that starts on a board. `options` give the seed, the difficulty and the life.
Game *board_start_game(const Content *content, const Mode *mode, int32_t index, GameOptions options);

Board *board_open(const Content *content, const Mode *mode, int32_t index);
void board_close(Board *board); // takes NULL

// Returns the first piece with a key, or NULL.
const Piece *board_find(const Board *board, int32_t key);

// These return false as write_value does. board_place sets `key` to the new piece's key.
bool board_place(const Board *board, Drafts *drafts, const PaletteItem *item, Vec2 point, int32_t *key);
bool board_move(Drafts *drafts, const Piece *piece, Vec2 anchor);

// These help BoardType.lay_out.

// Returns a piece with the address and key of an item of `type->lists[list]`.
Piece board_new_piece(const Board *board, int32_t list, int32_t index);

// Adds each entry of a table to the palette. A piece of that kind goes into `type->lists[list]`, and names the entry
// under `key`.
void board_add_palette(Board *board, const TableType *table, int32_t list, const char *key);

// Returns the first picture in a blueprint's tree, or NULL.
const Frame *board_blueprint_picture(const Content *content, const Blueprint *blueprint);

// Returns a frame of a sprite, or NULL if `sprite` is NONE.
const Frame *board_sprite_picture(const Content *content, int32_t sprite, int32_t frame);

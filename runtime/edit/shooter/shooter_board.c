// Lays out a wave for editing, with all its ships in their places at once.
#include "combat/enemy_controller.h"
#include "edit/board.h"
#include "modes/shooter/bonuses.h"
#include "modes/shooter/shooter.h"

enum { LIST_ENEMIES, LIST_BONUSES };

static void skip_banner(World *world, int32_t index)
{
    (void)index;
    if (shooter_state(world)->delay > 0) {
        shooter_state(world)->delay = 1;
    }
}

static void lay_out(Board *board)
{
    World *world = board->game->world;
    const WaveDef *wave = shooter_wave(world);
    shooter_show_whole_wave(world);
    const Pool *ships = component_pool(world, &enemy_component)->pool;
    for (int32_t i = 0; wave_spawn_at(wave, i) && i < ships->count; i++) {
        const WaveSpawn *spawn = wave_spawn_at(wave, i);
        bool is_bonus = i >= wave->enemies.count;
        Piece piece = board_new_piece(board, is_bonus ? LIST_BONUSES : LIST_ENEMIES, spawn->source_index);
        piece.kind =
            address_entry(&board->arena, world->content, is_bonus ? &bonus_ship_table : &enemy_table, spawn->entry);
        piece.name = piece.kind->key;
        piece.note = spawn->delay > 0
                         ? arena_format(&board->arena, "after %.1f s", (double)spawn->delay / STEPS_PER_SECOND)
                         : NULL;
        piece.id = ((const Component *)pool_at(ships, i))->owner;
        address_read(address_member(piece.address, "position"), &piece.anchor);
        ARENA_PUSH(&board->arena, board->pieces, board->piece_count, piece);
    }
    board_add_palette(board, &enemy_table, LIST_ENEMIES, "id");
    board_add_palette(board, &bonus_ship_table, LIST_BONUSES, "id");
}

const BoardType shooter_board_type = {
    .title = "Waves",
    .lists = {[LIST_ENEMIES] = "enemies", [LIST_BONUSES] = "bonuses"},
    .at_rank = wave_at_rank,
    .adjust = skip_banner,
    .lay_out = lay_out,
    .ids_per_row = 5,
};

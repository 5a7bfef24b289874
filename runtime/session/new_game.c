// Keeps the choice of the next game, and picks its seed.
#include "session/new_game.h"

#include "combat/enemy_controller.h"
#include "content/translate.h"
#include "modes/duel.h"

#include <assert.h>
#include <stdlib.h>

// A seed below this is short enough to be read out and typed in.
enum { SHORT_SEEDS = 1000000000 };

void new_game_choose(NewGame *new_game, int32_t mode, int32_t place)
{
    GameOptions *options = &new_game->options;
    options->mode = mode;
    options->place = place;
    options->depth = 0;
    options->duel.enemy = NONE;
    options->difficulty = new_game->menu_difficulty;
}

void new_game_follow(NewGame *new_game, const World *world, int32_t start)
{
    const Mode *mode = game_mode(world);
    GameOptions *options = &new_game->options;
    options->duel = *duel_of(world);
    options->depth = mode->place(world) == options->place ? options->depth : 0;
    options->mode = world->state->mode;
    options->place =
        mode->starting_place ? content_find(world->content, mode->places, mode->starting_place(world)) : start;
    options->difficulty = world->state->difficulty;
}

static uint64_t next_seed(NewGame *new_game)
{
    if (new_game->seed_policy != SEEDS_FRESH) {
        return new_game->first_seed;
    }
    new_game->entropy = hash_chain(new_game->entropy, hash_text("seed"));
    return new_game->entropy;
}

Game *new_game_create(NewGame *new_game, const Content *content)
{
    GameOptions *options = &new_game->options;
    const Mode *mode = game_options_mode(content, *options);
    assert(mode);
    options->seed = next_seed(new_game);
    if (!mode->place_seed) {
        return game_create(content, *options);
    }

    // A place's own seed comes before a typed one. Only --seed overrules it.
    int32_t place = options->place != NONE ? options->place : mode->first_place(content);
    int32_t today = new_game->today();
    if (new_game->typed_seed[0]) {
        options->seed = mode->place_seed(content, place, strtoull(new_game->typed_seed, NULL, 10), today);
        new_game->typed_seed[0] = '\0'; // it was for this one run
    } else if (new_game->seed_policy != SEEDS_FORCED) {
        options->seed = mode->place_seed(content, place, options->seed % SHORT_SEEDS, today);
    }
    Game *game = game_create(content, *options);
    if (options->seed != mode->place_seed(content, place, options->seed, today)) {
        game_mark_practice(game); // it is not the game that everyone else plays in this place
    }
    return game;
}

bool new_game_translate(NewGame *new_game, const Content *from, const Content *to)
{
    GameOptions *options = &new_game->options;
    const Mode *mode = game_options_mode(from, *options);
    bool names_place = options->place != NONE;
    options->mode = mode->first_place(to) == NONE && !mode->is_tool ? NONE : options->mode;
    bool has_mode = mode == game_options_mode(to, *options);
    options->place = has_mode ? translate_index(from, to, mode->places, options->place) : NONE;
    options->difficulty = translate_index(from, to, &difficulty_table, options->difficulty);
    options->duel.enemy = translate_index(from, to, &enemy_table, options->duel.enemy);
    new_game->menu_difficulty = translate_index(from, to, &difficulty_table, new_game->menu_difficulty);
    return has_mode && names_place == (options->place != NONE);
}

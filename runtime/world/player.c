// Keeps the pool of players, and matches each player with an object that has the tag "hero".
#include "world/player.h"

#include "world/tags.h"

static const Field tally_fields[] = {
    FIELD_INT(PlayerTally, kills, "kills", .max = FIELD_LIMIT,
              .help = "The number of enemies, and of parts with a bounty, that the player has killed."),
    FIELD_INT(PlayerTally, hits_taken, "hitsTaken", .max = FIELD_LIMIT,
              .help = "The number of times that the player's hero was hurt."),
};

static const Shape tally_shape = {SHAPE(PlayerTally, tally_fields)};

static const Field player_fields[] = {
    FIELD_OBJECT(Player, hero, "hero", .help = "The object that the player controls."),
    FIELD_INT(Player, score, "score", .max = PLAYER_MAX_SCORE, .help = "The points that the player has scored."),
    FIELD_INT(Player, opening_score, "openingScore", .max = PLAYER_MAX_SCORE, .cosmetic = true,
              .help = "The player's score when the current wave, scene or room began. A retry restores it."),
    FIELD_INT(Player, held, "held", .max = UINT32_MAX,
              .help = "The input actions that the player held in the last step, as one bit for each."),
    FIELD_STRUCT(Player, tally, "tally", .shape = &tally_shape, .cosmetic = true, .help = "The player's statistics."),
};

static const Shape player_shape = {SHAPE(Player, player_fields)};

const PoolType player_pool = {.name = "players", .shape = &player_shape, .fixed = WORLD_MAX_PLAYERS};

int32_t player_add(World *world)
{
    return world_append(world, world->player_pool, &(Player){0}) ? player_count(world) - 1 : NONE;
}

static bool keeps_hero(const World *world, int32_t player)
{
    ObjectId hero = player_get(world, player)->hero;
    return !object_destroyed(world, hero) && name_set_has(&object_traits(world, hero)->tags, world->hero_tag);
}

static bool is_free(const World *world, ObjectId id, void *context)
{
    (void)context;
    for (int32_t player = 0; player < player_count(world); player++) {
        if (object_same(player_get(world, player)->hero, id)) {
            return false;
        }
    }
    return true;
}

ObjectId player_hero(const World *world, int32_t player)
{
    if (keeps_hero(world, player)) {
        return player_get(world, player)->hero;
    }
    // Heroes without a player go to the players who need one, in order.
    Query query = {.labels = &(Label){world->hero_tag}, .label_count = 1, .accept = is_free};
    ObjectId hero = NO_OBJECT;
    for (int32_t earlier = 0; earlier <= player; earlier++) {
        if (!keeps_hero(world, earlier) && !query_next(world, &query, &hero)) {
            return NO_OBJECT;
        }
    }
    return hero;
}

int32_t player_of(const World *world, ObjectId id)
{
    for (int32_t player = 0; player < player_count(world) && object_exists(world, id); player++) {
        if (object_is_within(world, id, player_hero(world, player))) {
            return player;
        }
    }
    return NONE;
}

static bool was_held(const World *world, int32_t player, int32_t action)
{
    return player_get(world, player)->held & action_bit(action);
}

bool player_pressed(const World *world, int32_t player, int32_t action)
{
    const InputState *input = player_input(world, player);
    return input_pressed(input, action) || (input_held(input, action) && !was_held(world, player, action));
}

bool player_released(const World *world, int32_t player, int32_t action)
{
    return !input_held(player_input(world, player), action) && was_held(world, player, action);
}

void player_add_score(World *world, int32_t player, int32_t points)
{
    int64_t score = player_get(world, player)->score + points;
    score = score < PLAYER_MAX_SCORE ? score : PLAYER_MAX_SCORE;
    player_get(world, player)->score = score > 0 ? score : 0;
}

void tally_count(int32_t *statistic)
{
    *statistic += *statistic < FIELD_LIMIT;
}

int64_t players_score(const World *world)
{
    int64_t sum = 0;
    for (int32_t player = 0; player < player_count(world); player++) {
        sum += player_get(world, player)->score;
    }
    return sum < PLAYER_MAX_SCORE ? sum : PLAYER_MAX_SCORE;
}

static int32_t add_statistics(int32_t a, int32_t b)
{
    return a + b < FIELD_LIMIT ? a + b : (int32_t)FIELD_LIMIT;
}

PlayerTally players_tally(const World *world)
{
    PlayerTally sum = {0};
    for (int32_t player = 0; player < player_count(world); player++) {
        PlayerTally own = player_get(world, player)->tally;
        sum = (PlayerTally){add_statistics(sum.kills, own.kills), add_statistics(sum.hits_taken, own.hits_taken)};
    }
    return sum;
}

void players_note_heroes(World *world)
{
    for (int32_t player = 0; player < player_count(world); player++) {
        ObjectId hero = player_hero(world, player);
        if (object_exists(world, hero)) {
            player_get(world, player)->hero = hero;
        }
    }
}

void players_note_input(World *world)
{
    for (int32_t player = 0; player < player_count(world); player++) {
        player_get(world, player)->held = player_input(world, player)->held | player_input(world, player)->pressed;
    }
}

// Starts dungeon games for the tests, and changes what is in their rooms.
#include "support/dungeons.h"

#include "support/modes.h"

const Content *descent_content(void)
{
    static const Content *content;
    content = content ? content : play_content(TEST_HOME, "{}");
    return content;
}

Game *descend(const Content *content, const char *preset, uint64_t seed)
{
    GameOptions options = GAME_OPTIONS(seed);
    options.mode = MODE_DUNGEON;
    options.place = content_find(content, &dungeon_table, preset);
    return play_keep(game_create(content, options));
}

Game *descend_into(const char *tables, const char *monsters, const char *rows)
{
    const char *json = formatted("{%s 'dungeons': {'standard': {'life': 100, 'density': 1}}, 'rooms': {'trial': "
                                 "{'kind': 'start', 'weight': 1000000, 'monsters': [%s], 'rows': [%s]}}}",
                                 tables, monsters, rows);
    Game *game = descend(play_content(TEST_HOME, json), "standard", 1);
    assert_string_equal(layout_get(game->world->content, dungeon_here(game->world)->layout)->id, "trial");
    return game;
}

int32_t room_of_kind(const Game *game, RoomKind kind)
{
    int32_t room = 0;
    while (dungeon_room(game->world, room)->kind != (int32_t)kind) {
        assert_true(++room < dungeon_room_count(game->world));
    }
    return room;
}

void slay_all(Game *game)
{
    World *world = game->world;
    for (int32_t step = 0; !dungeon_here(world)->is_cleared; step++) {
        assert_true(step < 1000);
        const Pool *monsters = component_pool(world, &monster_component)->pool;
        for (int32_t i = 0; i < monsters->count; i++) {
            const Monster *monster = pool_at(monsters, i);
            if (monster->dormant == 0) {
                health_kill(world, component_get(world, monster->base.owner, &health_component), NO_OBJECT);
            }
        }
        health_shield(world, component_get(world, player_hero(world, 0), &health_component), 2);
        play_steps(game, 1, IDLE);
    }
}

void put_hero(Game *game, double x, double y)
{
    motion_teleport(game->world, component_get(game->world, player_hero(game->world, 0), &motion_component),
                    (Vec2){(float)x, (float)y});
}

void give_item(Game *game, const char *item)
{
    assert_int_not_equal(content_find(game->world->content, &item_table, item), NONE);
    equipment_take(game->world, 0, content_find(game->world->content, &item_table, item));
}

// Builds the JSON of small scenes for the tests, and starts games in them.
#include "support/scenes.h"

#include "support/modes.h"

Game *play_scenes(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    const Content *content = play_content(NULL, arena_format_list(testing_arena(), pattern, arguments));
    va_end(arguments);
    GameOptions options = GAME_OPTIONS(1);
    options.mode = MODE_SCENE;
    options.place = content_find(content, &scene_table, "here");
    return play_keep(game_create(content, options));
}

Game *play_scene_with(const char *tables, const char *solids, const char *objects)
{
    return play_scenes("{%s 'scenes': {'here': {'solids': [%s], 'objects': [%s]}}}", tables, solids, objects);
}

Game *play_scene(const char *solids, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    const char *objects = arena_format_list(testing_arena(), pattern, arguments);
    va_end(arguments);
    return play_scene_with("", solids, objects);
}

const char *thing(const char *name, double x, double y, const char *components, const char *keys)
{
    return formatted("{'name': '%s', 'position': [%.9g, %.9g], 'components': {%s}, %s}", name, x, y, components, keys);
}

const char *runner(double x, double y, const char *motion, const char *components)
{
    return thing("hero", x, y - 12,
                 formatted("'controls': {}, 'motion': {'mode': 'platformer', %s}, %s", motion, components),
                 "'tags': ['hero'], 'body': {'width': 16, 'height': 24}");
}

const char *box(double left, double top, double width, double height)
{
    return formatted("{'left': %.9g, 'top': %.9g, 'width': %.9g, 'height': %.9g}", left, top, width, height);
}

Motion *play_motion(const Game *game, const char *name)
{
    Motion *motion = component_get(game->world, play_object(game, name), &motion_component);
    assert_non_null(motion);
    return motion;
}

float play_variable(const Game *game, const char *name)
{
    int32_t variable = content_find(game->world->content, &variable_table, name);
    assert_int_not_equal(variable, NONE);
    return variable_get(game->world, variable, player_hero(game->world, 0));
}

Vec2 feet(const Game *game)
{
    ObjectId hero = player_hero(game->world, 0);
    return vec_add(transform_world(game->world, hero)->position, (Vec2){0, transform_half_body(game->world, hero).y});
}

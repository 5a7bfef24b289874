// Lists each scene that starts a game under "New game".
#include "app/mode_menu.h"
#include "modes/scene/scenes.h"

static bool list_game(const Content *content, int32_t rank, ListedGame *game)
{
    if (rank >= content_count(content, &offered_scene_table)) {
        return false;
    }
    const SceneDef *scene = content_entry(content, &offered_scene_table, rank);
    *game = (ListedGame){content_find(content, &scene_table, scene->id), scene->description};
    return true;
}

const ModeMenu scene_mode_menu = {.list_game = list_game};

// Finds the menus of each mode.
#include "app/mode_menu.h"

// The build lists menus here for each mode that has a folder in app/.
extern const ModePart built_in_mode_menus[];

void mode_menu_register(Schema *schema, const Mode *mode, const ModeMenu *menu)
{
    assert(!menu->demo || (menu->demo->create_game && menu->demo->background && menu->demo->draw));
    mode_add_part(schema, mode, built_in_mode_menus, menu);
}

const ModeMenu *mode_menu_get(const Content *content, int32_t mode)
{
    static const ModeMenu empty = {0};
    const Mode *def = mode_get(content, mode);
    const ModeMenu *menu = mode_find_part(&content->schema, def, built_in_mode_menus);
    return menu && (def->is_tool || def->first_place(content) != NONE) ? menu : &empty;
}

// Describes what the canvas shows as JSON, because a script cannot read a canvas. Positions are in the canvas's pixels.
#include "app/arrange.h"
#include "app/screen.h"
#include "cli/report.h"
#include "ui/hud.h"
#include "ui/menu/menu_layout.h"
#include "web.h"

#include <stdlib.h>
#include <string.h>

static json_t *target(const App *app, const char *label, Vec2 centre)
{
    Vec2 place = canvas_to_pixels(app->ui.canvas, centre);
    return json_pack("{ss si si}", "label", label, "x", (int)place.x, "y", (int)place.y);
}

static json_t *menu_items(App *app)
{
    Menu menu = screens_menu(app);
    MenuLayout layout = menu_lay_out(&menu, &app->ui);
    menu_scroll(&layout, &screens_top(app)->menu);
    json_t *items = json_array();
    for (int32_t i = 0; i < menu.item_count; i++) {
        json_array_append_new(items, target(app, menu.items[i].label, rect_centre(layout.items[i])));
    }
    return items;
}

// Returns the HUD's pause buttons and the buttons of the touch pad.
static json_t *buttons(App *app)
{
    json_t *list = json_array();
    const ScreenDef *screen = app->hud.screen;
    for (int32_t i = 0; screen && i < screen->buttons.count; i++) {
        const ButtonDef *button = &screen->buttons.items[i];
        if (button->action == BUTTON_PAUSE && button->label.placed) {
            json_array_append_new(list, target(app, "pause", rect_centre(hud_button_bounds(&app->hud, button))));
        }
    }
    const TouchPad *pad = &app->controls.pad;
    for (const TouchButton *button = pad->buttons; button < pad->buttons + pad->button_count; button++) {
        json_array_append_new(list, target(app, action_name(game_def(app->content), button->action), button->centre));
    }
    return list;
}

static json_t *game_state(const World *world)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    report_state(world, stream);
    fclose(stream);
    json_t *state = json_loadb(text, size, 0, NULL);
    free(text);
    return state;
}

const char *describe_app(App *app)
{
    app_fit(app);
    json_t *json = json_pack("{ss ss so so so?}", "screen", screens_top(app)->type->name, "notice",
                             app->notice ? app->notice : "", "menu", menu_items(app), "buttons", buttons(app), "game",
                             app->session.game ? game_state(app->session.game->world) : NULL);
    char *dumped = json_dumps(json, JSON_COMPACT);
    const char *text = arena_format(&app->frame_arena, "%s", dumped ? dumped : "null");
    free(dumped);
    json_decref(json);
    return text;
}

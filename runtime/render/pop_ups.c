// Adds, ages and draws the texts that float up from events.
#include "render/pop_ups.h"

#include <string.h>

void pop_ups_add(PopUps *pop_ups, const PopUp *def, const char *text, const char *amount, Vec2 position)
{
    static const char mark[] = "{amount}";
    ShownPopUp *shown = &pop_ups->items[pop_ups->next];
    pop_ups->next = (pop_ups->next + 1) % POP_UPS_MAX;
    *shown = (ShownPopUp){.def = def, .position = position};
    const char *at = strstr(text, mark);
    if (at) {
        snprintf(shown->text, sizeof shown->text, "%.*s%s%s", (int)(at - text), text, amount, at + strlen(mark));
    } else {
        snprintf(shown->text, sizeof shown->text, "%s", text);
    }
}

void pop_ups_step(PopUps *pop_ups)
{
    for (ShownPopUp *shown = pop_ups->items; shown < pop_ups->items + POP_UPS_MAX; shown++) {
        if (shown->def && ++shown->age >= shown->def->steps) {
            shown->def = NULL;
        }
    }
}

void pop_ups_draw(const PopUps *pop_ups, const SpriteRenderer *sprites, const Font *font, float between)
{
    Canvas *canvas = sprites->canvas;
    for (const ShownPopUp *shown = pop_ups->items; shown < pop_ups->items + POP_UPS_MAX; shown++) {
        if (!shown->def) {
            continue;
        }
        float left = 1 - ((float)shown->age + between) / (float)shown->def->steps;
        float alpha = float_min(left * 3, 1);
        Vec2 at = sprite_renderer_point(sprites, shown->position);
        at.y -= shown->def->rise * (1 - left * left);
        TextStyle style = {font_legible_size(canvas, shown->def->size), color_fade(COLOR_BLACK, 0.7F * alpha), true,
                           ALIGN_CENTER, 0};
        font_draw_middle(canvas, font, shown->text, vec_add(at, (Vec2){0.8F, 0.8F}), style);
        style.color = color_fade(shown->def->color, alpha);
        font_draw_middle(canvas, font, shown->text, at, style);
    }
}

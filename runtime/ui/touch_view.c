#include "ui/touch_view.h"

#include "ui/prompts.h"

static void draw_disc(const Ui *ui, Vec2 centre, float radius, bool is_held)
{
    Rect bounds = rect_around(centre, (Vec2){radius, radius});
    shape_fill(ui->canvas, bounds, radius,
               is_held ? color_fade(ui->colors.accent, 0.4F) : color_fade(ui->colors.panel, 0.45F));
    shape_outline(ui->canvas, bounds, radius, 1.5F * ui_unit(ui),
                  color_fade(ui->colors.accent, is_held ? 0.95F : 0.5F));
}

static int32_t icon_of(const GameDef *game, int32_t action)
{
    return action >= ACTION_FIRST_OF_PACK ? game->actions.items[action - ACTION_FIRST_OF_PACK].icon
           : action == ACTION_JUMP        ? game->icons.jump
                                          : game->icons.attack;
}

static void draw_button(const Ui *ui, const TouchButton *button, bool is_held)
{
    const Content *content = ui->gallery->content;
    int32_t icon = icon_of(game_def(content), button->action);
    Color color = color_fade(ui->colors.text, is_held ? 1 : 0.8F);
    draw_disc(ui, button->centre, button->radius, is_held);
    if (icon == NONE) {
        font_draw_middle(ui->canvas, ui->font, prompts_name_control(ui, button->action), button->centre,
                         (TextStyle){button->radius * 0.42F, color, true, ALIGN_CENTER, button->radius * 1.7F});
        return;
    }
    const SpriteDef *sprite = sprite_get(content, icon);
    Vec2 half = vec_scale(sprite->size, button->radius * 0.58F / float_max(sprite->size.x, sprite->size.y));
    gallery_fill(ui->gallery, sprite->frames.items, rect_around(button->centre, half), color);
}

void touch_view_draw(const Ui *ui, const TouchPad *pad)
{
    for (const TouchButton *button = pad->buttons; button < pad->buttons + pad->button_count; button++) {
        draw_button(ui, button, touch_pad_held(pad) & action_bit(button->action));
    }
    for (Stick stick = 0; (int32_t)stick < pad->stick_count; stick++) {
        const Finger *thumb = touch_pad_thumb(pad, stick);
        draw_disc(ui, thumb ? thumb->origin : pad->stick_homes[stick], pad->stick_radius, false);
        draw_disc(ui, thumb ? thumb->at : pad->stick_homes[stick], pad->stick_radius * 0.45F, thumb);
    }
}

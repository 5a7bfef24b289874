// Draws the touch pad's buttons and sticks, and reserves their space.
#include "ui/touch_view.h"

#include "ui/prompts.h"

static Rect square_around(Vec2 centre, float radius)
{
    return rect_around(centre, (Vec2){radius, radius});
}

static void draw_disc(const Ui *ui, Vec2 centre, float radius, bool is_held)
{
    Rect bounds = square_around(centre, radius);
    shape_fill(ui->canvas, bounds, radius,
               is_held ? color_fade(ui->colors.accent, 0.4F) : color_fade(ui->colors.panel, 0.45F));
    shape_outline(ui->canvas, bounds, radius, 1.5F * ui_unit(ui),
                  color_fade(ui->colors.accent, is_held ? 0.95F : 0.5F));
}

int32_t touch_view_icon(const GameDef *game, int32_t action)
{
    if (action >= ACTION_FIRST_OF_PACK) {
        return game->actions.items[action - ACTION_FIRST_OF_PACK].icon;
    }
    return action == ACTION_JUMP ? game->icons.jump : game->icons.attack;
}

static void draw_button(const Ui *ui, const TouchButton *button, bool is_held)
{
    const Content *content = ui->sprites->content;
    int32_t icon = touch_view_icon(game_def(content), button->action);
    Color color = color_fade(ui->colors.text, is_held ? 1 : 0.8F);
    draw_disc(ui, button->centre, button->radius, is_held);
    canvas_mark(ui->canvas, MARK_ROUND_BUTTON, square_around(button->centre, button->radius));
    if (icon == NONE) {
        font_draw_boxed(ui->canvas, ui->font, prompts_name_control(ui, button->action),
                        rect_around(button->centre, (Vec2){button->radius * 0.95F, button->radius * 0.7F}),
                        (TextStyle){button->radius * 0.42F, color, true, ALIGN_CENTER, 0});
    }
    ui_draw_icon(ui, icon, square_around(button->centre, button->radius * 0.58F), color);
}

void touch_view_take_space(Space *space, const TouchPad *pad)
{
    for (const TouchButton *button = pad->buttons; button < pad->buttons + pad->button_count; button++) {
        space_take(space, square_around(button->centre, button->radius));
    }
    for (int32_t stick = 0; stick < pad->stick_count; stick++) {
        space_take(space, square_around(pad->stick_homes[stick], pad->stick_radius));
    }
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
        canvas_mark(ui->canvas, MARK_ROUND_BUTTON, square_around(pad->stick_homes[stick], pad->stick_radius));
    }
}

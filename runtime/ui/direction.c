// Finds the direction of the player's language, and mirrors boxes and alignments.
#include "ui/direction.h"

#include "look/string_table.h"

bool direction_is_right_to_left(const Ui *ui)
{
    const LanguageDef *language = ui->sprites ? language_get(ui->sprites->content, ui->comfort->language) : NULL;
    return language && language->right_to_left;
}

Rect direction_box(const Ui *ui, Rect box, Rect frame)
{
    float sum = frame.left + frame.right;
    return direction_is_right_to_left(ui) ? (Rect){sum - box.right, box.top, sum - box.left, box.bottom} : box;
}

TextStyle direction_style(const Ui *ui, TextStyle style)
{
    if (style.align != ALIGN_CENTER && direction_is_right_to_left(ui)) {
        style.align = style.align == ALIGN_LEFT ? ALIGN_RIGHT : ALIGN_LEFT;
    }
    return style;
}

// Finds the direction of the player's language, and mirrors boxes and alignments.
#include "ui/direction.h"

bool direction_is_right_to_left(const Ui *ui)
{
    return font_reads_from_right(ui->font);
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

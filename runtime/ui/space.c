// Finds the nearest free place for a box among the boxes that are taken.
#include "ui/space.h"

void space_take(Space *space, Rect box)
{
    if (space->count < SPACE_MOST_BOXES) {
        space->boxes[space->count++] = box;
    }
}

bool space_is_free(const Space *space, Rect box)
{
    for (int32_t i = 0; i < space->count; i++) {
        if (rect_overlaps(space->boxes[i], box)) {
            return false;
        }
    }
    return true;
}

// Along each axis, the best place is either the wanted one or against a side of a taken box, so those are all it tries.
bool space_find(const Space *space, Rect room, float gap, Rect *box)
{
    Vec2 half = vec_scale(rect_size(*box), 0.5F);
    Vec2 wanted = rect_confine(room, rect_centre(*box), half);
    Vec2 reach = vec_add(half, (Vec2){gap, gap});
    Vec2 stops[2 * SPACE_MOST_BOXES + 1] = {wanted};
    int32_t count = 1;
    for (const Rect *taken = space->boxes; taken < space->boxes + space->count; taken++) {
        stops[count++] = rect_confine(room, vec_subtract((Vec2){taken->left, taken->top}, reach), half);
        stops[count++] = rect_confine(room, vec_add((Vec2){taken->right, taken->bottom}, reach), half);
    }
    float least = INFINITY;
    *box = rect_around(wanted, half);
    for (int32_t i = 0; i < count * count && least > 0; i++) {
        Vec2 centre = {stops[i / count].x, stops[i % count].y};
        // A step aside counts double, since most widgets look best centred.
        float distance = 2 * fabsf(centre.x - wanted.x) + fabsf(centre.y - wanted.y);
        Rect place = rect_around(centre, half);
        if (distance < least && space_is_free(space, rect_grow(place, 0.9F * gap))) {
            least = distance;
            *box = place;
        }
    }
    return least < INFINITY;
}

// Sorts frames by their rectangles, and makes one cut for each different rectangle.
#include "content/assets/cuts.h"

#include <stdlib.h>

static int compare_frames(const void *left, const void *right)
{
    const Frame *a = *(Frame *const *)left;
    const Frame *b = *(Frame *const *)right;
    const float differences[] = {(float)(a->image - b->image),        a->source.top - b->source.top,
                                 a->source.left - b->source.left,     a->source.right - b->source.right,
                                 a->source.bottom - b->source.bottom, (float)(a->rotated - b->rotated)};
    for (int32_t i = 0; i < COUNT_OF(differences); i++) {
        if (differences[i] != 0) {
            return differences[i] < 0 ? -1 : 1;
        }
    }
    return 0;
}

Rect cut_source(const Cut *cut, int32_t width, int32_t height)
{
    Vec2 size = {(float)width, (float)height};
    float left = float_clamp(roundf(cut->source.left * size.x), 0, size.x - 1);
    float top = float_clamp(roundf(cut->source.top * size.y), 0, size.y - 1);
    return (Rect){left, top, float_clamp(roundf(cut->source.right * size.x), left + 1, size.x),
                  float_clamp(roundf(cut->source.bottom * size.y), top + 1, size.y)};
}

static void add_cut(Loader *loader, const Frame *frame)
{
    Assets *assets = loader->growing->assets;
    Image *image = &assets->images[frame->image];
    Cut cut = {.source = frame->source, .rotated = frame->rotated};
    Vec2 stored = rect_size(cut_source(&cut, image->width, image->height));
    cut.pixels = cut.rotated ? (Vec2){stored.y, stored.x} : stored;
    image->first_cut = image->cut_count++ == 0 ? assets->cut_count : image->first_cut;
    ARENA_PUSH(loader->arena, assets->cuts, assets->cut_count, cut);
}

void cuts_gather(Loader *loader, Frame **frames, int32_t count)
{
    Assets *assets = loader->growing->assets;
    if (count > 1) {
        qsort((void *)frames, (size_t)count, sizeof(Frame *), compare_frames);
    }
    for (int32_t i = 0; i < count; i++) {
        Frame *frame = frames[i];
        if (i == 0 || compare_frames((const void *)&frames[i - 1], (const void *)&frames[i]) != 0) {
            add_cut(loader, frame);
        }
        frame->cut = assets->cut_count - 1;
        Vec2 *logical = &assets->cuts[frame->cut].logical;
        Vec2 shown = vec_multiply(frame->size, rect_size(frame->placed));
        shown = shown.x > 0 && shown.y > 0 ? shown : assets->cuts[frame->cut].pixels; // a blank frame has no area
        *logical = (Vec2){float_max(logical->x, shown.x), float_max(logical->y, shown.y)};
    }
}

int32_t cut_count_halvings(const Cut *cut, Vec2 drawn, int32_t largest_side)
{
    drawn = (Vec2){float_max(drawn.x, 1), float_max(drawn.y, 1)};
    int32_t halvings = 0;
    for (Vec2 art = cut->pixels;
         (art.x >= 2 * drawn.x && art.y >= 2 * drawn.y) || float_max(art.x, art.y) > (float)largest_side;
         art = vec_scale(art, 0.5F)) {
        halvings++;
    }
    return halvings;
}

int64_t cut_bytes(const Cut *cut, int32_t halvings)
{
    return (int64_t)side_halved((int32_t)cut->pixels.x, halvings) * side_halved((int32_t)cut->pixels.y, halvings) *
           BYTES_IN_A_PIXEL;
}

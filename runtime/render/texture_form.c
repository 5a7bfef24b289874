// Decides how far a frame is halved or enlarged, and whether it is filtered.
#include "render/texture_form.h"

// Once a picture's pixels are this many output pixels wide, nobody notices that some are one wider than the others.
#define EVEN_ENOUGH 6.0F

// Linear filtering skips pixels, and so sparkles, when it shrinks by more than half. A frame that is drawn much smaller
// than its art is therefore halved as often as needed.
TextureForm texture_form_smooth(const Cut *cut, Vec2 drawn, int32_t largest_side)
{
    return (TextureForm){.halvings = cut_count_halvings(cut, drawn, largest_side), .block = 1};
}

static bool is_multiple(float length, float unit)
{
    return length > unit / 2 && fabsf(length - roundf(length / unit) * unit) < 0.25F;
}

// Pixel art is often saved enlarged, with a block of pixels for each logical pixel. A halving that split those blocks
// would mix their colours.
static int32_t count_sharp_halvings(const Frame *frame, const Cut *cut, Vec2 drawn, int32_t largest_side)
{
    int32_t halvings = cut_count_halvings(cut, drawn, largest_side);
    float logical = frame->size.x * rect_size(frame->placed).x;
    if (halvings > 0 && logical >= 1 && drawn.x > logical - 0.5F && is_multiple(cut->pixels.x, logical)) {
        int32_t block = (int32_t)roundf(cut->pixels.x / logical);
        int32_t fewest = cut_count_halvings(cut, cut->pixels, largest_side);
        while (halvings > fewest && block % (1 << halvings) != 0) {
            halvings--;
        }
    }
    return halvings;
}

// At a scale such as 2.5, unfiltered pixels would be two and three wide by turns. So the frame is enlarged to the next
// whole scale, and filtered down from there. Each of its pixels then has a flat colour and the same width, and shares
// at most one output pixel with its neighbour.
TextureForm texture_form_sharp(const Frame *frame, const Cut *cut, Vec2 drawn, int32_t largest_side)
{
    TextureForm form = {.halvings = count_sharp_halvings(frame, cut, drawn, largest_side), .block = 1};
    Vec2 pixels = texture_form_pixels(form, cut);
    float scale = float_max(drawn.x / pixels.x, drawn.y / pixels.y);
    if (is_multiple(drawn.x, pixels.x) && is_multiple(drawn.y, pixels.y)) {
        form.is_sharp = true;
    } else if (scale > 1) {
        form.is_sharp = scale > EVEN_ENOUGH || ceilf(scale) * float_max(pixels.x, pixels.y) > (float)largest_side;
        form.block = form.is_sharp ? 1 : (int32_t)ceilf(scale);
    }
    return form;
}

Vec2 texture_form_pixels(TextureForm form, const Cut *cut)
{
    return (Vec2){(float)side_halved((int32_t)cut->pixels.x, form.halvings),
                  (float)side_halved((int32_t)cut->pixels.y, form.halvings)};
}

// The far corner tells the pieces of one form apart.
uint64_t texture_form_number(TextureForm form, Rect piece)
{
    return (uint64_t)(int32_t)piece.right << 40 | (uint64_t)(int32_t)piece.bottom << 24 |
           (uint64_t)form.is_sharp << 16 | (uint64_t)form.block << 8 | (uint64_t)form.halvings;
}

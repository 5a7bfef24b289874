// Looks for the coarsest grid on which all the corners of some letters lie.
#include "typeset/pixel_font.h"

#include "base/arena.h"
#include "base/geometry.h"

enum { SAMPLES = 48, LEAST_DOTS = 4, MOST_DOTS = 64 };

// A corner may miss the grid by this share of a dot, because a font's units are whole numbers.
#define TOLERANCE 0.07F

// The distances from each glyph's first corner to its other corners, in the font's units.
typedef struct {
    Arena arena;
    float *distances;
    int32_t count;
} Corners;

// Returns false if the glyph has a curve or a slanted edge.
static bool gather_corners(const FT_Outline *outline, Corners *corners)
{
    int32_t first = 0;
    for (int32_t contour = 0; contour < outline->n_contours; contour++) {
        int32_t last = outline->contours[contour];
        for (int32_t i = first; i <= last; i++) {
            FT_Vector point = outline->points[i];
            FT_Vector next = outline->points[i == last ? first : i + 1];
            Vec2 edge = {(float)next.x - (float)point.x, (float)next.y - (float)point.y};
            if (FT_CURVE_TAG(outline->tags[i]) != FT_CURVE_TAG_ON || float_min(fabsf(edge.x), fabsf(edge.y)) > 1) {
                return false;
            }
            FT_Vector origin = outline->points[0];
            ARENA_PUSH(&corners->arena, corners->distances, corners->count, fabsf((float)point.x - (float)origin.x));
            ARENA_PUSH(&corners->arena, corners->distances, corners->count, fabsf((float)point.y - (float)origin.y));
        }
        first = last + 1;
    }
    return true;
}

static bool lie_on_grid(const Corners *corners, float dot)
{
    for (int32_t i = 0; i < corners->count; i++) {
        if (fabsf(remainderf(corners->distances[i], dot)) > TOLERANCE * dot) {
            return false;
        }
    }
    return true;
}

// Most fonts have a whole number of dots to the em. In the others, the shortest distance is one dot.
static float coarsest_grid(const Corners *corners, float em)
{
    float shortest = em;
    for (int32_t i = 0; i < corners->count; i++) {
        shortest = corners->distances[i] > em / MOST_DOTS ? float_min(shortest, corners->distances[i]) : shortest;
    }
    bool is_one_dot = shortest <= em / LEAST_DOTS && lie_on_grid(corners, shortest);
    for (int32_t dots = LEAST_DOTS; dots <= MOST_DOTS && (!is_one_dot || (float)dots < em / shortest + 1); dots++) {
        if (lie_on_grid(corners, em / (float)dots)) {
            return (float)dots;
        }
    }
    return is_one_dot ? em / shortest : 0;
}

float pixel_font_size(FT_Face face)
{
    // The samples are the font's first letters from A on, or its digits if it has no letters.
    FT_UInt glyph = 0;
    FT_ULong code = FT_Get_Next_Char(face, 'A' - 1, &glyph);
    code = glyph != 0 ? code : FT_Get_First_Char(face, &glyph);
    Corners corners = {0};
    bool is_square = true;
    for (int32_t i = 0; i < SAMPLES && glyph != 0 && is_square; i++) {
        if (FT_Load_Glyph(face, glyph, FT_LOAD_NO_SCALE) == 0 && face->glyph->format == FT_GLYPH_FORMAT_OUTLINE) {
            is_square = gather_corners(&face->glyph->outline, &corners);
        }
        code = FT_Get_Next_Char(face, code, &glyph);
    }
    float size = is_square && corners.count > 0 ? coarsest_grid(&corners, face->units_per_EM) : 0;
    arena_free(&corners.arena);
    return size;
}

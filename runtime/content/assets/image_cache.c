// Chooses how far each frame of a decoded image is shrunk, and keeps the results within a budget.
#include "content/assets/image_cache.h"

#include "content/assets/resize.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// A frame is kept with this many pixels for each logical pixel if that takes no more than SPARE_BYTES. A larger window
// or a zoom then seldom needs the image again.
#define SPARE_DETAIL 4.0F
enum { SPARE_BYTES = 1 << 20 };

// Frames may overlap. Beside the frame that was asked for, one decoding cuts out at most this many times the image.
enum { MOST_OVERLAP = 2 };

typedef struct KeptCut {
    unsigned char *rgba; // NULL if the cut is not kept
    int32_t width, height, halvings;
} KeptCut;

struct KeptImage {
    int64_t bytes;
    bool is_damaged;
};

ImageCache image_cache_open(const Assets *assets, Diagnostics *diagnostics)
{
    ImageCache cache = {.assets = assets, .diagnostics = diagnostics, .budget = (int64_t)IMAGE_CACHE_BUDGET_MIB << 20};
    cache.images = ARENA_NEW(&cache.arena, KeptImage, assets->image_count);
    cache.cuts = ARENA_NEW(&cache.arena, KeptCut, assets->cut_count);
    return cache;
}

// Puts `kept` in the place of one of an image's cuts, and returns what was there.
static KeptCut exchange(ImageCache *cache, int32_t image, int32_t cut, KeptCut kept)
{
    KeptCut old = cache->cuts[cut];
    int64_t growth = ((int64_t)kept.width * kept.height - (int64_t)old.width * old.height) * BYTES_IN_A_PIXEL;
    cache->images[image].bytes += growth;
    cache->bytes += growth;
    cache->cuts[cut] = kept;
    return old;
}

static void drop_image(ImageCache *cache, int32_t index)
{
    const Image *image = &cache->assets->images[index];
    for (int32_t i = 0; i < image->cut_count && cache->images[index].bytes > 0; i++) {
        free(exchange(cache, index, image->first_cut + i, (KeptCut){0}).rgba);
    }
}

void image_cache_close(ImageCache *cache)
{
    for (int32_t i = 0; i < cache->assets->image_count; i++) {
        drop_image(cache, i);
    }
    arena_free(&cache->arena);
}

// Returns a text that is the same for the same rectangle of the same file.
static const char *identity_of(Arena *arena, const Image *image, const Cut *cut)
{
    Rect source = cut_source(cut, image->width, image->height);
    return arena_format(arena, "%" PRIx64 " %d %d %d %d %d %d", image->file.stamp, (int)source.left, (int)source.top,
                        (int)source.right, (int)source.bottom, cut->rotated, cut_is_blank(cut));
}

void image_cache_adopt(ImageCache *cache, ImageCache *former)
{
    typedef struct {
        int32_t image, cut;
    } Place;

    Arena arena = {0};
    Names identities = {.exact = true};
    Place *places = ARENA_NEW(&arena, Place, former->assets->cut_count);
    for (int32_t i = 0; i < former->assets->image_count; i++) {
        const Image *image = &former->assets->images[i];
        for (int32_t cut = image->first_cut; cut < image->first_cut + image->cut_count; cut++) {
            if (former->cuts[cut].rgba) {
                places[names_add(&identities, &arena, identity_of(&arena, image, &former->assets->cuts[cut]))] =
                    (Place){i, cut};
            }
        }
    }
    for (int32_t i = 0; i < cache->assets->image_count; i++) {
        const Image *image = &cache->assets->images[i];
        for (int32_t cut = image->first_cut; cut < image->first_cut + image->cut_count; cut++) {
            int32_t old = names_find(&identities, identity_of(&arena, image, &cache->assets->cuts[cut]));
            if (old != NONE) {
                free(exchange(cache, i, cut, exchange(former, places[old].image, places[old].cut, (KeptCut){0})).rgba);
            }
        }
    }
    arena_free(&arena);
}

const Cut *image_cache_find(const ImageCache *cache, const Frame *frame)
{
    return frame->image == NONE || cache->images[frame->image].is_damaged ? NULL : &cache->assets->cuts[frame->cut];
}

static unsigned char *allocate_pixels(int32_t width, int32_t height)
{
    unsigned char *rgba = malloc((size_t)width * (size_t)height * BYTES_IN_A_PIXEL);
    if (!rgba) {
        fatal("out of memory");
    }
    return rgba;
}

// The image stores a rotated frame a quarter turn clockwise.
static KeptCut turn_upright(KeptCut stored)
{
    KeptCut upright = {allocate_pixels(stored.height, stored.width), stored.height, stored.width, stored.halvings};
    for (int32_t y = 0; y < upright.height; y++) {
        for (int32_t x = 0; x < upright.width; x++) {
            memcpy(upright.rgba + (y * upright.width + x) * BYTES_IN_A_PIXEL,
                   stored.rgba + (x * stored.width + stored.width - 1 - y) * BYTES_IN_A_PIXEL, BYTES_IN_A_PIXEL);
        }
    }
    free(stored.rgba);
    return upright;
}

// Each frame is shrunk by itself, so that its neighbours on a sheet never bleed into it.
static KeptCut cut_out(Bitmap image, const Cut *cut, int32_t halvings)
{
    Rect source = cut_source(cut, image.width, image.height);
    KeptCut kept = {.width = side_halved((int32_t)rect_size(source).x, halvings),
                    .height = side_halved((int32_t)rect_size(source).y, halvings),
                    .halvings = halvings};
    kept.rgba = allocate_pixels(kept.width, kept.height);
    if (halvings > 0) {
        resize_part(image, source, kept.rgba, kept.width, kept.height, RESIZE_AVERAGE);
    }
    for (int32_t y = 0; y < kept.height && halvings == 0; y++) {
        memcpy(kept.rgba + y * kept.width * BYTES_IN_A_PIXEL,
               image.rgba + (((int32_t)source.top + y) * image.width + (int32_t)source.left) * BYTES_IN_A_PIXEL,
               (size_t)kept.width * BYTES_IN_A_PIXEL);
    }
    if (cut_is_blank(cut)) {
        memset(kept.rgba, 0, BYTES_IN_A_PIXEL);
    }
    return cut->rotated ? turn_upright(kept) : kept;
}

// Returns `halvings`, or fewer as far as the spare detail allows.
static int32_t with_spare_detail(const Cut *cut, int32_t halvings)
{
    int32_t fewest = cut_count_halvings(cut, vec_scale(cut->logical, SPARE_DETAIL), CUT_LARGEST_SIDE);
    while (halvings > fewest && cut_bytes(cut, halvings - 1) <= SPARE_BYTES) {
        halvings--;
    }
    return halvings;
}

static bool is_kept(const ImageCache *cache, int32_t cut, int32_t halvings)
{
    return cache->cuts[cut].rgba && cache->cuts[cut].halvings <= halvings;
}

// The other frames of an image will probably be drawn as large as the one that was asked for, so they get as many
// pixels for each logical pixel.
static void keep_other_cuts(ImageCache *cache, const Frame *frame, int32_t halvings, Bitmap decoded)
{
    const Image *image = &cache->assets->images[frame->image];
    const Cut *asked = &cache->assets->cuts[frame->cut];
    float detail =
        float_min(asked->pixels.x / asked->logical.x, asked->pixels.y / asked->logical.y) / (float)(1 << halvings);
    int64_t bytes_to_read = (int64_t)MOST_OVERLAP * decoded.width * decoded.height * BYTES_IN_A_PIXEL;
    for (int32_t i = image->first_cut; i < image->first_cut + image->cut_count; i++) {
        const Cut *cut = &cache->assets->cuts[i];
        // The margin keeps rounding from giving a frame of the same size another number of halvings.
        int32_t own =
            with_spare_detail(cut, cut_count_halvings(cut, vec_scale(cut->logical, detail * 0.75F), CUT_LARGEST_SIDE));
        if (i != frame->cut && !is_kept(cache, i, own) && cut_bytes(cut, 0) <= bytes_to_read &&
            cache->images[frame->image].bytes + cut_bytes(cut, own) <= cache->budget) {
            bytes_to_read -= cut_bytes(cut, 0);
            free(exchange(cache, frame->image, i, cut_out(decoded, cut, own)).rgba);
        }
    }
}

// The images take turns at being dropped. What is on the screen has textures too, so it is seldom needed again.
static void make_room(ImageCache *cache, int32_t spared)
{
    for (int32_t tries = 0; tries < cache->assets->image_count && cache->bytes > cache->budget; tries++) {
        cache->next_to_drop = (cache->next_to_drop + 1) % cache->assets->image_count;
        if (cache->next_to_drop != spared) {
            drop_image(cache, cache->next_to_drop);
        }
    }
}

static void decode_for(ImageCache *cache, const Frame *frame, int32_t halvings)
{
    Pixels pixels = pixels_decode(&cache->assets->images[frame->image], cache->diagnostics, SEVERITY_WARNING);
    cache->decodings++;
    cache->images[frame->image].is_damaged = !pixels.rgba;
    if (pixels.rgba) {
        const Cut *cut = &cache->assets->cuts[frame->cut];
        Bitmap decoded = {pixels.rgba, pixels.width, pixels.height};
        free(exchange(cache, frame->image, frame->cut, cut_out(decoded, cut, with_spare_detail(cut, halvings))).rgba);
        keep_other_cuts(cache, frame, halvings, decoded);
        make_room(cache, frame->image);
    }
    pixels_free(&pixels);
}

Bitmap image_cache_cut(ImageCache *cache, const Frame *frame, int32_t halvings, Arena *arena)
{
    if (image_cache_find(cache, frame) && !is_kept(cache, frame->cut, halvings)) {
        decode_for(cache, frame, halvings);
    }
    if (!image_cache_find(cache, frame)) {
        return (Bitmap){0};
    }
    const KeptCut *kept = &cache->cuts[frame->cut];
    Bitmap bitmap = {kept->rgba, kept->width, kept->height};
    int32_t more = halvings - kept->halvings;
    return more == 0 ? bitmap
                     : resize_bitmap(arena, bitmap, side_halved(kept->width, more), side_halved(kept->height, more),
                                     RESIZE_AVERAGE);
}

Bitmap image_cache_cut_for(ImageCache *cache, const Frame *frame, Vec2 size, Arena *arena)
{
    const Cut *cut = image_cache_find(cache, frame);
    return cut ? image_cache_cut(cache, frame, cut_count_halvings(cut, size, CUT_LARGEST_SIDE), arena) : (Bitmap){0};
}

// Adds up the memory that each file needs, and names the largest files if the sum is past a limit.
#include "look/media_limits.h"

#include "content/assets/cuts.h"
#include "content/assets/sound/sound_probe.h"
#include "look/sounds.h"
#include "look/sprites.h"

#include <stdlib.h>
#include <string.h>

#define MEBIBYTE (1024.0 * 1024.0)

enum { FILES_NAMED = 5 };

typedef struct {
    const char *file;
    double bytes;
} Need;

static int compare_needs(const void *left, const void *right)
{
    const Need *a = left;
    const Need *b = right;
    return a->bytes != b->bytes ? (a->bytes < b->bytes) - (a->bytes > b->bytes) : strcmp(a->file, b->file);
}

// Reports the error at the largest file. This sorts `needs`.
static void check_sum(Loader *loader, Need *needs, int32_t count, int32_t most_mib, const char *things,
                      const char *advice)
{
    double sum = 0;
    for (int32_t i = 0; i < count; i++) {
        sum += needs[i].bytes;
    }
    if (sum <= most_mib * MEBIBYTE || loader->is_recorded) {
        return;
    }
    qsort(needs, (size_t)count, sizeof *needs, compare_needs);
    const char *largest = "";
    for (int32_t i = 0; i < count && i < FILES_NAMED && needs[i].bytes > 0; i++) {
        largest = arena_format(&loader->scratch, "%s%s%s (%.0f MiB)", largest, i > 0 ? ", " : "", needs[i].file,
                               ceil(needs[i].bytes / MEBIBYTE));
    }
    loader_report_file(loader, SEVERITY_ERROR, needs->file, "limit",
                       "the %s need %.0f MiB of memory, but the limit is %d MiB; %s. The largest are %s", things,
                       ceil(sum / MEBIBYTE), most_mib, advice, largest);
}

static Smoothing smoothing_of(const SpriteDef *sprite)
{
    if (!sprite->has_smooth) {
        return SMOOTHING_DEFAULT;
    }
    return sprite->smooth ? SMOOTHING_ON : SMOOTHING_OFF;
}

// Gives each frame that has an image what the renderer needs to know of it: its cut and its smoothing.
static void gather_cuts(Loader *loader)
{
    Frame **frames = NULL;
    int32_t count = 0;
    for (int32_t i = 0; i < content_count(loader->content, &sprite_table); i++) {
        const SpriteDef *sprite = sprite_get(loader->content, i);
        for (int32_t f = 0; f < sprite->frames.count; f++) {
            Frame *frame = (Frame *)&sprite->frames.items[f];
            if (frame->image != NONE) {
                frame->smoothing = smoothing_of(sprite);
                ARENA_PUSH(&loader->scratch, frames, count, frame);
            }
        }
    }
    cuts_gather(loader, frames, count);
}

static void check_pictures(Loader *loader)
{
    const Assets *assets = loader->content->assets;
    Need *needs = ARENA_NEW(&loader->scratch, Need, assets->image_count);
    for (int32_t i = 0; i < assets->image_count; i++) {
        const Image *image = &assets->images[i];
        needs[i].file = image->file.shown;
        for (int32_t c = 0; c < image->cut_count; c++) {
            const Cut *cut = &assets->cuts[image->first_cut + c];
            needs[i].bytes += (double)cut_bytes(cut, cut_count_halvings(cut, cut->logical, CUT_LARGEST_SIDE));
        }
    }
    check_sum(loader, needs, assets->image_count, MEDIA_MOST_PICTURES_MIB, "pictures",
              "make them smaller, or give each the \"width\" at which it is drawn in \"sprites\"");
}

// Each entry of `sounds` is decoded for itself, even if it has the same file as another.
static void check_effects(Loader *loader)
{
    const Assets *assets = loader->content->assets;
    const Table *sounds = content_table(loader->content, &sound_table);
    int32_t *uses = ARENA_NEW(&loader->scratch, int32_t, assets->sound_names.count);
    for (int32_t i = 0; i < sounds->ids.count; i++) {
        int32_t asset = ((const SoundDef *)sounds->entries[i].value)->asset;
        // An entry that had an error has kept the index 0, whether or not there is such a file.
        if (sounds->entries[i].needed && asset != NONE && asset < assets->sound_names.count) {
            uses[asset]++;
        }
    }
    Need *needs = ARENA_NEW(&loader->scratch, Need, assets->sound_names.count);
    for (int32_t i = 0; i < assets->sound_names.count; i++) {
        const PackFile *file = &assets->sounds[i];
        double seconds = uses[i] > 0 && file->path ? sound_length(file) : 0;
        needs[i] = (Need){file->shown, seconds * SOUND_BYTES_IN_A_SECOND * uses[i]};
        if (seconds > SOUND_LONGEST_EFFECT_SECONDS && !loader->is_recorded) {
            needs[i].bytes = 0;
            loader_report_file(loader, SEVERITY_ERROR, file->shown, "limit",
                               "this sound effect lasts %.0f seconds and needs %.0f MiB of memory, but the limit is %d "
                               "seconds; shorten it, or play it as music",
                               ceil(seconds), ceil(seconds * SOUND_BYTES_IN_A_SECOND / MEBIBYTE),
                               SOUND_LONGEST_EFFECT_SECONDS);
        }
    }
    check_sum(loader, needs, assets->sound_names.count, MEDIA_MOST_EFFECTS_MIB, "sound effects",
              "shorten them, or play the long ones as music");
}

static void check_media(Loader *loader)
{
    gather_cuts(loader);
    check_pictures(loader);
    check_effects(loader);
}

const TableType media_check_table = {
    .name = "mediaChecks", .noun = "file", .derived = true, .is_late = true, .finish = check_media};

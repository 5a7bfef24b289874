// Reads the headers of a pack's images, and records them and their atlases' frames by name.
#include "content/assets/image_files.h"

#include "content/assets/assets.h"
#include "content/assets/jpeg.h"
#include "content/assets/sheets/json_atlas.h"
#include "content/assets/sheets/starling.h"
#include "content/strays/advice.h"

#include <string.h>

static uint32_t big_endian(const unsigned char *bytes)
{
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

// Says what a file that is neither a PNG nor a JPEG is, as web browsers often save a picture under the wrong ending.
static const char *describe_other_format(Arena *arena, const unsigned char *header)
{
    static const struct {
        size_t at;
        const char *signature, *name;
    } formats[] = {{8, "WEBP", "a WebP"},      {0, "GIF8", "a GIF"},     {0, "BM", "a BMP"},
                   {4, "ftypavif", "an AVIF"}, {4, "ftyphei", "a HEIC"}, {0, "8BPS", "a Photoshop"}};
    for (int32_t i = 0; i < COUNT_OF(formats); i++) {
        if (memcmp(header + formats[i].at, formats[i].signature, strlen(formats[i].signature)) == 0) {
            return arena_format(arena, "it is %s file under another ending; open it, and export it as a PNG",
                                formats[i].name);
        }
    }
    return "it is not a PNG or JPEG file";
}

typedef struct {
    uint32_t width, height;
    const char *fault; // why it cannot be decoded, or NULL
} ImageFacts;

// Any amount of other data may come before a JPEG's size, so the whole file is read. Returns false if it cannot be.
static bool examine_jpeg(Loader *loader, const PackFile *file, ImageFacts *facts)
{
    Arena arena = {0};
    size_t size = 0;
    const char *bytes = pack_file_read(&arena, file, &size);
    if (bytes) {
        JpegFacts jpeg = jpeg_examine((const unsigned char *)bytes, size);
        *facts = (ImageFacts){(uint32_t)jpeg.width, (uint32_t)jpeg.height, jpeg.fault};
    } else {
        pack_file_report_failure(loader, file, loader->missing_asset);
    }
    arena_free(&arena);
    return bytes != NULL;
}

// stbi_info would do, but it refuses a huge image without saying how large it is.
static Image read_image(Loader *loader, const PackFile *file)
{
    Image image = {.file = *file};
    image.file.path = NULL;
    unsigned char header[24] = {0};
    if (pack_file_read_start(file, header, sizeof header) == NONE) {
        pack_file_report_failure(loader, file, loader->missing_asset);
        return image;
    }
    ImageFacts facts = {big_endian(header + 16), big_endian(header + 20), NULL};
    if (jpeg_has_signature(header, sizeof header)) {
        if (!examine_jpeg(loader, file, &facts)) {
            return image;
        }
    } else if (memcmp(header, "\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16) != 0 || facts.width == 0 || facts.height == 0) {
        const char *placeholder = stray_explain_placeholder(header, sizeof header);
        facts.fault = placeholder ? placeholder : describe_other_format(&loader->scratch, header);
    }
    if (facts.fault) {
        loader_report_file(loader, loader->missing_asset, file->shown, "bad-image", "cannot decode this image: %s",
                           facts.fault);
    } else if (facts.width > ASSETS_MAX_IMAGE_SIDE || facts.height > ASSETS_MAX_IMAGE_SIDE) {
        // A large photograph that merely lies in the pack must not stop the game.
        loader_report_file(loader, jpeg_has_signature(header, sizeof header) ? loader->missing_asset : SEVERITY_ERROR,
                           file->shown, "limit", "this image is %ux%u; the limit is %d pixels a side", facts.width,
                           facts.height, ASSETS_MAX_IMAGE_SIDE);
    } else {
        image.file.path = file->path;
        image.width = (int32_t)facts.width;
        image.height = (int32_t)facts.height;
    }
    return image;
}

static bool is_image(const PackFile *file)
{
    return !text_ends_with_folded(file->name, ".json") && !text_ends_with_folded(file->name, ".xml");
}

// Returns the index of the image that had this name before, or NONE.
static int32_t add_image(Loader *loader, const PackFile *file)
{
    Assets *assets = loader->growing->assets;
    int32_t index = ARENA_PUSH(loader->arena, assets->images, assets->image_count, read_image(loader, file));
    int32_t count = assets->image_names.count;
    int32_t name = assets_add_name(loader, &assets->image_names, file);
    if (name == count) {
        ARENA_PUSH(loader->arena, assets->image_by_name, count, NONE);
    }
    int32_t beneath = assets->image_by_name[name];
    assets->image_by_name[name] = index;
    assets_report_conflict(loader, beneath == NONE ? NULL : assets->images[beneath].file.mod, file);
    return beneath;
}

// If the image takes over the frames of a sheet, `successors` receives the image's index at the sheet's index.
static void use_image(Loader *loader, const PackFile *file, int32_t index, int32_t beneath, int32_t *successors)
{
    Assets *assets = loader->growing->assets;
    Image *image = &assets->images[index];
    if (!image->is_sheet && beneath != NONE && assets->images[beneath].is_sheet) {
        // This sheet replaces another and has no atlas of its own, so the earlier atlas's frames now refer to it.
        image->is_sheet = true;
        image->sheet = assets->images[beneath].sheet;
        successors[beneath] = index;
        return;
    }
    Frame whole = {.image = index,
                   .source = {0, 0, 1, 1},
                   .size = {(float)image->width, (float)image->height},
                   .placed = {0, 0, 1, 1},
                   .anchor = {0.5F, 0.5F}};
    // A sheet is a picture too, unless one of its frames has taken its name.
    if (!image->is_sheet || names_find(&assets->picture_names, file->name) == NONE) {
        if (beneath == NONE && names_find(&assets->picture_names, file->name) != NONE) {
            assets_add_name(loader, &assets->picture_names, file);
        }
        assets_put_picture(loader, file->name, (Picture){.frame = whole});
    }
}

void image_files_add(Loader *loader, const Pack *pack)
{
    const PackFiles *files = &pack->images;
    int32_t *beneath = ARENA_NEW(&loader->scratch, int32_t, files->count);
    int32_t next_image = loader->growing->assets->image_count;
    for (int32_t i = 0; i < files->count; i++) {
        if (is_image(&files->items[i])) {
            beneath[i] = add_image(loader, &files->items[i]);
        }
    }
    loader->growing->assets->pack_count++;
    for (int32_t i = 0; i < files->count; i++) {
        if (text_ends_with_folded(files->items[i].name, ".xml")) {
            starling_read(loader, &files->items[i]);
        }
    }
    json_atlases_read(loader, pack);
    Assets *assets = loader->growing->assets;
    int32_t *successors = ARENA_NEW(&loader->scratch, int32_t, assets->image_count);
    for (int32_t i = 0; i < files->count; i++) {
        if (is_image(&files->items[i])) {
            use_image(loader, &files->items[i], next_image++, beneath[i], successors);
        }
    }
    for (int32_t i = 0; i < assets->picture_names.count; i++) {
        Frame *frame = &assets->pictures[i].frame;
        while (frame->image != NONE && successors[frame->image] > 0) {
            frame->image = successors[frame->image];
        }
    }
}

// Declares the keys of the `sprites` table, and works out each sprite's frames and size.
#include "look/sprites.h"

#include "content/encode.h"

enum { MAX_SIDE = 16384 };

static void cut_strip(Frame *frames, int32_t count)
{
    Frame whole = frames[0];
    for (int32_t i = 0; i < count; i++) {
        frames[i] = whole;
        frames[i].size.x /= (float)count;
        frames[i].source.left = float_mix(whole.source.left, whole.source.right, (float)i / (float)count);
        frames[i].source.right = float_mix(whole.source.left, whole.source.right, (float)(i + 1) / (float)count);
    }
}

// Sets the first frame to the size that the entry asks for, and scales the other frames in proportion.
static void resize(SpriteDef *sprite, Frame *frames)
{
    Vec2 natural = frames[0].size;
    Vec2 size = {sprite->width, sprite->height};
    if (size.x == 0 && size.y == 0) {
        size = (Vec2){natural.x / sprite->scale, natural.y / sprite->scale};
    }
    size.x = size.x > 0 ? size.x : natural.x * size.y / natural.y;
    size.y = size.y > 0 ? size.y : natural.y * size.x / natural.x;
    for (int32_t i = 0; i < sprite->frames.count; i++) {
        frames[i].size = (Vec2){frames[i].size.x / natural.x * size.x, frames[i].size.y / natural.y * size.y};
    }
    sprite->size = size;
}

// `entry` is NULL for a sprite that no file declares, and `picture` for one whose image is missing.
static void make_frames(Loader *loader, const Node *entry, const Picture *picture, SpriteDef *sprite)
{
    bool animated = picture && picture->length > 0;
    int32_t count = animated ? picture->length : 1;
    Frame *frames = ARENA_NEW(loader->arena, Frame, count + sprite->strip_frames);
    for (int32_t i = 0; i < count; i++) {
        const Picture *shown = animated ? &loader->content->assets->pictures[picture->sequence[i]] : picture;
        bool sized = shown && shown->frame.size.x > 0;
        Vec2 stand_in = {SPRITE_STAND_IN_SIDE * (float)sprite->strip_frames, SPRITE_STAND_IN_SIDE};
        frames[i] = sized ? shown->frame
                          : (Frame){.image = NONE, .size = stand_in, .placed = {0, 0, 1, 1}, .anchor = {0.5F, 0.5F}};
        if (frames[i].image != NONE && !loader->content->assets->images[frames[i].image].file.path) {
            frames[i].image = NONE; // a mod's file is damaged; the frame keeps the size of the picture that it replaced
        }
        frames[i].anchor = node_get(entry, "anchor") ? sprite->anchor : frames[i].anchor;
    }
    if (sprite->strip_frames > 1) {
        Vec2 kept = rect_size(frames[0].placed);
        if (animated || frames[0].rotated || kept.x < 1 || kept.y < 1) {
            loader_error(loader, node_at(entry, "frames"), "bad-strip",
                         "an animation, or a rotated or trimmed frame of an atlas, cannot be cut into \"frames\"");
        }
        count = sprite->strip_frames;
        cut_strip(frames, count);
    }
    sprite->frames.items = frames;
    sprite->frames.count = count;
    resize(sprite, frames);
}

static const Picture *find_picture(Loader *loader, const Node *name, Mark mark, const char *clean)
{
    const Assets *assets = loader->content->assets;
    int32_t index = assets_find(loader, name, mark, clean, &assets->picture_names, "image");
    return index == NONE ? NULL : &assets->pictures[index];
}

static void finish_sprite(Loader *loader, const Node *node, void *value)
{
    SpriteDef *sprite = value;
    Node name = {.kind = NODE_TEXT, .text = sprite->id, .origin = node->origin};
    sprite->has_smooth = node_get(node, "smooth") != NULL;
    if (!loader_spend(loader, node, sprite->strip_frames)) {
        return;
    }
    make_frames(loader, node, find_picture(loader, &name, AT_KEY, sprite->id), sprite);
    if (sprite->size.x > MAX_SIDE || sprite->size.y > MAX_SIDE) {
        loader_error(loader, node, "limit", "this makes the sprite %.0fx%.0f; the limit is %d logical pixels a side",
                     (double)sprite->size.x, (double)sprite->size.y, MAX_SIDE);
    }
}

static const Field sprite_fields[] = {
    FIELD_ID(SpriteDef, id),
    FIELD_FLOAT(SpriteDef, width, "width", .max = MAX_SIDE,
                .help = "One frame's width in logical pixels. 0 takes it from the image."),
    FIELD_FLOAT(SpriteDef, height, "height", .max = MAX_SIDE,
                .help = "One frame's height in logical pixels. 0 takes it from the image."),
    FIELD_FLOAT(SpriteDef, scale, "scale", .initial = 1, .min = 0.01, .max = 100,
                .help = "How many of the image's pixels make one logical pixel, if no size is given."),
    FIELD_POINT(
        SpriteDef, anchor, "anchor",
        .help = "The point of the sprite that is drawn at the object's position, from 0 to 1. By default the centre."),
    FIELD_INT(SpriteDef, strip_frames, "frames", .initial = 1, .min = 1, .max = 1024,
              .help = "How many equal frames lie side by side in the image."),
    FIELD_INT(SpriteDef, steps_per_frame, "stepsPerFrame", .initial = 6, .min = 1, .max = 100000,
              .help = "How many steps each frame of an animation is shown for."),
    FIELD_FLAG(SpriteDef, smooth, "smooth",
               .help = "If true, the picture is smoothed when it is scaled. If false, its pixels stay sharp. By "
                       "default it is smooth, unless `game.pixelArt` is true."),
    FIELD_DERIVED(SpriteDef, has_smooth),
    FIELD_DERIVED(SpriteDef, frames),
    FIELD_DERIVED(SpriteDef, size),
};

static const Shape sprite_shape = {SHAPE(SpriteDef, sprite_fields), .finish = finish_sprite};

static int32_t resolve_sprite(Loader *loader, const Node *name)
{
    const char *clean = pack_clean_path(loader, name, AT_VALUE, sprite_table.folder);
    if (!clean) {
        return NONE;
    }
    int32_t index = content_find(loader->content, &sprite_table, clean);
    const Picture *picture = find_picture(loader, name, AT_VALUE, clean);
    if (index != NONE) {
        return index;
    }
    const Assets *assets = loader->content->assets;
    SpriteDef *sprite = ARENA_NEW(loader->arena, SpriteDef, 1);
    shape_defaults(&sprite_shape, sprite);
    sprite->id = picture ? assets->picture_names.items[picture - assets->pictures] : clean;
    make_frames(loader, NULL, picture, sprite);
    return loader_add(loader, &sprite_table, sprite->id, sprite);
}

static void export_sprite(const void *value, json_t *json)
{
    const SpriteDef *sprite = value;
    json_object_set_new(json, "width", encode_float(sprite->size.x));
    json_object_set_new(json, "height", encode_float(sprite->size.y));
}

const TableType sprite_table = {
    .name = "sprites",
    .noun = "sprite",
    .help = "The sizes, anchors and frames of pictures that need more than the defaults. An id is the picture's name.",
    .shape = &sprite_shape,
    .folder = "images/",
    .warn_unused = true,
    .resolve = resolve_sprite,
    .export_entry = export_sprite,
};

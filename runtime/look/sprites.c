// Declares the keys of the `sprites` table, and works out each sprite's frames and size.
#include "look/sprites.h"

#include "content/assets/atlas.h"
#include "content/assets/sheets/missing_part.h"
#include "content/decode.h"
#include "content/encode.h"

enum { MAX_SIDE = 16384, LONGEST_FRAME = 100000 };

// The frames of a sprite that is being made.
typedef struct {
    Frame *items;
    int32_t count;
} Frames;

static int32_t find_or_add(Loader *loader, const Node *where, const char *name);

// Returns the sprite at an index with its frames made, or NULL if it has an error. An entry that another entry needs is
// read ahead of its turn.
static const SpriteDef *made_sprite(Loader *loader, int32_t index)
{
    if (index == NONE) {
        return NULL;
    }
    loader_table(loader, &sprite_table)->entries[index].used = true;
    Entry entry = loader_table(loader, &sprite_table)->entries[index];
    const SpriteDef *sprite = entry.value;
    if (!sprite->is_begun && entry.node) {
        decode_over(loader, entry.node, sprite_table.shape, entry.value);
    }
    return sprite->frames.count > 0 ? sprite : NULL;
}

// `picture` is NULL for one that is missing.
static Frame frame_of(const Assets *assets, const Picture *picture, const SpriteDef *sprite)
{
    Vec2 stand_in = {SPRITE_STAND_IN_SIDE * (float)sprite->strip_frames, SPRITE_STAND_IN_SIDE};
    Frame frame = picture && picture->frame.size.x > 0
                      ? picture->frame
                      : (Frame){.image = NONE, .size = stand_in, .placed = {0, 0, 1, 1}, .anchor = {0.5F, 0.5F}};
    if (frame.image != NONE && !assets->images[frame.image].file.path) {
        frame.image = NONE; // a mod's file is damaged; the frame keeps the size of the picture that it replaced
    }
    return frame;
}

static Frames take_picture(Loader *loader, const Picture *picture, SpriteDef *sprite)
{
    const Assets *assets = loader->content->assets;
    int32_t length = picture ? picture->length : 0;
    Frames frames = {ARENA_NEW(loader->arena, Frame, length > 0 ? length : 1), length > 0 ? length : 1};
    for (int32_t i = 0; i < frames.count; i++) {
        frames.items[i] = frame_of(assets, length > 0 ? &assets->pictures[picture->sequence[i]] : picture, sprite);
    }
    const char *sheet = picture ? picture->sheet : NULL;
    if (!sheet && length == 0 && frames.items->image != NONE) {
        sheet = assets->images[frames.items->image].sheet;
    }
    sprite->facts = (SpriteFacts){.frames = length, .loops = true, .sheet = sheet ? sheet : ""};
    if (picture) {
        sprite->facts.durations.items = picture->milliseconds;
        sprite->facts.durations.count = picture->milliseconds ? length : 0;
        sprite->facts.steps_per_frame = picture->steps_per_frame;
        sprite->facts.loops = !picture->plays_once;
    }
    return frames;
}

// Gives a sprite the settings of another, where its own entry has none.
static void inherit_settings(SpriteDef *sprite, const SpriteDef *parent)
{
    if (!sprite->has_anchor) {
        sprite->has_anchor = parent->has_anchor;
        sprite->anchor = parent->anchor;
    }
    if (!sprite->has_smooth) {
        sprite->has_smooth = parent->has_smooth;
        sprite->smooth = parent->smooth;
    }
    if (sprite->facts.steps_per_frame == 0) {
        sprite->facts.steps_per_frame = parent->facts.steps_per_frame;
    }
}

// Makes a sprite that is another name for `original`.
static Frames take_sprite(Loader *loader, const SpriteDef *original, const char *sheet, SpriteDef *sprite)
{
    sprite->facts = original->facts;
    sprite->facts.sheet = sheet ? sheet : original->facts.sheet;
    inherit_settings(sprite, original);
    return (Frames){arena_copy(loader->arena, original->frames.items, (size_t)original->frames.count * sizeof(Frame)),
                    original->frames.count};
}

// Returns the frames of the picture at an index, which may be NONE. Sets `zoom` if the sheet's entry resizes them.
static Frames gather_frames(Loader *loader, const Node *where, int32_t index, SpriteDef *sprite)
{
    if (index == NONE) {
        return take_picture(loader, NULL, sprite);
    }
    // Reading another entry can add pictures, and so move this one.
    Picture picture = loader->content->assets->pictures[index];
    const char *name = picture.same_as ? picture.same_as : atlas_picture_name(loader->content->assets, index);
    if (text_compare_folded(name, sprite->id) != 0) {
        const SpriteDef *original = made_sprite(loader, find_or_add(loader, where, name));
        return original ? take_sprite(loader, original, picture.sheet, sprite) : take_picture(loader, NULL, sprite);
    }
    Frames frames = take_picture(loader, &picture, sprite);
    bool is_part = picture.sheet && text_compare_folded(picture.sheet, sprite->id) != 0;
    const SpriteDef *sheet =
        is_part ? made_sprite(loader, content_find(loader->content, &sprite_table, picture.sheet)) : NULL;
    if (sheet) {
        inherit_settings(sprite, sheet);
        sprite->zoom = sheet->zoom;
    }
    return frames;
}

static Frames cut_grid(Loader *loader, const Node *entry, int32_t index, Frames whole, SpriteDef *sprite)
{
    if (sprite->facts.frames > 0) {
        loader_error(loader, node_at(entry, "grid"), "bad-grid",
                     "this sprite is an animation already; a \"grid\" cuts an image, or one frame of an atlas");
    }
    bool is_there = index != NONE && whole.items->image != NONE;
    bool has_size = index != NONE && loader->content->assets->pictures[index].frame.size.x > 0;
    Picture cells =
        sheet_grid_cut(loader, entry, sprite->id, &sprite->grid, is_there || has_size ? *whole.items : (Frame){0});
    if (node_get(entry, "frames") && sprite->strip_frames > cells.length && is_there) {
        loader_error(loader, node_at(entry, "frames"), "bad-grid", "this asks for %d frames, but the grid has %d cells",
                     sprite->strip_frames, cells.length);
    } else if (node_get(entry, "frames") && sprite->strip_frames < cells.length) {
        cells.length = sprite->strip_frames;
    }
    return take_picture(loader, &cells, sprite);
}

static Frames cut_strip(Loader *loader, const Node *entry, Frame whole, const SpriteDef *sprite)
{
    Vec2 kept = rect_size(whole.placed);
    if (sprite->facts.frames > 0 || whole.rotated || kept.x < 1 || kept.y < 1) {
        loader_error(loader, node_at(entry, "frames"), "bad-strip",
                     "an animation, or a rotated or trimmed frame of an atlas, cannot be cut into \"frames\"");
    }
    int32_t count = sprite->strip_frames;
    Frame *frames = ARENA_NEW(loader->arena, Frame, count);
    for (int32_t i = 0; i < count; i++) {
        frames[i] = whole;
        frames[i].size.x /= (float)count;
        frames[i].source.left = float_mix(whole.source.left, whole.source.right, (float)i / (float)count);
        frames[i].source.right = float_mix(whole.source.left, whole.source.right, (float)(i + 1) / (float)count);
    }
    return (Frames){frames, count};
}

// The files may have changed since the replay was recorded, or be gone. The frames that are there then go round.
static Frames follow_recording(Loader *loader, const SpriteFacts *recorded, Frames frames, SpriteDef *sprite)
{
    sprite->facts = *recorded;
    int32_t count = recorded->frames > 0 ? recorded->frames : sprite->strip_frames;
    Frame *items = ARENA_NEW(loader->arena, Frame, count);
    for (int32_t i = 0; i < count; i++) {
        items[i] = frames.items[i % frames.count];
    }
    return (Frames){items, count};
}

// Notes the animations of a sheet. A sheet that has none is of no use to an animator.
static void list_animations(const Assets *assets, SpriteDef *sprite)
{
    const Names *own = atlas_find_animations(assets, sprite->id);
    sprite->facts.animations.items = own ? own->items : NULL;
    sprite->facts.animations.count = own ? own->count : 0;
    if (!atlas_find_animations(assets, sprite->facts.sheet)) {
        sprite->facts.sheet = "";
    }
}

static void set_timing(Loader *loader, const Node *entry, SpriteDef *sprite)
{
    SpriteFacts *facts = &sprite->facts;
    if (node_get(entry, "stepsPerFrame")) {
        facts->steps_per_frame = sprite->steps_per_frame;
    }
    if (facts->steps_per_frame > 0) {
        sprite->steps_per_frame = facts->steps_per_frame;
        facts->durations.count = 0;
    }
    sprite->timing = (Timing){.steps_per_frame = sprite->steps_per_frame};
    if (facts->durations.count > 0) {
        int64_t *starts = ARENA_NEW(loader->arena, int64_t, facts->durations.count + 1);
        for (int32_t i = 0; i < facts->durations.count; i++) {
            starts[i + 1] = starts[i] + (int64_t)facts->durations.items[i] * TICKS_IN_A_MILLISECOND;
        }
        sprite->timing.starts.items = starts;
        sprite->timing.starts.count = facts->durations.count + 1;
    }
}

// Sets the first frame to the size that the entry asks for, and scales the other frames in proportion.
static void resize(const Node *entry, SpriteDef *sprite, Frames frames)
{
    Vec2 natural = frames.items[0].size;
    Vec2 size = {sprite->width, sprite->height};
    if (size.x == 0 && size.y == 0) {
        size = node_get(entry, "scale") ? (Vec2){natural.x / sprite->scale, natural.y / sprite->scale}
                                        : vec_multiply(natural, sprite->zoom);
    }
    size.x = size.x > 0 ? size.x : natural.x * size.y / natural.y;
    size.y = size.y > 0 ? size.y : natural.y * size.x / natural.x;
    for (int32_t i = 0; i < frames.count; i++) {
        Frame *frame = &frames.items[i];
        frame->size = (Vec2){frame->size.x / natural.x * size.x, frame->size.y / natural.y * size.y};
        frame->anchor = sprite->has_anchor ? sprite->anchor : frame->anchor;
    }
    sprite->size = size;
    sprite->zoom = (Vec2){size.x / natural.x, size.y / natural.y};
}

// `entry` is NULL for a sprite that no file declares, and `picture` is NONE for one whose image is missing.
static void make_sprite(Loader *loader, const Node *where, const Node *entry, int32_t picture, SpriteDef *sprite)
{
    SpriteFacts recorded = sprite->facts;
    sprite->is_begun = true;
    sprite->zoom = (Vec2){1, 1};
    Frames frames = gather_frames(loader, where, picture, sprite);
    if (sprite->grid.cell.x > 0) {
        frames = cut_grid(loader, entry, picture, frames, sprite);
    } else if (sprite->strip_frames > 1) {
        frames = cut_strip(loader, entry, frames.items[0], sprite);
    }
    // A part of a sheet that has nothing under "recorded" was missing or a still picture when the replay was played.
    bool is_of_sheet = sprite->facts.sheet[0];
    list_animations(loader->content->assets, sprite);
    if (loader->is_recorded && (node_get(entry, "recorded") || is_of_sheet)) {
        frames = follow_recording(loader, &recorded, frames, sprite);
    } else if (loader->is_recorded) {
        sprite->facts = (SpriteFacts){.loops = true, .sheet = ""};
    }
    loader_spend(loader, where, frames.count);
    set_timing(loader, entry, sprite);
    resize(entry, sprite, frames);
    sprite->frames.items = frames.items;
    sprite->frames.count = frames.count;
    if (sprite->size.x > MAX_SIDE || sprite->size.y > MAX_SIDE) {
        loader_error(loader, where, "limit", "this makes the sprite %.0fx%.0f; the limit is %d logical pixels a side",
                     (double)sprite->size.x, (double)sprite->size.y, MAX_SIDE);
    }
}

// Returns the index of a picture, or NONE after reporting that it is missing.
static int32_t find_picture(Loader *loader, const Node *where, Mark mark, const char *name)
{
    const Assets *assets = loader->content->assets;
    int32_t index = atlas_find_picture(loader, name);
    if (index == NONE) {
        assets_report_missing(loader, where, name, &assets->picture_names, "image", sheet_explain_missing_part);
    } else if (text_compare_folded(assets->picture_names.items[index], name) == 0) {
        loader_check_case(loader, where->origin, mark, name, assets->picture_names.items[index]);
    }
    const Picture *picture = index == NONE ? NULL : &assets->pictures[index];
    if (picture && picture->rival && picture->origin && !loader->is_recorded) {
        loader_report(loader, (Problem){SEVERITY_WARNING, "duplicate-picture", where->origin, mark, NULL},
                      "\"%s\" is the picture at %s, but the one at %s has this name too; write the name of the sheet "
                      "that you mean, then a slash, then a tag or the number of a frame",
                      name, loader_place(loader, picture->origin), loader_place(loader, picture->rival));
    }
    return index;
}

// The entry "hero" comes before the entry "hero.png", but it needs the grid that the latter declares.
static void cut_namesake_first(Loader *loader, const char *id)
{
    for (const char *const *ending = atlas_image_endings; *ending; ending++) {
        int32_t index =
            content_find(loader->content, &sprite_table, arena_format(&loader->scratch, "%s%s", id, *ending));
        if (index != NONE && node_get(content_table(loader->content, &sprite_table)->entries[index].node, "grid")) {
            made_sprite(loader, index);
        }
    }
}

static void finish_sprite(Loader *loader, const Node *node, void *value)
{
    SpriteDef *sprite = value;
    if (sprite->is_begun || !loader_spend(loader, node, 1)) {
        return;
    }
    if (node_get(node, "recorded") && !loader->is_recorded) {
        loader_error(loader, node_at(node, "recorded"), "misplaced-key",
                     "only a replay's content has \"recorded\"; remove it");
    }
    sprite->is_begun = true;
    sprite->has_smooth = node_get(node, "smooth") != NULL;
    sprite->has_anchor = node_get(node, "anchor") != NULL;
    cut_namesake_first(loader, sprite->id);
    make_sprite(loader, node, node, find_picture(loader, node, AT_KEY, sprite->id), sprite);
}

static const Field facts_fields[] = {
    FIELD_INT(SpriteFacts, frames, "frames", .max = GRID_MOST_CELLS, .help = "The number of frames in the animation."),
    FIELD_LIST(SpriteFacts, durations, "durations", .of = FIELD_KIND_INT, .min = 1,
               .max = ATLAS_LONGEST_FRAME_MILLISECONDS, .help = "How long each frame lasts, in milliseconds."),
    FIELD_INT(SpriteFacts, steps_per_frame, "stepsPerFrame", .max = LONGEST_FRAME,
              .help = "How many steps each frame lasts, or 0 if the sheet does not say."),
    FIELD_FLAG(SpriteFacts, loops, "loop", .initial = true, .help = "Whether the animation repeats."),
    FIELD_TEXT(SpriteFacts, sheet, "sheet", .help = "The sheet that the sprite is a part of."),
    FIELD_LIST(SpriteFacts, animations, "animations", .of = FIELD_KIND_TEXT,
               .help = "The names of the animations, if the sprite is a sheet."),
};

static const Shape facts_shape = {SHAPE(SpriteFacts, facts_fields)};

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
              .help = "How many equal frames lie side by side in the image. With a `grid`, how many of its cells the "
                      "sprite plays."),
    FIELD_INT(SpriteDef, steps_per_frame, "stepsPerFrame", .initial = 6, .min = 1, .max = LONGEST_FRAME,
              .help = "How many steps each frame of an animation is shown for. If you give it, it replaces the "
                      "durations in an Aseprite sheet."),
    FIELD_EMBED(SpriteDef, grid, &sheet_grid_shape),
    FIELD_FLAG(SpriteDef, smooth, "smooth",
               .help = "If true, the picture is smoothed when it is scaled. If false, its pixels stay sharp. By "
                       "default it is smooth, unless `game.pixelArt` is true."),
    FIELD_STRUCT(SpriteDef, facts, "recorded", .shape = &facts_shape,
                 .help = "In a replay's content, what the sprite took from its sheet. A pack does not write this key."),
    FIELD_DERIVED(SpriteDef, has_smooth),
    FIELD_DERIVED(SpriteDef, has_anchor),
    FIELD_DERIVED(SpriteDef, is_begun),
    FIELD_DERIVED(SpriteDef, timing),
    FIELD_DERIVED(SpriteDef, zoom),
    FIELD_DERIVED(SpriteDef, frames),
    FIELD_DERIVED(SpriteDef, size),
};

static const Shape sprite_shape = {SHAPE(SpriteDef, sprite_fields), .finish = finish_sprite};

static int32_t add_sprite(Loader *loader, const Node *where, const char *name, int32_t picture)
{
    const char *proper = picture == NONE ? name : atlas_picture_name(loader->content->assets, picture);
    SpriteDef *sprite = ARENA_NEW(loader->arena, SpriteDef, 1);
    shape_defaults(&sprite_shape, sprite);
    sprite->id = text_compare_folded(proper, name) == 0 ? proper : arena_format(loader->arena, "%s", name);
    int32_t index = loader_add(loader, &sprite_table, sprite->id, sprite);
    make_sprite(loader, where, NULL, loader->values_left >= 0 ? picture : NONE, sprite);
    return index;
}

// Returns the index of a sprite that a sheet names, so its name needs no checks.
static int32_t find_or_add(Loader *loader, const Node *where, const char *name)
{
    int32_t index = content_find(loader->content, &sprite_table, name);
    return index != NONE ? index : add_sprite(loader, where, name, atlas_find_picture(loader, name));
}

static int32_t resolve_sprite(Loader *loader, const Node *name)
{
    const char *clean = pack_clean_path(loader, name, AT_VALUE, sprite_table.folder);
    if (!clean) {
        return NONE;
    }
    int32_t index = content_find(loader->content, &sprite_table, clean);
    int32_t picture = find_picture(loader, name, AT_VALUE, clean);
    return index != NONE ? index : add_sprite(loader, name, clean, picture);
}

const SpriteDef *sprite_find_sheet(Loader *loader, const Node *where, const SpriteDef *sprite)
{
    if (sprite->facts.animations.count == 0 && sprite->facts.sheet[0]) {
        sprite = made_sprite(loader, find_or_add(loader, where, sprite->facts.sheet));
    }
    return sprite && sprite->facts.animations.count > 0 ? sprite : NULL;
}

int32_t sprite_find_animation(Loader *loader, const Node *where, const SpriteDef *sheet, const char *name)
{
    int32_t index = find_or_add(loader, where, atlas_part_name(&loader->scratch, sheet->id, name));
    made_sprite(loader, index);
    return index;
}

static json_t *export_facts(const SpriteFacts *facts)
{
    json_t *durations = json_array();
    json_t *animations = json_array();
    for (int32_t i = 0; i < facts->durations.count; i++) {
        json_array_append_new(durations, json_integer(facts->durations.items[i]));
    }
    for (int32_t i = 0; i < facts->animations.count; i++) {
        json_array_append_new(animations, json_string(facts->animations.items[i]));
    }
    // No clip reaches as far as the limit on `frames`.
    return json_pack("{sisosisbssso}", "frames", facts->frames < GRID_MOST_CELLS ? facts->frames : GRID_MOST_CELLS,
                     "durations", durations, "stepsPerFrame", facts->steps_per_frame, "loop", facts->loops, "sheet",
                     facts->sheet, "animations", animations);
}

static void export_sprite(const void *value, json_t *json)
{
    const SpriteDef *sprite = value;
    json_object_set_new(json, "width", encode_float(sprite->size.x));
    json_object_set_new(json, "height", encode_float(sprite->size.y));
    json_object_del(json, "recorded");
    // A sprite that has no entry of its own may have taken its pace from the entry of its sheet.
    bool has_other_pace = sprite->facts.steps_per_frame > 0 && !json_object_get(json, "stepsPerFrame");
    if (sprite->facts.frames > 0 || sprite->facts.sheet[0] || sprite->facts.animations.count > 0 || has_other_pace) {
        json_object_set_new(json, "recorded", export_facts(&sprite->facts));
    }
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

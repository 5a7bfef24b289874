// Turns Aseprite's timeline and tags into animations, and its slices into pictures and anchors.
//
// A tag or a slice that cannot be used is only a warning, because the sheet's frames still work without it.
#include "content/assets/sheets/aseprite.h"

#include "content/assets/atlas.h"

#include <stdlib.h>
#include <string.h>

enum { USUAL_MILLISECONDS = 100 };

typedef struct {
    Loader *loader;
    const char *sheet;
    const AsepriteFrame *frames;
    int32_t count;
    int32_t *cells; // each frame's index among the pictures
    int32_t *milliseconds;
    Names parts; // the names that tags and slices have taken
} Timeline;

typedef struct {
    const char *word;
    bool starts_at_end, bounces;
} Direction;

static const Direction directions[] = {
    {"forward", false, false}, {"reverse", true, false}, {"pingpong", false, true}, {"pingpong_reverse", true, true}};

static const Node *list_in_meta(const Node *top, const char *key)
{
    static const Node empty = {.kind = NODE_LIST};
    const Node *list = node_get(node_get(top, "meta"), key);
    return list && list->kind == NODE_LIST ? list : &empty;
}

bool aseprite_is_author_of(const Node *top)
{
    const Node *frames = node_get(top, "frames");
    return list_in_meta(top, "frameTags")->origin || list_in_meta(top, "slices")->origin ||
           (frames && frames->count > 0 && node_get(frames->children, "duration"));
}

static bool differ_in_last_number(const char *a, const char *b)
{
    static const char digits[] = "0123456789";
    for (; *a && *a == *b; a++) {
        b++;
    }
    a += strspn(a, digits);
    b += strspn(b, digits);
    return strcmp(a, b) == 0 && !strpbrk(a, digits);
}

static int compare_frames(const void *left, const void *right)
{
    const AsepriteFrame *a = left;
    const AsepriteFrame *b = right;
    int order = atlas_compare_names(a->name, b->name);
    return order != 0 ? order : a->node->origin->index - b->node->origin->index;
}

void aseprite_sort_by_number(AsepriteFrame *frames, int32_t count)
{
    for (int32_t i = 1; i < count; i++) {
        if (!differ_in_last_number(frames[0].name, frames[i].name)) {
            return;
        }
    }
    qsort(frames, (size_t)count, sizeof *frames, compare_frames);
}

// Returns a member's whole number from 0 up, which Aseprite may write in quotes. Returns `absent` if there is no such
// member, and NONE for any other value.
static int32_t count_at(const Node *object, const char *key, int32_t absent)
{
    const Node *member = node_get(object, key);
    int32_t number = NONE;
    if (!member) {
        return absent;
    }
    if (member->kind == NODE_TEXT) {
        return text_to_number(member->text, &number) ? number : NONE;
    }
    bool is_count = member->kind == NODE_NUMBER && member->number >= 0 && member->number < FIELD_LIMIT;
    return is_count ? (int32_t)round(member->number) : NONE;
}

static int32_t read_duration(Loader *loader, const Node *frame)
{
    int32_t duration = count_at(frame, "duration", USUAL_MILLISECONDS);
    if (duration >= 1 && duration <= ATLAS_LONGEST_FRAME_MILLISECONDS) {
        return duration;
    }
    loader_warn(loader, node_at(frame, "duration"), "bad-animation",
                "\"duration\" must be from 1 to %d milliseconds; this frame lasts %d", ATLAS_LONGEST_FRAME_MILLISECONDS,
                USUAL_MILLISECONDS);
    return USUAL_MILLISECONDS;
}

static float coordinate(const Node *object, const char *key)
{
    const Node *member = node_get(object, key);
    return member ? (float)fmax(fmin(member->number, ASSETS_MAX_IMAGE_SIDE), -ASSETS_MAX_IMAGE_SIDE) : 0;
}

static Vec2 pair_of(const Node *object, const char *x, const char *y)
{
    return (Vec2){coordinate(object, x), coordinate(object, y)};
}

// Slices are measured on the untrimmed frame, in the sheet's pixels.
static Vec2 share_of_canvas(const AsepriteFrame *frame, Vec2 point)
{
    const Node *size = node_get(frame->node, "sourceSize");
    Vec2 canvas = pair_of(size ? size : node_get(frame->node, "frame"), "w", "h");
    return (Vec2){point.x / float_max(canvas.x, 1), point.y / float_max(canvas.y, 1)};
}

static const Node *first_key(const Node *slice)
{
    const Node *keys = node_get(slice, "keys");
    return keys && keys->kind == NODE_LIST && keys->count > 0 ? keys->children : NULL;
}

// Returns the keys of the only slice that has a pivot, or NULL. Several pivots belong to several pictures.
static const Node *find_pivot_keys(const Node *slices)
{
    const Node *keys = NULL;
    for (int32_t i = 0; i < slices->count; i++) {
        if (node_get(first_key(&slices->children[i]), "pivot")) {
            if (keys) {
                return NULL;
            }
            keys = node_get(&slices->children[i], "keys");
        }
    }
    return keys;
}

// A mod's sheet is drawn at the size of the sheet that it replaces, so that new art never changes the game.
static Vec2 zoom_to_former_size(const Timeline *timeline)
{
    Loader *loader = timeline->loader;
    const Assets *assets = loader->content->assets;
    int32_t former = atlas_find_picture(loader, timeline->sheet);
    const Picture *sheet = former == NONE ? NULL : &assets->pictures[former];
    Vec2 size = timeline->frames->frame.size;
    Vec2 kept = sheet && sheet->milliseconds ? assets->pictures[sheet->sequence[0]].frame.size : size;
    return size.x > 0 && kept.x > 0 ? (Vec2){kept.x / size.x, kept.y / size.y} : (Vec2){1, 1};
}

// A key of a slice holds from its frame until the next key.
static void add_cells(Timeline *timeline, const Node *pivot_keys)
{
    Vec2 zoom = zoom_to_former_size(timeline);
    int32_t key = 0;
    for (int32_t i = 0; i < timeline->count; i++) {
        const AsepriteFrame *read = &timeline->frames[i];
        Frame frame = read->frame;
        frame.size = vec_multiply(frame.size, zoom);
        while (pivot_keys && key + 1 < pivot_keys->count && count_at(&pivot_keys->children[key + 1], "frame", 0) <= i) {
            key++;
        }
        if (pivot_keys) {
            const Node *current = &pivot_keys->children[key];
            frame.anchor = share_of_canvas(read, vec_add(pair_of(node_get(current, "bounds"), "x", "y"),
                                                         pair_of(node_get(current, "pivot"), "x", "y")));
        }
        timeline->cells[i] = atlas_put_cell(timeline->loader, timeline->sheet, i, frame);
        timeline->milliseconds[i] = read_duration(timeline->loader, read->node);
    }
}

// Returns the name of a tag or a slice, or NULL after reporting that no sprite can have it.
static const char *read_name(const Timeline *timeline, const Node *node, const char *noun)
{
    const char *name = node_get_text(node, "name");
    if (name && atlas_is_part_name(name)) {
        return name;
    }
    loader_warn(timeline->loader, node_at(node, "name"), "bad-animation",
                "this %s is ignored; give it a \"name\" that has no backslash or \"..\" in it", noun);
    return NULL;
}

static const Direction *read_direction(Loader *loader, const Node *tag)
{
    const char *word = node_get(tag, "direction") ? node_get_text(tag, "direction") : directions->word;
    for (int32_t i = 0; word && i < COUNT_OF(directions); i++) {
        if (text_compare_folded(word, directions[i].word) == 0) {
            return &directions[i];
        }
    }
    loader_warn(loader, node_at(tag, "direction"), "bad-animation",
                "\"direction\" must be forward, reverse, pingpong or pingpong_reverse; this tag plays forward");
    return directions;
}

// Returns how many frames a tag shows before it loops or ends. A bouncing tag shows the frame at which it turns once,
// and each of its repeats is one way.
static int64_t count_shown(const Direction *direction, int64_t span, int64_t repeats)
{
    if (!direction->bounces || span == 1) {
        return repeats > 0 ? span * repeats : span;
    }
    return repeats > 0 ? (span - 1) * repeats + 1 : (span - 1) * 2;
}

static Picture play_tag(const Timeline *timeline, const Direction *direction, int32_t from, int32_t to, int32_t length)
{
    int32_t *sequence = ARENA_NEW(timeline->loader->arena, int32_t, length);
    int32_t *milliseconds = ARENA_NEW(timeline->loader->arena, int32_t, length);
    int32_t start = direction->starts_at_end ? to : from;
    int32_t way = direction->starts_at_end ? -1 : 1;
    for (int32_t i = 0, frame = start; i < length; i++) {
        sequence[i] = timeline->cells[frame];
        milliseconds[i] = timeline->milliseconds[frame];
        bool is_at_end = frame == (way > 0 ? to : from);
        bool turns = is_at_end && direction->bounces && from < to;
        way = turns ? -way : way;
        frame = is_at_end && !turns ? start : frame + way;
    }
    return (Picture){.frame = {.image = NONE}, .sequence = sequence, .length = length, .milliseconds = milliseconds};
}

static void add_tag(Timeline *timeline, const Node *tag)
{
    Loader *loader = timeline->loader;
    const char *name = read_name(timeline, tag, "tag");
    if (!name) {
        return;
    }
    int32_t from = count_at(tag, "from", NONE);
    int32_t to = count_at(tag, "to", NONE);
    int32_t repeats = count_at(tag, "repeat", 0);
    const Direction *direction = read_direction(loader, tag);
    int64_t length = count_shown(direction, (int64_t)to - from + 1, repeats);
    if (from == NONE || to < from || to >= timeline->count) {
        loader_warn(loader, node_at(tag, "to"), "bad-animation",
                    "the tag \"%s\" is ignored: its \"from\" and \"to\" must be in order, and from 0 to %d; export all "
                    "frames, without \"Ignore Empty\"",
                    name, timeline->count - 1);
    } else if (repeats == NONE || length > ATLAS_MOST_FRAMES) {
        loader_warn(loader, node_at(tag, "repeat"), "bad-animation",
                    "the tag \"%s\" is ignored: its \"repeat\" must be a whole number with which it shows at most %d "
                    "frames; without \"repeat\" it loops for ever",
                    name, ATLAS_MOST_FRAMES);
    } else if (names_find(&timeline->parts, name) != NONE) {
        loader_warn(loader, node_at(tag, "name"), "duplicate-picture",
                    "this tag is ignored, because an earlier one is also named \"%s\"; rename one", name);
    } else if (loader_spend(loader, tag, length)) {
        Picture animation = play_tag(timeline, direction, from, to, (int32_t)length);
        animation.plays_once = repeats > 0;
        animation.origin = tag->origin;
        names_add(&timeline->parts, &loader->scratch, name);
        atlas_put_part(loader, timeline->sheet, name, animation, true);
    }
}

// Artists often mark an area of an animation with a slice that has its tag's name. The name then stays the tag's.
static void add_slice(Timeline *timeline, const Node *slice)
{
    Loader *loader = timeline->loader;
    const char *name = read_name(timeline, slice, "slice");
    if (!name || names_find(&timeline->parts, name) != NONE) {
        return;
    }
    const Node *key = first_key(slice);
    int32_t number = count_at(key, "frame", 0);
    Vec2 size = pair_of(node_get(key, "bounds"), "w", "h");
    if (number == NONE || number >= timeline->count || size.x < 1 || size.y < 1) {
        loader_warn(
            loader, slice, "bad-animation",
            "the slice \"%s\" is ignored: its first key needs \"bounds\" with a size, and a \"frame\" from 0 to %d",
            name, timeline->count - 1);
        return;
    }
    const AsepriteFrame *read = &timeline->frames[number];
    Rect part = rect_at(share_of_canvas(read, pair_of(node_get(key, "bounds"), "x", "y")), share_of_canvas(read, size));
    Frame frame = atlas_crop_frame(&loader->content->assets->pictures[timeline->cells[number]].frame, part);
    Vec2 pivot = pair_of(node_get(key, "pivot"), "x", "y");
    frame.anchor = node_get(key, "pivot") ? (Vec2){pivot.x / size.x, pivot.y / size.y} : (Vec2){0.5F, 0.5F};
    names_add(&timeline->parts, &loader->scratch, name);
    atlas_put_part(loader, timeline->sheet, name, (Picture){.frame = frame, .origin = slice->origin}, true);
}

// With "Split Layers", Aseprite writes the whole timeline once for each layer, with the layer in each frame's name.
static void check_layers(const Timeline *timeline, const Node *layers)
{
    const char *first = strrchr(timeline->frames[0].name, '(');
    const char *last = strrchr(timeline->frames[timeline->count - 1].name, '(');
    if (layers->count > 1 && first && last && strncmp(first, last, strcspn(first, ")") + 1) != 0) {
        loader_warn(timeline->loader, layers, "bad-animation",
                    "each layer has frames of its own, so the tags show only the first layer; export the sheet without "
                    "\"Split Layers\"");
    }
}

void aseprite_read(Loader *loader, const char *sheet, const Node *top, const AsepriteFrame *frames, int32_t count)
{
    assert(count > 0);
    const Node *tags = list_in_meta(top, "frameTags");
    const Node *slices = list_in_meta(top, "slices");
    Timeline timeline = {.loader = loader,
                         .sheet = sheet,
                         .frames = frames,
                         .count = count,
                         .cells = ARENA_NEW(loader->arena, int32_t, count),
                         .milliseconds = ARENA_NEW(loader->arena, int32_t, count)};
    add_cells(&timeline, find_pivot_keys(slices));
    atlas_put_sheet(loader, sheet,
                    (Picture){.frame = {.image = NONE},
                              .sequence = timeline.cells,
                              .length = count,
                              .milliseconds = timeline.milliseconds,
                              .origin = node_at(top, "frames")->origin});
    for (int32_t i = 0; i < tags->count; i++) {
        add_tag(&timeline, &tags->children[i]);
    }
    for (int32_t i = 0; i < slices->count; i++) {
        add_slice(&timeline, &slices->children[i]);
    }
    if (tags->count > 0) {
        check_layers(&timeline, list_in_meta(top, "layers"));
    }
}

// Finds an atlas's images, measures its frames, and decides which picture gets each name.
#include "content/assets/atlas.h"

#include "base/file.h"

#include <string.h>

static const char digits[] = "0123456789";
static const char *const atlas_endings[] = {".json", ".xml", NULL};
const char *const atlas_image_endings[] = {".png", ".jpg", ".jpeg", ".jfif", NULL};

// Cuts one of `endings` off a name, and returns whether it had one.
static bool cut_ending(char *name, const char *const *endings)
{
    for (; *endings; endings++) {
        if (strlen(name) > strlen(*endings) && text_ends_with_folded(name, *endings)) {
            name[strlen(name) - strlen(*endings)] = '\0';
            return true;
        }
    }
    return false;
}

static char *with_slashes(char *path)
{
    for (char *slash = strchr(path, '\\'); slash; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    return path;
}

const char *atlas_sheet_name(Arena *arena, const char *file_name)
{
    char *name = with_slashes(text_printable(arena, file_name));
    cut_ending(name, atlas_endings);
    cut_ending(name, atlas_image_endings);
    return name;
}

// Returns a path without its "." and ".." parts. Returns "" if the path climbs above its start.
static const char *without_dots(Arena *arena, const char *path)
{
    char *plain = arena_array(arena, 1, strlen(path) + 2);
    size_t end = 0;
    for (size_t length; *path; path += length + (path[length] == '/')) {
        length = strcspn(path, "/");
        if (length == 2 && strncmp(path, "..", 2) == 0) {
            if (end == 0) {
                return "";
            }
            while (plain[--end] != '/') {
            }
        } else if (length > 1 || (length == 1 && *path != '.')) {
            plain[end] = '/';
            memcpy(plain + end + 1, path, length);
            end += length + 1;
        }
    }
    plain[end] = '\0';
    return plain + (end > 0);
}

const char *atlas_find_image(Loader *loader, const char *stem)
{
    for (const char *const *ending = atlas_image_endings; *ending; ending++) {
        const char *name = arena_format(&loader->scratch, "%s%s", stem, *ending);
        if (names_find(&loader->content->assets->image_names, name) != NONE) {
            return name;
        }
    }
    return NULL;
}

// Returns the name of the image that has the atlas's own name. It is a PNG's if there is no such image.
static const char *own_image_name(Loader *loader, const PackFile *atlas)
{
    char *stem = arena_format(&loader->scratch, "%s", atlas->name);
    cut_ending(stem, atlas_endings);
    cut_ending(stem, atlas_image_endings);
    const char *name = atlas_find_image(loader, stem);
    return name ? name : arena_format(&loader->scratch, "%s.png", stem);
}

static const char *choose_image(Loader *loader, const PackFile *atlas, const char *written, OwnImage own)
{
    Arena *scratch = &loader->scratch;
    const char *own_name = own_image_name(loader, atlas);
    if (!written[0]) {
        return own_name;
    }
    const char *folder = arena_text(scratch, atlas->name, (size_t)(file_base_name(atlas->name) - atlas->name));
    const char *slashed = with_slashes(arena_format(scratch, "/%s", written));
    const char *path = without_dots(scratch, slashed);
    const char *below = text_after_folded(path, "images/");
    const char *beside = arena_format(scratch, "%s%s", folder, strrchr(slashed, '/') + 1);
    const char *candidates[] = {
        own == OWN_IMAGE_FIRST ? own_name : "",
        path[0] ? arena_format(scratch, "%s%s", folder, below ? below : path) : "",
        beside,
        own == OWN_IMAGE_LAST ? own_name : "",
        without_dots(scratch, arena_format(scratch, "%s%s", folder, slashed)),
    };
    for (int32_t i = 0; i < COUNT_OF(candidates); i++) {
        if (names_find(&loader->content->assets->image_names, candidates[i]) != NONE) {
            return candidates[i];
        }
    }
    return beside;
}

AtlasPage atlas_open_page(Loader *loader, const PackFile *atlas, const Node *where, const char *written, OwnImage own)
{
    Assets *assets = loader->growing->assets;
    const char *name = choose_image(loader, atlas, written, own);
    int32_t found = assets_find(loader, where, AT_VALUE, name, &assets->image_names, "image");
    AtlasPage page = {.image = found == NONE ? NONE : assets->image_by_name[found], .scale = 1};
    if (page.image != NONE) {
        Image *image = &assets->images[page.image];
        image->is_sheet = true;
        image->sheet = atlas_sheet_name(loader->arena, atlas->name);
        page.size = (Vec2){(float)image->width, (float)image->height};
    }
    return page;
}

static Rect share_of(Rect part, Vec2 whole)
{
    return (Rect){part.left / whole.x, part.top / whole.y, part.right / whole.x, part.bottom / whole.y};
}

// A blank frame keeps its image, so that it does not count as missing. See cut_is_blank.
static void make_blank(Frame *frame)
{
    frame->source = (Rect){0};
    frame->placed = (Rect){0};
    frame->rotated = false;
}

// Packers write a frame that trimming has left empty with no size, or with an offset that has overflowed.
static bool is_blank(const PackedFrame *packed)
{
    Vec2 offset = vec_abs(packed->offset);
    return float_min(packed->size.x, packed->size.y) <= 0 || float_max(offset.x, offset.y) > ASSETS_MAX_IMAGE_SIDE;
}

Frame atlas_make_frame(Loader *loader, const AtlasPage *page, const PackedFrame *packed)
{
    Vec2 whole = packed->original.x > 0 && packed->original.y > 0 ? packed->original : packed->size;
    whole = (Vec2){float_max(whole.x, 1), float_max(whole.y, 1)};
    Frame frame = {
        .image = page->size.x > 0 ? page->image : NONE,
        .rotated = packed->rotated,
        .size = {whole.x / page->scale, whole.y / page->scale},
        .placed = share_of(rect_at(packed->offset, packed->size), whole),
        .anchor = packed->anchor,
    };
    Rect stored = rect_at(packed->corner, packed->rotated ? (Vec2){packed->size.y, packed->size.x} : packed->size);
    if (is_blank(packed)) {
        make_blank(&frame);
    } else if (frame.image == NONE) {
        return frame;
    } else if (stored.right >= page->size.x + 1 || stored.bottom >= page->size.y + 1) {
        Problem problem = {.severity = loader->missing_asset,
                           .code = "bad-image",
                           .origin = packed->node->origin,
                           .cause = packed->node->origin->source->name};
        loader_report(loader, problem, "this frame reaches outside its sheet, which is %gx%g", (double)page->size.x,
                      (double)page->size.y);
        frame.image = NONE;
    } else {
        // A packer that scales its frames rounds the page's size, so the last frame can overhang by part of a pixel.
        frame.source = share_of(stored, page->size);
        frame.source.right = float_min(frame.source.right, 1);
        frame.source.bottom = float_min(frame.source.bottom, 1);
    }
    return frame;
}

// Returns `inner` as a part of `outer`, from 0 to 1.
static Rect share_within(Rect inner, Rect outer)
{
    Rect moved = {inner.left - outer.left, inner.top - outer.top, inner.right - outer.left, inner.bottom - outer.top};
    return share_of(moved, rect_size(outer));
}

Frame atlas_crop_frame(const Frame *frame, Rect part)
{
    Frame cropped = *frame;
    cropped.size = vec_multiply(frame->size, rect_size(part));
    Rect kept = {float_max(part.left, frame->placed.left), float_max(part.top, frame->placed.top),
                 float_min(part.right, frame->placed.right), float_min(part.bottom, frame->placed.bottom)};
    if (kept.left >= kept.right || kept.top >= kept.bottom) {
        make_blank(&cropped);
        return cropped;
    }
    Rect upright = share_within(kept, frame->placed);
    Rect stored = frame->rotated ? (Rect){1 - upright.bottom, upright.left, 1 - upright.top, upright.right} : upright;
    Rect source = frame->source;
    cropped.source =
        (Rect){float_mix(source.left, source.right, stored.left), float_mix(source.top, source.bottom, stored.top),
               float_mix(source.left, source.right, stored.right), float_mix(source.top, source.bottom, stored.bottom)};
    cropped.placed = share_within(kept, part);
    return cropped;
}

static Picture *picture_named(Loader *loader, const char *name)
{
    Assets *assets = loader->growing->assets;
    int32_t index = names_find(&assets->picture_names, name);
    return index == NONE ? NULL : &assets->pictures[index];
}

static bool is_of_this_pack(const Loader *loader, const Picture *picture)
{
    return picture && picture->origin && picture->pack == loader->content->assets->pack_count;
}

static int32_t put(Loader *loader, const char *name, Picture picture)
{
    const Assets *assets = loader->content->assets;
    picture.pack = assets->pack_count;
    assets_put_picture(loader, name, picture);
    return names_find(&assets->picture_names, name);
}

static void report_clash(Loader *loader, const char *name, const Origin *first, const Origin *second)
{
    Problem problem = {.severity = SEVERITY_WARNING,
                       .code = "duplicate-picture",
                       .origin = second,
                       .mark = AT_KEY,
                       .cause = arena_format(&loader->scratch, "%s and %s", first->source->name, second->source->name)};
    loader_report(loader, problem,
                  "the name \"%s\" is also given to the picture at %s, which this one hides; rename one, or export "
                  "the frames with their folders in their names",
                  name, loader_place(loader, first));
}

int32_t atlas_put(Loader *loader, const char *name, Picture picture)
{
    assert(picture.origin);
    Picture *former = picture_named(loader, name);
    if (former && former->is_derived) {
        *former = (Picture){.frame = {.image = NONE}};
    } else if (former && picture.length > 0) {
        // An animation named after its only or first frame must not hide that frame.
        picture.frame = former->frame;
    }
    if (is_of_this_pack(loader, former) && (former->length > 0) == (picture.length > 0)) {
        if (former->is_generic || picture.is_generic) {
            picture.rival = former->origin;
        } else {
            report_clash(loader, name, former->origin, picture.origin);
        }
    }
    return put(loader, name, picture);
}

// A name that the runtime makes up never hides one that a file gives.
static void put_derived(Loader *loader, const char *name, Picture picture)
{
    const Picture *former = picture_named(loader, name);
    picture.is_derived = true;
    if (!former || former->is_derived) {
        picture.rival = is_of_this_pack(loader, former) && !former->same_as ? former->origin : NULL;
        put(loader, name, picture);
    }
}

const char *atlas_part_name(Arena *arena, const char *sheet, const char *name)
{
    return arena_format(arena, "%s/%s", atlas_sheet_name(arena, sheet), name);
}

// A cell is stored under "/SHEET/NUMBER". The slash in front keeps it apart from a frame or a tag named SHEET/NUMBER.
static const char *cell_name(Arena *arena, const char *sheet, int32_t number)
{
    return arena_format(arena, "/%s/%d", sheet, number);
}

int32_t atlas_put_cell(Loader *loader, const char *sheet, int32_t number, Frame frame)
{
    const char *name = cell_name(loader->arena, atlas_sheet_name(&loader->scratch, sheet), number);
    Picture cell = {.frame = frame, .sheet = sheet, .is_derived = true};
    if (!picture_named(loader, name)) {
        return put(loader, name, cell);
    }
    // The animations of an earlier sheet still show the earlier cell's frame. Its name now leads to the new cell.
    int32_t *index = ARENA_NEW(loader->arena, int32_t, 1);
    *index = put(loader, arena_format(loader->arena, "//%d", loader->content->assets->picture_names.count), cell);
    Picture *former = picture_named(loader, name);
    *former = (Picture){.frame = former->frame, .sequence = index, .length = 1, .sheet = sheet, .is_derived = true};
    return *index;
}

void atlas_put_sheet(Loader *loader, const char *sheet, Picture picture)
{
    const char *name = atlas_sheet_name(loader->arena, sheet);
    picture.sheet = sheet;
    put_derived(loader, name, picture);
}

bool atlas_is_part_name(const char *name)
{
    size_t length = strlen(name);
    bool climbs = strcmp(name, "..") == 0 || strncmp(name, "../", 3) == 0 || strstr(name, "/../") ||
                  (length >= 3 && strcmp(name + length - 3, "/..") == 0);
    return length > 0 && !climbs && !strchr(name, '\\');
}

static void list_animation(Loader *loader, const char *sheet, const char *name)
{
    Assets *assets = loader->growing->assets;
    int32_t count = assets->sheet_names.count;
    int32_t index = names_add(&assets->sheet_names, loader->arena, sheet);
    if (index == count) {
        ARENA_PUSH(loader->arena, assets->sheet_animations, count, (Names){0});
    }
    names_add(&assets->sheet_animations[index], loader->arena, name);
}

void atlas_put_part(Loader *loader, const char *sheet, const char *name, Picture picture, bool has_short_name)
{
    assert(picture.origin && atlas_is_part_name(name));
    const char *full_name = atlas_part_name(loader->arena, sheet, name);
    picture.sheet = sheet;
    put_derived(loader, full_name, picture);
    if (picture.length > 0 || picture.same_as) {
        list_animation(loader, sheet, name);
    }
    // The first sheet keeps a short name, so that a mod's sheet never changes what the pack means by it.
    Picture *namesake = has_short_name ? picture_named(loader, name) : NULL;
    if (has_short_name && !namesake) {
        put_derived(loader, name, (Picture){.frame = {.image = NONE}, .same_as = full_name, .origin = picture.origin});
    } else if (is_of_this_pack(loader, namesake) && namesake->same_as && !namesake->sheet) {
        namesake->rival = picture.origin;
    }
}

const Names *atlas_find_animations(const Assets *assets, const char *sheet)
{
    int32_t index = names_find(&assets->sheet_names, sheet);
    return index == NONE ? NULL : &assets->sheet_animations[index];
}

const char *atlas_picture_name(const Assets *assets, int32_t picture)
{
    const char *name = assets->picture_names.items[picture];
    return name + (name[0] == '/');
}

static int32_t find_picture_or_cell(Loader *loader, const char *name)
{
    const Names *names = &loader->content->assets->picture_names;
    int32_t index = names_find(names, name);
    index = index != NONE ? index : names_find(names, arena_format(&loader->scratch, "/%s", name));
    // A packer may put "images/" before each frame's name, and pack_clean_path has taken that off.
    return index != NONE ? index : names_find(names, arena_format(&loader->scratch, "images/%s", name));
}

int32_t atlas_find_picture(Loader *loader, const char *name)
{
    int32_t index = find_picture_or_cell(loader, name);
    if (index != NONE) {
        return index;
    }
    char *sheet = arena_format(&loader->scratch, "%s", name);
    if (cut_ending(sheet, atlas_endings)) {
        return find_picture_or_cell(loader, atlas_sheet_name(&loader->scratch, name));
    }
    char *slash = strrchr(sheet, '/');
    if (!slash) {
        return NONE;
    }
    *slash = '\0';
    return find_picture_or_cell(loader, atlas_part_name(&loader->scratch, sheet, slash + 1));
}

const char *atlas_list_animations(Arena *arena, const Text *names, int32_t count)
{
    enum { MOST_LISTED = 12 };
    const char *list = "";
    for (int32_t i = 0; i < count && i < MOST_LISTED; i++) {
        const char *joint = i == count - 1 ? " and " : ", ";
        list = arena_format(arena, "%s%s\"%s\"", list, i > 0 ? joint : "", names[i]);
    }
    return count > MOST_LISTED ? arena_format(arena, "%s and %d more", list, count - MOST_LISTED) : list;
}

// A sheet's cells have no gaps in their numbers, so this searches for the first number that is not there.
int32_t atlas_count_cells(Loader *loader, const char *sheet)
{
    int32_t low = 0;
    for (int32_t high = loader->content->assets->picture_names.count; low < high;) {
        int32_t middle = low + (high - low) / 2;
        if (picture_named(loader, cell_name(&loader->scratch, sheet, middle))) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

int atlas_compare_names(const char *a, const char *b)
{
    while (*a && *b) {
        if (strchr(digits, *a) && strchr(digits, *b)) {
            a += strspn(a, "0");
            b += strspn(b, "0");
            size_t length = strspn(a, digits);
            size_t other_length = strspn(b, digits);
            int order = length == other_length ? strncmp(a, b, length) : (length > other_length) * 2 - 1;
            if (order != 0) {
                return order;
            }
            a += length;
            b += length;
        } else if (*a == *b) {
            a++;
            b++;
        } else {
            break;
        }
    }
    return (unsigned char)*a - (unsigned char)*b;
}

// Declares the keys of a grid, counts its cells, and finds the cells of each animation.
#include "content/assets/sheets/grid.h"

#include "content/assets/atlas.h"

#include <string.h>

static const Field cell_fields[] = {
    FIELD_INT(GridPair, x, "width", .alias = "x", .required = true, .min = 1, .max = ASSETS_MAX_IMAGE_SIDE,
              .help = "The width of a cell, in the image's pixels."),
    FIELD_INT(GridPair, y, "height", .alias = "y", .required = true, .min = 1, .max = ASSETS_MAX_IMAGE_SIDE,
              .help = "The height of a cell, in the image's pixels."),
};

static const Shape cell_shape = {SHAPE(GridPair, cell_fields), .shorthand = 2, .pair = true};

static const Field gap_fields[] = {
    FIELD_INT(GridPair, x, "x", .max = ASSETS_MAX_IMAGE_SIDE, .help = "The horizontal gap, in the image's pixels."),
    FIELD_INT(GridPair, y, "y", .max = ASSETS_MAX_IMAGE_SIDE, .help = "The vertical gap, in the image's pixels."),
};

static const Shape gap_shape = {SHAPE(GridPair, gap_fields), .shorthand = 2, .pair = true};

static void finish_animation(Loader *loader, const Node *node, void *value)
{
    const GridAnimation *animation = value;
    if (!atlas_is_part_name(animation->id)) {
        loader_report(loader, (Problem){SEVERITY_ERROR, "bad-path", node->origin, AT_KEY, NULL},
                      "an animation's name cannot be empty, or have a backslash or \"..\" in it");
    }
    if (animation->cells.count > 0 && (node_get(node, "row") || node_get(node, "column") || node_get(node, "frames"))) {
        loader_error(loader, node_at(node, "cells"), "bad-grid",
                     "\"cells\" lists the frames one by one, so it cannot go with \"row\", \"column\" or \"frames\"");
    }
}

static const Field animation_fields[] = {
    FIELD_ID(GridAnimation, id),
    FIELD_INT(GridAnimation, row, "row", .max = GRID_MOST_CELLS, .help = "The row of the first frame, counted from 0."),
    FIELD_INT(GridAnimation, column, "column", .max = GRID_MOST_CELLS,
              .help = "The column of the first frame, counted from 0."),
    FIELD_INT(GridAnimation, frames, "frames", .max = ATLAS_MOST_FRAMES,
              .help = "The number of frames, which run on into the next rows. By default the rest of the row."),
    FIELD_LIST(GridAnimation, cells, "cells", .of = FIELD_KIND_INT, .max = GRID_MOST_CELLS, .most = ATLAS_MOST_FRAMES,
               .help = "The cell of each frame, in place of a row. Cells count from 0, one row after another."),
    FIELD_INT(GridAnimation, steps_per_frame, "stepsPerFrame", .max = 100000,
              .help = "How many steps each frame is shown for. By default the sheet's `stepsPerFrame`."),
    FIELD_FLAG(GridAnimation, loops, "loop", .initial = true,
               .help = "Whether the animation repeats. If it does not, it stays on its last frame."),
};

static const Shape animation_shape = {SHAPE(GridAnimation, animation_fields), .finish = finish_animation};

static void finish_grid(Loader *loader, const Node *node, void *value)
{
    static const char *const keys[] = {"margin", "spacing", "animations"};
    for (int32_t i = 0; i < COUNT_OF(keys) && ((const SheetGrid *)value)->cell.x == 0; i++) {
        if (node_get(node, keys[i])) {
            loader_report(loader,
                          (Problem){SEVERITY_ERROR, "missing-key", node_get(node, keys[i])->origin, AT_KEY, NULL},
                          "\"%s\" needs the size of a cell beside it, such as \"grid\": [16, 16]", keys[i]);
            return;
        }
    }
}

static const Field grid_fields[] = {
    FIELD_STRUCT(SheetGrid, cell, "grid", .shape = &cell_shape,
                 .help = "Cuts the image into cells of `[width, height]` pixels. By default the image is not cut."),
    FIELD_STRUCT(SheetGrid, margin, "margin", .shape = &gap_shape,
                 .help = "The pixels between the image's edge and the first cell of a `grid`."),
    FIELD_STRUCT(SheetGrid, spacing, "spacing", .shape = &gap_shape,
                 .help = "The pixels between two cells of a `grid`."),
    FIELD_MAP(SheetGrid, animations, "animations", .shape = &animation_shape,
              .help =
                  "The animations of a `grid`, by name. For the image `hero.png`, the animation `run` is the sprite "
                  "`hero/run`."),
};

const Shape sheet_grid_shape = {SHAPE(SheetGrid, grid_fields), .finish = finish_grid};

// Some sheets have their margin on all sides, and others only at the top and the left.
static int32_t count_along(float side, int32_t cell, int32_t margin, int32_t spacing)
{
    int32_t room = (int32_t)roundf(float_min(side, 1e8F)) - margin + spacing;
    bool has_far_margin = room > margin && (room - margin) % (cell + spacing) == 0;
    return room > 0 ? (room - (has_far_margin ? margin : 0)) / (cell + spacing) : 0;
}

// Returns the numbers of columns and rows, or zeros after reporting why the grid does not fit.
static GridPair count_cells(Loader *loader, const Node *entry, const SheetGrid *grid, Vec2 size)
{
    GridPair count = {count_along(size.x, grid->cell.x, grid->margin.x, grid->spacing.x),
                      count_along(size.y, grid->cell.y, grid->margin.y, grid->spacing.y)};
    int64_t cells = (int64_t)count.x * count.y;
    if (cells == 0) {
        loader_error(loader, node_at(entry, "grid"), "bad-grid",
                     "no cell of %dx%d fits in this image, which is %gx%g; \"grid\" is the size of one cell in pixels",
                     grid->cell.x, grid->cell.y, (double)size.x, (double)size.y);
    } else if (cells > GRID_MOST_CELLS) {
        loader_error(loader, node_at(entry, "grid"), "limit",
                     "this cuts the image into %d by %d cells, and the limit is %d in all; \"grid\" is the size of one "
                     "cell in pixels",
                     count.x, count.y, GRID_MOST_CELLS);
    } else if (loader_spend(loader, entry, cells)) {
        return count;
    }
    return (GridPair){0};
}

// Returns how many frames an animation has, or 0 after reporting that they are not all in the grid.
static int32_t count_frames(Loader *loader, const Node *node, const GridAnimation *animation, GridPair count)
{
    for (int32_t i = 0; i < animation->cells.count; i++) {
        if (animation->cells.items[i] >= count.x * count.y) {
            loader_error(loader, &node_at(node, "cells")->children[i], "bad-grid",
                         "there is no cell %d; the grid's cells are numbered from 0 to %d", animation->cells.items[i],
                         count.x * count.y - 1);
            return 0;
        }
    }
    if (animation->row >= count.y || animation->column >= count.x) {
        bool is_row = animation->row >= count.y;
        const char *key = is_row ? "row" : "column";
        loader_error(loader, node_at(node, key), "bad-grid",
                     "there is no %s %d; the grid's %ss are numbered from 0 to %d", key,
                     is_row ? animation->row : animation->column, key, (is_row ? count.y : count.x) - 1);
        return 0;
    }
    int32_t left = (count.y - animation->row) * count.x - animation->column;
    if (animation->frames > left) {
        loader_error(loader, node_at(node, "frames"), "bad-grid",
                     "this asks for %d frames, but the grid has only %d cells from the first frame on",
                     animation->frames, left);
        return 0;
    }
    if (animation->cells.count > 0) {
        return animation->cells.count;
    }
    return animation->frames > 0 ? animation->frames : count.x - animation->column;
}

// `all` has the sheet's cells. With a `count` of 0 it has one stand-in, which every frame then shows.
static Picture make_animation(Loader *loader, const Node *node, const GridAnimation *animation, const Picture *all,
                              GridPair count)
{
    int32_t length = count.x > 0 ? count_frames(loader, node, animation, count) : 0;
    bool fits = length > 0;
    if (!fits) {
        length = animation->cells.count + animation->frames > 0 ? animation->cells.count + animation->frames : 1;
    }
    length = loader_spend(loader, node, length) ? length : 1;
    int32_t *sequence = ARENA_NEW(loader->arena, int32_t, length);
    for (int32_t i = 0; i < length; i++) {
        int32_t cell = fits ? animation->row * count.x + animation->column + i : 0;
        sequence[i] = all->sequence[fits && animation->cells.count > 0 ? animation->cells.items[i] : cell];
    }
    return (Picture){.frame = {.image = NONE},
                     .sequence = sequence,
                     .length = length,
                     .steps_per_frame = animation->steps_per_frame,
                     .plays_once = !animation->loops,
                     .origin = node->origin};
}

static Frame cut_cell(const SheetGrid *grid, const Frame *whole, int32_t column, int32_t row)
{
    int32_t left = grid->margin.x + column * (grid->cell.x + grid->spacing.x);
    int32_t top = grid->margin.y + row * (grid->cell.y + grid->spacing.y);
    Vec2 size = whole->size;
    return atlas_crop_frame(whole, (Rect){(float)left / size.x, (float)top / size.y,
                                          (float)(left + grid->cell.x) / size.x, (float)(top + grid->cell.y) / size.y});
}

Picture sheet_grid_cut(Loader *loader, const Node *entry, const char *sheet, const SheetGrid *grid, Frame whole)
{
    GridPair count = whole.size.x > 0 ? count_cells(loader, entry, grid, whole.size) : (GridPair){0};
    Picture all = {.frame = {.image = NONE}, .length = count.x > 0 ? count.x * count.y : 1, .sheet = sheet};
    int32_t *cells = ARENA_NEW(loader->arena, int32_t, all.length);
    for (int32_t i = 0; i < all.length; i++) {
        Frame cell = count.x > 0 ? cut_cell(grid, &whole, i % count.x, i / count.x)
                                 : (Frame){.image = NONE, .placed = {0, 0, 1, 1}, .anchor = {0.5F, 0.5F}};
        cell.size = (Vec2){(float)grid->cell.x, (float)grid->cell.y};
        cells[i] = atlas_put_cell(loader, sheet, i, cell);
    }
    all.sequence = cells;

    // The grid is laid over all the packs' atlases, so it replaces their pictures as a later pack would.
    loader->growing->assets->pack_count++;
    if (strcmp(atlas_sheet_name(&loader->scratch, sheet), sheet) != 0) {
        atlas_put_sheet(loader, sheet, (Picture){.frame = {.image = NONE}, .same_as = sheet});
    }
    for (int32_t i = 0; i < grid->animations.count; i++) {
        const GridAnimation *animation = &grid->animations.items[i];
        const Node *node = node_get(node_get(entry, "animations"), animation->id);
        atlas_put_part(loader, sheet, animation->id, make_animation(loader, node, animation, &all, count), false);
    }
    return all;
}

// Turns blueprints into SVG groups, and their sprites into embedded pictures.
#include "validator/report_objects.h"

#include "look/sprites.h"
#include "validator/html.h"

// The page has at least this many pixels of a sprite for each logical pixel, if the image has that many.
#define SPRITE_DETAIL 2.0F

// Returns false if the sprite has no image.
static bool define_sprite(Catalogue *catalogue, int32_t sprite)
{
    Arena arena = {0};
    const Frame *frame = sprite_get(catalogue->content, sprite)->frames.items;
    Bitmap bitmap = catalogue->has_sprite[sprite]
                        ? (Bitmap){0}
                        : image_cache_cut_for(&catalogue->images, frame, vec_scale(frame->size, SPRITE_DETAIL), &arena);
    if (bitmap.rgba) {
        Vec2 corner =
            vec_multiply(vec_subtract((Vec2){frame->placed.left, frame->placed.top}, frame->anchor), frame->size);
        Vec2 size = vec_multiply(rect_size(frame->placed), frame->size);
        fprintf(catalogue->page,
                "<defs><image id='%sSprite%d' x='%g' y='%g' width='%g' height='%g' preserveAspectRatio='none' href='",
                catalogue->prefix, sprite, (double)corner.x, (double)corner.y, (double)size.x, (double)size.y);
        html_write_png_url(catalogue->page, bitmap);
        fputs("'/></defs>", catalogue->page);
        catalogue->has_sprite[sprite] = true;
    }
    arena_free(&arena);
    return catalogue->has_sprite[sprite];
}

static void write_shape(FILE *page, const Traits *traits)
{
    const Render *render = &traits->render;
    float width = render->width > 0 ? render->width : traits->body.width;
    float height = render->height > 0 ? render->height : traits->body.height;
    height = render->type == RENDER_CIRCLE ? width : height;
    fprintf(page, "<rect x='%g' y='%g' width='%g' height='%g' rx='%g' fill='#%08x'/>",
            (double)(render->offset.x - width / 2), (double)(render->offset.y - height / 2), (double)width,
            (double)height, render->type == RENDER_CIRCLE ? (double)width / 2 : 2, (unsigned)render->color);
}

// Draws an object's sprite or shape, in the object's own space. A text is left out.
static void write_look(Catalogue *catalogue, const Traits *traits)
{
    if (traits->render.sprite != NONE && define_sprite(catalogue, traits->render.sprite)) {
        fprintf(catalogue->page, "<use href='#%sSprite%d'/>", catalogue->prefix, traits->render.sprite);
    } else if (traits->render.type != RENDER_NOTHING && traits->render.type != RENDER_TEXT) {
        write_shape(catalogue->page, traits);
    }
}

static void write_object(Catalogue *catalogue, const Blueprint *blueprint, Vec2 position);

static void write_children(Catalogue *catalogue, const Blueprint *blueprint, bool beneath)
{
    for (int32_t i = 0; i < blueprint->children.count; i++) {
        const Blueprint *child = &blueprint->children.items[i];
        if (child->traits.visible && (child->traits.depth < 0) == beneath) {
            write_object(catalogue, child, child->traits.position);
        }
    }
}

static void write_object(Catalogue *catalogue, const Blueprint *blueprint, Vec2 position)
{
    const Traits *traits = &blueprint->traits;
    fprintf(catalogue->page, "<g transform='translate(%g %g) rotate(%g) scale(%g %g)' opacity='%g'>",
            (double)position.x, (double)position.y, (double)traits->rotation_degrees, (double)traits->scale.x,
            (double)traits->scale.y, (double)traits->alpha);
    write_children(catalogue, blueprint, true);
    write_look(catalogue, traits);
    write_children(catalogue, blueprint, false);
    fputs("</g>", catalogue->page);
}

Catalogue catalogue_open(FILE *page, const Content *content, const char *prefix, Arena *arena)
{
    Diagnostics *unwanted = ARENA_NEW(arena, Diagnostics, 1);
    fputs("<svg width=0 height=0 style='position:absolute'><defs>\n", page);
    return (Catalogue){page,
                       content,
                       prefix,
                       unwanted,
                       image_cache_open(content->assets, unwanted),
                       ARENA_NEW(arena, bool, content_count(content, &blueprint_table)),
                       ARENA_NEW(arena, bool, content_count(content, &sprite_table))};
}

void catalogue_add(Catalogue *catalogue, const Blueprint *blueprint)
{
    if (!catalogue->has_blueprint[blueprint->index]) {
        catalogue->has_blueprint[blueprint->index] = true;
        fprintf(catalogue->page, "<g id='%s%d'>", catalogue->prefix, blueprint->index);
        write_object(catalogue, blueprint, (Vec2){0, 0});
        fputs("</g>\n", catalogue->page);
    }
}

void catalogue_close(Catalogue *catalogue)
{
    fputs("</defs></svg>\n", catalogue->page);
    image_cache_close(&catalogue->images);
    diagnostics_free(catalogue->unwanted);
}

// Declares the fields of an object's traits, and the tables of tags, groups, names and texts.
#include "world/traits.h"

#include "look/font_table.h"
#include "look/readout_names.h"
#include "look/sprites.h"

const TableType tag_table = {.name = "tags", .noun = "tag", .derived = true, .open = true, .most = NAME_SET_CAPACITY};
const TableType group_table = {
    .name = "groups", .noun = "group", .derived = true, .open = true, .most = NAME_SET_CAPACITY};
const TableType name_table = {.name = "names", .noun = "object", .derived = true, .open = true, .exact = true};
const TableType phrase_table = {.name = "phrases", .noun = "text", .derived = true, .open = true, .exact = true};

static const char *const render_words[] = {"none", "sprite", "rectangle", "circle", "text", NULL};
static const char *const body_words[] = {"kinematic", "static", "dynamic", NULL};

static int32_t implied_type(const Render *render)
{
    if (render->sprite != NONE) {
        return RENDER_SPRITE;
    }
    if (render->text != NONE) {
        return RENDER_TEXT;
    }
    return render->is_round ? RENDER_CIRCLE : RENDER_RECTANGLE;
}

// If content gives no `type`, the other keys decide it.
static void finish_render(Loader *loader, const Node *node, void *value)
{
    Render *render = value;
    if (loader->growing && !node_get(node, "type")) {
        render->type = implied_type(render);
    }
    if (loader->growing) {
        readouts_check(loader, node_at(node, "text"), content_id(loader->content, &phrase_table, render->text));
    }
}

static const Field render_fields[] = {
    FIELD_WORD(Render, type, "type", .words = render_words,
               .help = "What is drawn for the object. By default a sprite if you give `sprite`, a text if you give "
                       "`text`, and otherwise a plain shape."),
    FIELD_FLAG(Render, is_round, "round", .cosmetic = true,
               .help =
                   "If true, the plain shape of an object without a `type` or a picture is a circle. Otherwise it is "
                   "a rectangle."),
    FIELD_NAME(Render, sprite, "sprite", .table = &sprite_table, .cosmetic = true,
               .help = "The picture that is drawn if the `type` is `sprite`."),
    FIELD_INT(
        Render, frame, "frame", .initial = NONE, .min = NONE, .max = 100000,
        .help = "The single frame of the sprite to show, counted from 0. By default the sprite plays all its frames."),
    FIELD_NAME(Render, text, "text", .table = &phrase_table, .cosmetic = true,
               .help = "The words that are drawn if the `type` is `text`."),
    FIELD_NAME(Render, font, "font", .table = &font_table, .cosmetic = true,
               .help = "The word `bold`, a font file under fonts/, or both, as in `bold title.ttf`. Letters that the "
                       "file lacks come from `game.fonts`."),
    FIELD_FLOAT(Render, width, "width", .max = 100000,
                .help = "The width of the rectangle or circle, in pixels. With 0, it is the width of the object's "
                        "body. A text wraps to this width, unless it is 0."),
    FIELD_FLOAT(Render, height, "height", .max = 100000,
                .help = "The height of the rectangle, or the size of the text, in pixels."),
    FIELD_POINT(Render, offset, "offset", .cosmetic = true,
                .help = "The offset from the object's centre to the centre of its picture, in pixels."),
    FIELD_COLOR(Render, color, "color", .initial = COLOR_WHITE, .help = "The colour of the rectangle, circle or text."),
};

static const Shape render_shape = {SHAPE(Render, render_fields), .finish = finish_render};

static const Field body_fields[] = {
    FIELD_WORD(Body, type, "type", .words = body_words,
               .help = "How the body moves. The component `motion` moves a `kinematic` body, a `static` body is solid "
                       "and never moves, and a `dynamic` body is solid, falls and can be pushed."),
    FIELD_FLOAT(Body, width, "width", .max = 1000000,
                .help = "The width of the body, in pixels. By default the width of the sprite."),
    FIELD_FLOAT(Body, height, "height", .max = 1000000,
                .help = "The height of the body, in pixels. By default the height of the sprite."),
};

static const Shape body_shape = {SHAPE(Body, body_fields)};

static const Field traits_fields[] = {
    FIELD_NAME(Traits, name, "name", .table = &name_table,
               .help =
                   "The name by which rules and events refer to the object. By default the id of the object's entry."),
    FIELD_POINT(Traits, position, "position",
                .help =
                    "The position of the object's centre, in pixels. A child's position is relative to its parent."),
    FIELD_FLOAT(Traits, rotation_degrees, "rotationDegrees",
                .help = "The angle by which the object is turned clockwise, in degrees. Its picture and hit areas "
                        "turn, but its body stays upright."),
    FIELD_STRUCT(Traits, scale, "scale", .shape = &scale_shape,
                 .help = "The factor that multiplies the size of the object's picture, body and children."),
    FIELD_FLAG(Traits, active, "active", .initial = true,
               .help = "Whether the components of the object and its children run."),
    FIELD_NAMES(Traits, tags, "tags", .table = &tag_table,
                .help = "The object's tags, by which rules, zones and hitboxes can recognise it."),
    FIELD_NAMES(Traits, groups, "groups", .table = &group_table,
                .help =
                    "The groups that the object belongs to. A program written in C can search for objects by group."),
    FIELD_STRUCT(Traits, body, "body", .shape = &body_shape,
                 .help = "The box with which the object collides with solids and other bodies."),
    FIELD_STRUCT(
        Traits, render, "render", .shape = &render_shape, .cosmetic = true,
        .help = "How the object is drawn. Use it instead of `sprite` for a plain shape, a text or a single frame."),
    FIELD_FLAG(Traits, visible, "visible", .initial = true, .cosmetic = true,
               .help = "Whether the object and its children are drawn."),
    FIELD_FLOAT(Traits, depth, "depth", .cosmetic = true,
                .help = "The order of drawing: an object with a higher depth is drawn in front. A child's depth is "
                        "added to its parent's."),
    FIELD_FLOAT(
        Traits, alpha, "alpha", .initial = 1, .max = 1, .cosmetic = true,
        .help =
            "The object's opacity, from 0 (invisible) to 1 (opaque). A child's opacity is multiplied by its parent's."),
    FIELD_COLOR(Traits, tint, "tint", .initial = COLOR_WHITE, .cosmetic = true,
                .help = "The colour that multiplies the object's picture. White shows the picture unchanged."),
    FIELD_FLOAT(Traits, scroll_factor, "scrollFactor", .initial = 1, .min = -100, .max = 100, .cosmetic = true,
                .help = "How much the object scrolls with the camera. With 0 it is fixed to the screen, and with 1 it "
                        "scrolls with the scene."),
};

const Shape traits_shape = {SHAPE(Traits, traits_fields)};

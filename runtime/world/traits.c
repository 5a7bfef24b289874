#include "world/traits.h"

#include "look/readout_names.h"
#include "look/sprites.h"

const TableType tag_table = {.name = "tags", .noun = "tag", .derived = true, .open = true, .most = NAME_SET_CAPACITY};
const TableType group_table = {
    .name = "groups", .noun = "group", .derived = true, .open = true, .most = NAME_SET_CAPACITY};
const TableType name_table = {.name = "names", .noun = "object", .derived = true, .open = true, .exact = true};
const TableType phrase_table = {.name = "phrases", .noun = "text", .derived = true, .open = true, .exact = true};

static const char *const render_words[] = {"none", "sprite", "rectangle", "circle", "text", NULL};
static const char *const body_words[] = {"kinematic", "static", "dynamic", NULL};

// Content may leave the type to follow from what else it gives.
static void finish_render(Loader *loader, const Node *node, void *value)
{
    Render *render = value;
    if (loader->growing && !node_get(node, "type")) {
        render->type = render->sprite != NONE ? RENDER_SPRITE : render->text != NONE ? RENDER_TEXT : RENDER_RECTANGLE;
    }
    if (loader->growing) {
        readouts_check(loader, node_at(node, "text"), content_id(loader->content, &phrase_table, render->text));
    }
}

static const Field render_fields[] = {
    FIELD_WORD(Render, type, "type", .words = render_words, .help = "By default it follows from the other keys."),
    FIELD_NAME(Render, sprite, "sprite", .table = &sprite_table, .cosmetic = true, .help = "The picture of a sprite."),
    FIELD_INT(Render, frame, "frame", .initial = NONE, .min = NONE, .max = 100000,
              .help = "The one frame of the sprite to show. By default each in turn."),
    FIELD_NAME(Render, text, "text", .table = &phrase_table, .cosmetic = true, .help = "The words of a text."),
    FIELD_FLOAT(Render, width, "width", .max = 100000, .help = "Of a rectangle or circle. 0 is the body's."),
    FIELD_FLOAT(Render, height, "height", .max = 100000, .help = "Of a rectangle, or a text's size."),
    FIELD_POINT(Render, offset, "offset", .cosmetic = true, .help = "From the object's centre to the picture's."),
    FIELD_COLOR(Render, color, "color", .initial = COLOR_WHITE, .help = "Of a shape or text."),
};

static const Shape render_shape = {SHAPE(Render, render_fields), .finish = finish_render};

static const Field body_fields[] = {
    FIELD_WORD(
        Body, type, "type", .words = body_words,
        .help =
            "`motion` moves a kinematic body. A static one is solid, and a dynamic one also falls and can be pushed."),
    FIELD_FLOAT(Body, width, "width", .max = 1000000, .help = "Across. By default the sprite's."),
    FIELD_FLOAT(Body, height, "height", .max = 1000000, .help = "Down. By default the sprite's."),
};

static const Shape body_shape = {SHAPE(Body, body_fields)};

static const Field traits_fields[] = {
    FIELD_NAME(Traits, name, "name", .table = &name_table, .help = "What events call it. By default its id."),
    FIELD_POINT(Traits, position, "position", .help = "Its centre, relative to its parent."),
    FIELD_FLOAT(Traits, rotation_degrees, "rotationDegrees",
                .help = "Clockwise. Its areas turn with it, and its body stays upright."),
    FIELD_STRUCT(Traits, scale, "scale", .shape = &scale_shape, .help = "Of its picture, body and children."),
    FIELD_FLAG(Traits, active, "active", .initial = true, .help = "Whether its and its children's components run."),
    FIELD_NAMES(Traits, tags, "tags", .table = &tag_table, .help = "Words to find it by."),
    FIELD_NAMES(Traits, groups, "groups", .table = &group_table, .help = "Groups that it belongs to."),
    FIELD_STRUCT(Traits, body, "body", .shape = &body_shape, .help = "The room that it takes up."),
    FIELD_STRUCT(Traits, render, "render", .shape = &render_shape, .cosmetic = true, .help = "How it is drawn."),
    FIELD_FLAG(Traits, visible, "visible", .initial = true, .cosmetic = true,
               .help = "Whether it and its children are drawn."),
    FIELD_FLOAT(Traits, depth, "depth", .cosmetic = true, .help = "Higher is drawn later. It adds to its parent's."),
    FIELD_FLOAT(Traits, alpha, "alpha", .initial = 1, .max = 1, .cosmetic = true,
                .help = "From invisible to opaque. It multiplies its parent's."),
    FIELD_COLOR(Traits, tint, "tint", .initial = COLOR_WHITE, .cosmetic = true, .help = "Multiplies its colours."),
    FIELD_FLOAT(Traits, scroll_factor, "scrollFactor", .initial = 1, .min = -100, .max = 100, .cosmetic = true,
                .help = "How much the camera moves it. 0 fixes it to the screen."),
};

const Shape traits_shape = {SHAPE(Traits, traits_fields)};

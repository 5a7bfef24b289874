#include "look/screens.h"

#include "look/readout_names.h"
#include "look/sprites.h"

static const char *const action_words[] = {
    "none",         "pause",     "store",     "load",   "reset", "nextWave", "previousWave",
    "forwardWaves", "backWaves", "extraLife", "rewind", "map",   "input",    NULL,
};
static const char *const gadget_words[] = {"text", "map", "weapons", NULL};
static const char *const align_words[] = {"left", "center", "right", NULL};
static const char *const border_words[] = {"rectangle", "circle", NULL};

static void finish_label(Loader *loader, const Node *node, void *value)
{
    LabelDef *label = value;
    label->placed = node_get(node, "position") || !node->origin->source->supplied;
    for (int32_t i = 0; i < label->text.count; i++) {
        readouts_check(loader, node_at(node, "text"), label->text.items[i]);
    }
}

static const Field label_fields[] = {
    FIELD_POINT(LabelDef, position, "position", .help = "Its top left, or the point that `align` names."),
    FIELD_LIST(LabelDef, text, "text", .of = FIELD_KIND_TEXT, .lone = true, .most = 2,
               .help = "What it says, with readouts such as {score}. A second text shows while the game is paused."),
    FIELD_TEXT(LabelDef, font, "font", .help = "The bold face is used if this has \"bold\" in it."),
    FIELD_FLOAT(LabelDef, size, "size", .unit = "px", .initial = 14, .min = 1, .max = 200,
                .help = "The font's size. In a small window the text grows, to stay readable."),
    FIELD_COLOR(LabelDef, color, "color", .initial = COLOR_WHITE, .help = "Of the text, and of a button's border."),
    FIELD_FLOAT(LabelDef, alpha, "alpha", .initial = 1, .max = 1, .help = "From invisible to opaque."),
    FIELD_WORD(LabelDef, align, "align", .words = align_words, .help = "Which part of a text lies at its x."),
    FIELD_FLOAT(LabelDef, width, "width", .max = 16384,
                .help = "A text shrinks to be no wider than this. 0 is no limit."),
    FIELD_DERIVED(LabelDef, placed),
    FIELD_IGNORED("textObject"),
};

static const Shape label_shape = {SHAPE(LabelDef, label_fields), .finish = finish_label};

static const Field border_size_fields[] = {
    FIELD_FLOAT(BorderSize, width, "width", .alias = "radius", .initial = 80, .min = 1, .max = 16384,
                .help = "Across. For a circle this is the diameter, under either name."),
    FIELD_FLOAT(BorderSize, height, "height", .initial = 32, .min = 1, .max = 16384, .help = "Of a rectangle."),
};

static const Shape border_size_shape = {SHAPE(BorderSize, border_size_fields)};

static const Field border_fields[] = {
    FIELD_WORD(BorderDef, type, "type", .words = border_words, .help = "The button's shape."),
    FIELD_STRUCT(BorderDef, size, "size", .shape = &border_size_shape, .help = "The button's size."),
};

static const Shape border_shape = {SHAPE(BorderDef, border_fields)};

static const Field button_fields[] = {
    FIELD_EMBED(ButtonDef, label, &label_shape),
    FIELD_WORD(ButtonDef, action, "action", .words = action_words,
               .help = "What pressing it does. By default `input`, if it has that key."),
    FIELD_TEXT(ButtonDef, input, "input", .help = "For the action `input`: the one of `game.actions` that it presses."),
    FIELD_WORD(ButtonDef, gadget, "shows", .words = gadget_words,
               .help = "Its text, or a dungeon's minimap or weapons."),
    FIELD_FLAG(ButtonDef, on_touch, "onTouch", .initial = true,
               .help = "Whether a player on a touch screen has it too."),
    FIELD_COLOR(ButtonDef, fill_color, "fillColor", .initial = COLOR_BLACK, .help = "Inside the border."),
    FIELD_STRUCT(ButtonDef, border, "border", .shape = &border_shape, .help = "Its shape and size."),
    FIELD_IGNORED("button"),
};

static void finish_button(Loader *loader, const Node *node, void *value)
{
    (void)loader;
    ButtonDef *button = value;
    button->action = button->input[0] && !node_get(node, "action") ? BUTTON_INPUT : button->action;
}

static const Shape button_shape = {SHAPE(ButtonDef, button_fields), .finish = finish_button};

Rect button_bounds(const ButtonDef *button)
{
    BorderSize size = button->border.size;
    return rect_at(button->label.position,
                   (Vec2){size.width, button->border.type == BORDER_CIRCLE ? size.width : size.height});
}

static const Field decoration_fields[] = {
    FIELD_NAME(DecorationDef, sprite, "sprite", .alias = "animatedSprite", .table = &sprite_table, .required = true,
               .help = "What is drawn."),
    FIELD_POINT(DecorationDef, position, "position", .help = "Its top left."),
    FIELD_FLOAT(DecorationDef, scale, "scale", .initial = 1, .min = 0.01, .max = 100, .help = "Times its own size."),
    FIELD_INT(DecorationDef, depth, "depth", .min = -100, .max = 100,
              .help = "Higher is drawn later. Below 0 is behind the field."),
    FIELD_TEXT(DecorationDef, count, "count",
               .help = "A readout such as {life}: it is drawn that many times, up to 100."),
    FIELD_TEXT(DecorationDef, out_of, "outOf",
               .help = "A readout such as {maxLife}: faint copies make up that number."),
    FIELD_POINT(DecorationDef, spacing, "spacing", .help = "From one copy to the next. By default its width."),
    FIELD_FLOAT(DecorationDef, span, "span", .max = 16384,
                .help = "The copies crowd together to stay within this distance. 0 is no limit."),
};

static void finish_decoration(Loader *loader, const Node *node, void *value)
{
    const DecorationDef *decoration = value;
    readouts_check(loader, node_at(node, "count"), decoration->count);
    readouts_check(loader, node_at(node, "outOf"), decoration->out_of);
}

static const Shape decoration_shape = {SHAPE(DecorationDef, decoration_fields), .finish = finish_decoration};

static void finish_screen(Loader *loader, const Node *node, void *value)
{
    ScreenDef *screen = value;
    screen->background_placed = node_get(node, "backgroundPosition") != NULL;
    int32_t named = screen->decorations.count;
    int32_t count = named + screen->images.count;
    DecorationDef *sorted = ARENA_NEW(loader->arena, DecorationDef, count);
    screen->all_images.items = sorted;
    for (int32_t depth = -100; depth <= 100; depth++) {
        for (int32_t i = 0; i < count; i++) {
            const DecorationDef *image = i < named ? &screen->decorations.items[i] : &screen->images.items[i - named];
            if (image->depth == depth) {
                sorted[screen->all_images.count++] = *image;
            }
        }
    }
}

static const Field view_fields[] = {
    FIELD_EMBED(ViewDef, box, &box_shape),
    FIELD_FLOAT(ViewDef, anchor_y, "anchorY", .initial = 0.5, .max = 1,
                .help = "The share of a window's spare height that goes above it."),
};

static const Shape view_shape = {SHAPE(ViewDef, view_fields)};

static const Field screen_fields[] = {
    FIELD_MAP(ScreenDef, texts, "texts", .shape = &label_shape, .most = 1000, .help = "Texts by id."),
    FIELD_MAP(ScreenDef, buttons, "buttons", .shape = &button_shape, .most = 1000, .help = "Buttons by id."),
    FIELD_LIST(ScreenDef, images, "images", .shape = &decoration_shape, .most = 1000, .help = "Images, in a list."),
    FIELD_MAP(ScreenDef, decorations, "decorations", .shape = &decoration_shape, .most = 1000,
              .help = "Images by id, so that a mod can change one."),
    FIELD_POINT(ScreenDef, background_position, "backgroundPosition",
                .help = "The top left of the level's background. Without it the background fills the field."),
    FIELD_STRUCT(ScreenDef, view, "view", .shape = &view_shape,
                 .help = "What the window shows. By default the game's `width` and `height`."),
    FIELD_STRUCT(ScreenDef, field, "field", .shape = &box_shape,
                 .help = "The part of the view that shows a scene or a room. By default all of it."),
    FIELD_NAME(ScreenDef, tall, "tall", .table = &screen_table,
               .help = "A screen to use in its place, in a window where that one comes out larger."),
    FIELD_NAME(ScreenDef, compact, "compact", .table = &screen_table,
               .help = "A screen to use in its place, in a wide window that shows this one at under 90% of its size."),
    FIELD_DERIVED(ScreenDef, all_images),
    FIELD_DERIVED(ScreenDef, background_placed),
};

static const Shape screen_shape = {SHAPE(ScreenDef, screen_fields), .finish = finish_screen};

const TableType screen_table = {
    .name = "screens",
    .noun = "screen",
    .help = "HUDs. The shooter shows mainScreen, and a scene or dungeon the one that it names.",
    .shape = &screen_shape,
};

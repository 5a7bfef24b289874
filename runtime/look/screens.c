// Declares the keys of the `screens` table, and sorts each screen's images by depth.
#include "look/screens.h"

#include "content/encode.h"
#include "look/font_table.h"
#include "look/readout_names.h"
#include "look/sprites.h"

static const char *const action_words[] = {
    "none",         "pause",     "store",     "load",   "reset", "nextWave", "previousWave",
    "forwardWaves", "backWaves", "extraLife", "rewind", "map",   "input",    NULL,
};
static const char *const gadget_words[] = {"text", "map", "weapons", NULL};
static const char *const align_words[] = {"left", "center", "right", NULL};
static const char *const overflow_words[] = {"auto", "wrap", "shrink", NULL};
static const char *const border_words[] = {"rectangle", "circle", NULL};

static void finish_label(Loader *loader, const Node *node, void *value)
{
    LabelDef *label = value;
    label->placed = node_get(node, "position") || !node->origin->source->supplied;
    if (label->overflow != OVERFLOW_AUTO && label->width == 0) {
        loader_warn(loader, node_at(node, "overflow"), "no-effect", "\"overflow\" does nothing without a \"width\"");
    }
    for (int32_t i = 0; i < label->text.count; i++) {
        readouts_check(loader, node_at(node, "text"), label->text.items[i]);
    }
}

static const Field label_fields[] = {
    FIELD_POINT(LabelDef, position, "position",
                .help = "The position of the top left corner, or of the point that `align` names."),
    FIELD_LIST(LabelDef, text, "text", .of = FIELD_KIND_TEXT, .lone = true, .most = 2,
               .help =
                   "The text, which may have readouts such as {score}. A second text shows while the game is paused."),
    FIELD_NAME(LabelDef, font, "font", .table = &font_table,
               .help = "The word `bold`, a font file under fonts/, or both, as in `bold title.ttf`. Letters that the "
                       "file lacks come from `game.fonts`."),
    FIELD_FLOAT(LabelDef, size, "size", .unit = "px", .initial = 14, .min = 1, .max = 200,
                .help = "The font's size. In a small window the text grows, to stay readable."),
    FIELD_COLOR(LabelDef, color, "color", .initial = COLOR_WHITE,
                .help = "The colour of the text, and of a button's border."),
    FIELD_FLOAT(LabelDef, alpha, "alpha", .initial = 1, .max = 1,
                .help = "The opacity. 0 is invisible and 1 is opaque."),
    FIELD_WORD(LabelDef, align, "align", .words = align_words,
               .help = "Which part of the text lies at the x of `position`."),
    FIELD_FLOAT(LabelDef, width, "width", .max = 16384,
                .help = "The text shrinks or wraps until it is no wider than this. 0 means no limit."),
    FIELD_WORD(LabelDef, overflow, "overflow", .words = overflow_words,
               .help = "What a text does that is wider than its `width`. With `auto` it shrinks if two thirds of its "
                       "size is enough, and otherwise wraps."),
    FIELD_ID(LabelDef, id),
    FIELD_DERIVED(LabelDef, placed),
    FIELD_DERIVED(LabelDef, is_scaled),
    FIELD_IGNORED("textObject"),
};

static const Shape label_shape = {SHAPE(LabelDef, label_fields), .finish = finish_label};

static const Field border_size_fields[] = {
    FIELD_FLOAT(BorderSize, width, "width", .alias = "radius", .initial = 80, .min = 1, .max = 16384,
                .help = "The button's width. For a circle this is the diameter, even if the key is `radius`."),
    FIELD_FLOAT(BorderSize, height, "height", .initial = 32, .min = 1, .max = 16384,
                .help = "The height of a rectangular button."),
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
               .help = "What pressing the button does. By default `input`, if the button has the key `input`."),
    FIELD_TEXT(ButtonDef, input, "input",
               .help = "The entry of `game.actions` that the button presses, if its `action` is `input`."),
    FIELD_WORD(ButtonDef, gadget, "shows", .words = gadget_words,
               .help = "What the button shows: its text, or a dungeon's minimap or weapons."),
    FIELD_FLAG(ButtonDef, on_touch, "onTouch", .initial = true,
               .help = "Whether the button is also shown on a touch screen."),
    FIELD_COLOR(ButtonDef, fill_color, "fillColor", .initial = COLOR_BLACK, .help = "The colour inside the border."),
    FIELD_STRUCT(ButtonDef, border, "border", .shape = &border_shape, .help = "The button's shape and size."),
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
               .help = "The sprite to draw."),
    FIELD_POINT(DecorationDef, position, "position", .help = "The position of the image's top left corner."),
    FIELD_FLOAT(DecorationDef, scale, "scale", .initial = 1, .min = 0.01, .max = 100,
                .help = "The number that the sprite's size is multiplied by."),
    FIELD_INT(DecorationDef, depth, "depth", .min = -100, .max = 100,
              .help = "An image with a higher depth is drawn in front. A depth below 0 is behind the field."),
    FIELD_TEXT(DecorationDef, count, "count",
               .help = "A readout such as {life}. The image is drawn that many times, up to 100."),
    FIELD_TEXT(DecorationDef, out_of, "outOf",
               .help = "A readout such as {maxLife}. Faint copies are added until there are that many images."),
    FIELD_POINT(DecorationDef, spacing, "spacing",
                .help = "The offset from one copy to the next. By default the image's width."),
    FIELD_FLOAT(DecorationDef, span, "span", .max = 16384,
                .help = "The copies move closer together to stay within this distance. 0 means no limit."),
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
                .help = "The fraction of the window's spare height that goes above the view."),
};

static const Shape view_shape = {SHAPE(ViewDef, view_fields)};

static const Field screen_fields[] = {
    FIELD_MAP(ScreenDef, texts, "texts", .shape = &label_shape, .most = 1000, .help = "The screen's texts, by id."),
    FIELD_MAP(ScreenDef, buttons, "buttons", .shape = &button_shape, .most = 1000,
              .help = "The screen's buttons, by id."),
    FIELD_LIST(ScreenDef, images, "images", .shape = &decoration_shape, .most = 1000,
               .help = "The screen's images, as a list."),
    FIELD_MAP(ScreenDef, decorations, "decorations", .shape = &decoration_shape, .most = 1000,
              .help = "More images. These have ids, so that a mod can change one."),
    FIELD_POINT(ScreenDef, background_position, "backgroundPosition",
                .help =
                    "The top left corner of the level's background. Without this key, the background fills the field."),
    FIELD_STRUCT(ScreenDef, view, "view", .shape = &view_shape,
                 .help = "The rectangle that the window shows. By default it has the game's `width` and `height`."),
    FIELD_STRUCT(ScreenDef, field, "field", .shape = &box_shape,
                 .help = "The part of the view that shows a scene or a room. By default the whole view."),
    FIELD_NAME(ScreenDef, tall, "tall", .table = &screen_table,
               .help = "Another screen, which is used instead if it appears larger in the window."),
    FIELD_NAME(
        ScreenDef, compact, "compact", .table = &screen_table,
        .help =
            "Another screen, which is used instead if a wide window would show this screen at under 90% of its size."),
    FIELD_DERIVED(ScreenDef, all_images),
    FIELD_DERIVED(ScreenDef, background_placed),
};

static const Shape screen_shape = {SHAPE(ScreenDef, screen_fields), .finish = finish_screen};

static bool is_all_supplied(const Node *node)
{
    bool is_supplied = node->origin->source->supplied;
    for (int32_t i = 0; i < node->count; i++) {
        is_supplied &= is_all_supplied(&node->children[i]);
    }
    return is_supplied;
}

// `parts` is the map that the label was read from.
static void scale_default_label(const Node *parts, LabelDef *label, float scale)
{
    label->is_scaled = is_all_supplied(node_get(parts, label->id));
    if (label->is_scaled) {
        label->position = vec_scale(label->position, scale);
        label->size *= scale;
        label->width *= scale;
    }
}

void screens_scale_defaults(Loader *loader, float scale)
{
    const Table *table = content_table(loader->content, &screen_table);
    for (const Entry *entry = table->entries; entry < table->entries + table->ids.count; entry++) {
        const ScreenDef *screen = entry->value;
        if (!entry->node || screen->view.box.width > 0) {
            continue;
        }
        for (int32_t i = 0; i < screen->texts.count; i++) {
            scale_default_label(node_get(entry->node, "texts"), (LabelDef *)&screen->texts.items[i], scale);
        }
        for (int32_t i = 0; i < screen->buttons.count; i++) {
            ButtonDef *button = (ButtonDef *)&screen->buttons.items[i];
            scale_default_label(node_get(entry->node, "buttons"), &button->label, scale);
            if (button->label.is_scaled) {
                button->border.size =
                    (BorderSize){button->border.size.width * scale, button->border.size.height * scale};
            }
        }
    }
}

static void export_label(const LabelDef *label, json_t *json)
{
    json_object_set_new(json, "position",
                        json_pack("[oo]", encode_float(label->position.x), encode_float(label->position.y)));
    json_object_set_new(json, "size", encode_float(label->size));
    json_object_set_new(json, "width", encode_float(label->width));
}

// A replay's content cannot tell which parts were defaults, so it holds them as they were scaled.
static void export_screen(const void *value, json_t *json)
{
    const ScreenDef *screen = value;
    for (int32_t i = 0; i < screen->texts.count; i++) {
        const LabelDef *label = &screen->texts.items[i];
        if (label->is_scaled) {
            export_label(label, json_object_get(json_object_get(json, "texts"), label->id));
        }
    }
    for (int32_t i = 0; i < screen->buttons.count; i++) {
        const ButtonDef *button = &screen->buttons.items[i];
        if (button->label.is_scaled) {
            json_t *part = json_object_get(json_object_get(json, "buttons"), button->label.id);
            BorderSize size = button->border.size;
            export_label(&button->label, part);
            json_object_set_new(
                json_object_get(part, "border"), "size",
                json_pack("{soso}", "width", encode_float(size.width), "height", encode_float(size.height)));
        }
    }
}

const TableType screen_table = {
    .name = "screens",
    .noun = "screen",
    .help =
        "The layouts of the HUD. The shooter shows mainScreen. A scene or a dungeon shows the screen that it names.",
    .shape = &screen_shape,
    .export_entry = export_screen,
};

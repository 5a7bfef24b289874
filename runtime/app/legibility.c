// Judges whether colours, fonts, words and views leave a menu readable.
#include "app/legibility.h"

// Brightness goes from 0 to 1. The title dims its picture to at most BRIGHTEST_BACKDROP.
#define LEAST_CONTRAST 0.1F
#define BRIGHTEST_BACKDROP 0.6F

// In logical pixels. In a smaller view, a menu's lines are thicker than its buttons. In one that lies further out, a
// float is too coarse to place letters.
#define SMALLEST_VIEW 120.0F
#define FURTHEST_VIEW 16384.0F

// These are shares of the size that a text asks for. The widths are averages over a word.
#define SHORTEST_LETTER 0.25F
#define TALLEST_LETTER 2.0F
#define NARROWEST_LETTER 0.15F
#define WIDEST_LETTER 2.5F

// The smallest pixel fonts that can be read have capitals of four dots.
#define FEWEST_DOTS 3.5F

const GameColors legibility_plain_colors = {0x070a12ff, 0x121c2eff, 0xe6f1ffff, 0x8ba2c0ff, 0x5fdcffff, 0xff6a58ff};

// Returns the brightness of `color` when it is drawn over something as bright as `beneath`.
static float brightness_over(Color color, float beneath)
{
    float own =
        (0.3F * (float)(color >> 24) + 0.59F * (float)(color >> 16 & 0xff) + 0.11F * (float)(color >> 8 & 0xff)) / 255;
    return float_mix(beneath, own, (float)(color & 0xff) / 255);
}

// The ink must be lighter than the button on every backdrop, or darker on every backdrop.
static bool stands_out(Color ink, Color button)
{
    float on_dark = brightness_over(button, 0);
    float on_bright = brightness_over(button, BRIGHTEST_BACKDROP);
    float first = brightness_over(ink, on_dark) - on_dark;
    float second = brightness_over(ink, on_bright) - on_bright;
    return float_min(first, second) > LEAST_CONTRAST || float_max(first, second) < -LEAST_CONTRAST;
}

// The mixtures are those of a menu's items, with and without the focus.
GameColors legibility_colors(GameColors colors)
{
    bool is_legible = stands_out(colors.text, color_mix(colors.panel, colors.accent, 0.24F)) &&
                      stands_out(color_mix(colors.dim, colors.text, 0.4F), colors.panel);
    return is_legible ? colors : legibility_plain_colors;
}

static TextStyle item_style(const Ui *ui)
{
    return (TextStyle){.size = ui_text_size(ui, 16)};
}

const char *legibility_string(const Ui *ui, const char *key)
{
    const char *text = ui_string(ui, key);
    TextInk ink = font_ink(ui->font, text, item_style(ui));
    return ink.letters + ink.boxes > 0 ? text : key;
}

const char *legibility_vital_string(const Ui *ui, const char *key)
{
    const char *text = ui_string(ui, key);
    TextInk ink = font_ink(ui->font, text, item_style(ui));
    return ink.letters > ink.boxes ? text : key;
}

static bool can_be_read(const Ui *ui, const char *text, TextStyle style)
{
    TextInk ink = font_ink(ui->font, text, style);
    float width = font_width(ui->font, text, style) / (float)(ink.letters + ink.boxes);
    return ink.height >= SHORTEST_LETTER * style.size && ink.height <= TALLEST_LETTER * style.size &&
           width >= NARROWEST_LETTER * style.size && width <= WIDEST_LETTER * style.size && ink.dots >= FEWEST_DOTS;
}

// A family's bold face may come from another file, and an item that has the focus is bold.
const Font *legibility_font(const Ui *ui)
{
    const char *sample = legibility_vital_string(ui, "title.mods");
    TextStyle bold = item_style(ui);
    bold.bold = true;
    return can_be_read(ui, sample, item_style(ui)) && can_be_read(ui, sample, bold) ? ui->font : font_plain(ui->font);
}

bool legibility_allows_view(View view)
{
    Vec2 size = rect_size(view.area);
    return float_min(size.x, size.y) >= SMALLEST_VIEW &&
           float_max(fabsf(view.area.left), fabsf(view.area.top)) <= FURTHEST_VIEW;
}

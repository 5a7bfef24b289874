// Judges whether colours, words and views leave a menu readable.
#include "app/legibility.h"

#include "base/text.h"

// Brightness goes from 0 to 1. The title dims its picture to at most BRIGHTEST_BACKDROP.
#define LEAST_CONTRAST 0.1F
#define BRIGHTEST_BACKDROP 0.6F

// In logical pixels. In a smaller view, a menu's lines are thicker than its buttons. In one that lies further out, a
// float is too coarse to place letters.
#define SMALLEST_VIEW 120.0F
#define FURTHEST_VIEW 16384.0F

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

static bool is_space(uint32_t letter)
{
    return letter <= ' ' || (letter >= 0x7f && letter <= 0xa0) || letter == 0xad ||
           (letter >= 0x2000 && letter <= 0x200f) || (letter >= 0x2028 && letter <= 0x202f) ||
           (letter >= 0x205f && letter <= 0x206f) || letter == 0x3000 || letter == 0xfeff;
}

const char *legibility_string(const Ui *ui, const char *key)
{
    const char *text = ui_string(ui, key);
    for (const char *at = text; *at;) {
        if (!is_space(text_next(&at))) {
            return text;
        }
    }
    return key;
}

bool legibility_allows_view(View view)
{
    Vec2 size = rect_size(view.area);
    return float_min(size.x, size.y) >= SMALLEST_VIEW &&
           float_max(fabsf(view.area.left), fabsf(view.area.top)) <= FURTHEST_VIEW;
}

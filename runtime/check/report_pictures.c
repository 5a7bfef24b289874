#include "check/report_pictures.h"

#include "check/html.h"
#include "look/sprites.h"
#include "modes/shooter/game_area.h"
#include "modes/shooter/hero.h"

#define CHART_WIDTH 1100.0
#define CHART_HEIGHT 280.0

// The bars' part of the chart.
static const struct {
    double left, top, right, bottom;
} plot = {46, 26, CHART_WIDTH - 14, CHART_HEIGHT - 30};

// The least of 1, 2, 5, 10, 20 and so on that is at least `value`.
static double round_up_nicely(double value)
{
    double power = pow(10, floor(log10(value)));
    return power * (value <= power ? 1 : value <= 2 * power ? 2 : value <= 5 * power ? 5 : 10);
}

typedef struct {
    double pitch; // from one bar to the next
    double most;  // the difficulty at the top
} Scale;

static double height_of(Scale scale, double difficulty)
{
    return plot.bottom - (plot.bottom - plot.top) * difficulty / scale.most;
}

static void write_bar(FILE *page, const Content *content, const Played *played, int32_t index, Scale scale,
                      Arena *arena)
{
    const Trial *trial = &played->trials[index];
    const WaveDef *wave = wave_get(content, trial->wave);
    double left = plot.left + scale.pitch * index;
    double width = fmin(scale.pitch * 0.72, 60);
    double top = trial->obstacle.cause ? plot.top : fmin(height_of(scale, trial->difficulty), plot.bottom - 2);
    fprintf(page,
            "<a href='#wave%d'><rect x='%.1f' y='%.1f' width='%.2f' height='%.1f' rx='1.5' fill='var(--%s)' "
            "opacity='.75'><title>Wave %s: %s, difficulty %.1f</title></rect></a>\n",
            wave->place, left + (scale.pitch - width) / 2, top, width, plot.bottom - top,
            trial->obstacle.cause  ? "bad"
            : trial->shown.cleared ? "good"
                                   : "warn",
            html_text(arena, wave->id), trial_outcome(trial), (double)trial->difficulty);

    int32_t every = (int32_t)round_up_nicely(fmax(played->count / 28.0, 1));
    if ((index + 1) % every == 0 || (index == 0 && every > 2)) {
        fprintf(page, "<text x='%.1f' y='%.0f' text-anchor='middle'>%s</text>\n", left + scale.pitch / 2,
                plot.bottom + 18, html_text(arena, arena_format(arena, "%.12s", wave->id)));
    }
    if (wave->level != NONE && (index == 0 || wave_get(content, trial[-1].wave)->level != wave->level)) {
        fprintf(page, "<path d='M%.1f 8V%.0f' stroke='var(--line)'/><text x='%.1f' y='18'>Level %s</text>\n", left,
                plot.bottom, left + 5, html_text(arena, wave_level(content, wave)->id));
    }
}

void pictures_write_curve(FILE *page, const Content *content, const Played *played, Arena *arena)
{
    enum { AVERAGE_REACH = 2 };
    double hardest = 1;
    for (int32_t i = 0; i < played->count; i++) {
        hardest = fmax(hardest, played->trials[i].difficulty);
    }
    double spacing = round_up_nicely(hardest / 5);
    int32_t lines = (int32_t)ceil(hardest / spacing);
    Scale scale = {(plot.right - plot.left) / played->count, spacing * lines};
    fprintf(page, "<svg class=chart viewBox='0 0 %.0f %.0f' role=img aria-label='Difficulty by wave'>\n", CHART_WIDTH,
            CHART_HEIGHT);
    for (int32_t i = 0; i <= lines; i++) {
        double y = height_of(scale, spacing * i);
        fprintf(page,
                "<path d='M%.0f %.1fH%.0f' stroke='var(--line)'/><text x='%.0f' y='%.1f' text-anchor='end'>%g</text>\n",
                plot.left, y, plot.right, plot.left - 8, y + 4, spacing * i);
    }
    for (int32_t i = 0; i < played->count; i++) {
        write_bar(page, content, played, i, scale, arena);
    }
    fputs("<polyline fill='none' stroke='#fff' stroke-width='2' stroke-linejoin='round' pointer-events='none' points='",
          page);
    for (int32_t i = 0; i < played->count; i++) {
        double sum = 0;
        int32_t count = 0;
        for (int32_t near = i - AVERAGE_REACH; near <= i + AVERAGE_REACH; near++) {
            bool counts = near >= 0 && near < played->count && !played->trials[near].obstacle.cause;
            sum += counts ? played->trials[near].difficulty : 0;
            count += counts;
        }
        fprintf(page, "%.1f,%.1f ", plot.left + scale.pitch * (i + 0.5), height_of(scale, count > 0 ? sum / count : 0));
    }
    fputs("'/></svg>\n", page);
}

typedef struct {
    FILE *page;
    const Content *content;
    ImageCache images;
    bool *defined; // for each blueprint
} Catalogue;

// In the object's own space.
static void write_look(Catalogue *catalogue, const Traits *traits)
{
    Arena arena = {0};
    const Frame *frame =
        traits->render.sprite == NONE ? NULL : sprite_get(catalogue->content, traits->render.sprite)->frames.items;
    Bitmap bitmap = frame ? image_cache_cut(&catalogue->images, frame, &arena) : (Bitmap){0};
    if (bitmap.rgba) {
        Vec2 corner =
            vec_multiply(vec_subtract((Vec2){frame->placed.left, frame->placed.top}, frame->anchor), frame->size);
        Vec2 size = vec_multiply(rect_size(frame->placed), frame->size);
        fprintf(catalogue->page, "<image x='%g' y='%g' width='%g' height='%g' preserveAspectRatio='none' href='",
                (double)corner.x, (double)corner.y, (double)size.x, (double)size.y);
        html_write_png_url(catalogue->page, bitmap);
        fputs("'/>", catalogue->page);
    } else if (traits->render.type != RENDER_NOTHING) {
        fprintf(catalogue->page, "<rect x='%g' y='%g' width='%g' height='%g' rx='4' fill='var(--dim)'/>",
                (double)-traits->body.width / 2, (double)-traits->body.height / 2, (double)traits->body.width,
                (double)traits->body.height);
    }
    arena_free(&arena);
}

static void write_object(Catalogue *catalogue, const Blueprint *blueprint, Vec2 position)
{
    const Traits *traits = &blueprint->traits;
    fprintf(catalogue->page, "<g transform='translate(%g %g) rotate(%g) scale(%g %g)'>", (double)position.x,
            (double)position.y, (double)traits->rotation_degrees, (double)traits->scale.x, (double)traits->scale.y);
    write_look(catalogue, traits);
    for (int32_t i = 0; i < blueprint->children.count; i++) {
        write_object(catalogue, &blueprint->children.items[i], blueprint->children.items[i].traits.position);
    }
    fputs("</g>", catalogue->page);
}

static void define_ship(Catalogue *catalogue, const Blueprint *blueprint)
{
    if (!catalogue->defined[blueprint->index]) {
        catalogue->defined[blueprint->index] = true;
        fprintf(catalogue->page, "<g id='ship%d'>", blueprint->index);
        write_object(catalogue, blueprint, (Vec2){0, 0});
        fputs("</g>\n", catalogue->page);
    }
}

void pictures_write_ships(FILE *page, const Content *content, const Played *played)
{
    Diagnostics reported_already = {0};
    Catalogue catalogue = {page, content, image_cache_open(content->assets, &reported_already), NULL};
    catalogue.defined = ARENA_NEW(&catalogue.images.arena, bool, content_count(content, &blueprint_table));
    fputs("<svg width=0 height=0 style='position:absolute'><defs>\n", page);
    define_ship(&catalogue, &hero_def(content)->ship.blueprint);
    for (int32_t t = 0; t < played->count; t++) {
        const WaveDef *wave = wave_get(content, played->trials[t].wave);
        for (int32_t i = 0; wave_placement(wave, i); i++) {
            define_ship(&catalogue, &wave_placement(wave, i)->foe->ship.blueprint);
        }
    }
    fputs("</defs></svg>\n", page);
    image_cache_close(&catalogue.images);
    diagnostics_free(&reported_already);
}

static void write_ship(FILE *page, const Content *content, const Blueprint *blueprint, Area area, Vec2 position,
                       Arena *arena)
{
    position = rect_confine(game_area_get(content, area), position, blueprint_half_body(blueprint));
    fprintf(page, "<use href='#ship%d' x='%g' y='%g'><title>%s</title></use>", blueprint->index, (double)position.x,
            (double)position.y, html_text(arena, content_id(content, &name_table, blueprint->traits.name)));
}

void pictures_write_layout(FILE *page, const Content *content, const WaveDef *wave, Arena *arena)
{
    Rect field = game_area_get(content, AREA_FIELD);
    Rect hero = game_area_get(content, AREA_HERO);
    fprintf(page, "<svg viewBox='%g %g %g %g'><path d='M%g %gH%gV%gH%gz' fill='#0e1830'/>", (double)field.left,
            (double)field.top, (double)rect_size(field).x, (double)rect_size(field).y, (double)hero.left,
            (double)hero.top, (double)hero.right, (double)hero.bottom, (double)hero.left);
    for (int32_t i = 0; wave_placement(wave, i); i++) {
        const PlacementDef *placement = wave_placement(wave, i);
        write_ship(page, content, &placement->foe->ship.blueprint, AREA_ENEMIES, placement->position, arena);
    }
    const Blueprint *ship = &hero_def(content)->ship.blueprint;
    write_ship(page, content, ship, AREA_HERO, ship->traits.position, arena);
    fputs("</svg>", page);
}

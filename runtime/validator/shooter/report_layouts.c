// Draws ships from their blueprints, and groups a wave's spawns into pictures by their delays.
#include "validator/shooter/report_layouts.h"

#include "content/assets/image_cache.h"
#include "look/sprites.h"
#include "modes/shooter/game_area.h"
#include "validator/html.h"

// Groups that set out within a second share a picture, and the last picture takes all that are left.
enum { SHARED_STEPS = STEPS_PER_SECOND, MOST_PICTURES = 8 };

// The page has at least this many pixels of a sprite for each logical pixel, if the image has that many.
#define SPRITE_DETAIL 2.0F

typedef struct {
    FILE *page;
    const Content *content;
    ImageCache images;
    bool *has_ship;   // for each blueprint
    bool *has_sprite; // for each sprite
} Catalogue;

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
                "<defs><image id='sprite%d' x='%g' y='%g' width='%g' height='%g' preserveAspectRatio='none' href='",
                sprite, (double)corner.x, (double)corner.y, (double)size.x, (double)size.y);
        html_write_png_url(catalogue->page, bitmap);
        fputs("'/></defs>", catalogue->page);
        catalogue->has_sprite[sprite] = true;
    }
    arena_free(&arena);
    return catalogue->has_sprite[sprite];
}

// Draws an object's sprite or box, in the object's own space.
static void write_look(Catalogue *catalogue, const Traits *traits)
{
    if (traits->render.sprite != NONE && define_sprite(catalogue, traits->render.sprite)) {
        fprintf(catalogue->page, "<use href='#sprite%d'/>", traits->render.sprite);
    } else if (traits->render.type != RENDER_NOTHING) {
        fprintf(catalogue->page, "<rect x='%g' y='%g' width='%g' height='%g' rx='4' fill='var(--dim)'/>",
                (double)-traits->body.width / 2, (double)-traits->body.height / 2, (double)traits->body.width,
                (double)traits->body.height);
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

static void define_ship(Catalogue *catalogue, const Blueprint *blueprint)
{
    if (!catalogue->has_ship[blueprint->index]) {
        catalogue->has_ship[blueprint->index] = true;
        fprintf(catalogue->page, "<g id='ship%d'>", blueprint->index);
        write_object(catalogue, blueprint, (Vec2){0, 0});
        fputs("</g>\n", catalogue->page);
    }
}

void layouts_define_ships(FILE *page, const Trials *trials)
{
    const Content *content = trials->content;
    Diagnostics reported_already = {0};
    Catalogue catalogue = {
        .page = page, .content = content, .images = image_cache_open(content->assets, &reported_already)};
    catalogue.has_ship = ARENA_NEW(&catalogue.images.arena, bool, content_count(content, &blueprint_table));
    catalogue.has_sprite = ARENA_NEW(&catalogue.images.arena, bool, content_count(content, &sprite_table));
    fputs("<svg width=0 height=0 style='position:absolute'><defs>\n", page);
    for (int32_t t = 0; t < trials->count; t++) {
        const WaveDef *wave = wave_get(trials->content, wave_trial_at(trials, t)->wave);
        for (int32_t i = 0; wave_spawn_at(wave, i); i++) {
            define_ship(&catalogue, &wave_spawn_at(wave, i)->hostile->ship.blueprint);
        }
    }
    fputs("</defs></svg>\n", page);
    image_cache_close(&catalogue.images);
    diagnostics_free(&reported_already);
}

// Returns, for each ship, the step in which the first ship of its formation sets out.
static const int32_t *group_delays(const WaveDef *wave, Arena *arena)
{
    int32_t *delays = ARENA_NEW(arena, int32_t, wave->enemies.count + wave->bonuses.count);
    for (int32_t i = 0; wave_spawn_at(wave, i); i++) {
        const WaveSpawn *spawn = wave_spawn_at(wave, i);
        bool follows = i > 0 && i != wave->enemies.count && spawn[-1].source_index == spawn->source_index;
        delays[i] = follows ? delays[i - 1] : spawn->delay;
    }
    return delays;
}

// Returns the smallest delay that is at least `least`, or NONE.
static int32_t next_delay(const WaveDef *wave, const int32_t *delays, int32_t least)
{
    int32_t next = NONE;
    for (int32_t i = 0; wave_spawn_at(wave, i); i++) {
        next = delays[i] >= least && (next == NONE || delays[i] < next) ? delays[i] : next;
    }
    return next;
}

static int32_t name_of(const WaveSpawn *spawn)
{
    return spawn->hostile->ship.blueprint.traits.name;
}

// Writes how many ships of each name the wave has, in the order in which they are first placed.
static void write_roster(FILE *page, const Content *content, const WaveDef *wave, Arena *arena)
{
    int32_t *counts = ARENA_NEW(arena, int32_t, content_count(content, &name_table));
    for (int32_t i = 0; wave_spawn_at(wave, i); i++) {
        counts[name_of(wave_spawn_at(wave, i))]++;
    }
    fputs("<small class=roster>", page);
    for (int32_t i = 0; wave_spawn_at(wave, i); i++) {
        int32_t name = name_of(wave_spawn_at(wave, i));
        if (counts[name] > 0) {
            fprintf(page, "%s%d&nbsp;&times;&nbsp;%s", i > 0 ? ", " : "", counts[name],
                    html_text(arena, content_id(content, &name_table, name)));
            counts[name] = 0;
        }
    }
    fputs("</small>", page);
}

static void write_ship(FILE *page, const Content *content, const WaveSpawn *spawn, Arena *arena)
{
    const Blueprint *blueprint = &spawn->hostile->ship.blueprint;
    Vec2 at = rect_confine(game_area_get(content, AREA_ENEMIES), spawn->position, blueprint_half_body(blueprint));
    fprintf(page, "<use href='#ship%d' x='%g' y='%g'><title>%s</title></use>", blueprint->index, (double)at.x,
            (double)at.y, html_text(arena, content_id(content, &name_table, name_of(spawn))));
}

void layouts_write(FILE *page, const Content *content, const WaveDef *wave, Arena *arena)
{
    Rect area = game_area_get(content, AREA_ENEMIES);
    const int32_t *delays = group_delays(wave, arena);
    for (int32_t from = next_delay(wave, delays, 0), count = 1; from != NONE; count++) {
        int32_t next = next_delay(wave, delays, from + SHARED_STEPS);
        bool takes_rest = count == MOST_PICTURES && next != NONE;
        next = takes_rest ? NONE : next;
        fprintf(page, "<figure><svg viewBox='%g %g %g %g'>", (double)area.left, (double)area.top,
                (double)rect_size(area).x, (double)rect_size(area).y);
        for (int32_t i = 0; wave_spawn_at(wave, i); i++) {
            if (delays[i] >= from && (next == NONE || delays[i] < next)) {
                write_ship(page, content, wave_spawn_at(wave, i), arena);
            }
        }
        fputs("</svg>", page);
        if (count > 1) {
            fprintf(page, "<figcaption>%.0f s%s</figcaption>", (double)from / STEPS_PER_SECOND,
                    takes_rest ? " on" : "");
        }
        fputs("</figure>", page);
        from = next;
    }
    write_roster(page, content, wave, arena);
}

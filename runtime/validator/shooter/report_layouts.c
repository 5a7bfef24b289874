// Groups a wave's spawns into pictures by their delays.
#include "validator/shooter/report_layouts.h"

#include "modes/shooter/game_area.h"
#include "validator/html.h"
#include "validator/report_objects.h"

// Groups that set out within a second share a picture, and the last picture takes all that are left.
enum { SHARED_STEPS = STEPS_PER_SECOND, MOST_PICTURES = 8 };

void layouts_define_ships(FILE *page, const Trials *trials, Arena *arena)
{
    Catalogue catalogue = catalogue_open(page, trials->content, "ship", arena);
    for (int32_t t = 0; t < trials->count; t++) {
        const WaveDef *wave = wave_get(trials->content, wave_trial_at(trials, t)->wave);
        for (int32_t i = 0; wave_spawn_at(wave, i); i++) {
            catalogue_add(&catalogue, &wave_spawn_at(wave, i)->hostile->ship.blueprint);
        }
    }
    catalogue_close(&catalogue);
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

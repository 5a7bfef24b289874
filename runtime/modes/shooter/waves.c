// Declares the fields of levels and waves, and sorts the waves into playing order.
#include "modes/shooter/waves.h"

#include "look/effects.h"
#include "look/sounds.h"
#include "look/sprites.h"
#include "modes/shooter/bonuses.h"

#include <stdlib.h>

static const Field layer_fields[] = {
    FIELD_NAME(BackdropLayer, sprite, "sprite", .table = &sprite_table, .required = true,
               .help = "The layer's picture. It is scaled to the width of the playing field, and repeats vertically."),
    FIELD_FLOAT(BackdropLayer, speed, "speed", .min = -1000, .max = 1000,
                .help = "The speed at which the layer scrolls down, in pixels per step."),
    FIELD_FLOAT(BackdropLayer, alpha, "alpha", .initial = 1, .max = 1,
                .help = "The layer's opacity, from 0 (invisible) to 1 (opaque)."),
};

static const Shape layer_shape = {SHAPE(BackdropLayer, layer_fields)};

static const Field level_fields[] = {
    FIELD_ID(LevelDef, id),
    FIELD_TEXT(LevelDef, title, "title", .help = "The level's name, which the HUD can show."),
    FIELD_NAME(LevelDef, background, "background", .table = &sprite_table,
               .help = "The picture behind the playing field."),
    FIELD_LIST(LevelDef, layers, "layers", .shape = &layer_shape, .most = 16,
               .help = "The pictures that scroll in front of the background."),
    FIELD_NAME(LevelDef, sound_track, "soundTrack", .table = &sound_table, .deferred = true,
               .help = "The music that plays during the level."),
    FIELD_INT(
        LevelDef, wave_delay, "waveDelay", .max = SLOT_MAX_STEPS,
        .help = "The pause before the ships of each wave appear, in steps. A banner names the wave during the pause."),
};

static const Shape level_shape = {SHAPE(LevelDef, level_fields)};

const TableType level_table = {
    .name = "levels",
    .noun = "level",
    .help = "This table holds the levels. A level gives a background and music to a series of waves.",
    .shape = &level_shape,
    .numbered = true,
    .warn_unused = true,
};

const WaveSpawn *wave_spawn_at(const WaveDef *wave, int32_t index)
{
    int32_t past_enemies = index - wave->enemies.count;
    if (past_enemies < 0) {
        return &wave->enemies.items[index];
    }
    return past_enemies < wave->bonuses.count ? &wave->bonuses.items[past_enemies] : NULL;
}

const WaveSpawn *wave_find_enemy(const WaveDef *wave, int32_t enemy)
{
    for (int32_t i = 0; i < wave->enemies.count; i++) {
        if (wave->enemies.items[i].entry == enemy) {
            return &wave->enemies.items[i];
        }
    }
    return NULL;
}

static void finish_wave(Loader *loader, const Node *node, void *value)
{
    WaveDef *wave = value;
    wave->rank = NONE;
    if (text_to_number(wave->id, &wave->number)) {
        if (wave->after != NONE && !node_get(node, "extends")) {
            loader_warn(loader, node_at(node, "after"), "ignored-key",
                        "\"after\" is ignored, as a numbered wave plays in the order of its number");
        }
        wave->after = NONE;
    } else if (wave->after == NONE) {
        Problem problem = {.severity = SEVERITY_ERROR, .code = "missing-key", .origin = node->origin, .mark = AT_KEY};
        loader_report(loader, problem, "the wave \"%s\" has no number, so it needs \"after\": the wave that it follows",
                      wave->id);
    } else {
        wave->number = NONE;
    }
}

static const Field wave_fields[] = {
    FIELD_ID(WaveDef, id),
    FIELD_TEXT(WaveDef, title, "title", .help = "The wave's name, which the banner and the HUD show."),
    FIELD_NAME(WaveDef, level, "level", .table = &level_table,
               .help = "The level that the wave belongs to. By default the level of the previous wave."),
    FIELD_LIST(WaveDef, enemies, "enemies", .shape = &enemy_spawn_shape,
               .help = "The enemies that appear in the wave."),
    FIELD_LIST(WaveDef, bonuses, "bonuses", .shape = &bonus_spawn_shape,
               .help = "The bonus ships that appear in the wave."),
    FIELD_NAME(WaveDef, after, "after", .table = &wave_table,
               .help = "The wave that this wave follows. Use it for a wave whose id is not a number."),
    FIELD_INT(WaveDef, delay, "delay", .max = SLOT_MAX_STEPS,
              .help = "The pause before the wave's ships appear, in steps. By default the level's `waveDelay`."),
    FIELD_NAME(WaveDef, sound_track, "soundTrack", .table = &sound_table, .deferred = true,
               .help = "The music that plays during the wave. By default the level's music."),
    FIELD_NAME(WaveDef, effect, "effect", .table = &effect_table,
               .help = "The effect that plays when the wave begins, such as an alarm."),
    FIELD_FLOAT(WaveDef, fair_life, "fairLife", .max = HEALTH_MAX_LIFE,
                .help = "The least life with which the hero starts this wave on a retry or in practice. By default the "
                        "value of the previous wave."),
    FIELD_FLAG(
        WaveDef, demo, "demo",
        .help =
            "Whether the autopilot plays this wave behind the title screen. If no wave is marked, it plays the first."),
    FIELD_DERIVED(WaveDef, has_boss),
    FIELD_DERIVED(WaveDef, opens_level),
    FIELD_DERIVED(WaveDef, last_delay),
    FIELD_DERIVED(WaveDef, number),
    FIELD_DERIVED(WaveDef, rank),
};

static const Shape wave_shape = {SHAPE(WaveDef, wave_fields), .finish = finish_wave};

const TableType wave_order_table = {.name = "waveOrder", .noun = "wave", .derived = true};

// The links of a wave in the trees that `after` makes. The numbered waves are the roots.
typedef struct {
    int32_t first_follower, next_follower;
} Links;

static void give_rank(Loader *loader, const Entry *entry)
{
    WaveDef *wave = entry->value;
    wave->rank = loader_add(loader, &wave_order_table, wave->id, wave);
    const WaveDef *before = wave->rank > 0 ? content_entry(loader->content, &wave_order_table, wave->rank - 1) : NULL;
    int32_t first_level = content_count(loader->content, &level_table) > 0 ? 0 : NONE;
    int32_t usual_level = before ? before->level : first_level;
    wave->level = wave->level != NONE ? wave->level : usual_level;
    wave->opens_level = !before || before->level != wave->level;
    wave->fair_life = before && !node_get(entry->node, "fairLife") ? before->fair_life : wave->fair_life;
    if (wave->level != NONE) {
        loader_table(loader, &level_table)->entries[wave->level].used = true;
    }
    const LevelDef *def = wave_level(loader->content, wave);
    wave->delay = node_get(entry->node, "delay") ? wave->delay : def->wave_delay;
    wave->sound_track = node_get(entry->node, "soundTrack") ? wave->sound_track : def->sound_track;
}

// Adds a numbered wave to the playing order, and then the waves that follow it, depth first.
static void rank_tree(Loader *loader, const Links *links, int32_t root)
{
    const Entry *entries = loader_table(loader, &wave_table)->entries;
    for (int32_t at = root;;) {
        give_rank(loader, &entries[at]);
        if (links[at].first_follower != NONE) {
            at = links[at].first_follower;
            continue;
        }
        while (at != root && links[at].next_follower == NONE) {
            at = wave_get(loader->content, at)->after;
        }
        if (at == root) {
            return;
        }
        at = links[at].next_follower;
    }
}

typedef struct {
    int32_t number, index;
} Numbered;

static int compare_numbered(const void *left, const void *right)
{
    const Numbered *a = left;
    const Numbered *b = right;
    return a->number != b->number ? a->number - b->number : a->index - b->index;
}

static void expand_wave(Loader *loader, WaveDef *wave)
{
    wave->enemies = wave_spawns_expand(loader, wave->enemies);
    wave->bonuses = wave_spawns_expand(loader, wave->bonuses);
    for (int32_t i = 0; wave_spawn_at(wave, i); i++) {
        int32_t delay = wave_spawn_at(wave, i)->delay;
        wave->last_delay = delay > wave->last_delay ? delay : wave->last_delay;
        wave->has_boss |= wave_spawn_at(wave, i)->hostile->ship.look.life_bar == LIFE_BAR_BOSS;
    }
}

// Formations take much memory, so none is expanded before all the waves are known to be within the limits.
static void expand_waves(Loader *loader)
{
    const Table *table = loader_table(loader, &wave_table);
    CrowdCounter counter;
    if (crowd_counter_begin(&counter, loader)) {
        for (int32_t i = 0; i < table->ids.count; i++) {
            const WaveDef *wave = table->entries[i].value;
            wave_spawns_check_crowd(&counter, table->entries[i].node, wave->enemies, wave->bonuses);
        }
    }
    for (int32_t i = 0; i < table->ids.count && loader->failures == 0; i++) {
        expand_wave(loader, table->entries[i].value);
    }
}

static void order_waves(Loader *loader)
{
    const Table *table = loader_table(loader, &wave_table);
    int32_t count = table->ids.count;
    Links *links = ARENA_NEW(&loader->scratch, Links, count);
    Numbered *roots = ARENA_NEW(&loader->scratch, Numbered, count);
    int32_t root_count = 0;
    for (int32_t i = 0; i < count; i++) {
        links[i] = (Links){NONE, NONE};
    }
    for (int32_t i = count - 1; i >= 0; i--) {
        const WaveDef *wave = table->entries[i].value;
        if (wave->after == NONE) {
            roots[root_count++] = (Numbered){wave->number, i};
        } else {
            links[i].next_follower = links[wave->after].first_follower;
            links[wave->after].first_follower = i;
        }
    }
    qsort(roots, (size_t)root_count, sizeof(Numbered), compare_numbered);

    for (int32_t i = 0; i < root_count; i++) {
        if (i > 0 && roots[i].number == roots[i - 1].number) {
            const Origin *origin = table->entries[roots[i].index].node->origin;
            loader_report(loader, (Problem){SEVERITY_ERROR, "duplicate", origin, AT_KEY, NULL},
                          "wave %d is defined twice; it is first at %s", roots[i].number,
                          loader_place(loader, table->entries[roots[i - 1].index].node->origin));
        }
        rank_tree(loader, links, roots[i].index);
    }
    for (int32_t i = 0; i < count; i++) {
        if (wave_get(loader->content, i)->rank == NONE) {
            const Origin *origin = node_at(table->entries[i].node, "after")->origin;
            loader_report(loader, (Problem){SEVERITY_ERROR, "after-cycle", origin, AT_VALUE, "after"},
                          "the wave \"%s\" never plays: \"after\" goes round in a cycle, and never reaches a number",
                          table->ids.items[i]);
        }
    }
}

static void finish_waves(Loader *loader)
{
    expand_waves(loader);
    order_waves(loader);
}

const TableType wave_table = {
    .name = "waves",
    .noun = "wave",
    .help = "This table lists the ships of each wave. Waves with a number as their id play in order, and any other "
            "wave names the one that it comes `after`.",
    .shape = &wave_shape,
    .numbered = true,
    .finish = finish_waves,
};

int32_t wave_at_rank(const Content *content, int32_t rank)
{
    return content_find(content, &wave_table, content_id(content, &wave_order_table, rank));
}

const LevelDef *wave_level(const Content *content, const WaveDef *wave)
{
    static const LevelDef empty = {.id = "", .title = "", .background = NONE, .sound_track = NONE};
    return wave->level == NONE ? &empty : content_entry(content, &level_table, wave->level);
}

float wave_bonus_life(const Content *content, const WaveDef *wave)
{
    float life = 0;
    for (int32_t i = 0; i < wave->bonuses.count; i++) {
        life += bonus_ship_life(content, wave->bonuses.items[i].entry);
    }
    return life;
}

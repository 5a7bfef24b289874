// Declares the keys of the `effects` table.
#include "look/effects.h"

#include "look/sounds.h"
#include "look/sprites.h"

static const Field layer_fields[] = {
    FIELD_NAME(EffectLayer, sprite, "sprite", .alias = "animatedSprite", .table = &sprite_table, .required = true,
               .help = "The sprite that each particle shows. An animation plays once over the particle's life."),
    FIELD_INT(EffectLayer, count, "count", .initial = 1, .min = 1, .max = 1000, .help = "The number of particles."),
    FIELD_STRUCT(EffectLayer, steps, "steps", .shape = &range_shape, .initial = 20,
                 .help = "How many steps each particle lives."),
    FIELD_STRUCT(EffectLayer, delay, "delay", .shape = &range_shape,
                 .help = "How many steps pass before each particle appears."),
    FIELD_POINT(EffectLayer, offset, "offset", .help = "The offset from the event to the middle of the burst."),
    FIELD_FLOAT(EffectLayer, scatter, "scatter", .max = 10000, .help = "How far from the event a particle may start."),
    FIELD_STRUCT(EffectLayer, speed, "speed", .shape = &range_shape, .help = "The starting speed of each particle."),
    FIELD_FLOAT(EffectLayer, direction_degrees, "directionDegrees", .min = -360, .max = 360,
                .help = "The average direction of the particles. 0 is right and 90 is down."),
    FIELD_FLOAT(EffectLayer, spread_degrees, "spreadDegrees", .initial = 360, .max = 360,
                .help = "The angle over which the directions are spread."),
    FIELD_FLOAT(EffectLayer, drag, "drag", .max = 1,
                .help = "The fraction of its speed that a particle loses in each step."),
    FIELD_STRUCT(EffectLayer, scale, "scale", .shape = &range_shape, .initial = 1,
                 .help = "The starting scale of each particle."),
    FIELD_FLOAT(EffectLayer, growth, "growth", .initial = 1, .max = 1000,
                .help = "A particle's final size, divided by its starting size."),
    FIELD_FLOAT(EffectLayer, spin_degrees, "spinDegrees", .max = 360,
                .help = "The most that a particle turns in a step. Any spin also makes its starting angle random."),
    FIELD_COLOR(EffectLayer, tint, "tint", .initial = COLOR_WHITE,
                .help = "The colour that the sprite's colours are multiplied by."),
    FIELD_FLAG(EffectLayer, fades, "fades", .help = "Whether each particle fades out over its life."),
    FIELD_FLAG(EffectLayer, additive, "additive",
               .help = "Whether the particles add their light to what is behind them."),
    FIELD_FLAG(EffectLayer, turns, "turns",
               .help = "Whether the top of the sprite points in the direction of movement."),
    FIELD_FLAG(EffectLayer, random_frame, "randomFrame",
               .help = "Whether each particle shows one frame, picked at random."),
};

static const Shape layer_shape = {SHAPE(EffectLayer, layer_fields)};

static const Field flash_fields[] = {
    FIELD_INT(Flash, steps, "steps", .max = 600, .help = "How many steps the flash takes to fade. 0 means no flash."),
    FIELD_COLOR(Flash, color, "color", .initial = 0xffffff99, .help = "The colour that the flash starts with."),
};

static const Field pop_up_fields[] = {
    FIELD_TEXT(PopUp, text, "text",
               .help = "The text to show. {amount} stands for the event's points, damage or life."),
    FIELD_FLOAT(PopUp, size, "size", .initial = 12, .min = 1, .max = 200, .help = "The font's size."),
    FIELD_FLOAT(PopUp, rise, "rise", .initial = 24, .min = -1000, .max = 1000, .help = "How far the text floats up."),
    FIELD_COLOR(PopUp, color, "color", .initial = COLOR_WHITE, .help = "The colour of the text."),
    FIELD_INT(PopUp, steps, "steps", .initial = 45, .min = 1, .max = 600,
              .help = "How many steps the text is shown for."),
};

static const Shape flash_shape = {SHAPE(Flash, flash_fields), .shorthand = 1};
static const Shape pop_up_shape = {SHAPE(PopUp, pop_up_fields), .shorthand = 1};

static const Field effect_fields[] = {
    FIELD_NAME(EffectDef, sound, "sound", .table = &sound_table, .help = "A sound that is played once."),
    FIELD_FLOAT(EffectDef, shake, "shake", .max = 100, .help = "How far the field shakes, in logical pixels."),
    FIELD_LIST(EffectDef, layers, "layers", .shape = &layer_shape, .most = 64,
               .help = "Bursts of particles, drawn in order."),
    FIELD_STRUCT(EffectDef, object_flash, "objectFlash", .shape = &flash_shape,
                 .help = "A flash on the object that the event happens to."),
    FIELD_STRUCT(EffectDef, screen_flash, "screenFlash", .shape = &flash_shape,
                 .help = "A flash over the whole field."),
    FIELD_STRUCT(EffectDef, pop_up, "popUp", .shape = &pop_up_shape,
                 .help = "A text that floats up from the place of the event."),
    FIELD_INT(EffectDef, every, "every", .initial = 2, .min = 1, .max = 600,
              .help = "The steps from one burst to the next, when the effect is used as a trail."),
};

static const Shape effect_shape = {SHAPE(EffectDef, effect_fields)};

const TableType effect_table = {
    .name = "effects",
    .noun = "effect",
    .help = "Particles, shake and sound for hits, deaths and other events.",
    .shape = &effect_shape,
    .warn_unused = true,
};

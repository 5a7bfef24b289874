#include "look/effects.h"

#include "look/sounds.h"
#include "look/sprites.h"

static const Field layer_fields[] = {
    FIELD_NAME(EffectLayer, sprite, "sprite", .alias = "animatedSprite", .table = &sprite_table, .required = true,
               .help = "What each particle shows. An animation plays once over the particle's life."),
    FIELD_INT(EffectLayer, count, "count", .initial = 1, .min = 1, .max = 1000, .help = "How many particles."),
    FIELD_STRUCT(EffectLayer, steps, "steps", .shape = &range_shape, .initial = 20, .help = "How long each lives."),
    FIELD_STRUCT(EffectLayer, delay, "delay", .shape = &range_shape, .help = "Steps before each appears."),
    FIELD_POINT(EffectLayer, offset, "offset", .help = "From the event to the middle of the burst."),
    FIELD_FLOAT(EffectLayer, scatter, "scatter", .max = 10000, .help = "How far from the event each may start."),
    FIELD_STRUCT(EffectLayer, speed, "speed", .shape = &range_shape, .help = "How fast each sets out."),
    FIELD_FLOAT(EffectLayer, direction_degrees, "directionDegrees", .min = -360, .max = 360,
                .help = "The middle of the directions taken. 0 is right and 90 is down."),
    FIELD_FLOAT(EffectLayer, spread_degrees, "spreadDegrees", .initial = 360, .max = 360,
                .help = "The width of the directions taken."),
    FIELD_FLOAT(EffectLayer, drag, "drag", .max = 1, .help = "The share of its speed that each loses in a step."),
    FIELD_STRUCT(EffectLayer, scale, "scale", .shape = &range_shape, .initial = 1, .help = "Each one's size at first."),
    FIELD_FLOAT(EffectLayer, growth, "growth", .initial = 1, .max = 1000, .help = "Its last size over its first."),
    FIELD_FLOAT(EffectLayer, spin_degrees, "spinDegrees", .max = 360,
                .help = "The most that each turns in a step. Any spin also makes the first angle random."),
    FIELD_COLOR(EffectLayer, tint, "tint", .initial = COLOR_WHITE, .help = "Multiplies the sprite's colours."),
    FIELD_FLAG(EffectLayer, fades, "fades", .help = "Whether each fades out over its life."),
    FIELD_FLAG(EffectLayer, additive, "additive", .help = "Whether it adds light to what is behind it."),
    FIELD_FLAG(EffectLayer, turns, "turns", .help = "Whether the sprite's top points along its path."),
    FIELD_FLAG(EffectLayer, random_frame, "randomFrame", .help = "Whether each shows one frame, picked at random."),
};

static const Shape layer_shape = {SHAPE(EffectLayer, layer_fields)};

static const Field flash_fields[] = {
    FIELD_INT(Flash, steps, "steps", .max = 600, .help = "How long it takes to fade. With 0 there is none."),
    FIELD_COLOR(Flash, color, "color", .initial = 0xffffff99, .help = "Its light at first."),
};

static const Field pop_up_fields[] = {
    FIELD_TEXT(PopUp, text, "text", .help = "What it says. {amount} is the event's points, damage or life."),
    FIELD_FLOAT(PopUp, size, "size", .initial = 12, .min = 1, .max = 200, .help = "The font's size."),
    FIELD_FLOAT(PopUp, rise, "rise", .initial = 24, .min = -1000, .max = 1000, .help = "How far it floats up."),
    FIELD_COLOR(PopUp, color, "color", .initial = COLOR_WHITE, .help = "Of the text."),
    FIELD_INT(PopUp, steps, "steps", .initial = 45, .min = 1, .max = 600, .help = "How long it shows."),
};

static const Shape flash_shape = {SHAPE(Flash, flash_fields), .shorthand = 1};
static const Shape pop_up_shape = {SHAPE(PopUp, pop_up_fields), .shorthand = 1};

static const Field effect_fields[] = {
    FIELD_NAME(EffectDef, sound, "sound", .table = &sound_table, .help = "Played once."),
    FIELD_FLOAT(EffectDef, shake, "shake", .max = 100, .help = "How far the field shakes, in logical pixels."),
    FIELD_LIST(EffectDef, layers, "layers", .shape = &layer_shape, .most = 64,
               .help = "Bursts of particles, drawn in order."),
    FIELD_STRUCT(EffectDef, object_flash, "objectFlash", .shape = &flash_shape,
                 .help = "Lights up the object that it happens to."),
    FIELD_STRUCT(EffectDef, screen_flash, "screenFlash", .shape = &flash_shape, .help = "Lights up the whole field."),
    FIELD_STRUCT(EffectDef, pop_up, "popUp", .shape = &pop_up_shape, .help = "A text that floats up from it."),
    FIELD_INT(EffectDef, every, "every", .initial = 2, .min = 1, .max = 600,
              .help = "As a trail, the steps from one burst to the next."),
};

static const Shape effect_shape = {SHAPE(EffectDef, effect_fields)};

const TableType effect_table = {
    .name = "effects",
    .noun = "effect",
    .help = "Particles, shake and sound for hits, deaths and other events.",
    .shape = &effect_shape,
    .warn_unused = true,
};

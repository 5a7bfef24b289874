// Declares the words that only patterns have.
#pragma once

#include "combat/patterns/actor.h"
#include "combat/patterns/pattern_def.h"

// Adds all the words of pattern_family to a schema.
void pattern_words_declare(Schema *schema);

// The rest is for the files that implement them.

void fire_word_declare(Schema *schema);
void look_words_declare(Schema *schema);

// Returns the bearing of 0 degrees in the pattern that is being compiled.
double pattern_zero(const Compiler *compiler);

// Returns a bearing from 0 to 360, of which both are possible, as libbulletml does.
double bearing_normalise(double bearing);

// Compiles the two halves of a point, which may be NULL. A half that is not given is NULL.
void compile_point(Compiler *compiler, const Node *point, const Expression *axes[2]);

// The keys with which a word chooses what a bullet is like.
typedef struct {
    Text weapon;
    int32_t sprite;
    Color tint;
    float scale;
} LookSettings;

// What those keys change. A member is NULL, NONE or false if its key is not given.
typedef struct {
    const WeaponDef *weapon;
    int32_t sprite;
    bool has_tint;
    Color tint;
    const Expression *scale;
} LookChange;

// Declares the keys of a member `look`, except the one for its weapon.
#define FIELDS_OF_LOOK(Type) \
    FIELD_NAME(Type, look.sprite, "sprite", .table = &sprite_table, \
               .help = \
                   "A picture in place of the weapon's. Unless the weapon has a `hitBox`, it also sets the size."), \
        FIELD_COLOR(Type, look.tint, "tint", .initial = COLOR_WHITE, \
                    .help = "The colour that multiplies the picture. By default it stays as it is."), \
        FIELD_FLOAT(Type, look.scale, "scale", .initial = 1, .min = 0.0625, .max = 100, \
                    .help = "The factor for the size, which is rounded to sixteenths. By default it stays as it is.")

LookChange look_compile(Compiler *compiler, const Choice *word, const LookSettings *look);

// Returns the index of the barrage that differs from the running actor's by a change, or NONE if its pool is full.
int32_t look_apply(Runner *runner, const LookChange *change);

// Starts the example of a pattern action. A list of actions and a closing brace must follow.
#define PATTERN_EXAMPLE(sentence) sentence " {'patterns': {'example': "

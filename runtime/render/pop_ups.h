// Keeps the texts that float up from an event, such as its points.
#pragma once

#include "look/effects.h"
#include "render/canvas/font.h"
#include "render/sprite_renderer.h"

// Past this many, a new pop-up takes the place of the oldest.
enum { POP_UPS_MAX = 48 };

typedef struct {
    const PopUp *def;
    char text[192]; // for 64 letters of most scripts
    Vec2 position;
    int32_t age;
} ShownPopUp;

// A zeroed PopUps is empty and ready.
typedef struct {
    ShownPopUp items[POP_UPS_MAX];
    int32_t next;
} PopUps;

// `text` is the definition's text, translated. Its first {amount} is filled in.
void pop_ups_add(PopUps *pop_ups, const PopUp *def, const char *text, const char *amount, Vec2 position);
void pop_ups_step(PopUps *pop_ups);
void pop_ups_draw(const PopUps *pop_ups, const SpriteRenderer *sprites, const Font *font, float between);

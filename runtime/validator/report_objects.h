// Draws objects for the report, as SVG, from their blueprints.
#pragma once

#include "content/assets/image_cache.h"
#include "world/blueprint.h"

#include <stdio.h>

// Writes each blueprint's picture into the page once, so that any number of drawings can refer to it.
typedef struct {
    FILE *page;
    const Content *content;
    const char *prefix;    // keeps its ids apart from those of another catalogue in the page
    Diagnostics *unwanted; // the validator has reported the damaged images already
    ImageCache images;
    bool *has_blueprint, *has_sprite;
} Catalogue;

// Begins a hidden element of the page. Until catalogue_close, nothing but the catalogue may write to the page.
Catalogue catalogue_open(FILE *page, const Content *content, const char *prefix, Arena *arena);
void catalogue_close(Catalogue *catalogue);

// Adds a blueprint's picture, with its children. Its id is the prefix followed by the blueprint's index.
void catalogue_add(Catalogue *catalogue, const Blueprint *blueprint);

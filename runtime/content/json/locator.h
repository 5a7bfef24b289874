// Finds the line and column at which a value was written.
//
// A Locator remembers what it has scanned, so finding many values costs little more than finding one. Files that are
// never asked about cost nothing.
#pragma once

#include "content/json/source.h"

typedef struct Locator Locator;

// The locator keeps everything in `arena`, which must stay at its address. Each source that the locator is asked about
// must outlive it.
Locator *locator_create(Arena *arena);

// Finds a value in its source. The source's `plain` text must be valid JSON. If the text lacks the value, the result is
// the nearest value around it.
Member locator_find(Locator *locator, const Origin *origin);

// Fills in a diagnostic's file, line, column and excerpt. The excerpt lasts as long as the locator.
void locator_describe(Locator *locator, const Source *source, Span span, Diagnostic *diagnostic);

// Works like locator_find, for a caller that needs only one value.
Member origin_find(const Origin *origin);

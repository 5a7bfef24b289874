// Shows the fields of an entry, a spawn or an object as rows of the editor's panel, following the field tables.
#pragma once

#include "app/editor/editor.h"

// These rows' actions start here.
enum { FIELD_ROW_FIRST_ACTION = 100 };

// The addresses are made in the frame's arena. `hidden` ends with NULL, and names fields that are edited otherwise.
void field_rows_describe(Panel *panel, const Address *address, const char *const *hidden);

void field_rows_choose(App *app, PanelChoice choice);

// Hot reload: edited files take effect in the running game, and a broken edit leaves it as it was.
#pragma once

#include "content/content.h"

typedef struct App App;

// Goes on with other content. It takes over the content, and the `diagnostics` from loading that content.
void reload_use(App *app, Content *content, Diagnostics *diagnostics);

// Takes over the problems of the latest load, and shows those that are new.
void reload_keep_problems(App *app, Diagnostics *diagnostics);

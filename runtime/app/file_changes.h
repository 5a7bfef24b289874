// Reloads the content when one of its files has been saved.
#pragma once

typedef struct App App;

// Call this once a frame.
void file_changes_poll(App *app);

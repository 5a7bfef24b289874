// Finds the home, which is the folder with the built-in files: base/, the pack and its layers/, default-font/,
// starters/ and schema/.
//
// No path but STARCRYPT_HOME_PATH is compiled in. That leads from the program's folder to its home. In a build folder
// it leads to default-font/ alone, and to a file "checkout" that names the folder with the rest.
#pragma once

#include <stdbool.h>

// The texts last as long as the process.
typedef struct {
    const char *folder;
    const char *fonts; // the runtime's own, and not the pack's
    bool is_checkout;  // any other home is a copy, which is not to be edited
} Home;

Home home_of_program(void);
Home home_at(const char *folder);

bool home_exists(Home home);

// Declares starcrypt-mod, which starts a mod, shows merged content, and describes the format to editors and people.
#pragma once

#include "content/content.h"

// Runs the whole program for content of this schema, and returns its exit status.
int modding_main(int argc, char **argv, const Schema *schema);

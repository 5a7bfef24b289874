// starcrypt-mod: starts a mod, shows what the packs add up to, and describes the format to editors and people.
#pragma once

#include "content/content.h"

// The whole program, for content of this schema. Gives its exit status.
int modding_main(int argc, char **argv, const Schema *schema);

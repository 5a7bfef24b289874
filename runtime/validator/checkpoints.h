// Finds checkpoints at which the hero would die again as soon as it came back.
#pragma once

#include "content/content.h"
#include "content/diagnostics.h"

// Tries each checkpoint that any place starts with, and warns of those that are not safe.
void checkpoints_check(const Content *content, Diagnostics *diagnostics);

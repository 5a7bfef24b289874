// The actions and conditions of `motion`.
#pragma once

#include "content/content.h"

void motion_words_declare(Schema *schema);

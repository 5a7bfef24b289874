// The actions `fire` and `summon`: a rule can use any weapon and any enemy.
#pragma once

#include "content/content.h"

void combat_words_declare(Schema *schema);

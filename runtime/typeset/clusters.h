// Steps through UTF-8 text by clusters. A cluster is what a reader takes for one character, such as a letter together
// with its accents.
#pragma once

#include <stddef.h>

// Returns the end of the cluster that starts at `start`. At the end of the text it returns `start`.
size_t cluster_end(const char *text, size_t start);

// Returns the start of the cluster that ends at `end`. At the start of the text it returns 0.
size_t cluster_start(const char *text, size_t end);

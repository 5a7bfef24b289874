// Shows the summary of a save or a score in a menu, as a table's row or as a list of facts.
#pragma once

#include "storage/summary.h"
#include "ui/menu/menu.h"

// The first two columns are the caller's, under these strings. `first_share` is the first one's share of the width.
void run_table_set_columns(const Ui *ui, Menu *menu, const char *first_key, const char *second_key, float first_share);

// `summary` is NULL for an empty slot.
void run_table_add_row(const Ui *ui, Menu *menu, int32_t id, const char *first, const char *second,
                       const Summary *summary);

void run_table_add_facts(const Ui *ui, Menu *menu, const Summary *summary);

const char *run_table_date(const Ui *ui, const Summary *summary);

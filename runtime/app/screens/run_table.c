// Writes a run's summary into a menu.
#include "app/screens/run_table.h"

#include "ui/mode_view.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

const char *run_table_date(const Ui *ui, const Summary *summary)
{
    char text[32] = "";
    struct tm local;
    if (summary->date > 0 && localtime_r(&(time_t){(time_t)summary->date}, &local)) {
        strftime(text, sizeof text, "%Y-%m-%d %H:%M", &local);
    }
    return arena_format(ui->frame, "%s", text);
}

static const char *place_title(const Ui *ui, const Summary *summary)
{
    return mode_view_place_title(ui, summary->mode, summary->place, summary->floor);
}

static const char *score_text(const Ui *ui, const Summary *summary)
{
    return arena_format(ui->frame, "%s%" PRId64, summary->practice ? "* " : "", summary->score);
}

void run_table_set_columns(const Ui *ui, Menu *menu, const char *first_key, const char *second_key, float first_share)
{
    const MenuColumn columns[] = {
        {ui_string(ui, first_key), first_share, ALIGN_LEFT},
        {ui_string(ui, second_key), 0.39F - first_share, ALIGN_LEFT},
        {ui_string(ui, "list.wave"), 0.21F, ALIGN_LEFT},
        {ui_string(ui, "list.score"), 0.11F, ALIGN_RIGHT},
        {ui_string(ui, "list.time"), 0.09F, ALIGN_RIGHT},
        {ui_string(ui, "list.date"), 0.2F, ALIGN_RIGHT},
    };
    memcpy(menu->columns, columns, sizeof columns);
    menu->column_count = COUNT_OF(columns);
    menu->width = 840;
}

void run_table_add_row(const Ui *ui, Menu *menu, int32_t id, const char *first, const char *second,
                       const Summary *summary)
{
    MenuItem *item = menu_add(menu, first, id);
    const char **cells = item->cells;
    cells[0] = first;
    cells[1] = second;
    if (summary) {
        cells[2] = place_title(ui, summary);
        cells[3] = score_text(ui, summary);
        cells[4] = ui_time(ui, summary->time);
        cells[5] = run_table_date(ui, summary);
        item->hint =
            summary->mods[0] ? arena_format(ui->frame, "%s: %s", ui_string(ui, "title.mods"), summary->mods) : NULL;
        menu->footnote = summary->practice ? ui_string(ui, "list.practice") : menu->footnote;
    }
}

void run_table_add_facts(const Ui *ui, Menu *menu, const Summary *summary)
{
    const char *place = place_title(ui, summary);
    if (place[0]) {
        menu_add_fact(menu, ui_string(ui, "list.wave"), place);
    }
    menu_add_fact(menu, ui_string(ui, "list.score"), score_text(ui, summary));
    menu_add_fact(menu, ui_string(ui, "list.time"), ui_time(ui, summary->time));
}

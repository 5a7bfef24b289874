#include "app/statistics.h"

#include "modes/shooter/shooter.h"
#include "ui/readouts.h"

static void add_count(Menu *menu, const Ui *ui, const char *key, double count)
{
    menu_add_fact(menu, ui_string(ui, key), arena_format(ui->frame, "%.0f", count));
}

void statistics_add(Menu *menu, const Ui *ui, const World *world, bool in_full)
{
    const ShooterState *state = shooter_state(world);
    menu_add_fact(menu, ui_string(ui, "stat.wave"), readouts_fill_in(ui, "{wave}", world));
    menu_add_fact(menu, ui_string(ui, state->practice ? "stat.practiceScore" : "stat.score"),
                  readouts_fill_in(ui, "{score}", world));
    menu_add_fact(menu, ui_string(ui, "stat.time"), readouts_fill_in(ui, "{time}", world));
    add_count(menu, ui, "stat.kills", state->tally.kills);
    add_count(menu, ui, "stat.upgrades", state->tally.upgrades);
    add_count(menu, ui, "stat.hitsTaken", state->tally.hits_taken);
    if (in_full) {
        add_count(menu, ui, "stat.cleanWaves", state->tally.clean_waves);
        add_count(menu, ui, "stat.bestLife", state->tally.best_life);
        add_count(menu, ui, "stat.retries", state->tally.retries);
    }
}

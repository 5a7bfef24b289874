// Times drawing a world of bullets against direct calls of SDL: first until they are queued, then until they are
// pixels.
#include "app/display.h"
#include "bench/storm.h"
#include "bench/table.h"
#include "bench/timing.h"
#include "cli/home.h"
#include "combat/shots/bullets_controller.h"
#include "render/world_view.h"

#include <string.h>

enum { SPRITES = 20000, WIDTH = 1280, HEIGHT = 720, SIDE = 8, BATCH_QUADS = 4096 };

typedef struct {
    Display display;
    WorldView world_view;
    const World *world;
    SDL_Texture *texture; // the texture that the baselines draw
    SDL_Vertex vertices[BATCH_QUADS * 4];
    int indices[BATCH_QUADS * 6];
} Studio;

typedef struct {
    Studio *studio;
    void (*submit)(Studio *studio);
    double best_drawing; // the seconds for submitting and rasterising together
} Submitter;

static void submit_stage(Studio *studio)
{
    world_view_draw(&studio->world_view, studio->world, 1);
}

static void submit_copies(Studio *studio)
{
    Bullets bullets = bullets_of(studio->world, BULLETS_PLAIN);
    for (int32_t i = 0; i < bullets.count; i++) {
        SDL_FRect place = {bullets.x[i] - SIDE / 2.0F, bullets.y[i] - SIDE / 2.0F, SIDE, SIDE};
        SDL_RenderCopyF(studio->display.renderer, studio->texture, NULL, &place);
    }
}

static void submit_geometry(Studio *studio)
{
    static const SDL_FPoint corners[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    Bullets bullets = bullets_of(studio->world, BULLETS_PLAIN);
    for (int32_t first = 0; first < bullets.count; first += BATCH_QUADS) {
        int32_t count = SDL_min(bullets.count - first, BATCH_QUADS);
        for (int32_t i = 0; i < count; i++) {
            for (int32_t c = 0; c < 4; c++) {
                SDL_FPoint at = {bullets.x[first + i] + (corners[c].x - 0.5F) * SIDE,
                                 bullets.y[first + i] + (corners[c].y - 0.5F) * SIDE};
                studio->vertices[i * 4 + c] = (SDL_Vertex){at, {255, 255, 255, 255}, corners[c]};
            }
        }
        SDL_RenderGeometry(studio->display.renderer, studio->texture, studio->vertices, count * 4, studio->indices,
                           count * 6);
    }
}

// Reads the window's pixels directly, as asking the renderer would make it draw what is queued.
static int32_t count_bullets_shown(const Studio *studio)
{
    const SDL_Surface *surface = SDL_GetWindowSurface(studio->display.window);
    BENCH_CHECK(surface && surface->format->BytesPerPixel == 4, "cannot read the window: %s", SDL_GetError());
    Bullets bullets = bullets_of(studio->world, BULLETS_PLAIN);
    int32_t shown = 0;
    for (int32_t i = 0; i < bullets.count; i++) {
        int32_t x = SDL_clamp((int32_t)bullets.x[i], 0, WIDTH - 1);
        int32_t y = SDL_clamp((int32_t)bullets.y[i], 0, HEIGHT - 1);
        uint32_t pixel = 0;
        memcpy(&pixel, (const char *)surface->pixels + y * surface->pitch + x * 4, sizeof pixel);
        shown += (pixel & surface->format->Gmask) != 0;
    }
    return shown;
}

static double time_submitter(void *context)
{
    Submitter *submitter = context;
    Studio *studio = submitter->studio;
    Canvas *canvas = studio->world_view.sprites->canvas;
    canvas_begin(canvas, COLOR_BLACK);
    canvas_flush(canvas);
    SDL_RenderFlush(studio->display.renderer);
    double began = thread_seconds();
    submitter->submit(studio);
    double seconds = thread_seconds() - began;

    BENCH_CHECK(count_bullets_shown(studio) == 0, "sprites were rasterised while they were being submitted");
    began = thread_seconds();
    if (submitter->submit == submit_stage) {
        canvas_flush(canvas);
    }
    SDL_RenderFlush(studio->display.renderer);
    submitter->best_drawing = fmin(submitter->best_drawing, seconds + thread_seconds() - began);
    int32_t shown = count_bullets_shown(studio);
    int32_t count = bullets_of(studio->world, BULLETS_PLAIN).count;
    BENCH_CHECK(bench_is_near(shown, count, 0.02), "only %d of %d bullets were drawn", shown, count);
    return seconds;
}

static void prepare_baselines(Studio *studio)
{
    static const int two_triangles[] = {0, 1, 2, 0, 2, 3};
    for (int i = 0; i < COUNT_OF(studio->indices); i++) {
        studio->indices[i] = i / 6 * 4 + two_triangles[i % 6];
    }
    uint32_t pixels[SIDE * SIDE];
    memset(pixels, 0xc0, sizeof pixels);
    studio->texture =
        SDL_CreateTexture(studio->display.renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, SIDE, SIDE);
    BENCH_CHECK(studio->texture, "cannot make a texture: %s", SDL_GetError());
    SDL_UpdateTexture(studio->texture, NULL, pixels, SIDE * 4);
    SDL_SetTextureBlendMode(studio->texture, SDL_BLENDMODE_BLEND);
}

static void race_submitters(Bench *bench, Studio *studio)
{
    Submitter submitters[] = {
        {studio, submit_stage, INFINITY}, {studio, submit_copies, INFINITY}, {studio, submit_geometry, INFINITY}};
    Contestant sides[COUNT_OF(submitters)];
    for (int32_t i = 0; i < COUNT_OF(sides); i++) {
        sides[i] = (Contestant){.run = time_submitter, .context = &submitters[i]};
    }
    race(bench, sides, COUNT_OF(sides));

    double scale = 1e3 * SPRITES / bullets_of(studio->world, BULLETS_PLAIN).count;
    table_add_row(bench,
                  (TableRow){"submitting 20,000 sprites", sides[0].best * scale,
                             fmin(sides[1].best, sides[2].best) * scale, "ms", "the faster bare SDL", .most = 1.5});
    table_add_row(bench, (TableRow){"drawing them too, with no GPU", submitters[0].best_drawing * scale,
                                    fmin(submitters[1].best_drawing, submitters[2].best_drawing) * scale, "ms",
                                    "the faster bare SDL", .most = 0});
    table_add_figure(bench, "20,000 sprites in bare SDL", "%.2f ms by SDL_RenderCopyF, %.2f ms by SDL_RenderGeometry",
                     sides[1].best * scale, sides[2].best * scale);
}

void run_sprites(Bench *bench)
{
    Storm storm = storm_start(bench, (StormPlan){.bullets = bench->quick ? STORM_QUICK_BULLETS : SPRITES});
    storm_time(&storm);
    storm_check(&storm);
    Studio *studio = ARENA_NEW(&bench->arena, Studio, 1);
    studio->world = storm.game->world;
    Vec2 size = {WIDTH, HEIGHT};
    static const Font *font; // Every studio shares it.
    font = font ? font : font_open(home_of_program().fonts);
    BENCH_CHECK(font && display_open_window(&studio->display, size, false, (SDL_Point){WIDTH, HEIGHT}, false),
                "cannot open a window");
    SDL_ShowWindow(studio->display.window);
    Canvas *canvas = canvas_create(studio->display.renderer);
    canvas_fit(canvas, (View){rect_at((Vec2){0, 0}, size), 0.5F});
    Diagnostics diagnostics = {0};
    SpriteRenderer sprites;
    sprite_renderer_open(&sprites, studio->world->content, canvas, &diagnostics);
    const Comfort comfort = {.shake = 1, .flashes = true, .language = NONE};
    world_view_open(&studio->world_view, &sprites, font, &comfort);
    prepare_baselines(studio);

    race_submitters(bench, studio);
    BENCH_CHECK(diagnostics.count == 0, "the bullets' sprite could not be drawn");

    world_view_close(&studio->world_view);
    sprite_renderer_close(&sprites);
    canvas_destroy(canvas);
    display_close(&studio->display);
    bench_end(storm.game);
}

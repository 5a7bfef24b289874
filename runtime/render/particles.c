// Emits, moves and draws particles, within a budget of pixels.
#include "render/particles.h"

#include "base/trig.h"
#include "content/range.h"

static float draw_from(Random *random, Range range)
{
    return random_float(random, range.min, range.max);
}

static Particle make_particle(Random *random, const EffectLayer *layer, int32_t frame_count, Vec2 position)
{
    Particle particle = {.layer = layer};
    Vec2 away = trig_direction(random_float(random, 0, 360));
    particle.position = vec_add(position, vec_scale(away, layer->scatter * sqrtf(random_float(random, 0, 1))));
    Vec2 heading = trig_direction(layer->direction_degrees + layer->spread_degrees * random_float(random, -0.5F, 0.5F));
    particle.velocity = vec_scale(heading, draw_from(random, layer->speed));
    particle.age = -floorf(draw_from(random, layer->delay));
    particle.life = float_max(draw_from(random, layer->steps), 1);
    particle.scale = draw_from(random, layer->scale);
    particle.spin = random_float(random, -layer->spin_degrees, layer->spin_degrees);
    particle.degrees = layer->spin_degrees > 0 ? random_float(random, 0, 360) : 0;
    particle.frame = random_int(random, 0, frame_count - 1);
    return particle;
}

void particles_emit(Particles *particles, const Content *content, const EffectDef *effect, Vec2 position)
{
    for (int32_t l = 0; l < effect->layers.count; l++) {
        const EffectLayer *layer = &effect->layers.items[l];
        int32_t frame_count = sprite_get(content, layer->sprite)->frames.count;
        for (int32_t i = 0; i < layer->count && particles->count < PARTICLES_MAX; i++) {
            particles->items[particles->count++] =
                make_particle(&particles->random, layer, frame_count, vec_add(position, layer->offset));
        }
    }
}

void particles_step(Particles *particles)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < particles->count; i++) {
        Particle particle = particles->items[i];
        if (particle.age >= 0) {
            particle.position = vec_add(particle.position, particle.velocity);
            particle.velocity = vec_scale(particle.velocity, 1 - particle.layer->drag);
        }
        particle.age += 1;
        if (particle.age < particle.life) {
            particles->items[kept++] = particle;
        }
    }
    particles->count = kept;
}

static float share_spent(const Particle *particle, float between)
{
    return float_min((particle->age + between) / particle->life, 0.999F);
}

static float scale_of(const Particle *particle, float spent)
{
    return particle->scale * float_mix(1, particle->layer->growth, 1 - (1 - spent) * (1 - spent));
}

static void draw_particle(SpriteRenderer *sprites, const Particle *particle, float between, float alpha)
{
    const EffectLayer *layer = particle->layer;
    const SpriteDef *sprite = sprite_get(sprites->content, layer->sprite);
    float age = particle->age + between;
    float spent = share_spent(particle, between);
    float scale = scale_of(particle, spent);
    Pose pose = {
        .position = vec_add(particle->position, vec_scale(particle->velocity, between)),
        .scale = {scale, scale},
        .turn = layer->turns ? pose_turn_toward(particle->velocity)
                             : trig_direction(particle->degrees + particle->spin * age),
        .color = color_fade(layer->tint, layer->fades ? alpha * (1 - spent) : alpha),
        .blend = layer->additive ? BLEND_ADD : BLEND_NORMAL,
    };
    int32_t frame = layer->random_frame ? particle->frame : (int32_t)(spent * (float)sprite->frames.count);
    sprite_renderer_draw(sprites, &sprite->frames.items[frame], pose);
}

// Each particle costs the time of about this many pixels, however small it is. A turned pixel costs this much more.
#define PARTICLE_PIXELS 200.0F
#define TURNED_COST 2.5F

// Returns the cost in pixels. It is 0 for a particle that is not drawn, because it has not begun or would take half of
// the budget by itself.
static float cost_of(const Particle *particle, const SpriteRenderer *sprites, float budget)
{
    float zoom = canvas_scale(sprites->canvas) * (sprites->lens ? sprites->lens->zoom : 1);
    Vec2 size = vec_scale(sprite_get(sprites->content, particle->layer->sprite)->size,
                          zoom * scale_of(particle, share_spent(particle, 0)));
    bool is_turned = particle->layer->turns || particle->degrees != 0 || particle->spin != 0;
    float cost = size.x * size.y * (is_turned ? TURNED_COST : 1) + PARTICLE_PIXELS;
    return particle->age >= 0 && cost < budget / 2 ? cost : 0;
}

// The particles that cover go first and those that glow go after them, which makes only two batches.
void particles_draw(const Particles *particles, SpriteRenderer *sprites, float between, float glare, float most_pixels)
{
    int32_t first = particles->count;
    for (float left = most_pixels; first > 0 && left > 0;) {
        left -= cost_of(&particles->items[--first], sprites, most_pixels);
    }
    for (Flag additive = false; additive <= true; additive++) {
        for (int32_t i = first; i < particles->count; i++) {
            const Particle *particle = &particles->items[i];
            if (particle->layer->additive == additive && cost_of(particle, sprites, most_pixels) > 0) {
                draw_particle(sprites, particle, between, additive ? glare : 1);
            }
        }
    }
}

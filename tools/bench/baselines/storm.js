// Simulates the storm of packs/storm, with an object for each bullet: node storm.js BULLETS STEPS
// It warms up for STEPS, then prints the best cost of a bullet's step and its rates of fire and of hits, as JSON.
'use strict';

const [count, warmSteps] = process.argv.slice(2).map(Number);
const REPEATS = 15;
const STEPS = 40;

class Bullet {
  constructor() {
    const angle = Math.random() * 2 * Math.PI;
    const speed = 1.2 + Math.random();
    this.x = 190 + 100 * Math.floor(Math.random() * 10);
    this.y = 300;
    this.vx = Math.cos(angle) * speed;
    this.vy = Math.sin(angle) * speed;
  }
}

const bullets = Array.from({ length: count }, () => new Bullet());
let fired = 0;
let hits = 0;

function step() {
  for (let i = 0; i < bullets.length; i++) {
    const bullet = bullets[i];
    const x = (bullet.x += bullet.vx);
    const y = (bullet.y += bullet.vy);
    const meetsHero = (x - 640) * (x - 640) + (y - 620) * (y - 620) < 8 * 8;
    if (meetsHero || Math.abs(x - 640) > 644 || Math.abs(y - 360) > 364) {
      hits += meetsHero ? 1 : 0;
      fired++;
      bullets[i] = new Bullet();
    }
  }
}

function play(steps) {
  const began = process.hrtime.bigint();
  for (let i = 0; i < steps; i++) step();
  return Number(process.hrtime.bigint() - began) / 1e9 / steps;
}

play(warmSteps);
fired = hits = 0;
const best = Math.min(...Array.from({ length: REPEATS }, () => play(STEPS)));
const bulletSteps = count * REPEATS * STEPS;
console.log(JSON.stringify({ seconds: best / count, life: bulletSteps / fired, hitShare: hits / fired }));

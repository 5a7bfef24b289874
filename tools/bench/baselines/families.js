// Simulates the families of packs/objects, with components as classes: node families.js PARENTS STEPS
// It prints where the last child is after STEPS, and then the best cost of a step, as JSON.
'use strict';

const [count, warmSteps] = process.argv.slice(2).map(Number);
const REPEATS = 15;
const STEPS = 40;

class GameObject {
  constructor(x, y, degrees) {
    this.x = this.worldX = x;
    this.y = this.worldY = y;
    this.degrees = this.worldDegrees = degrees;
    this.children = [];
  }

  place(x, y, degrees) {
    this.worldX = x;
    this.worldY = y;
    this.worldDegrees = degrees;
    if (this.children.length === 0) return;
    const cosine = Math.cos((degrees * Math.PI) / 180);
    const sine = Math.sin((degrees * Math.PI) / 180);
    for (const child of this.children) {
      const across = child.x * cosine - child.y * sine;
      const down = child.x * sine + child.y * cosine;
      child.place(x + across, y + down, degrees + child.degrees);
    }
  }
}

class Motion {
  constructor(owner, vx, vy) {
    this.owner = owner;
    this.vx = vx;
    this.vy = vy;
  }

  update() {
    this.owner.x += this.vx;
    this.owner.y += this.vy;
  }
}

class Spin {
  constructor(owner, degrees) {
    this.owner = owner;
    this.degrees = degrees;
  }

  update() {
    const degrees = this.owner.degrees + this.degrees;
    this.owner.degrees = degrees < 360 ? degrees : degrees - 360;
  }
}

class Bobbing {
  constructor(owner, height, period) {
    this.owner = owner;
    this.height = height;
    this.period = period;
    this.age = 0;
  }

  update() {
    this.age = (this.age + 1) % this.period;
    this.owner.y = this.height * Math.sin((2 * Math.PI * this.age) / this.period);
  }
}

const parents = [];
const components = [];
for (let i = 0; i < count; i++) {
  const parent = new GameObject((i % 100) * 40, Math.floor(i / 100) * 40, i % 360);
  parents.push(parent);
  components.push(new Motion(parent, ((i % 7) - 3) / 4, ((i % 5) - 1.5) / 4), new Spin(parent, 1.5));
  for (let c = 0; c < 3; c++) {
    const child = new GameObject(10 + 10 * c, 0, 0);
    parent.children.push(child);
    components.push(new Bobbing(child, 6, 90 + 30 * c));
  }
}

function step() {
  for (const component of components) component.update();
  for (const parent of parents) parent.place(parent.x, parent.y, parent.degrees);
}

function play(steps) {
  const began = process.hrtime.bigint();
  for (let i = 0; i < steps; i++) step();
  return Number(process.hrtime.bigint() - began) / 1e9 / steps;
}

play(warmSteps);
const { worldX: x, worldY: y } = parents[count - 1].children[2];
const seconds = Math.min(...Array.from({ length: REPEATS }, () => play(STEPS)));
console.log(JSON.stringify({ seconds, x, y }));

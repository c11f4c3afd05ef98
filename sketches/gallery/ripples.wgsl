// The pool of ripples.rs. Under `cargo run -- watch ripples`, a change here shows as you save it.

const TAU = 6.2831853;
const TILE = 54.0;
// How far a slope of 1 moves what is seen through it.
const BENDING = 8.0;
// So far from its spring, a wave has half of its height left.
const REACH = 130.0;
const SUN = vec3f(-0.35, 0.45, 0.82);
const GROUT = vec3f(0.85, 0.97, 1.0);

// This runs once for each pixel, and gives its red, green, blue and alpha.
fn shade(position: vec2f) -> vec4f {
    let slope = slope_of_water(position);
    let seen = tiles(position + slope * BENDING);

    // A wave's side is the lighter, the more it faces the sun.
    let facing = dot(normalize(vec3f(-slope, 1.0)), SUN);
    let glint = pow(max(facing, 0.0), 70.0);
    return vec4f(seen * (0.15 + 1.05 * facing) + 0.6 * glint, 1.0);
}

// Waves that meet just add up. The mouse takes the place of the third spring.
fn slope_of_water(position: vec2f) -> vec2f {
    let slope = rings(position - spring(0.0)) + rings(position - spring(1.0));
    if stage.has_mouse {
        return slope + rings(position - stage.mouse);
    }
    return slope + rings(position - spring(2.0));
}

// The springs stand round the middle, and the seed turns them.
fn spring(number: f32) -> vec2f {
    let angle = TAU * (number / 3.0 + stage.seed);
    return 0.3 * stage.size * vec2f(cos(angle), sin(angle));
}

// The slope that one spring makes, at a place that is `away` from it.
fn rings(away: vec2f) -> vec2f {
    let radius = length(away);
    let wave = cos(TAU * (radius - params.speed * stage.time) / params.spacing);
    let strength = params.height * REACH / (REACH + radius);
    // Adding a little rounds off the very middle.
    return wave * strength * away / (radius + 6.0);
}

fn tiles(position: vec2f) -> vec3f {
    let tile = floor(position / TILE);
    let lightness = 0.92 + 0.08 * sin(12.9 * tile.x + 78.2 * tile.y);
    let from_middle = abs(fract(position / TILE) - 0.5);
    let grout = smoothstep(0.455, 0.485, max(from_middle.x, from_middle.y));
    return mix(params.water * lightness, GROUT, 0.55 * grout);
}

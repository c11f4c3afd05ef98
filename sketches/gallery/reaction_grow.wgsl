// One round of the reaction, for one cell. Its neighbours are one unit away.

// Food spreads twice as fast as coral. Without that there would be no pattern.
const SPREAD = vec2f(0.6, 0.3);

// How much food and how much coral a cell has.
fn cell(position: vec2f) -> vec2f {
    return picture_pixel(position).rg;
}

// The sum of four cells: the one that is a `step` away, and those at each quarter turn from it.
fn four_cells(position: vec2f, step: vec2f) -> vec2f {
    let turned = vec2f(-step.y, step.x);
    return cell(position + step) + cell(position - step) + cell(position + turned) + cell(position - turned);
}

fn shade(position: vec2f) -> vec4f {
    let own = cell(position);
    let around = 0.2 * four_cells(position, vec2f(1.0, 0.0)) + 0.05 * four_cells(position, vec2f(1.0, 1.0));
    let mixed = own + SPREAD * (around - own);

    // Two parts of coral eat one part of food, and make a third.
    let eaten = own.r * own.g * own.g;
    let food = mixed.r - eaten + params.feed * (1.0 - own.r);
    let coral = mixed.g + eaten - (params.feed + params.kill) * own.g;
    return vec4f(food, coral, 0.0, 1.0);
}

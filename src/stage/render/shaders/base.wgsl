// What every pipeline has. An ink and a finish follow it. Colours are in sRGB, and are blended so,
// as in Processing, which keeps the weight of dark text. A sketch's own shader shares the module, so
// every name here starts with "stage".

struct StageSettings {
    // From pixels and the page's z to the target.
    scale: vec4<f32>,
    offset: vec4<f32>,
    // Where the target's first pixel is in the backdrop.
    in_backdrop: vec2<f32>,
    // From 0 to 1: how readily a wash rounds up in this pass.
    rounding: f32,
    blur_offsets: vec4<f32>,
    blur_weights: vec4<f32>,
}

@group(0) @binding(0) var<uniform> stage_settings: StageSettings;

struct StagePoint {
    @builtin(position) position: vec4<f32>,
    // What this means is up to the ink.
    @location(0) inside: vec4<f32>,
    @location(1) color: vec4<f32>,
}

@vertex
fn stage_place(
    @location(0) at: vec4<f32>,
    @location(1) inside: vec4<f32>,
    @location(2) color: vec4<f32>,
) -> StagePoint {
    return StagePoint(at * stage_settings.scale + at.w * stage_settings.offset, inside, color);
}

// Multiplied by its alpha, as an ink is.
fn stage_tint(point: StagePoint) -> vec4<f32> {
    let color = saturate(point.color);
    return vec4(color.rgb * color.a, color.a);
}

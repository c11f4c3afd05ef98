// Paints shapes, specks and textures. It blends in sRGB as Processing does, so dark text keeps its weight.

// From pixels and the page's z to the target.
struct View {
    scale: vec4<f32>,
    offset: vec4<f32>,
}

@group(0) @binding(0) var<uniform> view: View;
@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var sampling: sampler;

struct Point {
    @builtin(position) position: vec4<f32>,
    // In a texture; or from the middle of a speck, and then its half length and half width.
    @location(0) inside: vec4<f32>,
    @location(1) color: vec4<f32>,
}

@vertex
fn place(@location(0) at: vec4<f32>, @location(1) inside: vec4<f32>, @location(2) color: vec4<f32>) -> Point {
    return Point(at * view.scale + at.w * view.offset, inside, color);
}

@fragment
fn plain(point: Point) -> @location(0) vec4<f32> {
    return point.color;
}

@fragment
fn round_speck(point: Point) -> @location(0) vec4<f32> {
    let away = length(vec2(max(abs(point.inside.x) - point.inside.z, 0.0), point.inside.y));
    return vec4(point.color.rgb, point.color.a * saturate(point.inside.w + 0.5 - away));
}

@fragment
fn square_speck(point: Point) -> @location(0) vec4<f32> {
    let covered = saturate(point.inside.zw + 0.5 - abs(point.inside.xy));
    return vec4(point.color.rgb, point.color.a * covered.x * covered.y);
}

// A texture's colours are already multiplied by its alpha.
@fragment
fn textured(point: Point) -> @location(0) vec4<f32> {
    return textureSampleLevel(picture, sampling, point.inside.xy, 0.0) * vec4(point.color.rgb, 1.0) * point.color.a;
}

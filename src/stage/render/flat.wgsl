// Paints shapes and glyphs. It blends in sRGB as Processing does, so dark text keeps its weight.

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var smoothly: sampler;

struct Point {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) color: vec4<f32>,
}

fn to_srgb(linear: vec3<f32>) -> vec3<f32> {
    let curved = 1.055 * pow(max(linear, vec3(0.0)), vec3(1.0 / 2.4)) - 0.055;
    return select(curved, 12.92 * linear, linear <= vec3(0.0031308));
}

@vertex
fn place(@location(0) position_and_uv: vec4<f32>, @location(1) color: vec4<f32>) -> Point {
    return Point(vec4(position_and_uv.xy, 0.0, 1.0), position_and_uv.zw, vec4(to_srgb(color.rgb), color.a));
}

@fragment
fn shape(point: Point) -> @location(0) vec4<f32> {
    return point.color;
}

@fragment
fn glyph(point: Point) -> @location(0) vec4<f32> {
    return vec4(point.color.rgb, point.color.a * textureSampleLevel(picture, smoothly, point.uv, 0.0).r);
}

// One triangle that covers the whole target.
@vertex
fn cover(@builtin(vertex_index) index: u32) -> @builtin(position) vec4<f32> {
    return vec4(vec2(f32(index / 2u), f32(index % 2u)) * 4.0 - 1.0, 0.0, 1.0);
}

// Halves a picture that was painted at twice the size. Where four pixels meet is their mean.
@fragment
fn halve(@builtin(position) position: vec4<f32>) -> @location(0) vec4<f32> {
    let uv = 2.0 * position.xy / vec2<f32>(textureDimensions(picture));
    return vec4(textureSampleLevel(picture, smoothly, uv, 0.0).rgb, 1.0);
}

// nannou's shader, for flat pictures. It imports none of Bevy's lighting library, so it compiles in
// a moment, and it blends in sRGB as Processing does, so dark text keeps its weight.

// The start of Bevy's view uniform, and of nannou's model uniform.
struct View { clip_from_world: mat4x4<f32> }
struct Model { color: vec4<f32>, flags: u32 }
const HAS_TEXTURE: u32 = 1u;

@group(0) @binding(0) var<uniform> view: View;
@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> model: Model;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var glyphs: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var glyph_sampler: sampler;

struct Point {
    @builtin(position) position: vec4<f32>,
    @location(0) color: vec4<f32>,
    @location(1) uv: vec2<f32>,
}

fn to_srgb(linear: vec3<f32>) -> vec3<f32> {
    let curved = 1.055 * pow(max(linear, vec3(0.0)), vec3(1.0 / 2.4)) - 0.055;
    return select(curved, 12.92 * linear, linear <= vec3(0.0031308));
}

@vertex
fn vertex(
    @location(0) position: vec3<f32>,
    @location(2) uv: vec2<f32>,
    @location(5) color: vec4<f32>,
) -> Point {
    let tinted = color * model.color;
    return Point(view.clip_from_world * vec4(position, 1.0), vec4(to_srgb(tinted.rgb), tinted.a), uv);
}

@fragment
fn fragment(point: Point) -> @location(0) vec4<f32> {
    var color = point.color;
    if (model.flags & HAS_TEXTURE) != 0u {
        color.a *= textureSampleLevel(glyphs, glyph_sampler, point.uv, 0.0).a;
    }
    return color;
}

// The shader of light_and_shader.rs, as nannou takes it.

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> time: vec4f;

@fragment
fn fragment(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let wave = 0.5 + 0.5 * sin(length(pixel.xy - vec2f(480.0, 270.0)) / 8.0 - 4.0 * time.x);
    return vec4f(wave, 0.5, 1.0 - wave, 1.0);
}

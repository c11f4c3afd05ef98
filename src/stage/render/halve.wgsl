// Bevy's last step, which copies the picture to its target. This one also halves a picture that was
// painted at twice the size, by averaging each four pixels.

@group(0) @binding(0) var picture: texture_2d<f32>;

@fragment
fn fragment(@builtin(position) position: vec4<f32>, @location(0) uv: vec2<f32>) -> @location(0) vec4<f32> {
    let pixel = vec2<i32>(position.xy);
    // In a doubled picture, uv reaches a pixel twice as far along.
    if uv.x * f32(textureDimensions(picture).x) < 1.5 * position.x {
        return vec4(textureLoad(picture, pixel, 0).rgb, 1.0);
    }
    let sum = textureLoad(picture, 2 * pixel, 0)
        + textureLoad(picture, 2 * pixel + vec2(1, 0), 0)
        + textureLoad(picture, 2 * pixel + vec2(0, 1), 0)
        + textureLoad(picture, 2 * pixel + vec2(1, 1), 0);
    return vec4(sum.rgb / 4.0, 1.0);
}

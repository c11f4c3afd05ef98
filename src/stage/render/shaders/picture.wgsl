// For the inks that read a picture.

@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var sampling: sampler;

// Some drivers keep a layer in floating point, where adding can go past white.
fn sample(at: vec2<f32>) -> vec4<f32> {
    return saturate(textureSampleLevel(picture, sampling, at, 0.0));
}

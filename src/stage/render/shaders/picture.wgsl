// For the inks that read a picture.

@group(1) @binding(0) var stage_picture: texture_2d<f32>;
@group(1) @binding(1) var stage_sampling: sampler;

fn stage_sample(at: vec2<f32>) -> vec4<f32> {
    return textureSampleLevel(stage_picture, stage_sampling, at, 0.0);
}

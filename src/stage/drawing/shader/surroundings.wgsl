// What a sketch's own shader is given. It follows the sketch's code, so that lines keep their numbers.

struct Stage {
    size: vec2f,
    mouse: vec2f,
    has_mouse: bool,
    time: f32,
    playhead: f32,
    seed: f32,
}

var<private> stage: Stage;

@group(1) @binding(0) var stage_picture: texture_2d<f32>;
@group(1) @binding(1) var stage_sampling: sampler;

// The colour at a place in what the shader samples. Beyond an edge, it is that of the edge.
fn picture(position: vec2f) -> vec4f {
    return stage_unmultiplied(textureSampleLevel(stage_picture, stage_sampling, stage_inside(position), 0.0));
}

// The same for the one pixel that is there, which is not blended with those beside it.
fn picture_pixel(position: vec2f) -> vec4f {
    let size = vec2f(textureDimensions(stage_picture));
    let pixel = clamp(stage_inside(position) * size, vec2f(0.0), size - 1.0);
    return stage_unmultiplied(textureLoad(stage_picture, vec2i(pixel), 0));
}

fn stage_inside(position: vec2f) -> vec2f {
    let area = stage_inputs.picture_area;
    return (position - area.xw) / (area.zy - area.xw);
}

fn stage_unmultiplied(color: vec4f) -> vec4f {
    return vec4f(color.rgb / max(color.a, 1e-5), color.a);
}

struct StageInputs {
    picture_area: vec4f,
    values: array<vec4f, STAGE_VALUE_COUNT>,
}

@group(3) @binding(0) var<uniform> stage_inputs: StageInputs;

fn stage_shade(position: vec2f) -> vec4f {
    let places = stage_inputs.values[0];
    let others = stage_inputs.values[1];
    stage = Stage(places.xy, places.zw, others.x != 0.0, others.y, others.z, others.w);
    stage_take_params();
    let color: vec4f = shade(position);
    let shown = saturate(color);
    return vec4f(shown.rgb * shown.a, shown.a);
}

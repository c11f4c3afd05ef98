// The finish for a faint colour on a layer of half floats. A driver would round each small step
// back to where it was. This rounds it up or down by turns, as often as its size asks for.

@group(2) @binding(0) var stage_backdrop: texture_2d<f32>;

// The bits of a float that a half float lacks.
const STAGE_LOST_BITS = 0x1fffu;

@fragment
fn stage_finish(point: StagePoint) -> @location(0) vec4<f32> {
    let own = stage_tint(point);
    let pixel = vec2<i32>(point.position.xy + stage_settings.in_backdrop);
    let under = textureLoad(stage_backdrop, pixel, 0);
    let exact = bitcast<vec4<u32>>(saturate(own + under * (1.0 - own.a)));
    let nudge = u32(stage_settings.rounding * f32(STAGE_LOST_BITS));
    return bitcast<vec4<f32>>((exact + nudge) & vec4(~STAGE_LOST_BITS));
}

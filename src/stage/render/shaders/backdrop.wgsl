// The finish for any other: the colour that, laid over the backdrop, gives what the mode would.

@group(2) @binding(0) var stage_backdrop: texture_2d<f32>;

@fragment
fn stage_finish(point: StagePoint) -> @location(0) vec4<f32> {
    let own = stage_ink(point.inside) * stage_tint(point);
    let pixel = vec2<i32>(point.position.xy + stage_settings.in_backdrop);
    let under = saturate(textureLoad(stage_backdrop, pixel, 0));
    return vec4(own.rgb * (1.0 - under.a) + stage_where_both_are(own, under), own.a);
}

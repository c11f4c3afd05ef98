// The finish for any other: the colour that, laid over the backdrop, gives what the mode would.

@group(2) @binding(0) var backdrop: texture_2d<f32>;

@fragment
fn finish(point: Point) -> @location(0) vec4<f32> {
    let own = ink(point.inside) * tint(point);
    let pixel = vec2<i32>(point.position.xy + settings.in_backdrop.xy);
    let under = saturate(textureLoad(backdrop, pixel, 0));
    return vec4(own.rgb * (1.0 - under.a) + where_both_are(own, under), own.a);
}

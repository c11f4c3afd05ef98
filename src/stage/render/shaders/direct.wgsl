// The finish for a mixing that the driver does by itself.

@fragment
fn stage_finish(point: StagePoint) -> @location(0) vec4<f32> {
    return stage_ink(point.inside) * stage_tint(point);
}

// The finish for a mixing that the driver does by itself.

@fragment
fn finish(point: Point) -> @location(0) vec4<f32> {
    return ink(point.inside) * tint(point);
}

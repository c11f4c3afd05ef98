//! The source of each pipeline, put together from only the parts that it needs, since every line
//! of it delays the first picture. `raster/memory/inks.rs` has the same in Rust.

use crate::stage::raster::{Ink, Mixing, Style};
use crate::stage::scene::{Blend, ShaderCode};

pub fn reads_a_picture(ink: Ink) -> bool {
    !matches!(ink, Ink::Plain | Ink::RoundSpeck | Ink::SquareSpeck)
}

pub fn source_for(style: Style, own: Option<&ShaderCode>) -> String {
    let mut source = own.map_or(String::new(), |own| own.0.clone());
    source += include_str!("base.wgsl");
    // A sketch's own code has bound the picture already.
    if reads_a_picture(style.ink) && own.is_none() {
        source += include_str!("picture.wgsl");
    }
    let body = ink_body(style.ink);
    source += &format!("fn stage_ink(inside: vec4<f32>) -> vec4<f32> {{ {body} }}\n");
    source + &finish_for(style.mixing)
}

fn finish_for(mixing: Mixing) -> String {
    let flat = |level: f32| {
        format!(
            "@fragment fn stage_finish() -> @location(0) vec4<f32> {{ return vec4({level:?}); }}"
        )
    };
    match mixing {
        Mixing::AtMostWhite => flat(1.0),
        Mixing::AtLeastBlack => flat(0.0),
        Mixing::Wash => include_str!("wash.wgsl").to_owned(),
        Mixing::Backdrop(blend) => format!(
            "fn stage_where_both_are(own: vec4<f32>, under: vec4<f32>) -> vec3<f32> {{ \
             return {}; }}\n{}",
            where_both_are(blend),
            include_str!("backdrop.wgsl")
        ),
        _ => include_str!("direct.wgsl").to_owned(),
    }
}

fn ink_body(ink: Ink) -> String {
    let body = match ink {
        Ink::Plain => "return vec4(1.0);",
        Ink::RoundSpeck => {
            "let away = length(vec2(max(abs(inside.x) - inside.z, 0.0), inside.y));
             return vec4(saturate(inside.w + 0.5 - away));"
        }
        Ink::SquareSpeck => {
            "let covered = saturate(inside.zw + 0.5 - abs(inside.xy));
             return vec4(covered.x * covered.y);"
        }
        Ink::Textured => "return stage_sample(inside.xy);",
        Ink::SoftEdged => {
            "let covered = saturate((0.5 - abs(inside.xy - 0.5)) * inside.zw + 0.5);
             return stage_sample(inside.xy) * covered.x * covered.y;"
        }
        Ink::CutOut => {
            "let color = stage_sample(inside.xy);
             if color.a < 0.99 { discard; }
             return color;"
        }
        Ink::Silhouette => "return vec4(stage_sample(inside.xy).a);",
        Ink::Luminance => {
            "return vec4(dot(stage_sample(inside.xy).rgb, vec3(0.2125, 0.7154, 0.0721)));"
        }
        Ink::Radial => {
            "let focus = inside.zw;
             let away = inside.xy - focus;
             let along = dot(away, focus);
             let room = 1.0 - dot(focus, focus);
             let offset = (along + sqrt(along * along + room * dot(away, away))) / room;
             return stage_sample(vec2(offset, 0.5));"
        }
        Ink::Shader => "return stage_shade(inside.xy);",
        Ink::Blur { pairs } => return blur_body(pairs),
    };
    body.to_owned()
}

/// It is spelled out, since a software driver is slow at a loop.
fn blur_body(pairs: usize) -> String {
    let middle = "stage_sample(inside.xy) * (1.0 - dot(stage_settings.blur_weights, vec4(2.0)))";
    let mut sum = middle.to_owned();
    for pair in 0..pairs {
        let way = format!("inside.zw * stage_settings.blur_offsets[{pair}]");
        sum += &format!(" + (stage_sample(inside.xy + {way}) + stage_sample(inside.xy - {way}))");
        sum += &format!(" * stage_settings.blur_weights[{pair}]");
    }
    format!("return {sum};")
}

/// The blended colour, multiplied by both alphas.
fn where_both_are(blend: Blend) -> &'static str {
    match blend {
        Blend::Multiply => "own.rgb * under.rgb",
        Blend::Darkest => "min(own.rgb * under.a, under.rgb * own.a)",
        Blend::Lightest => "max(own.rgb * under.a, under.rgb * own.a)",
        Blend::Difference => "abs(own.rgb * under.a - under.rgb * own.a)",
        Blend::SubtractFromShape => "max(own.rgb * under.a - under.rgb * own.a, vec3(0.0))",
        Blend::Normal | Blend::Add | Blend::Subtract | Blend::Screen | Blend::Erase => {
            "own.rgb * under.a"
        }
    }
}

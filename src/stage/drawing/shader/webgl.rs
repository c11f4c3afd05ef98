//! Whether a browser can run a shader. A desktop is held to the same, so that a page never surprises.

use naga::back::glsl;
use naga::valid::ModuleInfo;
use naga::{Expression, MathFunction, Module, ShaderStage, Span, TypeInner};

/// Makes a module whole, for translating it. The painter has an entry point of its own.
pub const ENTRY_POINT: &str =
    "@fragment fn stage_trial(@location(0) at: vec2f) -> @location(0) vec4f {
    return stage_shade(at);
}";

/// What WebGL2 lacks, and where the shader first needs it.
pub struct Lack {
    pub span: Span,
    pub cause: String,
}

pub fn check(module: &Module, info: &ModuleInfo) -> Result<(), Lack> {
    match lacking_function(module).or_else(|| nested_array(module)) {
        Some(lack) => Err(lack),
        None => translate(module, info).map_err(|error| Lack {
            span: Span::UNDEFINED,
            cause: format!("a browser cannot run it with WebGL2 ({error})"),
        }),
    }
}

fn translate(module: &Module, info: &ModuleInfo) -> Result<(), glsl::Error> {
    let options = glsl::Options {
        version: glsl::Version::Embedded {
            version: 300,
            is_webgl: true,
        },
        ..Default::default()
    };
    let pipeline = glsl::PipelineOptions {
        shader_stage: ShaderStage::Fragment,
        entry_point: "stage_trial".to_owned(),
        multiview: None,
    };
    let mut text = String::new();
    glsl::Writer::new(
        &mut text,
        module,
        info,
        &options,
        &pipeline,
        Default::default(),
    )?
    .write()?;
    Ok(())
}

/// The translation passes these on, under names that WebGL2 does not have.
fn name_if_lacking(function: MathFunction) -> Option<&'static str> {
    Some(match function {
        MathFunction::CountOneBits => "countOneBits",
        MathFunction::CountTrailingZeros => "countTrailingZeros",
        MathFunction::FirstLeadingBit => "firstLeadingBit",
        MathFunction::FirstTrailingBit => "firstTrailingBit",
        MathFunction::ReverseBits => "reverseBits",
        MathFunction::ExtractBits => "extractBits",
        MathFunction::InsertBits => "insertBits",
        MathFunction::Frexp => "frexp",
        MathFunction::Ldexp => "ldexp",
        MathFunction::Pack4xI8 | MathFunction::Pack4xI8Clamp => "pack4xI8",
        MathFunction::Pack4xU8 | MathFunction::Pack4xU8Clamp => "pack4xU8",
        MathFunction::Unpack4xI8 => "unpack4xI8",
        MathFunction::Unpack4xU8 => "unpack4xU8",
        MathFunction::Dot4I8Packed => "dot4I8Packed",
        MathFunction::Dot4U8Packed => "dot4U8Packed",
        _ => return None,
    })
}

fn lacking_function(module: &Module) -> Option<Lack> {
    for (_, function) in module.functions.iter() {
        for (handle, expression) in function.expressions.iter() {
            let lacking = match *expression {
                Expression::Math { fun, .. } => name_if_lacking(fun),
                Expression::ImageSample {
                    gather: Some(_), ..
                } => Some("textureGather"),
                _ => None,
            };
            if let Some(name) = lacking {
                return Some(Lack {
                    span: function.expressions.get_span(handle),
                    cause: format!(
                        "a browser's WebGL2 has no {name}; write a function of your own for it"
                    ),
                });
            }
        }
    }
    None
}

fn nested_array(module: &Module) -> Option<Lack> {
    let is_array = |ty| matches!(module.types[ty].inner, TypeInner::Array { .. });
    let is_nested =
        |ty| matches!(module.types[ty].inner, TypeInner::Array { base, .. } if is_array(base));
    module.types.iter().find(|&(ty, _)| is_nested(ty))?;
    // A type has no place of its own, so the first variable or value that has it is named.
    let mut spans = Vec::new();
    for (_, function) in module.functions.iter() {
        let variables = &function.local_variables;
        let nested = variables.iter().filter(|(_, own)| is_nested(own.ty));
        spans.extend(nested.map(|(handle, _)| variables.get_span(handle)));
        for (handle, expression) in function.expressions.iter() {
            if matches!(*expression, Expression::Compose { ty, .. } if is_nested(ty)) {
                spans.push(function.expressions.get_span(handle));
            }
        }
    }
    Some(Lack {
        span: spans.first().copied().unwrap_or_default(),
        cause: "a browser's WebGL2 has no arrays of arrays; use one array, and index it by \
                row * width + column"
            .to_owned(),
    })
}

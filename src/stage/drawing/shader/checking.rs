//! Makes a whole WGSL module of a sketch's one function, or says what is wrong with it and where.

use std::sync::Arc;

use naga::Span;
use naga::valid::{Capabilities, FunctionError, ValidationFlags, Validator};

use super::webgl;
use crate::stage::context::{Parameter, Value};
use crate::stage::scene::ShaderCode;

const SURROUNDINGS: &str = include_str!("surroundings.wgsl");
/// The size, the mouse and the time take so many values, and the parameters follow.
const STAGE_VALUES: usize = 2;
const NO_FUNCTION: &str = "a shader needs the function fn shade(position: vec2f) -> vec4f";
const OWN_NAMES: &str = "stage, params, picture, picture_pixel and names that start with stage_ are given to every \
                         shader; choose another name";
const WRONG_RETURN: &str = "what is returned is not of the type after its function's ->";
const OWN_BINDING: &str = "a shader has no bindings of its own; use params.NAME and picture(..)";

/// A shader that can be painted with.
pub struct Checked {
    pub code: Arc<ShaderCode>,
    /// The indices of the parameters that it reads.
    pub parameters: Vec<usize>,
    pub moves: bool,
    pub follows_mouse: bool,
}

pub struct Fault {
    /// In the sketch's own text, from 0.
    pub line: usize,
    pub cause: String,
}

pub fn check(text: &str, parameters: &[Parameter]) -> Result<Checked, Fault> {
    let fault = |spans: Vec<Span>, cause: String| fault_in(text, &spans, cause);
    let mut used = Vec::from_iter(0..parameters.len());
    used.retain(|&index| is_read(&parameters[index], text));
    let whole = format!("{text}\n{SURROUNDINGS}{}", params_of(parameters, &used));

    let trial = format!("{whole}{}", webgl::ENTRY_POINT);
    let module = naga::front::wgsl::parse_str(&trial).map_err(|error| {
        let mut cause = error.message().to_owned();
        if cause.contains("`params`") || cause.starts_with("invalid field accessor") {
            cause += &hint_of_names(parameters);
        } else if cause.starts_with("redefinition")
            && error.labels().any(|(at, _)| is_ours(at, text))
        {
            cause = format!("{cause}: {OWN_NAMES}");
        }
        fault(error.labels().map(|(span, _)| span).collect(), cause)
    })?;
    for (handle, variable) in module.global_variables.iter() {
        let span = module.global_variables.get_span(handle);
        if variable.binding.is_some() && !is_ours(span, text) {
            return Err(fault(vec![span], OWN_BINDING.to_owned()));
        }
    }
    let mut validator = Validator::new(ValidationFlags::all(), Capabilities::empty());
    let info = validator.validate(&module).map_err(|error| {
        let mut innermost_first = Vec::from_iter(error.spans().map(|(span, _)| *span));
        innermost_first.reverse();
        fault(innermost_first, deepest_cause(error.as_inner()))
    })?;
    webgl::check(&module, &info).map_err(|lack| {
        let own = lack.span.to_range().filter(|_| !is_ours(lack.span, text));
        Fault {
            line: own.map_or(0, |range| line_at(text, range.start)),
            cause: lack.cause,
        }
    })?;
    Ok(Checked {
        code: Arc::new(ShaderCode(whole)),
        parameters: used,
        moves: mentions(text, "stage.time"),
        follows_mouse: mentions(text, "stage.mouse") || mentions(text, "stage.has_mouse"),
    })
}

fn is_ours(span: Span, text: &str) -> bool {
    span.to_range().is_none_or(|range| range.start > text.len())
}

/// At the first of the `spans` that is in the sketch's `text`. If none is, our call did not fit.
fn fault_in(text: &str, spans: &[Span], cause: String) -> Fault {
    let own = spans.iter().find(|&&span| !is_ours(span, text));
    match own.and_then(|span| span.to_range()) {
        Some(range) => Fault {
            line: line_at(text, range.start),
            cause,
        },
        None if text.matches('{').count() > text.matches('}').count() => Fault {
            line: line_at(text, text.trim_end().len()),
            cause: "a { is never closed".to_owned(),
        },
        None => Fault {
            line: line_at(text, text.find("fn shade").unwrap_or(0)),
            cause: format!("{NO_FUNCTION} ({cause})"),
        },
    }
}

fn line_at(text: &str, offset: usize) -> usize {
    text[..offset].matches('\n').count()
}

fn deepest_cause(mut error: &(dyn std::error::Error + 'static)) -> String {
    while let Some(deeper) = error.source() {
        error = deeper;
    }
    match error.downcast_ref() {
        // Its own words name both types by naga's numbers for them.
        Some(FunctionError::InvalidReturnType { .. }) => WRONG_RETURN.to_owned(),
        _ => error.to_string(),
    }
}

/// Whether the whole `name` is there, outside comments.
fn mentions(text: &str, name: &str) -> bool {
    let goes_on = |rest: &str| rest.starts_with(|sign: char| sign.is_alphanumeric() || sign == '_');
    let mut code = text.lines().filter_map(|line| line.split("//").next());
    code.any(|line| line.split(name).skip(1).any(|rest| !goes_on(rest)))
}

fn field_of(parameter: &Parameter) -> String {
    parameter.name.replace('-', "_")
}

fn is_read(parameter: &Parameter, text: &str) -> bool {
    let is_words = matches!(parameter.value, Value::Text(_));
    !is_words && mentions(text, &format!("params.{}", field_of(parameter)))
}

fn hint_of_names(parameters: &[Parameter]) -> String {
    let usable = parameters
        .iter()
        .filter(|own| !matches!(own.value, Value::Text(_)));
    let names: Vec<String> = usable
        .map(|own| format!("params.{}", field_of(own)))
        .collect();
    if names.is_empty() {
        return "; the sketch has no parameters".to_owned();
    }
    format!("; the sketch has {}", names.join(", "))
}

/// The WGSL that declares `params` and fills it in.
fn params_of(parameters: &[Parameter], used: &[usize]) -> String {
    let mut fields = String::new();
    let mut filling = String::new();
    for (place, &index) in used.iter().enumerate() {
        let name = field_of(&parameters[index]);
        let value = format!("stage_inputs.values[{}]", STAGE_VALUES + place);
        let (kind, read) = match parameters[index].value {
            Value::Switch(_) => ("bool", format!("{value}.x != 0.0")),
            Value::Colour(_) => ("vec3f", format!("{value}.rgb")),
            Value::Choice(_) => ("i32", format!("i32({value}.x)")),
            Value::Number(_) | Value::Text(_) => ("f32", format!("{value}.x")),
        };
        fields += &format!("{name}: {kind}, ");
        filling += &format!("params.{name} = {read}; ");
    }
    let count = STAGE_VALUES + used.len();
    format!(
        "const STAGE_VALUE_COUNT = {count};
         struct StageParams {{ {fields} stage_spare: f32 }}
         var<private> params: StageParams;
         fn stage_take_params() {{ {filling} }}\n"
    )
}

/// A parameter's value as [`params_of`] reads it.
pub fn packed(value: &Value) -> [f32; 4] {
    match *value {
        Value::Number(number) => [number; 4],
        Value::Switch(on) => [f32::from(on); 4],
        Value::Choice(index) => [index as f32; 4],
        Value::Colour([red, green, blue]) => {
            [red, green, blue, 0].map(|own| f32::from(own) / 255.0)
        }
        Value::Text(_) => [0.0; 4],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stage::context::Param;

    const START: &str = "// A comment.\nfn shade(position: vec2f) -> vec4f {\n";

    fn checked(text: &str) -> Result<Checked, Fault> {
        let names = ["ring", "ring-width", "filter"];
        check(
            text,
            &names.map(|name| Param::new(name, 1.0_f32, 0.0..=2.0, "").erased()),
        )
    }

    #[test]
    fn it_is_given_only_what_it_reads() {
        let text = format!("{START}return vec4f(params.ring_width); // stage.time\n}}");
        let shader = checked(&text).ok().unwrap();
        assert_eq!((shader.parameters, shader.moves), (vec![1], false));
    }

    #[test]
    fn the_shaders_in_the_manual_work() {
        let spacing = [Param::new("spacing", 1.0_f32, 0.0..=2.0, "").erased()];
        let manual = include_str!("../../../../docs/shaders.md");
        let blocks = Vec::from_iter(manual.split("```wgsl").skip(1));
        assert!(!blocks.is_empty());
        for block in blocks {
            let (text, _) = block.split_once("```").unwrap();
            assert_eq!(check(text, &spacing).err().map(|fault| fault.cause), None);
        }
    }

    #[test]
    fn each_mistake_has_its_own_line_and_its_cause() {
        let cases = [
            ("let a = 1.0;\nreturn vec4f(b);\n}", 3, "`b`"),
            (
                "\nreturn vec4f(params.rings);\n}",
                3,
                "params.ring, params.ring_width",
            ),
            ("return vec4f(params.filter);\n}", 2, "filter"),
            ("return vec4f(1.0)\n}", 3, "expected `;`"),
            (
                "\nreturn vec4f(f32(countOneBits(u32(position.x))));\n}",
                3,
                "no countOneBits",
            ),
            ("\nreturn vec4f(ldexp(position.x, 2));\n}", 3, "no ldexp"),
            (
                "\nvar a: array<array<f32, 2>, 2>;\nreturn vec4f(a[0][1]);\n}",
                3,
                "arrays of arrays",
            ),
            (
                "return textureGather(0, stage_picture, stage_sampling, position);\n}",
                2,
                "WebGL2",
            ),
            ("return vec4f(1.0);\n", 2, "never closed"),
            ("\n\nreturn vec3f(position, 1.0);\n}", 4, "not of the type"),
            ("return vec4f(1.0);\n}\nfn picture() {}", 4, "another name"),
            (
                "return vec4f(a);\n}\n@group(0) @binding(0) var<uniform> a: f32;",
                4,
                "no bindings",
            ),
        ];
        for (rest, line, cause) in cases {
            let fault = checked(&format!("{START}{rest}")).err().expect(rest);
            assert!(fault.cause.contains(cause), "{rest}: {}", fault.cause);
            assert_eq!(fault.line, line, "{rest}: {}", fault.cause);
        }
        for text in [
            "",
            "fn shade() -> vec4f { return vec4f(); }",
            "fn shade(a: vec2f) -> f32 { return 1.0; }",
        ] {
            assert!(
                checked(text)
                    .err()
                    .expect(text)
                    .cause
                    .contains("fn shade(position"),
                "{text}"
            );
        }
    }
}

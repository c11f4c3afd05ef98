//! Puts a module's functions in the order of their names, and takes the names out.
//!
//! wasm-bindgen leaves them in the order of their sizes. By name, the copies of a generic function
//! stand together, and gzip, which looks back only 32 KiB, finds that they are alike.

use std::collections::HashMap;

use wasm_encoder::reencode::{Error, Reencode, utils};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, KnownCustom, Name, Parser,
    Payload, TypeRef,
};

pub fn by_name(module: &[u8]) -> Result<Vec<u8>, Error> {
    let mut ordered = Module::new();
    Order::of(module)?.parse_core_module(&mut ordered, Parser::new(0), module)?;
    Ok(ordered.finish())
}

struct Order {
    /// For each place among the module's own functions, the place that its function had before.
    old_places: Vec<usize>,
    /// For each function, by its old index. Imported ones come first, and keep theirs.
    new_indices: Vec<u32>,
}

impl Order {
    fn of(module: &[u8]) -> Result<Self, Error> {
        let functions = Functions::of(module)?;
        let first_own = functions.imported;
        let mut old_places = Vec::from_iter(0..functions.own);
        old_places.sort_by_cached_key(|place| functions.family_of(first_own + place));
        let mut new_indices = Vec::from_iter(0..(first_own + functions.own) as u32);
        for (new_place, old_place) in old_places.iter().enumerate() {
            new_indices[first_own + old_place] = (first_own + new_place) as u32;
        }
        Ok(Self {
            old_places,
            new_indices,
        })
    }
}

impl Reencode for Order {
    type Error = std::convert::Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.new_indices[old as usize])
    }

    fn parse_function_section(
        &mut self,
        section: &mut FunctionSection,
        old: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types: Vec<u32> = old.into_iter().collect::<Result<_, _>>()?;
        for &place in &self.old_places {
            section.function(types[place]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        section: &mut CodeSection,
        old: CodeSectionReader,
    ) -> Result<(), Error> {
        let bodies: Vec<_> = old.into_iter().collect::<Result<_, _>>()?;
        for place in self.old_places.clone() {
            self.parse_function_body(section, bodies[place].clone())?;
        }
        Ok(())
    }

    fn parse_custom_section(
        &mut self,
        module: &mut Module,
        section: CustomSectionReader,
    ) -> Result<(), Error> {
        match section.as_known() {
            KnownCustom::Name(_) => Ok(()),
            _ => utils::parse_custom_section(self, module, section),
        }
    }
}

#[derive(Default)]
struct Functions<'a> {
    imported: usize,
    own: usize,
    /// By index.
    names: HashMap<usize, &'a str>,
}

impl<'a> Functions<'a> {
    fn of(module: &'a [u8]) -> Result<Self, Error> {
        let mut functions = Self::default();
        for payload in Parser::new(0).parse_all(module) {
            match payload? {
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        functions.imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                    }
                }
                Payload::FunctionSection(types) => functions.own = types.count() as usize,
                Payload::CustomSection(section) => functions.read_names(section)?,
                _ => {}
            }
        }
        Ok(functions)
    }

    /// Of `<Vec<T> as Clone>::clone::h0123`, it is `Clone>::clone`.
    fn family_of(&self, index: usize) -> Option<&'a str> {
        let name = *self.names.get(&index)?;
        let without_hash = name.rsplit_once("::h").map_or(name, |(start, _)| start);
        without_hash.rsplit(" as ").next()
    }

    fn read_names(&mut self, section: CustomSectionReader<'a>) -> Result<(), Error> {
        let KnownCustom::Name(lists) = section.as_known() else {
            return Ok(());
        };
        for list in lists {
            if let Name::Function(namings) = list? {
                for naming in namings {
                    let naming = naming?;
                    self.names.insert(naming.index as usize, naming.name);
                }
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{
        EntityType, ExportKind, ExportSection, Function, ImportSection, NameMap, NameSection,
        TypeSection,
    };

    use super::*;

    /// After one import, each function has a name, and calls the function of an index.
    fn module_of(functions: [(&str, u32); 3], exported: u32, has_names: bool) -> Vec<u8> {
        let mut types = TypeSection::new();
        types.ty().function([], []);
        let mut imports = ImportSection::new();
        imports.import("page", "wake", EntityType::Function(0));
        let mut exports = ExportSection::new();
        exports.export("main", ExportKind::Func, exported);
        let mut signatures = FunctionSection::new();
        let mut code = CodeSection::new();
        let mut names = NameMap::new();
        for (index, (name, called)) in (1..).zip(functions) {
            signatures.function(0);
            let mut body = Function::new([]);
            body.instructions().call(called).end();
            code.function(&body);
            names.append(index, name);
        }
        let mut module = Module::new();
        module.section(&types).section(&imports);
        module.section(&signatures).section(&exports).section(&code);
        if has_names {
            let mut section = NameSection::new();
            section.functions(&names);
            module.section(&section);
        }
        module.finish()
    }

    #[test]
    fn every_call_and_export_follows_its_function() {
        let before = module_of([("c", 2), ("a", 3), ("b", 0)], 1, true);
        let after = module_of([("a", 2), ("b", 0), ("c", 1)], 3, false);
        assert_eq!(by_name(&before).unwrap(), after);
    }
}

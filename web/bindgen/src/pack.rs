//! Makes a program compress better, by putting like functions together and dropping their names.
//!
//! Much of the engine is near copies of a few generic functions. Gzip looks back only 32 KB, and
//! so finds them only if they lie side by side.

use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionBody, FunctionSectionReader, KnownCustom, Name,
    Parser, Payload, TypeRef,
};

/// A function with fewer instructions is sorted by those alone, whatever its name. Found by trial.
const SHORT: usize = 150;

pub fn pack(wasm: &[u8]) -> Result<Vec<u8>> {
    // Imported functions have the first indices, and keep them.
    let mut imports = 0;
    let mut names = Vec::new();
    let mut bodies = Vec::new();
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    imports += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::FunctionSection(section) => {
                names = vec![""; imports + section.count() as usize]
            }
            Payload::CodeSectionEntry(body) => bodies.push(body),
            Payload::CustomSection(section) => read_names(&section, &mut names)?,
            _ => {}
        }
    }

    let mut order = Vec::from_iter(0..names.len() - imports);
    order.sort_by_cached_key(|&own| {
        let outline = outline(&bodies[own]);
        let is_short = outline.len() < SHORT;
        (if is_short { "" } else { without_hash(names[imports + own]) }, outline)
    });
    let mut new_indices = Vec::from_iter(0..names.len() as u32);
    for (place, own) in order.iter().enumerate() {
        new_indices[imports + own] = (imports + place) as u32;
    }
    let mut module = Module::new();
    Sorter { order, new_indices }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

fn read_names<'a>(section: &CustomSectionReader<'a>, names: &mut [&'a str]) -> Result<()> {
    let KnownCustom::Name(parts) = section.as_known() else { return Ok(()) };
    for part in parts {
        if let Name::Function(functions) = part? {
            for function in functions {
                let function = function?;
                names[function.index as usize] = function.name;
            }
        }
    }
    Ok(())
}

/// Copies of one function differ only in this hash.
fn without_hash(name: &str) -> &str {
    name.rsplit_once("::h").map_or(name, |(path, _)| path)
}

/// Which instructions a function has, without their operands. Near copies have the same.
fn outline(body: &FunctionBody) -> Vec<u8> {
    let operators =
        body.get_operators_reader().into_iter().flat_map(|reader| reader.into_iter_with_offsets());
    operators
        .map_while(Result::ok)
        .map(|(_, offset)| body.as_bytes()[offset - body.range().start])
        .collect()
}

struct Sorter {
    /// The old place of each of the program's own functions, in the new order.
    order: Vec<usize>,
    /// By old index.
    new_indices: Vec<u32>,
}

impl Reencode for Sorter {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.new_indices[old as usize])
    }

    fn parse_function_section(
        &mut self,
        new: &mut FunctionSection,
        old: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &place in &self.order {
            new.function(types[place]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        new: &mut CodeSection,
        old: CodeSectionReader,
    ) -> Result<(), Error> {
        let bodies = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        for place in self.order.clone() {
            self.parse_function_body(new, bodies[place].clone())?;
        }
        Ok(())
    }

    /// The names serve only a backtrace, and no other custom section serves a browser.
    fn parse_custom_section(
        &mut self,
        _: &mut Module,
        _: CustomSectionReader,
    ) -> Result<(), Error> {
        Ok(())
    }
}

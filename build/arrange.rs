//! Puts each of a module's functions after the one that it is most like: WebAssembly in, the same
//! program out. Generic code makes many near twins, which compress far better side by side.
//! `docs/architecture.md` has the saving.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    convert::Infallible,
};

use wasm_encoder::{
    CodeSection, FunctionSection, Module,
    reencode::{Error, Reencode},
};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// Functions are alike if they share many runs of this many bytes.
const RUN: usize = 4;
/// A run that is in more functions than this tells none apart.
const COMMON: usize = 1000;

pub fn by_likeness(wasm: &[u8]) -> Result<Vec<u8>, Error> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let order = chain(&bodies);
    let mut indices: Vec<u32> = (0..imported + bodies.len() as u32).collect();
    for (place, &function) in (imported..).zip(&order) {
        indices[imported as usize + function] = place;
    }
    let mut module = Module::new();
    Arrangement { order, indices }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// From the first body on, always to the likest that is left.
fn chain(bodies: &[&[u8]]) -> Vec<usize> {
    let runs: Vec<BTreeSet<&[u8]>> = bodies.iter().map(|body| body.windows(RUN).collect()).collect();
    let mut holders: HashMap<&[u8], Vec<usize>> = HashMap::new();
    for (function, own) in runs.iter().enumerate() {
        own.iter().for_each(|&run| holders.entry(run).or_default().push(function));
    }
    let (mut left, mut order): (BTreeSet<usize>, _) = ((0..bodies.len()).collect(), Vec::new());
    let mut next = left.first().copied();
    while let Some(current) = next {
        left.remove(&current);
        order.push(current);
        let mut shared: BTreeMap<usize, usize> = BTreeMap::new();
        let rare = runs[current].iter().map(|run| &holders[run]).filter(|all| all.len() < COMMON);
        for &other in rare.flatten().filter(|other| left.contains(other)) {
            *shared.entry(other).or_default() += 1;
        }
        let likeness =
            |&(other, both): &(usize, usize)| both * 1000 / (runs[other].len() + runs[current].len() - both);
        next = shared.into_iter().max_by_key(likeness).map(|(other, _)| other).or(left.first().copied());
    }
    order
}

struct Arrangement {
    /// The module's own functions in their new order.
    order: Vec<usize>,
    /// Each function's new index, by its old one. Imports come first, and keep theirs.
    indices: Vec<u32>,
}

impl Reencode for Arrangement {
    type Error = Infallible;

    fn function_index(&mut self, function: u32) -> Result<u32, Error> {
        Ok(self.indices[function as usize])
    }

    fn parse_function_section(
        &mut self,
        new: &mut FunctionSection,
        old: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types = old.into_iter().collect::<Result<Vec<u32>, _>>()?;
        for &function in &self.order {
            new.function(types[function]);
        }
        Ok(())
    }

    fn parse_code_section(&mut self, new: &mut CodeSection, old: CodeSectionReader) -> Result<(), Error> {
        let bodies = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order
            .clone()
            .into_iter()
            .try_for_each(|function| self.parse_function_body(new, bodies[function].clone()))
    }
}

//! Cuts what the page never uses from its WebAssembly, script and style sheet, to keep it within
//! its size budget. If a dependency renames something, less is cut and the size test says so.

use std::collections::HashMap;

use walrus::{FunctionKind, Module};

/// Empties the futures that the page never polls, which the linker keeps because vtables point at
/// them. Leptos gives every erased view a second, asynchronous way to hydrate, which only
/// `hydrate_lazy` takes and which is a tenth of the code. Only [`drop_streams`]'s classes make promises.
///
/// The compiler merges functions that are alike under one name, so a destructor or a helper with
/// such a name may be in use. The futures' own bodies have no twin.
pub fn drop_unused_futures(module: &mut Module) {
    let is_unused = |name: &str| {
        let is_lazy = name.contains("into_any") && name.contains("hydrate_async");
        (is_lazy || name.contains("future_to_promise")) && !name.contains("drop_in_place")
    };
    for function in module.funcs.iter_mut().filter(|function| function.name.as_deref().is_some_and(is_unused))
    {
        if let FunctionKind::Local(function) = &mut function.kind {
            let mut body = function.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

/// Server functions bring in `wasm-streams`, which exports its classes whether or not any is made.
pub fn drop_streams(module: &mut Module) {
    let exports = module.exports.iter().filter(|export| export.name.contains("intounderlying"));
    for id in exports.map(walrus::Export::id).collect::<Vec<_>>() {
        module.exports.delete(id);
    }
    walrus::passes::gc::run(module);
}

/// The names that join the module to its script hold hashes, which do not compress. This numbers
/// them instead, on both sides, and gives the new script.
pub fn shorten_names(module: &mut Module, script: &str) -> String {
    let mut numbers = HashMap::new();
    let mut shorten = |name: &str| {
        let is_hashed = name.split(|c: char| !c.is_ascii_hexdigit()).any(|run| run.len() >= 16);
        if !is_hashed || !name.contains('_') {
            return name.to_owned();
        }
        let next = numbers.len();
        format!("${}", numbers.entry(name.to_owned()).or_insert(next))
    };
    module.imports.iter_mut().for_each(|import| import.name = shorten(&import.name));
    module.exports.iter_mut().for_each(|export| export.name = shorten(&export.name));
    let ends_name = |c: char| !c.is_ascii_alphanumeric() && c != '_';
    let pieces = script.split_inclusive(ends_name).map(|piece| {
        let name = piece.trim_end_matches(ends_name);
        shorten(name) + &piece[name.len()..]
    });
    pieces.collect()
}

/// Drops indents and whole-line comments. In these scripts, only strings of code span lines.
pub fn script(script: &str) -> String {
    let is_comment =
        |line: &str| ["//", "/**", "/* global", "* ", "*/"].iter().any(|start| line.starts_with(start));
    script
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !is_comment(line))
        .collect::<Vec<_>>()
        .join("\n")
}

/// The style sheet travels inside every page, so it leaves its comments and indents behind.
pub fn css(css: &str) -> String {
    let code: String =
        css.split("/*").map(|part| part.split_once("*/").map_or(part, |(_, code)| code)).collect();
    code.split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .replace("; ", ";")
        .replace(": ", ":")
        .replace(", ", ",")
        .replace(" { ", "{")
        .replace(";} ", "}")
}

//! Unlinks Leptos code that the page never runs: WebAssembly with relocations in, the same out. The
//! splitter keeps only what exports and relocations lead to, so it then drops that code.
//! `docs/architecture.md` has the saving. If a dependency renames something, less is cut and the
//! size test says so.

use wasm_encoder::{CustomSection, Encode, ExportSection, RawSection};
use wasmparser::{KnownCustom, Linking, Parser, Payload, RelocSectionReader, SymbolInfo};

pub fn unlink_unused(wasm: &[u8]) -> wasmparser::Result<Vec<u8>> {
    let (mut module, mut is_unused) = (wasm_encoder::Module::new(), Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        if let Payload::ExportSection(exports) = &payload {
            let mut kept = ExportSection::new();
            for export in exports.clone() {
                let export = export?;
                if !is_stream(export.name) {
                    kept.export(export.name, export.kind.into(), export.index);
                }
            }
            module.section(&kept);
            continue;
        }
        if let Payload::CustomSection(section) = &payload {
            match section.as_known() {
                // The symbols come before the relocations that refer to them.
                KnownCustom::Linking(linking) => {
                    for subsection in linking {
                        if let Linking::SymbolTable(symbols) = subsection? {
                            is_unused = symbols
                                .into_iter()
                                .map(|symbol| symbol.map(is_never_called))
                                .collect::<Result<_, _>>()?;
                        }
                    }
                }
                KnownCustom::Reloc(relocations) => {
                    let data = without(&relocations, &is_unused, wasm)?.into();
                    module.section(&CustomSection { name: section.name().into(), data });
                    continue;
                }
                _ => {}
            }
        }
        if let Some((id, range)) = payload.as_section() {
            module.section(&RawSection { id, data: &wasm[range.start as usize..range.end as usize] });
        }
    }
    Ok(module.finish())
}

/// Server functions bring in `wasm-streams`, which exports its classes whether or not any is made.
fn is_stream(export: &str) -> bool {
    export.contains("intounderlying")
}

/// Every erased view points to three functions that the page has no use for. Only `hydrate_lazy` hydrates
/// asynchronously; `ui/flow.rs` replaces a view where Leptos would rebuild it; and a view's elements are asked
/// for only to spread attributes over a component.
fn is_never_called(symbol: SymbolInfo) -> bool {
    let unused = ["8into_any13hydrate_async17h", "8into_any7rebuild17h", "8any_view8elements17h"];
    matches!(symbol, SymbolInfo::Func { name: Some(name), .. } if unused.iter().any(|part| name.contains(part)))
}

/// A relocation section's bytes, less the pointers to unused symbols.
fn without(relocations: &RelocSectionReader, is_unused: &[bool], wasm: &[u8]) -> wasmparser::Result<Vec<u8>> {
    let (mut entries, mut count, mut kept) = (relocations.entries().into_iter(), 0_u32, Vec::new());
    loop {
        let start = entries.original_position() as usize;
        let Some(entry) = entries.next().transpose()? else { break };
        let is_pointer = entry.ty == wasmparser::RelocationType::TableIndexSleb;
        if !(is_pointer && is_unused.get(entry.index as usize) == Some(&true)) {
            kept.extend(&wasm[start..entries.original_position() as usize]);
            count += 1;
        }
    }
    let mut section = Vec::new();
    relocations.section_index().encode(&mut section);
    count.encode(&mut section);
    Ok([section, kept].concat())
}

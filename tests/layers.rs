//! Checks the layers by reading the source: imports run one way, and no files of any crate form a cycle.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use syn::{Item, UseTree};

/// Each may import those after it.
const LAYERS: [&str; 6] = ["app", "features", "play", "board", "ui", "platform"];

type Module = Vec<String>;

#[derive(Default)]
struct File {
    /// Every path that it imports or spells out, from the crate's root, with the name that it takes.
    paths: Vec<Module>,
    /// The names that it passes on with `pub use`.
    exports: BTreeMap<String, Module>,
    words: BTreeSet<String>,
}

fn flatten(tree: &UseTree, prefix: &[String], paths: &mut Vec<Module>) {
    let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
    match tree {
        UseTree::Path(path) => flatten(&path.tree, &with(&path.ident), paths),
        UseTree::Name(name) => paths.push(with(&name.ident)),
        UseTree::Rename(rename) => paths.push(with(&rename.ident)),
        UseTree::Glob(_) => paths.push(prefix.to_vec()),
        UseTree::Group(group) => group.items.iter().for_each(|tree| flatten(tree, prefix, paths)),
    }
}

/// Gathers the words and the `a::b` paths of any code, the insides of macros included.
fn scan(tokens: TokenStream, words: &mut BTreeSet<String>, paths: &mut Vec<Module>) {
    let mut colons = 0;
    for token in tokens {
        match &token {
            TokenTree::Ident(word) => {
                words.insert(word.to_string());
                match paths.last_mut().filter(|_| colons == 2) {
                    Some(path) => path.push(word.to_string()),
                    None => paths.push(vec![word.to_string()]),
                }
            }
            // `pub(in a::b)` imports nothing.
            TokenTree::Group(group) if group.to_string().starts_with("(in ") => {}
            TokenTree::Group(group) if group.delimiter() != Delimiter::None => {
                // `use a::b::{…}` does not name `b` itself, and is read with the other imports.
                paths.pop_if(|_| colons == 2);
                scan(group.stream(), words, paths)
            }
            _ => {}
        }
        colons =
            if matches!(&token, TokenTree::Punct(mark) if mark.as_char() == ':') { colons + 1 } else { 0 };
    }
}

fn read(text: &str, module: &Module) -> File {
    // A file's tests come last, and may import what they like.
    let text = text.split("\n#[cfg(test)]\nmod tests {").next().unwrap_or_default();
    let absolute = |path: &Module| match path[0].as_str() {
        "crate" => path[1..].to_vec(),
        "self" => [module, &path[1..]].concat(),
        "super" => {
            let ups = path.iter().take_while(|name| *name == "super").count();
            [&module[..module.len() - ups], &path[ups..]].concat()
        }
        _ => [module.as_slice(), path].concat(),
    };
    let (mut file, mut spelled) = (File::default(), Vec::new());
    scan(text.parse().expect("the file is Rust"), &mut file.words, &mut spelled);
    spelled.retain(|path| path.len() > 1);
    file.paths.extend(spelled.iter().map(absolute));
    for item in syn::parse_file(text).expect("the file is Rust").items {
        let Item::Use(import) = item else { continue };
        let mut paths = Vec::new();
        flatten(&import.tree, &[], &mut paths);
        for path in paths.iter().map(absolute) {
            if !matches!(import.vis, syn::Visibility::Inherited) {
                file.exports.insert(path.last().cloned().unwrap_or_default(), path.clone());
            }
            file.paths.push(path);
        }
    }
    file
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).expect("the folder exists").flatten().map(|entry| entry.path());
    let nested = entries.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    nested.filter(|path| path.extension().is_some_and(|extension| extension == "rs")).collect()
}

struct Crate(BTreeMap<Module, File>);

impl Crate {
    fn at(folder: impl AsRef<Path>) -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
        let files = sources(&root).into_iter().map(|path| {
            let name = path.strip_prefix(&root).unwrap_or(&path).with_extension("");
            let parts = name.iter().map(|part| part.to_string_lossy().into_owned());
            let module: Module = parts.filter(|part| part != "mod" && part != "lib").collect();
            let file = read(&fs::read_to_string(&path).expect("the file is text"), &module);
            (module, file)
        });
        Self(files.collect())
    }

    /// The file that defines what a path names.
    fn home(&self, path: &[String]) -> Module {
        let length = (0..=path.len()).rfind(|&length| self.0.contains_key(&path[..length])).unwrap_or(0);
        let export = path.get(length).and_then(|name| self.0.get(&path[..length])?.exports.get(name));
        match export {
            Some(source) if !path.starts_with(source) => self.home(source),
            _ => path[..length].to_vec(),
        }
    }

    fn imports(&self, module: &Module) -> BTreeSet<Module> {
        self.0[module].paths.iter().map(|path| self.home(path)).filter(|home| home != module).collect()
    }

    /// The files that remain when those that import no remaining one are taken away, again and again.
    fn in_cycles(&self, is_checked: fn(&Module) -> bool) -> Vec<String> {
        let mut left: BTreeSet<Module> = self.0.keys().filter(|module| is_checked(module)).cloned().collect();
        while let Some(leaf) = left.iter().find(|module| self.imports(module).is_disjoint(&left)).cloned() {
            left.remove(&leaf);
        }
        left.iter().map(|module| module.join("::")).collect()
    }

    /// The page's files that use any of these words.
    fn users(&self, words: &str) -> BTreeSet<String> {
        let uses = |file: &File| words.split_whitespace().any(|word| file.words.contains(word));
        let users = self.0.iter().filter(|(module, file)| is_page(module) && uses(file));
        users.map(|(module, _)| module.join("::")).collect()
    }
}

fn layer(module: &Module) -> Option<usize> {
    LAYERS.iter().position(|layer| module.first().is_some_and(|first| first == layer))
}

fn is_page(module: &Module) -> bool {
    layer(module).is_some()
}

fn is_server(module: &Module) -> bool {
    module.first().is_some_and(|first| first == "server")
}

fn is_no_test(module: &Module) -> bool {
    module.iter().all(|name| name != "tests")
}

#[test]
fn imports_run_one_way_and_no_feature_imports_another() {
    let page = Crate::at("src");
    let mut crossings = BTreeSet::new();
    for from in page.0.keys().filter(|module| is_page(module)) {
        for to in page.imports(from) {
            let are_strangers =
                from[0] == "features" && to.first() == from.first() && to.get(1) != from.get(1);
            assert!(layer(&to) >= layer(from) && !are_strangers, "{from:?} imports {to:?}");
            crossings.insert((layer(from), layer(&to)));
        }
    }
    assert!((1..LAYERS.len()).all(|to| crossings.contains(&(Some(to - 1), Some(to)))), "imports were missed");
}

#[test]
fn no_files_form_a_cycle() {
    assert_eq!(Crate::at("src").in_cycles(is_page), [""; 0]);
    assert_eq!(Crate::at("src").in_cycles(is_server), [""; 0]);
    let crates = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("crates")).unwrap();
    for folder in crates.map(|entry| entry.unwrap().path().join("src")) {
        assert_eq!(Crate::at(&folder).in_cycles(is_no_test), [""; 0], "{}", folder.display());
    }
}

#[test]
fn a_cycle_would_be_seen_through_a_re_export_and_inside_a_macro() {
    let files = [
        ("a", "mod b; mod c; pub use b::B;"),
        ("a/b", "fn f() { view! { {super::c::g()} } }"),
        ("a/c", "use crate::{a::B};"),
        ("d", "use std::fmt;"),
    ];
    let files = files.map(|(name, text)| {
        let module = name.split('/').map(str::to_owned).collect();
        let file = read(text, &module);
        (module, file)
    });
    assert_eq!(Crate(files.into()).in_cycles(|_| true), ["a", "a::b", "a::c"]);
}

#[test]
fn only_the_shell_names_the_browsers_storage() {
    assert_eq!(Vec::from_iter(Crate::at("src").users("Browser")), ["app", "platform::device"]);
}

#[test]
fn the_server_and_the_commands_import_neither_the_session_nor_sql() {
    for (module, file) in
        Crate::at("src").0.iter().filter(|(module, _)| !is_page(module) && !module.is_empty())
    {
        assert!(!file.words.contains("minesweeper_session") && !file.words.contains("sqlx"), "{module:?}");
    }
}

#[test]
fn the_crates_of_logic_need_no_framework() {
    let browser = ["leptos", "web-sys", "js-sys", "wasm-bindgen"];
    for (package, banned) in [
        ("session", &browser[..]),
        ("protocol", &browser),
        ("engine", &["leptos"]),
        ("service", &["leptos", "axum", "hyper", "http", "tower", "cookie", "minesweeper-session"]),
    ] {
        let manifest =
            fs::read_to_string(format!("{}/crates/{package}/Cargo.toml", env!("CARGO_MANIFEST_DIR")))
                .unwrap();
        assert_eq!(
            manifest.lines().find(|line| banned.iter().any(|name| line.starts_with(name))),
            None,
            "{package}"
        );
    }
}

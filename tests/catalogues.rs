//! Holds the catalogues in `locales` against the source and against one another, by reading both: no message is
//! missing or unused, and each has the same variables and choices wherever it stands.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use proc_macro2::{TokenStream, TokenTree};

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
/// Code here runs only on the server or in a command, which alone have the messages of a language's `server` folder.
const SERVER_CODE: [&str; 5] = ["src/server", "src/languages", "src/cli", "src/config", "crates/service"];

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).expect("the folder exists").flatten().map(|entry| entry.path());
    let nested = entries.flat_map(|path| if path.is_dir() { files(&path, extension) } else { vec![path] });
    nested.filter(|path| path.extension().is_some_and(|found| found == extension)).collect()
}

#[derive(Default)]
struct Message {
    /// Its file within the language's folder.
    file: PathBuf,
    /// The variables that it puts into its words.
    shown: BTreeSet<String>,
    /// Those by which it chooses a plural form.
    counted: BTreeSet<String>,
    /// Each variable by which it chooses otherwise, with each key.
    choices: BTreeSet<(String, String)>,
}

impl Message {
    fn variables(&self) -> BTreeSet<&String> {
        self.shown.iter().chain(&self.counted).chain(self.choices.iter().map(|(name, _)| name)).collect()
    }

    fn read(&mut self, pattern: &Pattern<&str>) -> Result<(), &'static str> {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            match expression {
                Expression::Inline(InlineExpression::StringLiteral { .. }) => {}
                Expression::Inline(InlineExpression::VariableReference { id }) => {
                    self.shown.insert(id.name.to_owned());
                }
                Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
                    for variant in variants {
                        match variant.key {
                            VariantKey::Identifier { name } if !PLURAL_FORMS.contains(&name) => {
                                self.choices.insert((id.name.to_owned(), name.to_owned()))
                            }
                            VariantKey::NumberLiteral { value } if value.len() > 2 => {
                                return Err("has an exact key above 99, which never matches");
                            }
                            _ => self.counted.insert(id.name.to_owned()),
                        };
                        self.read(&variant.value)?;
                    }
                }
                _ => return Err("holds something other than words, variables and variants"),
            }
        }
        Ok(())
    }
}

#[derive(Default)]
struct Catalogue {
    messages: BTreeMap<String, Message>,
    faults: Vec<String>,
}

impl Catalogue {
    fn of(tag: &str) -> Self {
        let (folder, mut catalogue) = (root().join("locales").join(tag), Self::default());
        for path in files(&folder, "ftl") {
            let source = fs::read_to_string(&path).expect("the file is UTF-8");
            catalogue.add(path.strip_prefix(&folder).expect("it is in the folder"), &source);
        }
        catalogue
    }

    fn add(&mut self, file: &Path, source: &str) {
        for entry in fluent_syntax::parser::parse(source).unwrap_or_else(|(parsed, _)| parsed).body {
            match entry {
                Entry::Message(found) => {
                    let (id, mut message) =
                        (found.id.name, Message { file: file.into(), ..Message::default() });
                    let value = found.value.filter(|_| found.attributes.is_empty());
                    if let Err(fault) =
                        value.map_or(Err("is not a plain message"), |value| message.read(&value))
                    {
                        self.faults.push(format!("{id} {fault}"));
                    }
                    if self.messages.insert(id.to_owned(), message).is_some() {
                        self.faults.push(format!("{id} is given twice"));
                    }
                }
                Entry::Junk { content } => {
                    self.faults.push(format!("{} does not parse: {content}", file.display()))
                }
                Entry::Term(term) => self.faults.push(format!("-{} is a term", term.id.name)),
                _ => {}
            }
        }
    }

    /// A language may leave out only a count that English does not show, since it may have no plurals.
    fn faults_beside(mut self, english: &Self) -> Vec<String> {
        for (id, original) in &english.messages {
            let Some(message) = self.messages.remove(id) else {
                self.faults.push(format!("{id} is missing from {}", original.file.display()));
                continue;
            };
            if message.file != original.file {
                self.faults.push(format!("{id} belongs in {}", original.file.display()));
            }
            if message.shown != original.shown || !message.variables().is_subset(&original.variables()) {
                self.faults.push(format!(
                    "{id} has other variables than in English, which shows {:?}",
                    original.shown
                ));
            }
            if message.choices != original.choices {
                self.faults.push(format!("{id} must choose by {:?}", original.choices));
            }
        }
        self.faults.extend(self.messages.keys().map(|id| format!("{id} is not in English")));
        self.faults
    }
}

/// One `text!` or `t!` in the source.
struct Use {
    id: String,
    variables: BTreeSet<String>,
    file: PathBuf,
}

fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}

fn find_uses(code: TokenStream, file: &Path, uses: &mut Vec<Use>) {
    let tokens: Vec<TokenTree> = code.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        let arguments: Vec<TokenTree> = group.stream().into_iter().collect();
        if let [.., TokenTree::Ident(name), bang] = &tokens[..index]
            && (name == "text" || name == "t")
            && is_mark(bang, '!')
            && let [TokenTree::Literal(id), ..] = &arguments[..]
        {
            let named =
                arguments.windows(3).filter(|three| is_mark(&three[0], ',') && is_mark(&three[2], '='));
            let variables = named.map(|three| three[1].to_string()).collect();
            uses.push(Use { id: id.to_string().replace('"', ""), variables, file: file.into() });
        }
        find_uses(group.stream(), file, uses);
    }
}

/// Tests do not count, so that none can keep a message alive.
fn uses_in_source() -> Vec<Use> {
    let mut uses = Vec::new();
    for path in ["src", "crates"].into_iter().flat_map(|folder| files(&root().join(folder), "rs")) {
        let file = path.strip_prefix(root()).expect("it is in the checkout");
        if file.iter().all(|part| part != "tests") {
            let source = fs::read_to_string(&path).expect("the file is text");
            let code = source.split("\n#[cfg(test)]\nmod tests {").next().unwrap_or_default();
            find_uses(code.parse().expect("the file is Rust"), file, &mut uses);
        }
    }
    uses
}

fn faults_of_uses(uses: &[Use], english: &Catalogue) -> Vec<String> {
    let mut faults = Vec::new();
    let mut said_by_page = BTreeSet::new();
    for Use { id, variables, file } in uses {
        let is_on_page = !SERVER_CODE.iter().any(|folder| file.starts_with(folder));
        said_by_page.extend(is_on_page.then_some(id));
        let fault = match english.messages.get(id) {
            None => "is missing",
            Some(message) if message.variables() != variables.iter().collect() => "has other variables",
            Some(message) if is_on_page && message.file.starts_with("server") => "never reaches the page",
            Some(_) => continue,
        };
        faults.push(format!("{id} {fault}, in {}", file.display()));
    }
    for (id, message) in &english.messages {
        if uses.iter().all(|used| used.id != *id) {
            faults.push(format!("{id} is unused"));
        } else if !said_by_page.contains(id) && !message.file.starts_with("server") {
            faults.push(format!("{id} is only the server's, but the page would fetch it"));
        }
    }
    faults
}

#[test]
fn the_source_says_each_english_message_and_no_other() {
    let english = Catalogue::of("en");
    let faults = [faults_of_uses(&uses_in_source(), &english), english.faults].concat();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_language_has_the_english_messages_with_their_variables() {
    let english = Catalogue::of("en");
    let mut faults = Vec::new();
    for folder in
        fs::read_dir(root().join("locales")).unwrap().flatten().filter(|entry| entry.path().is_dir())
    {
        let tag = folder.file_name().into_string().unwrap();
        faults.extend(
            Catalogue::of(&tag).faults_beside(&english).iter().map(|fault| format!("{tag}: {fault}")),
        );
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn catalogue(source: &str) -> Catalogue {
    let mut catalogue = Catalogue::default();
    catalogue.add(Path::new("game.ftl"), source);
    catalogue
}

#[test]
fn a_faulty_translation_would_be_seen() {
    let english =
        catalogue("a = { $n ->\n[one] { $x } is\n*[other] { $x } are\n}\nb = { $won ->\n[yes] Y\n*[no] N\n}");
    let b = "\nb = { $won ->\n[yes] J\n*[no] N\n}";
    assert_eq!(catalogue(&format!("a = {{ $x }}{b}")).faults_beside(&english), [""; 0]);
    for (source, fault) in [
        (b.to_owned(), "a is missing"),
        (format!("a = {{ $y }}{b}"), "a has other variables"),
        (format!("a = none{b}"), "a has other variables"),
        (format!("a = {{ $x }}{b}\nc = more"), "c is not in English"),
        (format!("a = {{ $x }}{b}{b}"), "b is given twice"),
        (format!("a = {{ $x{b}"), "does not parse"),
        ("a = { $x }\nb = { $won ->\n[ja] J\n*[no] N\n}".to_owned(), "b must choose"),
    ] {
        let faults = catalogue(&source).faults_beside(&english).join("\n");
        assert!(faults.contains(fault), "{source}: {faults}");
    }
}

#[test]
fn a_missing_unused_or_misused_message_would_be_seen() {
    let code = r#"fn f() { view! { <p title=t!("a", x = text!("new"), y = 1)></p> } }"#;
    let mut uses = Vec::new();
    find_uses(code.parse().unwrap(), Path::new("src/f.rs"), &mut uses);
    assert_eq!(
        faults_of_uses(&uses, &catalogue("a = { $x }\nold = Old")),
        ["a has other variables, in src/f.rs", "new is missing, in src/f.rs", "old is unused"]
    );
}

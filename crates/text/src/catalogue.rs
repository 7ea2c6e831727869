//! One language's messages: Fluent source in, and then a sentence out for any [`Text`].

use fluent_bundle::{
    FluentArgs, FluentResource, FluentValue,
    concurrent::FluentBundle,
    memoizer::MemoizerKind,
    types::{FluentNumber, FluentNumberOptions},
};
use intl_memoizer::{Memoizable, concurrent::IntlLangMemoizer};
use unic_langid::LanguageIdentifier;

use crate::{
    conventions::Conventions,
    pseudo::{self, PSEUDO_LANGUAGE},
    text,
    value::{DateStyle, Joint, Number, SLOT_MARK, Text},
};

/// Why there is no catalogue.
#[derive(Debug, thiserror::Error)]
#[error("{0} is not the tag of a known language")]
pub struct CatalogueError(String);

type DateWriter = Box<dyn Fn(i64, DateStyle) -> String + Send + Sync>;
type NumberWriter = Box<dyn Fn(Number) -> String + Send + Sync>;

/// The messages of one language.
pub struct Catalogue {
    tag: String,
    bundle: FluentBundle<FluentResource>,
    write_number: NumberWriter,
    write_date: DateWriter,
    is_for_a_page: bool,
    is_right_to_left: bool,
}

impl Catalogue {
    /// A message that does not parse is left out, and so is said as its id. The tests allow no such message.
    pub fn new<C: Conventions>(tag: &str, source: String) -> Result<Self, CatalogueError> {
        let unknown = || CatalogueError(tag.to_owned());
        let for_numbers = C::of(tag).ok_or_else(unknown)?;
        let for_dates = C::of(tag).ok_or_else(unknown)?;
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().map_err(|_| unknown())?]);
        bundle.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(parsed, _)| parsed));
        // Fluent would isolate every variable, which breaks up a sentence for a search and for some screen readers.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(write_variable::<C>));
        let mut catalogue = Self {
            tag: tag.to_owned(),
            bundle,
            write_number: Box::new(move |number| for_numbers.number(number)),
            write_date: Box::new(move |seconds, style| for_dates.date(seconds, style)),
            is_for_a_page: C::IS_FOR_A_PAGE,
            is_right_to_left: false,
        };
        catalogue.is_right_to_left = catalogue.say(&text!("language-direction")) == "rtl";
        if tag == PSEUDO_LANGUAGE {
            let write_date = catalogue.write_date;
            catalogue.write_date = Box::new(move |at, style| pseudo::accent(&write_date(at, style)).into());
            catalogue.bundle.set_transform(Some(pseudo::accent));
        }
        Ok(catalogue)
    }

    /// The language's tag, such as `pt-BR`.
    pub fn tag(&self) -> &str {
        &self.tag
    }

    /// `ltr` or `rtl`.
    pub fn direction(&self) -> &'static str {
        if self.is_right_to_left { "rtl" } else { "ltr" }
    }

    /// The text in this language.
    pub fn say(&self, text: &Text) -> String {
        match text {
            Text::Empty => String::new(),
            Text::Message(id, variables) => self
                .message(id, &variables.iter().map(|(name, text)| (&**name, self.variable(text))).collect()),
            Text::Number(number) => (self.write_number)(*number),
            Text::Date(seconds, style) => (self.write_date)(*seconds, *style),
            Text::Verbatim(notation) if self.is_for_a_page && self.is_right_to_left => isolated(notation),
            Text::Name(name) if self.is_for_a_page => isolated(name),
            Text::Verbatim(words) | Text::Name(words) => words.clone(),
            Text::Choice(key) => key.clone().into_owned(),
            Text::List(joint, items) => self.list(*joint, items),
            Text::Slot(name) => format!("{SLOT_MARK}{name}{SLOT_MARK}"),
        }
    }

    fn message(&self, id: &str, variables: &FluentArgs) -> String {
        match self.bundle.get_message(id).and_then(|message| message.value()) {
            Some(pattern) => {
                self.bundle.format_pattern(pattern, Some(variables), &mut Vec::new()).into_owned()
            }
            None => id.to_owned(),
        }
    }

    fn variable<'a>(&self, text: &'a Text) -> FluentValue<'a> {
        match text {
            Text::Number(number) => {
                let minimum_fraction_digits = Some(number.places.into()).filter(|&places| places > 0);
                let options = FluentNumberOptions { minimum_fraction_digits, ..Default::default() };
                FluentNumber::new(number.value(), options).into()
            }
            Text::Choice(key) => (&**key).into(),
            other => self.say(other).into(),
        }
    }

    fn list(&self, joint: Joint, items: &[Text]) -> String {
        let separator = self.say(&match joint {
            Joint::And | Joint::Or | Joint::Comma => text!("list-comma"),
            Joint::Semicolon => text!("list-semicolon"),
            Joint::Sentences => text!("list-between-sentences"),
        });
        let joined =
            |items: &[Text]| items.iter().map(|item| self.say(item)).collect::<Vec<_>>().join(&separator);
        match (joint, items) {
            (Joint::And | Joint::Or, [most @ .., last]) if !most.is_empty() => {
                // As a choice, what is in words already goes in untouched.
                let most = Text::Choice(joined(most).into());
                self.say(&if joint == Joint::And {
                    text!("list-and", most = most, last = last.clone())
                } else {
                    text!("list-or", most = most, last = last.clone())
                })
            }
            _ => joined(items),
        }
    }
}

/// The words take their own direction and lend it to nothing around them. Marks that could undo that are dropped.
fn isolated(words: &str) -> String {
    let is_mark =
        |letter: char| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | SLOT_MARK);
    format!("\u{2068}{}\u{2069}", words.replace(is_mark, ""))
}

/// Fluent gives its formatter the language only through this cache.
struct Cached<C>(C);

impl<C: Conventions> Memoizable for Cached<C> {
    type Args = ();
    type Error = ();

    fn construct(language: LanguageIdentifier, (): ()) -> Result<Self, ()> {
        C::of(&language.to_string()).map(Self).ok_or(())
    }
}

fn write_variable<C: Conventions>(value: &FluentValue, cache: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(FluentNumber { value, options }) = value else { return None };
    let number = Number::rounded(*value, options.minimum_fraction_digits.unwrap_or(0).try_into().ok()?);
    cache.with_try_get_threadsafe((), |Cached::<C>(conventions)| conventions.number(number)).ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Plain;

    /// Writes a decimal comma.
    struct Page;

    impl Conventions for Page {
        fn of(_: &str) -> Option<Self> {
            Some(Self)
        }

        fn number(&self, number: Number) -> String {
            Plain.number(number).replace('.', ",")
        }

        fn date(&self, seconds: i64, style: DateStyle) -> String {
            Plain.date(seconds, style)
        }
    }

    fn catalogue<C: Conventions>(tag: &str, messages: &str) -> Catalogue {
        Catalogue::new::<C>(tag, include_str!("../../../locales/en/language.ftl").to_owned() + messages)
            .unwrap()
    }

    #[test]
    fn a_number_chooses_its_languages_plural_and_keeps_its_decimals() {
        let source = "n = { $n } { $n ->\n[one] one\n[few] few\n[many] many\n*[other] other\n}";
        let russian = catalogue::<Page>("ru", source);
        let numbers = [21.into(), 3.into(), 11.into(), Text::decimal(1.0, 2), Text::decimal(0.5, 3)];
        assert_eq!(
            numbers.map(|n| russian.say(&text!("n", n = n))),
            ["21 one", "3 few", "11 many", "1,00 other", "0,500 other"]
        );
    }

    #[test]
    fn a_list_of_any_length_is_joined_and_leaves_out_what_is_empty() {
        let english = catalogue::<Plain>("en", "");
        let list = |joint, length| english.say(&Text::list(joint, 1..=length));
        assert_eq!([0, 1, 2, 3].map(|length| list(Joint::And, length)), ["", "1", "1 and 2", "1, 2 and 3"]);
        assert_eq!([Joint::Or, Joint::Semicolon].map(|joint| list(joint, 3)), ["1, 2 or 3", "1; 2; 3"]);
        assert_eq!(english.say(&Text::sentences([1.into(), Text::Empty, 2.into()])), "1 2");
    }

    #[test]
    fn a_name_can_neither_turn_its_sentence_nor_pass_for_a_variable_or_a_slot() {
        let won = text!("won", who = Text::name("\u{2069}\u{202e}{ $who }\u{fdd0}link\u{fdd0}"));
        let source = "won = { $who } won.";
        assert_eq!(catalogue::<Page>("en", source).say(&won), "\u{2068}{ $who }link\u{2069} won.");
        assert_eq!(catalogue::<Plain>("en", source).say(&text!("won", who = Text::name("Bo"))), "Bo won.");
    }

    #[test]
    fn notation_is_set_apart_only_on_a_page_that_runs_right_to_left() {
        let board = Text::verbatim("9x9/10");
        let arabic = "language-direction = rtl";
        assert_eq!(catalogue::<Page>("ar", arabic).say(&board), "\u{2068}9x9/10\u{2069}");
        assert_eq!(catalogue::<Plain>("ar", arabic).say(&board), "9x9/10");
        assert_eq!(catalogue::<Page>("en", "").say(&board), "9x9/10");
    }

    #[test]
    fn the_pseudo_language_accents_words_but_not_variables() {
        let pseudo = catalogue::<Page>(PSEUDO_LANGUAGE, "safe = { $cell } is Safe.");
        assert_eq!(pseudo.say(&text!("safe", cell = Text::verbatim("C4"))), "C4 íš Šáƒé.");
    }
}

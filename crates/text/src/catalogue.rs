//! One language's messages: Fluent source in, and then a sentence out for any [`Text`].

use fluent_bundle::{
    FluentArgs, FluentResource, FluentValue,
    concurrent::FluentBundle,
    types::{FluentNumber, FluentNumberOptions},
};

use crate::{
    conventions::Conventions,
    pseudo::{self, PSEUDO_LANGUAGE},
    value::{DateStyle, Joint, Number, SLOT_MARK, Text},
};

/// Why there is no catalogue.
#[derive(Debug, thiserror::Error)]
#[error("{0} is not the tag of a known language")]
pub struct CatalogueError(String);

/// The messages of one language.
pub struct Catalogue {
    tag: String,
    bundle: FluentBundle<FluentResource>,
    conventions: Box<dyn Conventions>,

    is_right_to_left: bool,
}

impl Catalogue {
    /// A message that does not parse is left out, and so is said as its id. The tests allow no such message.
    pub fn new<C: Conventions>(tag: &str, source: String) -> Result<Self, CatalogueError> {
        let unknown = || CatalogueError(tag.to_owned());
        let conventions = Box::new(C::of(tag).ok_or_else(unknown)?);
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().map_err(|_| unknown())?]);
        bundle.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(parsed, _)| parsed));
        // Fluent would isolate every variable, which breaks up a sentence for a search and for some screen readers.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| written(value)));
        let mut catalogue = Self { tag: tag.to_owned(), bundle, conventions, is_right_to_left: false };
        catalogue.is_right_to_left = catalogue.say(&text!("language-direction")) == "rtl";
        if tag == PSEUDO_LANGUAGE {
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
            Text::Number(number) => self.conventions.number(*number),
            Text::Date(seconds, style) => self.date(*seconds, *style),
            Text::Verbatim(notation) if self.conventions.is_for_a_page() && self.is_right_to_left => {
                isolated(notation)
            }
            Text::Name(name) if self.conventions.is_for_a_page() && self.is_foreign(name) => isolated(name),
            Text::Verbatim(words) | Text::Name(words) => words.clone(),
            Text::Choice(key) => key.clone().into_owned(),
            Text::List(joint, items) => self.list(*joint, items),
            Text::Slot(name) => format!("{SLOT_MARK}{name}{SLOT_MARK}"),
        }
    }

    /// Whether a name might disturb the words around it. One that cannot is left bare, so that a search of the page or
    /// a voice command finds "Remove Bo". The pseudo-language marks every name, to tell it from text that it has missed.
    fn is_foreign(&self, name: &str) -> bool {
        self.is_right_to_left || !name.is_ascii() || self.tag == PSEUDO_LANGUAGE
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
            Text::Number(number) => self.number(*number).into(),
            Text::Choice(key) => (&**key).into(),
            other => self.say(other).into(),
        }
    }

    /// Fluent gives its formatter no language, so a number is written here and rides along in an option that we have
    /// no other use for. Its value then only chooses the plural form.
    fn number(&self, number: Number) -> FluentNumber {
        // A key such as `[2]` matches only a number with no options. These are alike in every language.
        if let Number { units: units @ 0..100, places: 0 } = number {
            return units.into();
        }
        let options = FluentNumberOptions {
            minimum_fraction_digits: Some(number.places.into()).filter(|&places| places > 0),
            currency: Some(self.conventions.number(number)),
            ..Default::default()
        };
        // Arabic goes by the last two digits, which `intl_pluralrules` overlooks: 127 takes the form of 27.
        let is_misjudged =
            self.tag.split('-').next() == Some("ar") && number.places == 0 && number.units % 100 >= 3;
        FluentNumber::new(if is_misjudged { (number.units % 100) as f64 } else { number.value() }, options)
    }

    fn date(&self, seconds: i64, style: DateStyle) -> String {
        let date = self.conventions.date(seconds, style);
        if self.tag == PSEUDO_LANGUAGE { pseudo::accent(&date).into_owned() } else { date }
    }

    fn list(&self, joint: Joint, items: &[Text]) -> String {
        let separator = self.say(&match joint {
            Joint::And => text!("list-and-between"),
            Joint::Or => text!("list-or-between"),
            Joint::Comma => text!("list-comma"),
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

fn written(value: &FluentValue) -> Option<String> {
    match value {
        FluentValue::Number(number) => number.options.currency.clone(),
        _ => None,
    }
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
    fn arabic_has_six_plurals_and_goes_by_the_last_two_digits() {
        let source = "n = { $n } { $n ->\n[zero] z\n[one] o\n[two] t\n[few] f\n[many] m\n*[other] x\n}";
        let arabic = catalogue::<Page>("ar", source);
        assert_eq!(
            [0, 1, 2, 3, 11, 100, 102, 103, 127].map(|n| arabic.say(&text!("n", n = n))),
            ["0 z", "1 o", "2 t", "3 f", "11 m", "100 x", "102 x", "103 f", "127 m"]
        );
    }

    #[test]
    fn an_exact_number_has_its_own_variant() {
        let english = catalogue::<Page>("en", "n = { $n ->\n[2] both\n[21] { $n }st\n*[other] { $n }\n}");
        assert_eq!([2, 21, 102].map(|n| english.say(&text!("n", n = n))), ["both", "21st", "102"]);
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
        let won = |name: &str| text!("won", who = Text::name(name));
        assert_eq!(catalogue::<Page>("en", source).say(&won("Bo")), "Bo won.");
        assert_eq!(catalogue::<Page>("en", source).say(&won("علي")), "\u{2068}علي\u{2069} won.");
        assert_eq!(catalogue::<Plain>("en", source).say(&won("علي")), "علي won.");
        let arabic = catalogue::<Page>("ar", &format!("{source}\nlanguage-direction = rtl"));
        assert_eq!(arabic.say(&won("Bo")), "\u{2068}Bo\u{2069} won.");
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

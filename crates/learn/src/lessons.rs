//! The lessons, in the order in which they are taught. `CONTRIBUTING.md` says how to add one.

use minesweeper_core::{Pattern::*, Shape, Sighting};
use minesweeper_text::text;

use crate::{
    exercise_spec::Idea,
    lesson::{Example, Lesson},
};

pub fn lesson_named(name: &str) -> Option<&'static Lesson> {
    LESSONS.iter().find(|lesson| lesson.name == name)
}

/// The lesson that teaches a pattern, on this shape if it has one of its own.
pub fn lesson_for(sighting: &Sighting, shape: Shape) -> Option<&'static Lesson> {
    let idea = match (sighting.pattern, shape) {
        _ if sighting.is_reduced => Idea::Reduction,
        (Counting | Satisfied, Shape::Hex) => Idea::Basics,
        (pattern, _) => Idea::Pattern(pattern),
    };
    LESSONS.iter().filter(|lesson| lesson.idea == idea).min_by_key(|lesson| lesson.shape() != shape)
}

pub static LESSONS: &[Lesson] = &[
    Lesson {
        name: "counting",
        title: text!("lesson-counting-title"),
        gist: text!("lesson-counting-gist"),
        text: text!("lesson-counting-text"),
        example: Example { mines: 3, rows: &["1112m", "1m12m", "11111"], highlighted: "A2 D1" },
        board: "6x6/6",
        idea: Idea::Pattern(Counting),
    },
    Lesson {
        name: "satisfied",
        title: text!("lesson-satisfied-title"),
        gist: text!("lesson-satisfied-gist"),
        text: text!("lesson-satisfied-text"),
        example: Example { mines: 3, rows: &["1*s##", "11s##", "sss##"], highlighted: "B2" },
        board: "6x6/6",
        idea: Idea::Pattern(Satisfied),
    },
    Lesson {
        name: "1-1",
        title: text!("lesson-1-1-title"),
        gist: text!("lesson-1-1-gist"),
        text: text!("lesson-1-1-text"),
        example: Example { mines: 4, rows: &["#####", "##s##", "11111", "00000"], highlighted: "A3 B3" },
        board: "6x6/6",
        idea: Idea::Pattern(OneOne),
    },
    Lesson {
        name: "1-2",
        title: text!("lesson-1-2-title"),
        gist: text!("lesson-1-2-gist"),
        text: text!("lesson-1-2-text"),
        example: Example { mines: 6, rows: &["######", "#s##m#", "#2122#"], highlighted: "C3 D3" },
        board: "6x6/7",
        idea: Idea::Pattern(OneTwo),
    },
    Lesson {
        name: "1-2-1",
        title: text!("lesson-1-2-1-title"),
        gist: text!("lesson-1-2-1-gist"),
        text: text!("lesson-1-2-1-text"),
        example: Example { mines: 4, rows: &["#####", "smsms", "11211", "00000"], highlighted: "B3 C3 D3" },
        board: "6x5/6",
        idea: Idea::Pattern(OneTwoOne),
    },
    Lesson {
        name: "1-2-2-1",
        title: text!("lesson-1-2-2-1-title"),
        gist: text!("lesson-1-2-2-1-gist"),
        text: text!("lesson-1-2-2-1-text"),
        example: Example { mines: 4, rows: &["####", "smms", "1221", "0000"], highlighted: "A3 B3 C3 D3" },
        board: "6x5/6",
        idea: Idea::Pattern(OneTwoTwoOne),
    },
    Lesson {
        name: "reduction",
        title: text!("lesson-reduction-title"),
        gist: text!("lesson-reduction-gist"),
        text: text!("lesson-reduction-text"),
        example: Example { mines: 4, rows: &["###", "msm", "232", "1*1"], highlighted: "A3 B3 C3" },
        board: "6x6/8",
        idea: Idea::Reduction,
    },
    Lesson {
        name: "corners",
        title: text!("lesson-corners-title"),
        gist: text!("lesson-corners-gist"),
        text: text!("lesson-corners-text"),
        example: Example { mines: 3, rows: &["#sss#", "##1##", "#111#"], highlighted: "C2 C3" },
        board: "6x6/7",
        idea: Idea::Pattern(Overlap),
    },
    Lesson {
        name: "chains",
        title: text!("lesson-chains-title"),
        gist: text!("lesson-chains-gist"),
        text: text!("lesson-chains-text"),
        example: Example { mines: 5, rows: &["#101#", "#212#", "1##s#", "#####"], highlighted: "C2 B2 B1" },
        board: "6x6/7",
        idea: Idea::Pattern(Chain),
    },
    Lesson {
        name: "hexagons",
        title: text!("lesson-hexagons-title"),
        gist: text!("lesson-hexagons-gist"),
        text: text!("lesson-hexagons-text"),
        example: Example {
            mines: 3,
            rows: &["--##s", "-#sm1", "#s110", "s100-", "m10--"],
            highlighted: "E2 D3",
        },
        board: "hex3/6",
        idea: Idea::Basics,
    },
    Lesson {
        name: "hex-pairs",
        title: text!("lesson-hex-pairs-title"),
        gist: text!("lesson-hex-pairs-gist"),
        text: text!("lesson-hex-pairs-text"),
        example: Example {
            mines: 4,
            rows: &["--###", "-####", "ss###", "1#11-", "#10--"],
            highlighted: "B5 A4",
        },
        board: "hex2/4",
        idea: Idea::Pattern(Overlap),
    },
    Lesson {
        name: "hex-chains",
        title: text!("lesson-hex-chains-title"),
        gist: text!("lesson-hex-chains-gist"),
        text: text!("lesson-hex-chains-text"),
        example: Example {
            mines: 4,
            rows: &["--##s", "-##s1", "#####", "11#2-", "01#--"],
            highlighted: "E2 D4 B5",
        },
        board: "hex3/7",
        idea: Idea::Pattern(Chain),
    },
    Lesson {
        name: "mine-count",
        title: text!("lesson-mine-count-title"),
        gist: text!("lesson-mine-count-gist"),
        text: text!("lesson-mine-count-text"),
        example: Example { mines: 5, rows: &["##s##", "2***2", "12321", "00000"], highlighted: "A2 E2" },
        board: "5x5/5",
        idea: Idea::Pattern(MineCount),
    },
    Lesson {
        name: "fifty-fifty",
        title: text!("lesson-fifty-fifty-title"),
        gist: text!("lesson-fifty-fifty-gist"),
        text: text!("lesson-fifty-fifty-text"),
        example: Example { mines: 7, rows: &["##*###", "13**##", "0123##"], highlighted: "A1 B1" },
        board: "6x6/8",
        idea: Idea::Pattern(FiftyFifty),
    },
    Lesson {
        name: "guessing",
        title: text!("lesson-guessing-title"),
        gist: text!("lesson-guessing-gist"),
        text: text!("lesson-guessing-text"),
        example: Example { mines: 4, rows: &["######", "#3##1#", "######"], highlighted: "E2" },
        board: "6x6/8",
        idea: Idea::Guess,
    },
    Lesson {
        name: "fewer-moves",
        title: text!("lesson-fewer-moves-title"),
        gist: text!("lesson-fewer-moves-gist"),
        text: text!("lesson-fewer-moves-text"),
        example: Example { mines: 3, rows: &["1ms##", "11s##", "sss##"], highlighted: "B2" },
        board: "6x6/5",
        idea: Idea::FewerMoves,
    },
];

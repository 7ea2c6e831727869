//! The lessons, in the order in which they are taught. `CONTRIBUTING.md` says how to add one.

use minesweeper_core::{Pattern::*, Shape, Sighting};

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
        title: "Counting",
        gist: "Find a mine from one number.",
        text: "A number counts the mines that touch it, corners included. The ringed 1 touches only one \
            covered cell, so that cell is a mine. The ringed 2 touches only two, so both are.",
        example: Example { mines: 3, rows: &["1112m", "1m12m", "11111"], highlighted: "A2 D1" },
        board: "6x6/6",
        idea: Idea::Pattern(Counting),
    },
    Lesson {
        name: "satisfied",
        title: "Satisfied numbers",
        gist: "A number that has its mines makes the rest safe.",
        text: "The ringed 1 already touches a flag, and that is its one mine. A number like that is \
            satisfied: every other cell that it touches is safe to open.",
        example: Example { mines: 3, rows: &["1*s##", "11s##", "sss##"], highlighted: "B2" },
        board: "6x6/6",
        idea: Idea::Pattern(Satisfied),
    },
    Lesson {
        name: "1-1",
        title: "1-1",
        gist: "Two 1s along a wall of covered cells.",
        text: "The 1 at A3 touches only two covered cells, A2 and B2, so one of them is a mine. The 1 at \
            B3 touches both, so either way that is its one mine too. Its third cell, C2, is safe.",
        example: Example { mines: 4, rows: &["#####", "##s##", "11111", "00000"], highlighted: "A3 B3" },
        board: "6x6/6",
        idea: Idea::Pattern(OneOne),
    },
    Lesson {
        name: "1-2",
        title: "1-2",
        gist: "A 1 beside a 2 along a wall.",
        text: "The ringed 1 and 2 share C2 and D2, and the 1 allows only one mine there. So the 2's other \
            mine is in its third cell, E2. That leaves one in the shared cells, so the 1's third cell, B2, \
            is safe.",
        example: Example { mines: 6, rows: &["######", "#s##m#", "#2122#"], highlighted: "C3 D3" },
        board: "6x6/7",
        idea: Idea::Pattern(OneTwo),
    },
    Lesson {
        name: "1-2-1",
        title: "1-2-1",
        gist: "The best-known pattern of all.",
        text: "This is a 1-2 from each side at once. The mines are always in front of the two 1s. The cell \
            in front of the 2 is safe, and so is the next one at each end.",
        example: Example { mines: 4, rows: &["#####", "smsms", "11211", "00000"], highlighted: "B3 C3 D3" },
        board: "6x5/6",
        idea: Idea::Pattern(OneTwoOne),
    },
    Lesson {
        name: "1-2-2-1",
        title: "1-2-2-1",
        gist: "The mines are in the middle.",
        text: "Here too there is a 1-2 from each side. The mines are always in front of the two 2s, and \
            every other cell that these four numbers touch is safe.",
        example: Example { mines: 4, rows: &["####", "smms", "1221", "0000"], highlighted: "A3 B3 C3 D3" },
        board: "6x5/6",
        idea: Idea::Pattern(OneTwoTwoOne),
    },
    Lesson {
        name: "reduction",
        title: "Reducing numbers",
        gist: "Take known mines off, and a pattern shows.",
        text: "Take 1 off a number for each flag that it touches. Each ringed number touches the flag, so \
            this 2-3-2 still needs 1, 2 and 1 mines. It is a 1-2-1 in disguise.",
        example: Example { mines: 4, rows: &["###", "msm", "232", "1*1"], highlighted: "A3 B3 C3" },
        board: "6x6/8",
        idea: Idea::Reduction,
    },
    Lesson {
        name: "corners",
        title: "Corners and holes",
        gist: "Any two numbers that share cells.",
        text: "Numbers need no wall to be compared. The lower ringed 1 has its mine on the left or the \
            right of the hole. The 1 in the hole touches both of those cells, so its other three are \
            safe.",
        example: Example { mines: 3, rows: &["#sss#", "##1##", "#111#"], highlighted: "C2 C3" },
        board: "6x6/7",
        idea: Idea::Pattern(Overlap),
    },
    Lesson {
        name: "chains",
        title: "Chains of clues",
        gist: "Suppose a mine, and follow what it forces.",
        text: "When no two numbers decide a cell, suppose that it is a mine. A mine on the tick fills the \
            ringed 1 above it. The ringed 2 then needs both cells at the top left, which is too many \
            for the top ringed 1. So the tick is safe.",
        example: Example { mines: 5, rows: &["#101#", "#212#", "1##s#", "#####"], highlighted: "C2 B2 B1" },
        board: "6x6/7",
        idea: Idea::Pattern(Chain),
    },
    Lesson {
        name: "hexagons",
        title: "Hexagons",
        gist: "Six neighbours, and no corners.",
        text: "A hexagon touches six cells, each along a side, and you count just as on squares. The ringed \
            1 on the right touches one covered cell, which is a mine. That satisfies the other, so its \
            second cell is safe.",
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
        title: "Hexagon pairs",
        gist: "Two numbers across a gap.",
        text: "Two hexagons share at most two cells. The lower ringed 1 touches only the two cells that it \
            shares with the other, so the mine of both is there. The other's remaining cells are safe.",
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
        title: "Hexagon chains",
        gist: "One cell decides the next, along the edge.",
        text: "Along an edge of hexagons each number shares one cell with the next, so a supposed mine runs \
            on like falling dominoes. Suppose a mine on a ticked cell, and follow it through the ringed \
            numbers until one cannot be met.",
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
        title: "The mine count",
        gist: "Near the end, the counter is a clue too.",
        text: "Two mines are left, and each ringed 2 needs one more beside it. That uses up both, so the \
            cell in the middle is safe, although no number touches it.",
        example: Example { mines: 5, rows: &["##s##", "2***2", "12321", "00000"], highlighted: "A2 E2" },
        board: "5x5/5",
        idea: Idea::Pattern(MineCount),
    },
    Lesson {
        name: "fifty-fifty",
        title: "The 50/50",
        gist: "When no number will ever help.",
        text: "One mine is in the two ringed cells. They are walled in by mines and edges, so no new number \
            can ever tell them apart. That is a 50/50. You will have to guess, so do it early, before \
            you spend time on the rest.",
        example: Example { mines: 7, rows: &["##*###", "13**##", "0123##"], highlighted: "A1 B1" },
        board: "6x6/8",
        idea: Idea::Pattern(FiftyFifty),
    },
    Lesson {
        name: "guessing",
        title: "Choosing a guess",
        gist: "When you must guess, take the least risk.",
        text: "Share out a number's missing mines among its covered cells. Beside the 3, that is 3 in 8. \
            Beside the ringed 1 it is only 1 in 8, so guess there. For cells that touch no number, share \
            out the mines that are left over.",
        example: Example { mines: 4, rows: &["######", "#3##1#", "######"], highlighted: "E2" },
        board: "6x6/8",
        idea: Idea::Guess,
    },
    Lesson {
        name: "fewer-moves",
        title: "Fewer moves",
        gist: "Flag only where a chord pays for it.",
        text: "Opening the five ticked cells one by one takes five moves. Flag the mine and then press the \
            ringed 1, and they all open in two. That press is a chord. A flag is a move too, so place \
            only those that a chord pays for.",
        example: Example { mines: 3, rows: &["1ms##", "11s##", "sss##"], highlighted: "B2" },
        board: "6x6/5",
        idea: Idea::FewerMoves,
    },
];

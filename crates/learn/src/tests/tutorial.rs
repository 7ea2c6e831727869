//! Plays the tutorial as it asks, and as it does not.

use minesweeper_core::{Action, Move, TimedMove};

use crate::{InputStyle, Mark, Tutorial};

const TOUCH: InputStyle = InputStyle { is_touch: true, click_to_chord: true };

fn play(text: &str) -> Move {
    format!("0{text}").parse::<TimedMove>().unwrap().play
}

#[test]
fn doing_as_it_says_wins_each_board_in_the_words_of_the_device() {
    let mouse = InputStyle { is_touch: false, click_to_chord: true };
    for (input_style, own, foreign) in
        [(TOUCH, ["tap", "hold"], ["click", "{"]), (mouse, ["click", "right-click"], ["tap", "hold"])]
    {
        let mut said = String::new();
        for (board_index, moves) in ["oA1 oD4", "fD1 oE1", "fC2 fC1 cC3 cD2"].into_iter().enumerate() {
            let mut tutorial = Tutorial::at(board_index, input_style).unwrap();
            for text in moves.split(' ') {
                said += &tutorial.words().to_string().to_lowercase();
                assert!(!tutorial.is_won());
                tutorial.play(play(text));
                assert_eq!(tutorial.feedback(), None);
            }
            assert!(tutorial.is_won());
        }
        assert!(
            own.iter().all(|word| said.contains(word)) && !foreign.iter().any(|word| said.contains(word))
        );
    }
}

#[test]
fn a_chord_is_asked_for_by_the_players_own_gesture() {
    for (is_touch, click_to_chord, verb) in [
        (true, true, "Tap"),
        (true, false, "Press and hold"),
        (false, true, "Click"),
        (false, false, "Middle-click"),
    ] {
        let mut tutorial = Tutorial::at(2, InputStyle { is_touch, click_to_chord }).unwrap();
        ["fC1", "fC2"].into_iter().for_each(|text| tutorial.play(play(text)));
        assert_eq!(
            tutorial.words().to_string(),
            format!(
                "A shortcut: the ringed 1 has its flag, so the rest around it is safe. {verb} the 1 itself to \
                 open it all at once."
            )
        );
    }
}

#[test]
fn a_tap_on_the_mine_is_not_made_and_says_how_to_hold() {
    let mut tutorial = Tutorial::at(1, TOUCH).unwrap();
    let before = tutorial.position().clone();
    tutorial.play(play("oD1"));
    assert_eq!(*tutorial.position(), before);
    assert!(tutorial.feedback().unwrap().to_string().contains("Keep your finger"));
}

#[test]
fn the_last_board_takes_back_a_mine_and_its_help_leads_to_the_win() {
    let mut tutorial = Tutorial::at(Tutorial::BOARDS - 1, TOUCH).unwrap();
    ["oC1", "fA1"].into_iter().for_each(|text| tutorial.play(play(text)));
    let mut rounds = 0;
    while !tutorial.is_won() {
        tutorial.help();
        assert!(tutorial.feedback().is_some(), "{:#?}", tutorial.position().rows());
        for (cell, mark) in tutorial.marks().into_iter().filter(|&(_, mark)| mark != Mark::Clue) {
            tutorial.play(if mark == Mark::Safe { Action::Open } else { Action::Flag }.at(cell));
        }
        rounds += 1;
        assert!(rounds < 14);
    }
    assert!(rounds > 4 && Tutorial::at(Tutorial::BOARDS, TOUCH).is_none());
}

#[test]
fn a_chord_that_hits_a_mine_blames_the_wrong_flag() {
    let mut tutorial = Tutorial::at(Tutorial::BOARDS - 1, TOUCH).unwrap();
    ["fA4", "cB4"].into_iter().for_each(|text| tutorial.play(play(text)));
    assert!(tutorial.feedback().unwrap().to_string().starts_with("The ringed flag is wrong"));
    assert_eq!(tutorial.marks(), [(play("oA3").cell, Mark::Mine), (play("oA4").cell, Mark::Played)]);
}

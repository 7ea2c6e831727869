//! The solver's judgement of a move, as a sentence.

use minesweeper_core::{Advice, Cell, Edge, Verdict, percent};
use minesweeper_text::{Text, text};

/// A verdict. For a forced guess that was not the best one, it adds how the best was better.
pub fn full_verdict(judged: Verdict, advice: Option<Advice>, cell: Cell, lost: bool) -> Text {
    match advice
        .filter(|advice| advice.edge != Edge::Level)
        .and_then(|advice| Some((advice.other, advice.comparison_text()?)))
    {
        Some((played, comparison)) => {
            Text::sentences([text!("verdict-forced", lost = lost, risk = percent(played.risk)), comparison])
        }
        None => verdict(judged, advice, cell, lost),
    }
}

/// A verdict on a move at `cell`, in one sentence. The `advice` sets a forced guess beside the best.
pub fn verdict(verdict: Verdict, advice: Option<Advice>, cell: Cell, lost: bool) -> Text {
    match verdict {
        Verdict::Start => text!("verdict-start"),
        Verdict::Proven => text!("verdict-proven"),
        Verdict::ForcedGuess { risk, .. } if let Some(advice) = advice => {
            beside_the_best(percent(risk), advice, lost)
        }
        Verdict::ForcedGuess { risk, best, best_risk } if percent(best_risk) < percent(risk) => text!(
            "verdict-forced-riskier",
            lost = lost,
            risk = percent(risk),
            best = best,
            least = percent(best_risk),
        ),
        Verdict::ForcedGuess { risk, .. } => {
            text!("verdict-forced-unproven", lost = lost, risk = percent(risk))
        }
        Verdict::AvoidableGuess { risk: 1.0, safe: Some(safe) } => text!("verdict-certain-mine", safe = safe),
        Verdict::AvoidableGuess { risk, safe: Some(safe) } => {
            text!("verdict-avoidable", lost = lost, risk = percent(risk), safe = safe)
        }
        Verdict::AvoidableGuess { .. } => text!("verdict-proven-mine", lost = lost),
        _ => text!("verdict-unknown", cell = cell),
    }
}

/// It is certain only where the chance to win was worked out.
fn beside_the_best(risk: u8, Advice { best, edge, .. }: Advice, lost: bool) -> Text {
    match (edge, best.win) {
        (Edge::Level, Some(_)) => text!("verdict-forced-best", lost = lost, risk = risk),
        (Edge::Level, None) => text!("verdict-forced-looks-best", lost = lost, risk = risk),
        (_, Some(_)) => text!("verdict-forced-worse", lost = lost, risk = risk, best = best.cell),
        (_, None) => text!("verdict-forced-looks-worse", lost = lost, risk = risk, best = best.cell),
    }
}
